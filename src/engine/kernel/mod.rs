//! Cells advanced in vector registers, 256 at a time.
//!
//! A cell is one bit of a vector, and its neighbours are the same bit of shifted copies. A rule is
//! then a Boolean [`circuit`] on those copies. It is applied in two shapes: to a [`block`] at the
//! bottom of HashLife's recursion, and to a [`tile`] in flat stepping.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod block;
mod circuit;
mod diagram;
mod patches;
mod portable;
mod states;
#[cfg(test)]
mod tests;
mod tile;
mod vector;

pub use block::MAX_GENERATIONS;
use circuit::{Circuit, Counting, Life, VectorWork};
use diagram::Diagram;
use patches::PatchCache;
use states::{ExtendedBlocks, ExtraStates};
pub use tile::{Tile, TileStep};
pub use vector::Block;

use crate::rule::{Rule, States, Transition};
use crate::store::{Leaf, Planes};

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

    fn run(self, work: impl VectorWork, circuits: &mut [impl Circuit; 2]) {
        match self {
            Self::Portable => work.run::<portable::Portable>(circuits),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.run(work, circuits),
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

/// How a block is advanced.
#[derive(Clone)]
enum BaseCase {
    Plain,
    Extended(ExtraStates),
    Patches(PatchCache),
}

#[derive(Clone)]
pub struct Kernel {
    instructions: Instructions,
    circuits: Circuits,
    base_case: BaseCase,
    /// How many planes a block has.
    pub planes: usize,
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        let base_case = match &rule.states {
            States::Two => BaseCase::Plain,
            States::Generations(states) => BaseCase::Extended(ExtraStates::Generations(*states)),
            States::History => BaseCase::Extended(ExtraStates::History(rule.reach())),
            States::File(file) => BaseCase::Patches(PatchCache::new(file)),
        };
        Self { base_case, planes: Planes::needed_for(rule.last_state()), ..Self::plain(rule.phases()) }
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
        Self { instructions: Instructions::best(), circuits, base_case: BaseCase::Plain, planes: 1 }
    }

    /// Only the two-state circuits work on tiles.
    pub fn can_step_flat(&self) -> bool {
        matches!(self.base_case, BaseCase::Plain)
    }

    fn run(&mut self, work: impl VectorWork) {
        match &mut self.circuits {
            Circuits::Life => self.instructions.run(work, &mut [Life, Life]),
            Circuits::Counting(circuits) => self.instructions.run(work, circuits),
            Circuits::Diagram(circuits) => self.instructions.run(work, circuits),
        }
    }

    /// Finds the central leaf of each block, up to [`MAX_GENERATIONS`] later. With several planes, both
    /// lists have all those of one block together.
    pub fn advance_blocks(&mut self, blocks: &[Block], phase: u32, generations: u32, centres: &mut [Leaf]) {
        let planes = self.planes;
        match &mut self.base_case {
            BaseCase::Plain => self.run(block::Blocks { blocks, generations: phase..phase + generations, centres }),
            &mut BaseCase::Extended(extra) => self.run(ExtendedBlocks { extra, planes, blocks, generations, centres }),
            BaseCase::Patches(cache) => {
                for (block, centres) in blocks.chunks(planes).zip(centres.chunks_mut(planes)) {
                    cache.advance(block, generations, centres);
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
