//! One generation of a map of [regions](super::regions), on one thread or several.
//!
//! Each thread takes the next region that has an area due. It copies that area, with its margin, from the present
//! buffers of the regions around, and writes the next generation into the region's other buffer.

use ahash::AHashMap;
use crossbeam_utils::CachePadded;
use parking_lot::Mutex;

use super::cuts::{Area, Layout, union};
use super::cycle::CycleFinder;
use super::links::MapPosition;
use super::map::{Map, Stuck};
use super::regions::{RegionMap, area_of};
use super::unpack::Unpacker;
use crate::engine::kernel::{BitRows, RangedKernel, Tile};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::rule::Grid;
use crate::store::{Root, Writer};

pub struct Regions {
    map: RegionMap,
    /// The phase of the rule when the map was unpacked.
    first_phase: u32,
    /// One for each thread that has been used.
    workers: Vec<CachePadded<Worker>>,
    /// HashLife may not suit the rule, so cycles are looked for on the open plane too.
    cycle_finder: CycleFinder,
}

struct Worker {
    kernel: RangedKernel,
    /// The part that is being advanced, with its margin, and its next generation.
    cells: BitRows,
    next: BitRows,
    /// The regions that have changed in this pass, and where.
    changes: Vec<(usize, Area<usize>)>,
}

/// What the threads of a pass all read.
struct Pass<'a> {
    layout: &'a Layout,
    index: &'a AHashMap<MapPosition, usize>,
    source: &'a [BitRows],
    phase: u32,
}

impl Worker {
    fn new(kernel: &RangedKernel) -> CachePadded<Self> {
        let worker =
            Self { kernel: kernel.clone(), cells: BitRows::default(), next: BitRows::default(), changes: Vec::new() };
        worker.into()
    }

    /// Advances an area of the region at `position`, into `target`. Returns what has changed there.
    fn advance(
        &mut self,
        pass: &Pass,
        position: MapPosition,
        [columns, rows]: Area<usize>,
        target: &mut BitRows,
    ) -> Option<Area<usize>> {
        let (words, planes) = (columns.start / 64..columns.end.div_ceil(64), self.kernel.planes());
        let area =
            pass.layout.in_map(position, &[64 * words.start..64 * words.end, rows.clone()], self.kernel.margin());
        self.cells.reset(area.each_ref().map(|range| (range.end - range.start) as usize), planes);
        for cut in pass.layout.cuts(area) {
            if let Some(&region) = pass.index.get(&cut.position) {
                let (corner, size) = (cut.area.each_ref().map(|it| it.start), cut.area.each_ref().map(|it| it.len()));
                self.cells.copy(cut.offset, &pass.source[region], corner, size);
            }
        }
        self.next.reset([64 * words.len(), rows.len()], planes);
        self.kernel.advance(pass.phase, &self.cells, rows.start, &mut self.next);

        let mut changed = None;
        for word in words.clone() {
            // The rest of the word may be outside the grid.
            let [start, end] = [columns.start, columns.end].map(|x| x.saturating_sub(64 * word).min(64));
            let (mask, mut changed_columns, mut changed_rows) =
                (u64::MAX >> (64 - (end - start)) << start, 0, [usize::MAX, 0]);
            for (y, plane) in rows.clone().flat_map(|y| (0..planes).map(move |plane| (y, plane))) {
                let cells = &mut target.row_mut(y, plane)[word];
                let change = (*cells ^ self.next.row(y - rows.start, plane)[word - words.start]) & mask;
                (*cells, changed_columns) = (*cells ^ change, changed_columns | change);
                changed_rows = if change == 0 { changed_rows } else { [changed_rows[0].min(y), y] };
            }
            for y in changed_rows.into_iter().filter(|_| changed_columns != 0) {
                changed = union(changed, area_of(word, y, changed_columns));
            }
        }
        changed
    }
}

impl Regions {
    /// Returns `None` if the regions do not fit in memory.
    pub fn unpack(
        tiles: &Unpacker,
        grid: Option<&Grid>,
        first_phase: u32,
        kernel: &RangedKernel,
    ) -> Result<Option<Self>> {
        let mut map = RegionMap::new(tiles.origin(), grid, kernel, tiles.loan());
        let fits = tiles.for_each(|position, planes| map.add(position, planes))?;
        Ok(fits.then(|| Self {
            map,
            first_phase,
            workers: vec![Worker::new(kernel)],
            cycle_finder: CycleFinder::default(),
        }))
    }

    /// Returns how many of the `wanted` workers there is memory for.
    fn add_workers(&mut self, wanted: usize) -> usize {
        while self.workers.len() < wanted {
            let kernel = &self.workers[0].kernel;
            if !self.map.reserve(kernel.bytes_for(self.map.layout.side) as u64) {
                break;
            }
            self.workers.push(Worker::new(kernel));
        }
        wanted.min(self.workers.len())
    }
}

impl Map for Regions {
    fn age(&self) -> u64 {
        self.map.age
    }

    fn step(&mut self, threads: usize, pool: &Pool, progress: &Progress) -> Result<f64, Stuck> {
        let (present, next) = (self.map.present(), 1 - self.map.present());
        let due = || self.map.due[present].iter().flatten();
        let cost = due().map(|[columns, rows]| columns.len() * rows.len()).sum::<usize>() as f64
            * self.workers[0].kernel.cell_cost();
        let threads = self.add_workers(due().count().clamp(1, threads));

        let RegionMap { layout, index, positions, due, buffers: [even, odd], .. } = &mut self.map;
        let (source, targets) = if present == 0 { (&*even, odd) } else { (&*odd, even) };
        let pass = &Pass { layout, index, source, phase: self.first_phase ^ present as u32 };
        let jobs = due[present].iter_mut().zip(targets).enumerate();
        let jobs = &Mutex::new(jobs.filter_map(|(region, (due, target))| Some((region, due.take()?, target))));
        pool.for_each(self.workers[..threads].iter_mut(), |worker| {
            let next_job = || if progress.is_cancelled() { None } else { jobs.lock().next() };
            while let Some((region, area, target)) = next_job() {
                if let Some(changed) = worker.advance(pass, positions[region], area, target) {
                    worker.changes.push((region, changed));
                }
            }
        });
        if jobs.lock().next().is_some() {
            return Err(Stuck::Cancelled);
        }
        for (region, changed) in self.workers.iter_mut().flat_map(|worker| worker.changes.drain(..)) {
            self.map.spread(region, next, &changed)?;
        }
        self.map.age += 1;
        Ok(cost)
    }

    fn period(&mut self) -> Option<u64> {
        let RegionMap { age, buffers: [regions, _], remembered, due, .. } = &mut self.map;
        if due.iter().flatten().all(Option::is_none) {
            return Some(2);
        }
        self.cycle_finder.period(
            *age,
            regions,
            remembered,
            (0..regions.len()).filter(|&region| due[0][region].is_some()),
        )
    }

    fn drop_empty_tiles(&mut self) {
        self.map.drop_empty_regions();
    }

    fn tile_count(&self) -> usize {
        self.map.positions.len() * (self.map.layout.side / Tile::SIDE).pow(2)
    }

    fn bytes(&self) -> u64 {
        self.map.loan.bytes()
    }

    fn is_clear_of_edges(&self, distance: i64) -> bool {
        let RegionMap { layout, positions, buffers, .. } = &self.map;
        let around = |position| layout.in_map(position, &[0..layout.side, 0..layout.side], [distance as usize; 2]);
        positions
            .iter()
            .zip(&buffers[self.map.present()])
            .all(|(&position, cells)| layout.is_inside(&around(position)) || cells.is_empty())
    }

    fn population(&mut self) -> u64 {
        self.map.population()
    }

    fn bounds(&mut self) -> Option<Bounds> {
        self.map.bounds()
    }

    fn pack(&mut self, writer: &mut Writer) -> Result<Root> {
        self.map.pack(writer)
    }
}
