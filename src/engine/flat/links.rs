//! How a tile knows its neighbours, and wakes them.

use fixedbitset::FixedBitSet;

/// A tile's column and row.
pub type Place = [i64; 2];

/// Tile 0 is always empty, and stands for every tile that does not exist.
pub const NOWHERE: u32 = 0;
const MIDDLE: usize = 4;
pub const TILES_PER_WORD: usize = usize::BITS as usize;

#[derive(Clone, Copy)]
pub struct Links {
    pub place: Place,
    /// The nine tiles around and including this one, in reading order.
    pub around: [u32; 9],
    /// A bit for each of those that does not exist.
    pub missing: u16,
    /// Which of the edges' masks applies. It is 0 for a tile that no edge touches.
    pub mask: u8,
}

impl Links {
    /// Sets the bits in `awake` of the tiles that lie in `directions`.
    #[inline]
    pub fn wake(&self, directions: u16, awake: &mut FixedBitSet) {
        let awake = awake.as_mut_slice();
        // Most neighbours share the tile's own word. Gathering those saves several writes to it, each waiting for the last.
        let (own_word, mut in_own_word) = (self.around[MIDDLE] as usize / TILES_PER_WORD, 0);
        for (direction, other) in self.around.into_iter().enumerate() {
            let bit = usize::from(directions >> direction & 1) << (other as usize % TILES_PER_WORD);
            if other as usize / TILES_PER_WORD == own_word {
                in_own_word |= bit
            } else {
                awake[other as usize / TILES_PER_WORD] |= bit
            }
        }
        awake[own_word] |= in_own_word;
    }
}

/// A bit for each of the nine tiles that can see a change. `changed` has the columns that changed in
/// the top row, in any row, and in the bottom row.
#[inline]
pub fn directions_of(changed: [u64; 3]) -> u16 {
    let [top, middle, bottom] = changed.map(|row| (row & 1 | u64::from(row != 0) << 1 | row >> 63 << 2) as u16);
    top | middle << 3 | bottom << 6
}

/// The place of one of the nine tiles around and including this one.
pub fn toward([x, y]: Place, direction: usize) -> Place {
    [x + direction as i64 % 3 - 1, y + direction as i64 / 3 - 1]
}
