//! Drawing the visible nodes of a tree.
//!
//! A picture has one byte, a texel, for each node of one level, the lowest at which a node is at least a
//! pixel wide. The GPU scales it the rest of the way, so a picture stays useful while the view moves.

use std::sync::Arc;

use ahash::AHashMap;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::{Camera, Pixels, Rgb};
use crate::bits::ones;
use crate::geometry::Point;
use crate::stack::with_stack_for;
use crate::store::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Planes, Root};
use crate::tree::Tree;

/// Pictures are made of square tiles, this many texels a side. A tile is drawn once and then copied.
pub(super) const TILE_LOG2: Level = 4;
pub(super) const TILE: usize = 1 << TILE_LOG2;

/// From this zoom on, cells are drawn as hexagons or icons.
pub const SHAPES_ZOOM: f64 = 3.0;

/// A texel's shade is this much less for each halving of its density, so that shades tell densities down to 2^-42 apart.
pub(super) const SHADES_PER_OCTAVE: f32 = 6.0;

/// The colour of each shade.
pub type Palette = [Rgb; 256];

/// The part of the plane that a picture shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The top left cell, which is the corner of a tile-sized node.
    pub corner: Point,
    /// A texel covers 2^level cells a side.
    pub level: Level,
    /// The width in texels.
    pub width: usize,
    /// The height in texels.
    pub height: usize,
    /// How finely cells are drawn if they have shapes. It is 1 where they are too small for that.
    pub texels_per_cell: usize,
}

impl Frame {
    /// The frame that covers what `camera` sees in a view of `size`.
    pub fn covering(camera: &Camera, size: Pixels) -> Self {
        let level = (-camera.zoom()).ceil().max(0.0) as Level;
        let visible = camera.visible(size);
        let corner = Root::align(&visible.corner(), level + TILE_LOG2);
        let Point { x, y } = &(&visible.end() - &corner) >> (level + TILE_LOG2);
        let [width, height] = [x, y].map(|tiles| (tiles.to_usize().unwrap_or(0) + 1) * TILE);
        let texels_per_cell = if camera.zoom() < SHAPES_ZOOM { 1 } else { 1 << (camera.zoom() as u32).min(5) };
        Self { corner, level, width, height, texels_per_cell }
    }
}

/// Rows of shades: 0 where no cell lives, and up to 255 with the logarithm of the density of those that do.
pub struct Picture {
    /// The part of the plane that it shows.
    pub frame: Frame,
    /// The shade of each texel, row by row.
    pub shades: Vec<u8>,
    /// The texels along a cell's side: the frame's number if cells have shapes, and otherwise 1.
    pub texels_per_cell: usize,
    /// With a palette, shades are indices into it, and not densities.
    pub palette: Option<Arc<Palette>>,
    /// Whether shade 0 is a colour of its own, and not the theme's background.
    pub is_opaque: bool,
    /// Whether it shows no live cell.
    pub is_blank: bool,
}

impl Picture {
    pub(crate) fn new(tree: &Tree, frame: Frame) -> Self {
        Self::rasterize(tree, frame, false)
    }

    /// Draws a tree in the colours of its states. Each texel, which must be no larger than a leaf, shows the lowest
    /// non-zero state in it. In most rules low states are the moving signals, and higher ones are trails and wires.
    pub(crate) fn of_states(tree: &Tree, frame: Frame, palette: Palette) -> Self {
        Self { palette: Some(palette.into()), ..Self::rasterize(tree, frame, true) }
    }

    fn rasterize(tree: &Tree, frame: Frame, shows_states: bool) -> Self {
        let mut rasterizer = Rasterizer {
            shows_states,
            arena: tree.arena(),
            frame: &frame,
            shades: vec![0; frame.width * frame.height],
            tiles: AHashMap::new(),
            shade_of_count: std::array::from_fn(|count| match (count, frame.level) {
                (0, _) => 0,
                (_, level) => shade(count as f32 / 4f32.powi(level.min(LEAF_LEVEL) as i32)),
            }),
        };
        for_each_tile([tree], &frame, |[node], level, corner| rasterizer.tile(node, level, corner));
        let Rasterizer { shades, tiles, .. } = rasterizer;
        Self { is_blank: tiles.is_empty(), is_opaque: false, shades, texels_per_cell: 1, palette: None, frame }
    }

    /// Visits the index of each texel that is not 0, in order. It is quick where few are.
    pub(super) fn for_each_lit(&self, mut visit: impl FnMut(usize)) {
        for (start, row) in (0..).step_by(TILE).zip(self.shades.as_chunks::<TILE>().0) {
            if *row != [0; TILE] {
                (0..TILE).filter(|&x| row[x] != 0).for_each(|x| visit(start + x));
            }
        }
    }

    /// The width and height of `shades`, in texels.
    pub fn size(&self) -> [usize; 2] {
        [self.frame.width, self.frame.height].map(|side| side * self.texels_per_cell)
    }

    /// The side of a texel on the screen, in pixels.
    pub fn texel_side(&self, camera: &Camera) -> f64 {
        (camera.zoom() + f64::from(self.frame.level)).exp2() / self.texels_per_cell as f64
    }
}

/// Visits the nodes in a frame that are no larger than a tile and not empty in all the `trees`, each with its level and
/// its corner in texels. The frame is whole tiles, so each is wholly inside it. The trees have roots of one level.
pub(super) fn for_each_tile<const N: usize>(
    trees: [&Tree; N],
    frame: &Frame,
    mut visit: impl FnMut([NodeId; N], Level, [usize; 2]),
) {
    fn descend<const N: usize>(
        arena: &Arena,
        frame: &Frame,
        (nodes, level): ([NodeId; N], Level),
        [x, y]: [i64; 2],
        visit: &mut impl FnMut([NodeId; N], Level, [usize; 2]),
    ) {
        let side = 1 << level.saturating_sub(frame.level);
        let is_outside = x + side <= 0 || y + side <= 0 || x >= frame.width as i64 || y >= frame.height as i64;
        if is_outside || nodes == [NodeId::EMPTY; N] {
            return;
        }
        if level <= frame.level + TILE_LOG2 {
            return visit(nodes, level, [x as usize, y as usize]);
        }
        let children = nodes.map(|node| arena.children(node));
        for quarter in 0..4 {
            let corner = [x + quarter % 2 * side / 2, y + quarter / 2 * side / 2];
            descend(arena, frame, (children.map(|quad| quad[quarter as usize]), level - 1), corner, visit);
        }
    }
    // Only finding the four nodes that cover the frame needs big integers. The descent uses machine integers.
    let tree = trees[0];
    let level = (frame.level + frame.width.max(frame.height).next_power_of_two().ilog2()).min(tree.level() - 1);
    let start = if level == tree.level() - 1 { tree.corner() } else { Root::align(&frame.corner, level) };
    let side = BigInt::from(1) << level;
    let quads = trees.map(|tree| tree.quad_at(&start, level));
    with_stack_for(level, || {
        for quarter in 0..4 {
            let corner = &start + &Point::new(&side * (quarter % 2), &side * (quarter / 2));
            let Point { x, y } = &(&corner - &frame.corner) >> frame.level;
            if let (Some(x), Some(y)) = (x.to_i32(), y.to_i32()) {
                descend(
                    tree.arena(),
                    frame,
                    (quads.map(|quad| quad[quarter]), level),
                    [x.into(), y.into()],
                    &mut visit,
                );
            }
        }
    });
}

/// The shade of a texel that is not empty. It is never 0, so a lone glider stays visible at any distance.
pub(super) fn shade(density: f32) -> u8 {
    // A float's bits are close to its logarithm, and much quicker to read.
    let octaves = (density.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32;
    (255.0 + SHADES_PER_OCTAVE * octaves).max(1.0) as u8
}

struct Rasterizer<'a> {
    arena: &'a Arena,
    frame: &'a Frame,
    shows_states: bool,
    shades: Vec<u8>,
    /// The index in `shades` at which each tile was first drawn.
    tiles: AHashMap<NodeId, usize>,
    /// The shade for each number of live cells, for texels that are no larger than a leaf.
    shade_of_count: [u8; 257],
}

impl Rasterizer<'_> {
    fn tile(&mut self, node: NodeId, level: Level, [x, y]: [usize; 2]) {
        let Frame { level: texel_level, width, .. } = *self.frame;
        let start = y * width + x;
        let first = *self.tiles.entry(node).or_insert(start);
        if level < texel_level {
            self.shades[start] = shade(self.arena.density(node, level) / 4f32.powi((texel_level - level) as i32));
            return;
        }
        if first == start || level < texel_level + TILE_LOG2 {
            return self.draw_node(node, level, start);
        }
        for row in (0..TILE).map(|row| row * width) {
            self.shades.copy_within(first + row..first + row + TILE, start + row);
        }
    }

    fn draw_node(&mut self, node: NodeId, level: Level, start: usize) {
        if level == LEAF_LEVEL {
            return if self.shows_states {
                self.states(&self.arena.planes(node), start)
            } else {
                self.leaf(self.arena.occupied(node), start)
            };
        }
        if level == self.frame.level {
            self.shades[start] = shade(self.arena.density(node, level));
            return;
        }
        let half = 1 << (level - 1 - self.frame.level);
        let children = self.arena.children(node);
        children.iter().for_each(|&child| self.arena.prefetch(child));
        for (quarter, child) in children.into_iter().enumerate().filter(|(_, child)| !child.is_empty()) {
            self.draw_node(child, level - 1, start + (quarter / 2 * self.frame.width + quarter % 2) * half);
        }
    }

    fn states(&mut self, planes: &Planes, start: usize) {
        let (occupied, &Frame { level, width, .. }) = (planes.occupied(), self.frame);
        for (x, y) in (0..Leaf::SIDE).flat_map(|y| ones(occupied.row(y).into()).map(move |x| (x, y))) {
            let texel = &mut self.shades[start + (y >> level) * width + (x >> level)];
            *texel = texel.wrapping_sub(1).min(planes.state(x, y) - 1) + 1;
        }
    }

    fn leaf(&mut self, leaf: Leaf, start: usize) {
        match self.frame.level {
            0 => self.leaf_in_texels_of::<1>(leaf, start),
            1 => self.leaf_in_texels_of::<2>(leaf, start),
            2 => self.leaf_in_texels_of::<4>(leaf, start),
            3 => self.leaf_in_texels_of::<8>(leaf, start),
            _ => self.shades[start] = self.shade_of_count[leaf.population() as usize],
        }
    }

    fn leaf_in_texels_of<const CELLS: usize>(&mut self, leaf: Leaf, start: usize) {
        let texels = Leaf::SIDE / CELLS;
        for y in 0..texels {
            // Pack this texel row's rows of cells into one word, so that one mask selects a texel's cells.
            let stack =
                |row: &dyn Fn(usize) -> u16| (0..CELLS).map(|line| u128::from(row(line)) << (16 * line)).sum::<u128>();
            let (rows, mask) = (stack(&|line| leaf.row(y * CELLS + line)), stack(&|_| (1 << CELLS) - 1));
            if rows != 0 {
                for (x, texel) in self.shades[start + y * self.frame.width..][..texels].iter_mut().enumerate() {
                    *texel = self.shade_of_count[(rows >> (x * CELLS) & mask).count_ones() as usize];
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{Cells, oracle, seeded, store, tree_of};

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn each_texel_shows_the_density_of_its_cells(
            patch in prop::collection::btree_set((-40i64..40, -40i64..40), 1..60),
            (sign, exponent) in (-1i8..=1, 0u32..31),
            zoom in -12.0..3.0f64,
            pan in [-60.0..60.0f64, -60.0..60.0f64],
        ) {
            // The second copy makes tiles repeat.
            let cells: Cells = &patch | &oracle::moved(&patch, 128, 0);
            let origin = Point::new(sign * BigInt::from(10).pow(exponent), sign * BigInt::from(3).pow(exponent));
            let mut camera = Camera::new(&origin, [0.0; 2], zoom);
            camera.pan(pan);
            let picture = Picture::new(&tree_of(&cells, &origin, &store()), Frame::covering(&camera, [300.0, 200.0]));

            let Frame { corner, level, width, height, .. } = picture.frame;
            let mut counts = vec![0.0; width * height];
            for &(x, y) in &cells {
                let texel = &(&(&origin + &Point::new(x, y)) - &corner) >> level;
                if let (Some(x), Some(y)) = (texel.x.to_usize().filter(|&x| x < width), texel.y.to_usize().filter(|&y| y < height)) {
                    counts[y * width + x] += 1.0;
                }
            }
            let expected = counts.iter().map(|&count| if count == 0.0 { 0 } else { shade(count / 4f32.powi(level as i32)) });
            prop_assert!(expected.eq(picture.shades));
        }
    }

    #[test]
    fn a_texel_shows_the_lowest_state_in_it() {
        let pattern: crate::Pattern = "#CXRLE Pos=0,1\nx = 4, y = 2, rule = /2/256\nyOC.A$.E2B!".parse().unwrap();
        for (level, row) in [(0, [255, 3, 0, 1]), (1, [3, 1, 0, 0]), (4, [1, 0, 0, 0])] {
            let frame = Frame { corner: Point::new(0, 1), level, width: TILE, height: TILE, texels_per_cell: 1 };
            assert_eq!(Picture::of_states(&pattern.tree, frame, [[0; 3]; 256]).shades[..4], row);
        }
    }

    #[test]
    fn one_cell_is_visible_from_any_distance() {
        let tree = tree_of(&Cells::from([(0, 0)]), &Point::new(BigInt::from(1) << 9000, 5), &store());
        for zoom in [-9000.0, -15_000.0] {
            let frame = Frame::covering(&Camera::new(&Point::default(), [0.0; 2], zoom), [64.0, 64.0]);
            let lit: Vec<u8> = Picture::new(&tree, frame).shades.into_iter().filter(|&shade| shade > 0).collect();
            assert_eq!(lit, [1]);
        }
    }
}
