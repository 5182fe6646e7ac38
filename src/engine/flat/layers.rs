//! The two forms of a tile's cells: planes of bits for the rules that are circuits, and bytes for the rest.

use std::borrow::Cow;

use super::cycle::Part;
use crate::engine::kernel::{ByteTile, Tile};

/// A tile's cells in one generation are a slice of layers.
pub trait Layer: Part + Copy + Send + Sync {
    const EMPTY: Self;

    /// How many layers hold states of this many bits.
    fn count(planes: usize) -> usize;
    /// One bit of each state.
    fn plane(layers: &[Self], plane: usize) -> Cow<'_, Tile>;
    /// Flips one bit of the states of some cells in a row.
    fn flip(layers: &mut [Self], plane: usize, y: usize, cells: u64);
}

impl Layer for Tile {
    const EMPTY: Self = Self::EMPTY;

    fn count(planes: usize) -> usize {
        planes
    }

    #[inline]
    fn plane(layers: &[Self], plane: usize) -> Cow<'_, Tile> {
        Cow::Borrowed(&layers[plane])
    }

    #[inline]
    fn flip(layers: &mut [Self], plane: usize, y: usize, cells: u64) {
        *layers[plane].row_mut(y) ^= cells;
    }
}

impl Layer for ByteTile {
    const EMPTY: Self = Self::EMPTY;

    fn count(_planes: usize) -> usize {
        1
    }

    fn plane(layers: &[Self], plane: usize) -> Cow<'_, Tile> {
        Cow::Owned(layers[0].plane(plane))
    }

    #[inline]
    fn flip(layers: &mut [Self], plane: usize, y: usize, cells: u64) {
        if cells != 0 {
            layers[0].flip(plane, y, cells);
        }
    }
}

/// The memory for a tile's two buffers, its copy for finding cycles, and its links, summaries and entry in the index.
/// Vectors that grow by doubling leave their spare half untouched, where it takes no memory.
pub fn bytes_per_tile<L: Layer>(planes: usize) -> u64 {
    (3 * L::count(planes) * size_of::<L>()) as u64 + 176
}
