//! Grid lines in an exported frame.

use super::marks::unused_shades;
use crate::geometry::Point;
use crate::render::{Camera, Palette, Theme, grid_line_contrast};
use crate::rule::mix;

/// Draws the lines over a frame that is `width` pixels wide. Their colours take shades that the frame does not use.
pub fn draw(shades: &mut [u8], palette: &mut Palette, width: usize, camera: &Camera, theme: Theme) {
    if grid_line_contrast(&0.into(), camera.zoom()) == 0.0 {
        return;
    }
    let unused = unused_shades(shades);
    let size = [width, shades.len() / width];
    let colours = theme.colours(|rgb| rgb);
    // The contrast of the line in each column of pixels, and in each row.
    let [columns, rows] = [0, 1].map(|axis| {
        let cell_at = |pixel: usize| {
            let Point { x, y } = camera.cell_at([pixel as f64 - 0.5 - size[axis] as f64 / 2.0; 2]);
            if axis == 0 { x } else { y }
        };
        let cells: Vec<_> = (0..=size[axis]).map(cell_at).collect();
        Vec::from_iter(
            cells.windows(2).map(|two| (two[0] != two[1]).then(|| grid_line_contrast(&two[1], camera.zoom()))),
        )
    });
    let mut contrasts: Vec<f32> = columns.iter().chain(&rows).flatten().copied().collect();
    contrasts.sort_by(f32::total_cmp);
    contrasts.dedup();
    for (contrast, shade) in contrasts.into_iter().zip(unused) {
        palette[usize::from(shade)] = mix(colours.canvas, colours.text, contrast);
        for (pixels, row) in shades.chunks_mut(width).zip(&rows) {
            let on_line =
                pixels.iter_mut().zip(&columns).filter(|(_, column)| [row, column].contains(&&Some(contrast)));
            on_line.for_each(|(pixel, _)| *pixel = shade);
        }
    }
}
