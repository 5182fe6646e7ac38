//! From planes of bits to a byte for each cell, and back.

use bytemuck::cast;
use wide::{i8x16, u16x8};

/// For eight cells as bits, from the lowest up: a byte for each, and the running sum of those bytes.
pub static SPREAD: [[u8; 8]; 256] = table(false);
pub static RUNNING_SUMS: [[u8; 8]; 256] = table(true);

const fn table(is_summed: bool) -> [[u8; 8]; 256] {
    let (mut table, mut index) = ([[0; 8]; 256], 0);
    while index < 256 * 8 {
        let (bits, place) = (index / 8, index % 8);
        table[bits][place] = (if is_summed { bits % (2 << place) } else { bits & 1 << place }).count_ones() as u8;
        index += 1;
    }
    table
}

/// Eight cells, a byte each from the low end, with the bits of one plane.
#[inline(always)]
pub fn spread(bits: u8, plane: usize) -> u64 {
    u64::from_le_bytes(SPREAD[usize::from(bits)]) << plane
}

/// One plane of up to 64 cells. Their number is a multiple of 16.
#[inline(always)]
pub fn gather(cells: &[u8], plane: usize) -> u64 {
    let mut bits = 0;
    for (index, &cells) in cells.as_chunks::<16>().0.iter().enumerate() {
        let at_the_top: i8x16 = cast(cast::<_, u16x8>(cells) << (7 - plane as u32));
        bits |= u64::from(at_the_top.to_bitmask()) << (16 * index);
    }
    bits
}
