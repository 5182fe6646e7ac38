//! Rules that can only be asked about one cell at a time, behind a direct-mapped cache of their answers.
//!
//! An entry holds part of a neighbourhood's hash, and the next state. The hash is invertible, so the slot
//! index and the stored bits identify the neighbourhood.
//!
//! A neighbourhood takes up to 72 bits, and is hashed cell by cell. But under most rules it is also a number below 2^32,
//! with a digit for each cell. The hash of that is one multiplication, and so a weighted sum of the cells, which vectors
//! compute for a whole row at once. A second cache uses that for rows in which many cells are wanted.

use std::array;
use std::sync::Arc;

use bytemuck::pod_read_unaligned;

use super::dispatch::Instructions;
use crate::bits::ones;
use crate::rule::{Cells3x3, Constructor, RuleFile};

const SLOTS: usize = 1 << 17;
const NARROW_SLOTS: usize = 1 << 16;
/// The fewest wanted cells that repay hashing a whole row.
const DENSE_CELLS: u32 = 16;
/// About how many nanoseconds a cell takes.
pub const CELL_COST: f64 = 2.0;

#[derive(Clone)]
pub enum CellRule {
    File(Arc<RuleFile>),
    Constructor(Constructor),
}

impl CellRule {
    /// The indices in a [`Cells3x3`] of the cells that the rule reads.
    fn inputs(&self) -> &[usize] {
        match self {
            Self::File(file) => file.inputs(),
            Self::Constructor(_) => &[1, 3, 4, 5, 7],
        }
    }

    /// The neighbourhood starts at the first of `cells`, whose rows are `stride` apart.
    #[cold]
    #[inline(never)]
    fn next_state(&self, cells: &[u8], stride: usize) -> u8 {
        let cells: Cells3x3 = array::from_fn(|index| cells[index / 3 * stride + index % 3]);
        match self {
            Self::File(file) => file.next_state(cells),
            Self::Constructor(rule) => rule.next_state(cells[4], [5, 1, 3, 7].map(|index| cells[index])),
        }
    }
}

pub struct CellCache {
    rule: CellRule,
    states: u32,
    instructions: Instructions,
    /// The bytes of each row that the rule reads. Clearing the others makes more look-ups hit.
    masks: [u32; 3],
    entries: Box<[u64]>,
    /// Each cell that the rule reads, and the weight of its state in a hash of 32 bits. It is empty if a neighbourhood
    /// does not fit in those.
    weights: Vec<(usize, u32)>,
    narrow_entries: Box<[u32]>,
}

/// A clone starts empty, and takes memory only as it is used.
impl Clone for CellCache {
    fn clone(&self) -> Self {
        Self::new(self.rule.clone(), self.states, self.instructions)
    }
}

impl CellCache {
    pub(super) fn new(rule: CellRule, states: u32, instructions: Instructions) -> Self {
        let mut masks = [0; 3];
        rule.inputs().iter().for_each(|index| masks[index / 3] |= 0xff << (index % 3 * 8));
        let inputs = if states.checked_pow(rule.inputs().len() as u32).is_some() { rule.inputs() } else { &[] };
        let weights =
            (0..).zip(inputs).map(|(digit, &input)| (input, states.pow(digit).wrapping_mul(0x9e37_79b1))).collect();
        let (entries, narrow_entries) = (vec![0; SLOTS].into(), vec![0; NARROW_SLOTS].into());
        Self { rule, states, instructions, masks, entries, weights, narrow_entries }
    }

    /// Whether the rule reads any diagonal neighbour.
    #[inline(always)]
    pub fn sees_corners(&self) -> bool {
        (self.masks[0] | self.masks[2]) & 0x00ff_00ff != 0
    }

    /// Runs `work`, compiled with the best instructions. For that, `work` and all that it calls must be
    /// `inline(always)`.
    #[inline]
    pub fn with_best_instructions<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.instructions.vectorised(
            #[inline(always)]
            || work(self),
        )
    }

    /// For each bit of `wanted`, writes to that place in `next` the next state for the neighbourhood that starts at that
    /// place in `cells`, whose rows are `stride` apart. Returns a bit for each state that this changed. `cells` must have
    /// at least `2 * stride + 67` items.
    #[inline(always)]
    pub fn advance(&mut self, cells: &[u8], stride: usize, wanted: u64, next: &mut [u8]) -> u64 {
        if wanted.count_ones() >= DENSE_CELLS && !self.weights.is_empty() {
            return self.advance_dense(cells, stride, wanted, next);
        }
        const FACTORS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0x243f_6a88_85a3_08d3];
        let (entries, masks, mut changed) = (&mut self.entries[..SLOTS], self.masks, 0);
        let rows = [&cells[..67], &cells[stride..][..67], &cells[2 * stride..][..67]];
        for place in ones(wanted).map(|place| place % 64) {
            let row =
                |row: usize| u64::from(u32::from_le(pod_read_unaligned(&rows[row][place..place + 4])) & masks[row]);
            // The ninth cell is a salt for the hash of the other eight, and is stored whole.
            let (first_eight, ninth) = (row(0) | row(1) << 24 | row(2) << 48, row(2) >> 16);
            let hash = first_eight.wrapping_mul(FACTORS[0]).wrapping_add(ninth.wrapping_mul(FACTORS[1]));
            // Adding 1 tells an entry from an unused slot.
            let (entry, tag) = (&mut entries[(hash >> 47) as usize], hash << 17 | (ninth + 1) << 8);
            if *entry ^ tag > 0xff {
                *entry = tag | u64::from(self.rule.next_state(&cells[place..], stride));
            }
            changed |= u64::from(std::mem::replace(&mut next[place], *entry as u8) != *entry as u8) << place;
        }
        changed
    }

    #[inline(always)]
    fn advance_dense(&mut self, cells: &[u8], stride: usize, wanted: u64, next: &mut [u8]) -> u64 {
        let (mut hashes, entries, mut changed) = ([0u32; 64], &mut self.narrow_entries[..NARROW_SLOTS], 0);
        for &(input, weight) in &self.weights {
            for (hash, &cell) in hashes.iter_mut().zip(&cells[input / 3 * stride + input % 3..][..64]) {
                *hash = hash.wrapping_add(u32::from(cell).wrapping_mul(weight));
            }
        }
        for place in ones(wanted).map(|place| place % 64) {
            let (entry, tag) = (&mut entries[(hashes[place] >> 16) as usize], hashes[place] << 16 | 0x100);
            if *entry ^ tag > 0xff {
                *entry = tag | u32::from(self.rule.next_state(&cells[place..], stride));
            }
            changed |= u64::from(std::mem::replace(&mut next[place], *entry as u8) != *entry as u8) << place;
        }
        changed
    }
}
