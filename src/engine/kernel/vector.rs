//! What the kernel needs of a vector register. There is one implementation for each instruction set.

use std::ops::{BitAnd, BitOr, BitXor};

use bytemuck::{Pod, cast};

use crate::store::Leaf;

/// Four leaves in reading order.
pub type Block = [Leaf; 4];

/// The outcome for each neighbourhood. A row of three cells is a number from 0 to 7, whose lowest bit is its western
/// cell. In each table, one row plus 8 times the row below it picks a byte, and the third row picks its bit.
#[derive(Clone)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
pub(super) struct Outcomes {
    pub by_top: [u8; 64],
    pub by_bottom: [u8; 64],
}

/// Cells side by side, in groups of 256, with all that a circuit needs of them.
pub(super) trait Bits: Pod + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    fn splat(word: u64) -> Self;
    /// Each word's bits, moved toward its high end or its low end.
    fn shifted_up(self, bits: u32) -> Self;
    fn shifted_down(self, bits: u32) -> Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }

    /// The bits of `chosen` where this has ones, and elsewhere those of `other`.
    #[inline(always)]
    fn select(self, chosen: Self, other: Self) -> Self {
        other ^ self & (chosen ^ other)
    }

    /// The bits that are set in at least two of the three vectors.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        a & b | (a ^ b) & c
    }

    /// The next generation of the middle four of six lines, if this vector can look up bytes. Each line is its cells'
    /// western neighbours, the cells, and their eastern neighbours.
    #[inline(always)]
    fn look_up_lines(_outcomes: &Outcomes, _lines: &[[Self; 3]; 6]) -> Option<[Self; 4]> {
        None
    }

    /// A bit for each 32-bit row that has any cell.
    fn occupied_rows(self) -> u32;
    /// Replaces each 32-bit row with its group's previous row, or with its next one. The rows wrap around.
    fn previous(self) -> Self;
    fn next(self) -> Self;
}

/// 256 cells.
pub(super) trait Vector: Bits {
    /// Two vectors in one register. It may be used only if `HAS_DOUBLE` is set.
    type Double: Bits;
    const HAS_DOUBLE: bool;

    #[inline(always)]
    fn from_words(words: [u64; 4]) -> Self {
        cast(words)
    }

    #[inline(always)]
    fn words(self) -> [u64; 4] {
        cast(self)
    }

    #[inline(always)]
    fn join(self, second: Self) -> Self::Double {
        cast([self, second])
    }

    #[inline(always)]
    fn join_blocks([a, b, c, d]: [Self; 4], [e, f, g, h]: [Self; 4]) -> [Self::Double; 4] {
        [a.join(e), b.join(f), c.join(g), d.join(h)]
    }

    #[inline(always)]
    fn split_blocks(doubles: [Self::Double; 4]) -> [[Self; 4]; 2] {
        let [a, e, b, f, c, g, d, h]: [Self; 8] = cast(doubles);
        [[a, b, c, d], [e, f, g, h]]
    }

    /// Vector i of a block holds its rows i, i+4, i+8 and so on, 32 bits each.
    fn from_block(block: &Block) -> [Self; 4];
    fn central_leaf(vectors: [Self; 4]) -> Leaf;
}
