//! The quick way through a stretch of `b`, `o` and their counts, which is nearly all of a large RLE.
//!
//! In a soup the next byte is a digit or a letter at random, so this loop does not branch on which.

use std::hint::select_unpredictable;

const MOST_BYTES: usize = 126;
/// A longer run is left to the careful reader, so a stretch moves on by less than 2^40 cells.
const LONGEST_COUNT: u64 = 1 << 32;

pub struct PlainRuns {
    edges: [u64; MOST_BYTES + 2],
}

/// Some whole runs in one row.
pub struct Stretch<'a> {
    pub bytes: usize,
    /// The columns at which live runs start and end, in turn.
    pub edges: &'a [u64],
    pub end: u64,
}

impl Default for PlainRuns {
    fn default() -> Self {
        Self { edges: [0; _] }
    }
}

impl PlainRuns {
    /// Reads runs from column `x`, and stops before any that is not plain and whole.
    pub fn read(&mut self, bytes: &[u8], mut x: u64) -> Stretch<'_> {
        let (mut used, mut count, mut edges, mut is_alive) = (0, 0, 0, false);
        for (place, &byte) in bytes.iter().take(MOST_BYTES).enumerate() {
            let digit = u64::from(byte.wrapping_sub(b'0'));
            let is_letter = (byte == b'b') | (byte == b'o');
            let is_digit = (digit < 10) & (count + digit > 0);
            if !(is_letter | is_digit) | (count > LONGEST_COUNT) {
                break;
            }
            let changes = is_letter & ((byte == b'o') != is_alive);
            self.edges[edges] = x;
            (edges, is_alive) = (edges + usize::from(changes), is_alive ^ changes);
            x += select_unpredictable(is_letter, count.max(1), 0);
            used = select_unpredictable(is_letter, place + 1, used);
            count = select_unpredictable(is_letter, 0, count * 10 + digit);
        }
        self.edges[edges] = x;
        Stretch { bytes: used, edges: &self.edges[..edges + usize::from(is_alive)], end: x }
    }
}
