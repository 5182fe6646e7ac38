//! From a tree to tiles.

use std::{array, slice};

use super::layers::bytes_per_tile;
use super::links::MapPosition;
use super::map::Stuck;
use crate::engine::kernel::Tile;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::stack::with_stack_for;
use crate::store::{Arena, Level, Loan, NodeId, Root};
use crate::tree::{ASSEMBLY_LEVEL, Tree};

/// A map is one square of this level, so that its coordinates are machine integers.
const MAP_LEVEL: Level = ASSEMBLY_LEVEL;
/// The level of the widest pattern that may be unpacked. A pattern starts within about that distance of the map's
/// middle, which leaves it far from the map's border.
pub const PATTERN_LEVEL: Level = MAP_LEVEL - 3;

pub fn fits_a_map(bounds: &Bounds) -> bool {
    bounds.width.bits().max(bounds.height.bits()) <= PATTERN_LEVEL.into()
}

/// The number of tiles, unless it is over `most`. The count stops there, so this is quick even for a vast pattern.
pub fn tile_count(trees: &[Tree], most: u64) -> Option<u64> {
    fn subtract(arena: &Arena, node: NodeId, level: Level, left: u64) -> Option<u64> {
        match level {
            _ if node.is_empty() => Some(left),
            ..=Tile::LEVEL => left.checked_sub(1),
            _ => arena.children(node).into_iter().try_fold(left, |left, child| subtract(arena, child, level - 1, left)),
        }
    }
    trees.iter().try_fold(0, |count, tree| {
        // More than can ever fit is as good as infinitely many.
        let room = (most - count).min(tree.store().budget().limit_bytes() / 2 / bytes_per_tile::<Tile>(1));
        let left = with_stack_for(tree.level(), || subtract(tree.arena(), tree.node(), tree.level(), room))?;
        Some(count + room - left)
    })
}

/// A tree that is to become a map.
pub struct Unpacker<'a> {
    tree: &'a Tree,
    pub planes: usize,
    /// The cell of the plane that is at the middle of the map.
    middle: Point,
    progress: &'a Progress,
}

impl<'a> Unpacker<'a> {
    /// Returns `None` for a pattern that is empty, too wide, or surely has too many tiles for the memory limit.
    pub fn new(tree: &'a Tree, planes: usize, progress: &'a Progress) -> Option<Self> {
        let bounds = tree.bounds().filter(fits_a_map)?;
        // For all but the most distant patterns this is the middle of every root, so that nothing has to move.
        let middle = Root::align(&(&bounds.corner() + &(&Point::new(1, 1) << (PATTERN_LEVEL - 1))), PATTERN_LEVEL);
        let unpacker = Self { tree, planes, middle, progress };
        let most_tiles = unpacker.loan().most_bytes() / bytes_per_tile::<Tile>(planes);
        tile_count(slice::from_ref(tree), most_tiles).map(|_| unpacker)
    }

    /// The cell of the plane that is (0, 0) in the map. Every cell of the map has positive coordinates.
    pub fn origin(&self) -> Point {
        &self.middle - &(&Point::new(1, 1) << (MAP_LEVEL - 1))
    }

    pub fn loan(&self) -> Loan {
        Loan::new(self.tree.store().budget())
    }

    /// Calls `add` with the position and planes of each tile that is not empty. Returns whether `add` had room for them
    /// all.
    pub fn for_each(&self, mut add: impl FnMut(MapPosition, &[Tile]) -> Result<(), Stuck>) -> Result<bool> {
        let mut writer = self.tree.store().write(self.progress)?;
        let root = writer.import(self.tree)?;
        let root = writer.translate(root, &(&Root::origin() - &self.middle))?;
        let Root { node, level } = writer.expand(root, Tile::LEVEL + 1)?;
        let arena = writer.arena;

        let first = (1 << (MAP_LEVEL - 1 - Tile::LEVEL)) - (1 << (level - 1 - Tile::LEVEL));
        let mut unvisited = vec![(node, level, [first; 2])];
        let mut planes = vec![Tile::EMPTY; self.planes];
        while let Some((node, level, [x, y])) = unvisited.pop() {
            writer.give_way()?;
            if level > Tile::LEVEL {
                let half: i64 = 1 << (level - 1 - Tile::LEVEL);
                let positions = [[x, y], [x + half, y], [x, y + half], [x + half, y + half]];
                let children = arena.children(node).into_iter().zip(positions).filter(|(child, _)| !child.is_empty());
                unvisited.extend(children.rev().map(|(child, position)| (child, level - 1, position)));
                continue;
            }
            let leaves = arena.grandchildren(node).map(|quad| quad.map(|node| arena.plane_leaves(node)));
            for (plane, tile) in planes.iter_mut().enumerate() {
                *tile = Tile::from_leaves(&array::from_fn(|leaf| arena.leaf(leaves[leaf / 4][leaf % 4][plane])));
            }
            if add([x, y], &planes).is_err() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
