//! Hash-consing: the one place where nodes are made.

use std::io;

use super::arena::{Arena, Slot};
use super::bitset::BitSet;
use super::index::{Buckets, Hash, Index};
use super::results::NO_RESULTS;
use super::{Leaf, NodeId, Quad};

/// What identifies a node: a leaf's cells or a branch's children.
pub trait Content: Copy {
    const IS_LEAF: bool;
    /// The four words of a new slot.
    fn words(&self) -> [u64; 4];
}

impl Content for Leaf {
    const IS_LEAF: bool = true;

    #[inline]
    fn words(&self) -> [u64; 4] {
        self.0
    }
}

impl Content for Quad {
    const IS_LEAF: bool = false;

    #[inline]
    fn words(&self) -> [u64; 4] {
        let [nw, ne, sw, se] = self.map(|child| u64::from(child.0));
        [nw | ne << 32, sw | se << 32, NO_RESULTS[0], NO_RESULTS[1]]
    }
}

#[inline]
fn hash<C: Content>(content: &C) -> Hash {
    let words = content.words();
    if C::IS_LEAF { Hash::of_leaf(words) } else { Hash::of_branch([words[0], words[1]]) }
}

#[inline]
fn holds<C: Content>(slot: &Slot, content: &C) -> bool {
    let words = content.words();
    if C::IS_LEAF {
        slot.leaf().0.iter().zip(words).fold(0, |difference, (a, b)| difference | a ^ b) == 0
    } else {
        let [north, south] = slot.child_words();
        (north ^ words[0]) | (south ^ words[1]) == 0
    }
}

/// Which slots are taken, and by what.
#[derive(Default)]
pub(super) struct Occupancy {
    pub taken: BitSet,
    pub leaves: BitSet,
    pub count: usize,
    /// No word of `taken` before this one has a free slot.
    pub search_from: usize,
}

impl Occupancy {
    /// Takes the lowest free slot, which keeps nodes that were made together close together.
    #[inline]
    fn take(&mut self, is_leaf: bool) -> NodeId {
        while self.taken.word(self.search_from) == u64::MAX {
            self.search_from += 1;
        }
        let node = NodeId(self.search_from as u32 * 64 + self.taken.word(self.search_from).trailing_ones());
        self.taken.set(node, true);
        self.leaves.set(node, is_leaf);
        self.count += 1;
        node
    }
}

pub(super) struct Table {
    pub index: Index,
    pub slots: Occupancy,
    hashes: Vec<Hash>,
}

impl Table {
    pub fn new(capacity: usize) -> io::Result<Self> {
        let mut slots = Occupancy::default();
        let empty = slots.take(true);
        debug_assert!(empty.is_empty());
        Ok(Self { index: Index::new(capacity)?, slots, hashes: Vec::new() })
    }

    pub fn room(&self) -> usize {
        self.index.capacity() - self.slots.count
    }

    /// The node with this content. There must be room for it.
    #[inline]
    pub fn intern<C: Content>(&mut self, arena: &Arena, content: C) -> NodeId {
        find_or_create(arena, &mut self.index.buckets(), &mut self.slots, &content, hash(&content))
    }

    /// Appends the node for each content to `nodes`. There must be room for them all.
    ///
    /// A look-up waits for memory twice, for its bucket and then for its slot. Going over the list
    /// three times lets all the waits of one kind overlap, and is most of the engine's speed.
    pub fn intern_all<C: Content>(&mut self, arena: &Arena, contents: &[C], nodes: &mut Vec<NodeId>) {
        let mut buckets = self.index.buckets();
        self.hashes.clear();
        self.hashes.extend(contents.iter().map(hash).inspect(|&hash| buckets.prefetch(hash)));
        let start = nodes.len();
        nodes.extend(self.hashes.iter().map(|&hash| buckets.guess(hash)).inspect(|&guess| arena.prefetch(guess)));
        for ((node, content), &hash) in nodes[start..].iter_mut().zip(contents).zip(&self.hashes) {
            if !holds(arena.slot(*node), content) {
                *node = find_or_create(arena, &mut buckets, &mut self.slots, content, hash);
            }
        }
    }

    /// Enters the nodes of one word of `slots.taken` in a new index.
    pub fn reindex(&mut self, arena: &Arena, words: std::ops::Range<usize>) {
        let mut buckets = self.index.buckets();
        let slots = &self.slots;
        let nodes = || words.clone().flat_map(|word| slots.taken.members_of_word(word)).filter(|node| !node.is_empty());
        self.hashes.clear();
        for node in nodes() {
            let hash = if slots.leaves.contains(node) { hash(&arena.leaf(node)) } else { hash(&arena.children(node)) };
            buckets.prefetch(hash);
            self.hashes.push(hash);
        }
        for (node, &hash) in nodes().zip(&self.hashes) {
            buckets.find_or_insert(hash, |_| false, || node);
        }
    }
}

#[inline]
fn find_or_create<C: Content>(
    arena: &Arena,
    buckets: &mut Buckets,
    slots: &mut Occupancy,
    content: &C,
    hash: Hash,
) -> NodeId {
    if holds(arena.slot(NodeId::EMPTY), content) {
        return NodeId::EMPTY;
    }
    let create = || {
        let node = slots.take(C::IS_LEAF);
        arena.slot(node).fill(content.words());
        node
    };
    buckets.find_or_insert(hash, |node| holds(arena.slot(node), content), create)
}
