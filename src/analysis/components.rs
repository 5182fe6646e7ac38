//! Taking a pattern apart.

use std::collections::{BTreeMap, BTreeSet};

use ahash::AHashMap;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::clusters::{check_room_for_clusters, clusters};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::number::grouped;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::Leaf;
use crate::tree::{Cell, Tree};

const MOST_CELLS: u32 = 1 << 24;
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
        check_room_for_clusters(self)?;
        let progress = &Progress::current();
        let corners: Vec<Point> = self.tree.leaves().map(|(corner, _)| corner).collect();
        let columns = with_gaps_closed(corners.iter().map(|corner| &corner.x), reach);
        let rows = with_gaps_closed(corners.iter().map(|corner| &corner.y), reach);
        let mut cells = Vec::new();
        let mut offsets = AHashMap::new();
        for (corner, planes) in self.tree.leaves() {
            let [x, y] = [columns[&corner.x], rows[&corner.y]];
            cells.extend(Cell::all_in(planes).map(|cell| cell.moved([x, y])));
            offsets.insert([x, y], &corner - &Point::new(x, y));
        }
        cells.sort_unstable_by_key(|&Cell { place: [x, y], .. }| [y, x]);
        let component = |cells: Vec<Cell>| {
            let offset = &offsets[&cells[0].place.map(|along| along / SIDE * SIDE)];
            Ok(Self { tree: Tree::from_cells(self.tree.store(), cells, offset, progress)?, ..self.clone() })
        };
        clusters(&cells, &cells, reach.into(), progress)?.into_iter().map(component).collect()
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

/// Maps the leaves' coordinates along one axis to small numbers. Gaps that are too wide to reach across are narrowed,
/// and the others are kept.
fn with_gaps_closed<'a>(places: impl Iterator<Item = &'a BigInt>, reach: u32) -> BTreeMap<&'a BigInt, i64> {
    let widest = (i64::from(reach) / SIDE + 2) * SIDE;
    let mut last = None;
    let narrowed = |place: &'a BigInt| {
        let gap = |before: &BigInt| (place - before).to_i64().map_or(widest, |gap| gap.min(widest));
        let at: i64 = last.map_or(0, |(before, at)| at + gap(before));
        *last.insert((place, at))
    };
    BTreeSet::from_iter(places).into_iter().map(narrowed).collect()
}
