//! The store: many readers of pinned trees, and one writer at a time.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, OnceLock, Weak};

use num_bigint::BigUint;
use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::arena::{Arena, Slot};
use super::bitset::BitSet;
use super::collect::Sweep;
use super::index::Index;
use super::pinned::Pin;
use super::table::{Desk, Table};
use super::usage::Usage;
use super::{Square, Tree, Writer};
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::rule::Rule;

/// A slot, its share of a full index, its usage, and its bits in four sets.
pub(super) const BYTES_PER_NODE: u64 = 41;
/// The table never shrinks, so one part in this many of the limit is kept from it, to be lent.
pub(super) const ALWAYS_LENDABLE: u64 = 16;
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
