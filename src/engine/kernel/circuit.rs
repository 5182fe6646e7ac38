//! Rules that count neighbours, as Boolean circuits built from adders.

use super::Vector;

/// Some cells' western neighbours, the cells themselves, and their eastern neighbours.
pub(super) type Line<V> = [V; 3];

pub(super) trait Circuit {
    /// Given six lines, each below the one before, advances the middle four.
    fn next<V: Vector>(&mut self, lines: [Line<V>; 6]) -> [V; 4];
}

/// For each cell, a number from 0 to 3.
#[derive(Clone, Copy)]
struct Sum<V> {
    ones: V,
    twos: V,
}

impl<V: Vector> Sum<V> {
    #[inline(always)]
    fn of_two(a: V, b: V) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    #[inline(always)]
    fn of_three(a: V, b: V, c: V) -> Self {
        Self { ones: a ^ b ^ c, twos: a & b | (a ^ b) & c }
    }
}

/// A rule that needs only the numbers of live neighbours above, beside and below.
trait FromSums {
    fn outcome<V: Vector>(&self, cells: V, sums: [Sum<V>; 3]) -> V;

    /// Each line's sums are written three times here, and the compiler computes them once.
    #[inline(always)]
    fn middle<V: Vector>(&self, [nw, n, ne]: Line<V>, [w, cells, e]: Line<V>, [sw, s, se]: Line<V>) -> V {
        self.outcome(cells, [Sum::of_three(nw, ne, n), Sum::of_two(w, e), Sum::of_three(sw, se, s)])
    }
}

impl<R: FromSums> Circuit for R {
    #[inline(always)]
    fn next<V: Vector>(&mut self, [a, b, c, d, e, f]: [Line<V>; 6]) -> [V; 4] {
        [self.middle(a, b, c), self.middle(b, c, d), self.middle(c, d, e), self.middle(d, e, f)]
    }
}

pub(super) struct Life;

impl FromSums for Life {
    #[inline(always)]
    fn outcome<V: Vector>(&self, cells: V, [above, beside, below]: [Sum<V>; 3]) -> V {
        let low = Sum::of_three(above.ones, below.ones, beside.ones);
        // The count is 2 or 3 when exactly one of these four twos is set.
        let [a, b, c, d] = [above.twos, below.twos, beside.twos, low.twos];
        let two_or_three = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        two_or_three & (low.ones | cells)
    }
}

/// Any counting rule, as a polynomial in the bits of the count, with AND for product and XOR for
/// sum. The rule is all in the coefficients, so the same instructions serve all.
pub(super) struct Counting {
    /// For the product of the count's bits that the index has set. Each is a function of the cell:
    /// bit 0 is its value for a dead cell, and bit 1 for a live one.
    coefficients: [u8; 9],
}

impl Counting {
    /// `lives` is by count, and then by the cell's state.
    pub fn new(lives: [[bool; 2]; 9]) -> Self {
        // A coefficient is the parity of the function over the subsets of its variables.
        let coefficients = std::array::from_fn(|count| {
            let subsets = (0..=count).filter(|part| part & !count == 0);
            subsets.fold(0, |parity, part| parity ^ (u8::from(lives[part][0]) | u8::from(lives[part][1]) << 1))
        });
        Self { coefficients }
    }

    /// There are only four functions of one cell, and picking one is cheaper than computing it.
    #[inline(always)]
    fn term<V: Vector>(&self, index: usize, functions: &[V; 4]) -> V {
        functions[usize::from(self.coefficients[index] % 4)]
    }

    /// The four terms from `first` on, with their factors from the count's two lowest bits.
    #[inline(always)]
    fn four_terms<V: Vector>(&self, first: usize, functions: &[V; 4], ones: V, twos: V) -> V {
        let without_twos = self.term(first, functions) ^ ones & self.term(first + 1, functions);
        without_twos ^ twos & (self.term(first + 2, functions) ^ ones & self.term(first + 3, functions))
    }
}

impl FromSums for Counting {
    #[inline(always)]
    fn outcome<V: Vector>(&self, cells: V, [above, beside, below]: [Sum<V>; 3]) -> V {
        let low = Sum::of_three(above.ones, below.ones, beside.ones);
        let high = Sum::of_three(above.twos, below.twos, beside.twos);
        let middle = Sum::of_two(low.twos, high.ones);
        let top = Sum::of_two(middle.twos, high.twos);
        let [ones, twos, fours, eights] = [low.ones, middle.ones, top.ones, top.twos];
        let functions = &[V::splat(0), cells ^ V::splat(u64::MAX), cells, V::splat(u64::MAX)];
        let below_eight = self.four_terms(0, functions, ones, twos) ^ fours & self.four_terms(4, functions, ones, twos);
        below_eight ^ eights & self.term(8, functions)
    }
}
