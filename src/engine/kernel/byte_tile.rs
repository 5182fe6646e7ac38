//! A tile with a byte for each cell, for rules that are asked cell by cell.
//!
//! Such rules mostly run machines, in which a few signals move through much that stands still or alternates. A cell is
//! *due* if something that it sees differs from two generations ago. Every other cell already has its next state in the
//! tile that is overwritten, so the work follows the cells that change.

use super::bytes::{bytes_of, gather};
use super::cell_cache::CellCache;
use super::tile::{ChangedColumns, Tile};
use crate::bits::ones;
use crate::error::Result;
use crate::progress::Progress;

const SIDE: usize = Tile::SIDE;
const LAST: usize = SIDE - 1;
/// The first and the last column of a row.
const ENDS: u64 = 1 | 1 << LAST;

/// The cells that can see a tile's changes.
#[derive(Clone, Copy)]
struct Due {
    /// The tile's rows, between the row above it and the row below.
    cells: [u64; SIDE + 2],
    /// The rows that have a change in the first column, in any column, and in the last column.
    changed_rows: [u64; 3],
}

impl Due {
    const NONE: Self = Self { cells: [0; SIDE + 2], changed_rows: [0; 3] };

    /// Notes the `changed` cells of a row. `corners` has all bits set if cells see their diagonal neighbours, or else none.
    #[inline(always)]
    fn add(&mut self, y: usize, changed: u64, corners: u64) {
        let beside = changed << 1 | changed >> 1;
        self.cells[y] |= changed | beside & corners;
        self.cells[y + 1] |= changed | beside;
        self.cells[y + 2] |= changed | beside & corners;
        for (rows, is_changed) in
            self.changed_rows.iter_mut().zip([changed & 1, u64::from(changed != 0), changed >> LAST])
        {
            *rows |= is_changed << y;
        }
    }
}

#[derive(Clone, Copy)]
pub struct ByteTile {
    /// The extra row stays empty. It lets the cache read past the last cell that it needs.
    states: [[u8; SIDE]; SIDE + 1],
    due: Due,
}

impl PartialEq for ByteTile {
    fn eq(&self, other: &Self) -> bool {
        self.states == other.states
    }
}

impl ByteTile {
    pub const EMPTY: Self = Self { states: [[0; SIDE]; SIDE + 1], due: Due::NONE };

    /// One bit of each state.
    pub fn plane(&self, plane: usize) -> Tile {
        let mut tile = Tile::EMPTY;
        (0..SIDE).for_each(|y| *tile.row_mut(y) = gather(&self.states[y], plane));
        tile
    }

    /// Flips one bit of the states of some cells in a row.
    pub fn flip(&mut self, plane: usize, y: usize, cells: u64) {
        self.states[y].iter_mut().zip(bytes_of(cells, 1 << plane)).for_each(|(state, bit)| *state ^= bit);
        self.due.add(y, cells, u64::MAX);
    }
}

/// A tile of bytes that is to be advanced.
pub struct BytesJob<'a> {
    /// Nine tiles in reading order.
    pub around: [&'a ByteTile; 9],
    /// This holds the previous generation of the middle tile, and is given the next.
    pub target: &'a mut ByteTile,
    /// Whether `target` is empty instead. The cells that are due now are then due in the next generation too.
    pub is_first: bool,
    /// The cells that may be written, if a grid's edge is near.
    pub inside: Option<&'a Tile>,
}

impl BytesJob<'_> {
    /// Returns where the target has changed, and how many cells were computed. Near a grid's edge, `on_change` is called
    /// with the number of each row that changed, its changed cells, and for each cell the bits that were flipped.
    #[inline(always)]
    pub fn advance(
        self,
        cache: &mut CellCache,
        progress: &Progress,
        mut on_change: impl FnMut(usize, u64, [u8; SIDE]),
    ) -> Result<(ChangedColumns, u32)> {
        let Self { around, target, is_first, inside } = self;
        let (middle, corners) = (around[4], if cache.sees_corners() { u64::MAX } else { 0 });
        let [west, own, east] = [0, 1, 2].map(
            #[inline(always)]
            |column| {
                let [above, beside, below] = [0, 3, 6].map(|row| around[row + column].due.changed_rows[2 - column]);
                above >> LAST | beside << 1 | beside | beside >> 1 | below << LAST
            },
        );
        target.due = Due::NONE;
        if is_first {
            target.due = middle.due;
        }
        // A tile that has just changed claims another change away from its border. It then stays awake until the notes
        // of due cells are cleared from both its buffers.
        let (mut changes, mut count) = ([0, u64::from(middle.due.changed_rows[1] != 0) << 1, 0], 0);
        for y in ones(west | own | east) {
            progress.check()?;
            let mut due = middle.due.cells[y + 1] | west >> y & 1 | east >> y << LAST;
            let is_at_border = y == 0 || y == LAST;
            if is_at_border {
                due |= if y == 0 { around[1].due.cells[SIDE + 1] } else { around[7].due.cells[0] };
            }
            due &= inside.map_or(u64::MAX, |inside| inside.row(y));
            count += due.count_ones();

            let (row, before) = (&mut target.states[y], &mut [0; SIDE]);
            if inside.is_some() {
                *before = *row;
            }
            let changed = if is_at_border || due & ENDS != 0 {
                cache.advance(rows_around(around, y).as_flattened(), SIDE + 8, due, row)
            } else {
                cache.advance(middle.states[y - 1..].as_flattened(), SIDE, due >> 1, &mut row[1..]) << 1
            };
            target.due.add(y, changed, corners);
            changes[1] |= changed;
            if is_at_border {
                changes[2 * y / LAST] = changed;
            }
            if inside.is_some() && changed != 0 {
                on_change(y, changed, std::array::from_fn(|x| before[x] ^ row[x]));
            }
        }
        Ok((changes, count))
    }
}

/// Row `y` of the middle tile and the rows above and below it. Each has its western neighbour, its own cells, its eastern
/// neighbour and some padding.
#[inline(always)]
fn rows_around(around: [&ByteTile; 9], y: usize) -> [[u8; SIDE + 8]; 4] {
    let mut rows = [[0; SIDE + 8]; 4];
    for (row, y) in rows.iter_mut().zip(y..y + 3) {
        let (tiles, y) = (&around[3 * y.div_ceil(SIDE)..], (y + LAST) % SIDE);
        row[0] = tiles[0].states[y][LAST];
        row[1..=SIDE].copy_from_slice(&tiles[1].states[y]);
        row[SIDE + 1] = tiles[2].states[y][0];
    }
    rows
}
