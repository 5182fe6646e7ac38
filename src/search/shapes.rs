//! What each cluster of cells is, remembered for the whole search.
//!
//! A million soups leave twenty million objects, but only some thousands of shapes. So each shape is worked out
//! once, slowly, by the code that Identify uses.

use std::sync::Arc;

use ahash::AHashMap;
use num_integer::Integer;

use super::track::Track;
use crate::analysis::{KnownParts, LONGEST_PERIOD, Object, object, parts};
use crate::engine::SmallCell;
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::symmetry::Isometry;
use crate::tree::Cell;

/// The cache may hold one cell, over all shapes and phases, for each this many bytes of the store's limit. Beyond that
/// it is emptied.
const STORE_BYTES_PER_CELL: u64 = 128;
/// The memory that an entry takes besides its cells, counted in cells.
const ENTRY_CELLS: usize = 24;

/// A cluster that repeats when it is alone.
pub struct KnownShape {
    whole: Object,
    track: Track,
    /// The census code of each object in the cluster.
    pub codes: Vec<Arc<str>>,
}

pub struct ShapeCache {
    /// An empty plane, which supplies the rule and the store.
    template: Pattern,
    symmetries: Option<Vec<Isometry>>,
    known: AHashMap<Box<[u32]>, Option<Arc<KnownShape>>>,
    parts: KnownParts,
    /// The size of `known`, counted in cells.
    cells: usize,
    /// The cluster that was normalised last.
    key: Vec<SmallCell>,
}

impl ShapeCache {
    pub fn new(template: &Pattern) -> Self {
        Self {
            template: template.clone(),
            symmetries: template.rule.symmetries(),
            known: AHashMap::new(),
            parts: KnownParts::default(),
            cells: 0,
            key: Vec::new(),
        }
    }

    /// Sorts these cells and measures them from the corner of their bounds. Returns them with that corner.
    pub fn normalised(&mut self, cells: &[SmallCell]) -> (&[SmallCell], [usize; 2]) {
        let [corner, _] = SmallCell::extent(cells);
        self.key.clear();
        self.key.extend(cells.iter().map(|cell| cell.measured_from(corner)));
        self.key.sort_unstable();
        (&self.key, corner)
    }

    /// Identifies a cluster, or returns `None` if it does not repeat alone. `generation` must be even.
    pub fn locate(
        &mut self,
        cells: &[SmallCell],
        generation: u32,
        progress: &Progress,
    ) -> Result<Option<LocatedShape>> {
        let corner = self.normalised(cells).1.map(|along| along as i64);
        let shape = match self.known.get(bytemuck::cast_slice(&self.key)) {
            Some(shape) => shape.clone(),
            None => self.learn(progress)?,
        };
        Ok(shape.map(|shape| LocatedShape {
            track: shape.track.starting(corner, generation),
            shape,
            corner,
            generation,
        }))
    }

    /// Identifies the cluster in `key`, and remembers the answer.
    #[cold]
    fn learn(&mut self, progress: &Progress) -> Result<Option<Arc<KnownShape>>> {
        let cell = |cell: &SmallCell| Cell { place: cell.place().map(|along| along as i64), state: cell.state() };
        let cells = Vec::from_iter(self.key.iter().map(cell));
        let shape = match object(&cells, &self.template, LONGEST_PERIOD, progress)? {
            Some(whole) => {
                let parts = parts(whole.clone(), &self.template, &mut self.parts, progress)?;
                let codes = parts.iter().map(|part| part.census_code(self.symmetries.as_deref()).into()).collect();
                Some(Arc::new(KnownShape { track: Track::of(&whole), whole, codes }))
            }
            None => None,
        };
        if self.cells as u64 > self.template.universe().limit_bytes() / STORE_BYTES_PER_CELL {
            self.known = AHashMap::new();
            self.cells = 0;
        }
        self.cells += ENTRY_CELLS + cells.len() * shape.as_ref().map_or(1, |shape| shape.whole.phases.len());
        self.known.insert(bytemuck::cast_slice(&self.key).into(), shape.clone());
        Ok(shape)
    }
}

/// A known shape, with the place and the generation at which it was seen.
pub struct LocatedShape {
    pub shape: Arc<KnownShape>,
    corner: [i64; 2],
    generation: u32,
    pub track: Track,
}

impl LocatedShape {
    pub fn is_moving(&self) -> bool {
        self.shape.whole.displacement != [0, 0]
    }

    pub fn is_still(&self) -> bool {
        self.shape.whole.period() == 1 && !self.is_moving()
    }

    pub fn at(&self, generation: u32) -> impl Iterator<Item = Cell> {
        let elapsed = i64::from(generation) - i64::from(self.generation);
        self.shape.whole.at(elapsed).map(|cell| cell.moved(self.corner))
    }

    /// Whether two shapes may interact at this generation or any later one. An answer of false is certain.
    #[inline]
    pub fn may_meet(&self, other: &Self, generation: u32) -> bool {
        self.track.comes_near(&other.track, generation)
            && (self.track.velocity != other.track.velocity || self.touches_in_a_cycle(other, generation))
    }

    fn touches_in_a_cycle(&self, other: &Self, start: u32) -> bool {
        let period = self.shape.whole.period().lcm(&other.shape.whole.period()) as u32;
        let are_near = |a: Cell, b: Cell| (0..2).all(|axis| a.place[axis].abs_diff(b.place[axis]) <= 2);
        (start..start + period).any(|now| self.at(now).any(|own| other.at(now).any(|cell| are_near(own, cell))))
    }
}
