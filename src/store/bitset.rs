//! A set of nodes, one bit each.

use super::NodeId;

#[derive(Default)]
pub(super) struct BitSet(Vec<u64>);

impl BitSet {
    /// Returns whether the node is new to the set.
    #[inline]
    pub fn insert(&mut self, node: NodeId) -> bool {
        let was_absent = !self.contains(node);
        self.set(node, true);
        was_absent
    }

    #[inline]
    pub fn set(&mut self, node: NodeId, present: bool) {
        let (word, bit) = (node.index() / 64, node.index() % 64);
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] = self.0[word] & !(1 << bit) | u64::from(present) << bit;
    }

    #[inline]
    pub fn contains(&self, node: NodeId) -> bool {
        self.word(node.index() / 64) >> (node.index() % 64) & 1 == 1
    }

    /// The bits of the 64 handles from `64 * index` on.
    #[inline]
    pub fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    pub fn word_count(&self) -> usize {
        self.0.len()
    }

    pub fn members_of_word(&self, index: usize) -> impl Iterator<Item = NodeId> + use<> {
        ones(self.word(index)).map(move |bit| NodeId((index * 64 + bit) as u32))
    }

    pub fn members(&self) -> impl Iterator<Item = NodeId> {
        (0..self.word_count()).flat_map(|index| self.members_of_word(index))
    }

    /// Adds every node of the first `words` words.
    pub fn fill_words(&mut self, words: usize) {
        self.0.resize(self.0.len().max(words), 0);
        self.0[..words].fill(u64::MAX);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl FromIterator<u64> for BitSet {
    fn from_iter<I: IntoIterator<Item = u64>>(words: I) -> Self {
        Self(words.into_iter().collect())
    }
}

/// The positions of the bits that are set.
#[inline]
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(bit as usize)
    })
}
