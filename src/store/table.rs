//! Which slots are in use, and the index over them.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fixedbitset::FixedBitSet;

use super::NodeId;
use super::arena::{Arena, SLOTS_PER_WORD, Slot};
use super::content::hash;
use super::index::Index;
use super::memory::HUGE_PAGE_BYTES;
use crate::bits::ones;

const SLOTS_PER_HUGE_PAGE: usize = HUGE_PAGE_BYTES / size_of::<Slot>();

pub(super) struct NodeTable {
    pub index: Index,
    /// A bit for each slot that the table may use, set if it was in use at the last
    /// [`take_back_free_lists`](Self::take_back_free_lists).
    taken: FixedBitSet,
    /// The words of `taken` before this index have had their free slots handed to free lists since then.
    next_word: AtomicUsize,
    /// The number of slots that are in use or on a free list.
    count: AtomicUsize,
    /// The system has given memory to the slots before this one.
    touched: AtomicUsize,
}

impl NodeTable {
    /// `capacity` is a multiple of 64.
    pub fn new(capacity: usize) -> io::Result<Self> {
        let mut taken = FixedBitSet::with_capacity(capacity);
        taken.insert_range(..NodeId::RESERVED);
        let (count, touched) = (NodeId::RESERVED.into(), SLOTS_PER_HUGE_PAGE.into());
        Ok(Self { index: Index::new(capacity)?, taken, next_word: 0.into(), count, touched })
    }

    pub fn capacity(&self) -> usize {
        self.taken.len()
    }

    pub fn count(&self) -> usize {
        self.count.load(Relaxed)
    }

    pub fn bytes(&self) -> usize {
        self.count() * size_of::<Slot>() + Index::bytes_for(self.capacity())
    }

    pub fn word_count(&self) -> usize {
        self.capacity() / SLOTS_PER_WORD
    }

    pub fn is_taken(&self, node: NodeId) -> bool {
        self.taken.contains(node.index())
    }

    /// The nodes in some words of the bit set, without the reserved ones.
    pub fn nodes_in(&self, words: Range<usize>) -> impl Iterator<Item = NodeId> {
        let words = words.start..words.end.min(self.word_count());
        let slots = words.flat_map(|word| slots_in(word, self.taken.as_slice()[word]));
        slots.filter(|node| node.index() >= NodeId::RESERVED)
    }

    /// Makes a free list at least `count` long. Returns false if the table is full.
    #[inline]
    pub fn fill_free_list(&self, free_list: &mut Vec<NodeId>, count: usize) -> bool {
        while free_list.len() < count {
            if !self.hand_out(free_list) {
                return false;
            }
        }
        true
    }

    /// Adds the lowest free slots to a free list, which keeps nodes that were made together close together. Returns
    /// false if the table has no more to hand out.
    fn hand_out(&self, free_list: &mut Vec<NodeId>) -> bool {
        let at_once = (self.capacity() >> 16).clamp(1, 8);
        let before = free_list.len();
        let first = self.next_word.fetch_add(at_once, Relaxed);
        for word in first..(first + at_once).min(self.word_count()) {
            match self.taken.as_slice()[word] {
                0 => free_list.extend((0..SLOTS_PER_WORD).map(|bit| NodeId((word * SLOTS_PER_WORD + bit) as u32))),
                taken => free_list.extend(slots_in(word, !taken)),
            }
        }
        free_list[before..].reverse();
        free_list.rotate_left(before);
        self.count.fetch_add(free_list.len() - before, Relaxed);
        first < self.word_count()
    }

    /// Whether the slots that will soon be handed out are yet to be given memory.
    pub fn needs_pages(&self) -> bool {
        let next = self.next_word.load(Relaxed) * SLOTS_PER_WORD;
        next > SLOTS_PER_HUGE_PAGE / 2
            && self.touched.load(Relaxed) < self.capacity().min(next + 2 * SLOTS_PER_HUGE_PAGE)
    }

    /// Has the system give memory to the next slots. Zeroing new pages takes up to a fifth of a run. One thread can
    /// have that done ahead of the others, which would otherwise all stop at the same page.
    pub fn touch_pages(&self, arena: &Arena) {
        let first = self.touched.fetch_add(SLOTS_PER_HUGE_PAGE, Relaxed);
        arena.touch(first..self.capacity().min(first + SLOTS_PER_HUGE_PAGE));
    }

    /// Empties every thread's free list, so that the table knows exactly which slots are in use.
    pub fn take_back_free_lists<'a>(&mut self, free_lists: impl Iterator<Item = &'a mut Vec<NodeId>>) {
        let handed_out = std::mem::take(self.next_word.get_mut()).min(self.word_count());
        self.taken.insert_range(..handed_out * SLOTS_PER_WORD);
        for node in free_lists.flat_map(|free_list| free_list.drain(..)) {
            self.taken.remove(node.index());
            *self.count.get_mut() -= 1;
        }
    }

    /// Frees all slots but `kept`. The free lists must have been taken back, and the index emptied.
    pub fn keep_only(&mut self, kept: FixedBitSet) {
        self.count = kept.count_ones(..).into();
        self.taken = kept;
    }

    /// Replaces the index with an empty one. The new index takes no memory until it is filled, and by then the old one
    /// is gone.
    pub fn empty_index(&mut self, capacity: usize) -> io::Result<()> {
        self.index = Index::new(capacity)?;
        self.taken.grow(capacity);
        Ok(())
    }

    /// Enters the nodes of some words of the bit set in a new index.
    pub fn reindex(&self, arena: &Arena, words: Range<usize>) {
        // All the buckets are fetched before any is used.
        let mut entries = Vec::with_capacity(SLOTS_PER_WORD * words.len());
        for node in self.nodes_in(words) {
            let is_leaf = arena.is_leaf(node);
            let hash = if is_leaf { hash(&arena.leaf(node)) } else { hash(&arena.children(node)) };
            entries.push((self.index.address(hash), is_leaf, node));
        }
        for (address, is_leaf, node) in entries {
            self.index.find_or_insert(address, is_leaf, |_| false, || node);
        }
    }
}

fn slots_in(word: usize, bits: usize) -> impl Iterator<Item = NodeId> {
    ones(bits as u64).map(move |bit| NodeId((word * SLOTS_PER_WORD + bit) as u32))
}
