//! HashLife's base case for rules that can only be asked about one cell at a time.
//!
//! Such rules are mostly used to build machines, whose small squares recur far more than their large ones. So a
//! block is cut into patches of 4×4 cells, and a cache tells what lies between any four of them two
//! generations later. Four rounds of that leave the central leaf.

use std::array;

use super::bytes::{gather, spread};
use super::cell_cache::CellCache;
use super::vector::Block;
use crate::bits::{swap_bits, transposed_quarters};
use crate::error::Result;
use crate::progress::Progress;
use crate::store::{Leaf, Pages, prefetch};

/// 16 bits for each plane, and four planes in a word. Bit 4y + x of a plane is the cell (x, y).
type Patch<const WORDS: usize> = [u64; WORDS];
/// Four patches, and their outcome. All zeros is true of empty space.
type Entry<const WORDS: usize> = [Patch<WORDS>; 5];
/// Eight rows of eight, and room for the last ones to have neighbours.
type Patches<const WORDS: usize> = [Patch<WORDS>; 73];

/// The sizes in words of the caches for rounds of one generation, which are rare, and of two.
const CACHE_WORDS: [usize; 2] = [5 << 14, 5 << 17];
const EACH_PLANE: u64 = 0x0001_0001_0001_0001;

// In rough nanoseconds.
const BLOCK_COST: f64 = 400.0;
const CELLS_PER_MISS: f64 = 200.0;

/// It is made when it is first needed, and takes memory only as it is used.
#[derive(Default)]
pub struct PatchCache(Option<Pages<u64>>);

/// A clone starts empty.
impl Clone for PatchCache {
    fn clone(&self) -> Self {
        Self(None)
    }
}

struct Rounds<'a> {
    caches: [&'a mut [u64]; 2],
    cells: &'a mut CellCache,
    planes: usize,
    misses: usize,
    progress: &'a Progress,
}

impl PatchCache {
    /// As [`Kernel::advance_blocks`](super::Kernel::advance_blocks).
    pub fn advance(
        &mut self,
        cells: &mut CellCache,
        planes: usize,
        blocks: &[Block],
        generations: usize,
        centres: &mut [Leaf],
        progress: &Progress,
    ) -> Result<f64> {
        let words = match &mut self.0 {
            Some(words) => words,
            none => none.insert(Pages::new(CACHE_WORDS.iter().sum())?),
        };
        let (instructions, miss_cost) = (cells.instructions, CELLS_PER_MISS * cells.cell_cost());
        let mut rounds = Rounds { caches: words.split_at_mut(CACHE_WORDS[0]).into(), cells, planes, misses: 0, progress };
        for (block, centres) in blocks.chunks(planes).zip(centres.chunks_mut(planes)) {
            match planes {
                ..=4 => instructions.vectorised(#[inline(always)] || rounds.advance::<1>(block, generations, centres))?,
                _ => instructions.vectorised(#[inline(always)] || rounds.advance::<2>(block, generations, centres))?,
            }
        }
        Ok((blocks.len() / planes) as f64 * BLOCK_COST + rounds.misses as f64 * miss_cost)
    }
}

impl Rounds<'_> {
    #[inline(always)]
    fn advance<const WORDS: usize>(&mut self, block: &[Block], generations: usize, centres: &mut [Leaf]) -> Result<()> {
        let mut patches = [[0; WORDS]; 73];
        cut(block, &mut patches);
        for round in 0..4 {
            match generations.saturating_sub(2 * round) {
                0 => (0..64).for_each(|place| patches[place] = middle(four_at(&patches, place))),
                left => self.round(&mut patches, 7 - round, left.min(2))?,
            }
        }
        join(&patches, centres);
        Ok(())
    }

    /// Replaces each patch in a square of this `side` with the one between it and the next three, one or
    /// two generations later.
    #[inline(always)]
    fn round<const WORDS: usize>(&mut self, patches: &mut Patches<WORDS>, side: usize, generations: usize) -> Result<()> {
        let entries: &mut [Entry<WORDS>] = self.caches[generations - 1].as_chunks_mut().0.as_chunks_mut().0;
        // All the entries are asked for before any is needed, so that the waits for memory overlap.
        let (mut slots, shift) = ([0u32; 64], u64::BITS - entries.len().ilog2());
        for (place, slot) in slots.iter_mut().enumerate().take(8 * side) {
            *slot = (hash(four_at(patches, place)) >> shift) as u32;
        }
        for row in slots.as_chunks::<8>().0.iter().take(side) {
            for &slot in row.iter().take(side) {
                prefetch(entries.as_flattened(), 5 * slot as usize);
                prefetch(entries.as_flattened(), 5 * slot as usize + 4);
            }
        }
        for y in 0..side {
            for place in 8 * y..8 * y + side {
                let (four, [key @ .., outcome]) = (four_at(patches, place), &mut entries[slots[place] as usize]);
                if key.as_flattened().iter().zip(four.as_flattened()).fold(0, |differs, (a, b)| differs | a ^ b) != 0 {
                    self.progress.check()?;
                    (*key, self.misses) = (four, self.misses + 1);
                    let (cells, planes) = (&mut *self.cells, self.planes);
                    *outcome = cells.instructions.vectorised(#[inline(always)] || cell_by_cell(cells, planes, key, generations));
                }
                patches[place] = *outcome;
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn four_at<const WORDS: usize>(patches: &Patches<WORDS>, place: usize) -> [Patch<WORDS>; 4] {
    [patches[place], patches[place + 1], patches[place + 8], patches[place + 9]]
}

#[inline(always)]
fn hash<const WORDS: usize>(four: [Patch<WORDS>; 4]) -> u64 {
    #[rustfmt::skip]
    const FACTORS: [u64; 8] = [
        0x243f_6a88_85a3_08d3, 0x9319_8a2e_c370_7345, 0xa409_3822_299f_31d1, 0x4528_21e6_38d0_1377,
        0xbe54_66cf_34e9_0c6d, 0xc0ac_29b7_c97c_50dd, 0x9e37_79b9_7f4a_7c15, 0xd131_0ba6_98df_b5ad,
    ];
    four.as_flattened().iter().zip(FACTORS).fold(0, |sum, (word, factor)| sum.wrapping_add(word.wrapping_mul(factor)))
}

/// The patch in the middle of four.
#[inline(always)]
fn middle<const WORDS: usize>([nw, ne, sw, se]: [Patch<WORDS>; 4]) -> Patch<WORDS> {
    let column = |north: u64, south: u64, mask: u64| north & (mask * EACH_PLANE) | south & ((mask << 8) * EACH_PLANE);
    array::from_fn(|word| column(nw[word] >> 10, sw[word] << 6, 0x33) | column(ne[word] >> 6, se[word] << 10, 0xcc))
}

#[inline(always)]
fn cut<const WORDS: usize>(block: &[Block], patches: &mut Patches<WORDS>) {
    for (word, planes) in block.chunks(4).enumerate().take(WORDS) {
        for quarter in 0..4 {
            let mut columns = [[0; 4]; 4];
            for (columns, leaves) in columns.iter_mut().zip(planes) {
                *columns = transposed_nibbles(leaves[quarter].0);
            }
            for x in 0..4 {
                for (y, patch) in transposed_quarters(columns.map(|plane| plane[x])).into_iter().enumerate() {
                    patches[(quarter / 2 * 4 + y) * 8 + quarter % 2 * 4 + x][word] = patch;
                }
            }
        }
    }
}

/// Makes the planes of a leaf from the first four rows and columns.
#[inline(always)]
fn join<const WORDS: usize>(patches: &Patches<WORDS>, leaves: &mut [Leaf]) {
    for (word, planes) in leaves.chunks_mut(4).enumerate().take(WORDS) {
        let mut columns = [[0; 4]; 4];
        for (x, column) in columns.iter_mut().enumerate() {
            *column = transposed_quarters([0, 8, 16, 24].map(|row| patches[row + x][word]));
        }
        for (plane, leaf) in planes.iter_mut().enumerate() {
            *leaf = Leaf(transposed_nibbles(columns.map(|column| column[plane])));
        }
    }
}

/// Takes the four nibbles in each 16 bits of four words as a matrix, and transposes it. That turns a
/// leaf's words into its columns of patches, and back.
#[inline(always)]
fn transposed_nibbles([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    let swap = |first, second, distance, mask: u64| swap_bits(first, second, distance, mask * EACH_PLANE);
    let ((a, b), (c, d)) = (swap(a, b, 4, 0x0f0f), swap(c, d, 4, 0x0f0f));
    let ((a, c), (b, d)) = (swap(a, c, 8, 0x00ff), swap(b, d, 8, 0x00ff));
    [a, b, c, d]
}

#[inline(always)]
fn cell_by_cell<const WORDS: usize>(
    cache: &mut CellCache,
    planes: usize,
    four: &[Patch<WORDS>; 4],
    generations: usize,
) -> Patch<WORDS> {
    /// The first six rows and columns of eight, and the first four.
    const SIX: u64 = 0x3f3f_3f3f_3f3f;
    const FOUR: u64 = 0x0f0f_0f0f;
    let mut rows = [0; 9];
    for plane in 0..planes {
        for half in 0..2 {
            let [west, east] = [0, 1].map(|side| four[2 * half + side][plane / 4 % WORDS] >> (plane % 4 * 16));
            let (even, odd) = swap_bits(west, east, 4, 0x0f0f);
            for (y, bits) in [even, odd, even >> 8, odd >> 8].into_iter().enumerate() {
                rows[4 * half + y] |= spread(bits as u8, plane);
            }
        }
    }
    let cells = rows.map(u64::to_le_bytes);
    // Either way, the last generation starts from 6×6 cells.
    let (later, cells) = (cache.advance::<48>(cells.as_flattened(), 8, SIX * (generations as u64 - 1)), cells.as_flattened());
    let last = cache.advance::<32>(if generations == 2 { &later } else { &cells[9..] }, 8, FOUR);
    let (mut states, mut patch) = ([0; 16], [0; WORDS]);
    for (states, row) in states.chunks_mut(4).zip(last.chunks(8)) {
        states.copy_from_slice(&row[..4]);
    }
    for plane in 0..planes {
        patch[plane / 4 % WORDS] |= gather(&states, plane) << (plane % 4 * 16);
    }
    patch
}
