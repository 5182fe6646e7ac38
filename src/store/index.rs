//! The hash table that finds a node by its content. Many threads may search it and add to it at once.
//!
//! A bucket is one cache line: twelve handles, and for each a *tag*, one byte of its hash. The tags are all
//! compared in one instruction. So a new node costs one cache miss. A known node costs a second miss, for its slot,
//! which also brings its results into the cache.

use std::io;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use bytemuck::cast;
use wide::u8x16;

use super::memory::{HUGE_PAGE_BYTES, PAGE_BYTES, Pages, prefetch};
use super::node::NodeId;
use super::sync::{AtomicU32, AtomicU64, Zeroable};
use crate::bits::ones;

const ENTRIES: usize = 12;
/// The average number of entries in a bucket, when the index is at its fullest.
const NODES_PER_BUCKET: usize = 9;
/// Set in a leaf's entry, since a leaf's cells could have the same bits as a branch's children.
const LEAF: u32 = 1 << 31;

/// An entry is claimed by writing its handle, and its tag follows. Two threads that write tags at once may leave one
/// tag at 0, so a search looks at the entries with tag 0 as well as those with its own tag.
#[derive(Zeroable)]
#[repr(C, align(64))]
struct Bucket {
    first_tags: AtomicU64,
    last_tags: AtomicU32,
    /// Entries are filled from the front. The extra entry stays 0, and is where a search that matches nothing ends.
    entries: [AtomicU32; ENTRIES + 1],
}

impl Bucket {
    #[inline]
    fn tags(&self) -> u8x16 {
        cast([self.first_tags.load(Relaxed).to_le(), u64::from(self.last_tags.load(Relaxed)).to_le()])
    }

    #[inline]
    fn set_tag(&self, entry: usize, tag: u8) {
        match entry.checked_sub(8) {
            None => self.first_tags.store(self.first_tags.load(Relaxed) | u64::from(tag) << (8 * entry), Relaxed),
            Some(entry) => self.last_tags.store(self.last_tags.load(Relaxed) | u32::from(tag) << (8 * entry), Relaxed),
        }
    }
}

/// Where to look for some content: its bucket in the high half, and its tag in the next byte.
#[derive(Clone, Copy, Default)]
pub(super) struct Address(u64);

impl Address {
    #[inline]
    fn bucket(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline]
    fn tag(self) -> u8 {
        (self.0 >> 24) as u8
    }

    #[inline]
    fn tags(self) -> u8x16 {
        cast([u32::from(self.tag()) * 0x0101_0101; 4])
    }
}

/// The first bucket stays vacant. Empty content hashes to it, and so is found at no extra cost.
pub(super) struct Index(Pages<Bucket>);

impl Index {
    pub fn new(capacity: usize) -> io::Result<Self> {
        Pages::new(Self::bytes_for(capacity) / size_of::<Bucket>()).map(Self)
    }

    pub fn bytes_for(capacity: usize) -> usize {
        (1 + capacity.div_ceil(NODES_PER_BUCKET)) * size_of::<Bucket>()
    }

    /// Has the system give memory to one part of the index, and changes nothing in it. Returns false if there is
    /// no such part. A page that is read first must be mapped twice, and the second time interrupts every thread.
    pub fn touch(&self, part: usize) -> bool {
        let Some(buckets) = self.0.chunks(HUGE_PAGE_BYTES / size_of::<Bucket>()).nth(part) else { return false };
        for bucket in buckets.iter().step_by(PAGE_BYTES / size_of::<Bucket>()) {
            let _ = bucket.entries[ENTRIES].compare_exchange(0, 0, Relaxed, Relaxed);
        }
        true
    }

    /// The address for a hash. This also starts loading the bucket.
    #[inline]
    pub fn address(&self, hash: u64) -> Address {
        let address = Address((hash >> 32) * self.0.len() as u64);
        prefetch(&self.0, address.bucket());
        address
    }

    /// The node that is most likely to be at this address, or the empty node.
    #[inline]
    pub fn guess(&self, address: Address, is_leaf: bool) -> NodeId {
        let bucket = &self.0[address.bucket()];
        let first = (bucket.tags().simd_eq(address.tags()).to_bitmask() | 1 << ENTRIES).trailing_zeros();
        node_in(bucket.entries[first as usize].load(Acquire), is_leaf)
    }

    /// Finds the node that `is_wanted` accepts, or else enters the one that `prepare` gives.
    #[inline]
    pub fn find_or_insert(
        &self,
        address: Address,
        is_leaf: bool,
        is_wanted: impl Fn(NodeId) -> bool,
        prepare: impl Fn() -> NodeId,
    ) -> NodeId {
        let mut place = address.bucket().max(1);
        loop {
            let bucket = &self.0[place];
            let tags = bucket.tags();
            let candidates = (tags.simd_eq(address.tags()) | tags.simd_eq(u8x16::splat(0))).to_bitmask();
            for entry in ones(u64::from(candidates) % (1 << ENTRIES)) {
                let mut found = bucket.entries[entry].load(Acquire);
                // Entries are never removed singly, so a vacancy ends the search.
                if found == 0 {
                    let node = prepare();
                    let new = node.0 | if is_leaf { LEAF } else { 0 };
                    let Err(rival) = bucket.entries[entry].compare_exchange(0, new, Release, Acquire) else {
                        bucket.set_tag(entry, address.tag());
                        return node;
                    };
                    found = rival;
                }
                if is_wanted(node_in(found, is_leaf)) {
                    return node_in(found, is_leaf);
                }
            }
            place = if place + 1 == self.0.len() { 1 } else { place + 1 };
        }
    }
}

/// The node in an entry. An entry of the wrong kind, a leaf for a branch or a branch for a leaf, counts as the empty
/// node.
#[inline]
fn node_in(entry: u32, is_leaf: bool) -> NodeId {
    NodeId(if is_leaf { entry.saturating_sub(LEAF) } else { entry.cast_signed().max(0).cast_unsigned() })
}
