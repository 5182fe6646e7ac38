//! A pattern as tiles, with all that is kept between its steps.

use std::sync::Arc;

use super::map::{Map, Stuck};
use super::region_pass::Regions;
use super::tiled::Tiled;
use super::unpack::Unpacker;
use crate::engine::kernel::{ByteTile, Kernel, Tile};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::progress::Progress;
use crate::rule::Grid;
use crate::store::{Store, Writer};
use crate::tree::Tree;

/// Every time this many generations have passed, empty tiles are dropped and the engine may change method.
const CHECK_INTERVAL: u64 = 256;

/// A probe steps this many generations. The first two compute every cell, and the rest show what stays awake.
const PROBED_GENERATIONS: u64 = 8;

// Costs are in rough nanoseconds.
/// What a generation costs apart from its cells.
pub const GENERATION_COST: f64 = 30.0;
/// The least part of a generation that is worth handing to another thread.
const COST_PER_THREAD: f64 = 2500.0;
/// The least work that is worth waking other threads for.
const LEAST_SHARED: f64 = 32.0 * COST_PER_THREAD;

pub struct FlatStepper {
    store: Arc<Store>,
    map: Box<dyn Map>,
    /// The cost of all the generations so far.
    cost: f64,
    /// The cost of the latest generation. Before the first, it is that of the whole area.
    last_cost: f64,
    has_repeated: bool,
    new_period: Option<u64>,
    stuck: Option<Stuck>,
}

impl FlatStepper {
    /// Returns `None` for a pattern that is empty, too wide, or has too many tiles for the memory limit.
    pub fn unpack(
        tree: &Tree,
        grid: Option<&Grid>,
        phase: u32,
        kernel: &Kernel,
        progress: &Progress,
    ) -> Result<Option<Self>> {
        let Some(tiles) = Unpacker::new(tree, kernel.planes, progress) else { return Ok(None) };
        let map: Option<Box<dyn Map>> = match kernel.ranged() {
            Some(ranged) => Regions::unpack(&tiles, grid, phase, ranged)?.map(|map| Box::new(map) as _),
            None if kernel.is_asked_cell_by_cell() => {
                Tiled::<ByteTile>::unpack(&tiles, grid, phase, kernel)?.map(|map| Box::new(map) as _)
            }
            None => Tiled::<Tile>::unpack(&tiles, grid, phase, kernel)?.map(|map| Box::new(map) as _),
        };
        let store = Arc::clone(tree.store());
        Ok(map.map(|map| {
            let last_cost = map.tile_count() as f64 * kernel.tile_cost();
            Self { store, map, cost: 0.0, last_cost, has_repeated: false, new_period: None, stuck: None }
        }))
    }

    /// Advances by `most` generations, or until the next check, a cancellation, a lack of memory, or the first
    /// [repeat](Self::take_period). Returns how many generations it advanced.
    pub fn advance(&mut self, most: u64, progress: &Progress) -> u64 {
        let threads = self.threads_wanted();
        let start = self.age();
        let generations = most.min(CHECK_INTERVAL - start % CHECK_INTERVAL);
        let store = Arc::clone(&self.store);
        if threads >= 2 && self.last_cost * generations as f64 >= LEAST_SHARED {
            store.pool().enter(threads, || self.step_until(start + generations, store.pool().threads(), progress));
        } else {
            self.step_until(start + generations, 1, progress);
        }
        if self.is_at_a_check() && self.stuck.is_none() {
            self.map.drop_empty_tiles();
        }
        self.age() - start
    }

    /// The period, if the tiles have just been found to be as they were that many generations ago. It is told only once.
    pub fn take_period(&mut self) -> Option<u64> {
        self.new_period.take()
    }

    /// Steps a map that was just unpacked for a few generations. Returns the cost of a generation, unless it got stuck.
    pub fn probe(&mut self, progress: &Progress) -> Option<f64> {
        let mut costs = [0.0; 2];
        for cost in &mut costs {
            let end = self.age() + PROBED_GENERATIONS / 2;
            while self.age() < end {
                self.step(1, progress);
                self.stuck.is_none().then_some(())?;
            }
            *cost = self.cost;
        }
        Some((costs[1] - costs[0]) / (PROBED_GENERATIONS / 2) as f64)
    }

    #[inline]
    fn step(&mut self, threads: usize, progress: &Progress) {
        match self.map.step(threads, self.store.pool(), progress) {
            Ok(cost) => (self.last_cost, self.cost) = (cost, self.cost + cost + GENERATION_COST),
            Err(stuck) => self.stuck = Some(stuck),
        }
    }

    fn threads_wanted(&self) -> usize {
        (self.last_cost / COST_PER_THREAD) as usize
    }

    /// Steps until the map's age is `end`.
    fn step_until(&mut self, end: u64, threads: usize, progress: &Progress) {
        while self.age() < end && self.stuck.is_none() && !progress.is_cancelled() {
            if !self.has_repeated
                && let Some(period) = self.map.period()
            {
                self.has_repeated = true;
                self.new_period = Some(period);
                return;
            }
            self.step(if threads > 1 { self.threads_wanted().clamp(1, threads) } else { 1 }, progress);
        }
    }

    /// How many generations have been computed.
    pub fn age(&self) -> u64 {
        self.map.age()
    }

    /// The work of those generations, in rough nanoseconds.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    pub fn is_at_a_check(&self) -> bool {
        self.age() > 0 && self.age().is_multiple_of(CHECK_INTERVAL)
    }

    pub fn stuck(&self) -> Option<Stuck> {
        self.stuck
    }

    pub fn is_clear_of_edges(&self, distance: u32) -> bool {
        self.map.is_clear_of_edges(distance.into())
    }

    pub fn tile_count(&self) -> usize {
        self.map.tile_count()
    }

    pub fn bytes(&self) -> u64 {
        self.map.bytes()
    }

    pub fn population(&mut self) -> u64 {
        self.map.population()
    }

    pub fn bounds(&mut self) -> Option<Bounds> {
        self.map.bounds()
    }

    /// `writer` must belong to the store that the pattern was unpacked from.
    pub fn pack(&mut self, writer: &mut Writer) -> Result<Tree> {
        assert!(Arc::ptr_eq(writer.store, &self.store));
        let root = self.map.pack(writer)?;
        writer.pin(root)
    }
}
