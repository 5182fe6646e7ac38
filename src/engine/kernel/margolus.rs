//! A Margolus rule as a circuit. Each cell gathers the four cells of its block, and looks up its own part of the
//! outcome.

use std::array;

use super::circuit::{Circuit, Line, Lines, line_group};
use super::vector::Bits;
use crate::rule::BlockTable;

#[derive(Clone)]
pub(super) struct BlockCircuit {
    /// The columns that are the left halves of blocks.
    left: u64,
    /// 0 if the first line is the top half of its blocks, and 1 if it is the bottom half.
    first_half: usize,
    /// For each half of a block (top or bottom) and each of the 16 blocks, the two cells that the half becomes,
    /// repeated along a word.
    outcomes: [[u64; 16]; 2],
}

impl BlockCircuit {
    /// The first cell of the first line is at (x, y) within its block.
    pub fn new(table: &BlockTable, [x, y]: [u32; 2]) -> Self {
        let left = 0x5555_5555_5555_5555 << x;
        let row = |cells: u8| [0, left, !left, u64::MAX][usize::from(cells % 4)];
        Self {
            left,
            first_half: y as usize,
            outcomes: array::from_fn(|half| table.map(|next| row(next >> (2 * half)))),
        }
    }

    /// For each cell, the left and right cells of its block in this line.
    #[inline(always)]
    fn pair<V: Bits>(&self, [west, cells, east]: Line<V>) -> [V; 2] {
        [V::splat(self.left).select(cells, west), V::splat(self.left).select(east, cells)]
    }
}

impl Circuit for BlockCircuit {
    #[inline(always)]
    fn advance<V: Bits, L: Lines<V>>(&mut self, lines: &mut L) {
        for start in (0..L::COUNT).step_by(4) {
            let group = line_group(lines, start);
            for line in 0..4 {
                let half = (line + self.first_half) % 2;
                let ([a, b], [c, d]) = (self.pair(group[line + 1 - half]), self.pair(group[line + 2 - half]));
                let mut choices = [a; 16];
                for (choice, &outcome) in choices.iter_mut().zip(&self.outcomes[half]) {
                    *choice = V::splat(outcome);
                }
                // Each cell of the block halves the outcomes that are still possible.
                for (cell, count) in [(d, 8), (c, 4), (b, 2), (a, 1)] {
                    for index in 0..count {
                        choices[index] = cell.select(choices[index + count], choices[index]);
                    }
                }
                lines.put(start + line, choices[0]);
            }
        }
    }
}
