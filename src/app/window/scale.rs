//! How large the interface is drawn.

use std::cell::Cell;

use macroquad::miniquad::window;

thread_local! {
    /// The user's interface scale. It is global because the input callbacks need it too, and are not passed it.
    static CHOSEN_SCALE: Cell<f32> = const { Cell::new(1.0) };
}

pub fn choose(scale: f32) {
    CHOSEN_SCALE.set(scale);
}

/// The display's own scale times the user's, or less in a window that the interface would not fit.
pub fn pixels_per_point() -> f32 {
    const SMALLEST_LAYOUT: [f32; 2] = [880.0, 580.0];
    let (width, height) = window::screen_size();
    let fitting = (width / SMALLEST_LAYOUT[0]).min(height / SMALLEST_LAYOUT[1]);
    // The scale shrinks in steps of an eighth, because each scale needs its own set of glyphs.
    (window::dpi_scale() * CHOSEN_SCALE.get()).min((fitting * 8.0).floor() / 8.0).max(0.625)
}
