//! The store: many readers of pinned trees, and one writer at a time.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, Weak};

use num_bigint::BigUint;
use parking_lot::{Mutex, MutexGuard};
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::arena::{Arena, Slot};
use super::bitset::BitSet;
use super::collect::{Collector, Sweep};
use super::index::Index;
use super::table::{Content, Desk, Table};
use super::usage::Usage;
use super::{Leaf, NodeId, Quad, Square};
use crate::error::{Error, Result};
use crate::number::LIMIT_LOG2;
use crate::progress::Progress;
use crate::rule::Rule;

/// A slot, its share of a full index, its usage, and its bits in four sets.
const BYTES_PER_NODE: u64 = 41;
/// The table never shrinks, so one part in this many of the limit is kept from it, to be lent.
const ALWAYS_LENDABLE: u64 = 16;
/// Each thread keeps some free slots and some nodes in flight, so a small store gets fewer threads.
const NODES_PER_THREAD: usize = 1 << 11;
const MOST_THREADS: usize = 256;
const FIRST_CAPACITY: usize = 1 << 13;
const SMALLEST_CAPACITY: u64 = 1 << 6;
/// Index entries and results each need one bit beside the handle.
const LARGEST_CAPACITY: u64 = 1 << 31;

/// Nodes, with the memory and the threads that may be used for them.
pub struct Store {
    pub(super) arena: Arena,
    limit_bytes: u64,
    threads: NonZeroUsize,
    pool: OnceLock<Option<ThreadPool>>,
    used_bytes: AtomicU64,
    /// How many nodes the last collection found pinned.
    pub(super) pinned_nodes: AtomicUsize,
    /// Whether any cell has ever had a state above 1.
    pub(super) has_stacks: AtomicBool,
    state: Mutex<State>,
}

/// What only the writer may touch.
pub(super) struct State {
    pub table: Table,
    /// One for each thread. The first is also the writer's own.
    pub desks: Vec<Mutex<Desk>>,
    pub usage: Usage,
    /// Whether the present writer would rather take shorter steps than have them crowd the table.
    pub can_shorten: bool,
    pub pins: Vec<Weak<Pin>>,
    /// Nodes handed out singly by the present writer. Callers keep them in local variables and
    /// memo tables, which the collector cannot see.
    pub held: BitSet,
    pub unfinished_sweep: Option<Sweep>,
    /// The rule under which the remembered results were computed.
    pub rule: Option<Rule>,
    /// Memory that the present writer uses for something other than nodes.
    pub lent_bytes: u64,
    /// The last step too long to be its own stamp, and how many such steps came before it.
    pub long_step: (BigUint, u32),
}

impl Store {
    /// A store that is stepped on one thread.
    pub fn new(limit_bytes: u64) -> Result<Arc<Self>> {
        Self::with_threads(limit_bytes, NonZeroUsize::MIN)
    }

    pub fn with_threads(limit_bytes: u64, threads: NonZeroUsize) -> Result<Arc<Self>> {
        let arena = Arena::new(capacity_within(limit_bytes, 0))?;
        let most_threads = (arena.capacity() / NODES_PER_THREAD).min(MOST_THREADS);
        let threads = threads.min(NonZeroUsize::new(most_threads).unwrap_or(NonZeroUsize::MIN));
        let state = State {
            table: Table::new(FIRST_CAPACITY.min(arena.capacity() / 64 * 64))?,
            desks: (0..threads.get()).map(|_| Mutex::default()).collect(),
            usage: Usage::new(arena.capacity())?,
            can_shorten: false,
            pins: Vec::new(),
            held: BitSet::default(),
            unfinished_sweep: None,
            rule: None,
            lent_bytes: 0,
            long_step: Default::default(),
        };
        Ok(Arc::new(Self {
            arena,
            limit_bytes,
            threads,
            pool: OnceLock::new(),
            used_bytes: 0.into(),
            pinned_nodes: 0.into(),
            has_stacks: false.into(),
            state: Mutex::new(state),
        }))
    }

    /// Waits for the right to make nodes. The work stops early if `progress` is cancelled.
    pub fn write<'a>(self: &'a Arc<Self>, progress: &'a Progress) -> Writer<'a> {
        Writer { store: self, arena: &self.arena, state: self.state.lock(), progress }
    }

    pub fn empty_tree(self: &Arc<Self>) -> Tree {
        Tree(Arc::new(Pin { store: Arc::clone(self), square: Square::EMPTY }))
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn limit_bytes(&self) -> u64 {
        self.limit_bytes
    }

    pub fn threads(&self) -> usize {
        self.threads.get()
    }

    /// Threads for work that makes no nodes, if there are several and they can be started.
    pub fn pool(&self) -> Option<&ThreadPool> {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads()).build().ok();
        self.pool.get_or_init(|| (self.threads() > 1).then(start).flatten()).as_ref()
    }

    pub fn used_bytes(&self) -> u64 {
        self.used_bytes.load(Relaxed)
    }

    /// The share of the limit that trees held at the last collection, or 0 if there has been none
    /// since this was last asked.
    pub fn take_pinned_share(&self) -> f64 {
        self.pinned_nodes.swap(0, Relaxed) as f64 / self.max_nodes() as f64
    }

    /// The most nodes that the limit allows.
    pub fn max_nodes(&self) -> usize {
        self.max_nodes_beside(0)
    }

    pub(super) fn max_nodes_beside(&self, lent_bytes: u64) -> usize {
        capacity_within(self.limit_bytes, lent_bytes).min(self.arena.capacity()) / 64 * 64
    }

    /// Lets other threads see how much memory the nodes take.
    pub(super) fn publish_usage(&self, table: &Table) {
        let bytes = table.count() * size_of::<Slot>() + Index::bytes_for(table.capacity());
        self.used_bytes.store(bytes as u64, Relaxed);
    }

    pub(super) fn out_of_memory(&self) -> Error {
        Error::OutOfMemory { limit_bytes: self.limit_bytes }
    }
}

fn capacity_within(limit_bytes: u64, lent_bytes: u64) -> usize {
    ((limit_bytes - lent_bytes.max(limit_bytes / ALWAYS_LENDABLE)) / BYTES_PER_NODE)
        .clamp(SMALLEST_CAPACITY, LARGEST_CAPACITY) as usize
}

pub(super) struct Pin {
    store: Arc<Store>,
    pub square: Square,
}

/// A set of live cells on the plane. It never changes, is cheap to clone, can be read on any thread,
/// and keeps its nodes from being collected.
#[derive(Clone)]
pub struct Tree(Arc<Pin>);

impl Tree {
    pub fn store(&self) -> &Arc<Store> {
        &self.0.store
    }

    pub fn arena(&self) -> &Arena {
        &self.0.store.arena
    }

    /// The smallest centred square that holds every live cell.
    pub fn square(&self) -> Square {
        self.0.square
    }

    pub fn is_empty(&self) -> bool {
        self.square().node.is_empty()
    }
}

/// Trees of one store are equal when they hold the same cells.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.store(), other.store()) && self.square() == other.square()
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.square().fmt(f)
    }
}

/// The right to make nodes in a store.
pub struct Writer<'a> {
    pub store: &'a Arc<Store>,
    pub arena: &'a Arena,
    pub progress: &'a Progress,
    pub(super) state: MutexGuard<'a, State>,
}

impl Writer<'_> {
    /// The node with these cells, safe from collection until this writer is dropped.
    pub fn leaf(&mut self, cells: Leaf) -> Result<NodeId> {
        self.intern(cells)
    }

    /// The node with these children, safe from collection until this writer is dropped.
    pub fn branch(&mut self, children: Quad) -> Result<NodeId> {
        self.intern(children)
    }

    /// The node for each content, as safe as those, and several times faster than one by one.
    pub fn intern_all(&mut self, contents: &[impl Content]) -> Result<Vec<NodeId>> {
        let (arena, mut nodes) = (self.arena, Vec::with_capacity(contents.len()));
        for contents in contents.chunks((self.store.max_nodes() / 64).min(1024)) {
            let (index, desk) = self.desk_for(contents.len())?;
            desk.intern_all(index, arena, contents);
            nodes.append(&mut desk.stack);
            nodes[nodes.len() - contents.len()..].iter().for_each(|&node| self.hold(node));
        }
        Ok(nodes)
    }

    #[inline]
    fn intern(&mut self, content: impl Content) -> Result<NodeId> {
        let arena = self.arena;
        let (index, desk) = self.desk_for(1)?;
        let node = desk.intern(index, arena, content);
        self.hold(node);
        Ok(node)
    }

    /// The writer's desk, with `count` free slots.
    #[inline]
    fn desk_for(&mut self, count: usize) -> Result<(&Index, &mut Desk)> {
        self.progress.check()?;
        loop {
            let State { table, desks, unfinished_sweep, .. } = &mut *self.state;
            if unfinished_sweep.is_none() && table.supply(desks[0].get_mut(), count) {
                break;
            }
            self.collector().make_room(count, &[])?;
        }
        let State { table, desks, .. } = &mut *self.state;
        Ok((&table.index, desks[0].get_mut()))
    }

    /// Collects garbage now, for tests and benchmarks.
    pub fn collect(&mut self) -> Result<()> {
        self.collector().collect(&[]).map(drop)
    }

    /// Keeps a node from collection until this writer is dropped.
    pub fn hold(&mut self, node: NodeId) {
        self.state.held.insert(node);
    }

    fn collector(&mut self) -> Collector<'_> {
        Collector { store: self.store, progress: self.progress, state: &mut self.state }
    }

    /// Turns a square into a tree that outlives this writer.
    pub fn pin(&mut self, square: Square) -> Result<Tree> {
        let square = self.shrink(square)?;
        if u64::from(square.level) > LIMIT_LOG2 + 1 {
            return Err(Error::TooLarge);
        }
        let pin = Arc::new(Pin { store: Arc::clone(self.store), square });
        let pins = &mut self.state.pins;
        if pins.len() == pins.capacity() {
            pins.retain(|pin| pin.strong_count() > 0);
            pins.reserve(pins.len());
        }
        pins.push(Arc::downgrade(&pin));
        Ok(Tree(pin))
    }

    /// Sets aside part of the limit until this writer is dropped, and returns its size.
    pub fn lend_memory(&mut self) -> u64 {
        let unused = self.store.limit_bytes.saturating_sub(self.state.table.capacity() as u64 * BYTES_PER_NODE);
        self.state.lent_bytes = (unused / 2).max(self.store.limit_bytes / ALWAYS_LENDABLE);
        self.state.lent_bytes
    }

    /// Readies the remembered results for stepping under `rule`, forgetting those of any other.
    pub fn use_rule(&mut self, rule: &Rule) -> Result<()> {
        self.store.has_stacks.fetch_or(rule.state_count() > 2, Relaxed);
        let rule = Some(rule.on_grid(None));
        if self.state.rule.is_some() && self.state.rule != rule {
            self.collector().forget_results()?;
        }
        self.state.rule = rule;
        self.collector().finish_sweep()
    }

    /// A stamp for the parts of a step that are 2^31 generations or more. Shorter ones are stamped
    /// with their length.
    pub fn long_stamp(&mut self, generations: &BigUint) -> Result<u32> {
        const FIRST: u32 = 1 << 31;
        if self.state.long_step.0 != *generations {
            let serial = (self.state.long_step.1 + 1) % FIRST;
            if serial == 0 {
                self.collector().forget_results()?;
            }
            self.state.long_step = (generations.clone(), serial);
        }
        Ok(FIRST + self.state.long_step.1)
    }
}

impl Drop for Writer<'_> {
    fn drop(&mut self) {
        self.state.held.clear();
        (self.state.lent_bytes, self.state.can_shorten) = (0, false);
        self.store.publish_usage(&self.state.table);
    }
}
