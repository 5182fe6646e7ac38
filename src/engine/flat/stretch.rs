//! One thread's part of a generation of tiles, under each kind of kernel.

use fixedbitset::FixedBitSet;

use super::edges::Edges;
use super::layers::Layer;
use super::links::{Links, TILES_PER_WORD, directions_of};
use crate::bits::ones;
use crate::engine::kernel::{
    ByteTile, BytesJob, CELL_COST, CellCache, ChangedColumns, Kernel, PlanesJob, Tile, TileKernel, TileWork,
};
use crate::error::Result;
use crate::progress::Progress;
use crate::store::Planes;

/// About how many nanoseconds a tile of bytes takes apart from its cells.
const BYTE_TILE_COST: f64 = 50.0;

/// What a thread has found in one pass.
#[derive(Default)]
pub struct Changes {
    /// A bit for each tile to be advanced next time.
    pub woken: FixedBitSet,
    /// Tiles with changes that reach where there is no tile yet.
    pub at_frontier: Vec<(usize, ChangedColumns)>,
    /// Tiles with changes along a joined edge, each with the plane that changed and its changed cells.
    pub at_edges: Vec<(usize, usize, Tile)>,
    /// The work, in rough nanoseconds.
    pub cost: f64,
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

/// What the threads of a pass all read.
pub struct Pass<'a, L> {
    pub source: &'a [L],
    pub awake: &'a FixedBitSet,
    pub links: &'a [Links],
    pub edges: &'a Edges,
    pub phase: u32,
    /// Whether the map has just been unpacked.
    pub is_first: bool,
    pub progress: &'a Progress,
}

/// The tiles that are awake among `targets`, which start at tile `first`.
pub struct Stretch<'a, L> {
    pub pass: &'a Pass<'a, L>,
    pub first: usize,
    pub targets: &'a mut [L],
    pub changes: &'a mut Changes,
}

pub trait Advance: Layer {
    /// Fails only if it is cancelled.
    fn advance(stretch: Stretch<Self>, kernel: &mut Kernel) -> Result<()>;
}

impl Advance for Tile {
    #[inline]
    fn advance(stretch: Stretch<Self>, kernel: &mut Kernel) -> Result<()> {
        let cost = kernel.tile_cost();
        match kernel.circuits() {
            Some(circuits) => circuits.advance_tiles(stretch.pass.phase, (stretch, cost)),
            None => stretch.run_with_planes(kernel, cost),
        }
        Ok(())
    }
}

impl Advance for ByteTile {
    #[inline]
    fn advance(stretch: Stretch<Self>, kernel: &mut Kernel) -> Result<()> {
        let Some(cache) = kernel.cell_cache() else { unreachable!("only a rule with a cell cache has tiles of bytes") };
        cache.with_best_instructions(
            #[inline(always)]
            |cache| stretch.run(cache),
        )
    }
}

/// Calls `advance` with each awake tile among the `count` from `first` on.
#[inline(always)]
fn for_each_awake(awake: &FixedBitSet, first: usize, count: usize, mut advance: impl FnMut(usize)) {
    for word in first / TILES_PER_WORD..(first + count).div_ceil(TILES_PER_WORD) {
        for tile in tiles_in(awake, word) {
            if (first..first + count).contains(&tile) {
                advance(tile);
            }
        }
    }
}

#[inline(always)]
pub fn tiles_in(set: &FixedBitSet, word: usize) -> impl Iterator<Item = usize> + use<> {
    ones(set.as_slice()[word] as u64).map(move |bit| word * TILES_PER_WORD + bit)
}

/// A stretch under a rule with two states, and the cost of one tile.
impl TileWork for (Stretch<'_, Tile>, f64) {
    #[inline(always)]
    fn run(self, kernel: &mut impl TileKernel) {
        let ((Stretch { pass, first, targets, changes }, cost), mut unmasked) = (self, Tile::EMPTY);
        for_each_awake(
            pass.awake,
            first,
            targets.len(),
            #[inline(always)]
            |tile| {
                let (links, target) = (&pass.links[tile], &mut targets[tile - first]);
                let mut around = [&Tile::EMPTY; 9];
                for (neighbour, &tile) in around.iter_mut().zip(&links.around) {
                    *neighbour = &pass.source[tile as usize];
                }
                changes.cost += cost;
                let mut changed = kernel.advance(around, if links.mask == 0 { target } else { &mut unmasked });
                if links.mask != 0 {
                    target.update_within(pass.edges.mask(links.mask), &mut unmasked);
                    if pass.edges.reaches(links.mask, &unmasked) {
                        return changes.at_edges.push((tile, 0, unmasked));
                    }
                    changed = unmasked.changed_columns();
                }
                changes.wake_around(tile, links, changed);
            },
        );
    }
}

impl Stretch<'_, Tile> {
    /// For a rule that is more than one circuit. `cost` is that of one tile.
    #[inline(never)]
    fn run_with_planes(self, kernel: &mut Kernel, cost: f64) {
        let (Self { pass, first, targets, changes }, planes) = (self, kernel.planes);
        let unmasked = &mut [Tile::EMPTY; Planes::MOST][..planes];
        for_each_awake(pass.awake, first, targets.len() / planes, |tile| {
            let links = &pass.links[tile];
            let around = links.around.map(|tile| &pass.source[tile as usize * planes..][..planes]);
            let (target, mut changed) = (&mut targets[(tile - first) * planes..][..planes], [0; 3]);
            let written = if links.mask == 0 { &mut *target } else { &mut *unmasked };
            kernel.advance_planes(PlanesJob { phase: pass.phase, around, target: written, changed: &mut changed });
            changes.cost += cost;
            if links.mask == 0 {
                return changes.wake_around(tile, links, changed);
            }
            for (plane, (target, changed)) in target.iter_mut().zip(&mut *unmasked).enumerate() {
                target.update_within(pass.edges.mask(links.mask), changed);
                if pass.edges.reaches(links.mask, changed) {
                    changes.at_edges.push((tile, plane, *changed));
                } else {
                    changes.wake_around(tile, links, changed.changed_columns());
                }
            }
        });
    }
}

impl Stretch<'_, ByteTile> {
    #[inline(always)]
    fn run(self, cache: &mut CellCache) -> Result<()> {
        let (Self { pass, first, targets, changes }, mut outcome) = (self, Ok(()));
        for_each_awake(
            pass.awake,
            first,
            targets.len(),
            #[inline(always)]
            |tile| {
                let links = &pass.links[tile];
                let mut around = [&pass.source[0]; 9];
                for (neighbour, &tile) in around.iter_mut().zip(&links.around) {
                    *neighbour = &pass.source[tile as usize];
                }
                let inside = (links.mask != 0).then(|| pass.edges.mask(links.mask));
                let job = BytesJob { around, target: &mut targets[tile - first], is_first: pass.is_first, inside };
                let start = changes.at_edges.len();
                let note_rim = |y, changed: u64, flipped: [u8; Tile::SIDE]| {
                    for x in ones(changed & pass.edges.rim(links.mask).row(y)) {
                        for plane in ones(flipped[x].into()) {
                            while changes.at_edges.len() <= start + plane {
                                changes.at_edges.push((tile, changes.at_edges.len() - start, Tile::EMPTY));
                            }
                            *changes.at_edges[start + plane].2.row_mut(y) |= 1 << x;
                        }
                    }
                };
                match job.advance(cache, pass.progress, note_rim) {
                    Ok((changed, cells)) => {
                        changes.cost += BYTE_TILE_COST + f64::from(cells) * CELL_COST;
                        changes.wake_around(tile, links, changed);
                    }
                    Err(error) => outcome = Err(error),
                }
            },
        );
        outcome
    }
}
