//! HashLife's base case: 32×32 cells, which stay in four registers for up to eight generations.

use std::ops::Range;

use super::circuit::{Circuit, Line, Lines, VectorWork};
use super::vector::{Bits, Block, Vector};
use crate::store::Leaf;

/// Each generation spoils one more cell along every edge, and the central leaf is 8 cells in.
pub const MAX_GENERATIONS: u32 = 8;

pub(super) struct Blocks<'a> {
    pub blocks: &'a [Block],
    /// The generations to run. Only their number and parity matter.
    pub generations: Range<u32>,
    pub centres: &'a mut [Leaf],
}

impl VectorWork for Blocks<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let doubled = if V::HAS_DOUBLE { self.blocks.len() / 2 * 2 } else { 0 };
        for ([first, second], centres) in
            self.blocks[..doubled].as_chunks().0.iter().zip(self.centres.as_chunks_mut().0)
        {
            let cells = V::join_blocks(V::from_block(first), V::from_block(second));
            let [first, second] = V::split_blocks(advanced(cells, self.generations.clone(), circuits));
            *centres = [V::central_leaf(first), V::central_leaf(second)];
        }
        for (block, centre) in self.blocks[doubled..].iter().zip(&mut self.centres[doubled..]) {
            *centre = V::central_leaf(advanced(V::from_block(block), self.generations.clone(), circuits));
        }
    }
}

/// A block's cells after some generations, of which only the number and parity matter.
#[inline(always)]
pub(super) fn advanced<V: Bits>(
    mut cells: [V; 4],
    generations: Range<u32>,
    circuits: &mut [impl Circuit; 2],
) -> [V; 4] {
    for generation in generations {
        let mut lines = BlockLines { cells, next: cells };
        circuits[generation as usize % 2].advance(&mut lines);
        cells = lines.next;
    }
    cells
}

/// A block's rows from the top. Bit x of a row is column x.
pub type Rows = [u32; 32];

/// Advances a block under a rule that does not change with time, and records each generation from 0.
pub(super) struct BlockHistory<'a> {
    pub block: &'a Block,
    pub history: &'a mut [Rows],
}

impl VectorWork for BlockHistory<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let mut cells = V::from_block(self.block);
        for rows in self.history {
            let words = [cells[0].words(), cells[1].words(), cells[2].words(), cells[3].words()];
            for (y, row) in rows.iter_mut().enumerate() {
                *row = (words[y % 4][y / 8] >> (y / 4 % 2 * 32)) as u32;
            }
            let mut lines = BlockLines { cells, next: cells };
            circuits[0].advance(&mut lines);
            cells = lines.next;
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct BlockLines<V> {
    pub cells: [V; 4],
    pub next: [V; 4],
}

impl<V: Bits> Lines<V> for BlockLines<V> {
    const COUNT: usize = 4;

    #[inline(always)]
    fn above_first(&self) -> Line<V> {
        line(self.cells[3].previous())
    }

    #[inline(always)]
    fn line(&self, index: usize) -> Line<V> {
        line(self.cells[index])
    }

    #[inline(always)]
    fn below_last(&self) -> Line<V> {
        line(self.cells[0].next())
    }

    #[inline(always)]
    fn put(&mut self, index: usize, next: V) {
        self.next[index] = next;
    }
}

/// Bits leak from one row into the next, but only at the edges, which are spoilt anyway.
#[inline(always)]
fn line<V: Bits>(cells: V) -> Line<V> {
    [cells.shifted_up(1), cells, cells.shifted_down(1)]
}
