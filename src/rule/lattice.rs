//! Rules that are not the same at every cell: Margolus rules, and ranged rules on triangles.
//!
//! Both repeat every two cells. A pattern that is moved by one cell is therefore another pattern.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::definition::Rule;
use super::family::Family;
use crate::geometry::{Bounds, Point};

impl Rule {
    /// The rule's period in x and y. Cells that are moved by multiples of these distances evolve as before.
    pub(crate) fn space_period(&self) -> [u32; 2] {
        [self.family.space_period(); 2]
    }

    /// How far `cell` is, in x and y, from the start of the period in space that it lies in.
    pub(crate) fn lattice_offset(&self, cell: &Point) -> [u32; 2] {
        let offset = |along: &BigInt, axis: usize| {
            u32::from(self.family.space_period() == 2 && (along - self.lattice_origin[axis]).is_odd())
        };
        [offset(&cell.x, 0), offset(&cell.y, 1)]
    }

    /// Whether cells that are moved this far on the open plane evolve as before.
    pub(crate) fn is_same_after_move(&self, by: &Point) -> bool {
        match self.is_triangular() {
            true => (&by.x + &by.y).is_even(),
            false => [&by.x, &by.y].iter().all(|along| (*along % self.family.space_period()).is_zero()),
        }
    }

    /// Whether there is no edge in either direction along x, which is axis 0, or along y.
    pub(crate) fn is_endless_along(&self, axis: usize) -> bool {
        self.grid().is_none_or(|grid| grid.range(axis).is_none())
    }

    /// Whether the cells are triangles. They point up and down in turn, along both rows and columns.
    pub(crate) fn is_triangular(&self) -> bool {
        matches!(self.family.phases()[0], Family::Ranged(rule) if rule.neighbourhood.is_triangular())
    }

    /// Whether odd generations differ from even ones only by a move of (1, 1).
    pub(crate) fn is_shifted_by_time(&self) -> bool {
        matches!(self.family, Family::Margolus(rule) if !rule.background_alternates())
    }

    /// Whether the rule differs at odd and even generations, for a reason other than its background coming alive.
    pub(crate) fn alternates_on_empty_space(&self) -> bool {
        matches!(self.family, Family::Alternating(_)) || self.is_shifted_by_time()
    }

    /// Rounds a move away from 0, if need be, so that the moved cells evolve as before.
    pub fn whole_move(&self, by: &Point) -> Point {
        let rounded = |along: &BigInt| along + along.signum() * u8::from(along.is_odd());
        if self.is_same_after_move(by) { by.clone() } else { Point { x: rounded(&by.x), y: rounded(&by.y) } }
    }

    /// Under a Margolus rule, the smallest rectangle that holds `area` and is made of the blocks of this generation.
    pub(crate) fn in_whole_blocks(&self, area: &Bounds, generation: &BigUint) -> Bounds {
        if !matches!(self.family, Family::Margolus(_)) || area.width.is_zero() {
            return area.clone();
        }
        let within_block = |cell: &Point| {
            let [x, y] = self.lattice_offset(cell).map(|offset| offset ^ self.phase_at(generation));
            Point::new(x, y)
        };
        let (first, end) = (area.corner(), area.end());
        Bounds::spanning(&(&first - &within_block(&first)), &(&(&end + &within_block(&end)) - &Point::new(1, 1)))
    }
}
