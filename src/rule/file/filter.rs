//! Skipping most of a large table.
//!
//! A table is searched in groups of 64 transitions. A group is likely to accept any one state at any one input,
//! but not a given pair of states at two inputs. So the groups are listed by the pairs that they accept.

use crate::bits::ones;

/// States that are equal modulo this share a list, which keeps the lists small.
const CLASSES: usize = 16;

#[derive(Default, PartialEq)]
pub struct GroupFilter {
    /// A list of bits for each input and the next, and for each pair of state classes at those two inputs. A list has a
    /// bit for each group, which is set if a transition in the group accepts that pair.
    bits: Vec<u64>,
    words_per_list: usize,
}

impl GroupFilter {
    /// Builds the filter from `accepts`, which has a word for each group, input and state, with a bit for each
    /// transition that accepts that state.
    pub fn new(accepts: &[u64], inputs: usize, states: usize) -> Self {
        let words_per_list = (accepts.len() / (inputs * states)).div_ceil(64);
        let mut bits = vec![0; (inputs - 1) * CLASSES * CLASSES * words_per_list];
        for (group, accepts) in accepts.chunks(inputs * states).enumerate() {
            let mut by_class = [[0; CLASSES]; 9];
            for (by_class, by_state) in by_class.iter_mut().zip(accepts.chunks(states)) {
                for (state, transitions) in by_state.iter().enumerate() {
                    by_class[state % CLASSES] |= transitions;
                }
            }
            for (list, words) in bits.chunks_mut(words_per_list).enumerate() {
                let (input, first, second) = (list / CLASSES / CLASSES, list / CLASSES % CLASSES, list % CLASSES);
                words[group / 64] |=
                    u64::from(by_class[input][first] & by_class[input + 1][second] != 0) << (group % 64);
            }
        }
        Self { bits, words_per_list }
    }

    /// The groups that may hold a transition for these states, in the table's order.
    pub fn candidates(&self, inputs: &[u8]) -> impl Iterator<Item = usize> {
        let class = |input: usize| usize::from(inputs[input]) % CLASSES;
        let mut starts = [0; 8];
        for (input, start) in starts.iter_mut().enumerate().take(inputs.len() - 1) {
            *start = ((input * CLASSES + class(input)) * CLASSES + class(input + 1)) * self.words_per_list;
        }
        (0..self.words_per_list).flat_map(move |word| {
            let groups = starts[..inputs.len() - 1].iter().fold(u64::MAX, |all, start| all & self.bits[start + word]);
            ones(groups).map(move |bit| 64 * word + bit)
        })
    }
}
