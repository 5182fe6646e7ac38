//! From planes of bits to a byte for each cell, and back.

use bytemuck::cast;
use wide::{i8x16, u8x16, u16x8};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Maps eight cells as bits to the same cells as bytes, from the low end.
static SPREAD: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

/// Spreads eight cells of one plane over eight bytes, from the low end. Each cell becomes bit `plane` of its byte.
#[inline(always)]
pub fn spread(bits: u8, plane: usize) -> u64 {
    SPREAD[usize::from(bits)] << plane
}

/// For each of 64 cells, `value` if it is alive, and else 0.
#[inline(always)]
pub fn bytes_of(cells: u64, value: u8) -> [u8; 64] {
    let (mut bytes, own_bits) = ([u8x16::splat(0); 4], cast::<_, u8x16>([0x8040_2010_0804_0201u64; 2]));
    for (bytes, [low, high]) in bytes.iter_mut().zip(cast::<_, [[u8; 2]; 4]>(cells.to_le_bytes())) {
        let repeated = cast::<_, u8x16>([[low; 8], [high; 8]]);
        *bytes = (repeated & own_bits).simd_eq(own_bits) & u8x16::splat(value);
    }
    cast(bytes)
}

/// For each of 64 cells, how many are alive up to and including it.
#[inline(always)]
pub fn running_sums(cells: u64) -> [u8; 64] {
    let (mut sums, mut before) = ([[0; 8]; 8], 0);
    for (sums, bits) in sums.iter_mut().zip(cells.to_le_bytes()) {
        // The product adds each byte to all the higher ones.
        *sums = (spread(bits, 0) + before).wrapping_mul(EACH_BYTE).to_le_bytes();
        before += u64::from(bits.count_ones());
    }
    cast(sums)
}

/// Gathers bit `plane` of up to 64 cells into a word. The number of cells must be a multiple of 16.
#[inline(always)]
pub fn gather(cells: &[u8], plane: usize) -> u64 {
    let mut bits = 0;
    for (index, &cells) in cells.as_chunks::<16>().0.iter().enumerate() {
        let at_the_top: i8x16 = cast(cast::<_, u16x8>(cells) << (7 - plane as u32));
        bits |= u64::from(at_the_top.to_bitmask()) << (16 * index);
    }
    bits
}
