//! The memory that nodes live in.
//!
//! Nodes never move, and every field is atomic. So any thread may read a pinned tree, with no lock,
//! while the writer adds nodes and collects garbage around it.

#![allow(unsafe_code)]

use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;

use super::memory::{prefetch, zeroed_pages};
use super::{Leaf, NodeId, Quad};

const SEGMENT_LOG2: u32 = 20;
const SEGMENT_SLOTS: usize = 1 << SEGMENT_LOG2;

/// One node in half a cache line. A leaf fills it with cells, and a branch uses it as named.
/// All zeros is both the empty leaf and the empty branch.
#[repr(C, align(32))]
pub(super) struct Slot {
    north: AtomicU64,
    south: AtomicU64,
    /// The result of a part step in the low half, and the step's stamp in the high half.
    pub part_result: AtomicU64,
    pub full_result: AtomicU32,
    pub census: AtomicU32,
}

impl Slot {
    #[inline]
    pub fn children(&self) -> Quad {
        let (north, south) = (self.north.load(Relaxed), self.south.load(Relaxed));
        [north, north >> 32, south, south >> 32].map(|half| NodeId(half as u32))
    }

    #[inline]
    pub fn child_words(&self) -> [u64; 2] {
        [self.north.load(Relaxed), self.south.load(Relaxed)]
    }

    #[inline]
    pub fn leaf(&self) -> Leaf {
        let last = u64::from(self.full_result.load(Relaxed)) | u64::from(self.census.load(Relaxed)) << 32;
        Leaf([self.north.load(Relaxed), self.south.load(Relaxed), self.part_result.load(Relaxed), last])
    }

    #[inline]
    pub fn fill(&self, words: [u64; 4]) {
        self.north.store(words[0], Relaxed);
        self.south.store(words[1], Relaxed);
        self.part_result.store(words[2], Relaxed);
        self.full_result.store(words[3] as u32, Relaxed);
        self.census.store((words[3] >> 32) as u32, Relaxed);
    }
}

/// Slots by handle, mapped a segment at a time so that memory is taken only as needed.
pub struct Arena {
    /// Entries past the last segment point at the first, so no handle reaches unmapped memory.
    directory: Box<[AtomicPtr<Slot>; 1 << (u32::BITS - SEGMENT_LOG2)]>,
    segments: Mutex<Vec<MmapMut>>,
}

impl Arena {
    pub(super) fn new() -> io::Result<Self> {
        let mut first = zeroed_pages(SEGMENT_SLOTS * size_of::<Slot>())?;
        let start = first.as_mut_ptr().cast();
        let directory = Box::new(std::array::from_fn(|_| AtomicPtr::new(start)));
        Ok(Self { directory, segments: Mutex::new(vec![first]) })
    }

    /// Makes the handles below `slots` usable.
    pub(super) fn extend_to(&self, slots: usize) -> io::Result<()> {
        let mut segments = super::lock(&self.segments);
        while segments.len() * SEGMENT_SLOTS < slots {
            let mut segment = zeroed_pages(SEGMENT_SLOTS * size_of::<Slot>())?;
            self.directory[segments.len()].store(segment.as_mut_ptr().cast(), Relaxed);
            segments.push(segment);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn slot(&self, node: NodeId) -> &Slot {
        let segment = self.directory[node.index() >> SEGMENT_LOG2].load(Relaxed);
        // SAFETY: every directory entry points at `SEGMENT_SLOTS` page-aligned slots that stay mapped
        // as long as `self`. Any bytes are a valid `Slot`, and they are only ever accessed atomically.
        unsafe { &*segment.add(node.index() % SEGMENT_SLOTS) }
    }

    #[inline]
    pub fn children(&self, branch: NodeId) -> Quad {
        self.slot(branch).children()
    }

    #[inline]
    pub fn grandchildren(&self, branch: NodeId) -> [Quad; 4] {
        self.children(branch).map(|child| self.children(child))
    }

    #[inline]
    pub fn leaf(&self, leaf: NodeId) -> Leaf {
        self.slot(leaf).leaf()
    }

    /// Starts loading a node that will be read soon.
    #[inline]
    pub fn prefetch(&self, node: NodeId) {
        prefetch(self.slot(node));
    }
}
