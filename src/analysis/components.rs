//! Taking a pattern apart.

use std::collections::BTreeSet;
use std::iter::successors;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::clusters::first_connected;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::number::grouped;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::Leaf;
use crate::tree::{Cell, Tree};

const MOST_CELLS: u32 = 1 << 24;
/// What a cell takes while it is listed.
const BYTES_PER_CELL: u32 = 40;
/// What a component takes beside its nodes, with room for a binding's object around it.
const BYTES_PER_COMPONENT: u64 = 2 * size_of::<Pattern>() as u64 + 256;
/// The components' nodes take more and more of the limit, so the room is checked again after this many.
const CHECK_INTERVAL: usize = 1 << 12;
const SIDE: i64 = Leaf::SIDE as i64;

impl Pattern {
    /// The pattern's connected parts, from the top down, each in its own place. Two live cells are connected if they
    /// are at most `reach` apart in both x and y, so 1 joins neighbours. The pattern may have up to 2^24 live cells.
    pub fn components(&self, reach: u32) -> Result<Vec<Self>> {
        if reach == 0 {
            return Err(Error::argument(message!("reach-must-be-at-least-1")));
        }
        if self.population() > MOST_CELLS.into() {
            return Err(Error::argument(message!("too-many-cells-to-split", most_cells = grouped(&MOST_CELLS))));
        }
        let progress = &Progress::current();
        let budget = self.tree.store().budget();
        let cell_bytes = (self.population() * BYTES_PER_CELL).to_u64().unwrap_or(u64::MAX);
        budget.check_room(cell_bytes)?;
        let cells = ListedCells::of(self, reach, progress)?;
        let firsts = first_connected(&cells.places, reach.into(), progress)?;
        // Each cell points to the next of its component. The first cell's entry serves as the head of that list.
        let mut next = vec![0; firsts.len()];
        let mut count = 0;
        for (index, &first) in firsts.iter().enumerate().rev() {
            match first as usize {
                first if first == index => count += 1,
                first => next[index] = std::mem::replace(&mut next[first], index as u32),
            }
        }
        let mut components = Vec::new();
        for first in (0..firsts.len()).filter(|&index| firsts[index] as usize == index) {
            if components.len() % CHECK_INTERVAL == 0 {
                budget.check_room(cell_bytes + count * BYTES_PER_COMPONENT)?;
                components.reserve_exact(count as usize - components.len());
            }
            let indices = successors(Some(first), |&index| Some(next[index] as usize).filter(|&next| next != 0));
            let own = indices.map(|index| Cell {
                place: [cells.places[index][1], cells.places[index][0]],
                state: cells.states[index],
            });
            let tree = Tree::from_cells(self.tree.store(), own, &cells.offset_of(first), progress)?;
            components.push(Self { tree, ..self.clone() });
        }
        Ok(components)
    }

    /// Its connected parts, where a cell is connected to those that `halo` covers when it is moved by that cell's
    /// coordinates.
    pub fn components_by(&self, halo: &Self) -> Result<Vec<Self>> {
        let radius = halo.bounds().and_then(|bounds| (bounds.width / 2u8).to_u32()).unwrap_or(0);
        let square = Bounds::of_origin().grown(radius);
        if radius > 0 && halo.population() == &square.width * &square.height && halo.bounds() == Some(square) {
            return self.components(radius);
        }
        let mut parts = Vec::new();
        let mut rest = self.clone();
        while let Some((x, y, _)) = rest.cells().next() {
            let mut edge = rest.cropped(&Bounds::new(x, y, 1u8, 1u8))?;
            let mut part = edge.clone();
            while !edge.is_empty() {
                rest = rest.difference(&edge)?;
                edge = rest.intersection(&edge.convolved(halo)?)?;
                part = part.union(&edge)?;
            }
            parts.push(part);
        }
        Ok(parts)
    }
}

/// A pattern's cells in reading order, at small coordinates. Gaps that are too wide to reach across are narrowed.
struct ListedCells {
    /// The y and x of each cell.
    places: Vec<[i64; 2]>,
    states: Vec<u8>,
    /// For each axis, the true coordinate of each column or row of leaves, with the narrowed one. Both are in order.
    lines: [Vec<(BigInt, i64)>; 2],
}

impl ListedCells {
    fn of(pattern: &Pattern, reach: u32, progress: &Progress) -> Result<Self> {
        let mut lines = [BTreeSet::new(), BTreeSet::new()];
        for (Point { x, y }, _) in pattern.tree.leaves() {
            progress.check()?;
            lines[0].insert(x);
            lines[1].insert(y);
        }
        let lines = lines.map(|line| with_gaps_closed(line, reach));
        // Within a row of leaves, the tree gives them from left to right.
        let mut rows = vec![Vec::new(); lines[1].len() * Leaf::SIDE];
        for (corner, planes) in pattern.tree.leaves() {
            progress.check()?;
            let index_of = |axis: usize, along| lines[axis].partition_point(|(line, _)| line < along);
            let (left, first_row) = (lines[0][index_of(0, &corner.x)].1, index_of(1, &corner.y) * Leaf::SIDE);
            for Cell { place: [x, y], state } in Cell::all_in(planes) {
                rows[first_row + y as usize].push((left + x, state));
            }
        }
        let count = rows.iter().map(Vec::len).sum();
        let (mut places, mut states) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for (index, row) in rows.into_iter().enumerate() {
            progress.check()?;
            let y = lines[1][index / Leaf::SIDE].1 + (index % Leaf::SIDE) as i64;
            places.extend(row.iter().map(|&(x, _)| [y, x]));
            states.extend(row.iter().map(|&(_, state)| state));
        }
        Ok(Self { places, states, lines })
    }

    /// How far a cell, and all that is connected to it, lies from its listed place.
    fn offset_of(&self, index: usize) -> Point {
        let [x, y] = [0, 1].map(|axis| {
            let (lines, along) = (&self.lines[axis], self.places[index][1 - axis]);
            let (line, narrowed) = &lines[lines.partition_point(|&(_, start)| start <= along) - 1];
            line - narrowed
        });
        Point { x, y }
    }
}

/// Pairs the leaves' coordinates along one axis with small numbers that have the same gaps, up to `reach`.
fn with_gaps_closed(places: BTreeSet<BigInt>, reach: u32) -> Vec<(BigInt, i64)> {
    let widest = (i64::from(reach) / SIDE + 2) * SIDE;
    let mut pairs: Vec<(BigInt, i64)> = Vec::new();
    for place in places {
        let gap = |before: &BigInt| (&place - before).to_i64().map_or(widest, |gap| gap.min(widest));
        let at = pairs.last().map_or(0, |(before, at)| at + gap(before));
        pairs.push((place, at));
    }
    pairs
}
