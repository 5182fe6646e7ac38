//! Rules that count neighbours, as Boolean circuits built from adders.

use super::vector::{Bits, Vector};

/// Some cells' western neighbours, the cells themselves, and their eastern neighbours.
pub(super) type Line<V> = [V; 3];

/// Lines of cells, each below the one before, and a place for their next generation.
pub(super) trait Lines<V> {
    /// The number of lines, which is a multiple of four.
    const COUNT: usize;
    fn above_first(&self) -> Line<V>;
    fn line(&self, index: usize) -> Line<V>;
    fn below_last(&self) -> Line<V>;
    fn put(&mut self, index: usize, next: V);
}

/// Four lines, between the line above them and the line below.
pub(super) type LineGroup<V> = [Line<V>; 6];

/// The four lines from `start` on, with the lines above and below them. `start` is a multiple of four.
#[inline(always)]
pub(super) fn line_group<V, L: Lines<V>>(lines: &L, start: usize) -> LineGroup<V> {
    let above = if start == 0 { lines.above_first() } else { lines.line(start - 1) };
    let below = if start + 4 == L::COUNT { lines.below_last() } else { lines.line(start + 4) };
    [above, lines.line(start), lines.line(start + 1), lines.line(start + 2), lines.line(start + 3), below]
}

pub(super) trait Circuit {
    fn advance<V: Bits, L: Lines<V>>(&mut self, lines: &mut L);
}

/// Work that can be done with any vector and any circuit.
///
/// All of the work, down to the vector's methods, is `inline(always)` and free of closures. That is how it comes to be
/// compiled with the instructions that were chosen at run time.
pub(super) trait VectorWork {
    /// Whether the work goes on for a long stretch. Older processors slow their clocks for a while after an AVX-512
    /// instruction, so on them only such work uses AVX-512.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    const FILLS_A_RUN: bool = false;

    /// If this is false, the work is not compiled for the Margolus circuit, which saves much code.
    const CAN_BE_MARGOLUS: bool = true;

    /// The circuits are for even and odd generations.
    fn run<V: Vector>(self, circuits: &mut [impl Circuit; 2]);
}

/// For each cell, a number from 0 to 3.
#[derive(Clone, Copy)]
struct Sum<V> {
    ones: V,
    twos: V,
}

impl<V: Bits> Sum<V> {
    #[inline(always)]
    fn of_two(a: V, b: V) -> Self {
        Self { ones: a ^ b, twos: a & b }
    }

    #[inline(always)]
    fn of_three(a: V, b: V, c: V) -> Self {
        Self { ones: a ^ b ^ c, twos: V::majority(a, b, c) }
    }
}

/// A rule that needs only the numbers of live neighbours above, beside and below.
trait FromSums {
    fn outcome<V: Bits>(&self, cells: V, sums: [Sum<V>; 3]) -> V;
}

/// Returns a line's cells, the number alive of the two cells beside each, and the number alive of all three.
#[inline(always)]
fn summed<V: Bits>([west, cells, east]: Line<V>) -> (V, Sum<V>, Sum<V>) {
    (cells, Sum::of_two(west, east), Sum::of_three(west, east, cells))
}

impl<R: FromSums> Circuit for R {
    /// Advances one line at a time, so that all the values in use fit in the registers.
    #[inline(always)]
    fn advance<V: Bits, L: Lines<V>>(&mut self, lines: &mut L) {
        let (mut above, mut here) = (summed(lines.above_first()).2, summed(lines.line(0)));
        // The compiler unrolls the inner loop, and so need not move `above` and `here` between registers.
        for three in 0..L::COUNT / 3 {
            for index in 3 * three..3 * three + 3 {
                let below = summed(lines.line(index + 1));
                lines.put(index, self.outcome(here.0, [above, here.1, below.2]));
                (above, here) = (here.2, below);
            }
        }
        for index in L::COUNT / 3 * 3..L::COUNT - 1 {
            let below = summed(lines.line(index + 1));
            lines.put(index, self.outcome(here.0, [above, here.1, below.2]));
            (above, here) = (here.2, below);
        }
        const { assert!(!L::COUNT.is_multiple_of(3)) };
        lines.put(L::COUNT - 1, self.outcome(here.0, [above, here.1, summed(lines.below_last()).2]));
    }
}

pub(super) struct Life;

impl FromSums for Life {
    #[inline(always)]
    fn outcome<V: Bits>(&self, cells: V, [above, beside, below]: [Sum<V>; 3]) -> V {
        let low = Sum::of_three(above.ones, below.ones, beside.ones);
        let high = Sum::of_three(above.twos, below.twos, beside.twos);
        // The count is 2 or 3 when there is exactly one two.
        let two_or_three = (low.twos ^ high.ones) & (high.twos ^ V::splat(u64::MAX));
        two_or_three & (low.ones | cells)
    }
}

/// Any counting rule, as a polynomial in the bits of the count, with AND for product and XOR for
/// sum. The rule is all in the coefficients, so the same instructions serve all.
#[derive(Clone)]
pub(super) struct Counting {
    /// Entry i is the coefficient of the product of those bits of the count that are set in i. Each coefficient is a
    /// function of the cell: bit 0 is its value for a dead cell, and bit 1 for a live one.
    coefficients: [usize; 9],
}

impl Counting {
    /// `lives` is indexed by the count, and then by the cell's state.
    pub fn new(lives: [[bool; 2]; 9]) -> Self {
        // A coefficient is the parity of the function over the subsets of its variables.
        let coefficients = std::array::from_fn(|count| {
            let subsets = (0..=count).filter(|part| part & !count == 0);
            subsets.fold(0, |parity, part| parity ^ (usize::from(lives[part][0]) | usize::from(lives[part][1]) << 1))
        });
        Self { coefficients }
    }

    /// There are only four functions of one cell, and picking one is cheaper than computing it.
    #[inline(always)]
    fn term<V: Bits>(&self, index: usize, functions: &[V; 4]) -> V {
        functions[self.coefficients[index] % 4]
    }

    /// The four terms from `first` on, with their factors from the count's two lowest bits.
    #[inline(always)]
    fn four_terms<V: Bits>(&self, first: usize, functions: &[V; 4], ones: V, twos: V) -> V {
        let without_twos = self.term(first, functions) ^ ones & self.term(first + 1, functions);
        without_twos ^ twos & (self.term(first + 2, functions) ^ ones & self.term(first + 3, functions))
    }
}

impl FromSums for Counting {
    #[inline(always)]
    fn outcome<V: Bits>(&self, cells: V, [above, beside, below]: [Sum<V>; 3]) -> V {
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
