//! A bounded grid's edges in a map of tiles.
//!
//! Just outside each joined edge lies a line of *ghosts*: copies of the cells that are seen there.
//! The kernel reads them like any cell, and a mask keeps it from writing outside the grid. When a
//! cell on an edge changes, its ghosts are changed with it, so a quiet edge costs nothing.

use std::ops::Range;

use num_traits::ToPrimitive;

use super::links::MapPosition;
use crate::engine::kernel::Tile;
use crate::geometry::Point;
use crate::rule::{Grid, Side};

pub const SIDE: i64 = Tile::SIDE as i64;

/// The part of a tile that is inside the grid.
struct Mask {
    inside: [Range<i64>; 2],
    cells: Tile,
    /// The cells of the mask that lie along a joined edge.
    rim: Tile,
}

pub struct Edges {
    pub grid: Option<Grid>,
    /// The map's coordinates of the plane's origin. On an infinite axis it is not needed, and is 0.
    pub offset: [i64; 2],
    ranges: [Range<i64>; 2],
    pub corners: Vec<([i64; 2], [i64; 2])>,
    /// One mask for each distinct way in which the grid cuts a tile. The first is for tiles clear of all edges.
    masks: Vec<Mask>,
}

/// For a map that starts at `origin`, returns the map's coordinates of the plane's origin, and the ranges of the map's
/// coordinates that the grid covers.
pub fn grid_in_map(grid: Option<&Grid>, origin: &Point) -> ([i64; 2], [Range<i64>; 2]) {
    let range = |axis| grid.and_then(|grid| grid.range(axis));
    let offset =
        [(0, &origin.x), (1, &origin.y)].map(|(axis, origin)| range(axis).and((-origin).to_i64()).unwrap_or(0));
    let ranges = [0, 1].map(|axis| {
        range(axis).map_or(i64::MIN / 2..i64::MAX, |range| range.start + offset[axis]..range.end + offset[axis])
    });
    (offset, ranges)
}

impl Edges {
    pub fn new(grid: Option<&Grid>, origin: &Point) -> Self {
        let (offset, ranges) = grid_in_map(grid, origin);
        let whole = [-1..SIDE + 1, -1..SIDE + 1];
        let masks = vec![Mask { cells: mask_of(&whole), inside: whole, rim: Tile::EMPTY }];
        Self { grid: grid.copied(), offset, ranges, corners: grid.map(Grid::corners).unwrap_or_default(), masks }
    }

    pub fn mask(&self, index: u8) -> &Tile {
        &self.masks[usize::from(index)].cells
    }

    /// The cells of a mask that may have ghosts.
    pub fn rim(&self, mask: u8) -> &Tile {
        &self.masks[usize::from(mask)].rim
    }

    /// Whether any of a tile's `changes` may have ghosts.
    #[inline]
    pub fn reaches(&self, mask: u8, changes: &Tile) -> bool {
        self.rim(mask).overlaps(changes)
    }

    /// Whether a tile is at least `distance` cells from every edge.
    pub fn is_clear(&self, position: MapPosition, distance: i64) -> bool {
        let mut axes = self.ranges.iter().zip(position);
        axes.all(|(range, at)| at * SIDE - distance >= range.start && (at + 1) * SIDE + distance <= range.end)
    }

    /// The index of the mask for the tile at `position`. The mask is made if it is new.
    pub fn mask_at(&mut self, position: MapPosition) -> u8 {
        // One cell more on each side tells a tile that ends at an edge from one that is clear of it.
        let inside = [0, 1].map(|axis| {
            let [start, end] = [self.ranges[axis].start, self.ranges[axis].end]
                .map(|edge| (edge - position[axis] * SIDE).clamp(-1, SIDE + 1));
            start..end
        });
        let known = self.masks.iter().position(|known| known.inside == inside);
        known.unwrap_or_else(|| {
            let is_joined = self.grid.is_some_and(|grid| Side::ALL.into_iter().any(|side| grid.join(side).is_some()));
            let cells = mask_of(&inside);
            let inner = mask_of(&inside.each_ref().map(|range| range.start + 1..range.end - 1));
            let mut rim = Tile::EMPTY;
            if is_joined {
                for y in 0..Tile::SIDE {
                    *rim.row_mut(y) = cells.row(y) & !inner.row(y);
                }
            }
            self.masks.push(Mask { inside, cells, rim });
            self.masks.len() - 1
        }) as u8
    }
}

fn mask_of(inside: &[Range<i64>; 2]) -> Tile {
    let [columns, rows] = inside.each_ref().map(|range| range.start.max(0)..range.end.min(SIDE));
    let row = columns.map(|x| 1 << x).sum();
    let mut mask = Tile::EMPTY;
    for y in rows {
        *mask.row_mut(y as usize) = row;
    }
    mask
}
