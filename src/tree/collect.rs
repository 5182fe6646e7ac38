//! Making room: growing the table while the limit allows, and then collecting garbage.
//!
//! With gigabytes of nodes either takes seconds, so both can be cancelled. Marking changes nothing
//! and is simply dropped. Sweeping keeps its place, and the next writer finishes it.

use std::sync::Weak;
use std::sync::atomic::Ordering::Relaxed;

use super::arena::Arena;
use super::bitset::BitSet;
use super::index::Index;
use super::store::capacity_within;
use super::{Memo, NodeId, Writer};
use crate::error::Result;
use crate::progress::Progress;

/// A pass over the surviving nodes that fills a new index and drops results that are gone.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    next_word: usize,
    results: Keep,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Keep {
    None,
    Surviving,
    All,
}

impl Writer<'_> {
    #[cold]
    pub(super) fn make_room(&mut self, count: usize, in_flight: &[NodeId]) -> Result<()> {
        self.finish_sweep()?;
        while self.state.table.room() < count {
            let capacity = self.state.table.index.capacity();
            if capacity < self.max_nodes() {
                self.grow(capacity)?;
            } else {
                self.collect(in_flight)?;
                // With less to spare, the time would all go to collecting.
                if self.state.table.room() < count + capacity / 8 {
                    return Err(self.store.out_of_memory());
                }
            }
        }
        self.publish_usage();
        Ok(())
    }

    fn max_nodes(&self) -> usize {
        capacity_within(self.store.limit_bytes(), self.state.lent_bytes)
    }

    fn grow(&mut self, capacity: usize) -> Result<()> {
        // Larger strides save rehashing, for as long as the unused part of the index is small change.
        let factor = if capacity < 1 << 22 { 4 } else { 2 };
        let capacity = capacity.saturating_mul(factor).min(self.max_nodes());
        self.arena.extend_to(capacity)?;
        self.start_sweep(capacity, Keep::All)?;
        self.finish_sweep()
    }

    /// Frees every node that is not pinned, held, in flight, or a result that is worth keeping.
    pub fn collect(&mut self, in_flight: &[NodeId]) -> Result<()> {
        self.finish_sweep()?;
        let state = &*self.state;
        let mut marker = Marker::new(self.arena, &state.table.slots.leaves, self.progress);
        for pin in state.pins.iter().filter_map(Weak::upgrade) {
            marker.mark(pin.square.node, usize::MAX)?;
        }
        self.store.pinned_nodes.store(marker.count, Relaxed);
        for root in state.held.members().chain(in_flight.iter().copied()) {
            marker.mark(root, usize::MAX)?;
        }
        let capacity = state.table.index.capacity();
        // Results are a luxury: they may fill half of the table, and no more.
        marker.mark_results(capacity / 2)?;

        let Marker { marked, count, .. } = marker;
        self.start_sweep(capacity, Keep::Surviving)?;
        let slots = &mut self.state.table.slots;
        (slots.taken, slots.count, slots.search_from) = (marked, count, 0);
        self.finish_sweep()
    }

    pub(super) fn forget_results(&mut self) -> Result<()> {
        self.start_sweep(self.state.table.index.capacity(), Keep::None)
    }

    fn start_sweep(&mut self, capacity: usize, results: Keep) -> Result<()> {
        // The new index takes no memory until it is filled, and by then the old one is gone.
        self.state.table.index = Index::new(capacity)?;
        let results = self.state.unfinished_sweep.map_or(results, |sweep| sweep.results.min(results));
        self.state.unfinished_sweep = Some(Sweep { next_word: 0, results });
        Ok(())
    }

    fn finish_sweep(&mut self) -> Result<()> {
        const WORDS_AT_ONCE: usize = 4;
        let state = &mut *self.state;
        let Some(sweep) = &mut state.unfinished_sweep else { return Ok(()) };
        while sweep.next_word < state.table.slots.taken.word_count() {
            self.progress.check()?;
            let words = sweep.next_word..sweep.next_word + WORDS_AT_ONCE;
            sweep.next_word = words.end;
            state.table.reindex(self.arena, words.clone());
            if sweep.results == Keep::All {
                continue;
            }
            let slots = &state.table.slots;
            let nodes = words.flat_map(|word| slots.taken.members_of_word(word));
            for branch in nodes.filter(|&node| !slots.leaves.contains(node)) {
                for (stride, result) in self.arena.results(branch) {
                    if sweep.results == Keep::None || !slots.taken.contains(result) {
                        self.arena.set_memo(branch, stride, Memo::UNKNOWN);
                    }
                }
            }
        }
        state.unfinished_sweep = None;
        Ok(())
    }
}

struct Marker<'a> {
    arena: &'a Arena,
    leaves: &'a BitSet,
    progress: &'a Progress,
    marked: BitSet,
    count: usize,
    /// The way down from the root that is being marked, with the siblings still to visit.
    path: Vec<NodeId>,
}

impl<'a> Marker<'a> {
    fn new(arena: &'a Arena, leaves: &'a BitSet, progress: &'a Progress) -> Self {
        let mut marked = BitSet::default();
        marked.insert(NodeId::EMPTY);
        Self { arena, leaves, progress, marked, count: 1, path: Vec::new() }
    }

    /// Marks a node and everything below it, unless the count reaches `most` first. Children are
    /// marked before their parents, so whatever is marked is whole.
    fn mark(&mut self, root: NodeId, most: usize) -> Result<()> {
        self.path.clear();
        self.path.push(root);
        while let Some(&node) = self.path.last().filter(|_| self.count < most) {
            self.progress.check()?;
            let depth = self.path.len();
            if !self.marked.contains(node) && !self.leaves.contains(node) {
                let unmarked = self.arena.children(node).into_iter().filter(|&child| !self.marked.contains(child));
                self.path.extend(unmarked.inspect(|&child| self.arena.prefetch(child)));
            }
            if self.path.len() == depth {
                self.path.pop();
                self.count += usize::from(self.marked.insert(node));
            }
        }
        Ok(())
    }

    /// Marks the results of marked nodes, which are those most likely to be asked for again.
    fn mark_results(&mut self, most: usize) -> Result<()> {
        let mut word = 0;
        while word < self.marked.word_count() && self.count < most {
            for branch in self.marked.members_of_word(word).filter(|&node| !self.leaves.contains(node)) {
                for (_, result) in self.arena.results(branch) {
                    self.mark(result, most)?;
                }
            }
            word += 1;
        }
        Ok(())
    }
}
