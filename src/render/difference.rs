//! Two patterns in one picture, coloured where they differ.

use std::sync::Arc;

use super::picture::{Frame, Picture};
use super::theme::{Colours, Theme};
use crate::error::Result;
use crate::progress::Progress;
use crate::rule::mix;
use crate::tree::{Blend, Tree};

impl Picture {
    /// Draws the differences between two trees. Cells that only `tree` has take the theme's accent colour, and cells
    /// that only `other` has take its highlight. A difference shows at any scale, however many cells are alike around
    /// it.
    pub(super) fn of_difference(tree: &Tree, other: &Tree, frame: &Frame, theme: Theme) -> Result<Self> {
        let progress = &Progress::current();
        let (own, others) = (tree.blend(other, Blend::Unlike, progress)?, other.blend(tree, Blend::Minus, progress)?);
        let [all, own, others] = [tree, &own, &others].map(|tree| Self::new(tree, frame.clone()));
        let shade = |texel: usize| {
            [&all, &others, &own].iter().rposition(|it| it.shades[texel] > 0).map_or(0, |it| it as u8 + 1)
        };
        let Colours { canvas, cell, accent, highlight, .. } = theme.colours(|rgb| rgb);
        let mut palette = [canvas; 256];
        palette[1..4].copy_from_slice(&[mix(canvas, cell, 0.35), highlight, accent]);
        Ok(Self {
            shades: (0..all.shades.len()).map(shade).collect(),
            palette: Some(Arc::new(palette)),
            is_blank: all.is_blank && others.is_blank,
            sparse_texels: [own.sparse_texels, others.sparse_texels].concat(),
            ..all
        })
    }
}
