//! Seeing past a background, such as the field of dark cells around a metafied pattern.
//!
//! From afar, a lit unit cell is only about twice as dense as a dark one, and a lit cell of such cells is denser by a few
//! parts in ten thousand. No ramp could show that. So where a sparse square is repeated far and wide, each texel shows only
//! how much denser it is than that square.

use std::array;

use ahash::AHashMap;
use num_traits::ToPrimitive;

use super::density::density_palette;
use super::picture::{Frame, Picture, TILE, TILE_LOG2, for_each_tile, shade};
use crate::rule::{Rgb, mix};
use crate::store::{Arena, LEAF_LEVEL, Level, Root};
use crate::tree::{Square, Tree};

/// A background is drawn faintly while its square is at most 2 to this power texels wide. Closer, it is worth a look itself.
const WIDEST_LOG2: Level = 7;
/// Densities that differ by a smaller share than this differ only by rounding.
const ROUNDING: f32 = 1e-6;
/// The shades of the background's emptiest parts, and of its others. No excess is small enough to have them.
const FIELD: u8 = 1;
const LINES: u8 = 2;

/// The field that is a background in pictures whose texels have this level, if any is.
pub fn background_of(tree: &Tree, texel_level: Level) -> Option<Square> {
    let mut fields = (texel_level > LEAF_LEVEL).then(|| tree.fields())?;
    fields.find(|field| field.level <= texel_level + WIDEST_LOG2)
}

impl Square {
    /// The density of a texel, where copies of the square fill the plane and one starts at texel (0, 0).
    fn density_at(self, arena: &Arena, [x, y]: [usize; 2], texel_level: Level) -> f32 {
        let quarter = |bit: Level| (y >> bit & 1) * 2 + (x >> bit & 1);
        let bits = (0..self.level.saturating_sub(texel_level)).rev();
        arena.density(bits.fold(self.node, |node, bit| arena.children(node)[quarter(bit)]), self.level.min(texel_level))
    }

    /// Draws what the tree has beyond the background in the colours of `ramp`, and the background itself faintly.
    pub(super) fn picture_over(self, tree: &Tree, frame: Frame, canvas: Rgb, ramp: &[Rgb]) -> Picture {
        const SIDE: usize = 1 << WIDEST_LOG2;
        let (arena, width, level) = (tree.arena(), frame.width, frame.level);
        let ground = Vec::from_iter((0..SIDE * SIDE).map(|at| self.density_at(arena, [at % SIDE, at / SIDE], level)));
        let least = ground.iter().copied().fold(f32::MAX, f32::min);
        let offset = &(&frame.corner - &Root::align(&frame.corner, level + WIDEST_LOG2)) >> level;
        let [left, top] = [offset.x, offset.y].map(|along| along.to_usize().unwrap_or(0));

        let (mut shades, mut faint) = (vec![0; width * frame.height], vec![0; width * frame.height]);
        let mut tiles = AHashMap::new();
        for_each_tile([tree], &frame, |[node], node_level, [x, y]| {
            // A node that is smaller than a tile is the whole pattern, which is then only a dot.
            if node_level < level + TILE_LOG2 {
                return shades[y * width + x] = u8::MAX;
            }
            let start = (top + y) % SIDE * SIDE + (left + x) % SIDE;
            let shades_at = |at: usize| {
                let own = Self { node, level: node_level }.density_at(arena, [at % TILE, at / TILE], level);
                match ground[start + at / TILE * SIDE + at % TILE] {
                    ground if exceeds(own, ground) => [shade(own - ground), 0],
                    _ if own == 0.0 => [0, 0],
                    ground => [0, if exceeds(ground, least) { LINES } else { FIELD }],
                }
            };
            let tile: &[_; TILE * TILE] = tiles.entry((node, start)).or_insert_with(|| array::from_fn(shades_at));
            for (row, texels) in (y..).zip(tile.chunks(TILE)) {
                for (at, texel) in (row * width + x..).zip(texels) {
                    [shades[at], faint[at]] = *texel;
                }
            }
        });
        let mut picture =
            Picture { frame, shades, texels_per_cell: 1, palette: None, is_opaque: false, is_blank: false };
        let mut palette = density_palette(&picture, canvas, ramp);
        palette[usize::from(FIELD)] = mix(canvas, ramp[0], 0.12);
        palette[usize::from(LINES)] = mix(canvas, ramp[0], 0.45);
        picture.thicken();
        for (shade, faint) in picture.shades.iter_mut().zip(faint) {
            *shade = faint.max(*shade);
        }
        Picture { palette: Some(palette.into()), ..picture }
    }
}

fn exceeds(density: f32, other: f32) -> bool {
    density > other * (1.0 + ROUNDING)
}
