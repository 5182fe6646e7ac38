//! A pattern as tiles, with all that is kept between its steps.

use std::sync::Arc;

use crossbeam_utils::CachePadded;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::cycle::CycleFinder;
use super::pass::{TILES_PER_THREAD, TileWorker};
use super::summary::Summaries;
use super::tiles::TileMap;
use crate::engine::kernel::Circuits;
use crate::error::Result;
use crate::geometry::Bounds;
use crate::progress::Progress;
use crate::rule::Grid;
use crate::store::{Store, Writer};
use crate::tree::Tree;

/// After each this many generations, empty tiles are dropped and the engine may change method.
const CHECK_INTERVAL: u64 = 256;
/// The least work, in tiles times generations, that is worth waking other threads for.
const LEAST_SHARED: u64 = 2048;

pub struct FlatStepper {
    store: Arc<Store>,
    map: TileMap,
    summaries: Summaries,
    /// One for each thread that has been used.
    workers: Vec<CachePadded<TileWorker>>,
    /// A long cycle is looked for only on a grid, because a finite one is sure to repeat.
    cycle_finder: Option<CycleFinder>,
    period: Option<u64>,
    is_full: bool,
}

impl FlatStepper {
    /// There is none for a pattern that is empty, too wide, or has too many tiles for the memory limit.
    pub fn unpack(
        tree: &Tree,
        grid: Option<&Grid>,
        phase: u32,
        circuits: &Circuits,
        progress: &Progress,
    ) -> Result<Option<Self>> {
        Ok(TileMap::unpack(tree, grid, phase, progress)?.map(|map| Self {
            store: Arc::clone(tree.store()),
            map,
            summaries: Summaries::default(),
            workers: vec![TileWorker::new(circuits).into()],
            cycle_finder: grid.map(|_| CycleFinder::default()),
            period: None,
            is_full: false,
        }))
    }

    /// Advances by `most` generations, or until the next check, a cancellation or a lack of memory.
    /// Returns how many generations that was, with any that it skipped in a cycle.
    pub fn advance(&mut self, most: &BigUint, progress: &Progress) -> BigUint {
        let until_check = CHECK_INTERVAL - self.map.age % CHECK_INTERVAL;
        let (tiles, generations) = (self.tile_count(), most.to_u64().map_or(until_check, |most| most.min(until_check)));
        let (store, end) = (Arc::clone(&self.store), self.map.age + generations);
        let advanced = if tiles >= 2 * TILES_PER_THREAD && tiles as u64 * generations >= LEAST_SHARED {
            store
                .pool()
                .enter(tiles / TILES_PER_THREAD, || self.step_until(end, most, store.pool().threads(), progress))
        } else {
            self.step_until(end, most, 1, progress)
        };
        if self.is_at_a_check() && !self.is_full {
            self.map.drop_empty_tiles();
        }
        advanced
    }

    /// Steps until the map's age is `end`, and skips whole periods of a cycle as long as the sum stays within `most`.
    fn step_until(&mut self, mut end: u64, most: &BigUint, threads: usize, progress: &Progress) -> BigUint {
        while self.workers.len() < threads {
            self.workers.push(self.workers[0].for_another_thread().into());
        }
        let (start, mut skipped) = (self.map.age, None);
        while self.map.age < end && !self.is_full && !progress.is_cancelled() {
            if let Some(period) = self.period().filter(|_| skipped.is_none()) {
                let left = most - (self.map.age - start);
                let rest = (&left % period).to_u64().unwrap_or(0);
                (end, skipped) = (end.min(self.map.age + rest), Some(left - rest));
            } else {
                self.is_full = self.map.step(&mut self.workers[..threads], self.store.pool()).is_err();
            }
        }
        skipped.unwrap_or_default() + (self.map.age - start)
    }

    fn period(&mut self) -> Option<u64> {
        if self.map.is_settled() {
            return Some(2);
        }
        self.period = self.period.or_else(|| self.cycle_finder.as_mut()?.period(&mut self.map));
        self.period
    }

    /// How many generations it has computed, without those that it skipped in a cycle.
    pub fn age(&self) -> u64 {
        self.map.age
    }

    pub fn is_at_a_check(&self) -> bool {
        self.map.age > 0 && self.map.age.is_multiple_of(CHECK_INTERVAL)
    }

    /// Whether it needed a tile that it had no memory for. It can then be read, but not advanced.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub fn is_clear_of_edges(&self, distance: u32) -> bool {
        self.map.is_clear_of_edges(distance.into())
    }

    pub fn tile_count(&self) -> usize {
        self.map.links.len()
    }

    pub fn bytes(&self) -> u64 {
        self.map.loan.bytes()
    }

    pub fn population(&mut self) -> u64 {
        self.summaries.population(&mut self.map)
    }

    pub fn bounds(&mut self) -> Option<Bounds> {
        self.summaries.bounds(&mut self.map)
    }

    /// `writer` is of the store that it was unpacked from.
    pub fn pack(&mut self, writer: &mut Writer) -> Result<Tree> {
        assert!(Arc::ptr_eq(writer.store, &self.store));
        let root = self.summaries.pack(&mut self.map, writer)?;
        writer.pin(root)
    }
}
