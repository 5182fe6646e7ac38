//! A set of places in a square of 64×64 tiles, as one bit for each.

use crate::bits::ones;

/// A tile's column and row.
pub type TilePlace = [usize; 2];

#[derive(Clone)]
pub struct TileSet {
    /// Bit y of word x stands for the tile at (x, y).
    columns: [u64; Self::SIDE],
    /// A bit for each column that may have members. Most have none, and are never visited.
    used: u64,
}

impl Default for TileSet {
    fn default() -> Self {
        Self { columns: [0; Self::SIDE], used: 0 }
    }
}

impl TileSet {
    pub const SIDE: usize = 64;

    /// Adds the tiles of column `x` whose bits are set in `rows`.
    #[inline(always)]
    pub fn add_rows(&mut self, x: usize, rows: u64) {
        self.columns[x % Self::SIDE] |= rows;
        self.used |= 1 << (x % Self::SIDE);
    }

    /// Adds rows to the column `x` and to those on either side.
    #[inline(always)]
    pub fn add_around(&mut self, x: usize, rows: [u64; 3]) {
        for (column, rows) in self.columns[x - 1..x + 2].iter_mut().zip(rows) {
            *column |= rows;
        }
        self.used |= 0b111 << (x - 1);
    }

    /// The bits of the rows that have members in column `x`.
    #[inline(always)]
    pub fn rows(&self, x: usize) -> u64 {
        self.columns[x % Self::SIDE]
    }

    #[inline(always)]
    pub fn insert(&mut self, [x, y]: TilePlace) {
        self.add_rows(x, 1 << y);
    }

    #[inline(always)]
    pub fn remove(&mut self, [x, y]: TilePlace) {
        self.columns[x] &= !(1 << y);
    }

    pub fn contains(&self, [x, y]: TilePlace) -> bool {
        self.columns[x] >> y & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        ones(self.used).all(|x| self.columns[x] == 0)
    }

    pub fn iter(&self) -> impl Iterator<Item = TilePlace> {
        ones(self.used).flat_map(|x| ones(self.columns[x]).map(move |y| [x, y]))
    }

    /// Moves the set's members into `places`, replacing its contents. The set is left empty.
    #[inline(always)]
    pub fn move_to(&mut self, places: &mut Vec<TilePlace>) {
        places.clear();
        for x in ones(std::mem::take(&mut self.used)) {
            for y in ones(std::mem::take(&mut self.columns[x % Self::SIDE])) {
                places.push([x, y]);
            }
        }
    }

    pub fn clear(&mut self) {
        ones(std::mem::take(&mut self.used)).for_each(|x| self.columns[x] = 0);
    }

    /// Whether some member is among the `margin` outermost rows or columns.
    pub fn is_near_edge(&self, margin: u32) -> bool {
        let lines = ones(self.used).fold(0, |lines, x| lines | self.columns[x] | u64::from(self.columns[x] != 0) << x);
        lines.trailing_zeros().min(lines.leading_zeros()) < margin
    }
}
