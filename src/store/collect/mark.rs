//! Finding the nodes that a collection keeps.
//!
//! A node is marked only after its children. So whatever is marked is whole: marking can stop at any
//! point, and threads need not wait for each other.

use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::bitset::BitSet;
use super::{Arena, NodeId};
use crate::progress::Progress;

pub(super) struct Marks<'a> {
    arena: &'a Arena,
    progress: &'a Progress,
    bits: Vec<AtomicU64>,
    count: AtomicUsize,
}

impl<'a> Marks<'a> {
    pub fn new(arena: &'a Arena, progress: &'a Progress, capacity: usize) -> Self {
        // The empty node and the mark of a stack are always kept.
        let bits = (0..capacity.div_ceil(64)).map(|word| if word == 0 { 0b11 } else { 0 }.into()).collect();
        Self { arena, progress, bits, count: 2.into() }
    }

    pub fn count(&self) -> usize {
        self.count.load(Relaxed)
    }

    pub fn into_set(self) -> BitSet {
        self.bits.into_iter().map(AtomicU64::into_inner).collect()
    }

    #[inline]
    fn contains(&self, node: NodeId) -> bool {
        self.bits[node.index() / 64].load(Relaxed) >> (node.index() % 64) & 1 == 1
    }

    /// Marks `roots` and all below them, until the count nears `most` or the work is cancelled.
    /// Threads that are given the same roots set off in different directions.
    pub fn mark(&self, roots: impl Iterator<Item = NodeId>, most: usize, thread: usize) {
        let (mut uncounted, stride) = (0, (most / 64).min(1024));
        // The way down from a root, with the siblings still to visit.
        let mut path = Vec::new();
        for root in roots.filter(|&root| !self.contains(root)) {
            path.push(root);
            while let Some(&node) = path.last() {
                let depth = path.len();
                if !self.contains(node) && !self.arena.is_leaf(node) {
                    let children = self.arena.children(node);
                    let turn = thread.rotate_right(2 * (depth as u32 % 4)) % 4;
                    let unmarked =
                        (0..4).map(|quarter| children[quarter ^ turn]).filter(|&child| !self.contains(child));
                    path.extend(unmarked.inspect(|&child| self.arena.prefetch(child)));
                }
                if path.len() > depth {
                    continue;
                }
                path.pop();
                let bit = 1 << (node.index() % 64);
                uncounted += usize::from(self.bits[node.index() / 64].fetch_or(bit, Relaxed) & bit == 0);
                if uncounted > stride {
                    self.count.fetch_add(std::mem::take(&mut uncounted), Relaxed);
                    if self.count() >= most || self.progress.is_cancelled() {
                        return;
                    }
                }
            }
        }
        self.count.fetch_add(uncounted, Relaxed);
    }

    /// Marks the branches in `ranking` and their results. Threads share `next`, to take turns at it.
    pub fn mark_with_results(&self, ranking: &[AtomicU32], next: &AtomicUsize, most: usize) {
        let arena = self.arena;
        while let Some(ranked) = ranking.chunks(256).nth(next.fetch_add(1, Relaxed)) {
            if self.count() >= most || self.progress.is_cancelled() {
                break;
            }
            let nodes = || ranked.iter().map(|node| NodeId(node.load(Relaxed))).filter(|&node| !arena.is_leaf(node));
            nodes().for_each(|node| arena.prefetch(node));
            let results = nodes().flat_map(|node| arena.results(node)).map(|(_, result)| result);
            let results: Vec<_> = results.inspect(|&result| arena.prefetch(result)).collect();
            self.mark(nodes().chain(results), most, 0);
        }
    }
}
