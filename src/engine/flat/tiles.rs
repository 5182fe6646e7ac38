//! A sparse grid of tiles that skips whatever has settled.
//!
//! Each tile has two buffers, for even and odd generations. If a tile and the cells that border it
//! are as they were two generations ago, then its next state is already in the other buffer. So
//! still lifes and blinkers, which are most of what chaos leaves behind, cost nothing.

use std::mem;

use ahash::AHashMap;

use super::edges::Edges;
use crate::engine::kernel::Tile;
use crate::geometry::Point;
use crate::tree::ones;

/// A tile's column and row.
pub type Place = [i64; 2];

/// Tile 0 is always empty, and stands for every tile that does not exist.
const NOWHERE: u32 = 0;
const MIDDLE: usize = 4;

/// Two buffers, a copy for finding cycles, the links and the index. Vectors that grow by doubling
/// leave their spare half untouched, where it takes no memory.
pub const BYTES_PER_TILE: u64 = 3 * size_of::<Tile>() as u64 + 160;

/// The field may not have another tile.
pub struct Full;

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
    pub fn wake(&self, directions: u16, awake: &mut [u64]) {
        // Most neighbours share the tile's own word. Gathering those saves a chain of waits on one address.
        let (own_word, mut in_own_word) = (self.around[MIDDLE] as usize / 64, 0);
        for (direction, other) in self.around.into_iter().enumerate() {
            let bit = u64::from(directions >> direction & 1) << (other % 64);
            if other as usize / 64 == own_word { in_own_word |= bit } else { awake[other as usize / 64] |= bit }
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

pub struct Field {
    /// The cell of the plane that is (0, 0) here. Every cell here has positive coordinates.
    pub origin: Point,
    /// Generations since the field was unpacked. Its parity picks the present buffer.
    pub age: u64,
    pub started_odd: bool,
    pub buffers: [Vec<Tile>; 2],
    /// An earlier generation of the first tiles. Later tiles were empty then.
    pub remembered: Vec<Tile>,
    pub links: Vec<Links>,
    /// For each buffer, a bit for each tile that must be advanced from it.
    pub awake: [Vec<u64>; 2],
    index: AHashMap<Place, u32>,
    pub edges: Edges,
    most_tiles: usize,
    /// How many tiles there were after empty ones were last dropped.
    tidy_count: usize,
}

impl Field {
    pub fn new(origin: Point, edges: Edges, started_odd: bool, most_tiles: usize) -> Self {
        Self {
            origin,
            age: 0,
            started_odd,
            buffers: [vec![Tile::EMPTY], vec![Tile::EMPTY]],
            remembered: Vec::new(),
            links: vec![Links { place: [-2, -2], around: [NOWHERE; 9], missing: 0, mask: 0 }],
            awake: [vec![0], vec![0]],
            index: AHashMap::new(),
            edges,
            most_tiles,
            tidy_count: 0,
        }
    }

    pub fn present(&self) -> usize {
        (self.age % 2) as usize
    }

    /// Whether everything repeats with period 2 from here on.
    pub fn is_settled(&self) -> bool {
        self.awake.iter().flatten().all(|&bits| bits == 0)
    }

    /// The tile at a place, made if need be.
    pub fn tile_at(&mut self, place: Place) -> Result<usize, Full> {
        if let Some(&tile) = self.index.get(&place) {
            return Ok(tile as usize);
        }
        let tile = self.links.len();
        if tile >= self.most_tiles {
            return Err(Full);
        }
        self.buffers.iter_mut().for_each(|buffer| buffer.push(Tile::EMPTY));
        self.awake.iter_mut().for_each(|bits| bits.resize(tile / 64 + 1, 0));
        self.link(place);
        Ok(tile)
    }

    fn link(&mut self, place: Place) {
        let tile = self.links.len();
        self.index.insert(place, tile as u32);
        self.links.push(Links { place, around: [NOWHERE; 9], missing: 0x1ff, mask: self.edges.mask_at(place) });
        for direction in 0..9 {
            if let Some(&other) = self.index.get(&toward(place, direction)) {
                for (from, direction, to) in [(tile, direction, other), (other as usize, 8 - direction, tile as u32)] {
                    self.links[from].around[direction] = to;
                    self.links[from].missing &= !(1 << direction);
                }
            }
        }
    }

    /// Tells the tiles that can see them, across joined edges too, that some cells have changed.
    #[inline]
    pub fn spread(&mut self, tile: usize, buffer: usize, changes: &Tile, columns: u64) -> Result<(), Full> {
        self.wake_around(tile, buffer, [changes.row(0), columns, changes.row(Tile::SIDE - 1)])?;
        if self.links[tile].mask != 0 {
            self.copy_across_edges(tile, buffer, changes)?;
        }
        Ok(())
    }

    #[inline]
    pub fn wake_around(&mut self, tile: usize, buffer: usize, changed: [u64; 3]) -> Result<(), Full> {
        let directions = directions_of(changed);
        for direction in ones((directions & self.links[tile].missing).into()) {
            self.tile_at(toward(self.links[tile].place, direction))?;
        }
        self.links[tile].wake(directions, &mut self.awake[buffer]);
        Ok(())
    }

    /// Forgets the trails that spaceships leave, once they may be half of all tiles.
    pub fn drop_empty_tiles(&mut self) {
        if self.links.len() < (2 * self.tidy_count).min((self.tidy_count + self.most_tiles) / 2) {
            return;
        }
        let (links, awake) = (mem::take(&mut self.links), self.awake.clone());
        let remembered_count = self.remembered.len();
        self.index.clear();
        self.awake.iter_mut().for_each(|bits| bits.fill(0));
        self.links.push(links[0]);
        let mut still_remembered = remembered_count.min(1);
        for (old, Links { place, .. }) in links.into_iter().enumerate().skip(1) {
            let is_awake = awake.each_ref().map(|bits| bits[old / 64] >> (old % 64) & 1);
            let contents = [self.buffers[0].get(old), self.buffers[1].get(old), self.remembered.get(old)];
            if is_awake == [0, 0] && contents.iter().flatten().all(|&tile| *tile == Tile::EMPTY) {
                continue;
            }
            let new = self.links.len();
            self.link(place);
            for ((buffer, awake), is_awake) in self.buffers.iter_mut().zip(&mut self.awake).zip(is_awake) {
                buffer[new] = buffer[old];
                awake[new / 64] |= is_awake << (new % 64);
            }
            if old < remembered_count {
                (self.remembered[new], still_remembered) = (self.remembered[old], new + 1);
            }
        }
        self.tidy_count = self.links.len();
        self.buffers.iter_mut().for_each(|buffer| buffer.truncate(self.tidy_count));
        self.awake.iter_mut().for_each(|bits| bits.truncate(self.tidy_count.div_ceil(64)));
        self.remembered.truncate(still_remembered);
    }
}

fn toward([x, y]: Place, direction: usize) -> Place {
    [x + direction as i64 % 3 - 1, y + direction as i64 / 3 - 1]
}
