//! One generation of a map of tiles, on one thread or several.
//!
//! Each thread takes a stretch of tiles, reads the present buffer, and writes its own part of the
//! other. Whatever would change the map's shape, or cross an edge, is left until all have finished.

use crossbeam_utils::CachePadded;
use fixedbitset::FixedBitSet;

use super::edges::Edges;
use super::links::{Links, TILES_PER_WORD, directions_of};
use super::tiles::{Full, TileMap};
use crate::bits::ones;
use crate::engine::kernel::{Circuits, Tile, TileStep};
use crate::pool::Pool;

/// Fewer take less time than handing them to another thread.
pub const TILES_PER_THREAD: usize = 64;

/// What one thread keeps from pass to pass.
pub struct TileWorker {
    circuits: Circuits,
    /// A bit for each tile to be advanced next time.
    woken: FixedBitSet,
    /// Tiles whose changes are still to be spread, with those changes.
    left_over: Vec<(usize, Tile)>,
}

/// What the threads of a pass all read.
struct Pass<'a> {
    source: &'a [Tile],
    awake: &'a FixedBitSet,
    links: &'a [Links],
    edges: &'a Edges,
    phase: u32,
}

impl TileWorker {
    pub fn new(circuits: &Circuits) -> Self {
        Self { circuits: circuits.clone(), woken: FixedBitSet::new(), left_over: Vec::new() }
    }

    pub fn for_another_thread(&self) -> Self {
        Self::new(&self.circuits)
    }

    /// Advances the tiles that are awake among `targets`, which start at `first`.
    fn advance(&mut self, pass: &Pass, first: usize, targets: &mut [Tile]) {
        if self.woken.len() != pass.awake.len() {
            self.woken = FixedBitSet::with_capacity(pass.awake.len());
        }
        let mut changes = Tile::EMPTY;
        let own = first..first + targets.len();
        for word in first / TILES_PER_WORD..own.end.div_ceil(TILES_PER_WORD) {
            for tile in tiles_in(pass.awake, word).filter(|tile| own.contains(tile)) {
                let links = &pass.links[tile];
                let mut step = TileStep {
                    around: links.around.map(|tile| &pass.source[tile as usize]),
                    phase: pass.phase,
                    mask: pass.edges.mask(links.mask),
                    target: &mut targets[tile - first],
                    changes: &mut changes,
                    changed_columns: 0,
                };
                self.circuits.advance_tile(&mut step);
                let columns = step.changed_columns;
                let directions = directions_of([changes.row(0), columns, changes.row(Tile::SIDE - 1)]);
                if directions & links.missing != 0 || links.mask != 0 && pass.edges.reaches(links.mask, &changes) {
                    self.left_over.push((tile, changes));
                } else if directions != 0 {
                    links.wake(directions, &mut self.woken);
                }
            }
        }
    }
}

impl TileMap {
    /// Advances one generation. If the map fills up, it keeps the present one, and cannot be advanced again.
    pub fn step(&mut self, workers: &mut [CachePadded<TileWorker>], pool: &Pool) -> Result<(), Full> {
        let (present, next) = (self.present(), 1 - self.present());
        let [even, odd] = &mut self.buffers;
        let (source, targets) = if present == 0 { (&*even, odd) } else { (&*odd, even) };
        let (awake, phase) = (&self.awake[present], self.first_phase ^ present as u32);
        let pass = Pass { source, awake, links: &self.links, edges: &self.edges, phase };

        let count = awake.count_ones(..);
        let threads = (count / TILES_PER_THREAD).clamp(1, workers.len());
        let workers = &mut workers[..threads];
        if let [worker] = workers {
            worker.advance(&pass, 0, targets);
        } else {
            let parts = workers.iter_mut().zip(divide(targets, awake, count, threads));
            pool.for_each(parts, |(worker, (first, targets))| worker.advance(&pass, first, targets));
        }

        self.awake[present].clear();
        for worker in workers {
            self.awake[next].union_with(&worker.woken);
            worker.woken.clear();
            for (tile, changes) in worker.left_over.drain(..) {
                self.spread(tile, next, &changes)?;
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

/// Cuts `tiles` into `parts` stretches, each with its start and about as many of the `count` that are awake.
fn divide<'t>(
    mut tiles: &'t mut [Tile],
    awake: &FixedBitSet,
    count: usize,
    parts: usize,
) -> Vec<(usize, &'t mut [Tile])> {
    let (mut word, mut passed, total) = (0, 0, tiles.len());
    let count_in = |word: usize| awake.as_slice().get(word).map(|bits| bits.count_ones() as usize);
    let stretch = |part| {
        let (first, wanted) = (total - tiles.len(), count * part / parts);
        while let Some(here) = count_in(word).filter(|here| passed + here <= wanted) {
            (word, passed) = (word + 1, passed + here);
        }
        let end = count_in(word).and_then(|_| tiles_in(awake, word).nth(wanted - passed)).unwrap_or(total);
        (first, tiles.split_off_mut(..end - first).unwrap_or_default())
    };
    (1..=parts).map(stretch).collect()
}
