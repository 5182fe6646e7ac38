//! The transitions of History, Super and Investigator, as gates on five planes of bits.
//!
//! Each function is given the cells that the two-state rule makes alive. It starts from the present states,
//! and overwrites some. So where two conditions hold, the later one wins.

use super::circuit::LineGroup;
use super::vector::Vector;
use crate::rule::{BOUNDARY, INVESTIGATOR_ALIVE};

pub const PLANES: usize = 5;

/// The states of some cells, from the lowest bit up.
#[derive(Clone, Copy)]
pub(super) struct States<V>(pub [V; PLANES]);

impl<V: Vector> States<V> {
    #[inline(always)]
    fn is(&self, state: u8) -> V {
        let mut cells = V::splat(u64::MAX);
        for (bit, &plane) in self.0.iter().enumerate() {
            cells = cells & if state >> bit & 1 == 1 { plane } else { plane.not() };
        }
        cells
    }

    #[inline(always)]
    fn is_any<const N: usize>(&self, states: [u8; N]) -> V {
        let mut cells = V::splat(0);
        for state in states {
            cells = cells | self.is(state);
        }
        cells
    }

    #[inline(always)]
    fn is_at_least(&self, state: u8) -> V {
        let mut cells = V::splat(u64::MAX);
        for (bit, &plane) in self.0.iter().enumerate() {
            cells = if state >> bit & 1 == 1 { cells & plane } else { cells | plane };
        }
        cells
    }

    #[inline(always)]
    fn set(&mut self, cells: V, state: u8) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            *plane = if state >> bit & 1 == 1 { *plane | cells } else { *plane & cells.not() };
        }
    }
}

/// A group of lines in every plane, with the mask that says which of the cells around each are its neighbours.
pub(super) struct Cells<'a, V> {
    planes: &'a [LineGroup<V>],
    neighbours: u16,
}

impl<'a, V: Vector> Cells<'a, V> {
    #[inline(always)]
    pub fn new(planes: &'a [LineGroup<V>], neighbours: u16) -> Self {
        Self { planes, neighbours }
    }

    /// The states in one of a group's 18 vectors. `place` counts through its six lines of three vectors.
    #[inline(always)]
    fn at(&self, place: usize) -> States<V> {
        let mut states = [V::splat(0); PLANES];
        for (state, plane) in states.iter_mut().zip(self.planes) {
            *state = plane.as_flattened()[place];
        }
        States(states)
    }

    #[inline(always)]
    fn own(&self) -> [States<V>; 4] {
        [self.at(4), self.at(7), self.at(10), self.at(13)]
    }

    /// For each of the four lines, and each kind of cell that `kinds` picks out, the cells that have a neighbour of
    /// that kind.
    #[inline(always)]
    fn near<const N: usize>(&self, kinds: impl Fn(States<V>) -> [V; N]) -> [[V; N]; 4] {
        let (mut found, mut near) = ([[V::splat(0); N]; 18], [[V::splat(0); N]; 4]);
        for (place, found) in found.iter_mut().enumerate() {
            *found = kinds(self.at(place));
        }
        for (line, near) in near.iter_mut().enumerate() {
            for neighbour in 0..9 {
                if self.neighbours >> (8 - neighbour) & 1 == 1 {
                    for (near, &found) in near.iter_mut().zip(&found[3 * line + neighbour]) {
                        *near = *near | found;
                    }
                }
            }
        }
        near
    }

    #[inline(always)]
    pub fn has_more_than_history(&self) -> bool {
        let mut found = V::splat(0);
        for place in 0..18 {
            found = found | self.at(place).is_at_least(BOUNDARY + 1);
        }
        found.words() != [0; 4]
    }
}

/// The odd states are alive. 2 was once alive, 3 and 4 are marked, 5 is marked until it first dies,
/// and 6 is a boundary.
#[inline(always)]
pub(super) fn history<V: Vector>(cells: &Cells<V>, lives: [V; 4]) -> [States<V>; 4] {
    let (near, mut next) = (
        cells.near(
            #[inline(always)]
            |States([_, two, four, ..])| [two & four],
        ),
        cells.own(),
    );
    for (line, States([ones, twos, fours, ..])) in next.iter_mut().enumerate() {
        let (one, two, four, [is_by_boundary]) = (*ones, *twos, *fours, near[line]);
        let is_boundary = two & four;
        let lives = lives[line] & (is_boundary | one & is_by_boundary).not();
        let (is_marked, stays_five) = (one & two | four & two.not(), one & four & lives);
        *ones = lives;
        *twos = is_boundary | lives & is_marked & stays_five.not() | (lives | is_marked).not() & (one | two);
        *fours = is_boundary | stays_five | lives.not() & is_marked;
    }
    next
}

/// History's states, and then: a second mark (7 and 8), two colours that births inherit (9 to 12), live states that
/// leave no trail (odd, from 13), and labels (even, from 14).
#[inline(always)]
pub(super) fn super_rule<V: Vector>(cells: &Cells<V>, lives: [V; 4]) -> [States<V>; 4] {
    let kinds = cells.near(
        #[inline(always)]
        |it| [it.is(BOUNDARY), it.0[0], it.is_any([1, 5]), it.is(3), it.is(7), it.is_any([9, 11])],
    );
    let labels = cells.near(
        #[inline(always)]
        |it| [it.is(14), it.is(18), it.is(20), it.is(22)],
    );
    // Among the live neighbours from state 9 up, whether any has each bit set, and whether any has it clear.
    let bits = cells.near(
        #[inline(always)]
        |it| {
            let (States([_, b, c, d, e]), is_heir) = (it, it.0[0] & it.is_at_least(9));
            [
                is_heir & b,
                is_heir & c,
                is_heir & d,
                is_heir & e,
                is_heir & b.not(),
                is_heir & c.not(),
                is_heir & d.not(),
                is_heir & e.not(),
            ]
        },
    );
    let mut next = cells.own();
    for (line, next) in next.iter_mut().enumerate() {
        let (cell, [boundary, alive, plain, three, seven, colour]) = (*next, kinds[line]);
        let ([fourteen, eighteen, twenty, twenty_two], [b, c, d, e, not_b, not_c, not_d, not_e]) =
            (labels[line], bits[line]);
        next.set(cell.is(14), 0);
        next.set(cell.is(16) & (alive | fourteen), 14);
        next.set(cell.is(24) & (alive | fourteen | eighteen), 18);
        for (state, neighbour, is_near) in [(18, 22, twenty_two), (20, 18, eighteen), (22, 20, twenty)] {
            next.set(cell.is(state) & is_near, neighbour);
        }

        let is_born = lives[line] & (cell.0[0] | cell.is(BOUNDARY)).not();
        next.set(is_born, 1);
        next.set(is_born & (plain | three | colour).not(), 13);
        // If all those neighbours have the same state, a birth inherits it. Each mark lets only some such states
        // through.
        let is_one_state = (b | not_b) & (b & not_b | c & not_c | d & not_d | e & not_e).not();
        let inherits = is_born & is_one_state & (plain | three & colour | seven & colour.not()).not();
        for (plane, bit) in next.0[1..].iter_mut().zip([b, c, d, e]) {
            *plane = inherits.select(bit, *plane);
        }
        next.set(is_born & cell.is(4), 3);
        next.set(is_born & cell.is(8), 7);

        let dies = cell.0[0] & (boundary | lives[line].not());
        next.set(dies, 0);
        for (state, trail) in [(1, 2), (3, 4), (5, 4), (7, 8), (9, 10), (11, 12)] {
            next.set(dies & cell.is(state), trail);
        }
        next.set(boundary & (cell.is_any([7, 8]) | cell.is_at_least(13)), 0);
    }
    next
}

/// The cells that count as alive for births, and those that do for survivals.
#[inline(always)]
pub(super) fn alive_to_investigator<V: Vector>(cells: &Cells<V>) -> [LineGroup<V>; 2] {
    let [mut for_births, mut for_survivals] = [[[V::splat(0); 3]; 6]; 2];
    for place in 0..18 {
        let states = cells.at(place);
        let always = states.is_any(INVESTIGATOR_ALIVE);
        for_births.as_flattened_mut()[place] = always | states.is_any([17, 19]);
        for_survivals.as_flattened_mut()[place] = always | states.is_any([18, 20]);
    }
    [for_births, for_survivals]
}

/// Only the states 0 and 1 follow the two-state rule. The others stay or blink, and kill, force or prevent births.
#[inline(always)]
pub(super) fn investigator<V: Vector>(cells: &Cells<V>, is_born: [V; 4], survives: [V; 4]) -> [States<V>; 4] {
    let near = cells.near(
        #[inline(always)]
        |it| [it.is_any([2, 3, 6, 7, 14, 16]), it.is_any([8, 9, 12, 13, 14]), it.is_any([15, 16]), it.is(1)],
    );
    let mut next = cells.own();
    for (line, next) in next.iter_mut().enumerate() {
        let (cell, [kills, forces, needs_help, helps]) = (*next, near[line]);
        next.set(cell.is(0) & (forces | is_born[line] & (helps | needs_help.not())), 1);
        next.set(cell.is(1) & (kills | survives[line].not()), 0);
        for (on, off) in [(6, 7), (10, 11), (12, 13), (19, 20)] {
            next.set(cell.is(on), off);
            next.set(cell.is(off), on);
        }
    }
    next
}
