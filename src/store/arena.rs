//! The memory that nodes live in.
//!
//! Nodes never move, and every field is atomic. So any thread may read a pinned tree, with no lock,
//! while the writer adds nodes and collects garbage around it.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use bytemuck::Zeroable;

use super::memory::{PAGE_BYTES, Pages, prefetch};
use super::{Leaf, NodeId, Quad};

/// Each word of a bit set over the slots is given to one thread at a time.
pub(super) const SLOTS_PER_WORD: usize = usize::BITS as usize;

/// One node in half a cache line. The fields are named for a branch, and a leaf fills them all with cells.
/// All zeros is both the empty leaf and the empty branch.
#[derive(Zeroable)]
#[repr(C, align(32))]
pub(super) struct Slot {
    /// Each of these two words holds two children.
    north: AtomicU64,
    south: AtomicU64,
    /// From the low end: the result of a part step, the tag of that step, and the tag of the rule for both results.
    pub part_result: AtomicU64,
    pub full_result: AtomicU32,
    pub population: AtomicU32,
}

impl Slot {
    #[inline]
    pub fn children(&self) -> Quad {
        bytemuck::cast(self.child_words())
    }

    #[inline]
    pub fn child_words(&self) -> [u64; 2] {
        [self.north.load(Relaxed), self.south.load(Relaxed)]
    }

    #[inline]
    pub fn leaf(&self) -> Leaf {
        let last = u64::from(self.full_result.load(Relaxed)) | u64::from(self.population.load(Relaxed)) << 32;
        Leaf([self.north.load(Relaxed), self.south.load(Relaxed), self.part_result.load(Relaxed), last])
    }

    #[inline]
    fn fill(&self, words: [u64; 4]) {
        self.north.store(words[0], Relaxed);
        self.south.store(words[1], Relaxed);
        self.part_result.store(words[2], Relaxed);
        self.full_result.store(words[3] as u32, Relaxed);
        self.population.store((words[3] >> 32) as u32, Relaxed);
    }
}

/// The slots, indexed by handle. Addresses are reserved for all of them at once, and memory is taken as needed.
pub struct Arena {
    slots: Pages<Slot>,
    /// A bit for each slot that holds a leaf.
    leaves: Pages<AtomicUsize>,
}

impl Arena {
    /// The arena has fewer slots than `wanted` if the system will not reserve addresses for so many.
    #[allow(unsafe_code)]
    pub(super) fn new(wanted: usize) -> io::Result<Self> {
        const MIN_SLOTS: usize = 1 << 16;
        // SAFETY: a slot is reached only by a handle that the table gave out, and the table commits slots before it grows.
        let arrays = unsafe { (Pages::reserve(wanted), Pages::reserve(wanted.div_ceil(SLOTS_PER_WORD))) };
        let arena = arrays.0.and_then(|slots| Ok(Self { slots, leaves: arrays.1? }));
        arena.or_else(|error| if wanted > MIN_SLOTS { Self::new(wanted / 2) } else { Err(error) })
    }

    /// Makes this many slots usable.
    pub(super) fn commit(&self, slots: usize) -> io::Result<()> {
        self.slots.commit(slots).and_then(|()| self.leaves.commit(slots.div_ceil(SLOTS_PER_WORD)))
    }

    pub(super) fn capacity(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub(super) fn slot(&self, node: NodeId) -> &Slot {
        &self.slots[node.index()]
    }

    #[inline]
    pub(super) fn is_leaf(&self, node: NodeId) -> bool {
        self.leaves[node.index() / SLOTS_PER_WORD].load(Relaxed) >> (node.index() % SLOTS_PER_WORD) & 1 == 1
    }

    /// Makes the system give these slots their memory, and changes nothing in them.
    pub(super) fn touch(&self, slots: Range<usize>) {
        for slot in slots.step_by(PAGE_BYTES / size_of::<Slot>()) {
            let _ = self.slots[slot].population.compare_exchange(0, 0, Relaxed, Relaxed);
        }
    }

    /// No other thread may be filling a slot whose bit is in the same word.
    #[inline]
    pub(super) fn fill(&self, node: NodeId, words: [u64; 4], is_leaf: bool) {
        self.slot(node).fill(words);
        if self.is_leaf(node) != is_leaf {
            let word = &self.leaves[node.index() / SLOTS_PER_WORD];
            word.store(word.load(Relaxed) ^ 1 << (node.index() % SLOTS_PER_WORD), Relaxed);
        }
    }

    #[inline]
    pub fn children(&self, branch: NodeId) -> Quad {
        self.slot(branch).children()
    }

    #[inline]
    pub fn grandchildren(&self, branch: NodeId) -> [Quad; 4] {
        let [nw, ne, sw, se] = self.children(branch);
        [self.children(nw), self.children(ne), self.children(sw), self.children(se)]
    }

    #[inline]
    pub fn leaf(&self, leaf: NodeId) -> Leaf {
        self.slot(leaf).leaf()
    }

    /// Starts loading a node that will be read soon.
    #[inline]
    pub fn prefetch(&self, node: NodeId) {
        prefetch(&self.slots, node.index());
    }
}
