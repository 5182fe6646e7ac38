//! The hash table that finds a node by its content.
//!
//! An entry is 32 bits: a handle, and in the bits that the handle does not need, a tag from the
//! hash. Eight entries make a bucket, which is searched in one comparison. So a new node costs one
//! cache miss, and a known one costs a second, which brings its results along.

use std::io;

use memmap2::MmapMut;
use wide::u32x8;

use super::NodeId;
use super::memory::{prefetch, zeroed_pages};

type Bucket = [u32; 8];

/// Entries in a bucket, on average, when the index is at its fullest.
const NODES_PER_BUCKET: usize = 6;

/// The high half picks the bucket, and the low half gives the tag. Bit 31, which is in every tag,
/// tells leaves from branches, since a leaf's cells could spell a branch's children.
#[derive(Clone, Copy, Default)]
pub(super) struct Hash(u64);

impl Hash {
    const LEAF: u64 = 1 << 31;

    #[inline]
    pub fn of_branch([north, south]: [u64; 2]) -> Self {
        Self(fold(north ^ 0x243f_6a88_85a3_08d3, south ^ 0x9319_8a2e_8370_7344) & !Self::LEAF)
    }

    #[inline]
    pub fn of_leaf([a, b, c, d]: [u64; 4]) -> Self {
        let first = fold(a ^ 0xa409_3822_299f_31d0, b ^ 0x082e_fa98_ec4e_6c89);
        let second = fold(c ^ 0x4528_21e6_38d0_1377, d ^ 0xbe54_66cf_34e9_0c6c);
        Self(fold(first ^ second, 0x9e37_79b9_7f4a_7c15) | Self::LEAF)
    }
}

#[inline]
fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

pub(super) struct Index {
    pages: MmapMut,
    capacity: usize,
}

impl Index {
    /// An empty index for the handles below `capacity`, which is at most 2^31.
    pub fn new(capacity: usize) -> io::Result<Self> {
        Ok(Self { pages: zeroed_pages(Self::bytes_for(capacity))?, capacity })
    }

    pub fn bytes_for(capacity: usize) -> usize {
        capacity.div_ceil(NODES_PER_BUCKET) * size_of::<Bucket>()
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    #[inline]
    pub fn buckets(&mut self) -> Buckets<'_> {
        let handle_mask = (self.capacity.next_power_of_two() - 1) as u32;
        Buckets { buckets: bytemuck::cast_slice_mut(&mut self.pages), handle_mask }
    }
}

/// The index, opened for a run of look-ups.
pub(super) struct Buckets<'a> {
    buckets: &'a mut [Bucket],
    handle_mask: u32,
}

impl Buckets<'_> {
    #[inline]
    fn home(&self, hash: Hash) -> usize {
        (((hash.0 >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    #[inline]
    fn tag(&self, hash: Hash) -> u32 {
        hash.0 as u32 & !self.handle_mask
    }

    /// One bit for each entry of the bucket that equals `value` under `mask`.
    #[inline]
    fn matches(&self, bucket: usize, mask: u32, value: u32) -> u32 {
        (u32x8::from_array(self.buckets[bucket]) & u32x8::splat(mask)).simd_eq(u32x8::splat(value)).to_bitmask()
    }

    #[inline]
    fn first(&self, bucket: usize, matches: u32) -> NodeId {
        NodeId(self.buckets[bucket][matches.trailing_zeros() as usize % 8] & self.handle_mask)
    }

    #[inline]
    pub fn prefetch(&self, hash: Hash) {
        prefetch(&self.buckets[self.home(hash)]);
    }

    /// The node that most likely has this hash, or the empty node.
    #[inline]
    pub fn guess(&self, hash: Hash) -> NodeId {
        let bucket = self.home(hash);
        let matches = self.matches(bucket, !self.handle_mask, self.tag(hash));
        std::hint::select_unpredictable(matches == 0, NodeId::EMPTY, self.first(bucket, matches))
    }

    /// Finds the node that `is_wanted` accepts, or else enters the one that `create` makes.
    #[inline]
    pub fn find_or_insert(
        &mut self,
        hash: Hash,
        is_wanted: impl Fn(NodeId) -> bool,
        create: impl FnOnce() -> NodeId,
    ) -> NodeId {
        let (mut bucket, tag) = (self.home(hash), self.tag(hash));
        loop {
            let mut matches = self.matches(bucket, !self.handle_mask, tag);
            while matches != 0 {
                let node = self.first(bucket, matches);
                if is_wanted(node) {
                    return node;
                }
                matches &= matches - 1;
            }
            // Entries are never removed singly, so a vacancy ends the search.
            let vacancies = self.matches(bucket, u32::MAX, 0);
            if vacancies != 0 {
                let node = create();
                self.buckets[bucket][vacancies.trailing_zeros() as usize % 8] = tag | node.0;
                return node;
            }
            bucket = if bucket + 1 == self.buckets.len() { 0 } else { bucket + 1 };
        }
    }
}
