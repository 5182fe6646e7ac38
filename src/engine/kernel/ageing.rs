//! Dying states, as Generations and Larger than Life have them. Each bit of a state is a plane.

use std::ops::{BitAnd, BitOr, BitXor, Range};

use super::block::BlockLines;
use super::circuit::{Circuit, Line, Lines, VectorWork};
use super::tile::{PlanesJob, TileLines};
use super::vector::{Bits, Block, Vector};
use crate::store::{Leaf, Planes};

/// Replaces the states in `planes` with the next generation's. `lives` says which of the dead and live cells are alive
/// next. Any other cell that is not dead counts up, and is dead when it reaches `states`. `none` has no bit set, and
/// `all` has every bit set.
#[inline(always)]
pub fn age<B>(planes: &mut [B], lives: B, states: u16, [none, all]: [B; 2])
where
    B: Copy + BitAnd<Output = B> + BitOr<Output = B> + BitXor<Output = B>,
{
    let mut dying = none;
    for &plane in &planes[1..] {
        dying = dying | plane;
    }
    let lives = lives & (dying ^ all);
    let (mut carry, mut has_time_left) = (dying | planes[0] & (lives ^ all), none);
    for (bit, plane) in planes.iter_mut().enumerate() {
        (*plane, carry) = (*plane ^ carry, *plane & carry);
        has_time_left = has_time_left | *plane ^ if states >> bit & 1 == 1 { all } else { none };
    }
    for plane in planes.iter_mut() {
        *plane = *plane & has_time_left;
    }
    planes[0] = planes[0] | lives;
}

/// Several planes, which look to a circuit like the one plane of their live cells.
///
/// Most Generations rules have two planes. The users of this type spell that case out, so that the compiler keeps both
/// planes in registers.
pub(super) struct AgeingLines<'a, L> {
    pub planes: &'a mut [L],
    pub states: u16,
}

impl<L> AgeingLines<'_, L> {
    #[inline(always)]
    fn alive<V: Bits>(&self, line: impl Fn(&L) -> Line<V>) -> Line<V> {
        let mut alive = line(&self.planes[0]);
        for plane in &self.planes[1..] {
            let [west, cells, east] = line(plane);
            alive = [alive[0] & west.not(), alive[1] & cells.not(), alive[2] & east.not()];
        }
        alive
    }
}

impl<V: Bits, L: Lines<V>> Lines<V> for AgeingLines<'_, L> {
    const COUNT: usize = L::COUNT;

    #[inline(always)]
    fn above_first(&self) -> Line<V> {
        self.alive(
            #[inline(always)]
            |plane| plane.above_first(),
        )
    }

    #[inline(always)]
    fn line(&self, index: usize) -> Line<V> {
        self.alive(
            #[inline(always)]
            |plane| plane.line(index),
        )
    }

    #[inline(always)]
    fn below_last(&self) -> Line<V> {
        self.alive(
            #[inline(always)]
            |plane| plane.below_last(),
        )
    }

    #[inline(always)]
    fn put(&mut self, index: usize, lives: V) {
        let mut cells = [lives; Planes::MOST];
        for (cells, plane) in cells.iter_mut().zip(&*self.planes) {
            *cells = plane.line(index)[1];
        }
        age(&mut cells[..self.planes.len()], lives, self.states, [V::splat(0), V::splat(u64::MAX)]);
        for (plane, &cells) in self.planes.iter_mut().zip(&cells) {
            plane.put(index, cells);
        }
    }
}

pub(super) struct AgeingBlocks<'a> {
    pub states: u16,
    pub planes: usize,
    /// All the planes of one block, and then those of the next. `centres` has the same order.
    pub blocks: &'a [Block],
    /// The generations to run. Only their number and parity matter.
    pub generations: Range<u32>,
    pub centres: &'a mut [Leaf],
}

impl VectorWork for AgeingBlocks<'_> {
    const CAN_BE_MARGOLUS: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let (empty, planes) = (BlockLines { cells: [V::splat(0); 4], next: [V::splat(0); 4] }, self.planes);
        match planes {
            2 => self.run_in(&mut [empty; 2], circuits),
            _ => self.run_in(&mut [empty; Planes::MOST][..planes], circuits),
        }
    }
}

impl AgeingBlocks<'_> {
    #[inline(always)]
    fn run_in<V: Vector>(self, planes: &mut [BlockLines<V>], circuits: &mut [impl Circuit; 2]) {
        for (block, centres) in self.blocks.chunks_exact(planes.len()).zip(self.centres.chunks_exact_mut(planes.len()))
        {
            for (plane, block) in planes.iter_mut().zip(block) {
                plane.cells = V::from_block(block);
            }
            for generation in self.generations.clone() {
                circuits[generation as usize % 2].advance(&mut AgeingLines { planes, states: self.states });
                for plane in planes.iter_mut() {
                    plane.cells = plane.next;
                }
            }
            for (centre, plane) in centres.iter_mut().zip(&*planes) {
                *centre = V::central_leaf(plane.cells);
            }
        }
    }
}

pub(super) struct AgeingTile<'a> {
    pub states: u16,
    pub job: PlanesJob<'a>,
}

impl VectorWork for AgeingTile<'_> {
    const CAN_BE_MARGOLUS: bool = false;

    #[inline(always)]
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]) {
        let Self { states, job: PlanesJob { phase, around, target, changed } } = self;
        if let [low, high] = target {
            let planes = &mut [TileLines::<V>::of_plane(around, 0, low), TileLines::of_plane(around, 1, high)];
            circuits[phase as usize].advance(&mut AgeingLines { planes, states });
            *changed = TileLines::changed_in(planes);
        } else {
            let planes = &mut TileLines::<V>::of_planes(around, target);
            circuits[phase as usize].advance(&mut AgeingLines { planes, states });
            *changed = TileLines::changed_in(planes);
        }
    }
}
