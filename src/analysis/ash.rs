//! Splitting ash, which is what a soup leaves when it has settled, into objects.
//!
//! Cells that come within reach of each other in the next few generations form a cluster. If each
//! cluster repeats when it is alone, the whole can be predicted for any generation. One long jump
//! confirms the prediction, and the soup settled at the first generation that it fits.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use ahash::{AHashMap, AHashSet};
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::ToPrimitive;

use super::clusters::{clusters, object};
use super::cycle::first_generation;
use super::identity::Tally;
use super::names::ObjectNames;
use super::object::Object;
use crate::error::Result;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Tree;
use crate::tree::{Blend, Cell};

/// Cell lists are outside the store. They may hold one cell for each this many bytes of the memory limit,
/// clamped to [`MAX_CELLS`].
const BYTES_PER_CELL: u64 = 2048;
const MAX_CELLS: RangeInclusive<u64> = 1 << 16..=1 << 21;
/// Clusters are found in the envelope: every cell that is alive in any of this many generations. That is
/// long enough for the parts of a shuttle to meet.
const ENVELOPE_GENERATIONS: usize = 32;

pub struct Ash {
    now: Pattern,
    origin: Point,
    /// Each object's place, from `origin`.
    objects: Vec<([i64; 2], Rc<Object>)>,
    /// Clusters that do not repeat on the open plane, as those at a grid's edge may not.
    edge_clusters: u64,
}

impl Ash {
    /// `None` if the pattern is too large, or, on the open plane, if some part does not repeat.
    pub fn of(now: &Pattern, progress: &Progress) -> Result<Option<Self>> {
        let max_cells =
            (now.tree.store().budget().limit_bytes() / BYTES_PER_CELL).clamp(*MAX_CELLS.start(), *MAX_CELLS.end());
        let Some(Point { x, y }) = now.bounds().map(|bounds| bounds.corner()) else { return Ok(None) };
        // Each cluster is moved to (0, 0) to be run alone, and only by whole periods in space.
        let periods = now.rule.space_period().map(i64::from);
        let origin = Point::new(x.prev_multiple_of(&periods[0].into()), y.prev_multiple_of(&periods[1].into()));
        let Some(cells) = now.tree.cells(&origin, max_cells) else { return Ok(None) };
        let next = now.after(1u8, progress)?;
        let (mut envelope, mut later) = (now.tree.blend(&next.tree, Blend::Or, progress)?, next.clone());
        for _ in 1..ENVELOPE_GENERATIONS {
            later.advance_with(1u8, progress)?;
            envelope = envelope.blend(&later.tree, Blend::Or, progress)?;
        }
        let Some(envelope) = envelope.cells(&origin, 4 * max_cells) else { return Ok(None) };

        let alone = now.on_open_plane();
        let (mut known, mut objects, mut edge_clusters) = (AHashMap::new(), Vec::new(), 0);
        // Two cells interact if some third cell has both within its range.
        for cluster in clusters(&cells, &envelope, 2 * i64::from(now.rule.range()), progress)? {
            let corner = [0, 1].map(|axis| cluster[0].place[axis].prev_multiple_of(&periods[axis]));
            let shape: Vec<Cell> = cluster.iter().map(|cell| cell.moved(corner.map(|along| -along))).collect();
            if !known.contains_key(&shape) {
                known.insert(shape.clone(), parts(&shape, &alone, progress)?);
            }
            // On a grid, a cluster may be half of something that lies across an edge.
            let evolves_as_if_alone = |part: &Rc<Object>| {
                let place = |cell: &Cell| &origin + &Point::new(corner[0] + cell.place[0], corner[1] + cell.place[1]);
                part.at(1).all(|cell| next.tree.state(&place(&cell)) == cell.state)
            };
            match &known[&shape] {
                Some(parts) if now.rule.grid().is_none() || parts.iter().all(evolves_as_if_alone) => {
                    objects.extend(parts.iter().map(|part| (corner, Rc::clone(part))));
                }
                _ if now.rule.grid().is_some() => edge_clusters += 1,
                _ => return Ok(None),
            }
        }
        Ok(Some(Self { now: now.clone(), origin, objects, edge_clusters }))
    }

    /// Whether all its objects keep their distances, so that the whole repeats.
    pub fn moves_as_one(&self) -> bool {
        self.objects.windows(2).all(|pair| {
            let (a, b) = (&pair[0].1, &pair[1].1);
            a.displacement.map(|along| along * b.period()) == b.displacement.map(|along| along * a.period())
        })
    }

    /// Whether `pattern` is exactly these objects, moved to its generation.
    fn predicts(&self, pattern: &Pattern, progress: &Progress) -> Result<bool> {
        let elapsed = BigInt::from(pattern.generation.clone()) - BigInt::from(self.now.generation.clone());
        let Some(elapsed) = elapsed.to_i64() else { return Ok(false) };
        let cells =
            || self.objects.iter().flat_map(|(place, object)| object.at(elapsed).map(|cell| cell.moved(*place)));
        Ok(pattern.population() == cells().count().into()
            && Tree::from_cells(pattern.tree.store(), cells(), &self.origin, progress)? == pattern.tree)
    }

    /// The generation at which `start` became these objects, or `None` if some of them will still collide.
    pub fn settled_at(&self, start: &Pattern, progress: &Progress) -> Result<Option<BigUint>> {
        // Two speeds that differ do so by at least one cell in the product of their periods.
        let moving = self.objects.iter().filter(|(_, object)| object.displacement != [0, 0]);
        let period = moving.map(|(_, object)| object.period().unsigned_abs()).max().unwrap_or(1);
        let extent = self.now.bounds().map_or(BigUint::ZERO, |bounds| bounds.width + bounds.height);
        let after_last_meeting = BigUint::from(1u8) << ((extent + 64 * self.now.rule.range()) * period * period).bits();
        if after_last_meeting.bits() > 56 || !self.predicts(&self.now.after(after_last_meeting, progress)?, progress)? {
            return Ok(None);
        }
        first_generation(start, &self.now.generation, progress, |pattern| self.predicts(pattern, progress)).map(Some)
    }

    pub fn census(&self, names: &mut ObjectNames, progress: &Progress) -> Result<Vec<Tally>> {
        let mut shapes = AHashMap::new();
        self.objects.iter().for_each(|(_, object)| shapes.entry(Rc::as_ptr(object)).or_insert((object, 0)).1 += 1);
        let mut counts = BTreeMap::new();
        for Tally { count, name, apgcode } in shapes.into_values().map(|(object, count)| object.tally(count)) {
            *counts.entry((apgcode, name)).or_default() += count;
        }
        counts.extend((self.edge_clusters > 0).then(|| ((None, "Piece across an edge".into()), self.edge_clusters)));
        let mut census = Vec::new();
        for ((apgcode, description), count) in counts {
            let name = apgcode.as_ref().map(|code| names.of(code, progress)).transpose()?.flatten();
            census.push(Tally { count, name: name.unwrap_or(description), apgcode });
        }
        census.sort_by_key(|tally| std::cmp::Reverse(tally.count));
        Ok(census)
    }
}

/// A cluster's objects. Those that merely lie side by side, like the blinkers of a traffic light, count singly.
fn parts(cells: &[Cell], template: &Pattern, progress: &Progress) -> Result<Option<Vec<Rc<Object>>>> {
    let Some(mut whole) = object(cells, template, progress)? else { return Ok(None) };
    let mut parts = Vec::new();
    for island in clusters(cells, &whole.phases.concat(), template.rule.range().into(), progress)? {
        let rest: Vec<Cell> =
            whole.phases[0].iter().filter(|cell| island.binary_search(cell).is_err()).copied().collect();
        if rest.is_empty() {
            break;
        }
        let Some(part) = object(&island, template, progress)? else { continue };
        let Some(rest) = object(&rest, template, progress)? else { continue };
        let is_independent = |generation| {
            whole.at(generation).collect::<AHashSet<_>>() == part.at(generation).chain(rest.at(generation)).collect()
        };
        if (1..=whole.period()).all(is_independent) {
            parts.push(Rc::new(part));
            whole = rest;
        }
    }
    parts.push(Rc::new(whole));
    Ok(Some(parts))
}
