//! Where nodes are kept. Start with [`node`].
//!
//! Any number of threads may read nodes at any time, with no lock. Making them takes the store's one
//! [`Writer`], which a step can share among its threads as a [`SharedWriter`].

mod allocator;
mod arena;
mod budget;
mod collect;
mod content;
mod handshake;
mod heap;
mod index;
mod labels;
mod lanes;
mod leaf;
mod memory;
mod motion;
mod node;
mod numbers;
mod pairs;
mod planes;
mod population;
mod results;
mod shared_writer;
pub mod sync;
mod table;
#[cfg(test)]
pub mod tests;
mod writer;

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use parking_lot::{Mutex, RwLock};

pub use arena::Arena;
pub use budget::{Allowance, Budget, LEAST_MARGIN_BYTES, Loan, default_limit_bytes};
pub use heap::Pin;
pub use lanes::{LaneBand, LaneTable};
pub use leaf::Leaf;
pub use memory::{Pages, prefetch};
pub use motion::Motion;
pub use node::{LEAF_LEVEL, Level, NodeId, Quad, Root, inner_quarters};
pub use numbers::{NodeMap, NodeNumbers};
pub use pairs::pair_children;
pub use planes::{Planes, multistate_children};
pub use results::{Memo, ResultKind, Results, StepTag, Stride};
pub use shared_writer::{SharedWriter, ThreadWriter};
pub use writer::{SHORTEST_TURN, Writer};

use crate::pool::Pool;
use allocator::Allocator;
use heap::Heap;
use labels::Labels;

/// Each thread holds some free slots and some working nodes, so a small store gets fewer threads.
const NODES_PER_THREAD: usize = 1 << 11;
const MAX_THREADS: usize = 256;

/// Nodes, with the memory and the threads that may be used for them.
pub struct Store {
    arena: Arena,
    budget: Arc<Budget>,
    pool: Pool,
    collections: AtomicU64,
    /// How many nodes the last collection kept for pinned trees.
    pinned_nodes: AtomicUsize,
    /// Whether any cell has ever had a state above 1.
    has_multistate_nodes: AtomicBool,
    lanes: RwLock<LaneTable>,
    waiting_writers: AtomicUsize,
    /// How many turns writers have had. A waiting step watches it, and a paused writer takes its ticket from it.
    turns_begun: AtomicU64,
    state: Mutex<WriterState>,
}

/// What only the writer may touch.
struct WriterState {
    heap: Heap,
    /// One allocator for each thread. The first is also the writer's own.
    allocators: Vec<Allocator>,
    labels: Labels,
}

impl Store {
    pub fn new(limit_bytes: u64, threads: NonZeroUsize) -> io::Result<Arc<Self>> {
        let arena = Arena::new(Budget::nodes_within(limit_bytes))?;
        let budget = Arc::new(Budget::new(limit_bytes, arena.capacity()));
        let threads = threads.get().min(arena.capacity() / NODES_PER_THREAD).clamp(1, MAX_THREADS);
        let state = WriterState {
            heap: Heap::new(&arena, &budget)?,
            allocators: (0..threads).map(|_| Allocator::default()).collect(),
            labels: Labels::default(),
        };
        let pool = Pool::new(threads);
        let lanes = LaneTable::new(budget.reserved_bytes() / 2).into();
        Ok(Arc::new(Self {
            arena,
            budget,
            pool,
            collections: AtomicU64::new(0),
            pinned_nodes: AtomicUsize::new(0),
            has_multistate_nodes: AtomicBool::new(false),
            lanes,
            waiting_writers: AtomicUsize::new(0),
            turns_begun: AtomicU64::new(0),
            state: Mutex::new(state),
        }))
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn budget(&self) -> &Arc<Budget> {
        &self.budget
    }

    pub fn pool(&self) -> &Pool {
        &self.pool
    }

    pub fn lanes(&self) -> &RwLock<LaneTable> {
        &self.lanes
    }

    /// How often garbage has been collected. While this stays the same, every handle stays valid.
    pub fn collections(&self) -> u64 {
        self.collections.load(Relaxed)
    }

    pub fn has_multistate_nodes(&self) -> bool {
        self.has_multistate_nodes.load(Relaxed)
    }

    /// The fraction of the limit that pinned trees held at the last collection.
    pub fn pinned_fraction(&self) -> f64 {
        self.pinned_nodes.load(Relaxed) as f64 / self.budget.max_nodes() as f64
    }
}
