//! How large the interface is drawn.

use macroquad::miniquad::window;

/// The display's own scale, or less in a window that the interface would not fit.
pub fn pixels_per_point() -> f32 {
    const SMALLEST_LAYOUT: [f32; 2] = [880.0, 580.0];
    let (width, height) = window::screen_size();
    let fitting = (width / SMALLEST_LAYOUT[0]).min(height / SMALLEST_LAYOUT[1]);
    // In steps, because each scale has its own set of glyphs.
    window::dpi_scale().min((fitting * 8.0).floor() / 8.0).max(0.625)
}
