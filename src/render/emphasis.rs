//! Making small things visible from afar.

use std::ops::Range;

use super::picture::Picture;

/// Texels of this level or more are so much wider than a cell that a thicker dot misleads nobody.
const THICKENED_LEVEL: u32 = 2;
/// Halos together cover about this share of a picture at most, so they shrink as they grow in number.
const MOST_IN_HALOS: f32 = 0.03;

impl Picture {
    /// Makes thin lines two texels wide, and lone texels three.
    pub(super) fn thicken(&mut self) {
        if self.frame.level < THICKENED_LEVEL {
            return;
        }
        let (width, shades) = (self.frame.width, &self.shades);
        let neighbours = |texel: usize| {
            [
                texel + 1,
                texel + width,
                texel + width + 1,
                texel - 1,
                texel - width,
                texel - width - 1,
                texel - width + 1,
                texel + width - 1,
            ]
        };
        let mut thin = Vec::new();
        self.for_each_lit(|texel| {
            if texel <= width || texel + width + 1 >= shades.len() {
                return;
            }
            // Dense parts are ruled out by their first few neighbours.
            let is_thin_along = |step: usize| shades[texel - step] | shades[texel + step] == 0;
            if (is_thin_along(1) || is_thin_along(width)) && (texel + 1) % width > 1 {
                match neighbours(texel).into_iter().filter(|&near| shades[near] != 0).count() {
                    0 if self.is_clear_around(texel) => thin.push((texel, 8)),
                    ..=3 => thin.push((texel, 3)),
                    _ => {}
                }
            }
        });
        for (texel, added) in thin {
            for near in neighbours(texel).into_iter().take(added) {
                if self.shades[near] == 0 {
                    self.shades[near] = self.shades[texel];
                }
            }
        }
    }

    /// Whether no other texel is lit so near to this one that large dots would run together.
    fn is_clear_around(&self, texel: usize) -> bool {
        const REACH: usize = 4;
        let width = self.frame.width;
        let row =
            |row: usize| self.shades.get((texel + row * width).checked_sub(REACH * (width + 1))?..)?.get(..=2 * REACH);
        (0..=2 * REACH).filter_map(row).flatten().filter(|&&shade| shade != 0).count() == 1
    }

    /// Draws a round halo of at most this `radius` about each of the `centres`. Its `shades` go from faint to strong, and
    /// it covers the lower shades only.
    pub(super) fn add_halos(&mut self, centres: &[usize], radius: f32, shades: Range<u8>) {
        let room = MOST_IN_HALOS * self.shades.len() as f32 / centres.len().max(1) as f32;
        let radius = radius.min(room.sqrt() / 2.0);
        let (width, height, reach) = (self.frame.width, self.frame.height, radius as usize);
        if reach < 2 || self.frame.level == 0 {
            return;
        }
        let side = 2 * reach + 1;
        let halo = Vec::from_iter((0..side * side).map(|at| {
            let distance = ((at % side) as f32 - reach as f32).hypot((at / side) as f32 - reach as f32);
            let strength = (1.0 - distance / (radius + 0.5)).max(0.0).powf(1.5) * shades.len() as f32;
            if strength < 1.0 { 0 } else { shades.start + strength as u8 - 1 }
        }));
        for &centre in centres {
            let (x, y) = (centre % width, centre / width);
            let columns = x.saturating_sub(reach)..width.min(x + reach + 1);
            for row in y.saturating_sub(reach)..height.min(y + reach + 1) {
                let from = &halo[(row + reach - y) * side + columns.start + reach - x..];
                for (shade, &glow) in self.shades[row * width..][columns.clone()].iter_mut().zip(from) {
                    *shade = glow.max(*shade);
                }
            }
        }
    }
}
