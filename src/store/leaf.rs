//! The bottom of the tree: 16×16 cells as bits.

use std::array;

/// Word i holds rows i, i+4, i+8 and i+12, from its low end, and bit x of a row is column x.
///
/// The rows are interleaved for the kernel's sake: the rows above and below those of one word are
/// then simply the neighbouring words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Leaf(pub [u64; 4]);

impl Leaf {
    pub const SIDE: usize = 16;
    pub const EMPTY: Self = Self([0; 4]);
    pub const FULL: Self = Self([u64::MAX; 4]);

    pub fn from_rows(mut row: impl FnMut(usize) -> u16) -> Self {
        let mut words = [0; 4];
        for y in 0..Self::SIDE {
            words[y % 4] |= u64::from(row(y)) << (y / 4 * 16);
        }
        Self(words)
    }

    pub fn row(&self, y: usize) -> u16 {
        (self.0[y % 4] >> (y / 4 * 16)) as u16
    }

    pub fn is_alive(&self, x: usize, y: usize) -> bool {
        self.row(y) >> x & 1 == 1
    }

    pub fn population(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The 16×16 cells whose corner is at (x, y) in a square of four leaves.
    pub fn window(leaves: &[Self; 4], x: usize, y: usize) -> Self {
        const ROWS: u64 = 0x0001_0001_0001_0001;
        let from_west = ROWS * u64::from(u16::MAX >> x);
        let [north, south] = [0, 2].map(|west| {
            leaves[west].zip(leaves[west + 1], |west, east| west >> x & from_west | east << (16 - x) & !from_west)
        });
        Self(array::from_fn(|word| {
            let (word, rows) = ((word + y) % 4, (word + y) / 4);
            ((u128::from(south.0[word]) << 64 | u128::from(north.0[word])) >> (16 * rows)) as u64
        }))
    }

    pub fn zip(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|word| operation(self.0[word], other.0[word])))
    }

    /// Swaps x and y.
    pub fn transposed(&self) -> Self {
        Self::from_rows(|y| (0..Self::SIDE).map(|x| u16::from(self.is_alive(y, x)) << x).sum())
    }
}
