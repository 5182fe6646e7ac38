//! The memory limit, and how it is divided between nodes and flat stepping's tiles.
//!
//! The node table grows and never shrinks. Tiles come and go, so their memory is lent: up to half of
//! what the table has not taken. A sixteenth of the limit is kept from the table, so that some can
//! always be lent.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::error::Error;
use crate::platform::machine_bytes;

/// A node's cost: its slot, its share of a full index, its usage record, and its bits in four sets.
const BYTES_PER_NODE: u64 = 41;
const MIN_NODES: u64 = 1 << 6;
/// Handles are limited to 31 bits, because index entries and results each need one bit beside the handle.
const MAX_NODES: u64 = 1 << 31;

/// A quarter of the machine's memory, or of the container's.
pub fn default_limit_bytes() -> u64 {
    const SMALLEST_DEFAULT: u64 = 256 << 20;
    (machine_bytes() / 4).max(SMALLEST_DEFAULT)
}

pub struct Budget {
    limit_bytes: u64,
    max_nodes: usize,
    granted: Mutex<Granted>,
    /// The memory that the nodes take now. It is less than the table was granted, until the table is full.
    node_bytes: AtomicU64,
}

#[derive(Default)]
struct Granted {
    table_capacity: usize,
    lent_bytes: u64,
}

impl Budget {
    /// `slots` is how many nodes the system has given addresses for.
    pub(super) fn new(limit_bytes: u64, slots: usize) -> Self {
        Self { limit_bytes, max_nodes: slots / 64 * 64, granted: Mutex::default(), node_bytes: 0.into() }
    }

    pub(super) fn nodes_within(limit_bytes: u64) -> usize {
        ((limit_bytes - limit_bytes / 16) / BYTES_PER_NODE).clamp(MIN_NODES, MAX_NODES) as usize
    }

    pub fn limit_bytes(&self) -> u64 {
        self.limit_bytes
    }

    /// The part of the limit that nodes never get.
    pub fn reserved_bytes(&self) -> u64 {
        self.limit_bytes / 16
    }

    pub fn max_nodes(&self) -> usize {
        self.max_nodes
    }

    pub fn used_bytes(&self) -> u64 {
        self.node_bytes.load(Relaxed) + self.granted.lock().lent_bytes
    }

    pub fn out_of_memory(&self) -> Error {
        Error::OutOfMemory { limit_bytes: self.limit_bytes }
    }

    pub(super) fn set_node_bytes(&self, bytes: usize) {
        self.node_bytes.store(bytes as u64, Relaxed);
    }

    /// Returns the capacity that the table may now have: a multiple of 64, and no less than before.
    pub(super) fn grow_table(&self, wanted: usize) -> usize {
        let mut granted = self.granted.lock();
        let beside_loans = ((self.limit_bytes - granted.lent_bytes) / BYTES_PER_NODE).clamp(MIN_NODES, MAX_NODES);
        let capacity = wanted.min(self.max_nodes).min(beside_loans as usize) / 64 * 64;
        granted.table_capacity = granted.table_capacity.max(capacity);
        granted.table_capacity
    }

    fn lendable_bytes(&self, granted: &Granted) -> u64 {
        let unused = self.limit_bytes.saturating_sub(granted.table_capacity as u64 * BYTES_PER_NODE);
        (unused / 2).max(self.reserved_bytes()).saturating_sub(granted.lent_bytes)
    }
}

/// Part of the limit, set aside until this is dropped. It never shrinks.
pub struct Loan {
    budget: Arc<Budget>,
    bytes: u64,
}

impl Loan {
    pub fn new(budget: &Arc<Budget>) -> Self {
        Self { budget: Arc::clone(budget), bytes: 0 }
    }

    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The size that the loan could grow to now.
    pub fn most_bytes(&self) -> u64 {
        self.bytes + self.budget.lendable_bytes(&self.budget.granted.lock())
    }

    /// Grows the loan to `bytes`, if the budget allows. Returns whether the loan is now at least that large.
    pub fn grow_to(&mut self, bytes: u64) -> bool {
        let more = bytes.saturating_sub(self.bytes);
        let mut granted = self.budget.granted.lock();
        let fits = more <= self.budget.lendable_bytes(&granted);
        if fits {
            granted.lent_bytes += more;
            self.bytes += more;
        }
        fits
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.budget.granted.lock().lent_bytes -= self.bytes;
    }
}
