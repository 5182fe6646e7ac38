//! A bounded grid's edges in a field.
//!
//! Just outside each joined edge lies a line of *ghosts*: copies of the cells that are seen there.
//! The kernel reads them like any cell, and a mask keeps it from writing outside the grid. When a
//! cell on an edge changes, its ghosts are changed with it, so a quiet edge costs nothing.

use std::ops::Range;

use num_traits::ToPrimitive;

use super::field::{Field, Full, Place};
use crate::engine::kernel::Tile;
use crate::geometry::Point;
use crate::rule::{Grid, Side};
use crate::tree::ones;

const SIDE: i64 = Tile::SIDE as i64;

struct Mask {
    inside: [Range<i64>; 2],
    cells: Tile,
    /// Those that lie along a joined edge.
    rim: Tile,
}

pub struct Edges {
    grid: Option<Grid>,
    /// The field's coordinates of the plane's origin. On an infinite axis it is not needed, and is 0.
    offset: [i64; 2],
    ranges: [Range<i64>; 2],
    corners: Vec<([i64; 2], [i64; 2])>,
    /// Each distinct part of a tile that is inside the grid. The first is for tiles clear of all edges.
    masks: Vec<Mask>,
}

impl Edges {
    pub fn new(grid: Option<&Grid>, origin: &Point) -> Self {
        let range = |axis| grid.and_then(|grid| grid.range(axis));
        let offset =
            [(0, &origin.x), (1, &origin.y)].map(|(axis, origin)| range(axis).and((-origin).to_i64()).unwrap_or(0));
        let ranges = [0, 1].map(|axis| {
            range(axis).map_or(i64::MIN / 2..i64::MAX, |range| range.start + offset[axis]..range.end + offset[axis])
        });
        let whole = [-1..SIDE + 1, -1..SIDE + 1];
        let masks = vec![Mask { cells: mask_of(&whole), inside: whole, rim: Tile::EMPTY }];
        Self { grid: grid.copied(), offset, ranges, corners: grid.map(Grid::corners).unwrap_or_default(), masks }
    }

    pub fn mask(&self, index: u8) -> &Tile {
        &self.masks[usize::from(index)].cells
    }

    /// Whether any of a tile's `changes` may have ghosts.
    #[inline]
    pub fn reaches(&self, mask: u8, changes: &Tile) -> bool {
        self.masks[usize::from(mask)].rim.overlaps(changes)
    }

    pub fn mask_at(&mut self, place: Place) -> u8 {
        // One cell more on each side tells a tile that ends at an edge from one that is clear of it.
        let inside = [0, 1].map(|axis| {
            let [start, end] = [self.ranges[axis].start, self.ranges[axis].end]
                .map(|edge| (edge - place[axis] * SIDE).clamp(-1, SIDE + 1));
            start..end
        });
        let known = self.masks.iter().position(|known| known.inside == inside);
        known.unwrap_or_else(|| {
            let is_joined = self.grid.is_some_and(|grid| Side::ALL.into_iter().any(|side| grid.join(side).is_some()));
            let (cells, mut rim) = (mask_of(&inside), Tile::EMPTY);
            let inner = mask_of(&inside.each_ref().map(|range| range.start + 1..range.end - 1));
            (0..Tile::SIDE).filter(|_| is_joined).for_each(|y| *rim.row_mut(y) = cells.row(y) & !inner.row(y));
            self.masks.push(Mask { inside, cells, rim });
            self.masks.len() - 1
        }) as u8
    }
}

fn mask_of(inside: &[Range<i64>; 2]) -> Tile {
    let [columns, rows] = inside.each_ref().map(|range| range.start.max(0)..range.end.min(SIDE));
    let (mut mask, row) = (Tile::EMPTY, columns.map(|x| 1 << x).sum());
    rows.for_each(|y| *mask.row_mut(y as usize) = row);
    mask
}

impl Field {
    /// Flips the ghosts of those of `changes` that lie on an edge.
    pub(super) fn copy_across_edges(&mut self, tile: usize, buffer: usize, changes: &Tile) -> Result<(), Full> {
        let Some(grid) = self.edges.grid else { return Ok(()) };
        let corner = [0, 1].map(|axis| self.links[tile].place[axis] * SIDE - self.edges.offset[axis]);
        let within = |axis: usize, coordinate: i64| {
            Some(coordinate - corner[axis]).filter(|at| (0..SIDE).contains(at)).map(|at| at as usize)
        };
        for side in Side::ALL {
            let Some((join, line)) =
                grid.join(side).zip(grid.edge(side).and_then(|edge| within(1 - side.axis(), edge)))
            else {
                continue;
            };
            let changed = match side.axis() {
                0 => changes.row(line),
                _ => changes.column(line),
            };
            let beyond = grid.edge(join.side).unwrap_or(0) + join.side.outward();
            let ghost = |bit| join.side.point(grid.follow(join, corner[side.axis()] + bit as i64), beyond);
            self.flip(ones(changed).map(ghost), buffer)?;
        }
        for index in 0..self.edges.corners.len() {
            let (ghost, [x, y]) = self.edges.corners[index];
            if within(0, x).zip(within(1, y)).is_some_and(|(x, y)| changes.row(y) >> x & 1 == 1) {
                self.flip([ghost].into_iter(), buffer)?;
            }
        }
        Ok(())
    }

    /// Ghosts that follow each other are mostly in one tile, which is then found and woken once.
    fn flip(&mut self, ghosts: impl Iterator<Item = [i64; 2]>, buffer: usize) -> Result<(), Full> {
        let offset = self.edges.offset;
        let place_of = |[x, y]: [i64; 2]| [x >> Tile::LEVEL, y >> Tile::LEVEL];
        let mut ghosts = ghosts.map(|[x, y]| [x + offset[0], y + offset[1]]).peekable();
        while let Some(place) = ghosts.peek().copied().map(place_of) {
            let (tile, mut changed) = (self.tile_at(place)?, [0; 3]);
            while let Some([x, y]) = ghosts.next_if(|&ghost| place_of(ghost) == place) {
                let (column, row) = (1 << (x as usize % Tile::SIDE), y as usize % Tile::SIDE);
                *self.buffers[buffer][tile].row_mut(row) ^= column;
                changed[0] |= if row == 0 { column } else { 0 };
                changed[1] |= column;
                changed[2] |= if row == Tile::SIDE - 1 { column } else { 0 };
            }
            self.wake_around(tile, buffer, changed)?;
        }
        Ok(())
    }

    pub(super) fn is_clear_of_edges(&self, distance: i64) -> bool {
        let is_clear = |place: Place| {
            self.edges
                .ranges
                .iter()
                .zip(place)
                .all(|(range, at)| at * SIDE - distance >= range.start && (at + 1) * SIDE + distance <= range.end)
        };
        self.links
            .iter()
            .zip(&self.buffers[self.present()])
            .all(|(links, tile)| is_clear(links.place) || *tile == Tile::EMPTY)
    }
}
