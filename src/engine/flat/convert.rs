//! From a tree to a field of tiles, and back.

use num_bigint::BigInt;

use super::edges::Edges;
use super::field::{BYTES_PER_TILE, Field, Full, Place};
use crate::engine::kernel::Tile;
use crate::error::Result;
use crate::geometry::Point;
use crate::rule::Grid;
use crate::tree::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, SCATTER_LEVEL, Square, Tree, Writer, with_stack_for};

/// A field is one node of this level, so that its coordinates are machine integers.
const FIELD_LEVEL: Level = SCATTER_LEVEL;
/// A pattern may be this wide, and starts at least as far from the field's border.
const PATTERN_LEVEL: Level = FIELD_LEVEL - 2;

/// It stops counting as soon as it knows, so it is quick even for a vast pattern.
pub fn has_more_tiles_than(tree: &Tree, count: u64) -> bool {
    fn subtract(arena: &Arena, node: NodeId, level: Level, left: u64) -> Option<u64> {
        match level {
            _ if node.is_empty() => Some(left),
            ..=Tile::LEVEL => left.checked_sub(1),
            _ => arena.children(node).into_iter().try_fold(left, |left, child| subtract(arena, child, level - 1, left)),
        }
    }
    let (root, most) = (tree.square(), tree.store().limit_bytes() / 2 / BYTES_PER_TILE);
    // More than can ever fit is as good as infinitely many.
    with_stack_for(root.level, || subtract(tree.arena(), root.node, root.level, count.min(most))).is_none()
}

/// Where the leaf at one quarter of one quarter of a tile starts.
fn leaf_corner(outer: usize, inner: usize) -> [usize; 2] {
    [outer % 2 * 2 + inner % 2, outer / 2 * 2 + inner / 2].map(|leaves| leaves * Leaf::SIDE)
}

impl Field {
    /// There is no field for a pattern that is too wide, or has too many tiles for the memory limit.
    pub fn unpack(tree: &Tree, grid: Option<&Grid>, is_odd: bool, writer: &mut Writer) -> Result<Option<Self>> {
        let most_tiles = writer.lend_memory() / BYTES_PER_TILE;
        let bounds =
            tree.bounds().filter(|bounds| bounds.width.bits().max(bounds.height.bits()) <= PATTERN_LEVEL.into());
        let Some(bounds) = bounds.filter(|_| !has_more_tiles_than(tree, most_tiles)) else { return Ok(None) };
        let border = BigInt::from(1) << PATTERN_LEVEL;
        let origin = &Square::align(&bounds.corner(), PATTERN_LEVEL) - &Point::new(border.clone(), border);
        let moved = writer.translate(tree.square(), &(&Square::origin() - &origin))?;
        let south_east = writer.arena.children(writer.expand(moved, FIELD_LEVEL + 1)?.node)[3];

        let mut field = Self::new(origin.clone(), Edges::new(grid, &origin), is_odd, most_tiles as usize);
        let mut unvisited = vec![(south_east, FIELD_LEVEL, [0, 0])];
        while let Some((node, level, [x, y])) = unvisited.pop() {
            writer.progress.check()?;
            if level > Tile::LEVEL {
                let children = (0..4).zip(writer.arena.children(node)).rev().filter(|(_, child)| !child.is_empty());
                unvisited.extend(children.map(|(quarter, child): (i32, _)| {
                    (child, level - 1, [2 * x + i64::from(quarter % 2), 2 * y + i64::from(quarter / 2)])
                }));
            } else if field.add(writer.arena, node, [x, y]).is_err() {
                return Ok(None);
            }
        }
        // The other buffer is not the generation before, so nothing may be skipped from it either.
        field.awake[1] = field.awake[0].clone();
        Ok(Some(field))
    }

    fn add(&mut self, arena: &Arena, node: NodeId, place: Place) -> Result<(), Full> {
        let mut cells = Tile::EMPTY;
        for (outer, quad) in arena.grandchildren(node).into_iter().enumerate() {
            for (inner, leaf) in quad.into_iter().enumerate().filter(|(_, leaf)| !leaf.is_empty()) {
                let ([x, y], leaf) = (leaf_corner(outer, inner), arena.leaf(leaf));
                (0..Leaf::SIDE).for_each(|row| *cells.row_mut(y + row) |= u64::from(leaf.row(row)) << x);
            }
        }
        let tile = self.tile_at(place)?;
        // It may hold ghosts already.
        (0..Tile::SIDE).for_each(|y| *self.buffers[0][tile].row_mut(y) |= cells.row(y));
        self.spread(tile, 0, &cells, cells.columns())
    }

    pub fn pack(&self, writer: &mut Writer) -> Result<Square> {
        let tiles: Vec<_> =
            self.links.iter().zip(&self.buffers[self.present()]).filter(|(_, cells)| **cells != Tile::EMPTY).collect();
        let mut nodes = Vec::new();
        for tiles in tiles.chunks(64) {
            let leaves = tiles.iter().flat_map(|&(links, cells)| {
                let mask = self.edges.mask(links.mask);
                (0..16).map(move |leaf| {
                    let [x, y] = leaf_corner(leaf / 4, leaf % 4);
                    Leaf::from_rows(|row| ((cells.row(y + row) & mask.row(y + row)) >> x) as u16)
                })
            });
            let mut level = writer.intern_all(&leaves.collect::<Vec<_>>())?;
            for _ in LEAF_LEVEL..Tile::LEVEL {
                level = writer.intern_all(level.as_chunks::<4>().0)?;
            }
            nodes.extend(tiles.iter().map(|(links, _)| links.place).zip(level));
        }
        writer.assemble(nodes, Tile::LEVEL, &self.origin)
    }
}
