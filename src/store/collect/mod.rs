//! Making room: growing the table while the limit allows, and then collecting garbage.
//!
//! With gigabytes of nodes either takes seconds, so both can be cancelled. Marks are then simply
//! dropped. A sweep keeps its place, and the next writer finishes it.

use std::ops::Range;
use std::sync::Weak;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use parking_lot::Mutex;

use super::arena::Arena;
use super::mark::Marks;
use super::store::State;
use super::table::Table;
use super::{Memo, NodeId, Store};
use crate::error::Result;
use crate::progress::Progress;

/// Fewer are done before a thread could start.
const NODES_PER_THREAD: usize = 1 << 14;

/// A pass over the surviving nodes that fills a new index and drops results that are gone.
pub(super) struct Sweep {
    next_word: AtomicUsize,
    results: Keep,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Keep {
    None,
    Surviving,
    All,
}

/// How many nodes a collection had to keep: for trees, and in all.
pub struct Kept {
    pinned: usize,
    needed: usize,
}

/// Sole access to a store's table.
pub(super) struct Collector<'a> {
    pub store: &'a Store,
    pub progress: &'a Progress,
    pub state: &'a mut State,
}

impl Collector<'_> {
    /// Frees at least `count` slots. The nodes on desks are spared, and so are `in_flight`.
    #[cold]
    pub fn make_room(&mut self, count: usize, in_flight: &[NodeId]) -> Result<()> {
        if self.state.unfinished_sweep.is_some() {
            return self.finish_sweep();
        }
        let (capacity, most) = (self.state.table.capacity(), self.store.max_nodes_beside(self.state.lent_bytes));
        if capacity < most {
            // Larger strides save rehashing, for as long as the unused part of the index is small change.
            let factor = if capacity < 1 << 22 { 8 } else { 4 };
            self.start_sweep(capacity.saturating_mul(factor).min(most), Keep::All)?;
            self.finish_sweep()?;
        } else {
            let Kept { pinned, needed } = self.collect(in_flight)?;
            // With less to spare, the time would all go to collecting.
            let is_full = capacity - self.state.table.count() < count + capacity / 8;
            if is_full || self.state.can_shorten && needed - pinned > (capacity - pinned) / 2 {
                return Err(self.store.out_of_memory());
            }
        }
        self.store.publish_usage(&self.state.table);
        Ok(())
    }

    /// Frees every node that is not pinned, held, in flight, or part of a result that is worth keeping.
    pub fn collect(&mut self, in_flight: &[NodeId]) -> Result<Kept> {
        // Dropping the index first leaves its memory for the ranking.
        let capacity = self.state.table.capacity();
        self.start_sweep(capacity, Keep::All)?;
        let State { table, desks, pins, held, usage, .. } = &mut *self.state;
        let (marks, threads) = (Marks::new(&self.store.arena, self.progress, capacity), threads_for(self.store, table));
        let mark_all = |roots: Vec<NodeId>| {
            on_threads(threads, |thread| marks.mark(roots.iter().copied(), usize::MAX, thread));
            marks.count()
        };
        let pinned = mark_all(pins.iter().filter_map(Weak::upgrade).map(|pin| pin.square.node).collect());
        marks.mark(held.members(), usize::MAX, 0);
        let needed = mark_all(
            desks.iter_mut().map(Mutex::get_mut).flat_map(|desk| &desk.stack).chain(in_flight).copied().collect(),
        );

        // Results are a luxury, and get the smaller part of the room that is left.
        let most = (needed + (capacity - needed) * 2 / 5).min(capacity / 4 * 3);
        let (ranking, next) = (usage.ranking(capacity)?, AtomicUsize::new(0));
        on_threads(threads, |_| marks.mark_with_results(&ranking, &next, most));
        drop(ranking);
        self.progress.check()?;

        self.store.pinned_nodes.store(pinned, Relaxed);
        let count = marks.count();
        table.keep_only(marks.into_set(), count);
        usage.age(capacity, &table.taken);
        self.state.unfinished_sweep.iter_mut().for_each(|sweep| sweep.results = sweep.results.min(Keep::Surviving));
        self.finish_sweep()?;
        Ok(Kept { pinned, needed })
    }

    pub fn forget_results(&mut self) -> Result<()> {
        self.start_sweep(self.state.table.capacity(), Keep::None)
    }

    fn start_sweep(&mut self, capacity: usize, results: Keep) -> Result<()> {
        let State { table, desks, unfinished_sweep, .. } = &mut *self.state;
        table.recall(desks.iter_mut().map(Mutex::get_mut));
        table.empty_index(capacity)?;
        let results = unfinished_sweep.as_ref().map_or(results, |sweep| sweep.results.min(results));
        *unfinished_sweep = Some(Sweep { next_word: 0.into(), results });
        Ok(())
    }

    pub fn finish_sweep(&mut self) -> Result<()> {
        const WORDS_AT_ONCE: usize = 8;
        let State { table, unfinished_sweep: Some(sweep), .. } = &*self.state else { return Ok(()) };
        on_threads(threads_for(self.store, table), |_| {
            while !self.progress.is_cancelled() {
                let first = sweep.next_word.fetch_add(WORDS_AT_ONCE, Relaxed);
                if first >= table.taken.word_count() {
                    break;
                }
                sweep.visit(&self.store.arena, table, first..first + WORDS_AT_ONCE);
            }
        });
        self.progress.check()?;
        self.state.unfinished_sweep = None;
        Ok(())
    }
}

fn threads_for(store: &Store, table: &Table) -> usize {
    store.threads().min(table.count() / NODES_PER_THREAD)
}

/// Runs `work` on this thread and on others, each with its number. Any one must be able to do it all.
fn on_threads(threads: usize, work: impl Fn(usize) + Sync) {
    thread::scope(|scope| {
        let work = &work;
        for thread in 1..threads {
            // A thread that cannot start leaves its share to the others.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work(thread));
        }
        work(0);
    });
}

impl Sweep {
    fn visit(&self, arena: &Arena, table: &Table, words: Range<usize>) {
        table.reindex(arena, words.clone());
        if self.results == Keep::All {
            return;
        }
        let nodes = words.flat_map(|word| table.taken.members_of_word(word));
        for branch in nodes.filter(|&node| !node.is_empty() && !arena.is_leaf(node)) {
            for (stride, result) in arena.results(branch) {
                if self.results == Keep::None || !table.taken.contains(result) {
                    arena.set_memo(branch, stride, Memo::UNKNOWN);
                }
            }
        }
    }
}
