//! HashLife's base case for rules that can only be asked about one cell at a time.
//!
//! Such rules are mostly used to build machines, whose small squares recur far more than their large ones. So this is
//! HashLife again, in miniature and for one thread. A *patch* is 4×4 cells, and each distinct patch has a 16-bit
//! number. For any square of four patches, a cache gives the patch at its centre two generations later. A block is 8×8
//! patches, and four rounds of such look-ups leave its central leaf.

use std::array;

use ahash::RandomState;
use indexmap::IndexSet;

use super::bytes::{gather, spread};
use super::cell_cache::CellCache;
use crate::bits::swap_bits;
use crate::error::Result;
use crate::progress::Progress;
use crate::store::{Leaf, Pages, Planes, prefetch};

/// A patch: the states of its 4×4 cells, in reading order.
type Cells4x4 = [u8; 16];
/// The numbers of a leaf's patches, in reading order. The empty patch is 0.
pub type LeafPatches = [u16; 16];

/// Eight rows of eight patches.
pub struct PatchBlock([[u16; 8]; 8]);

impl PatchBlock {
    #[inline]
    pub fn new(leaves: &[LeafPatches; 4]) -> Self {
        let mut rows = [[0; 8]; 8];
        for (y, row) in rows.iter_mut().enumerate() {
            row[..4].copy_from_slice(&leaves[y / 4 * 2][y % 4 * 4..][..4]);
            row[4..].copy_from_slice(&leaves[y / 4 * 2 + 1][y % 4 * 4..][..4]);
        }
        Self(rows)
    }

    #[inline]
    pub fn first_leaf(&self) -> LeafPatches {
        array::from_fn(|place| self.0[place / 4][place % 4])
    }

    #[inline(always)]
    fn four_at(&self, x: usize, y: usize) -> u64 {
        let pair = |row: &[u16; 8]| u64::from(row[x]) | u64::from(row[x + 1]) << 16;
        pair(&self.0[y]) | pair(&self.0[y + 1]) << 32
    }
}

const BLOCKS_AT_ONCE: usize = 8;
const SLOTS_LOG2: u32 = 18;
/// The most patches that a block and its four rounds can add.
const PATCHES_PER_BLOCK: usize = 64 + 49 + 36 + 25 + 16;

/// The cost of a block whose look-ups all hit, in rough nanoseconds.
const BLOCK_COST: f64 = 250.0;
/// What a look-up that misses adds to that.
const MISS_COST: f64 = 200.0;

pub struct PatchCache {
    cells: CellCache,
    patches: IndexSet<Cells4x4, RandomState>,
    /// The cache of squares of four patches. The hash of their numbers is invertible, so its top bits choose the slot,
    /// and an entry need hold only the other bits to identify the square. Below those bits, an entry has two for the
    /// number of generations plus 1, and then the number of the resulting patch.
    entries: Pages<u64>,
    /// The rows that the present round must look up, which are those that are not empty, each with its hashes.
    waiting: Vec<(usize, [u64; 7])>,
    /// The work done since the caller last reset this, in the units of [`Kernel::tile_cost`](super::Kernel::tile_cost).
    pub cost: f64,
}

impl PatchCache {
    pub(super) fn new(cells: CellCache) -> Result<Self> {
        Ok(Self {
            cells,
            patches: [[0; 16]].into_iter().collect(),
            entries: Pages::new(1 << SLOTS_LOG2)?,
            waiting: Vec::new(),
            cost: 0.0,
        })
    }

    /// Forgets everything if this many more blocks could use up the patch numbers. Returns whether it forgot.
    pub fn make_room(&mut self, blocks: usize) -> bool {
        let is_full = self.patches.len() + blocks * PATCHES_PER_BLOCK > 1 << u16::BITS;
        if is_full {
            self.patches.truncate(1);
            self.entries.fill(0);
        }
        is_full
    }

    fn number(&mut self, patch: Cells4x4) -> u16 {
        if patch == [0; 16] { 0 } else { self.patches.insert_full(patch).0 as u16 }
    }

    /// Cuts a leaf into its patches, and returns their numbers.
    pub fn cut(&mut self, planes: &Planes) -> LeafPatches {
        // Each patch as its upper and lower halves.
        let mut patches = [[0; 2]; 16];
        for (plane, leaf) in planes.leaves[..planes.count].iter().enumerate() {
            for (x, column) in transposed(leaf.0).into_iter().enumerate() {
                for (index, bits) in column.to_le_bytes().into_iter().enumerate() {
                    patches[index / 2 * 4 + x][index % 2] |= spread(bits, plane);
                }
            }
        }
        patches.map(|halves| self.number(bytemuck::cast(halves.map(u64::to_le_bytes))))
    }

    /// The reverse of [`cut`](Self::cut), for one plane after another.
    pub fn join(&self, numbers: &LeafPatches, planes: usize) -> impl Iterator<Item = Leaf> + use<> {
        let columns: [[Cells4x4; 4]; 4] =
            array::from_fn(|x| array::from_fn(|y| self.patches[usize::from(numbers[4 * y + x])]));
        (0..planes).map(move |plane| Leaf(transposed(columns.each_ref().map(|it| gather(it.as_flattened(), plane)))))
    }

    /// Replaces the first four rows and columns of each block with its central leaf, up to eight generations later.
    pub fn advance(&mut self, blocks: &mut [PatchBlock], generations: u32, progress: &Progress) -> Result<()> {
        let length = |round: u32| generations.saturating_sub(2 * round).min(2);
        for blocks in blocks.chunks_mut(BLOCKS_AT_ONCE) {
            self.round::<7>(blocks, length(0), progress)?;
            self.round::<6>(blocks, length(1), progress)?;
            self.round::<5>(blocks, length(2), progress)?;
            self.round::<4>(blocks, length(3), progress)?;
        }
        self.cost += BLOCK_COST * blocks.len() as f64;
        Ok(())
    }

    /// Replaces each patch in a square of this side with the centre, `generations` later, of the 2×2 patches that start
    /// at it.
    #[inline(always)]
    fn round<const SIDE: usize>(
        &mut self,
        blocks: &mut [PatchBlock],
        generations: u32,
        progress: &Progress,
    ) -> Result<()> {
        let (length, slot_of) = (u64::from(generations + 1), |hash: u64| (hash >> (u64::BITS - SLOTS_LOG2)) as usize);
        // All the entries are asked for before any is needed, so that the waits for memory overlap.
        self.waiting.clear();
        for (index, block) in blocks.iter().enumerate() {
            for y in (0..SIDE).filter(|&y| block.0[y] != [0; 8] || block.0[y + 1] != [0; 8]) {
                let mut hashes = [0; 7];
                for (x, hash) in hashes.iter_mut().enumerate().take(SIDE) {
                    *hash = block.four_at(x, y).wrapping_add(length << 15).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                    prefetch(&self.entries, slot_of(*hash));
                }
                self.waiting.push((8 * index + y, hashes));
            }
        }
        for waiting in 0..self.waiting.len() {
            let (row, hashes) = self.waiting[waiting];
            let cost_before = self.cost;
            let (block, mut next) = (&mut blocks[row / 8], [0; 8]);
            for (x, &hash) in hashes.iter().enumerate().take(SIDE) {
                let (tag, mut entry) = (hash << SLOTS_LOG2 | length << 16, self.entries[slot_of(hash)]);
                if entry ^ tag > u16::MAX.into() {
                    entry = tag | u64::from(self.cell_by_cell(block.four_at(x, row % 8), generations));
                    self.entries[slot_of(hash)] = entry;
                }
                next[x] = entry as u16;
            }
            block.0[row % 8] = next;
            // A rule file can be slow to answer. Checking inside the loop above would slow the hits too.
            if self.cost != cost_before {
                progress.check()?;
            }
        }
        Ok(())
    }

    /// Computes what the cache lacks: the centre of four patches, `generations` later. `four` has their numbers in
    /// reading order.
    #[cold]
    #[inline(never)]
    fn cell_by_cell(&mut self, four: u64, generations: u32) -> u16 {
        /// Masks for the first six rows and columns of 8×8 cells, and for the first four.
        const SIX: u64 = 0x3f3f_3f3f_3f3f;
        const FOUR: u64 = 0x0f0f_0f0f;
        let mut cells = [0; 96];
        for quarter in 0..4 {
            let patch = &self.patches[usize::from((four >> (16 * quarter)) as u16)];
            for (y, row) in patch.chunks(4).enumerate() {
                cells[(quarter / 2 * 4 + y) * 8 + quarter % 2 * 4..][..4].copy_from_slice(row);
            }
        }
        let mut later = [0; 96];
        self.cells.with_best_instructions(
            #[inline(always)]
            |cache| match generations {
                0 => later[..32].copy_from_slice(&cells[18..50]),
                1 => _ = cache.advance(&cells[9..], 8, FOUR, &mut later),
                _ => {
                    let mut next = [0; 96];
                    cache.advance(&cells, 8, SIX, &mut next);
                    cache.advance(&next, 8, FOUR, &mut later);
                }
            },
        );
        self.cost += MISS_COST;
        self.number(array::from_fn(|place| later[place / 4 * 8 + place % 4]))
    }
}

/// Takes the four nibbles in each 16 bits of four words as a matrix, and transposes it. That turns a
/// leaf's words into its columns of patches, and back.
#[inline]
fn transposed([a, b, c, d]: [u64; 4]) -> [u64; 4] {
    let swap = |first, second, distance, mask: u64| swap_bits(first, second, distance, mask * 0x0001_0001_0001_0001);
    let ((a, b), (c, d)) = (swap(a, b, 4, 0x0f0f), swap(c, d, 4, 0x0f0f));
    let ((a, c), (b, d)) = (swap(a, c, 8, 0x00ff), swap(b, d, 8, 0x00ff));
    [a, b, c, d]
}
