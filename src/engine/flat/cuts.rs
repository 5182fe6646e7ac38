//! Cutting a rectangle of a map into the parts that lie in each region, across a torus's edges too.

use std::ops::Range;

use super::edges::grid_in_map;
use super::links::MapPosition;
use crate::geometry::Point;
use crate::rule::{Grid, Topology};

/// The columns and the rows of a rectangle.
pub type Area<T> = [Range<T>; 2];

pub fn union<T: Copy + Ord>(first: Option<Area<T>>, second: Area<T>) -> Option<Area<T>> {
    let Some(first) = first else { return Some(second) };
    Some([0, 1].map(|axis| first[axis].start.min(second[axis].start)..first[axis].end.max(second[axis].end)))
}

/// The part of a rectangle that lies in one region.
pub struct Cut {
    pub position: MapPosition,
    /// Where the part lies in that region.
    pub area: Area<usize>,
    /// Where the part's corner lies in the whole rectangle.
    pub offset: [usize; 2],
}

#[derive(Clone)]
pub struct Layout {
    /// The side of a region, in cells.
    pub side: usize,
    /// The area of the map that the grid covers.
    inside: Area<i64>,
    wraps: bool,
}

impl Layout {
    /// `grid` is a finite plane or torus, and the map starts at `origin`.
    pub fn new(side: usize, grid: Option<&Grid>, origin: &Point) -> Self {
        let wraps = grid.is_some_and(|grid| grid.topology != Topology::Plane);
        Self { side, inside: grid_in_map(grid, origin).1, wraps }
    }

    /// Converts an area of the region at `position` to the map's coordinates, and grows it by `margin`.
    pub fn in_map(&self, position: MapPosition, area: &Area<usize>, margin: [usize; 2]) -> Area<i64> {
        [0, 1].map(|axis| {
            let (corner, margin) = (position[axis] * self.side as i64, margin[axis] as i64);
            corner + area[axis].start as i64 - margin..corner + area[axis].end as i64 + margin
        })
    }

    pub fn is_inside(&self, area: &Area<i64>) -> bool {
        area.iter().zip(&self.inside).all(|(part, whole)| whole.start <= part.start && part.end <= whole.end)
    }

    /// Cuts a rectangle at the borders of regions. Whatever lies outside a bounded plane is left out.
    pub fn cuts(&self, [columns, rows]: Area<i64>) -> impl Iterator<Item = Cut> {
        self.along(1, rows).flat_map(move |(y, rows, top)| {
            let cut =
                move |(x, columns, left)| Cut { position: [x, y], area: [columns, rows.clone()], offset: [left, top] };
            self.along(0, columns.clone()).map(cut)
        })
    }

    /// Cuts a range along one axis. Each item is that axis's part of a [`Cut`]: its position, area and offset.
    fn along(&self, axis: usize, whole: Range<i64>) -> impl Iterator<Item = (i64, Range<usize>, usize)> {
        let inside = &self.inside[axis];
        let side = self.side as i64;
        let mut left =
            if self.wraps { whole.clone() } else { whole.start.max(inside.start)..whole.end.min(inside.end) };
        std::iter::from_fn(move || {
            let first = left.clone().next()?;
            let at = if self.wraps {
                inside.start + (first - inside.start).rem_euclid(inside.end - inside.start)
            } else {
                first
            };
            let (position, within) = (at >> side.trailing_zeros(), at & (side - 1));
            let length = (left.end - first).min(inside.end - at).min(side - within);
            left.start += length;
            Some((position, within as usize..(within + length) as usize, (first - whole.start) as usize))
        })
    }
}
