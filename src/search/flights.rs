//! Spaceships that have been lifted off the plane, because their places can be calculated.
//!
//! A glider would otherwise keep tiles awake, and fly off the edge. Nothing is assumed about its future: the tiles
//! along its way are watched, and it is put back before any cell can reach it.

use ahash::AHashMap;

use super::shapes::{LocatedShape, ShapeCache};
use crate::engine::{SmallCell, SmallPlane, TilePlace, TileSet};
use crate::error::Result;
use crate::progress::Progress;

/// A cell that is further than this from a ship cannot affect it within one step. The fraction allows for rounding.
const MARGIN: f64 = SmallPlane::STEP as f64 + 2.001;
/// Ships are looked for only where 3×3 tiles hold at most this many cells. The limit rises by one cell in every
/// `GENERATIONS_PER_CELL` generations.
const SPARSE_POPULATION: u32 = 24;
const GENERATIONS_PER_CELL: u32 = 32;

/// The ships that have been lifted off the plane during one soup.
#[derive(Default)]
pub struct Flights {
    pub ships: Vec<LocatedShape>,
    /// The tiles that the ships come near during the next run. A change in any of them ends the run.
    pub watched: TileSet,
    /// The tiles that have been searched for ships once, and twice. Twice is enough, because a ship keeps entering new
    /// tiles.
    looked_at: [TileSet; 2],
    /// The hash of each cluster seen in this soup, with the generation at which it was first seen. A cluster is worth
    /// identifying only if it comes again.
    seen: AHashMap<u64, u32>,
    cells: Vec<SmallCell>,
}

impl Flights {
    pub fn clear(&mut self) {
        self.ships.clear();
        self.seen.clear();
        self.looked_at.iter_mut().for_each(TileSet::clear);
    }

    /// Lifts the ships that are in sparse, newly entered tiles. Returns whether there were any.
    pub fn lift(
        &mut self,
        plane: &mut SmallPlane,
        shapes: &mut ShapeCache,
        generation: u32,
        progress: &Progress,
    ) -> Result<bool> {
        let (before, most) = (self.ships.len(), SPARSE_POPULATION + generation / GENERATIONS_PER_CELL);
        for index in 0..plane.surveyed().len() {
            let tile @ [x, y] = plane.surveyed()[index];
            if self.looked_at[1].contains(tile) || plane.population(tile) == 0 {
                continue;
            }
            self.looked_at[usize::from(self.looked_at[0].contains(tile))].insert(tile);
            let in_column = |x| plane.population([x, y - 1]) + plane.population([x, y]) + plane.population([x, y + 1]);
            if in_column(x - 1) + in_column(x) + in_column(x + 1) <= most {
                self.lift_from(tile, most as usize, plane, shapes, generation, progress)?;
            }
        }
        Ok(self.ships.len() > before)
    }

    fn lift_from(
        &mut self,
        tile: TilePlace,
        most_cells: usize,
        plane: &mut SmallPlane,
        shapes: &mut ShapeCache,
        generation: u32,
        progress: &Progress,
    ) -> Result<()> {
        self.cells.clear();
        let mut start = 0;
        while plane.take_cluster(tile, &mut self.cells, most_cells) && self.cells.len() <= most_cells {
            let cluster = &self.cells[start..];
            // The hash has fixed keys, so that a soup is treated alike in every run.
            let hash = ahash::RandomState::with_seeds(1, 2, 3, 4).hash_one(shapes.normalised(cluster).0);
            if *self.seen.entry(hash).or_insert(generation) < generation
                && let Some(ship) = shapes.locate(cluster, generation, progress)?.filter(LocatedShape::is_moving)
                && !self.ships.iter().any(|other| other.may_meet(&ship, generation))
            {
                plane.wake(SmallCell::extent(cluster));
                self.ships.push(ship);
                self.cells.truncate(start);
            }
            start = self.cells.len();
        }
        plane.put(&self.cells);
        Ok(())
    }

    /// Chooses the tiles to watch during the next run, and puts back each ship that has cells in its way. Returns how
    /// many ships were put back, or `None` if one of them is beyond the plane's edge.
    pub fn watch(&mut self, plane: &mut SmallPlane, generation: u32) -> Option<usize> {
        let before = self.ships.len();
        loop {
            self.watched.clear();
            let blocked = self.ships.iter().position(|ship| {
                let [columns, rows] = [0, 1].map(|axis| lines_in_the_way(ship, axis, generation));
                let mut columns = crate::bits::ones(columns);
                columns.any(|x| {
                    self.watched.add_rows(x, rows);
                    plane.occupied().rows(x) & rows != 0
                })
            });
            let Some(index) = blocked else { return Some(before - self.ships.len()) };
            let ship = self.ships.swap_remove(index);
            self.cells.clear();
            for cell in ship.at(generation) {
                self.cells.push(SmallPlane::cell(cell)?);
            }
            plane.put(&self.cells);
            plane.wake(SmallCell::extent(&self.cells));
            plane.survey();
            // The ship may only be passing by, so let its tiles be searched again.
            plane.surveyed().iter().for_each(|&tile| self.looked_at[1].remove(tile));
        }
    }
}

/// A bit for each column or row of tiles that a ship comes near in the next run.
fn lines_in_the_way(ship: &LocatedShape, axis: usize, generation: u32) -> u64 {
    let [low, high] = ship.track.sweep(axis, [generation, generation + SmallPlane::LONGEST_RUN]);
    let lines_before = |along: f64| {
        // The cast takes a negative number to 0.
        let lines = (along * (1.0 / SmallPlane::TILE as f64)) as u32;
        1u64.unbounded_shl(lines).wrapping_sub(1)
    };
    lines_before(high + MARGIN + SmallPlane::TILE as f64) & !lines_before(low - MARGIN)
}
