//! What identifies a node: a leaf's cells or a branch's children.

use bytemuck::cast;

use super::arena::Slot;
use super::results::NO_RESULTS;
use super::{Leaf, Quad};

pub trait Content: Copy {
    const IS_LEAF: bool;
    /// The four words of a new slot.
    fn words(&self) -> [u64; 4];
}

impl Content for Leaf {
    const IS_LEAF: bool = true;

    #[inline]
    fn words(&self) -> [u64; 4] {
        self.0
    }
}

impl Content for Quad {
    const IS_LEAF: bool = false;

    #[inline]
    fn words(&self) -> [u64; 4] {
        let [north, south]: [u64; 2] = cast(*self);
        [north, south, NO_RESULTS[0], NO_RESULTS[1]]
    }
}

/// The hash's high bits are the best mixed, and empty content hashes to 0.
#[inline]
pub(super) fn hash<C: Content>(content: &C) -> u64 {
    const FACTORS: [u64; 4] =
        [0x243f_6a88_85a3_08d3, 0x9319_8a2e_c370_7345, 0xa409_3822_299f_31d1, 0x4528_21e6_38d0_1377];
    let words = content.words();
    // Handles differ in their low bits, which a product spreads upward. Leaves may differ in their
    // highest bits alone, so the high half of the product is folded back in.
    let term = |index: usize| match u128::from(words[index]) * u128::from(FACTORS[index]) {
        product if C::IS_LEAF => (product as u64 ^ (product >> 64) as u64).wrapping_mul(FACTORS[3 - index]),
        product => product as u64,
    };
    (0..if C::IS_LEAF { 4 } else { 2 }).map(term).fold(0, u64::wrapping_add)
}

#[inline]
pub(super) fn holds<C: Content>(slot: &Slot, content: &C) -> bool {
    let words = content.words();
    if C::IS_LEAF {
        slot.leaf().0.iter().zip(words).fold(0, |difference, (a, b)| difference | a ^ b) == 0
    } else {
        let [north, south] = slot.child_words();
        (north ^ words[0]) | (south ^ words[1]) == 0
    }
}
