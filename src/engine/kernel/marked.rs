//! Blocks and tiles under History, Super and Investigator.
//!
//! The two-state circuit decides what lives, and the gates in [`marks`] keep the planes in step. They work
//! on one [`LineGroup`] at a time: a block is one group, and a tile is four.

use std::ops::Range;

use super::block::BlockLines;
use super::circuit::{Circuit, Line, LineGroup, Lines, VectorWork, line_group};
use super::marks::{self, Cells};
use super::tile::{PlanesJob, TileLines};
use super::vector::{Block, Vector};
use crate::rule::Marks;
use crate::store::Leaf;

/// History has this many planes, and Super and Investigator have [`marks::PLANES`].
pub const HISTORY_PLANES: usize = 3;

#[derive(Clone, Copy)]
pub struct Marking {
    pub marks: Marks,
    /// The cells that are neighbours, in reading order from bit 8 down.
    pub neighbours: u16,
}

impl Marking {
    /// The next generation of each plane's group of lines.
    #[inline(always)]
    fn advance<V: Vector, const PLANES: usize>(
        self,
        planes: &[LineGroup<V>; PLANES],
        circuit: &mut impl Circuit,
    ) -> [[V; 4]; PLANES] {
        let cells = Cells::new(planes, self.neighbours);
        let after = if PLANES > HISTORY_PLANES && self.marks == Marks::Investigator {
            let [for_births, for_survivals] = marks::alive_to_investigator(&cells);
            marks::investigator(&cells, lives(for_births, circuit), lives(for_survivals, circuit))
        } else {
            let lives = lives(planes[0], circuit);
            // Most of a Super pattern has only History's states, and those need far fewer gates.
            match PLANES > HISTORY_PLANES && cells.has_more_than_history() {
                true => marks::super_rule(&cells, lives),
                false => marks::history(&cells, lives),
            }
        };
        let mut next = [[V::splat(0); 4]; PLANES];
        for (plane, next) in next.iter_mut().enumerate() {
            *next = [after[0].0[plane], after[1].0[plane], after[2].0[plane], after[3].0[plane]];
        }
        next
    }
}

struct GroupLines<V> {
    alive: LineGroup<V>,
    next: [V; 4],
}

impl<V: Vector> Lines<V> for GroupLines<V> {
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
fn lives<V: Vector>(alive: LineGroup<V>, circuit: &mut impl Circuit) -> [V; 4] {
    let mut lines = GroupLines { alive, next: [V::splat(0); 4] };
    circuit.advance(&mut lines);
    lines.next
}

pub(super) struct MarkedBlocks<'a, const PLANES: usize> {
    pub marking: Marking,
    /// All the planes of one block, and then those of the next. `centres` has the same order.
    pub blocks: &'a [Block],
    /// The generations to run. Only their number and parity matter.
    pub generations: Range<u32>,
    pub centres: &'a mut [Leaf],
}

impl<const PLANES: usize> VectorWork for MarkedBlocks<'_, PLANES> {
    const CAN_BE_MARGOLUS: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let (mut planes, mut groups) = ([[V::splat(0); 4]; PLANES], [[[V::splat(0); 3]; 6]; PLANES]);
        for (block, centres) in self.blocks.chunks_exact(PLANES).zip(self.centres.chunks_exact_mut(PLANES)) {
            for (plane, block) in planes.iter_mut().zip(block) {
                *plane = V::from_block(block);
            }
            for generation in self.generations.clone() {
                for (lines, &cells) in groups.iter_mut().zip(&planes) {
                    *lines = line_group(&BlockLines { cells, next: cells }, 0);
                }
                planes = self.marking.advance(&groups, &mut circuits[generation as usize % 2]);
            }
            for (centre, plane) in centres.iter_mut().zip(&planes) {
                *centre = V::central_leaf(*plane);
            }
        }
    }
}

pub(super) struct MarkedTile<'a, const PLANES: usize> {
    pub marking: Marking,
    pub job: PlanesJob<'a>,
}

impl<const PLANES: usize> VectorWork for MarkedTile<'_, PLANES> {
    const CAN_BE_MARGOLUS: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let Self { marking, job: PlanesJob { phase, around, target, changed } } = self;
        let (mut planes, mut groups) = (TileLines::of_planes(around, target), [[[V::splat(0); 3]; 6]; PLANES]);
        for start in (0..16).step_by(4) {
            for (lines, plane) in groups.iter_mut().zip(&planes) {
                *lines = line_group(plane, start);
            }
            for (plane, next) in planes.iter_mut().zip(&marking.advance(&groups, &mut circuits[phase as usize])) {
                for (line, &cells) in next.iter().enumerate() {
                    plane.put(start + line, cells);
                }
            }
        }
        *changed = TileLines::changed_in(&planes);
    }
}
