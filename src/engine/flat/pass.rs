//! One generation of a map of tiles, on one thread or several.
//!
//! Each thread takes a [stretch](super::stretch) of tiles, reads the present buffer, and writes its own part of the
//! other. Whatever would change the map's shape, or cross an edge, is left until all have finished.

use std::mem;

use crossbeam_utils::CachePadded;
use fixedbitset::FixedBitSet;

use super::map::Stuck;
use super::stretch::{Advance, Changes, Pass, Stretch, tiles_in};
use super::tiles::TileMap;
use crate::engine::kernel::Kernel;
use crate::pool::Pool;
use crate::progress::Progress;

/// What one thread keeps from pass to pass.
pub struct TileWorker {
    pub kernel: Kernel,
    changes: Changes,
    is_cancelled: bool,
}

impl TileWorker {
    pub fn new(kernel: &Kernel) -> CachePadded<Self> {
        Self { kernel: kernel.clone(), changes: Changes::default(), is_cancelled: false }.into()
    }

    #[inline]
    fn advance<L: Advance>(&mut self, pass: &Pass<L>, first: usize, targets: &mut [L]) {
        if self.changes.woken.len() != pass.awake.len() {
            self.changes.woken = FixedBitSet::with_capacity(pass.awake.len());
        }
        self.is_cancelled |=
            L::advance(Stretch { pass, first, targets, changes: &mut self.changes }, &mut self.kernel).is_err();
    }
}

impl<L: Advance> TileMap<L> {
    /// Advances one generation, with a thread for each worker. Returns the cost of the tiles, in rough nanoseconds.
    #[inline]
    pub fn step(
        &mut self,
        workers: &mut [CachePadded<TileWorker>],
        pool: &Pool,
        progress: &Progress,
    ) -> Result<f64, Stuck> {
        let (present, next) = (self.present(), 1 - self.present());
        let [even, odd] = &mut self.buffers;
        let (source, targets) = if present == 0 { (&*even, odd) } else { (&*odd, even) };
        let (awake, phase) = (&self.awake[present], self.first_phase ^ present as u32);
        let pass =
            &Pass { source, awake, links: &self.links, edges: &self.edges, phase, is_first: self.age == 0, progress };
        if let [worker] = workers {
            worker.advance(pass, 0, targets);
        } else {
            let parts = divide(targets, L::count(self.planes), awake, workers.len());
            pool.for_each(workers.iter_mut().zip(parts), |(worker, (first, targets))| {
                worker.advance(pass, first, targets)
            });
        }
        if workers.iter().any(|worker| worker.is_cancelled) {
            return Err(Stuck::Cancelled);
        }

        // Only a tile that was advanced can have changed. Ghosts have too, but they are in no summary.
        move_bits(&mut self.awake[present], &mut self.changed[next]);
        let mut cost = 0.0;
        for changes in workers.iter_mut().map(|worker| &mut worker.changes) {
            move_bits(&mut changes.woken, &mut self.awake[next]);
            while let Some((tile, changed)) = changes.at_frontier.pop() {
                self.wake_around(tile, next, changed)?;
            }
            while let Some((tile, plane, changed)) = changes.at_edges.pop() {
                self.spread(tile, plane, next, &changed)?;
            }
            cost += mem::take(&mut changes.cost);
        }
        self.age += 1;
        Ok(cost)
    }
}

/// Adds the tiles of one set to another, which is at least as long, and empties the first.
#[inline]
fn move_bits(from: &mut FixedBitSet, to: &mut FixedBitSet) {
    for (from, to) in from.as_mut_slice().iter_mut().zip(to.as_mut_slice()) {
        if *from != 0 {
            *to |= mem::take(from);
        }
    }
}

/// Cuts `tiles` into `parts` stretches that share the awake tiles about equally. Each stretch comes with the
/// index of its first tile.
fn divide<'t, L>(
    mut tiles: &'t mut [L],
    layers: usize,
    awake: &FixedBitSet,
    parts: usize,
) -> Vec<(usize, &'t mut [L])> {
    let (total, count) = (tiles.len() / layers, awake.count_ones(..));
    // The word of `awake` that has been reached, and the number of awake tiles before it.
    let (mut word, mut passed) = (0, 0);
    let count_in = |word: usize| awake.as_slice().get(word).map(|bits| bits.count_ones() as usize);
    let stretch = |part| {
        let first = total - tiles.len() / layers;
        let wanted = count * part / parts;
        while let Some(here) = count_in(word).filter(|here| passed + here <= wanted) {
            word += 1;
            passed += here;
        }
        let end = count_in(word).and_then(|_| tiles_in(awake, word).nth(wanted - passed)).unwrap_or(total);
        (first, tiles.split_off_mut(..(end - first) * layers).unwrap_or_default())
    };
    (1..=parts).map(stretch).collect()
}
