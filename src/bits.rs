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
