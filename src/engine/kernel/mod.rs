//! Cells advanced in vector registers.
//!
//! A cell is one bit of a vector, and its neighbours are the same bit of shifted copies. A rule is
//! then a Boolean [`circuit`] on those copies. It is applied in three shapes: to a [`block`] at the
//! bottom of HashLife's recursion, to a [`tile`] in flat stepping, and to [`small_tiles`] in a soup search.
//! More states take more planes of bits, and a few more gates for [`ageing`] or for [`marks`].
//!
//! A rule that is more than counts, such as an isotropic one, is [looked up](any_rule) where vectors can do that.
//!
//! Two more kinds of rule have no short circuit. A table is asked [cell by cell](cell_cache), and a rule with a longer
//! range [adds up](ranged) its neighbours in bytes or words.

mod ageing;
mod any_rule;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bit_rows;
mod block;
mod byte_tile;
mod bytes;
mod cell_cache;
mod circuit;
mod diagram;
mod dispatch;
mod margolus;
mod marked;
mod marks;
mod patches;
mod portable;
mod ranged;
mod small_tiles;
mod stencil;
#[cfg(test)]
mod tests;
mod tile;
mod tile_set;
mod vector;

pub use bit_rows::BitRows;
pub use block::{MAX_GENERATIONS, Rows};
pub use byte_tile::{ByteTile, BytesJob};
pub use cell_cache::{CELL_COST, CellCache};
pub use dispatch::Circuits;
pub use patches::{LeafPatches, PatchBlock, PatchCache};
pub use ranged::RangedKernel;
pub use small_tiles::{SmallSteps, SmallTiles};
pub use tile::{ChangedColumns, PlanesJob, Tile, TileKernel, TileWork};
pub use tile_set::{TilePlace, TileSet};
pub use vector::Block;

use crate::error::Result;
use crate::rule::{Family, LifeLike, Rule};
use crate::store::{Leaf, Planes, Root};
use ageing::{AgeingBlocks, AgeingTile};
use block::{BlockHistory, Blocks};
use cell_cache::CellRule;
use dispatch::Instructions;
use marked::{HISTORY_PLANES, MarkedBlocks, MarkedTile, Marking};

#[derive(Clone)]
enum Kind {
    TwoStates(Circuits),
    /// The number is how many states the rule has.
    Ageing(Circuits, u16),
    Marked(Circuits, Marking),
    Table(CellCache),
    Ranged(RangedKernel),
}

/// A rule, ready to run. A clone is for another thread.
#[derive(Clone)]
pub struct Kernel {
    kind: Kind,
    /// How many bits a state has.
    pub planes: usize,
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        Self::with_instructions(rule, Instructions::best())
    }

    fn with_instructions(rule: &Rule, instructions: Instructions) -> Self {
        let [even, odd] = rule.family().phases();
        let planes = Planes::needed_for(rule.last_state());
        // Every block and tile starts at an even distance from a root's centre.
        let lattice_offset = rule.lattice_offset(&Root::origin());
        let circuits =
            |base: &LifeLike| Circuits::new([base.phases()[0], odd.base().unwrap_or(base).phases()[1]], instructions);
        let table = |cells| Kind::Table(CellCache::new(cells, rule.state_count() as u32, instructions));
        let kind = match even {
            Family::LifeLike(base) => Kind::TwoStates(circuits(base)),
            Family::Margolus(rule) => Kind::TwoStates(Circuits::of_blocks(rule.phases(), lattice_offset, instructions)),
            Family::Generations { base, states } => Kind::Ageing(circuits(base), *states),
            Family::Marked { base, marks } => {
                Kind::Marked(circuits(base), Marking { marks: *marks, neighbours: base.neighbour_mask() })
            }
            Family::Constructor(rule) => table(CellRule::Constructor(*rule)),
            Family::File(file) => match file.as_two_states() {
                Some(transition) => Kind::TwoStates(Circuits::new([transition; 2], instructions)),
                None => table(CellRule::File(file.clone())),
            },
            Family::Ranged(first) => {
                let second = if let Family::Ranged(second) = odd { second } else { first };
                Kind::Ranged(RangedKernel::new([first, second], lattice_offset, instructions))
            }
            Family::Alternating(_) => unreachable!("a phase is one rule"),
        };
        Self { kind, planes }
    }

    /// The circuits of a rule that has two states and needs nothing else.
    pub fn circuits(&mut self) -> Option<&mut Circuits> {
        if let Kind::TwoStates(circuits) = &mut self.kind { Some(circuits) } else { None }
    }

    /// The circuits of a rule that has two states, or whose further states are all dying ones.
    pub fn circuits_with_ageing(self) -> Option<Circuits> {
        if let Kind::TwoStates(circuits) | Kind::Ageing(circuits, _) = self.kind { Some(circuits) } else { None }
    }

    /// The kernel of a ranged rule. Flat stepping runs it on regions, because tiles are too small for such a rule.
    pub fn ranged(&self) -> Option<&RangedKernel> {
        if let Kind::Ranged(ranged) = &self.kind { Some(ranged) } else { None }
    }

    /// For a rule that is asked cell by cell, a new cache that advances its blocks.
    pub fn patch_cache(&self) -> Option<Result<PatchCache>> {
        if let Kind::Table(cells) = &self.kind { Some(PatchCache::new(cells.clone())) } else { None }
    }

    /// The cache of a rule that is asked cell by cell. Flat stepping runs it on [tiles of bytes](ByteTile).
    pub fn cell_cache(&mut self) -> Option<&mut CellCache> {
        if let Kind::Table(cells) = &mut self.kind { Some(cells) } else { None }
    }

    pub fn is_asked_cell_by_cell(&self) -> bool {
        matches!(self.kind, Kind::Table(_))
    }

    /// About how many nanoseconds a tile takes to advance once. Only its ratio to other costs matters.
    pub fn tile_cost(&self) -> f64 {
        match &self.kind {
            Kind::TwoStates(circuits) => 16.0 * circuits.vector_cost(),
            Kind::Ageing(circuits, _) => 16.0 * (circuits.vector_cost() + self.planes.pow(2) as f64),
            Kind::Marked(circuits, _) => 16.0 * (circuits.vector_cost() + 2.5 * self.planes.pow(2) as f64),
            Kind::Table(_) => 4096.0 * CELL_COST,
            Kind::Ranged(ranged) => 4096.0 * ranged.cell_cost(),
        }
    }

    /// The first `N` generations of a block, from 0. Each has one more spoilt cell along every edge. Returns `None`
    /// unless the rule has two states and a circuit.
    pub fn history<const N: usize>(&mut self, block: &Block) -> Option<[Rows; N]> {
        let mut history = [[0; 32]; N];
        self.circuits()?.run(BlockHistory { block, history: &mut history });
        Some(history)
    }

    /// Finds the central leaf of each block, `generations` later. In that time a signal may cross at most
    /// [`MAX_GENERATIONS`] cells. With several planes, `blocks` and `centres` each keep the planes of one block
    /// together. Returns the cost, in the units of [`tile_cost`](Self::tile_cost).
    ///
    /// A rule that has a [patch cache](Self::patch_cache) must use that instead.
    pub fn advance_blocks(&mut self, blocks: &[Block], phase: u32, generations: u32, centres: &mut [Leaf]) -> f64 {
        let (planes, generations) = (self.planes, phase..phase + generations);
        // A block is a quarter of a tile.
        let cost = (blocks.len() * generations.len()) as f64 * self.tile_cost() / (4 * planes) as f64;
        match &mut self.kind {
            Kind::TwoStates(circuits) => circuits.run(Blocks { blocks, generations, centres }),
            &mut Kind::Ageing(ref mut circuits, states) => {
                circuits.run(AgeingBlocks { states, planes, blocks, generations, centres })
            }
            &mut Kind::Marked(ref mut circuits, marking) => match planes {
                HISTORY_PLANES => {
                    circuits.run(MarkedBlocks::<HISTORY_PLANES> { marking, blocks, generations, centres })
                }
                _ => circuits.run(MarkedBlocks::<{ marks::PLANES }> { marking, blocks, generations, centres }),
            },
            Kind::Table(_) => unreachable!("a table's blocks are advanced as patches"),
            Kind::Ranged(ranged) => ranged.advance_blocks(blocks, generations, centres),
        }
        cost
    }

    /// Advances a tile under a Generations rule or a marked rule.
    pub fn advance_planes(&mut self, job: PlanesJob) {
        match &mut self.kind {
            &mut Kind::Ageing(ref mut circuits, states) => circuits.run(AgeingTile { states, job }),
            &mut Kind::Marked(ref mut circuits, marking) => match self.planes {
                HISTORY_PLANES => circuits.run(MarkedTile::<HISTORY_PLANES> { marking, job }),
                _ => circuits.run(MarkedTile::<{ marks::PLANES }> { marking, job }),
            },
            Kind::TwoStates(_) | Kind::Table(_) | Kind::Ranged(_) => unreachable!("these rules have their own ways"),
        }
    }
}
