//! Making nodes, and keeping them from the collector.

use std::hash::Hash;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use ahash::AHashMap;
use num_bigint::BigUint;
use parking_lot::MutexGuard;

use super::allocator::Allocator;
use super::collect::Collector;
use super::content::Content;
use super::index::Index;
use super::labels::Labels;
use super::{
    Arena, Leaf, NodeId, Pin, Planes, Quad, ResultKind, Results, Root, StepTag, Store, WriterState, multistate_children,
};
use crate::error::{Error, Result};
use crate::platform::Instant;
use crate::progress::Progress;
use crate::rule::Rule;

/// How long a writer goes on once another is waiting.
pub const SHORTEST_TURN: Duration = Duration::from_millis(15);
/// A writer that had to wait gets a turn as long as its wait, up to this, so that long steps cannot starve it.
const LONGEST_TURN: Duration = Duration::from_millis(100);

/// The right to make nodes in a store. Each node that it returns is safe from collection until the writer is dropped.
///
/// One writer works at a time. While others wait, it [gives way](Self::give_way) to them now and then, so that
/// a long load or edit holds up no other pattern.
pub struct Writer<'a> {
    pub store: &'a Arc<Store>,
    pub arena: &'a Arena,
    pub progress: &'a Progress,
    pub(super) state: MutexGuard<'a, WriterState>,
    turn_length: Duration,
    /// When this writer first saw, in its present turn, that another writer was waiting.
    wanted_since: Option<Instant>,
    /// A step's labels for its results are valid only until the next writer begins a step. So a step never pauses,
    /// and takes turns by starting again instead, as `engine/hashlife/turns.rs` explains.
    is_stepping: bool,
}

impl Store {
    /// Waits for the right to make nodes. Both the wait and the work stop early if `progress` is cancelled.
    pub fn write<'a>(self: &'a Arc<Self>, progress: &'a Progress) -> Result<Writer<'a>> {
        let state = self.state.try_lock().map_or_else(|| self.wait_for_state(progress), Ok)?;
        self.turns_begun.fetch_add(1, Relaxed);
        Ok(Writer {
            store: self,
            arena: &self.arena,
            state,
            progress,
            turn_length: SHORTEST_TURN,
            wanted_since: None,
            is_stepping: false,
        })
    }

    fn wait_for_state(&self, progress: &Progress) -> Result<MutexGuard<'_, WriterState>> {
        self.waiting_writers.fetch_add(1, Relaxed);
        scopeguard::defer!(_ = self.waiting_writers.fetch_sub(1, Relaxed));
        while !progress.is_cancelled() {
            if let Some(state) = self.state.try_lock_for(SHORTEST_TURN) {
                return Ok(state);
            }
        }
        Err(Error::Cancelled)
    }

    pub fn has_waiting_writer(&self) -> bool {
        self.waiting_writers.load(Relaxed) > 0
    }

    /// Sleeps for as long as other writers keep coming, up to `longest`. One edit may need many writers in a row.
    pub fn wait_while_written(&self, longest: Duration) {
        let started = Instant::now();
        let mut seen = None;
        while started.elapsed() < longest {
            let count = self.turns_begun.load(Relaxed);
            if seen.replace(count) == Some(count) && !self.has_waiting_writer() {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl<'a> Writer<'a> {
    pub fn leaf(&mut self, cells: Leaf) -> Result<NodeId> {
        self.intern(cells)
    }

    pub fn branch(&mut self, children: Quad) -> Result<NodeId> {
        self.intern(children)
    }

    /// The node of level 4 with these states.
    pub fn planes(&mut self, planes: &Planes) -> Result<NodeId> {
        if planes.count <= 1 {
            return self.leaf(planes.leaves[0]);
        }
        self.store.has_multistate_nodes.store(true, Relaxed);
        let pairs = &planes.leaves.as_chunks().0[..planes.count.div_ceil(2)];
        pairs.iter().try_rfold(NodeId::EMPTY, |above, &[first, second]| {
            let (first, second) = (self.leaf(first)?, self.leaf(second)?);
            multistate_children(first, second, above).map_or(Ok(first), |children| self.branch(children))
        })
    }

    /// The node for each content, several times faster than one by one.
    pub fn intern_all(&mut self, contents: &[impl Content]) -> Result<Vec<NodeId>> {
        let arena = self.arena;
        let mut nodes = Vec::with_capacity(contents.len());
        for contents in contents.chunks((self.store.budget.max_nodes() / 64).min(1024)) {
            let (index, allocator) = self.allocator_for(contents.len())?;
            allocator.intern_all(index, arena, contents);
            nodes.extend(allocator.stack.drain(allocator.stack.len() - contents.len()..));
            nodes[nodes.len() - contents.len()..].iter().for_each(|&node| self.hold(node));
        }
        Ok(nodes)
    }

    #[inline]
    fn intern(&mut self, content: impl Content) -> Result<NodeId> {
        let arena = self.arena;
        let (index, allocator) = self.allocator_for(1)?;
        let node = allocator.intern(index, arena, content);
        self.hold(node);
        Ok(node)
    }

    /// The writer's own allocator, with `count` free slots.
    #[inline]
    fn allocator_for(&mut self, count: usize) -> Result<(&Index, &mut Allocator)> {
        self.give_way()?;
        loop {
            let WriterState { heap, allocators, .. } = &mut *self.state;
            if heap.unfinished_sweep.is_none() && heap.table.fill_free_list(&mut allocators[0].free_list, count) {
                break;
            }
            self.with_collector(|collector| collector.make_room(count, &[], false))?;
        }
        let WriterState { heap, allocators, .. } = &mut *self.state;
        Ok((&heap.table.index, &mut allocators[0]))
    }

    /// Fails if the work is cancelled, and lets other writers have the store if they have waited for a turn.
    /// Making a node does this too, so only a long loop that makes none need call it.
    #[inline]
    pub fn give_way(&mut self) -> Result<()> {
        if self.store.has_waiting_writer()
            && !self.is_stepping
            && self.wanted_since.get_or_insert_with(Instant::now).elapsed() >= self.turn_length
        {
            self.pause();
        }
        self.progress.check()
    }

    /// Fails unless this much working memory fits beside the nodes so far.
    pub fn check_room(&self, bytes: usize) -> Result<()> {
        self.store.budget.set_node_bytes(self.state.heap.table.bytes());
        self.store.budget.check_room(bytes as u64)
    }

    /// Adds to a table of answers that an edit keeps, and fails if the table would outgrow the memory limit.
    #[inline]
    pub fn remember<K: Hash + Eq>(&self, known: &mut AHashMap<K, NodeId>, key: K, node: NodeId) -> Result<()> {
        const CHECK_INTERVAL: usize = 1 << 14;
        known.insert(key, node);
        if known.len().is_multiple_of(CHECK_INTERVAL) {
            // While a table doubles, the old one and the new one both exist.
            let tables = if known.len() + CHECK_INTERVAL > known.capacity() { 3 } else { 1 };
            self.check_room(tables * known.capacity() * (size_of::<(K, NodeId)>() + 3))?;
        }
        Ok(())
    }

    #[cold]
    fn pause(&mut self) {
        let store = self.store;
        let started = Instant::now();
        let ticket = store.turns_begun.fetch_add(1, Relaxed);
        self.state.heap.held.set_aside(ticket);
        MutexGuard::unlocked_fair(&mut self.state, || {
            store.wait_while_written(SHORTEST_TURN);
            // This writer counts as waiting while the lock is taken again, so that its holder gives way in turn.
            store.waiting_writers.fetch_add(1, Relaxed);
        });
        store.waiting_writers.fetch_sub(1, Relaxed);
        self.state.heap.held.take_back(ticket);
        self.turn_length = started.elapsed().clamp(SHORTEST_TURN, LONGEST_TURN);
        self.wanted_since = None;
    }

    #[cold]
    fn with_collector<T>(&mut self, act: impl FnOnce(&mut Collector) -> T) -> T {
        let WriterState { heap, allocators, .. } = &mut *self.state;
        let allocators = &mut Vec::from_iter(allocators);
        act(&mut Collector { store: self.store, progress: self.progress, heap, allocators })
    }

    /// Collects garbage now, for tests and benchmarks.
    pub fn collect(&mut self) -> Result<()> {
        self.with_collector(|collector| collector.collect(&[]).map(drop))
    }

    /// Keeps a node from collection until this writer is dropped.
    #[inline]
    pub fn hold(&mut self, node: NodeId) {
        self.state.heap.held.insert(node);
    }

    /// Keeps a root from collection for as long as the pin lives.
    pub fn add_pin(&mut self, root: Root) -> Arc<Pin> {
        self.state.heap.pins.add(root)
    }

    /// Marks the nodes that `build` makes as unlikely to be met again. A table that is mostly full of
    /// such nodes is collected instead of grown.
    pub fn disposably<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.state.heap.table.count();
        let built = build(self);
        self.state.heap.disposable_nodes += self.state.heap.table.count().saturating_sub(before);
        built
    }

    /// Readies the store for a step of `generations` under `rule`. Returns the results under that rule,
    /// and the tag for the step's long parts.
    pub fn begin_step(
        &mut self,
        rule: &Rule,
        kind: ResultKind,
        generations: &BigUint,
    ) -> Result<(Results<'a>, StepTag)> {
        self.is_stepping = true;
        self.store.has_multistate_nodes.fetch_or(rule.state_count() > 2, Relaxed);
        if self.state.labels.are_used_up() || self.store.lanes.read().is_full() {
            self.with_collector(|collector| collector.forget_results())?;
            self.state.labels = Labels::default();
            self.store.lanes.write().clear();
        }
        if self.state.heap.unfinished_sweep.is_some() {
            self.with_collector(|collector| collector.finish_sweep())?;
        }
        let labels = &mut self.state.labels;
        let rule = labels.rule_tag(rule, kind);
        let results = Results { arena: self.arena, rule, kind, is_only_rule: labels.has_one_rule() };
        Ok((results, labels.long_step_tag(generations)))
    }
}

/// This also runs when a step panics, so the next writer finds none of that step's nodes held or on a stack.
impl Drop for Writer<'_> {
    fn drop(&mut self) {
        let WriterState { heap, allocators, .. } = &mut *self.state;
        heap.held.clear();
        allocators.iter_mut().for_each(|allocator| allocator.stack.clear());
        self.store.budget.set_node_bytes(heap.table.bytes());
    }
}
