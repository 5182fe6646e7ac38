//! The base case for rules from files, which can only be asked about one cell at a time.
//!
//! Such rules are made for circuits, whose small squares recur far more than their large ones. So a
//! block is cut into patches of 4×4 cells, and a cache tells what lies between any four of them two
//! generations later. Four rounds of that leave the central leaf.

use std::array;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::block::Block;
use super::cell_cache::CellCache;
use crate::rule::RuleFile;
use crate::tree::Leaf;

/// 16 bits for each plane, and four planes in a word. Bit 4y + x of a plane is the cell (x, y).
type Patch<const WORDS: usize> = [u64; WORDS];

/// In words, for each of the two lengths of round.
const CACHE_SIZE: usize = 5 << 16;
const EACH_PLANE: u64 = 0x0001_0001_0001_0001;

struct Cache {
    /// Entries of four patches and their outcome.
    patches: Vec<u64>,
    cells: CellCache,
}

/// Each rule's caches between its steps, with the latest rule last.
static RESTING: Mutex<Vec<(Weak<RuleFile>, Vec<Cache>)>> = Mutex::new(Vec::new());
/// The open pattern's, and those of the library's thumbnail and preview.
const MOST_RESTING_RULES: usize = 3;

pub struct Lookup {
    rule: Arc<RuleFile>,
    /// It is fetched at its first use.
    cache: Option<Cache>,
}

impl Clone for Lookup {
    fn clone(&self) -> Self {
        Self::new(&self.rule)
    }
}

impl Drop for Lookup {
    fn drop(&mut self) {
        let Some(cache) = self.cache.take() else { return };
        let mut resting = RESTING.lock();
        let mut caches = resting.extract_if(.., |(rule, _)| self.is_for(rule)).next().unwrap_or_default().1;
        caches.push(cache);
        resting.retain(|(rule, _)| rule.strong_count() > 0);
        resting.push((Arc::downgrade(&self.rule), caches));
        if resting.len() > MOST_RESTING_RULES {
            resting.remove(0);
        }
    }
}

impl Lookup {
    pub fn new(rule: &Arc<RuleFile>) -> Self {
        Self { rule: Arc::clone(rule), cache: None }
    }

    fn is_for(&self, rule: &Weak<RuleFile>) -> bool {
        rule.as_ptr() == Arc::as_ptr(&self.rule)
    }

    /// Finds the planes of the central leaf of one block, from the block's planes.
    pub fn advance(&mut self, block: &[Block], generations: u32, centres: &mut [Leaf]) {
        let cache = self.cache.get_or_insert_with(|| {
            let mut resting = RESTING.lock();
            let own = resting.iter_mut().find(|(rule, _)| rule.as_ptr() == Arc::as_ptr(&self.rule));
            own.and_then(|(_, caches)| caches.pop())
                .unwrap_or_else(|| Cache { patches: vec![0; 2 * CACHE_SIZE], cells: CellCache::new(&self.rule) })
        });
        if block.len() <= 4 {
            cache.rounds::<1>(&self.rule, block, generations, centres)
        } else {
            cache.rounds::<2>(&self.rule, block, generations, centres)
        }
    }
}

impl Cache {
    fn rounds<const WORDS: usize>(&mut self, rule: &RuleFile, block: &[Block], generations: u32, centres: &mut [Leaf]) {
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
                    patches[y][x] = self.between(rule, four, length);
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
    fn between<const WORDS: usize>(
        &mut self,
        rule: &RuleFile,
        four: [Patch<WORDS>; 4],
        generations: u32,
    ) -> Patch<WORDS> {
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
        let entries = self.patches[(generations as usize - 1) * CACHE_SIZE..][..CACHE_SIZE].as_chunks_mut().0;
        let entries: &mut [[Patch<WORDS>; 5]] = entries.as_chunks_mut().0;
        let place = (four.as_flattened().iter().fold(0, mix) >> 40) as usize % entries.len();
        let [question @ .., outcome] = &mut entries[place];
        if question.as_flattened().iter().zip(four.as_flattened()).fold(0, |differs, (a, b)| differs | a ^ b) != 0 {
            (*question, *outcome) = (four, cell_by_cell(rule, &mut self.cells, &four, generations as usize));
        }
        *outcome
    }
}

/// Takes the four nibbles in each 16 bits of four words as a matrix, and transposes it. That turns a
/// leaf's words into its columns of patches, and back.
#[inline]
fn transposed([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    let swap = |low: u64, high: u64, bits: u32, mask: u64| {
        let difference = (low >> bits ^ high) & (mask * EACH_PLANE);
        (low ^ difference << bits, high ^ difference)
    };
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
