//! Splitting ash, which is what a soup leaves when it has settled, into objects.
//!
//! Cells that come within reach of each other in the next few generations form a cluster. If each
//! cluster repeats when it is alone, the whole can be predicted for any generation. One long jump
//! confirms the prediction, and the soup settled at the first generation that it fits.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use ahash::AHashMap;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use super::clusters::{LONGEST_PERIOD, clusters, lattice_corner, shape_of};
use super::cycle::first_generation;
use super::identity::{CensusEntry, Whereabouts};
use super::names::ObjectNames;
use super::object::Object;
use super::seams::Seams;
use super::splitter::{Cluster, Splitter};
use crate::built_in::translation::shown_title;
use crate::error::Result;
use crate::geometry::{Bounds, Point, Velocity};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::{Blend, Cell, Tree, extent};

/// Cell lists are outside the store. They may hold one cell for each this many bytes of the memory limit,
/// clamped to [`MAX_CELLS`].
const BYTES_PER_CELL: u64 = 2048;
/// What a cell really takes, with its share of the envelope.
const USED_BYTES_PER_CELL: u64 = 512;
const MAX_CELLS: RangeInclusive<u64> = 1 << 16..=1 << 21;

/// How thoroughly ash is examined.
#[derive(Clone, Copy)]
pub struct AshLimits {
    /// Clusters are found in the envelope: every cell that is alive in any of this many generations.
    pub envelope: u32,
    pub longest_period: u64,
    /// The examination gives up when more clusters than this do not repeat.
    pub most_others: usize,
}

impl AshLimits {
    /// The usual limits. The envelope is long enough for the parts of a shuttle to meet.
    pub const USUAL: Self = Self { envelope: 32, longest_period: LONGEST_PERIOD, most_others: 0 };
}

/// One generation of a pattern, split into objects.
pub struct Ash {
    now: Pattern,
    origin: Point,
    /// Each object, with its place measured from `origin`.
    objects: Vec<([i64; 2], Rc<Object>)>,
    /// The clusters that do not repeat on the open plane, each from a corner of its own.
    pub others: Vec<Vec<Cell>>,
    /// Where each of those corners is, measured from `origin`.
    other_corners: Vec<[i64; 2]>,
}

impl Ash {
    /// Splits a pattern into objects. Returns `None` if the pattern is too large, or if it is on the open plane and
    /// some part does not repeat.
    pub fn of(now: &Pattern, progress: &Progress) -> Result<Option<Self>> {
        // An object that relies on a grid's edge may not repeat on the open plane.
        let most_others = if now.rule.grid().is_some() { usize::MAX } else { 0 };
        Self::with_limits(now, AshLimits { most_others, ..AshLimits::USUAL }, progress)
    }

    pub fn with_limits(now: &Pattern, limits: AshLimits, progress: &Progress) -> Result<Option<Self>> {
        let budget = now.tree.store().budget();
        let max_cells = (budget.limit_bytes() / BYTES_PER_CELL).min(budget.room_bytes() / USED_BYTES_PER_CELL);
        let max_cells = max_cells.clamp(*MAX_CELLS.start(), *MAX_CELLS.end());
        let origin = lattice_corner(now);
        let Some(mut cells) = now.tree.cells(&origin, max_cells) else { return Ok(None) };
        let next = now.after(1u8, progress)?;
        let mut envelope = now.tree.blend(&next.tree, Blend::Or, progress)?;
        let mut later = next.clone();
        for _ in 1..limits.envelope {
            later.advance_with(1u8, progress)?;
            envelope = envelope.blend(&later.tree, Blend::Or, progress)?;
            if envelope.population() > (4 * max_cells).into() {
                return Ok(None);
            }
        }
        let Some(mut envelope) = envelope.cells(&origin, 4 * max_cells) else { return Ok(None) };
        let mut seams = Seams::of(&now.rule, &origin);
        seams.add_copies(&mut cells);
        seams.add_copies(&mut envelope);

        let mut splitter = Splitter::new(now, limits.longest_period, progress);
        let (mut objects, mut others, mut other_corners) = (Vec::new(), Vec::new(), Vec::new());
        // Two cells interact if some third cell has both within its range.
        for cluster in clusters(&cells, &envelope, 2 * i64::from(now.rule.range()), progress)? {
            if !seams.is_first_copy(&cluster) {
                continue;
            }
            let Cluster { cells, corner, repeater } = splitter.examine(cluster)?;
            let evolves_as_if_alone = |part: &Rc<Object>| {
                part.at(1).all(|cell| {
                    let [x, y] = seams.original(cell.moved(corner).place);
                    next.tree.state(&(&origin + &Point::new(x, y))) == cell.state
                })
            };
            match repeater.as_deref().map(|repeater| splitter.objects(repeater)).transpose()? {
                Some(parts) if now.rule.grid().is_none() || parts.iter().all(evolves_as_if_alone) => {
                    let places = |part: &&Rc<Object>| Vec::from_iter(part.at(0).map(|cell| cell.moved(corner)));
                    objects.extend(seams.without_copies(parts.iter(), places).map(|part| (corner, Rc::clone(part))));
                }
                _ if others.len() < limits.most_others => {
                    let (shape, within) = shape_of(&cells, &now.rule);
                    others.push(shape);
                    other_corners.push([0, 1].map(|axis| corner[axis] + within[axis]));
                }
                _ => return Ok(None),
            }
        }
        Ok(Some(Self { now: now.clone(), origin, objects, others, other_corners }))
    }

    /// Each different object, in one phase and orientation, and how many there are of it.
    pub fn shapes(&self) -> impl Iterator<Item = (&Object, u64)> {
        let mut shapes = indexmap::IndexMap::new();
        for (_, object) in &self.objects {
            shapes.entry(Rc::as_ptr(object)).or_insert((&**object, 0)).1 += 1;
        }
        shapes.into_values()
    }

    /// The cells of the object or the cluster that has this live cell, where they are on the plane.
    pub fn cells_with(&self, cell: &Point) -> Option<Vec<Cell>> {
        let small = |Point { x, y }: &Point| Some([x.to_i64()?, y.to_i64()?]);
        let (origin, wanted) = (small(&self.origin)?, small(cell)?);
        let placed =
            |corner: [i64; 2], cells: &[Cell]| Vec::from_iter(cells.iter().map(|it| it.moved(corner).moved(origin)));
        let objects = self.objects.iter().map(|(corner, object)| placed(*corner, &object.phases[0]));
        let others = self.other_corners.iter().zip(&self.others).map(|(corner, cells)| placed(*corner, cells));
        objects.chain(others).find(|cells| cells.iter().any(|cell| cell.place == wanted))
    }

    /// Adds the places of the objects to their entries.
    fn locate(&self, census: &mut [CensusEntry]) {
        const MOST_PLACES: usize = 1000;
        let numbers = AHashMap::<_, _>::from_iter(census.iter().enumerate().map(|(number, entry)| (entry.key, number)));
        let number_of =
            |(object, _): (&Object, u64)| (std::ptr::from_ref(object), numbers.get(&Some(object.key())).copied());
        let numbers = AHashMap::<_, _>::from_iter(self.shapes().map(number_of));
        for (corner, object) in &self.objects {
            let entry = numbers[&Rc::as_ptr(object)].map(|number| &mut census[number]);
            let Some(entry) = entry.filter(|entry| entry.whereabouts.len() < MOST_PLACES) else { continue };
            let ends = extent(object.phases[0].iter().map(|cell| cell.moved(*corner).place));
            let [first, last] = ends.map(|[x, y]| &self.origin + &Point::new(x, y));
            let [x, y] = object.displacement;
            let velocity = Velocity::new(Point::new(x, y), object.period().unsigned_abs().into()).unwrap_or_default();
            entry.whereabouts.push(Whereabouts {
                bounds: Bounds::spanning(&first, &last),
                generation: self.now.generation.clone(),
                velocity,
            });
        }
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

    /// Whether these objects are all that there is, and none of them will ever collide.
    pub fn is_final(&self, progress: &Progress) -> Result<bool> {
        // Jump past the last possible meeting. Two different speeds differ by at least one cell in the product of the
        // two periods, which bounds the time that one object takes to catch another.
        let moving = self.objects.iter().filter(|(_, object)| object.displacement != [0, 0]);
        let period = moving.map(|(_, object)| object.period().unsigned_abs()).max().unwrap_or(1);
        let extent = self.now.bounds().map_or(BigUint::ZERO, |bounds| bounds.width + bounds.height);
        let after_last_meeting = BigUint::from(1u8) << ((extent + 64 * self.now.rule.range()) * period * period).bits();
        Ok(after_last_meeting.bits() <= 56
            && self.predicts(&self.now.after(after_last_meeting, progress)?, progress)?)
    }

    /// The generation at which `start` became these objects. They must be [final](Self::is_final).
    pub fn settled_at(&self, start: &Pattern, progress: &Progress) -> Result<BigUint> {
        first_generation(start, &self.now.generation, progress, |pattern| self.predicts(pattern, progress))
    }

    pub fn census(&self, names: &mut ObjectNames, progress: &Progress) -> Result<Vec<CensusEntry>> {
        let mut census = census(self.shapes(), names, progress)?;
        self.locate(&mut census);
        let count = self.others.len() as u64;
        if count > 0 {
            let name = message!("grid-dependent-piece");
            census.push(CensusEntry { count, name, apgcode: None, entry: None, whereabouts: Vec::new(), key: None });
        }
        Ok(census)
    }
}

/// Counts objects, with all phases and orientations of each as one entry. The commonest comes first.
pub fn census<'a>(
    shapes: impl Iterator<Item = (&'a Object, u64)>,
    names: &mut ObjectNames,
    progress: &Progress,
) -> Result<Vec<CensusEntry>> {
    let mut entries = BTreeMap::<_, CensusEntry>::new();
    for entry in shapes.map(|(object, count)| object.census_entry(count)) {
        let key = (entry.apgcode.clone(), entry.name.in_english());
        entries.entry(key).and_modify(|sum| sum.count += entry.count).or_insert(entry);
    }
    let mut census = Vec::from_iter(entries.into_values());
    for entry in &mut census {
        if let Some(named) = entry.apgcode.as_ref().map(|code| names.of(code, progress)).transpose()?.flatten() {
            (entry.name, entry.entry) = (Message::composed(|| shown_title(&named.title)), Some(named.entry.into()));
        }
    }
    census.sort_by_key(|entry| std::cmp::Reverse(entry.count));
    Ok(census)
}
