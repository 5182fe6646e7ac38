//! The route that nearly every soup takes: a small plane, and shapes that were met before.

use std::ops::Range;
use std::sync::Arc;

use super::flights::Flights;
use super::shapes::{LocatedShape, ShapeCache};
use crate::engine::{SmallCell, SmallPlane, TilePlace};
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::{Cell, extent};

/// A soup that passes any of these limits takes the general route.
const MOST_GENERATIONS: u32 = 1 << 16;
const MOST_CHANGING_TILES: usize = 1024;
const LARGEST_GROUP: usize = 500;
/// The plane is compared with this many earlier states, one from each run.
const REMEMBERED_RUNS: usize = 128;

pub enum QuickOutcome {
    /// The soup had settled by this generation, at which it had this population.
    Settled { generation: u32, population: usize },
    /// The soup had not been seen to settle by this generation.
    GaveUp(u32),
}

/// One or more clusters that were taken off the plane, and their shape if they repeat alone.
struct AshGroup {
    /// A range of [`QuickRoute::cells`].
    cells: Range<usize>,
    located: Option<LocatedShape>,
    /// Its bounding box over a whole cycle, grown by one cell.
    range: [[i16; 2]; 2],
    /// Whether it is known to stay apart from the other groups.
    is_apart: bool,
}

/// Whether the cells on the plane have settled.
enum AshVerdict {
    /// All the cells are objects that will never meet.
    Final,
    /// A ship in flight may yet hit one of the objects.
    ShipApproaching,
    /// The cells could not be split into objects, so the soup must take the general route.
    Unclear,
}

pub struct QuickRoute {
    plane: SmallPlane,
    shapes: ShapeCache,
    flights: Flights,
    /// A hash of the plane after each run.
    digests: Vec<u64>,
    /// `tiles`, `cells` and `groups` are buffers, kept from soup to soup to save allocating them.
    tiles: Vec<TilePlace>,
    cells: Vec<SmallCell>,
    groups: Vec<AshGroup>,
}

impl QuickRoute {
    /// Returns `None` if the rule of `template` cannot run on a small plane.
    pub fn new(template: &Pattern) -> Option<Self> {
        Some(Self {
            plane: SmallPlane::new(&template.rule)?,
            shapes: ShapeCache::new(template),
            flights: Flights::default(),
            digests: Vec::new(),
            tiles: Vec::new(),
            cells: Vec::new(),
            groups: Vec::new(),
        })
    }

    pub fn run(&mut self, soup: &[[i64; 2]], progress: &Progress) -> Result<QuickOutcome> {
        if self.start(soup).is_none() {
            return Ok(QuickOutcome::GaveUp(0));
        }
        let (mut generation, mut next_census) = (0, 0);
        loop {
            self.plane.survey();
            let changing_tiles = self.plane.surveyed().len();
            if generation > 0 && self.flights.lift(&mut self.plane, &mut self.shapes, generation, progress)? {
                self.plane.survey();
            }
            match self.flights.watch(&mut self.plane, generation) {
                Some(0) => {}
                Some(_) => next_census = 0,
                None => break,
            }
            if self.seems_to_repeat() && generation >= next_census {
                match self.take_ash(generation, progress)? {
                    AshVerdict::Final => {
                        let flying = self.flights.ships.iter().map(|ship| ship.at(generation).count());
                        let population = self.groups.iter().map(|group| group.cells.len()).chain(flying).sum();
                        return Ok(QuickOutcome::Settled { generation, population });
                    }
                    AshVerdict::ShipApproaching => {
                        self.plane.put(&self.cells);
                        next_census = 2 * generation;
                    }
                    AshVerdict::Unclear => break,
                }
            }
            if generation > MOST_GENERATIONS || changing_tiles > MOST_CHANGING_TILES || self.plane.is_outgrown() {
                break;
            }
            progress.check()?;
            generation += match self.plane.run(SmallPlane::LONGEST_RUN, &self.flights.watched) {
                0 => SmallPlane::LONGEST_RUN,
                generations => generations,
            };
        }
        Ok(QuickOutcome::GaveUp(generation))
    }

    /// The codes of the objects that the last soup settled into.
    pub fn codes(&self) -> impl Iterator<Item = &Arc<str>> {
        let located = self.groups.iter().flat_map(|group| &group.located).chain(&self.flights.ships);
        located.flat_map(|located| &located.shape.codes)
    }

    /// Puts a soup in the middle of the plane, if it fits.
    fn start(&mut self, soup: &[[i64; 2]]) -> Option<()> {
        self.plane.clear();
        self.flights.clear();
        self.digests.clear();
        self.cells.clear();
        let [first, last] = extent(soup.iter().copied());
        let offset = [0, 1].map(|axis| SmallPlane::CENTRE as i64 - (first[axis] + last[axis] + 1) / 2);
        let cell = |place| SmallPlane::cell(Cell { place, state: 1 }.moved(offset));
        let corners = [cell(first)?.place(), cell(last)?.place()];
        self.cells.extend(soup.iter().filter_map(|&place| cell(place)));
        self.plane.put(&self.cells);
        self.plane.wake(corners);
        Some(())
    }

    /// Whether the plane is asleep or has the digest of a recent run. This only decides when a census is worth trying,
    /// so two digests that are equal by chance do no harm.
    fn seems_to_repeat(&mut self) -> bool {
        let recent = &self.digests[self.digests.len().saturating_sub(REMEMBERED_RUNS)..];
        let repeats = self.plane.is_asleep() || recent.contains(&self.plane.digest());
        self.digests.push(self.plane.digest());
        repeats
    }

    /// Takes all cells off the plane, in groups that repeat alone and never come near each other.
    fn take_ash(&mut self, generation: u32, progress: &Progress) -> Result<AshVerdict> {
        self.cells.clear();
        self.groups.clear();
        self.tiles.clear();
        self.tiles.extend(self.plane.occupied().iter());
        for index in 0..self.tiles.len() {
            let mut start = self.cells.len();
            while self.plane.take_cluster(self.tiles[index], &mut self.cells, usize::MAX) {
                if !self.add_group(start, generation, progress)? {
                    return Ok(AshVerdict::Unclear);
                }
                start = self.cells.len();
            }
        }
        // An oscillator may be in several clusters at this generation.
        while let Some([first, second]) = self.groups_to_join(generation) {
            let start = self.cells.len();
            for index in [first.max(second), first.min(second)] {
                self.cells.extend_from_within(self.groups.swap_remove(index).cells);
            }
            if !self.add_group(start, generation, progress)? {
                return Ok(AshVerdict::Unclear);
            }
        }
        for group in &self.groups {
            let Some(located) = &group.located else { return Ok(AshVerdict::Unclear) };
            if self.flights.ships.iter().any(|ship| ship.may_meet(located, generation)) {
                return Ok(AshVerdict::ShipApproaching);
            }
        }
        Ok(AshVerdict::Final)
    }

    /// Makes a group of the cells from `start` on. Returns false if they are too many.
    fn add_group(&mut self, start: usize, generation: u32, progress: &Progress) -> Result<bool> {
        let cells = start..self.cells.len();
        let fits = cells.len() <= LARGEST_GROUP;
        if fits {
            let located = self.shapes.locate(&self.cells[cells.clone()], generation, progress)?;
            let range = located.as_ref().map(|located| located.track.range()).unwrap_or_default();
            // Two still lifes stay as far apart as they are now, so only the other groups need to be checked.
            self.groups.push(AshGroup {
                cells,
                range,
                is_apart: located.as_ref().is_some_and(LocatedShape::is_still),
                located,
            });
        }
        Ok(fits)
    }

    /// The next two groups to merge: one that does not repeat and its nearest neighbour, or else two that may meet.
    fn groups_to_join(&mut self, generation: u32) -> Option<[usize; 2]> {
        let groups = &mut self.groups;
        if let Some(index) = groups.iter().position(|group| group.located.is_none()) {
            let bounds = |index: usize| SmallCell::extent(&self.cells[groups[index].cells.clone()]);
            let own = bounds(index);
            let distance = |&other: &usize| {
                let [low, high] = bounds(other);
                (0..2)
                    .map(|axis| low[axis].saturating_sub(own[1][axis]) + own[0][axis].saturating_sub(high[axis]))
                    .max()
            };
            return Some([index, (0..groups.len()).filter(|&other| other != index).min_by_key(distance)?]);
        }
        for index in 0..groups.len() {
            let AshGroup { located: Some(own), is_apart: false, range, .. } = &groups[index] else { continue };
            for (other, group) in groups.iter().enumerate() {
                // This test runs for every pair, so it is written without branches that could be mispredicted.
                let overlaps = (0..2).fold(other != index, |overlaps, axis| {
                    overlaps & (range[0][axis] <= group.range[1][axis]) & (group.range[0][axis] <= range[1][axis])
                });
                if overlaps && group.located.as_ref().is_some_and(|it| it.may_meet(own, generation)) {
                    return Some([index, other]);
                }
            }
            groups[index].is_apart = true;
        }
        None
    }
}
