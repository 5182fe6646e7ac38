//! A direct-mapped cache of a rule file's next state for each 3×3 neighbourhood.
//!
//! A neighbourhood is 72 bits, and an entry is one word. 64 of the bits are hashed, with the other 8
//! as a salt. The hash's top 16 bits choose the slot, and the entry holds its other 48, the salt and
//! the next state. The hash is invertible, so the slot index and the stored bits identify the
//! neighbourhood.

use crate::rule::RuleFile;

const SLOTS: usize = 1 << 16;

pub struct CellCache {
    /// For each row, the bytes that the rule reads. Clearing the others makes more look-ups hit.
    masks: [u32; 3],
    entries: Box<[u64]>,
}

impl CellCache {
    pub fn new(rule: &RuleFile) -> Self {
        let mut masks = [0; 3];
        rule.inputs().iter().for_each(|index| masks[index / 3] |= 0xff << (index % 3 * 8));
        Self { masks, entries: vec![0; SLOTS].into() }
    }

    /// `rule` is the one that the cache was made for. Each row is three states, from the low byte up.
    #[inline]
    pub fn next_state(&mut self, rule: &RuleFile, rows: [u32; 3]) -> u8 {
        let [above, middle, below] = [0, 1, 2].map(|row| u64::from(rows[row] & self.masks[row]));
        let (first_eight, ninth) = (above | middle << 24 | below << 48, below >> 16);
        let mix = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = mix(mix(first_eight).wrapping_add(ninth));
        let (entry, tag) = (&mut self.entries[(hash >> 48) as usize], hash << 16 | ninth << 8);
        // An unused entry is 0. That is right only for the empty neighbourhood, whose hash is 0.
        if *entry & !0xff != tag || (*entry == 0 && hash != 0) {
            *entry = tag | u64::from(compute(rule, rows));
        }
        *entry as u8
    }
}

#[cold]
fn compute(rule: &RuleFile, rows: [u32; 3]) -> u8 {
    rule.next_state(std::array::from_fn(|index| rows[index / 3].to_le_bytes()[index % 3]))
}
