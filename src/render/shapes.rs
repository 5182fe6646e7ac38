//! Cells that are wide enough to be drawn as hexagons or icons.
//!
//! A hexagonal rule runs on the square grid, where a cell's north-east and south-west neighbours do not count.
//! Its hexagons keep the squares' centres, and lean so that each shares an edge with just its six neighbours.

use std::sync::Arc;

use super::picture::{Palette, Picture};
use super::theme::Rgb;
use crate::rule::Icons;

/// The cell whose hexagon holds a point, as an offset from the square that holds it, and how far the point is from
/// that hexagon's edge. The point is measured from the square's middle, in cells.
pub fn hexagon_at([x, y]: [f64; 2]) -> ([i8; 2], f64) {
    let mut by_distance = [[0, 0], [1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1], [0, -1]].map(|cell: [i8; 2]| {
        let (across, down) = (x - f64::from(cell[0]), y - f64::from(cell[1]));
        (across * across - across * down + down * down, cell)
    });
    by_distance.sort_by(|a, b| a.0.total_cmp(&b.0));
    (by_distance[0].1, (by_distance[1].0 - by_distance[0].0) / 2.0)
}

/// A palette that is filled as colours are needed. Shade 0 is the background.
struct PaletteBuilder(Vec<Rgb>);

impl PaletteBuilder {
    /// The shade for a colour, which is added if it is new. When the palette is full, the nearest colour is used.
    fn of(&mut self, colour: Rgb) -> u8 {
        if self.0.len() < 256 && !self.0[1..].contains(&colour) {
            self.0.push(colour);
        }
        let distance = |known: &Rgb| (0..3).map(|part| u32::from(known[part].abs_diff(colour[part]))).sum::<u32>();
        (1..self.0.len()).min_by_key(|&shade| distance(&self.0[shade])).unwrap_or(0) as u8
    }

    fn palette(&self) -> Arc<Palette> {
        Arc::new(std::array::from_fn(|shade| *self.0.get(shade).unwrap_or(&self.0[0])))
    }
}

impl Picture {
    /// Redraws the picture with each cell as its icon. `state_of` gives the state that a shade stands for, or 0 to draw
    /// a plain square.
    pub(super) fn with_icons(self, palette: &Palette, icons: &Icons, state_of: impl Fn(u8) -> u8) -> Self {
        let side = self.frame.texels_per_cell;
        let width = self.frame.width;
        let mut shades = PaletteBuilder(vec![palette[0]]);
        let mut tiles = vec![Vec::new(); 256];
        let mut texels = vec![0; self.shades.len() * side * side];
        for (cell, &shade) in self.shades.iter().enumerate().filter(|(_, shade)| **shade != 0) {
            let tile = &mut tiles[usize::from(shade)];
            let colour = palette[usize::from(shade)];
            if tile.is_empty() {
                // The first row and column are left for the grid lines.
                let pixel = |at: usize| match state_of(shade) {
                    0 => Some(colour),
                    state => {
                        icons.pixel(state, colour, side - 1, [(at % side).checked_sub(1)?, (at / side).checked_sub(1)?])
                    }
                };
                tile.extend((0..side * side).map(|at| pixel(at).map_or(0, |colour| shades.of(colour))));
            }
            for (y, row) in tile.chunks(side).enumerate() {
                texels[((cell / width * side + y) * width + cell % width) * side..][..side].copy_from_slice(row);
            }
        }
        Self { shades: texels, palette: Some(shades.palette()), texels_per_cell: side, ..self }
    }

    /// Redraws the picture with each cell as a hexagon. The edges between them have the colour `outline`, or else the
    /// background's.
    pub(super) fn with_hexagons(self, palette: &Palette, outline: Option<Rgb>) -> Self {
        let side = self.frame.texels_per_cell;
        let width = self.frame.width;
        let height = self.frame.height;
        let mut shades = PaletteBuilder(vec![palette[0]]);
        let edge = outline.map_or(0, |colour| shades.of(colour));
        let mut known = [None; 256];
        known[0] = Some(0);
        let recoloured =
            |&shade: &u8| *known[usize::from(shade)].get_or_insert_with(|| shades.of(palette[usize::from(shade)]));
        let cells: Vec<u8> = self.shades.iter().map(recoloured).collect();
        // For each texel of a square, which of the nine cells around it shows there. The tenth is the edge.
        let owner = |at: usize| match hexagon_at(
            [at % side, at / side].map(|along| (along as f64 + 0.5) / side as f64 - 0.5),
        ) {
            (_, from_edge) if from_edge * (side as f64) < 0.45 => 9,
            ([dx, dy], _) => (3 * (dy + 1) + dx + 1) as usize,
        };
        let owners: Vec<usize> = (0..side * side).map(owner).collect();
        let mut texels = vec![0; cells.len() * side * side];
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let around: [u8; 10] = std::array::from_fn(|place| match [x + place % 3, y + place / 3] {
                _ if place == 9 => edge,
                [x, y] if (1..=width).contains(&x) && (1..=height).contains(&y) => cells[(y - 1) * width + x - 1],
                _ => 0,
            });
            for (row, owners) in owners.chunks(side).enumerate() {
                let texels = &mut texels[((y * side + row) * width + x) * side..][..side];
                texels.iter_mut().zip(owners).for_each(|(texel, &owner)| *texel = around[owner]);
            }
        }
        Self { shades: texels, palette: Some(shades.palette()), texels_per_cell: side, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::Pattern;
    use crate::render::{Camera, Scene, Theme};

    /// The colours around the cell (0, 0), at 16 pixels a cell, by their place from that cell's corner.
    fn drawn(text: &str) -> impl Fn(usize, usize) -> Rgb + use<> {
        let (pattern, camera): (Pattern, _) = (text.parse().unwrap(), Camera::new(&Default::default(), [0.0; 2], 4.0));
        let image = Scene::new(&pattern, Theme::HighContrast).with_shapes(true, false).image(&camera, [64; 2]);
        move |x, y| image.palette[usize::from(image.shades[(y + 32) * 64 + x + 32])]
    }

    #[test]
    fn a_hexagon_reaches_toward_its_neighbours_and_not_toward_the_two_other_corners() {
        let colour = drawn("#CXRLE Pos=0,0\nx = 1, y = 1, rule = B2/S34H\no!");
        let is_lit = [(8, 8), (16, 12), (12, 16), (15, 0), (0, 15)].map(|(x, y)| colour(x, y) != [0; 3]);
        assert_eq!(is_lit, [true, true, true, false, false]);
    }

    #[test]
    fn grey_icons_take_their_states_colour_and_the_last_is_repeated() {
        let rule = "@RULE Dots\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n@COLORS\n1 200 0 0\n3 0 0 200\n\
            @ICONS\nXPM\n/* sizes */\n\"2 4 2 1\"\n\". c #000000\"\n\"A c #FFFFFF\"\n\"A.\"\n\"..\"\n\".A\"\n\"..\"";
        let colour = drawn(&format!("#CXRLE Pos=0,0\nx = 2, y = 1, rule = Dots\nAC!\n{rule}"));
        let found = [(4, 4), (12, 4), (4, 12), (20, 4), (28, 4)].map(|(x, y)| colour(x, y));
        assert_eq!(found, [[200, 0, 0], [0; 3], [0; 3], [0; 3], [0, 0, 200]]);
    }
}
