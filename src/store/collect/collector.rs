//! Deciding whether to grow or to collect, and what a collection keeps.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::mark::MarkBits;
use super::sweep::{KeptResults, Sweep};
use crate::error::Result;
use crate::progress::Progress;
use crate::store::allocator::Allocator;
use crate::store::heap::Heap;
use crate::store::{NodeId, Store};

/// A collection uses one thread for this many nodes, since fewer take less time than waking another thread.
const NODES_PER_THREAD: usize = 1 << 14;
/// A table below this capacity takes so little memory that it is always grown, and never collected early.
const SMALLEST_COLLECTED_EARLY: usize = 1 << 18;

/// How many nodes a collection had to keep.
pub(in crate::store) struct Kept {
    /// The nodes of pinned trees.
    pinned: usize,
    /// The nodes of pinned trees and of the work in progress.
    needed: usize,
}

/// Sole access to a store's nodes.
pub(in crate::store) struct Collector<'a, 'b> {
    pub store: &'a Store,
    pub progress: &'a Progress,
    pub heap: &'a mut Heap,
    pub allocators: &'a mut [&'b mut Allocator],
}

impl Collector<'_, '_> {
    /// Frees at least `count` slots. It keeps the nodes on the threads' stacks, and those in `queued`.
    pub fn make_room(&mut self, count: usize, queued: &[NodeId], can_shorten: bool) -> Result<()> {
        if self.heap.unfinished_sweep.is_some() {
            return self.finish_sweep();
        }
        let capacity = self.heap.table.capacity();
        // Large factors save rehashing, and an index that is mostly empty costs little while it is small.
        let mut factor = if capacity < 1 << 22 { 8 } else { 4 };
        let may_grow = capacity < self.store.budget.max_nodes();
        if may_grow && capacity >= SMALLEST_COLLECTED_EARLY && self.heap.disposable_nodes > capacity / 3 {
            if self.collect(queued)?.needed < capacity / 3 {
                return Ok(());
            }
            factor = 2;
        }
        let larger = self.store.budget.grow_table(capacity.saturating_mul(factor));
        if larger > capacity && self.heap.commit(&self.store.arena, larger).is_ok() {
            self.start_sweep(larger, KeptResults::All)?;
            return self.finish_sweep();
        }
        let Kept { pinned, needed } = self.collect(queued)?;
        // With less than an eighth free, the time would all go to collecting.
        let is_full = capacity - self.heap.table.count() < count + capacity / 8;
        let should_shorten = can_shorten && needed - pinned > (capacity - pinned) / 2;
        if is_full || should_shorten { Err(self.store.budget.out_of_memory()) } else { Ok(()) }
    }

    /// Frees every node that is not pinned, held, being worked on, or part of a result that is worth keeping.
    pub fn collect(&mut self, queued: &[NodeId]) -> Result<Kept> {
        // Dropping the index first leaves its memory for the ranking.
        let capacity = self.heap.table.capacity();
        self.start_sweep(capacity, KeptResults::All)?;
        let pool = &self.store.pool;
        let threads = self.threads();
        let Heap { table, pins, held, usage, unfinished_sweep, disposable_nodes } = &mut *self.heap;
        let mark_bits = MarkBits::new(&self.store.arena, self.progress, capacity);
        let mark_all = |roots: Vec<NodeId>| {
            pool.run(threads, |thread| mark_bits.mark(roots.iter().copied(), usize::MAX, thread));
            mark_bits.count()
        };
        let pinned = mark_all(pins.roots());
        mark_bits.mark(held.iter(), usize::MAX, 0);
        let needed = mark_all(self.allocators.iter().flat_map(|it| &it.stack).chain(queued).copied().collect());

        // Results can be computed again, so they get only two fifths of the room that is left.
        let most = (needed + (capacity - needed) * 2 / 5).min(capacity / 4 * 3);
        let ranking = usage.ranking(capacity)?;
        let next = AtomicUsize::new(0);
        pool.run(threads, |_| mark_bits.mark_with_results(&ranking, &next, most));
        drop(ranking);
        self.progress.check()?;

        if let Some(sweep) = unfinished_sweep {
            sweep.keep_at_most(KeptResults::Surviving);
        }
        self.store.pinned_nodes.store(pinned, Relaxed);
        self.store.collections.fetch_add(1, Relaxed);
        table.keep_only(mark_bits.into_set());
        usage.age(capacity, |node| table.is_taken(node));
        *disposable_nodes = 0;
        self.finish_sweep()?;
        Ok(Kept { pinned, needed })
    }

    /// Starts a sweep that drops every result. The results are gone only once the sweep is finished.
    pub fn forget_results(&mut self) -> Result<()> {
        self.start_sweep(self.heap.table.capacity(), KeptResults::None)
    }

    fn start_sweep(&mut self, capacity: usize, results: KeptResults) -> Result<()> {
        let Heap { table, unfinished_sweep, .. } = &mut *self.heap;
        table.take_back_free_lists(self.allocators.iter_mut().map(|allocator| &mut allocator.free_list));
        table.empty_index(capacity)?;
        unfinished_sweep.get_or_insert_default().restart(results);
        Ok(())
    }

    pub fn finish_sweep(&mut self) -> Result<()> {
        if self.heap.unfinished_sweep.as_ref().is_some_and(Sweep::has_panicked) {
            self.start_sweep(self.heap.table.capacity(), KeptResults::All)?;
        }
        let threads = self.threads();
        let Heap { table, unfinished_sweep: Some(sweep), .. } = &*self.heap else { return Ok(()) };
        self.store.pool.run(threads, |_| sweep.run(&self.store.arena, table, self.progress));
        self.progress.check()?;
        self.store.budget.set_node_bytes(table.bytes());
        self.heap.unfinished_sweep = None;
        Ok(())
    }

    fn threads(&self) -> usize {
        self.heap.table.count() / NODES_PER_THREAD
    }
}
