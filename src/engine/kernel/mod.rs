//! Cells advanced in vector registers, 256 at a time.
//!
//! A cell is one bit of a vector, and its neighbours are the same bit of shifted copies. A rule is
//! then a Boolean [`circuit`] on those copies. It is applied in two shapes: to a [`block`] at the
//! bottom of HashLife's recursion, and to a [`tile`] in flat stepping.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod block;
mod cell_cache;
mod circuit;
mod diagram;
mod lookup;
mod portable;
mod states;
#[cfg(test)]
mod tests;
mod tile;

use std::ops::{BitAnd, BitOr, BitXor};

pub use block::{Block, MAX_GENERATIONS};
use circuit::{Circuit, Counting, Life};
use diagram::Diagram;
use lookup::Lookup;
use states::{Dress, DressedBlocks};
pub use tile::{Tile, TileStep};

use crate::rule::{Family, Rule, Transition};
use crate::tree::{Leaf, Planes};

/// 256 cells.
trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    fn from_words(words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
    fn splat(word: u64) -> Self;
    /// Each word's bits, moved toward its high end or its low end.
    fn shifted_up(self, bits: u32) -> Self;
    fn shifted_down(self, bits: u32) -> Self;

    /// Vector i of a block holds its rows i, i+4, i+8 and so on, 32 bits each.
    fn from_block(block: &Block) -> [Self; 4];
    fn central_leaf(vectors: [Self; 4]) -> Leaf;
    /// In each 32-bit row, the vector's previous row or its next one.
    fn previous(self) -> Self;
    fn next(self) -> Self;
}

/// Work that can be done with any vector and any circuit.
///
/// All of it, down to the vector's methods, is `inline(always)` and free of closures. That is how it
/// comes to be compiled with the instructions that were chosen at run time.
trait Task {
    /// The circuits are for even and odd generations.
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]);
}

#[derive(Clone, Copy)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Available),
}

impl Instructions {
    fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(available) = avx2::Available::detect() {
            return Self::Avx2(available);
        }
        Self::Portable
    }

    fn run(self, task: impl Task, circuits: &mut [impl Circuit; 2]) {
        match self {
            Self::Portable => task.run::<portable::Portable>(circuits),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.run(task, circuits),
        }
    }
}

/// The shortest kind of circuit that can express a rule.
#[derive(Clone)]
enum Circuits {
    Life,
    Counting(Box<[Counting; 2]>),
    Diagram([Diagram; 2]),
}

/// How the circuits are used on a block.
#[derive(Clone)]
enum Method {
    Plain,
    Dressed(Dress),
    Lookup(Lookup),
}

#[derive(Clone)]
pub struct Kernel {
    instructions: Instructions,
    circuits: Circuits,
    method: Method,
    /// How many planes a block has.
    pub planes: usize,
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        let (method, phases) = match rule.family() {
            Family::LifeLike(base) => (Method::Plain, base.phases()),
            Family::Generations { base, states } => (Method::Dressed(Dress::Generations(*states)), base.phases()),
            Family::History(base) => (Method::Dressed(Dress::History(base.neighbour_mask())), base.phases()),
            Family::File(file) => (Method::Lookup(Lookup::new(file)), [Transition::life(); 2]),
        };
        Self { method, planes: Planes::needed_for(rule.last_state()), ..Self::plain(phases) }
    }

    /// `phases` are the transitions for even and odd generations.
    fn plain(phases: [Transition; 2]) -> Self {
        let circuits = if phases == [Transition::life(); 2] {
            Circuits::Life
        } else if let [Some(even), Some(odd)] = phases.map(|phase| phase.by_count()) {
            Circuits::Counting([even, odd].map(Counting::new).into())
        } else {
            Circuits::Diagram(phases.each_ref().map(Diagram::new))
        };
        Self { instructions: Instructions::best(), circuits, method: Method::Plain, planes: 1 }
    }

    /// Only the two-state circuits work on tiles.
    pub fn can_step_flat(&self) -> bool {
        matches!(self.method, Method::Plain)
    }

    fn run(&mut self, task: impl Task) {
        match &mut self.circuits {
            Circuits::Life => self.instructions.run(task, &mut [Life, Life]),
            Circuits::Counting(circuits) => self.instructions.run(task, circuits),
            Circuits::Diagram(circuits) => self.instructions.run(task, circuits),
        }
    }

    /// Finds the central leaf of each block, up to [`MAX_GENERATIONS`] later. With several planes, both
    /// lists have all those of one block together.
    pub fn advance_blocks(&mut self, blocks: &[Block], is_odd: bool, generations: u32, centres: &mut [Leaf]) {
        let (first, planes) = (u32::from(is_odd), self.planes);
        match &mut self.method {
            Method::Plain => self.run(block::Blocks { blocks, generations: first..first + generations, centres }),
            &mut Method::Dressed(dress) => self.run(DressedBlocks { dress, planes, blocks, generations, centres }),
            Method::Lookup(lookup) => {
                for (block, centres) in blocks.chunks(planes).zip(centres.chunks_mut(planes)) {
                    lookup.advance(block, generations, centres);
                }
            }
        }
    }

    pub fn advance_tile(&mut self, step: &mut TileStep) {
        self.run(step);
    }

    /// About how many nanoseconds 256 cells take to advance once. Only its ratio to other costs matters.
    pub fn vector_cost(&self) -> f64 {
        match &self.circuits {
            Circuits::Life => 3.0,
            Circuits::Counting(_) => 7.0,
            Circuits::Diagram([even, odd]) => 3.0 + 0.3 * (even.length() + odd.length()) as f64,
        }
    }
}
