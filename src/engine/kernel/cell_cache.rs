//! Rules that can only be asked about one cell at a time, behind a direct-mapped cache of their answers.
//!
//! An entry holds part of a neighbourhood's hash, and the next state. The hash is invertible, so the slot
//! index and the stored bits identify the neighbourhood.
//!
//! Under most rules a neighbourhood is a number below 2^32, with a digit for each cell. Its hash is one
//! multiplication, and so a weighted sum of the cells, which vectors compute for a whole row at once.
//! Under the other rules a neighbourhood takes up to 72 bits, and is hashed cell by cell.

use std::array;
use std::sync::Arc;

use super::dispatch::Instructions;
use crate::bits::ones;
use crate::rule::{Cells3x3, Constructor, RuleFile};

const SLOTS: usize = 1 << 16;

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

enum Entries {
    /// For neighbourhoods that fit in 32 bits. The list has each input cell, and the weight of its state in the hash.
    Narrow(Vec<(usize, u32)>, Box<[u32]>),
    /// For larger neighbourhoods. The masks keep the bytes of each row that the rule reads, because clearing the other
    /// bytes makes more look-ups hit.
    Wide([u32; 3], Box<[u64]>),
}

pub struct CellCache {
    rule: CellRule,
    states: usize,
    pub(super) instructions: Instructions,
    entries: Entries,
}

/// A clone starts empty, and takes memory only as it is used.
impl Clone for CellCache {
    fn clone(&self) -> Self {
        Self::new(self.rule.clone(), self.states, self.instructions)
    }
}

impl CellCache {
    pub(super) fn new(rule: CellRule, states: usize, instructions: Instructions) -> Self {
        let inputs = rule.inputs();
        let radix = states as u32;
        let entries = if radix.checked_pow(inputs.len() as u32).is_some() {
            let weights = (0..).zip(inputs).map(|(digit, &input)| (input, radix.pow(digit).wrapping_mul(0x9e37_79b1)));
            Entries::Narrow(weights.collect(), vec![0; SLOTS].into())
        } else {
            let mut masks = [0; 3];
            inputs.iter().for_each(|index| masks[index / 3] |= 0xff << (index % 3 * 8));
            Entries::Wide(masks, vec![0; SLOTS].into())
        };
        Self { rule, states, instructions, entries }
    }

    /// About how many nanoseconds a cell of a tile takes.
    pub fn cell_cost(&self) -> f64 {
        if matches!(self.entries, Entries::Narrow(..)) { 1.6 } else { 4.0 }
    }

    /// The next states for the neighbourhoods that start at the first `N` of `cells`, whose rows are `stride` apart.
    /// Only the states that have a bit in `wanted` are found, and the others are 0. `N` is at most 64, and `cells` must
    /// have `2 * stride + 3` more items after the first `N`.
    #[inline(always)]
    pub fn advance<const N: usize>(&mut self, cells: &[u8], stride: usize, wanted: u64) -> [u8; 64] {
        let mut next = [0; 64];
        match &mut self.entries {
            Entries::Narrow(weights, entries) => {
                let (mut hashes, entries) = ([0u32; 64], &mut entries[..SLOTS]);
                for &(input, weight) in &*weights {
                    for (hash, &cell) in hashes.iter_mut().zip(&cells[input / 3 * stride + input % 3..][..N]) {
                        *hash = hash.wrapping_add(u32::from(cell).wrapping_mul(weight));
                    }
                }
                for place in ones(wanted) {
                    // One more bit tells an entry from an unused slot.
                    let (entry, tag) = (&mut entries[(hashes[place] >> 16) as usize], hashes[place] << 16 | 0x100);
                    if *entry ^ tag > 0xff {
                        *entry = tag | u32::from(self.rule.next_state(&cells[place..], stride));
                    }
                    next[place] = *entry as u8;
                }
            }
            Entries::Wide(masks, entries) => {
                for place in ones(wanted) {
                    let row = |row: usize| {
                        let four = cells[place + row * stride..].first_chunk().copied().unwrap_or_default();
                        u64::from(u32::from_le_bytes(four) & masks[row])
                    };
                    // The ninth cell is a salt for the hash of the other eight, and is stored whole.
                    let (first_eight, ninth) = (row(0) | row(1) << 24 | row(2) << 48, row(2) >> 16);
                    let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                    let hash = mix(mix(first_eight).wrapping_add(ninth));
                    let (entry, tag) = (&mut entries[(hash >> 48) as usize], hash << 16 | ninth << 8);
                    // An unused entry is 0. That is right only for the empty neighbourhood, whose hash is 0.
                    if *entry & !0xff != tag || (*entry == 0 && hash != 0) {
                        *entry = tag | u64::from(self.rule.next_state(&cells[place..], stride));
                    }
                    next[place] = *entry as u8;
                }
            }
        }
        next
    }
}
