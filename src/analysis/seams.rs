//! Seeing an object whole when it lies across the joined edges of a grid.
//!
//! The cells near each edge are copied to just beyond the edge that it is joined to. Such an object then
//! appears whole at both, and is counted at the first.

use ahash::AHashSet;
use num_traits::ToPrimitive;

use crate::geometry::Point;
use crate::rule::{Grid, Rule, Side};
use crate::tree::Cell;

/// How far beyond an edge the copies reach, on a grid that is large enough.
const MARGIN: i64 = 256;

/// The joined edges of a pattern's grid, if it has one. All places are measured from `origin`.
pub struct Seams {
    grid: Option<Grid>,
    origin: [i64; 2],
    /// The cells within the grid that belong to the clusters accepted so far.
    counted: AHashSet<[i64; 2]>,
}

impl Seams {
    pub fn of(rule: &Rule, origin: &Point) -> Self {
        // Only an infinite side has larger coordinates, and along it the origin makes no difference.
        let origin = [&origin.x, &origin.y].map(|along| along.to_i32().map_or(0, i64::from));
        Self { grid: rule.grid().copied(), origin, counted: AHashSet::new() }
    }

    /// How far beyond a side's last line of cells a place is. It is 0 or less within the grid.
    fn beyond(&self, side: Side, place: [i64; 2]) -> Option<i64> {
        let axis = 1 - side.axis();
        Some((place[axis] + self.origin[axis] - self.grid?.edge(side)?) * side.outward())
    }

    /// The same place as it is seen from the side that `side` is joined to.
    fn across(&self, side: Side, place: [i64; 2]) -> Option<[i64; 2]> {
        let grid = self.grid?;
        let along = place[side.axis()] + self.origin[side.axis()];
        let join = grid.join(side)?;
        // Beyond a corner, the join is carried on in a straight line.
        let within = grid.range(side.axis()).map_or(along, |range| along.clamp(range.start, range.end - 1));
        let along = grid.follow(join, within) + if join.is_reversed { within - along } else { along - within };
        let across = grid.edge(join.side)? + (1 - self.beyond(side, place)?) * join.side.outward();
        let [x, y] = join.side.point(along, across);
        Some([x - self.origin[0], y - self.origin[1]])
    }

    /// Appends a copy of each cell near a joined edge, placed just beyond the edge that it joins.
    pub fn add_copies(&self, cells: &mut Vec<Cell>) {
        // The second pair of sides also copies the copies that the first pair made, which fills the corners.
        for sides in Side::ALL.chunks(2) {
            let copy = |side: Side, cell: &Cell| {
                self.beyond(side, cell.place).filter(|beyond| (-MARGIN..=0).contains(beyond))?;
                Some(Cell { place: self.across(side, cell.place)?, ..*cell })
            };
            let copies = sides.iter().flat_map(|&side| cells.iter().filter_map(move |cell| copy(side, cell)));
            cells.extend(Vec::from_iter(copies));
        }
    }

    /// The place within the grid that `place` is a copy of, or `place` itself if it is no copy.
    pub fn original(&self, place: [i64; 2]) -> [i64; 2] {
        Side::ALL.into_iter().rev().fold(place, |place, side| {
            let is_outside = self.beyond(side, place).is_some_and(|distance| distance > 0);
            if is_outside { self.across(side, place).unwrap_or(place) } else { place }
        })
    }

    /// Keeps only the first copy of each object in a cluster. On a small torus, one cluster can hold several copies.
    pub fn without_copies<T>(
        &self,
        objects: impl Iterator<Item = T>,
        cells_of: impl Fn(&T) -> Vec<Cell>,
    ) -> impl Iterator<Item = T> {
        let mut counted = AHashSet::new();
        objects.filter(move |object| {
            self.grid.is_none() || cells_of(object).iter().all(|cell| counted.insert(self.original(cell.place)))
        })
    }

    /// Whether a cluster should be counted: it has a cell within the grid, and no earlier cluster held a copy of any of
    /// its cells. If so, its cells are recorded as counted.
    pub fn is_first_copy(&mut self, cluster: &[Cell]) -> bool {
        if self.grid.is_none() {
            return true;
        }
        let originals = Vec::from_iter(cluster.iter().map(|cell| self.original(cell.place)));
        let is_first = cluster.iter().zip(&originals).any(|(cell, original)| cell.place == *original)
            && originals.iter().all(|original| !self.counted.contains(original));
        if is_first {
            self.counted.extend(originals);
        }
        is_first
    }
}
