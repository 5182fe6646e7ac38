//! The kernel's vector for any processor. It becomes NEON on Arm and SSE2 on older x86.

use std::array;

use super::vector::{Bits, Block, Vector};
use crate::store::Leaf;

pub(super) type Portable = wide::u64x4;

impl Vector for Portable {
    type Double = Self;
    const HAS_DOUBLE: bool = false;

    #[inline(always)]
    fn from_block(block: &Block) -> [Self; 4] {
        let row =
            |y: usize| u64::from(block[y / 16 * 2].row(y % 16)) | u64::from(block[y / 16 * 2 + 1].row(y % 16)) << 16;
        array::from_fn(|vector| {
            Self::from_words(array::from_fn(|word| row(vector + 8 * word) | row(vector + 8 * word + 4) << 32))
        })
    }

    #[inline(always)]
    fn central_leaf(vectors: [Self; 4]) -> Leaf {
        Leaf::from_rows(|y| (vectors[y % 4].words()[y / 8 + 1] >> (y / 4 % 2 * 32 + 8)) as u16)
    }
}

impl Bits for Portable {
    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::from_words([word; 4])
    }

    #[inline(always)]
    fn shifted_up(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shifted_down(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn occupied_rows(self) -> u32 {
        bytemuck::cast::<_, wide::i32x8>(self).simd_eq(wide::i32x8::splat(0)).to_bitmask() ^ 0xff
    }

    #[inline(always)]
    fn previous(self) -> Self {
        let [a, b, c, d] = self.words();
        self.shifted_up(32) | Self::from_words([d, a, b, c]).shifted_down(32)
    }

    #[inline(always)]
    fn next(self) -> Self {
        let [a, b, c, d] = self.words();
        self.shifted_down(32) | Self::from_words([b, c, d, a]).shifted_up(32)
    }
}
