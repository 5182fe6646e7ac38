//! Rules as Boolean circuits.

use super::Rows;
use crate::rule::Rule;

/// For each cell, a number from 0 to 3.
#[derive(Clone, Copy)]
pub(super) struct Sum<V> {
    pub ones: V,
    pub twos: V,
}

impl<V: Rows> Sum<V> {
    #[inline(always)]
    pub fn of_two(a: V, b: V) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    #[inline(always)]
    pub fn of_three(a: V, b: V, c: V) -> Self {
        Self { ones: a ^ b ^ c, twos: a & b | (a ^ b) & c }
    }
}

pub(super) trait Circuit {
    /// The next state of `cells`, given their live neighbours above, beside and below.
    fn next<V: Rows>(&self, cells: V, neighbours: [Sum<V>; 3]) -> V;
}

pub(super) struct Life;

impl Circuit for Life {
    #[inline(always)]
    fn next<V: Rows>(&self, cells: V, [above, beside, below]: [Sum<V>; 3]) -> V {
        let low = Sum::of_three(above.ones, below.ones, beside.ones);
        // The count is 2 or 3 when exactly one of these four twos is set.
        let [a, b, c, d] = [above.twos, below.twos, beside.twos, low.twos];
        let two_or_three = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        two_or_three & (low.ones | cells)
    }
}

/// Any rule, as a polynomial in the bits of the count and the cell's state, with AND for product and
/// XOR for sum. The rule is all in the coefficients, so one sequence of instructions serves them all.
pub(super) struct AnyRule {
    /// Coefficients as masks, for the product of the count's bits that the index has set. The first
    /// of each pair stands alone, and the second is multiplied by the cell.
    terms: [[u32; 2]; 9],
}

impl AnyRule {
    pub fn new(rule: &Rule) -> Self {
        // A coefficient is the parity of the function over the subsets of its variables.
        let terms = std::array::from_fn(|count| {
            let parity =
                |alive| (0..=count).filter(|part| part & !count == 0 && rule.lives(alive, *part as u8)).count() % 2;
            [parity(false), parity(false) ^ parity(true)].map(|bit| (bit as u32).wrapping_neg())
        });
        Self { terms }
    }

    #[inline(always)]
    fn term<V: Rows>(&self, index: usize, cells: V) -> V {
        V::splat(self.terms[index][0]) ^ V::splat(self.terms[index][1]) & cells
    }

    /// The four terms from `first` on, with their factors from the count's two lowest bits.
    #[inline(always)]
    fn four_terms<V: Rows>(&self, first: usize, cells: V, ones: V, twos: V) -> V {
        let without_twos = self.term(first, cells) ^ ones & self.term(first + 1, cells);
        without_twos ^ twos & (self.term(first + 2, cells) ^ ones & self.term(first + 3, cells))
    }
}

impl Circuit for AnyRule {
    #[inline(always)]
    fn next<V: Rows>(&self, cells: V, [above, beside, below]: [Sum<V>; 3]) -> V {
        let low = Sum::of_three(above.ones, below.ones, beside.ones);
        let high = Sum::of_three(above.twos, below.twos, beside.twos);
        let middle = Sum::of_two(low.twos, high.ones);
        let top = Sum::of_two(middle.twos, high.twos);
        let [ones, twos, fours, eights] = [low.ones, middle.ones, top.ones, top.twos];
        self.four_terms(0, cells, ones, twos)
            ^ fours & self.four_terms(4, cells, ones, twos)
            ^ eights & self.term(8, cells)
    }
}
