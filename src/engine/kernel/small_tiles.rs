//! Tiles of 24×24 cells, for patterns that are small and brief, as soups are.
//!
//! With four cells of its neighbours on every side, such a tile is a [`block`](super::block). So it stays in
//! registers for four generations, and the spoilt edge is just the part that was borrowed. A tile sleeps while
//! its block is what it was four generations ago, which covers still lifes and periods 2 and 4.

use bytemuck::cast;

use super::ageing::AgeingLines;
use super::block::{BlockLines, advanced};
use super::circuit::{Circuit, VectorWork};
use super::tile_set::{TilePlace, TileSet};
use super::vector::{Bits, Vector};
use crate::store::Planes;

/// How many groups of four rows a column has. Each tile has six, and there is a spare group at either end.
const ROW_GROUPS: usize = 6 * TileSet::SIDE + 2;

/// One plane of a column of tiles. Row y is at `[y % 4][y / 4 + 1]`, so that each of a block's four vectors is one
/// load.
type Column = [[u32; ROW_GROUPS]; 4];

/// A tile's rows, as [`Column`] holds them.
pub type TileRows = [[u32; 6]; 4];

pub struct SmallTiles {
    /// The planes of the first column, and then those of the next.
    columns: Vec<Column>,
    planes: usize,
    /// The tiles whose blocks have changed in the last step, or since.
    pub awake: TileSet,
    /// The tiles that have changed since the caller last cleared this set.
    pub changed: TileSet,
    /// The tiles of the present step, and their new planes. None is stored until all are computed.
    stepped: Vec<TilePlace>,
    results: Vec<[[u32; 8]; 4]>,
}

impl SmallTiles {
    pub const SIDE: usize = 24;
    /// The generations in one step.
    pub const STEP: u32 = 4;
    /// The bits of a row that hold the tile's own cells. The other bits are left free for its neighbours' cells.
    pub const CELLS: u32 = 0x0fff_fff0;

    pub fn new(planes: usize) -> Self {
        Self {
            columns: vec![[[0; ROW_GROUPS]; 4]; TileSet::SIDE * planes],
            planes,
            awake: TileSet::default(),
            changed: TileSet::default(),
            stepped: Vec::new(),
            results: Vec::new(),
        }
    }

    pub fn planes(&self) -> usize {
        self.planes
    }

    /// Row `y` of the whole square, within a column of tiles.
    #[inline(always)]
    pub fn row(&mut self, column: usize, plane: usize, y: usize) -> &mut u32 {
        &mut self.columns[column * self.planes + plane][y % 4][y / 4 + 1]
    }

    #[inline(always)]
    pub fn tile(&self, [x, y]: TilePlace, plane: usize) -> TileRows {
        let [a, b, c, d] = &self.columns[x * self.planes + plane];
        [row_groups(a, 6 * y + 1), row_groups(b, 6 * y + 1), row_groups(c, 6 * y + 1), row_groups(d, 6 * y + 1)]
    }

    pub fn erase(&mut self, [x, y]: TilePlace) {
        let columns = &mut self.columns[x * self.planes..][..self.planes];
        columns.iter_mut().flatten().for_each(|rows| rows[6 * y + 1..][..6].fill(0));
    }

    /// One of the four vectors of a tile's block, with the cells that it borrows from its neighbours.
    #[inline(always)]
    fn vector<V: Vector>(&self, [x, y]: TilePlace, [plane, planes]: [usize; 2], vector: usize) -> V {
        let west = load::<V>(&self.columns[(x - 1) * planes + plane][vector], 6 * y);
        let own = load::<V>(&self.columns[x * planes + plane][vector], 6 * y);
        let east = load::<V>(&self.columns[(x + 1) * planes + plane][vector], 6 * y);
        own | west.shifted_down(24) & in_every_row(0xf) | east.shifted_up(24) & in_every_row(0xf << 28)
    }

    /// One plane of a tile's block.
    #[inline(always)]
    fn block<V: Vector>(&self, place: TilePlace, plane: [usize; 2]) -> [V; 4] {
        let mut block = [V::splat(0); 4];
        for (index, vector) in block.iter_mut().enumerate() {
            *vector = self.vector(place, plane, index);
        }
        block
    }

    /// Computes the next cells of two tiles with one plane. Returns whether each changed.
    #[inline(always)]
    fn compute_two<V: Vector>(
        &mut self,
        [first, second]: [TilePlace; 2],
        circuits: &mut [impl Circuit; 2],
    ) -> [bool; 2] {
        let before = V::join_blocks(self.block(first, [0, 1]), self.block(second, [0, 1]));
        let (after, difference) = own_cells(before, advanced(before, 0..Self::STEP, circuits));
        self.results.extend_from_slice(&cast::<_, [_; 2]>(V::split_blocks(after)));
        let [west, any, east] = changed_groups(difference);
        [self.wake_around(first, [west, any, east]), self.wake_around(second, [west >> 8, any >> 8, east >> 8])]
    }

    /// Computes a tile's next cells, and wakes the tiles that can see a change. Returns whether the tile changed.
    #[inline(always)]
    fn compute<V: Vector>(
        &mut self,
        place: TilePlace,
        planes: &mut [BlockLines<V>],
        states: u16,
        circuits: &mut [impl Circuit; 2],
    ) -> bool {
        let mut before = [[V::splat(0); 4]; Planes::MOST];
        for (plane, before) in before[..planes.len()].iter_mut().enumerate() {
            *before = self.block(place, [plane, planes.len()]);
            planes[plane].cells = *before;
        }
        for generation in 0..Self::STEP as usize {
            match planes {
                [only] => circuits[generation % 2].advance(only),
                _ => circuits[generation % 2].advance(&mut AgeingLines { planes, states }),
            }
            for plane in planes.iter_mut() {
                plane.cells = plane.next;
            }
        }
        let mut changed = V::splat(0);
        for (plane, &before) in planes.iter().zip(&before) {
            let (after, difference) = own_cells(before, plane.cells);
            self.results.push(cast(after));
            changed = changed | difference;
        }
        self.wake_around(place, changed_groups(changed))
    }

    /// Wakes the tiles that can see a change, given the [`changed_groups`] of a block. Returns whether there was one.
    #[inline(always)]
    fn wake_around(&mut self, [x, y]: TilePlace, [west, any, east]: [u32; 3]) -> bool {
        let rows = |groups: u32| u64::from(SEEN_FROM[groups as usize % 256]) << (y - 1);
        let rows = [rows(west), rows(any), rows(east)];
        self.awake.add_around(x, rows);
        self.changed.add_rows(x, rows[1] & 1 << y);
        rows[1] != 0
    }

    #[inline(always)]
    fn store_results(&mut self, planes: usize) {
        for (&[x, y], result) in self.stepped.iter().zip(self.results.chunks_exact(planes)) {
            for (column, result) in self.columns[x * planes..].iter_mut().zip(result) {
                for (rows, result) in column.iter_mut().zip(result) {
                    rows[6 * y + 1..][..6].copy_from_slice(&result[1..7]);
                }
            }
        }
        self.results.clear();
    }
}

/// For the groups of a block's rows that have changed, a bit each for the tile above, the tile itself and the tile below,
/// if it can see that. The first and the last group are borrowed, and do not count.
static SEEN_FROM: [u8; 256] = {
    let (mut table, mut groups) = ([0; 256], 0);
    while groups < 256 {
        table[groups] = (groups >> 1 & 1 | ((groups & 0x7e != 0) as usize) << 1 | (groups >> 6 & 1) << 2) as u8;
        groups += 1;
    }
    table
};

/// A bit for each group of four rows that has a change which the western tile can see, any change, and one which the
/// eastern tile can see.
#[inline(always)]
fn changed_groups<V: Bits>(changed: V) -> [u32; 3] {
    let [west, east] = [changed & in_every_row(0xf0), changed & in_every_row(0x0f00_0000)];
    [west.occupied_rows(), changed.occupied_rows(), east.occupied_rows()]
}

/// A later block without the columns that it borrowed, and the cells of those that have changed in any of its vectors.
#[inline(always)]
fn own_cells<V: Bits>(before: [V; 4], [a, b, c, d]: [V; 4]) -> ([V; 4], V) {
    let cells = in_every_row::<V>(SmallTiles::CELLS);
    (
        [a & cells, b & cells, c & cells, d & cells],
        (a ^ before[0] | b ^ before[1] | c ^ before[2] | d ^ before[3]) & cells,
    )
}

#[inline(always)]
fn row_groups<const N: usize>(rows: &[u32; ROW_GROUPS], first: usize) -> [u32; N] {
    let mut groups = [0; N];
    groups.copy_from_slice(&rows[first..first + N]);
    groups
}

#[inline(always)]
fn load<V: Vector>(rows: &[u32; ROW_GROUPS], first: usize) -> V {
    V::from_words(cast(row_groups::<8>(rows, first)))
}

#[inline(always)]
fn in_every_row<V: Bits>(bits: u32) -> V {
    V::splat(u64::from(bits) << 32 | u64::from(bits))
}

/// A run of steps that starts at an even generation. No tile on the border of the square may wake during it.
pub struct SmallSteps<'a> {
    pub tiles: &'a mut SmallTiles,
    pub states: u16,
    /// The steps that are left to run. The count stays above 0 if the run ends early, because all tiles sleep or a
    /// watched tile changes.
    pub steps: &'a mut u32,
    pub watched: &'a TileSet,
}

impl VectorWork for SmallSteps<'_> {
    const FILLS_A_RUN: bool = true;
    const CAN_BE_MARGOLUS: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let (empty, planes) = (BlockLines { cells: [V::splat(0); 4], next: [V::splat(0); 4] }, self.tiles.planes);
        match planes {
            1 => self.run_in(&mut [empty], circuits),
            _ => self.run_in(&mut [empty; Planes::MOST][..planes], circuits),
        }
    }
}

impl SmallSteps<'_> {
    #[inline(always)]
    fn run_in<V: Vector>(self, planes: &mut [BlockLines<V>], circuits: &mut [impl Circuit; 2]) {
        let Self { tiles, states, steps, watched } = self;
        let mut is_disturbed = false;
        while *steps > 0 && !is_disturbed {
            tiles.awake.move_to(&mut tiles.stepped);
            if tiles.stepped.is_empty() {
                break;
            }
            let doubled = if V::HAS_DOUBLE && planes.len() == 1 { tiles.stepped.len() / 2 * 2 } else { 0 };
            for index in (0..doubled).step_by(2) {
                let places = [tiles.stepped[index], tiles.stepped[index + 1]];
                let [first, second] = tiles.compute_two::<V>(places, circuits);
                is_disturbed |= first & watched.contains(places[0]) | second & watched.contains(places[1]);
            }
            for index in doubled..tiles.stepped.len() {
                let place = tiles.stepped[index];
                is_disturbed |= tiles.compute(place, planes, states, circuits) & watched.contains(place);
            }
            tiles.store_results(planes.len());
            *steps -= 1;
        }
    }
}
