//! Finding the nodes that a collection keeps.
//!
//! A node is marked only after its children, so all the descendants of a marked node are marked too. Marking can
//! therefore stop at any point, and threads need not wait for each other.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use fixedbitset::FixedBitSet;

use crate::progress::Progress;
use crate::store::arena::SLOTS_PER_WORD;
use crate::store::{Arena, NodeId};

/// A bit for each slot, set if the collection keeps its node.
pub(super) struct MarkBits<'a> {
    arena: &'a Arena,
    progress: &'a Progress,
    bits: Vec<AtomicUsize>,
    count: AtomicUsize,
}

impl<'a> MarkBits<'a> {
    pub fn new(arena: &'a Arena, progress: &'a Progress, capacity: usize) -> Self {
        let reserved = (1 << NodeId::RESERVED) - 1;
        let bits = (0..capacity / SLOTS_PER_WORD).map(|word| if word == 0 { reserved } else { 0 }.into()).collect();
        Self { arena, progress, bits, count: NodeId::RESERVED.into() }
    }

    pub fn count(&self) -> usize {
        self.count.load(Relaxed)
    }

    pub fn into_set(self) -> FixedBitSet {
        let capacity = self.bits.len() * SLOTS_PER_WORD;
        FixedBitSet::with_capacity_and_blocks(capacity, self.bits.into_iter().map(AtomicUsize::into_inner))
    }

    #[inline]
    fn contains(&self, node: NodeId) -> bool {
        self.bits[node.index() / SLOTS_PER_WORD].load(Relaxed) >> (node.index() % SLOTS_PER_WORD) & 1 == 1
    }

    /// Marks `roots` and all below them, until the count nears `most` or the work is cancelled.
    /// Threads that are given the same roots visit children in different orders, and so share the work.
    pub fn mark(&self, roots: impl Iterator<Item = NodeId>, most: usize, thread: usize) {
        let count_every = (most / 64).min(1024);
        let mut uncounted = 0;
        // The way down from a root, with the siblings still to visit.
        let mut path = Vec::new();
        for root in roots.filter(|&root| !self.contains(root)) {
            path.push(root);
            while let Some(&node) = path.last() {
                let depth = path.len();
                if !self.contains(node) && !self.arena.is_leaf(node) {
                    let children = self.arena.children(node);
                    let order = thread.rotate_right(2 * (depth as u32 % 4)) % 4;
                    let unmarked =
                        (0..4).map(|quarter| children[quarter ^ order]).filter(|&child| !self.contains(child));
                    path.extend(unmarked.inspect(|&child| self.arena.prefetch(child)));
                }
                if path.len() > depth {
                    continue;
                }
                path.pop();
                let bit = 1 << (node.index() % SLOTS_PER_WORD);
                uncounted += usize::from(self.bits[node.index() / SLOTS_PER_WORD].fetch_or(bit, Relaxed) & bit == 0);
                if uncounted > count_every {
                    self.count.fetch_add(std::mem::take(&mut uncounted), Relaxed);
                    if self.count() >= most || self.progress.is_cancelled() {
                        return;
                    }
                }
            }
        }
        self.count.fetch_add(uncounted, Relaxed);
    }

    /// Marks the branches in `ranking` and their results, until the count nears `most`. `next` is the number of the
    /// next chunk of the ranking, and all threads share it.
    pub fn mark_with_results(&self, ranking: &[AtomicU32], next: &AtomicUsize, most: usize) {
        let arena = self.arena;
        while let Some(ranked) = ranking.chunks(256).nth(next.fetch_add(1, Relaxed)) {
            if self.count() >= most || self.progress.is_cancelled() {
                break;
            }
            let nodes = || ranked.iter().map(|node| NodeId(node.load(Relaxed))).filter(|&node| !arena.is_leaf(node));
            nodes().for_each(|node| arena.prefetch(node));
            let results = nodes().flat_map(|node| arena.all_results(node));
            let results: Vec<_> = results.inspect(|&result| arena.prefetch(result)).collect();
            self.mark(nodes().chain(results), most, 0);
        }
    }
}
