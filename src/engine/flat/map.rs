//! What flat stepping needs of its cells, whether they are in tiles or in regions.

use crate::error::Result;
use crate::geometry::Bounds;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::store::{Root, Writer};

/// Why a generation was left unfinished. The map keeps the previous generation, and can be read but not advanced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stuck {
    /// There is no memory for another tile.
    Full,
    Cancelled,
}

pub trait Map: Send {
    /// How many generations the map has computed.
    fn age(&self) -> u64;
    /// Advances one generation, on up to `threads` threads. Returns the cost of its cells, in rough nanoseconds.
    fn step(&mut self, threads: usize, pool: &Pool, progress: &Progress) -> Result<f64, Stuck>;
    /// An even number of generations after which the whole map repeats, once a repeat has been seen. Call this at every
    /// generation.
    fn period(&mut self) -> Option<u64>;
    /// Forgets the trails that spaceships leave.
    fn drop_empty_tiles(&mut self);
    /// The map's area, in tiles.
    fn tile_count(&self) -> usize;
    fn bytes(&self) -> u64;
    fn is_clear_of_edges(&self, distance: i64) -> bool;
    fn population(&mut self) -> u64;
    fn bounds(&mut self) -> Option<Bounds>;
    fn pack(&mut self, writer: &mut Writer) -> Result<Root>;
}
