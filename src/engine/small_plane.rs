//! A square of 1,536 cells a side, made once and used for one soup after another.
//!
//! There is no tree and no table of tiles: a tile's place is its address. The caller looks at the plane between
//! short runs, takes cells out or puts them in, and turns to an [`Engine`](super::Engine) if the plane is outgrown.

use bytemuck::cast;

use super::kernel::{Circuits, Kernel, SmallSteps, SmallTiles, TilePlace, TileSet};
use crate::bits::ones;
use crate::rule::Rule;
use crate::tree::Cell;

const TILE: usize = SmallTiles::SIDE;

/// A cell that is not dead, in one word. Cells sort by row and then by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, bytemuck::NoUninit)]
#[repr(transparent)]
pub struct SmallCell(u32);

impl SmallCell {
    /// Each coordinate must be below [`SmallPlane::SIDE`].
    #[inline]
    fn new([x, y]: [usize; 2], state: u8) -> Self {
        Self((y << 20 | x << 8) as u32 | u32::from(state))
    }

    #[inline]
    pub fn place(self) -> [usize; 2] {
        [self.0 as usize >> 8 & 0xfff, self.0 as usize >> 20]
    }

    pub fn state(self) -> u8 {
        self.0 as u8
    }

    /// The top left and bottom right corners of the rectangle around some cells.
    #[inline]
    pub fn extent(cells: &[Self]) -> [[usize; 2]; 2] {
        cells.iter().map(|cell| cell.place()).fold([[usize::MAX; 2], [0; 2]], |[low, high], [x, y]| {
            [[low[0].min(x), low[1].min(y)], [high[0].max(x), high[1].max(y)]]
        })
    }

    /// The same cell, measured from a corner that is neither right of it nor below it.
    #[inline]
    pub fn measured_from(self, corner: [usize; 2]) -> Self {
        Self(self.0 - Self::new(corner, 0).0)
    }
}

#[derive(Clone, Copy, Default)]
struct Summary {
    population: u32,
    digest: u64,
}

pub struct SmallPlane {
    tiles: SmallTiles,
    circuits: Circuits,
    states: u16,
    /// The summaries, `occupied` and `digest` are as of the last [survey](Self::survey).
    summaries: Vec<[Summary; TileSet::SIDE]>,
    occupied: TileSet,
    digest: u64,
    /// The tiles that the last survey looked at.
    surveyed: Vec<TilePlace>,
}

impl SmallPlane {
    pub const TILE: usize = TILE;
    pub const SIDE: usize = TILE * TileSet::SIDE;
    /// The middle of a tile.
    pub const CENTRE: usize = Self::SIDE / 2 + TILE / 2;
    /// The generations in one step. Every run is a whole number of steps.
    pub const STEP: u32 = SmallTiles::STEP;
    /// The most generations in one run. Cells can spread by two tiles in this time.
    pub const LONGEST_RUN: u32 = 2 * TILE as u32;

    /// Returns `None` unless the rule has range 1, is the same at every place, and has no states beyond dead, alive and
    /// dying.
    pub fn new(rule: &Rule) -> Option<Self> {
        if rule.space_period() != [1, 1] {
            return None;
        }
        let kernel = Kernel::new(rule);
        Some(Self {
            tiles: SmallTiles::new(kernel.planes),
            circuits: kernel.circuits_with_ageing()?,
            states: rule.state_count() as u16,
            summaries: vec![[Summary::default(); TileSet::SIDE]; TileSet::SIDE],
            occupied: TileSet::default(),
            digest: 0,
            surveyed: Vec::new(),
        })
    }

    pub fn clear(&mut self) {
        self.tiles.changed.move_to(&mut self.surveyed);
        for [x, y] in self.occupied.iter().chain(self.surveyed.drain(..)) {
            self.tiles.erase([x, y]);
            self.summaries[x][y] = Summary::default();
        }
        self.occupied.clear();
        self.tiles.awake.clear();
        self.digest = 0;
    }

    /// Returns `None` for a cell that is beyond the edge, or so near it that the plane is outgrown.
    #[inline]
    pub fn cell(Cell { place, state }: Cell) -> Option<SmallCell> {
        let has_room = place.iter().all(|along| (2 * TILE as i64..(Self::SIDE - 2 * TILE) as i64).contains(along));
        has_room.then(|| SmallCell::new(place.map(|along| along as usize), state))
    }

    /// Adds cells to the plane. Their places must be empty.
    pub fn put(&mut self, cells: &[SmallCell]) {
        for cell in cells {
            let [x, y] = cell.place();
            for plane in ones(cell.state().into()) {
                *self.tiles.row(x / TILE, plane, y) |= 0x10 << (x % TILE);
            }
        }
    }

    /// Wakes the tiles around a rectangle, given by its top left and bottom right corners. Call this once cells have
    /// been put there or taken out for good.
    pub fn wake(&mut self, [[left, top], [right, bottom]]: [[usize; 2]; 2]) {
        for (tiles, margin) in [(&mut self.tiles.changed, 0), (&mut self.tiles.awake, Self::STEP as usize)] {
            let rows = (2u64 << ((bottom + margin) / TILE)).wrapping_sub(1 << ((top - margin) / TILE));
            ((left - margin) / TILE..=(right + margin) / TILE).for_each(|x| tiles.add_rows(x, rows));
        }
    }

    /// Whether everything repeats in one step.
    pub fn is_asleep(&self) -> bool {
        self.tiles.awake.is_empty()
    }

    /// Whether the next run might reach the edge. If so, the plane must not be run.
    pub fn is_outgrown(&self) -> bool {
        self.tiles.awake.is_near_edge(3)
    }

    /// Runs up to [`LONGEST_RUN`](Self::LONGEST_RUN) generations, and returns how many. It stops after any step
    /// in which a `watched` tile changes or all fall asleep.
    pub fn run(&mut self, generations: u32, watched: &TileSet) -> u32 {
        let steps = &mut (generations / Self::STEP);
        self.circuits.advance_small_tiles(SmallSteps { tiles: &mut self.tiles, states: self.states, steps, watched });
        generations - *steps * Self::STEP
    }

    /// Brings the populations and the digest up to date.
    pub fn survey(&mut self) {
        self.tiles.changed.move_to(&mut self.surveyed);
        self.circuits.vectorised(
            #[inline(always)]
            || {
                for &[x, y] in &self.surveyed {
                    let summary = summary(&self.tiles, [x, y]);
                    self.digest ^= std::mem::replace(&mut self.summaries[x][y], summary).digest ^ summary.digest;
                    if summary.population > 0 { self.occupied.insert([x, y]) } else { self.occupied.remove([x, y]) }
                }
            },
        );
    }

    /// The tiles that changed between the last two surveys.
    pub fn surveyed(&self) -> &[TilePlace] {
        &self.surveyed
    }

    pub fn occupied(&self) -> &TileSet {
        &self.occupied
    }

    pub fn population(&self, [x, y]: TilePlace) -> u32 {
        self.summaries[x][y].population
    }

    /// A hash of all the cells. Equal planes have equal digests, and different planes hardly ever do.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// Takes out some cell of a tile, with all the cells that are linked to it by gaps of at most one cell, and appends
    /// them to `cells`. It stops early once `cells` holds more than `most`. Returns whether the tile had a cell.
    pub fn take_cluster(&mut self, tile: TilePlace, cells: &mut Vec<SmallCell>, most: usize) -> bool {
        let Some(seed) = self.some_cell_in(tile) else { return false };
        let mut visited = cells.len();
        self.take_around(seed, cells);
        while visited < cells.len() && cells.len() <= most {
            self.take_around(cells[visited].place(), cells);
            visited += 1;
        }
        true
    }

    fn some_cell_in(&self, [x, y]: TilePlace) -> Option<[usize; 2]> {
        (0..self.tiles.planes()).find_map(|plane| {
            let rows: [u32; TILE] = cast(self.tiles.tile([x, y], plane));
            let index = rows.iter().position(|&row| row != 0)?;
            Some([x * TILE + rows[index].trailing_zeros() as usize - 4, y * TILE + index % 6 * 4 + index / 6])
        })
    }

    /// Moves the cells of the 5×5 square around (x, y) from the plane to `cells`.
    #[inline]
    fn take_around(&mut self, [x, y]: [usize; 2], cells: &mut Vec<SmallCell>) {
        let planes = self.tiles.planes();
        for column in (x - 2) / TILE..(x + 2) / TILE + 1 {
            let near = 0b11111 << (x + 2 - column * TILE) & SmallTiles::CELLS;
            for y in y - 2..y + 3 {
                let found = (0..planes).fold(0, |found, plane| found | *self.tiles.row(column, plane, y)) & near;
                for bit in ones(found.into()) {
                    let mut state = 0;
                    for plane in 0..planes {
                        let row = self.tiles.row(column, plane, y);
                        state |= (*row >> bit & 1) << plane;
                        *row &= !(1 << bit);
                    }
                    cells.push(SmallCell::new([column * TILE + bit - 4, y], state as u8));
                }
            }
        }
    }
}

#[inline(always)]
fn summary(tiles: &SmallTiles, [x, y]: TilePlace) -> Summary {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let (mut cells, mut sum) = ([0u64; TILE / 2], 0u64);
    for plane in 0..tiles.planes() {
        let words: [u64; TILE / 2] = cast(tiles.tile([x, y], plane));
        for (cells, word) in cells.iter_mut().zip(words) {
            *cells |= word;
            sum = sum.rotate_left(11).wrapping_add(word.wrapping_mul(ODD));
        }
    }
    let digest = sum.wrapping_mul(ODD.wrapping_mul((x << 7 | y << 1 | 1) as u64));
    Summary { population: cells.iter().map(|word| word.count_ones()).sum(), digest: digest ^ digest >> 32 }
}
