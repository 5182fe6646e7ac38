//! The quick way through a stretch of `b`, `o` and their counts, which is nearly all of a large RLE.
//!
//! In a soup the next byte is a digit or a letter at random, so this finds all the letters at once, and does not
//! branch on whether a run has a count.

use std::hint::select_unpredictable;

use wide::u8x16;

use crate::bits::ones;

const MOST_BYTES: usize = 64;
/// The most digits in a count. A longer count is left to the byte-by-byte reader, so a stretch covers fewer than 2^40
/// cells.
const MOST_DIGITS: usize = 9;

pub struct PlainRuns {
    edges: [u64; MOST_BYTES + 2],
}

/// Consecutive whole runs in one row.
pub struct Stretch<'a> {
    /// How many bytes of the input the runs take.
    pub bytes: usize,
    /// The columns at which live runs start and end, in turn.
    pub edges: &'a [u64],
    /// The column after the last run.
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
        let (mut used, mut edges, mut is_alive) = (0, 0, false);
        for place in ones(plain_letters(bytes)) {
            let count = match &bytes[used..place] {
                digits @ [_, _, ..] if digits.len() > MOST_DIGITS => 0,
                digits @ [_, _, ..] => digits.iter().fold(0, |count, digit| count * 10 + u64::from(digit - b'0')),
                digits => select_unpredictable(digits.is_empty(), 1, bytes[used].wrapping_sub(b'0').into()),
            };
            if count == 0 {
                break;
            }
            let changes = (bytes[place] == b'o') != is_alive;
            self.edges[edges] = x;
            (edges, is_alive) = (edges + usize::from(changes), is_alive ^ changes);
            (x, used) = (x + count, place + 1);
        }
        self.edges[edges] = x;
        Stretch { bytes: used, edges: &self.edges[..edges + usize::from(is_alive)], end: x }
    }
}

/// A bit for each `b` or `o` in the leading part of `bytes` that holds only those two letters and digits.
fn plain_letters(bytes: &[u8]) -> u64 {
    let (mut start, length) = ([0; MOST_BYTES], bytes.len().min(MOST_BYTES));
    start[..length].copy_from_slice(&bytes[..length]);
    let (mut letters, mut digits) = (0, 0);
    for &sixteen in start.as_chunks().0.iter().rev() {
        let (sixteen, all) = (u8x16::from_array(sixteen), u8x16::splat);
        let values = sixteen - all(b'0');
        letters = letters << 16 | u64::from((sixteen.simd_eq(all(b'b')) | sixteen.simd_eq(all(b'o'))).to_bitmask());
        digits = digits << 16 | u64::from(values.min(all(9)).simd_eq(values).to_bitmask());
    }
    letters & !(letters | digits).wrapping_add(1)
}
