//! One generation of a field, on one thread or several.
//!
//! Each thread takes a stretch of tiles, reads the present buffer, and writes its own part of the
//! other. Whatever would change the field's shape, or cross an edge, is left until all have finished.

use std::mem;

use rayon::prelude::*;

use super::edges::Edges;
use super::field::{Field, Full, Links, directions_of};
use crate::engine::kernel::{Kernel, Tile, TileStep};
use crate::tree::ones;

/// Fewer take less time than handing them to another thread.
pub const TILES_PER_THREAD: usize = 64;

/// What one thread keeps from pass to pass.
#[repr(align(128))]
pub struct Hand {
    kernel: Kernel,
    /// A bit for each tile to be advanced next time.
    woken: Vec<u64>,
    /// Tiles whose changes are still to be spread, with those changes.
    left_over: Vec<(usize, Tile)>,
}

/// What the threads of a pass all read.
struct Pass<'a> {
    source: &'a [Tile],
    awake: &'a [u64],
    links: &'a [Links],
    edges: &'a Edges,
    is_odd: bool,
}

impl Hand {
    pub fn new(kernel: &Kernel) -> Self {
        Self { kernel: kernel.clone(), woken: Vec::new(), left_over: Vec::new() }
    }

    /// Advances the tiles that are awake among `targets`, which start at `first`.
    fn advance(&mut self, pass: &Pass, first: usize, targets: &mut [Tile]) {
        self.woken.resize(pass.awake.len(), 0);
        let mut changes = Tile::EMPTY;
        let own = first..first + targets.len();
        for word in first / 64..own.end.div_ceil(64) {
            for tile in ones(pass.awake[word]).map(|bit| word * 64 + bit).filter(|tile| own.contains(tile)) {
                let links = &pass.links[tile];
                let mut step = TileStep {
                    around: links.around.map(|tile| &pass.source[tile as usize]),
                    is_odd: pass.is_odd,
                    mask: pass.edges.mask(links.mask),
                    target: &mut targets[tile - first],
                    changes: &mut changes,
                    changed_columns: 0,
                };
                self.kernel.advance_tile(&mut step);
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

impl Field {
    /// Advances one generation. If the field fills up, it is good only for packing as it was.
    /// With more than one hand, it must be called in a thread pool.
    pub fn step(&mut self, hands: &mut [Hand]) -> Result<(), Full> {
        let present = self.present();
        let [even, odd] = &mut self.buffers;
        let (source, targets) = if present == 0 { (&*even, odd) } else { (&*odd, even) };
        let (awake, is_odd) = (&self.awake[present], self.started_odd != (present == 1));
        let pass = Pass { source, awake, links: &self.links, edges: &self.edges, is_odd };

        let count: usize = awake.iter().map(|bits| bits.count_ones() as usize).sum();
        let threads = (count / TILES_PER_THREAD).clamp(1, hands.len());
        let hands = &mut hands[..threads];
        if let [hand] = hands {
            hand.advance(&pass, 0, targets);
        } else {
            let work = hands.par_iter_mut().zip(divide(targets, awake, count, threads));
            work.for_each(|(hand, (first, targets))| hand.advance(&pass, first, targets));
        }

        self.awake[present].fill(0);
        for hand in hands {
            self.awake[1 - present].iter_mut().zip(&mut hand.woken).for_each(|(all, own)| *all |= mem::take(own));
            for (tile, changes) in &hand.left_over {
                self.spread(*tile, 1 - present, changes, changes.columns())?;
            }
            hand.left_over.clear();
        }
        self.age += 1;
        Ok(())
    }
}

/// Cuts `tiles` into `parts` stretches, each with its start and about as many of the `count` that are awake.
fn divide<'t>(mut tiles: &'t mut [Tile], awake: &[u64], count: usize, parts: usize) -> Vec<(usize, &'t mut [Tile])> {
    let (mut word, mut passed, total) = (0, 0, tiles.len());
    let stretch = |part| {
        let (first, wanted) = (total - tiles.len(), count * part / parts);
        while let Some(here) = awake.get(word).map(|bits| bits.count_ones() as usize).filter(|it| passed + it <= wanted)
        {
            (word, passed) = (word + 1, passed + here);
        }
        let end =
            awake.get(word).and_then(|&bits| ones(bits).nth(wanted - passed)).map_or(total, |bit| word * 64 + bit);
        (first, tiles.split_off_mut(..end - first).unwrap_or_default())
    };
    (1..=parts).map(stretch).collect()
}
