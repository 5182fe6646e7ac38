//! The base case: 32×32 cells advanced in registers, every cell at once.
//!
//! A cell is one bit of a vector, and its neighbours are the same bit of shifted copies. Adding
//! those up with Boolean operations counts the neighbours of 256 cells at a time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod circuit;
mod portable;

use std::ops::{BitAnd, BitOr, BitXor};

use circuit::{AnyRule, Circuit, Life, Sum};

use crate::rule::Rule;
use crate::tree::Leaf;

/// Each generation spoils one more cell along every edge, and the central leaf is 8 cells in.
pub const MAX_GENERATIONS: u32 = 8;

/// Four leaves in reading order.
pub type Block = [Leaf; 4];

/// Eight rows of 32 cells. Vector i of a block holds its rows i, i+4, i+8 and so on.
trait Rows: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    fn from_block(block: &Block) -> [Self; 4];
    fn central_leaf(vectors: [Self; 4]) -> Leaf;
    fn splat(row: u32) -> Self;
    /// Each cell's western and eastern neighbour. What comes in at the edges does not matter.
    fn beside(self) -> [Self; 2];
    /// In each row, the vector's previous row.
    fn previous(self) -> Self;
    /// In each row, the vector's next row.
    fn next(self) -> Self;
}

#[derive(Clone, Copy)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Available),
}

impl Instructions {
    fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(available) = avx2::Available::detect() {
            return Self::Avx2(available);
        }
        Self::Portable
    }

    fn advance(self, circuit: &impl Circuit, blocks: &[Block], generations: u32, centres: &mut [Leaf]) {
        match self {
            Self::Portable => advance::<portable::Vector>(circuit, blocks, generations, centres),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(available) => available.advance(circuit, blocks, generations, centres),
        }
    }
}

pub struct Kernel {
    instructions: Instructions,
    /// Life has a circuit of its own, less than half as long.
    other_rule: Option<AnyRule>,
}

impl Kernel {
    pub fn new(rule: &Rule) -> Self {
        Self { instructions: Instructions::best(), other_rule: (*rule != Rule::default()).then(|| AnyRule::new(rule)) }
    }

    /// Finds the central leaf of each block, up to [`MAX_GENERATIONS`] later.
    pub fn advance(&self, blocks: &[Block], generations: u32, centres: &mut [Leaf]) {
        match &self.other_rule {
            None => self.instructions.advance(&Life, blocks, generations, centres),
            Some(circuit) => self.instructions.advance(circuit, blocks, generations, centres),
        }
    }
}

// Everything from here down is inlined, so that it is compiled with its caller's instruction set.
#[inline(always)]
fn advance<V: Rows>(circuit: &impl Circuit, blocks: &[Block], generations: u32, centres: &mut [Leaf]) {
    for (block, centre) in blocks.iter().zip(centres) {
        let mut cells = V::from_block(block);
        for _ in 0..generations {
            cells = next_generation(circuit, cells);
        }
        *centre = V::central_leaf(cells);
    }
}

#[inline(always)]
fn next_generation<V: Rows>(circuit: &impl Circuit, [a, b, c, d]: [V; 4]) -> [V; 4] {
    let [(a2, a3), (b2, b3), (c2, c3), (d2, d3)] = [row_sums(a), row_sums(b), row_sums(c), row_sums(d)];
    let above_a = Sum { ones: d3.ones.previous(), twos: d3.twos.previous() };
    let below_d = Sum { ones: a3.ones.next(), twos: a3.twos.next() };
    [
        circuit.next(a, [above_a, a2, b3]),
        circuit.next(b, [a3, b2, c3]),
        circuit.next(c, [b3, c2, d3]),
        circuit.next(d, [c3, d2, below_d]),
    ]
}

/// How many of the two cells beside each cell are alive, and how many of all three.
#[inline(always)]
fn row_sums<V: Rows>(cells: V) -> (Sum<V>, Sum<V>) {
    let [west, east] = cells.beside();
    (Sum::of_two(west, east), Sum::of_three(west, east, cells))
}

#[cfg(test)]
mod tests {
    use std::array;

    use proptest::prelude::*;

    use super::*;

    fn cell_by_cell(rule: &Rule, block: &Block, generations: u32) -> Leaf {
        let mut grid: [[bool; 32]; 32] =
            array::from_fn(|y| array::from_fn(|x| block[y / 16 * 2 + x / 16].is_alive(x % 16, y % 16)));
        for _ in 0..generations {
            let old = grid;
            for (y, x) in (1..31).flat_map(|y| (1..31).map(move |x| (y, x))) {
                let square: usize =
                    old[y - 1..=y + 1].iter().flat_map(|row| &row[x - 1..=x + 1]).map(|&c| usize::from(c)).sum();
                grid[y][x] = rule.lives(old[y][x], square as u8 - u8::from(old[y][x]));
            }
        }
        Leaf::from_rows(|y| (0..16).map(|x| u16::from(grid[y + 8][x + 8]) << x).sum())
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(512))]

        #[test]
        fn every_instruction_set_agrees_with_counting_neighbours(
            rule in "B3/S23|B[1-8]{0,5}/S[0-8]{0,6}",
            words: [[[u64; 4]; 4]; 2],
            crowded: bool,
            generations in 0..=MAX_GENERATIONS,
        ) {
            let rule: Rule = rule.parse().unwrap();
            let block = array::from_fn(|i| Leaf(words[0][i]).zip(Leaf(words[1][i]), |a, b| if crowded { a | b } else { a & b }));
            for instructions in [Instructions::Portable, Instructions::best()] {
                let mut centre = [Leaf::EMPTY];
                Kernel { instructions, ..Kernel::new(&rule) }.advance(&[block], generations, &mut centre);
                prop_assert_eq!(centre[0], cell_by_cell(&rule, &block, generations));
            }
        }
    }
}
