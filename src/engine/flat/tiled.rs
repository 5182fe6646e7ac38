//! A map of tiles, with its threads' kernels and what is known of its cells.

use crossbeam_utils::CachePadded;

use super::cycle::CycleFinder;
use super::map::{Map, Stuck};
use super::pass::TileWorker;
use super::stretch::Advance;
use super::summary::Summaries;
use super::tiles::TileMap;
use super::unpack::Unpacker;
use crate::engine::kernel::{Kernel, Tile};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::rule::Grid;
use crate::store::{Root, Writer};

pub struct Tiled<L> {
    map: TileMap<L>,
    /// For how many generations in a row no tile has been awake.
    idle_generations: u32,
    summaries: Summaries,
    /// One for each thread that has been used.
    workers: Vec<CachePadded<TileWorker>>,
    /// Cycles longer than 2 are looked for only on a grid, because a finite grid is sure to repeat.
    cycle_finder: Option<CycleFinder>,
}

impl<L: Advance> Tiled<L> {
    /// Returns `None` if the tiles do not fit in memory.
    pub fn unpack(tiles: &Unpacker, grid: Option<&Grid>, phase: u32, kernel: &Kernel) -> Result<Option<Self>> {
        let mut map = TileMap::<L>::empty(tiles, grid, phase);
        let fits = tiles.for_each(|position, planes| {
            let tile = map.tile_at(position)?;
            planes.iter().enumerate().try_for_each(|(plane, cells)| {
                let layers = map.layers_of(tile);
                let layers = &mut map.buffers[0][layers];
                (0..Tile::SIDE).for_each(|y| L::flip(layers, plane, y, cells.row(y)));
                map.spread(tile, plane, 0, cells)
            })
        })?;
        // The other buffer does not hold the previous generation yet, so nothing may be skipped from it either.
        map.awake[1] = map.awake[0].clone();
        let workers = vec![TileWorker::new(kernel)];
        let cycle_finder = grid.is_some().then(CycleFinder::default);
        Ok(fits.then_some(Self { map, idle_generations: 0, summaries: Summaries::default(), workers, cycle_finder }))
    }
}

impl<L: Advance> Map for Tiled<L> {
    fn age(&self) -> u64 {
        self.map.age
    }

    fn step(&mut self, threads: usize, pool: &Pool, progress: &Progress) -> Result<f64, Stuck> {
        while self.workers.len() < threads {
            self.workers.push(TileWorker::new(&self.workers[0].kernel));
        }
        let cost = self.map.step(&mut self.workers[..threads], pool, progress)?;
        self.idle_generations = if cost == 0.0 { self.idle_generations.saturating_add(1) } else { 0 };
        Ok(cost)
    }

    fn period(&mut self) -> Option<u64> {
        if self.idle_generations >= 2 {
            return Some(2);
        }
        let TileMap { age, buffers: [tiles, _], remembered, awake: [awake, _], planes, .. } = &mut self.map;
        self.cycle_finder.as_mut()?.period(*age, tiles, remembered, awake.ones().map(|tile| tile * L::count(*planes)))
    }

    fn drop_empty_tiles(&mut self) {
        self.map.drop_empty_tiles();
    }

    fn tile_count(&self) -> usize {
        self.map.links.len()
    }

    fn bytes(&self) -> u64 {
        self.map.loan.bytes()
    }

    fn is_clear_of_edges(&self, distance: i64) -> bool {
        self.map.is_clear_of_edges(distance)
    }

    fn population(&mut self) -> u64 {
        self.summaries.population(&mut self.map)
    }

    fn bounds(&mut self) -> Option<Bounds> {
        self.summaries.bounds(&mut self.map)
    }

    fn pack(&mut self, writer: &mut Writer) -> Result<Root> {
        self.summaries.pack(&mut self.map, writer)
    }
}
