//! Rules that add states to a two-state rule: Generations, History, Super and Investigator.
//!
//! Each bit of a state is a plane. The two-state circuit decides what lives, and more gates keep the planes in step.
//! They work on one [`Band`] at a time: a block is one band, and a tile is four.

use std::ops::Range;

use super::ageing::age;
use super::block::BlockLines;
use super::circuit::{Band, Circuit, Line, Lines, VectorWork, band};
use super::marks::{self, Cells};
use super::tile::{Tile, TileLines};
use super::vector::{Block, Vector};
use crate::rule::Marks;
use crate::store::{Leaf, Planes};

#[derive(Clone, Copy)]
pub enum ExtraStates {
    /// A cell that does not survive counts up to this number of states, and is then dead.
    Dying(u16),
    /// With the cells that are neighbours, in reading order from bit 8 down.
    Marks(Marks, u16),
}

impl ExtraStates {
    /// What it adds to the circuit's [cost](super::Circuits::vector_cost).
    pub fn vector_cost(self, planes: usize) -> f64 {
        match self {
            Self::Dying(_) | Self::Marks(Marks::History, _) => 4.0 * planes as f64,
            Self::Marks(Marks::Super | Marks::Investigator, _) => 40.0,
        }
    }

    /// Finds the next generation of each plane's band.
    #[inline(always)]
    fn advance<V: Vector>(self, planes: &[Band<V>], circuit: &mut impl Circuit, next: &mut [[V; 4]]) {
        let (marks, neighbours) = match self {
            Self::Dying(states) => return advance_dying(planes, states, circuit, next),
            Self::Marks(marks, neighbours) => (marks, neighbours),
        };
        let cells = Cells::new(planes, neighbours);
        let after = match marks {
            Marks::Investigator => {
                let [for_births, for_survivals] = marks::alive_to_investigator(&cells);
                marks::investigator(&cells, lives(for_births, circuit), lives(for_survivals, circuit))
            }
            Marks::History | Marks::Super => {
                let lives = lives(planes[0], circuit);
                // Most of a Super pattern has only History's states, and those need far fewer gates.
                if marks == Marks::Super && cells.has_more_than_history() {
                    marks::super_rule(&cells, lives)
                } else {
                    marks::history(&cells, lives)
                }
            }
        };
        for (plane, next) in next.iter_mut().enumerate().take(marks::PLANES) {
            *next = [after[0].0[plane], after[1].0[plane], after[2].0[plane], after[3].0[plane]];
        }
    }
}

#[inline(always)]
fn advance_dying<V: Vector>(planes: &[Band<V>], states: u16, circuit: &mut impl Circuit, next: &mut [[V; 4]]) {
    let mut alive = planes[0];
    for plane in &planes[1..] {
        for (alive, &dying) in alive.as_flattened_mut().iter_mut().zip(plane.as_flattened()) {
            *alive = *alive & dying.not();
        }
    }
    for (line, lives) in lives(alive, circuit).into_iter().enumerate() {
        let mut cells = [lives; Planes::MOST];
        for (cell, plane) in cells.iter_mut().zip(planes) {
            *cell = plane[line + 1][1];
        }
        age(&mut cells[..planes.len()], lives, states, [V::splat(0), V::splat(u64::MAX)]);
        for (next, cell) in next.iter_mut().zip(cells) {
            next[line] = cell;
        }
    }
}

struct BandLines<V> {
    alive: Band<V>,
    next: [V; 4],
}

impl<V: Vector> Lines<V> for BandLines<V> {
    const COUNT: usize = 4;

    #[inline(always)]
    fn above_first(&self) -> Line<V> {
        self.alive[0]
    }

    #[inline(always)]
    fn line(&self, index: usize) -> Line<V> {
        self.alive[index + 1]
    }

    #[inline(always)]
    fn below_last(&self) -> Line<V> {
        self.alive[5]
    }

    #[inline(always)]
    fn put(&mut self, index: usize, next: V) {
        self.next[index] = next;
    }
}

/// The cells that the two-state rule makes alive.
#[inline(always)]
fn lives<V: Vector>(alive: Band<V>, circuit: &mut impl Circuit) -> [V; 4] {
    let mut lines = BandLines { alive, next: [V::splat(0); 4] };
    circuit.advance(&mut lines);
    lines.next
}

pub(super) struct ExtendedBlocks<'a> {
    pub extra: ExtraStates,
    pub planes: usize,
    /// Each block's planes, and then the next block's. So too for `centres`.
    pub blocks: &'a [Block],
    /// Only their number and parity matter.
    pub generations: Range<u32>,
    pub centres: &'a mut [Leaf],
}

impl VectorWork for ExtendedBlocks<'_> {
    const CAN_BE_MARGOLUS: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let (mut planes, mut bands) = ([[V::splat(0); 4]; Planes::MOST], [[[V::splat(0); 3]; 6]; Planes::MOST]);
        let (planes, bands) = (&mut planes[..self.planes], &mut bands[..self.planes]);
        for (block, centres) in self.blocks.chunks(self.planes).zip(self.centres.chunks_mut(self.planes)) {
            for (plane, block) in planes.iter_mut().zip(block) {
                *plane = V::from_block(block);
            }
            for generation in self.generations.clone() {
                for (lines, &cells) in bands.iter_mut().zip(&*planes) {
                    *lines = band(&BlockLines { cells, next: cells }, 0);
                }
                self.extra.advance(bands, &mut circuits[generation as usize % 2], planes);
            }
            for (centre, plane) in centres.iter_mut().zip(&*planes) {
                *centre = V::central_leaf(*plane);
            }
        }
    }
}

pub(super) struct ExtendedTile<'a> {
    pub extra: ExtraStates,
    pub phase: u32,
    /// Nine tiles in reading order, each with all its planes.
    pub around: [&'a [Tile]; 9],
    pub next: &'a mut [Tile],
}

impl VectorWork for ExtendedTile<'_> {
    const CAN_BE_MARGOLUS: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let (mut planes, mut bands) = ([[V::splat(0); 4]; Planes::MOST], [[[V::splat(0); 3]; 6]; Planes::MOST]);
        let (planes, bands) = (&mut planes[..self.next.len()], &mut bands[..self.next.len()]);
        for start in (0..16).step_by(4) {
            for (plane, (lines, target)) in bands.iter_mut().zip(&mut *self.next).enumerate() {
                *lines = band(&TileLines::new(self.around.map(|tile| &tile[plane]), target), start);
            }
            self.extra.advance(bands, &mut circuits[self.phase as usize], planes);
            for (target, plane) in self.next.iter_mut().zip(&*planes) {
                for (line, cells) in plane.iter().enumerate() {
                    target.set_vector(start + line, cells.words());
                }
            }
        }
    }
}
