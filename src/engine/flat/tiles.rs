//! A sparse map of tiles that skips whatever has settled.
//!
//! Each tile has two buffers, for even and odd generations. If a tile and the cells that border it
//! are as they were two generations ago, then its next state is already in the other buffer. So
//! still lifes and blinkers, which are most of what chaos leaves behind, cost nothing. Any other tile is *awake*.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use ahash::AHashMap;
use fixedbitset::FixedBitSet;

use super::edges::Edges;
use super::layers::{Layer, bytes_per_tile};
use super::links::{Links, MapPosition, NOWHERE, directions_of, toward};
use super::map::Stuck;
use super::unpack::Unpacker;
use crate::bits::ones;
use crate::engine::kernel::{ChangedColumns, Tile};
use crate::geometry::Point;
use crate::rule::Grid;
use crate::store::Loan;

pub struct TileMap<L> {
    /// The cell of the plane that is (0, 0) here. Every cell here has positive coordinates.
    pub origin: Point,
    /// Generations since the map was unpacked. Its parity picks the present buffer.
    pub age: u64,
    /// The phase of the rule when the map was unpacked.
    pub first_phase: u32,
    pub planes: usize,
    /// The even and the odd generation. Each buffer holds all the layers of one tile, and then those of the next.
    pub buffers: [Vec<L>; 2],
    /// An earlier generation, kept for finding cycles. Any tiles beyond its end were empty then.
    pub remembered: Vec<L>,
    pub links: Vec<Links>,
    /// For each buffer, a bit for each tile that must be advanced from it.
    pub awake: [FixedBitSet; 2],
    /// For each buffer, a bit for each tile that may have changed since its summary was made.
    pub changed: [FixedBitSet; 2],
    index: AHashMap<MapPosition, u32>,
    pub edges: Edges,
    pub loan: Loan,
    /// How many tiles there were after empty ones were last dropped.
    count_after_dropping: usize,
}

impl<L: Layer> TileMap<L> {
    pub fn empty(tiles: &Unpacker, grid: Option<&Grid>, first_phase: u32) -> Self {
        let origin = tiles.origin();
        let planes = tiles.planes;
        Self {
            edges: Edges::new(grid, &origin),
            origin,
            planes,
            age: 0,
            first_phase,
            buffers: [(); 2].map(|()| vec![L::EMPTY; L::count(planes)]),
            remembered: Vec::new(),
            links: vec![Links { position: [-2, -2], around: [NOWHERE; 9], missing: 0, mask: 0 }],
            awake: [(); 2].map(|()| FixedBitSet::with_capacity(1)),
            changed: Default::default(),
            index: AHashMap::new(),
            loan: tiles.loan(),
            count_after_dropping: 0,
        }
    }

    pub fn present(&self) -> usize {
        (self.age % 2) as usize
    }

    /// Where a tile's layers are in a buffer.
    #[inline]
    pub fn layers_of(&self, tile: usize) -> Range<usize> {
        tile * L::count(self.planes)..(tile + 1) * L::count(self.planes)
    }

    /// One plane of a tile's present cells, without the ghosts outside the grid.
    #[inline]
    pub fn cells(&self, tile: usize, plane: usize) -> Cow<'_, Tile> {
        let cells = L::plane(&self.buffers[self.present()][self.layers_of(tile)], plane);
        match self.links[tile].mask {
            0 => cells,
            mask => Cow::Owned(cells.zip(self.edges.mask(mask), |cells, mask| cells & mask)),
        }
    }

    /// Calls `ask` with one plane that has a bit for each of a tile's cells that is not in state 0.
    #[inline]
    pub fn of_occupied<T>(&self, tile: usize, ask: impl FnOnce(&Tile) -> T) -> T {
        let add = |cells: Tile, plane| cells.zip(&self.cells(tile, plane), |all, more| all | more);
        if self.planes == 1 { ask(&self.cells(tile, 0)) } else { ask(&(0..self.planes).fold(Tile::EMPTY, add)) }
    }

    pub fn is_clear_of_edges(&self, distance: i64) -> bool {
        let mut tiles = self.links.iter().zip(self.buffers[self.present()].chunks(L::count(self.planes)));
        tiles.all(|(links, layers)| self.edges.is_clear(links.position, distance) || are_empty(layers))
    }

    /// The tile at a position, made if need be.
    pub fn tile_at(&mut self, position: MapPosition) -> Result<usize, Stuck> {
        if let Some(&tile) = self.index.get(&position) {
            return Ok(tile as usize);
        }
        let tile = self.links.len();
        if !self.loan.grow_to((tile as u64 + 1) * bytes_per_tile::<L>(self.planes)) {
            return Err(Stuck::Full);
        }
        self.buffers.iter_mut().for_each(|buffer| buffer.resize((tile + 1) * L::count(self.planes), L::EMPTY));
        self.link(position);
        Ok(tile)
    }

    fn link(&mut self, position: MapPosition) {
        let tile = self.links.len();
        self.index.insert(position, tile as u32);
        self.awake.iter_mut().for_each(|awake| awake.grow(tile + 1));
        self.changed.iter_mut().for_each(|changed| changed.grow_and_insert(tile));
        self.links.push(Links { position, around: [NOWHERE; 9], missing: 0x1ff, mask: self.edges.mask_at(position) });
        for direction in 0..9 {
            if let Some(&other) = self.index.get(&toward(position, direction)) {
                for (from, direction, to) in [(tile, direction, other), (other as usize, 8 - direction, tile as u32)] {
                    self.links[from].around[direction] = to;
                    self.links[from].missing &= !(1 << direction);
                }
            }
        }
    }

    /// Wakes the tiles that can see a change, and makes those that are missing.
    #[inline]
    pub fn wake_around(&mut self, tile: usize, buffer: usize, changed: ChangedColumns) -> Result<(), Stuck> {
        let directions = directions_of(changed);
        for direction in ones((directions & self.links[tile].missing).into()) {
            self.tile_at(toward(self.links[tile].position, direction))?;
        }
        self.links[tile].wake(directions, &mut self.awake[buffer]);
        Ok(())
    }

    /// Forgets the trails that spaceships leave, once they may be half of all tiles.
    pub fn drop_empty_tiles(&mut self) {
        let most_tiles = (self.loan.most_bytes() / bytes_per_tile::<L>(self.planes)) as usize;
        if self.links.len() < (2 * self.count_after_dropping).min((self.count_after_dropping + most_tiles) / 2) {
            return;
        }
        let links = mem::take(&mut self.links);
        let awake = mem::take(&mut self.awake);
        let layers = L::count(self.planes);
        let remembered_count = self.remembered.len() / layers;
        self.index.clear();
        self.awake.iter_mut().for_each(|awake| awake.grow(1));
        self.changed = [(); 2].map(|()| FixedBitSet::with_capacity(1));
        self.links.push(links[0]);
        let mut still_remembered = remembered_count.min(1);
        for (old, Links { position, .. }) in links.into_iter().enumerate().skip(1) {
            let is_awake = awake.each_ref().map(|awake| awake.contains(old));
            let own = old * layers..(old + 1) * layers;
            let contents = [&self.buffers[0], &self.buffers[1], &self.remembered].map(|tiles| tiles.get(own.clone()));
            if is_awake == [false; 2] && contents.into_iter().flatten().all(are_empty) {
                continue;
            }
            let new = self.links.len();
            self.link(position);
            for ((buffer, awake), is_awake) in self.buffers.iter_mut().zip(&mut self.awake).zip(is_awake) {
                buffer.copy_within(own.clone(), new * layers);
                awake.set(new, is_awake);
            }
            if old < remembered_count {
                self.remembered.copy_within(own, new * layers);
                still_remembered = new + 1;
            }
        }
        self.count_after_dropping = self.links.len();
        self.buffers.iter_mut().for_each(|buffer| buffer.truncate(self.count_after_dropping * layers));
        self.remembered.truncate(still_remembered * layers);
    }
}

fn are_empty(layers: &[impl Layer]) -> bool {
    layers.iter().all(|layer| layer.is_empty())
}
