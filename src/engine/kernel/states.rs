//! The base case for rules that add states to a two-state rule: Generations and History.
//!
//! The two-state circuit decides what lives, and a few more gates keep the other planes in step.

use super::block::BlockLines;
use super::circuit::{Circuit, Lines, VectorWork};
use super::vector::{Block, Vector};
use crate::store::{Leaf, Planes};

#[derive(Clone, Copy)]
pub enum ExtraStates {
    /// A cell that does not survive counts up to this number of states, and is then dead.
    Generations(u16),
    /// With the neighbours that a boundary cell kills, in reading order from bit 8 down.
    History(u16),
}

pub(super) struct ExtendedBlocks<'a> {
    pub extra: ExtraStates,
    pub planes: usize,
    /// Each block's planes, and then the next block's. So too for `centres`.
    pub blocks: &'a [Block],
    pub generations: u32,
    pub centres: &'a mut [Leaf],
}

impl VectorWork for ExtendedBlocks<'_> {
    #[inline(always)]
    fn run<V: Vector>(self, [circuit, _]: &mut [impl Circuit; 2]) {
        for (block, centres) in self.blocks.chunks(self.planes).zip(self.centres.chunks_mut(self.planes)) {
            let mut all = [[V::splat(0); 4]; Planes::MOST];
            let planes = &mut all[..self.planes];
            for (plane, block) in planes.iter_mut().zip(block) {
                *plane = V::from_block(block);
            }
            for _ in 0..self.generations {
                match self.extra {
                    ExtraStates::Generations(states) => age(planes, states, circuit),
                    ExtraStates::History(reach) => record_history(planes, reach, circuit),
                }
            }
            for (centre, plane) in centres.iter_mut().zip(planes) {
                *centre = V::central_leaf(*plane);
            }
        }
    }
}

#[inline(always)]
fn not<V: Vector>(cells: V) -> V {
    cells ^ V::splat(u64::MAX)
}

#[inline(always)]
fn age<V: Vector>(planes: &mut [[V; 4]], states: u16, circuit: &mut impl Circuit) {
    let (mut dying, mut alive) = ([V::splat(0); 4], planes[0]);
    for line in 0..4 {
        for plane in &planes[1..] {
            dying[line] = dying[line] | plane[line];
        }
        alive[line] = alive[line] & not(dying[line]);
    }
    let mut lines = BlockLines { cells: alive, next: alive };
    circuit.advance(&mut lines);
    for line in 0..4 {
        let lives = lines.next[line] & not(dying[line]);
        let (mut carry, mut has_time_left) = (dying[line] | alive[line] & not(lives), V::splat(0));
        for (bit, plane) in planes.iter_mut().enumerate() {
            (plane[line], carry) = (plane[line] ^ carry, plane[line] & carry);
            has_time_left = has_time_left | plane[line] ^ V::splat(u64::from(states >> bit & 1).wrapping_neg());
        }
        for plane in planes.iter_mut() {
            plane[line] = plane[line] & has_time_left;
        }
        planes[0][line] = planes[0][line] | lives;
    }
}

/// The odd states are alive. 2 was once alive, 3 and 4 are marked, 5 is marked until it first dies,
/// and 6 is a boundary.
#[inline(always)]
fn record_history<V: Vector>(planes: &mut [[V; 4]], reach: u16, circuit: &mut impl Circuit) {
    let [ones, twos, fours] = planes else { return };
    let mut lines = BlockLines { cells: *ones, next: *ones };
    circuit.advance(&mut lines);
    let cells = [twos[0] & fours[0], twos[1] & fours[1], twos[2] & fours[2], twos[3] & fours[3]];
    let boundaries = BlockLines { cells, next: cells };
    let boundaries = [
        boundaries.above_first(),
        boundaries.line(0),
        boundaries.line(1),
        boundaries.line(2),
        boundaries.line(3),
        boundaries.below_last(),
    ];
    for line in 0..4 {
        let (one, two, four, is_boundary) = (ones[line], twos[line], fours[line], cells[line]);
        let mut is_by_boundary = V::splat(0);
        for neighbour in 0..9 {
            if reach >> (8 - neighbour) & 1 == 1 {
                is_by_boundary = is_by_boundary | boundaries[line + neighbour / 3][neighbour % 3];
            }
        }
        let lives = lines.next[line] & not(is_boundary | one & is_by_boundary);
        let (is_marked, stays_five) = (one & two | four & not(two), one & four & lives);
        ones[line] = lives;
        twos[line] = is_boundary | lives & is_marked & not(stays_five) | not(lives | is_marked) & (one | two);
        fours[line] = is_boundary | stays_five | not(lives) & is_marked;
    }
}
