//! From a tree to a map of tiles.

use std::{array, slice};

use super::edges::Edges;
use super::links::Place;
use super::tiles::{BYTES_PER_TILE, Full, TileMap};
use crate::engine::kernel::Tile;
use crate::error::Result;
use crate::geometry::Point;
use crate::progress::Progress;
use crate::rule::Grid;
use crate::stack::with_stack_for;
use crate::store::{Arena, Level, Loan, NodeId, Root};
use crate::tree::{ASSEMBLY_LEVEL, Tree};

/// A map is one square of this level, so that its coordinates are machine integers.
const MAP_LEVEL: Level = ASSEMBLY_LEVEL;
/// A pattern may be this wide. It starts about as near the map's middle, and so far from its border.
const PATTERN_LEVEL: Level = MAP_LEVEL - 3;

/// It stops counting as soon as it knows, so it is quick even for a vast pattern.
pub fn has_more_tiles_than(trees: &[Tree], count: u64) -> bool {
    fn subtract(arena: &Arena, node: NodeId, level: Level, left: u64) -> Option<u64> {
        match level {
            _ if node.is_empty() => Some(left),
            ..=Tile::LEVEL => left.checked_sub(1),
            _ => arena.children(node).into_iter().try_fold(left, |left, child| subtract(arena, child, level - 1, left)),
        }
    }
    let left = trees.iter().try_fold(count, |left, tree| {
        // More than can ever fit is as good as infinitely many.
        let left = left.min(tree.store().budget().limit_bytes() / 2 / BYTES_PER_TILE);
        with_stack_for(tree.level(), || subtract(tree.arena(), tree.node(), tree.level(), left))
    });
    left.is_none()
}

impl TileMap {
    pub fn unpack(tree: &Tree, grid: Option<&Grid>, phase: u32, progress: &Progress) -> Result<Option<Self>> {
        let loan = Loan::new(tree.store().budget());
        let bounds = tree.bounds().filter(|it| it.width.bits().max(it.height.bits()) <= PATTERN_LEVEL.into());
        let Some(bounds) =
            bounds.filter(|_| !has_more_tiles_than(slice::from_ref(tree), loan.most_bytes() / BYTES_PER_TILE))
        else {
            return Ok(None);
        };
        // For all but the most distant patterns this is the middle of every root, so that nothing has to move.
        let middle = Root::align(&(&bounds.corner() + &(&Point::new(1, 1) << (PATTERN_LEVEL - 1))), PATTERN_LEVEL);
        let origin = &middle - &(&Point::new(1, 1) << (MAP_LEVEL - 1));
        let mut writer = tree.store().write(progress);
        let root = writer.import(tree)?;
        let root = writer.translate(root, &(&Root::origin() - &middle))?;
        let Root { node, level } = writer.expand(root, Tile::LEVEL + 1)?;

        let edges = Edges::new(grid, &origin);
        let mut map = Self::new(origin, edges, phase, loan);
        let first = (1 << (MAP_LEVEL - 1 - Tile::LEVEL)) - (1 << (level - 1 - Tile::LEVEL));
        let mut unvisited = vec![(node, level, [first; 2])];
        while let Some((node, level, [x, y])) = unvisited.pop() {
            progress.check()?;
            if level > Tile::LEVEL {
                let half: i64 = 1 << (level - 1 - Tile::LEVEL);
                let places = [[x, y], [x + half, y], [x, y + half], [x + half, y + half]];
                let children =
                    writer.arena.children(node).into_iter().zip(places).filter(|(child, _)| !child.is_empty());
                unvisited.extend(children.rev().map(|(child, place)| (child, level - 1, place)));
            } else if map.add(writer.arena, node, [x, y]).is_err() {
                return Ok(None);
            }
        }
        // The other buffer is not the generation before, so nothing may be skipped from it either.
        map.awake[1] = map.awake[0].clone();
        Ok(Some(map))
    }

    fn add(&mut self, arena: &Arena, node: NodeId, place: Place) -> Result<(), Full> {
        let leaves = arena.grandchildren(node);
        let cells = Tile::from_leaves(&array::from_fn(|leaf| arena.leaf(leaves[leaf / 4][leaf % 4])));
        let tile = self.tile_at(place)?;
        // It may hold ghosts already.
        (0..Tile::SIDE).for_each(|y| *self.buffers[0][tile].row_mut(y) |= cells.row(y));
        self.spread(tile, 0, &cells)
    }
}
