//! The base case for rules from files, which can only be asked about one cell at a time.
//!
//! A cell is looked up only if something near it changed in the last generation. In the circuits
//! that such rules are made for, few cells do.

use super::block::Block;
use crate::rule::RuleFile;
use crate::tree::{Leaf, ones};

const SIDE: usize = 2 * Leaf::SIDE;

/// Finds the planes of the central leaf of one block, from the block's planes.
pub fn advance(rule: &RuleFile, block: &[Block], generations: usize, centres: &mut [Leaf]) {
    // The spare columns let three cells be read as one word.
    let (mut states, mut changed) = ([[0u8; SIDE + 8]; SIDE], [0u32; SIDE]);
    for (plane, leaves) in block.iter().enumerate() {
        for y in 0..SIDE {
            let [west, east] = [0, 1].map(|half| u32::from(leaves[y / Leaf::SIDE * 2 + half].row(y % Leaf::SIDE)));
            let row = west | east << Leaf::SIDE;
            changed[y] |= row;
            for (eight, bits) in states[y].as_chunks_mut().0.iter_mut().zip(row.to_le_bytes()) {
                *eight = (u64::from_le_bytes(*eight) | spread(bits) << plane).to_le_bytes();
            }
        }
    }
    let memory = rule.memory();
    // The cells that can reach the centre in the generations that are left.
    for margin in (0..generations).rev().map(|left| Leaf::SIDE / 2 - left) {
        let (before, was_changed) = (states, std::mem::take(&mut changed));
        for y in margin..SIDE - margin {
            let near = was_changed[y - 1] | was_changed[y] | was_changed[y + 1];
            for x in ones(((near << 1 | near | near >> 1) & u32::MAX << margin & u32::MAX >> margin).into()) {
                let three = |y: usize| u32::from_le_bytes(*before[y][x - 1..].first_chunk().unwrap_or(&[0; 4]));
                let state = memory.next_state([three(y - 1), three(y), three(y + 1)]);
                changed[y] |= u32::from(state != before[y][x]) << x;
                states[y][x] = state;
            }
        }
    }
    for (plane, centre) in centres.iter_mut().enumerate() {
        *centre = Leaf::from_rows(|y| {
            let [west, east] = [1, 2].map(|eight| u64::from_le_bytes(states[y + Leaf::SIDE / 2].as_chunks().0[eight]));
            u16::from_le_bytes([gather(west >> plane), gather(east >> plane)])
        });
    }
}

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Bit i becomes the low bit of byte i.
fn spread(bits: u8) -> u64 {
    (((u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201) + 0x7f * LOW_BITS) >> 7 & LOW_BITS
}

/// The reverse.
fn gather(bytes: u64) -> u8 {
    ((bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
