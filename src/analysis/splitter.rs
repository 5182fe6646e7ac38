//! Splitting cells into objects.
//!
//! The cells are first grouped in [clusters](super::clusters). Each different cluster is run alone once, and the
//! answer is remembered by its shape. One that repeats may still be several objects, which
//! [`separation`](super::separation) finds. One that does not repeat may do so together with its neighbours.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use ahash::AHashMap;

use super::clusters::{clusters, object, shape_of};
use super::object::Object;
use super::separation::{KnownParts, parts};
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Cell;

/// The rounds of merging, each as a distance and whether clusters that repeat may be absorbed. In each round, a cluster
/// that does not repeat absorbs its neighbours within that distance. The first rounds take only other clusters that do
/// not repeat, so that a ship finds its sparks before it finds the next ship.
const MERGES: [(i64, bool); 9] =
    [(2, false), (4, false), (2, true), (4, true), (6, true), (9, true), (14, true), (20, true), (32, true)];
/// If more clusters than this fail to repeat, plus four for each that does, the cells are surely not a set of objects.
const MOST_FAILURES: usize = 300;

/// A shape that repeats when it is alone.
pub struct Repeater {
    pub whole: Object,
    parts: OnceCell<Vec<Rc<Object>>>,
}

/// Cells that lie close together, and the shape that they form if they repeat alone.
pub struct Cluster {
    pub cells: Vec<Cell>,
    /// The point that the cells of `repeater` are measured from.
    pub corner: [i64; 2],
    pub repeater: Option<Rc<Repeater>>,
}

impl Cluster {
    fn is_within(&self, distance: i64, other: &Self) -> bool {
        let is_near = |a: &Cell, b: &Cell| (0..2).all(|axis| (a.place[axis] - b.place[axis]).abs() <= distance);
        self.cells.iter().any(|a| other.cells.iter().any(|b| is_near(a, b)))
    }
}

/// Splits cells into objects, and remembers the answer for each shape of cluster.
pub struct Splitter<'a> {
    /// An open plane, which supplies the rule, the generation and the store.
    template: Pattern,
    longest_period: u64,
    known: AHashMap<Vec<Cell>, Option<Rc<Repeater>>>,
    known_parts: RefCell<KnownParts>,
    progress: &'a Progress,
}

impl<'a> Splitter<'a> {
    /// A splitter for cells that come from `pattern`.
    pub fn new(pattern: &Pattern, longest_period: u64, progress: &'a Progress) -> Self {
        Self {
            template: pattern.on_open_plane(),
            longest_period,
            known: AHashMap::new(),
            known_parts: RefCell::default(),
            progress,
        }
    }

    /// Finds whether these cells repeat when they are alone.
    pub fn examine(&mut self, mut cells: Vec<Cell>) -> Result<Cluster> {
        cells.sort();
        let (shape, corner) = shape_of(&cells, &self.template.rule);
        if let Some(repeater) = self.known.get(&shape) {
            return Ok(Cluster { cells, corner, repeater: repeater.clone() });
        }
        let whole = object(&shape, &self.template, self.longest_period, self.progress)?;
        let repeater = whole.map(|whole| Rc::new(Repeater { whole, parts: OnceCell::new() }));
        self.known.insert(shape, repeater.clone());
        Ok(Cluster { cells, corner, repeater })
    }

    /// The separate objects in a shape that repeats.
    pub fn objects<'r>(&self, repeater: &'r Repeater) -> Result<&'r [Rc<Object>]> {
        if let Some(objects) = repeater.parts.get() {
            return Ok(objects);
        }
        let objects = parts(repeater.whole.clone(), &self.template, &mut self.known_parts.borrow_mut(), self.progress)?;
        Ok(repeater.parts.get_or_init(|| objects.into_iter().map(Rc::new).collect()))
    }

    /// Groups cells in the smallest clusters that repeat alone, even if those clusters are about to collide. If that
    /// fails, the inner error holds the cells of a cluster that does not repeat.
    pub fn smallest_repeaters(&mut self, cells: Vec<Cell>) -> Result<Result<Vec<Cluster>, Vec<Cell>>> {
        let range = i64::from(self.template.rule.range());
        let (mut repeating, mut failing) = (Vec::new(), Vec::new());
        for island in clusters(&cells, &cells, range, self.progress)? {
            let cluster = self.examine(island)?;
            if cluster.repeater.is_some() {
                repeating.push(cluster)
            } else {
                failing.push(cluster)
            }
            if failing.len() > MOST_FAILURES + 4 * repeating.len() {
                return Ok(Err(cells));
            }
        }
        for (distance, takes_any) in MERGES {
            let mut waiting = std::mem::take(&mut failing);
            while let Some(mut cluster) = waiting.pop() {
                loop {
                    self.progress.check()?;
                    let near =
                        Vec::from_iter(waiting.extract_if(.., |other| cluster.is_within(distance * range, other)));
                    if near.is_empty() {
                        break;
                    }
                    cluster.cells.extend(near.into_iter().flat_map(|other| other.cells));
                }
                if takes_any {
                    let near =
                        Vec::from_iter(repeating.extract_if(.., |other| cluster.is_within(distance * range, other)));
                    cluster.cells.extend(near.into_iter().flat_map(|other| other.cells));
                }
                let cluster = self.examine(cluster.cells)?;
                if cluster.repeater.is_some() { repeating.push(cluster) } else { failing.push(cluster) }
            }
        }
        Ok(failing.into_iter().next().map_or(Ok(repeating), |cluster| Err(cluster.cells)))
    }
}
