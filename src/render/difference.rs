//! Two patterns in one picture, coloured where they differ.

use std::array;
use std::sync::Arc;

use super::picture::{Frame, Palette, Picture};
use super::theme::{Colours, Theme};
use crate::error::Result;
use crate::progress::Progress;
use crate::rule::mix;
use crate::tree::{Blend, Tree};

/// The shade of the cells that both trees have. The shades below it are those of halos.
const ALIKE: u8 = 16;

impl Picture {
    /// Draws the differences between two trees. Cells that only `tree` has take the theme's accent colour, and cells
    /// that only `other` has take its highlight. A difference shows at any scale, however many cells are alike around
    /// it.
    pub(super) fn of_difference(tree: &Tree, other: &Tree, frame: &Frame, theme: Theme) -> Result<Self> {
        let progress = &Progress::current();
        let (own, others) = (tree.blend(other, Blend::Unlike, progress)?, other.blend(tree, Blend::Minus, progress)?);
        let [all, own, others] = [tree, &own, &others].map(|tree| Self::new(tree, frame.clone()));
        let mut picture = Self { is_blank: all.is_blank && others.is_blank, ..all };
        picture.shades.iter_mut().for_each(|shade| *shade = ALIKE * (*shade).min(1));
        let mut unlike = Vec::new();
        for (cells, shade) in [(others, ALIKE + 1), (own, ALIKE + 2)] {
            cells.for_each_lit(|texel| {
                picture.shades[texel] = shade;
                unlike.push(texel);
            });
        }
        picture.thicken();
        picture.add_halos(&unlike, 9.0, 1..ALIKE);
        let Colours { canvas, cell, text, accent, highlight, .. } = theme.colours(|rgb| rgb);
        let mut palette: Palette = array::from_fn(|shade| mix(canvas, text, (shade as f32 / 32.0).min(1.0)));
        palette[ALIKE.into()..][..3].copy_from_slice(&[mix(canvas, cell, 0.35), highlight, accent]);
        Ok(Self { palette: Some(Arc::new(palette)), ..picture })
    }
}
