//! Seeing past a background, such as the field of dark cells around a metafied pattern.
//!
//! From afar, a lit unit cell is only about twice as dense as a dark one, and a lit cell of such cells is denser by a few
//! parts in ten thousand. No ramp could show that. So where a sparse square is repeated far and wide, each texel shows only
//! how much denser it is than that square.

use std::array;

use ahash::AHashMap;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::density::density_palette;
use super::picture::{Frame, Picture, TILE, TILE_LOG2, for_each_tile, shade};
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::{Rgb, mix};
use crate::store::{Arena, LEAF_LEVEL, Level, NodeId, Root};
use crate::tree::{Blend, Tree};

/// A denser pattern, such as a spacefiller's stripes, is a subject and not a background.
const DENSEST: f32 = 1.0 / 64.0;
/// A square is a background if 2 to this power of its copies lie side by side, each way.
const REPEATS_LOG2: Level = 6;
/// A background is drawn faintly while its square is at most 2 to this power texels wide. Closer, it is worth a look itself.
const WIDEST_LOG2: Level = 6;
/// Densities that differ by a smaller share than this differ only by rounding.
const ROUNDING: f32 = 1e-6;
/// The shades of the background's emptiest parts, and of its others. No excess is small enough to have them.
const FIELD: u8 = 1;
const LINES: u8 = 2;

/// The smallest square of a field that repeats.
#[derive(Clone, Copy)]
pub struct Background {
    node: NodeId,
    level: Level,
}

impl Background {
    /// The background for pictures whose texels have this level. The square of one field may hold another field.
    pub fn find(tree: &Tree, texel_level: Level) -> Option<Self> {
        let inner = |outer: &Self| outer.field_within(tree.arena());
        let fields = std::iter::successors(inner(&Self { node: tree.node(), level: tree.level() }), inner);
        fields.take_while(|_| texel_level > LEAF_LEVEL).find(|field| field.level <= texel_level + WIDEST_LOG2)
    }

    /// A field that fills a good part of this square.
    fn field_within(self, arena: &Arena) -> Option<Self> {
        // The search is short, since it is made for every picture.
        let (mut nodes, mut forks_left) = (vec![self.node], 8);
        for level in (LEAF_LEVEL + REPEATS_LOG2..self.level).rev() {
            nodes = nodes.iter().flat_map(|&node| arena.children(node)).filter(|node| !node.is_empty()).collect();
            nodes.sort_unstable();
            nodes.dedup();
            let mut squares = nodes.iter().map(|&node| Self { node, level }.smallest(arena));
            if let Some(square) = squares.find(|square| square.level + REPEATS_LOG2 <= level) {
                return (arena.density(square.node, square.level) < DENSEST).then_some(square);
            }
            forks_left -= u8::from(nodes.len() > 1);
            if forks_left == 0 || nodes.len() > 256 {
                break;
            }
        }
        None
    }

    fn smallest(mut self, arena: &Arena) -> Self {
        while self.level > LEAF_LEVEL
            && let [first, others @ ..] = arena.children(self.node)
            && others == [first; 3]
        {
            self = Self { node: first, level: self.level - 1 };
        }
        self
    }

    /// The density of a texel, where copies of the square fill the plane and one starts at texel (0, 0).
    fn density_at(self, arena: &Arena, [x, y]: [usize; 2], texel_level: Level) -> f32 {
        let quarter = |bit: Level| (y >> bit & 1) * 2 + (x >> bit & 1);
        let bits = (0..self.level.saturating_sub(texel_level)).rev();
        arena.density(bits.fold(self.node, |node, bit| arena.children(node)[quarter(bit)]), self.level.min(texel_level))
    }

    /// Draws what the tree has beyond the background in the colours of `ramp`, and the background itself faintly.
    pub(super) fn picture(self, tree: &Tree, frame: Frame, canvas: Rgb, ramp: &[Rgb]) -> Picture {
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

/// # Where to look
impl Pattern {
    /// If the pattern is a vast, sparse and even field, as a [metafied](Self::metafied) one is: the part of its middle that
    /// differs from the rest, with some room around it.
    pub fn foreground(&self) -> Option<Bounds> {
        let (tree, progress) = (&self.tree, &Progress::new());
        let square = Background { node: tree.node(), level: tree.level() }.field_within(tree.arena())?;
        let bounds = self.bounds()?;
        // The field is at least 16 squares wide. The nine in the middle are compared with the nine to their left.
        let level =
            (bounds.width.bits().min(bounds.height.bits()) as Level).checked_sub(5).filter(|&it| it >= square.level)?;
        let side = BigUint::from(1u8) << level;
        let middle = Bounds::new(0, 0, side.clone(), side.clone());
        let middle = middle.moved_to(&Root::align(&bounds.centre(), level)).grown(side);
        let shift = Point::new(middle.width.clone(), 0);
        let beside = middle.moved_to(&(&middle.corner() - &shift));
        let is_field = |node| Background { node, level }.smallest(tree.arena()).node == square.node;
        if !tree.quad_at(&beside.corner(), level).into_iter().all(is_field) {
            return None;
        }
        let cut = |area| tree.blend_rectangle(area, Blend::And, progress);
        let ground = cut(&beside).ok()?.translated(&shift, progress).ok()?;
        let unlike = cut(&middle).ok()?.blend(&ground, Blend::Xor, progress).ok()?.bounds();
        Some(unlike.map_or(middle, |area| area.grown(area.width.clone().max(area.height.clone()) / 3u8)))
    }

    /// What a view of the whole pattern should show: its [foreground](Self::foreground), or else its bounds.
    pub fn subject(&self) -> Option<Bounds> {
        self.foreground().or_else(|| self.bounds())
    }
}

fn exceeds(density: f32, other: f32) -> bool {
    density > other * (1.0 + ROUNDING)
}
