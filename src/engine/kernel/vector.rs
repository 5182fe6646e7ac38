//! What the kernel needs of a vector register. There is one implementation for each instruction set.

use std::ops::{BitAnd, BitOr, BitXor};

use crate::store::Leaf;

/// Four leaves in reading order.
pub type Block = [Leaf; 4];

/// The outcome for each neighbourhood. A row of three cells is a number from 0 to 7, whose lowest bit is its western
/// cell. The top row plus 8 times the middle row picks a byte, and the bottom row picks its bit.
pub(super) type Outcomes = [u8; 64];

/// 256 cells.
pub(super) trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    fn from_words(words: [u64; 4]) -> Self;
    fn words(self) -> [u64; 4];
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

    /// Vector i of a block holds its rows i, i+4, i+8 and so on, 32 bits each.
    fn from_block(block: &Block) -> [Self; 4];
    fn central_leaf(vectors: [Self; 4]) -> Leaf;
    /// Replaces each 32-bit row with the vector's previous row, or with its next one. The rows wrap around.
    fn previous(self) -> Self;
    fn next(self) -> Self;
}
