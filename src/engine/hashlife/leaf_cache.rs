//! Which [patches](PatchCache) a leaf has, and which leaf some patches make.
//!
//! A leaf with several planes is several nodes, which are slow to read and slower to look up. Most leaves recur
//! soon, so each direction has a direct-mapped cache.

use bytemuck::{Zeroable, cast};

use crate::engine::kernel::{LeafPatches, PatchCache};
use crate::error::Result;
use crate::store::{Arena, NodeId, Pages, prefetch};

const SLOTS_LOG2: u32 = 15;
const FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Zeroable)]
struct Entry {
    leaf: NodeId,
    /// The entry is valid only while the cache is in this epoch.
    epoch: u64,
    patches: LeafPatches,
}

pub struct LeafCache {
    pub patches: PatchCache,
    /// The first half is indexed by leaf, and the second half by patches.
    entries: Pages<Entry>,
    /// Increasing this forgets every entry at once.
    epoch: u64,
    /// The store's count of collections in this epoch, once it is known.
    collections: Option<u64>,
}

fn slot_of_leaf(leaf: NodeId) -> usize {
    (u64::from(cast::<_, u32>(leaf)).wrapping_mul(FACTOR) >> (u64::BITS - SLOTS_LOG2)) as usize
}

fn slot_of_patches(patches: &LeafPatches) -> usize {
    let hash = cast::<_, [u64; 4]>(*patches)
        .iter()
        .fold(0, |hash: u64, row| (hash.rotate_left(29) ^ row).wrapping_mul(FACTOR));
    (1 << SLOTS_LOG2) + (hash >> (u64::BITS - SLOTS_LOG2)) as usize
}

impl LeafCache {
    pub fn new(patches: PatchCache) -> Result<Self> {
        Ok(Self { patches, entries: Pages::new(2 << SLOTS_LOG2)?, epoch: 1, collections: None })
    }

    /// Makes the next look at the store's collections forget all leaves, since a new step may be in another store.
    pub fn begin_step(&mut self) {
        self.collections = None;
    }

    /// Forgets all leaves if the store has collected garbage since the last call, because their handles may be stale.
    pub fn note_collections(&mut self, collections: u64) {
        self.epoch += u64::from(self.collections.replace(collections) != Some(collections));
    }

    /// Makes sure that no patch is renumbered during the next `blocks` blocks.
    pub fn make_room(&mut self, blocks: usize) {
        self.epoch += u64::from(self.patches.make_room(blocks));
    }

    pub fn prefetch_patches_of(&self, leaf: NodeId) {
        prefetch(&self.entries, slot_of_leaf(leaf));
    }

    #[inline]
    pub fn patches_of(&mut self, arena: &Arena, leaf: NodeId) -> LeafPatches {
        let entry = &mut self.entries[slot_of_leaf(leaf)];
        if (entry.leaf, entry.epoch) != (leaf, self.epoch) {
            *entry = Entry { leaf, epoch: self.epoch, patches: self.patches.cut(&arena.planes(leaf)) };
        }
        entry.patches
    }

    pub fn prefetch_leaf_of(&self, patches: &LeafPatches) {
        prefetch(&self.entries, slot_of_patches(patches));
    }

    #[inline]
    pub fn leaf_of(&self, patches: &LeafPatches) -> Option<NodeId> {
        let entry = &self.entries[slot_of_patches(patches)];
        (entry.epoch == self.epoch && entry.patches == *patches).then_some(entry.leaf)
    }

    pub fn remember(&mut self, leaf: NodeId, patches: LeafPatches) {
        for slot in [slot_of_leaf(leaf), slot_of_patches(&patches)] {
            self.entries[slot] = Entry { leaf, epoch: self.epoch, patches };
        }
    }
}
