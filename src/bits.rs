//! Operations on the bits of a word.

/// The positions of the bits that are set, from the lowest up.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(bit as usize)
    })
}

/// Exchanges the bits of `second` that are in `mask` with those of `first` that are `distance` higher.
#[inline]
pub fn swap_bits(first: u64, second: u64, distance: u32, mask: u64) -> (u64, u64) {
    let difference = (first >> distance ^ second) & mask;
    (first ^ difference << distance, second ^ difference)
}

/// Takes four words as a 4×4 matrix of 16-bit pieces, and transposes it. That turns four rows of 64 cells into
/// one word for each of the four leaves that they cross, and back.
#[inline]
pub fn transposed_quarters([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    let ((a, b), (c, d)) = (swap_bits(a, b, 16, 0x0000_ffff_0000_ffff), swap_bits(c, d, 16, 0x0000_ffff_0000_ffff));
    let ((a, c), (b, d)) = (swap_bits(a, c, 32, 0xffff_ffff), swap_bits(b, d, 32, 0xffff_ffff));
    [a, b, c, d]
}
