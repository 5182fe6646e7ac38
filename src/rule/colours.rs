//! The colours of states.

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Colours that run evenly from state 1 to the last.
pub(super) fn gradient(states: usize, [first, last]: [Rgb; 2]) -> impl Iterator<Item = Rgb> {
    (0..states).map(move |state| mix(first, last, state.saturating_sub(1) as f32 / (states - 2).max(1) as f32))
}

/// The colour that is `fraction` of the way from one to another.
pub fn mix(from: Rgb, to: Rgb, fraction: f32) -> Rgb {
    std::array::from_fn(|part| {
        (f32::from(from[part]) * (1.0 - fraction) + f32::from(to[part]) * fraction).round() as u8
    })
}
