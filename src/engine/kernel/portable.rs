//! The kernel's vector for any processor. It becomes NEON on Arm and SSE2 on older x86.

use std::array;

use wide::u32x8;

use super::{Block, Rows};
use crate::tree::Leaf;

pub(super) type Vector = u32x8;

impl Rows for Vector {
    #[inline(always)]
    fn from_block(block: &Block) -> [Self; 4] {
        let row =
            |y: usize| u32::from(block[y / 16 * 2].row(y % 16)) | u32::from(block[y / 16 * 2 + 1].row(y % 16)) << 16;
        array::from_fn(|vector| Self::from_array(array::from_fn(|lane| row(vector + 4 * lane))))
    }

    #[inline(always)]
    fn central_leaf(vectors: [Self; 4]) -> Leaf {
        let lanes = vectors.map(Self::to_array);
        Leaf::from_rows(|y| (lanes[y % 4][y / 4 + 2] >> 8) as u16)
    }

    #[inline(always)]
    fn splat(row: u32) -> Self {
        Self::from_array([row; 8])
    }

    #[inline(always)]
    fn beside(self) -> [Self; 2] {
        [self << 1, self >> 1]
    }

    #[inline(always)]
    fn previous(self) -> Self {
        let lanes = self.to_array();
        Self::from_array(array::from_fn(|lane| lanes[(lane + 7) % 8]))
    }

    #[inline(always)]
    fn next(self) -> Self {
        let lanes = self.to_array();
        Self::from_array(array::from_fn(|lane| lanes[(lane + 1) % 8]))
    }
}
