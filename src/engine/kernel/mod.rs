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
mod dispatch;
mod patches;
mod portable;
mod states;
#[cfg(test)]
mod tests;
mod tile;
mod vector;

pub use block::{MAX_GENERATIONS, Rows};
pub use dispatch::Circuits;
pub use tile::{ChangedColumns, Tile, TileKernel, TileWork};
pub use vector::Block;

use crate::rule::{Family, Rule};
use crate::store::{Leaf, Planes};
use block::{BlockHistory, Blocks};
use dispatch::Instructions;
use patches::PatchCache;
use states::{ExtendedBlocks, ExtraStates};

/// How a block is advanced.
#[derive(Clone)]
enum BaseCase {
    TwoStates(Circuits),
    Extended(Circuits, ExtraStates),
    Patches(PatchCache),
}

#[derive(Clone)]
pub struct Kernel {
    base_case: BaseCase,
    /// How many planes a block has.
    pub planes: usize,
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        Self::with_instructions(rule, Instructions::best())
    }

    fn with_instructions(rule: &Rule, instructions: Instructions) -> Self {
        let circuits = |phases| Circuits::new(phases, instructions);
        let base_case = match rule.family() {
            Family::LifeLike(base) => BaseCase::TwoStates(circuits(base.phases())),
            Family::Generations { base, states } => {
                BaseCase::Extended(circuits(base.phases()), ExtraStates::Generations(*states))
            }
            Family::History(base) => {
                BaseCase::Extended(circuits(base.phases()), ExtraStates::History(base.neighbour_mask()))
            }
            Family::File(file) => BaseCase::Patches(PatchCache::new(file)),
        };
        Self { base_case, planes: Planes::needed_for(rule.last_state()) }
    }

    /// What steps tiles under this rule. There is nothing for a rule with more states, or from a file.
    pub fn for_tiles(&self) -> Option<&Circuits> {
        if let BaseCase::TwoStates(circuits) = &self.base_case { Some(circuits) } else { None }
    }

    /// The first generations of a block, from 0. Each has one more spoilt cell along every edge.
    /// There are none unless the rule has two states and a circuit.
    pub fn history<const N: usize>(&mut self, block: &Block) -> Option<[Rows; N]> {
        let BaseCase::TwoStates(circuits) = &mut self.base_case else { return None };
        let mut history = [[0; 32]; N];
        circuits.run(BlockHistory { block, history: &mut history });
        Some(history)
    }

    /// Finds the central leaf of each block, up to [`MAX_GENERATIONS`] later. With several planes, both
    /// lists have all those of one block together.
    pub fn advance_blocks(&mut self, blocks: &[Block], phase: u32, generations: u32, centres: &mut [Leaf]) {
        let planes = self.planes;
        match &mut self.base_case {
            BaseCase::TwoStates(circuits) => {
                circuits.run(Blocks { blocks, generations: phase..phase + generations, centres })
            }
            &mut BaseCase::Extended(ref mut circuits, extra) => {
                circuits.run(ExtendedBlocks { extra, planes, blocks, generations, centres });
            }
            BaseCase::Patches(cache) => {
                for (block, centres) in blocks.chunks(planes).zip(centres.chunks_mut(planes)) {
                    cache.advance(block, generations, centres);
                }
            }
        }
    }
}
