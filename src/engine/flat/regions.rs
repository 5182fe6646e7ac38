//! The map for ranged rules: square regions, several times as wide as the range.
//!
//! Like a [tile](super::tiles), a region has a buffer for even generations and one for odd. A cell must be computed
//! only if something within range differs from two generations ago. So each region keeps the rectangle around such
//! cells, which is *due*, and the rest costs nothing.

use ahash::AHashMap;

use super::cuts::{Area, Layout, union};
use super::links::MapPosition;
use super::map::Stuck;
use super::pack::nodes_of;
use crate::engine::kernel::{BitRows, RangedKernel, Tile};
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::rule::Grid;
use crate::store::{Loan, Root, Writer};

pub struct RegionMap {
    /// The cell of the plane that is (0, 0) here.
    origin: Point,
    pub layout: Layout,
    pub planes: usize,
    reach: [usize; 2],
    /// Generations since the map was unpacked. Its parity picks the present buffer.
    pub age: u64,
    pub positions: Vec<MapPosition>,
    pub index: AHashMap<MapPosition, usize>,
    pub buffers: [Vec<BitRows>; 2],
    /// An earlier generation, kept for finding cycles. Any regions beyond its end were empty then.
    pub remembered: Vec<BitRows>,
    /// For each buffer and region, the area that must be advanced from that buffer.
    pub due: [Vec<Option<Area<usize>>>; 2],
    /// For each buffer and region, its population and the rectangle around its cells, if those are up to date.
    summaries: [Vec<Option<Summary>>; 2],
    pub loan: Loan,
    /// The memory that the threads need for their own buffers.
    working_bytes: u64,
}

#[derive(Clone, Default)]
struct Summary {
    population: u64,
    extent: Option<Area<usize>>,
}

/// The rectangle around the cells in one word of row `y`. `cells` must not be 0.
pub fn area_of(word: usize, y: usize, cells: u64) -> Area<usize> {
    [64 * word + cells.trailing_zeros() as usize..64 * word + cells.ilog2() as usize + 1, y..y + 1]
}

impl RegionMap {
    pub fn new(origin: Point, grid: Option<&Grid>, kernel: &RangedKernel, loan: Loan) -> Self {
        // The margin around a region is summed too, so a narrower one would waste more.
        let layout = Layout::new((4 * kernel.reach()[0]).next_power_of_two().clamp(128, 1024), grid, &origin);
        let working_bytes = kernel.bytes_for(layout.side) as u64;
        Self {
            origin,
            layout,
            planes: kernel.planes(),
            reach: kernel.reach(),
            age: 0,
            positions: Vec::new(),
            index: AHashMap::new(),
            buffers: Default::default(),
            remembered: Vec::new(),
            due: Default::default(),
            summaries: Default::default(),
            loan,
            working_bytes,
        }
    }

    pub fn present(&self) -> usize {
        (self.age % 2) as usize
    }

    /// The memory that a map of this many regions needs, including their copies for finding cycles.
    fn bytes_for(&self, regions: usize) -> u64 {
        self.working_bytes + (regions * (3 * self.layout.side.pow(2) * self.planes / 8 + 400)) as u64
    }

    /// Sets memory aside for another thread, if that leaves room for twice as many regions.
    pub fn reserve(&mut self, bytes: u64) -> bool {
        let fits = self.bytes_for(2 * self.positions.len()) + bytes <= self.loan.most_bytes()
            && self.loan.grow_to(self.bytes_for(self.positions.len()) + bytes);
        if fits {
            self.working_bytes += bytes;
        }
        fits
    }

    /// The region at a position, made if need be.
    fn region_at(&mut self, position: MapPosition) -> Result<usize, Stuck> {
        if let Some(&region) = self.index.get(&position) {
            return Ok(region);
        }
        if !self.loan.grow_to(self.bytes_for(self.positions.len() + 1)) {
            return Err(Stuck::Full);
        }
        for buffer in 0..2 {
            self.buffers[buffer].push(BitRows::new([self.layout.side; 2], self.planes));
            self.due[buffer].push(None);
            self.summaries[buffer].push(Some(Summary::default()));
        }
        self.index.insert(position, self.positions.len());
        self.positions.push(position);
        Ok(self.positions.len() - 1)
    }

    /// Notes that an area of a region has changed in a buffer. Everything within range of it is then due.
    pub fn spread(&mut self, region: usize, buffer: usize, changed: &Area<usize>) -> Result<(), Stuck> {
        self.summaries[buffer][region] = None;
        let layout = self.layout.clone();
        layout.cuts(layout.in_map(self.positions[region], changed, self.reach)).try_for_each(|cut| {
            let region = self.region_at(cut.position)?;
            self.due[buffer][region] = union(self.due[buffer][region].take(), cut.area);
            Ok(())
        })
    }

    /// Puts a tile's planes into the first buffer.
    pub fn add(&mut self, position: MapPosition, planes: &[Tile]) -> Result<(), Stuck> {
        let tiles = (self.layout.side / Tile::SIDE) as i64;
        let region = self.region_at(position.map(|along| along / tiles))?;
        let [word, top] = position.map(|along| (along % tiles) as usize);
        let mut extent = None;
        for (plane, tile) in planes.iter().enumerate() {
            for (y, row) in (top * Tile::SIDE..).zip((0..Tile::SIDE).map(|y| tile.row(y))).filter(|&(_, row)| row != 0)
            {
                self.buffers[0][region].row_mut(y, plane)[word] = row;
                extent = union(extent, area_of(word, y, row));
            }
        }
        if let Some(extent) = extent {
            self.spread(region, 0, &extent)?;
            // The other buffer does not hold the previous generation yet, so nothing may be skipped from it either.
            self.spread(region, 1, &extent)?;
        }
        Ok(())
    }

    pub fn drop_empty_regions(&mut self) {
        let is_needed = |region: usize| {
            let mut contents = self.buffers.iter().chain([&self.remembered]).filter_map(|regions| regions.get(region));
            self.due.iter().any(|due| due[region].is_some()) || contents.any(|cells| !cells.is_empty())
        };
        let needed: Vec<bool> = (0..self.positions.len()).map(is_needed).collect();
        fn keep<T>(items: &mut Vec<T>, needed: &[bool]) {
            let mut needed = needed.iter();
            items.retain(|_| needed.next() == Some(&true));
        }
        keep(&mut self.positions, &needed);
        keep(&mut self.remembered, &needed);
        for buffer in 0..2 {
            keep(&mut self.buffers[buffer], &needed);
            keep(&mut self.due[buffer], &needed);
            keep(&mut self.summaries[buffer], &needed);
        }
        self.index = self.positions.iter().copied().zip(0..).collect();
    }

    /// The summary of each region in the present generation, with the region's position.
    fn summaries(&mut self) -> impl Iterator<Item = (MapPosition, &Summary)> {
        let buffer = self.present();
        let side = self.layout.side;
        let summarise = move |cells: &BitRows| {
            let words = (0..side).flat_map(|y| (0..side / 64).map(move |word| (word, y, cells.occupied(word, y))));
            words.filter(|&(.., cells)| cells != 0).fold(Summary::default(), |so_far, (word, y, cells)| Summary {
                population: so_far.population + u64::from(cells.count_ones()),
                extent: union(so_far.extent, area_of(word, y, cells)),
            })
        };
        let regions = self.summaries[buffer].iter_mut().zip(&self.buffers[buffer]);
        self.positions
            .iter()
            .copied()
            .zip(regions.map(move |(summary, cells)| &*summary.get_or_insert_with(|| summarise(cells))))
    }

    pub fn population(&mut self) -> u64 {
        self.summaries().map(|(_, summary)| summary.population).sum()
    }

    pub fn bounds(&mut self) -> Option<Bounds> {
        let layout = self.layout.clone();
        let extents =
            self.summaries().filter_map(|(position, it)| Some(layout.in_map(position, it.extent.as_ref()?, [0; 2])));
        let [columns, rows] = extents.fold(None, union)?;
        let [first, last] = [Point::new(columns.start, rows.start), Point::new(columns.end - 1, rows.end - 1)];
        Some(Bounds::spanning(&(&self.origin + &first), &(&self.origin + &last)))
    }

    pub fn pack(&mut self, writer: &mut Writer) -> Result<Root> {
        let extents: Vec<_> = self.summaries().map(|(_, summary)| summary.extent.clone()).collect();
        let mut nodes = Vec::new();
        for ((&position, cells), extent) in self.positions.iter().zip(&self.buffers[self.present()]).zip(extents) {
            let Some(extent) = extent else { continue };
            let [columns, rows] = extent.map(|range| range.start / Tile::SIDE..range.end.div_ceil(Tile::SIDE));
            let tiles = rows.flat_map(|y| columns.clone().map(move |x| [x, y]));
            let mut leaves = Vec::new();
            for ([x, y], plane) in tiles.clone().flat_map(|tile| (0..self.planes).map(move |plane| (tile, plane))) {
                let mut tile = Tile::EMPTY;
                (0..Tile::SIDE).for_each(|row| *tile.row_mut(row) = cells.row(y * Tile::SIDE + row, plane)[x]);
                leaves.push(tile.leaves());
            }
            let first = position.map(|along| along * (self.layout.side / Tile::SIDE) as i64);
            let positions = tiles.map(|[x, y]| [first[0] + x as i64, first[1] + y as i64]);
            nodes.extend(positions.zip(nodes_of(writer, &leaves, self.planes)?).filter(|(_, node)| !node.is_empty()));
        }
        writer.assemble(nodes, Tile::LEVEL, &self.origin)
    }
}
