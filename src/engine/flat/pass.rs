//! One generation of a map of tiles, on one thread or several.
//!
//! Each thread takes a stretch of tiles, reads the present buffer, and writes its own part of the
//! other. Whatever would change the map's shape, or cross an edge, is left until all have finished.

use crossbeam_utils::CachePadded;
use fixedbitset::FixedBitSet;

use super::edges::Edges;
use super::links::{Links, TILES_PER_WORD, directions_of};
use super::map::Stuck;
use super::tiles::TileMap;
use crate::bits::ones;
use crate::engine::kernel::{ChangedColumns, Kernel, PlanesJob, Tile, TileKernel, TileWork};
use crate::error::Result;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::store::Planes;

/// The fewest tiles that are worth a thread. Fewer take less time to advance than to hand to another thread.
pub fn tiles_per_thread(kernel: &Kernel) -> usize {
    ((12_800.0 / kernel.tile_cost()) as usize).clamp(2, 64)
}

/// What one thread keeps from pass to pass.
pub struct TileWorker {
    kernel: Kernel,
    tiles_per_thread: usize,
    changes: Changes,
}

/// What a thread has found in one pass.
#[derive(Default)]
struct Changes {
    /// A bit for each tile to be advanced next time.
    woken: FixedBitSet,
    /// Tiles with changes that reach where there is no tile yet.
    at_frontier: Vec<(usize, ChangedColumns)>,
    /// Tiles with changes along a joined edge, each with the plane that changed and its changed cells.
    at_edges: Vec<(usize, usize, Tile)>,
    is_cancelled: bool,
}

/// What the threads of a pass all read.
#[derive(Clone, Copy)]
struct Pass<'a> {
    source: &'a [Tile],
    awake: &'a FixedBitSet,
    links: &'a [Links],
    edges: &'a Edges,
    phase: u32,
    progress: &'a Progress,
}

/// One thread's part of a pass: the tiles that are awake among `targets`, which start at `first`.
struct Stretch<'a> {
    pass: Pass<'a>,
    first: usize,
    targets: &'a mut [Tile],
    changes: &'a mut Changes,
}

impl TileWorker {
    pub fn new(kernel: &Kernel) -> Self {
        Self { kernel: kernel.clone(), tiles_per_thread: tiles_per_thread(kernel), changes: Changes::default() }
    }

    pub fn for_another_thread(&self) -> Self {
        Self::new(&self.kernel)
    }

    fn advance(&mut self, pass: Pass, first: usize, targets: &mut [Tile]) {
        if self.changes.woken.len() != pass.awake.len() {
            self.changes.woken = FixedBitSet::with_capacity(pass.awake.len());
        }
        let stretch = Stretch { pass, first, targets, changes: &mut self.changes };
        match self.kernel.circuits() {
            Some(circuits) => circuits.advance_tiles(pass.phase, stretch),
            None => self.changes.is_cancelled = stretch.run_with_planes(&mut self.kernel).is_err(),
        }
    }
}

impl Changes {
    #[inline(always)]
    fn wake_around(&mut self, tile: usize, links: &Links, changed: ChangedColumns) {
        match directions_of(changed) {
            directions if directions & links.missing != 0 => self.at_frontier.push((tile, changed)),
            directions => links.wake(directions, &mut self.woken),
        }
    }
}

impl Stretch<'_> {
    /// The same as [`run`](TileWork::run), for a rule that is more than one circuit.
    fn run_with_planes(self, kernel: &mut Kernel) -> Result<()> {
        let (Self { pass, first, targets, changes }, planes) = (self, kernel.planes);
        let (own, unmasked) = (first..first + targets.len() / planes, &mut [Tile::EMPTY; Planes::MOST][..planes]);
        let words = first / TILES_PER_WORD..own.end.div_ceil(TILES_PER_WORD);
        for tile in words.flat_map(|word| tiles_in(pass.awake, word)).filter(|tile| own.contains(tile)) {
            let links = &pass.links[tile];
            let mut around = [&[][..]; 9];
            for (neighbour, &tile) in around.iter_mut().zip(&links.around) {
                *neighbour = &pass.source[tile as usize * planes..][..planes];
            }
            let (target, mut changed) = (&mut targets[(tile - first) * planes..][..planes], [0; 3]);
            let written = if links.mask == 0 { &mut *target } else { &mut *unmasked };
            kernel.advance_planes(
                PlanesJob { phase: pass.phase, around, target: written, changed: &mut changed },
                pass.progress,
            )?;
            if links.mask == 0 {
                changes.wake_around(tile, links, changed);
                continue;
            }
            for (plane, (target, changed)) in target.iter_mut().zip(&mut *unmasked).enumerate() {
                target.update_within(pass.edges.mask(links.mask), changed);
                if pass.edges.reaches(links.mask, changed) {
                    changes.at_edges.push((tile, plane, *changed));
                } else {
                    changes.wake_around(tile, links, changed.changed_columns());
                }
            }
        }
        Ok(())
    }
}

impl TileWork for Stretch<'_> {
    #[inline(always)]
    fn run(self, kernel: &mut impl TileKernel) {
        let Self { pass, first, targets, changes } = self;
        let (own, mut unmasked) = (first..first + targets.len(), Tile::EMPTY);
        for word in first / TILES_PER_WORD..own.end.div_ceil(TILES_PER_WORD) {
            for tile in tiles_in(pass.awake, word).filter(|tile| own.contains(tile)) {
                let (links, target) = (&pass.links[tile], &mut targets[tile - first]);
                let mut around = [&Tile::EMPTY; 9];
                for (neighbour, &tile) in around.iter_mut().zip(&links.around) {
                    *neighbour = &pass.source[tile as usize];
                }
                let mut changed = kernel.advance(around, if links.mask == 0 { target } else { &mut unmasked });
                if links.mask != 0 {
                    target.update_within(pass.edges.mask(links.mask), &mut unmasked);
                    if pass.edges.reaches(links.mask, &unmasked) {
                        changes.at_edges.push((tile, 0, unmasked));
                        continue;
                    }
                    changed = unmasked.changed_columns();
                }
                changes.wake_around(tile, links, changed);
            }
        }
    }
}

impl TileMap {
    /// Advances one generation.
    pub fn step(
        &mut self,
        workers: &mut [CachePadded<TileWorker>],
        pool: &Pool,
        progress: &Progress,
    ) -> Result<(), Stuck> {
        let (present, next) = (self.present(), 1 - self.present());
        let [even, odd] = &mut self.buffers;
        let (source, targets) = if present == 0 { (&*even, odd) } else { (&*odd, even) };
        let (awake, phase) = (&self.awake[present], self.first_phase ^ present as u32);
        let pass = Pass { source, awake, links: &self.links, edges: &self.edges, phase, progress };

        let count = awake.count_ones(..);
        let threads = (count / workers[0].tiles_per_thread).clamp(1, workers.len());
        let workers = &mut workers[..threads];
        if let [worker] = workers {
            worker.advance(pass, 0, targets);
        } else {
            let parts = workers.iter_mut().zip(divide(targets, self.planes, awake, count, threads));
            pool.for_each(parts, |(worker, (first, targets))| worker.advance(pass, first, targets));
        }

        if workers.iter().any(|worker| worker.changes.is_cancelled) {
            return Err(Stuck::Cancelled);
        }
        self.awake[present].clear();
        for Changes { woken, at_frontier, at_edges, .. } in workers.iter_mut().map(|worker| &mut worker.changes) {
            self.awake[next].union_with(woken);
            woken.clear();
            for (tile, changed) in at_frontier.drain(..) {
                self.wake_around(tile, next, changed)?;
            }
            for (tile, plane, changes) in at_edges.drain(..) {
                self.spread(tile, plane, next, &changes)?;
            }
        }
        // A tile that changes wakes itself.
        self.changed[next].union_with(&self.awake[next]);
        self.age += 1;
        Ok(())
    }
}

#[inline]
fn tiles_in(set: &FixedBitSet, word: usize) -> impl Iterator<Item = usize> + use<> {
    ones(set.as_slice()[word] as u64).map(move |bit| word * TILES_PER_WORD + bit)
}

/// Cuts `tiles` into `parts` stretches that share the `count` awake tiles about equally. Each stretch comes with the
/// index of its first tile.
fn divide<'t>(
    mut tiles: &'t mut [Tile],
    planes: usize,
    awake: &FixedBitSet,
    count: usize,
    parts: usize,
) -> Vec<(usize, &'t mut [Tile])> {
    let total = tiles.len() / planes;
    // The word of `awake` that has been reached, and the number of awake tiles before it.
    let (mut word, mut passed) = (0, 0);
    let count_in = |word: usize| awake.as_slice().get(word).map(|bits| bits.count_ones() as usize);
    let stretch = |part| {
        let first = total - tiles.len() / planes;
        let wanted = count * part / parts;
        while let Some(here) = count_in(word).filter(|here| passed + here <= wanted) {
            word += 1;
            passed += here;
        }
        let end = count_in(word).and_then(|_| tiles_in(awake, word).nth(wanted - passed)).unwrap_or(total);
        (first, tiles.split_off_mut(..(end - first) * planes).unwrap_or_default())
    };
    (1..=parts).map(stretch).collect()
}
