//! Colours for densities, scaled to those that are in view.

use std::array;

use super::picture::{Palette, Picture, SHADES_PER_OCTAVE};
use super::theme::{Colours, Rgb, Theme};
use crate::rule::mix;

/// The place on the ramp of the view's usual density. A pattern that is equally dense all over has the colour of cells.
const USUAL: f32 = 0.6;
/// The ramp spans at least this many doublings, so that slight differences stay slight.
const LEAST_OCTAVES: f32 = 4.0;
/// It spans this many more, divided by the level of the texels. Small ones differ mostly by chance.
const OCTAVES_OF_CHANCE: f32 = 16.0;

impl Picture {
    /// Where each shade lies on a ramp from 0 to 1. The scale follows the mean and spread of the shades. Those change
    /// smoothly as the view moves and zooms, so the colours do not flicker.
    ///
    /// The number of lit texels comes with it.
    pub(super) fn density_scale(&self) -> ([f32; 256], u64) {
        let (mut count, mut sum, mut squares) = (0u64, 0u64, 0u64);
        for shades in self.shades.as_chunks::<64>().0.iter().filter(|&shades| *shades != [0; 64]) {
            let (mut lit, mut total, mut total_squares) = (0u16, 0u16, 0u32);
            for &shade in shades {
                lit += u16::from(shade != 0);
                total += u16::from(shade);
                total_squares += u32::from(u16::from(shade) * u16::from(shade));
            }
            count += u64::from(lit);
            sum += u64::from(total);
            squares += u64::from(total_squares);
        }
        let [mean, mean_square] = [sum, squares].map(|total| total as f64 / count.max(1) as f64);
        let least = LEAST_OCTAVES + OCTAVES_OF_CHANCE / self.frame.level.max(1) as f32;
        let span = (4.0 * (mean_square - mean * mean).max(0.0).sqrt() as f32).max(least * SHADES_PER_OCTAVE);
        (array::from_fn(|shade| (USUAL + (shade as f32 - mean as f32) / span).clamp(0.0, 1.0)), count)
    }
}

/// The colours of a theme's ramp, from sparse to dense.
pub fn density_ramp(theme: Theme) -> [Rgb; 6] {
    let Colours { canvas, cell, text, accent, highlight, .. } = theme.colours(|rgb| rgb);
    [
        mix(canvas, accent, 0.55),
        accent,
        mix(accent, cell, 0.6),
        cell,
        mix(cell, highlight, 0.8),
        mix(highlight, text, 0.6),
    ]
}

/// A palette in which each density has its colour on the `ramp`.
pub(super) fn density_palette(picture: &Picture, background: Rgb, ramp: &[Rgb]) -> Palette {
    let mut palette = picture.density_scale().0.map(|share| along(ramp, share));
    palette[0] = background;
    palette
}

/// The colour that is `share` of the way through several.
pub(super) fn along(colours: &[Rgb], share: f32) -> Rgb {
    let place = share * (colours.len() - 1) as f32;
    let before = (place as usize).min(colours.len() - 2);
    mix(colours[before], colours[before + 1], place - before as f32)
}
