//! The base case for rules from files, which can only be asked about one cell at a time.
//!
//! Such rules are mostly used to build machines, whose small squares recur far more than their large ones. So a
//! block is cut into patches of 4×4 cells, and a cache tells what lies between any four of them two
//! generations later. Four rounds of that leave the central leaf.

use std::array;
use std::sync::Arc;

use super::cell_cache::CellCache;
use super::vector::Block;
use crate::bits::swap_bits;
use crate::rule::RuleFile;
use crate::store::Leaf;

/// 16 bits for each plane, and four planes in a word. Bit 4y + x of a plane is the cell (x, y).
type Patch<const WORDS: usize> = [u64; WORDS];

/// In words, for each of the two lengths of round.
const CACHE_SIZE: usize = 5 << 16;
const EACH_PLANE: u64 = 0x0001_0001_0001_0001;

pub struct PatchCache {
    rule: Arc<RuleFile>,
    /// Entries of four patches and their outcome. Like `cells`, it takes memory only as it is used.
    cache: Vec<u64>,
    cells: CellCache,
}

/// A clone is for another thread, and starts empty.
impl Clone for PatchCache {
    fn clone(&self) -> Self {
        Self::new(&self.rule)
    }
}

impl PatchCache {
    pub fn new(rule: &Arc<RuleFile>) -> Self {
        Self { rule: Arc::clone(rule), cache: vec![0; 2 * CACHE_SIZE], cells: CellCache::new(rule) }
    }

    /// Finds the planes of the central leaf of one block, from the block's planes.
    pub fn advance(&mut self, block: &[Block], generations: u32, centres: &mut [Leaf]) {
        if block.len() <= 4 {
            self.rounds::<1>(block, generations, centres)
        } else {
            self.rounds::<2>(block, generations, centres)
        }
    }

    fn rounds<const WORDS: usize>(&mut self, block: &[Block], generations: u32, centres: &mut [Leaf]) {
        let mut patches = [[[0; WORDS]; 8]; 8];
        for (plane, leaves) in block.iter().enumerate() {
            for (quarter, leaf) in leaves.iter().enumerate().filter(|(_, leaf)| **leaf != Leaf::EMPTY) {
                for (x, column) in transposed(leaf.0).into_iter().enumerate() {
                    for y in 0..4 {
                        let bits = u64::from((column >> (16 * y)) as u16);
                        patches[quarter / 2 * 4 + y][quarter % 2 * 4 + x][plane / 4 % WORDS] |=
                            bits << (plane % 4 * 16);
                    }
                }
            }
        }
        for round in 0..4 {
            let length = generations.saturating_sub(2 * round as u32).min(2);
            for y in 0..7 - round {
                for x in 0..7 - round {
                    let four = [patches[y][x], patches[y][x + 1], patches[y + 1][x], patches[y + 1][x + 1]];
                    patches[y][x] = self.between(four, length);
                }
            }
        }
        for (plane, centre) in centres.iter_mut().enumerate() {
            let bits = |x: usize, y: usize| u64::from((patches[y][x][plane / 4 % WORDS] >> (plane % 4 * 16)) as u16);
            *centre = Leaf(transposed(array::from_fn(|x| (0..4).map(|y| bits(x, y) << (16 * y)).sum())));
        }
    }

    /// The patch in the middle of four, up to two generations later.
    #[inline]
    fn between<const WORDS: usize>(&mut self, four: [Patch<WORDS>; 4], generations: u32) -> Patch<WORDS> {
        if generations == 0 {
            return array::from_fn(|word| {
                let [nw, ne, sw, se] = four.map(|patch| patch[word]);
                let [west, east] = [(nw >> 10, sw << 6), (ne >> 6, se << 10)];
                let column =
                    |(north, south), mask: u64| north & (mask * EACH_PLANE) | south & ((mask << 8) * EACH_PLANE);
                column(west, 0x33) | column(east, 0xcc)
            });
        }
        let mix = |hash: u64, word: &u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let entries = self.cache[(generations as usize - 1) * CACHE_SIZE..][..CACHE_SIZE].as_chunks_mut().0;
        let entries: &mut [[Patch<WORDS>; 5]] = entries.as_chunks_mut().0;
        let place = (four.as_flattened().iter().fold(0, mix) >> 40) as usize % entries.len();
        let [key @ .., outcome] = &mut entries[place];
        if key.as_flattened().iter().zip(four.as_flattened()).fold(0, |differs, (a, b)| differs | a ^ b) != 0 {
            (*key, *outcome) = (four, cell_by_cell(&self.rule, &mut self.cells, &four, generations as usize));
        }
        *outcome
    }
}

/// Takes the four nibbles in each 16 bits of four words as a matrix, and transposes it. That turns a
/// leaf's words into its columns of patches, and back.
#[inline]
fn transposed([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    let swap = |first, second, distance, mask: u64| swap_bits(first, second, distance, mask * EACH_PLANE);
    let ((a, b), (c, d)) = (swap(a, b, 4, 0x0f0f), swap(c, d, 4, 0x0f0f));
    let ((a, c), (b, d)) = (swap(a, c, 8, 0x00ff), swap(b, d, 8, 0x00ff));
    [a, b, c, d]
}

#[inline(never)]
fn cell_by_cell<const WORDS: usize>(
    rule: &RuleFile,
    cache: &mut CellCache,
    four: &[Patch<WORDS>; 4],
    generations: usize,
) -> Patch<WORDS> {
    const LOW_BITS: u64 = 0x0101_0101;
    // Eight states to a row, a byte each. Multiplying moves a nibble's bits into four bytes, or back.
    let planes = || (0..4 * WORDS).map(|plane| (plane, plane / 4, plane % 4 * 16));
    let half_row = |patch: &Patch<WORDS>, y: usize| -> u64 {
        planes().map(|(plane, word, at)| (((patch[word] >> (at + 4 * y) & 15) * 0x0020_4081) & LOW_BITS) << plane).sum()
    };
    let mut rows: [u64; 8] =
        array::from_fn(|y| half_row(&four[y / 4 * 2], y % 4) | half_row(&four[y / 4 * 2 + 1], y % 4) << 32);
    for margin in 3 - generations..3 {
        let before = rows;
        for (y, row) in rows.iter_mut().enumerate().take(8 - margin).skip(margin) {
            let mut next =
                |x: usize| cache.next_state(rule, [y - 1, y, y + 1].map(|y| (before[y] >> (8 * (x - 1))) as u32));
            *row = (margin..8 - margin).map(|x| u64::from(next(x)) << (8 * x)).sum();
        }
    }
    let mut patch = [0; WORDS];
    for (plane, word, at) in planes() {
        let nibble = |y: usize| ((rows[y + 2] >> (16 + plane) & LOW_BITS) * 0x0102_0408) >> 24 & 15;
        patch[word] |= (0..4).map(|y| nibble(y) << (at + 4 * y)).sum::<u64>();
    }
    patch
}
