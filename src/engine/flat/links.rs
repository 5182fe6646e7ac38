//! How a tile knows its neighbours, and wakes them.

use fixedbitset::FixedBitSet;

use crate::engine::kernel::ChangedColumns;

/// The column and row of a tile, or of a region, in its map.
pub type MapPosition = [i64; 2];

/// Tile 0 is always empty, and stands for every tile that does not exist.
pub const NOWHERE: u32 = 0;
pub const TILES_PER_WORD: usize = usize::BITS as usize;

#[derive(Clone, Copy)]
pub struct Links {
    pub position: MapPosition,
    /// The nine tiles around and including this one, in reading order.
    pub around: [u32; 9],
    /// A bit for each tile in `around` that does not exist.
    pub missing: u16,
    /// Which of the edges' masks applies. It is 0 for a tile that no edge touches.
    pub mask: u8,
}

impl Links {
    /// Sets the bits in `awake` of the tiles that lie in `directions`.
    #[inline(always)]
    pub fn wake(&self, directions: u16, awake: &mut FixedBitSet) {
        let awake = awake.as_mut_slice();
        for (direction, &other) in self.around.iter().enumerate() {
            let other = other as usize;
            awake[other / TILES_PER_WORD] |= usize::from(directions >> direction & 1) << (other % TILES_PER_WORD);
        }
    }
}

/// A bit for each of the nine tiles that can see a change.
#[inline(always)]
pub fn directions_of([top, middle, bottom]: ChangedColumns) -> u16 {
    let of_row = |row: u64| (row & 1 | u64::from(row != 0) << 1 | row >> 63 << 2) as u16;
    of_row(top) | of_row(middle) << 3 | of_row(bottom) << 6
}

/// The position of one of the nine tiles around and including this one.
pub fn toward([x, y]: MapPosition, direction: usize) -> MapPosition {
    [x + direction as i64 % 3 - 1, y + direction as i64 / 3 - 1]
}
