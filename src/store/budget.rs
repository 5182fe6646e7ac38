//! The memory limit, and how it is divided.
//!
//! The node table grows and never shrinks. Tiles come and go, so their memory is a [`Loan`]: up to half of
//! what the table has not taken. A part of the limit is kept from the table, so that some can always be lent.
//!
//! All other memory that can grow large is *working memory*: stacks, caches, lists and pictures. It first uses a small
//! *margin* beyond the limit, so that a full table still leaves room to work, and after that it takes the table's room.
//! Work that lasts holds an [`Allowance`]. Work that soon ends only [checks](Budget::check_room) that there is room.
//!
//! ```text
//! ├──────────────────────────── the limit ─────────────────────────────┤├─ margin ─┤
//! │ split off │ node table ──▶      unused      ◀── tiles' loans ◀── working memory │
//! ```
//!
//! The part that is always kept for tiles is *reserved*. What the table and the tiles may use without asking again is
//! *promised*.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use crate::error::{Error, Result};
use crate::platform::machine_bytes;

/// A node's cost: its slot, its share of a full index, its usage record, and its bits in four sets.
const BYTES_PER_NODE: u64 = 41;
const MIN_NODES: u64 = 1 << 6;
/// Handles are limited to 31 bits, because index entries and results each need one bit beside the handle.
const MAX_NODES: u64 = 1 << 31;

/// The limit divided by this is reserved for tiles.
const RESERVED_DIVISOR: u64 = 16;
/// The margin is these bytes, plus the limit divided by the divisor.
pub const LEAST_MARGIN_BYTES: u64 = 16 << 20;
const MARGIN_DIVISOR: u64 = 16;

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
    /// The most that they have taken. The system does not get that back.
    peak_node_bytes: AtomicU64,
}

#[derive(Default)]
struct Granted {
    table_capacity: usize,
    lent_bytes: u64,
    working_bytes: u64,
    /// What has been taken from the limit for good.
    split_off_bytes: u64,
}

impl Budget {
    /// `slots` is how many nodes the system has given addresses for.
    pub(super) fn new(limit_bytes: u64, slots: usize) -> Self {
        Self {
            limit_bytes,
            max_nodes: slots / 64 * 64,
            granted: Mutex::default(),
            node_bytes: 0.into(),
            peak_node_bytes: 0.into(),
        }
    }

    pub(super) fn nodes_within(limit_bytes: u64) -> usize {
        ((limit_bytes - limit_bytes / RESERVED_DIVISOR) / BYTES_PER_NODE).clamp(MIN_NODES, MAX_NODES) as usize
    }

    pub fn limit_bytes(&self) -> u64 {
        self.limit_bytes
    }

    /// The part of the limit that nodes never get.
    pub fn reserved_bytes(&self) -> u64 {
        self.limit_bytes / RESERVED_DIVISOR
    }

    pub fn max_nodes(&self) -> usize {
        self.max_nodes
    }

    /// What nodes and tiles take now. Working memory is left out, since it is set aside before it is used.
    pub fn used_bytes(&self) -> u64 {
        self.node_bytes.load(Relaxed) + self.granted.lock().lent_bytes
    }

    pub fn out_of_memory(&self) -> Error {
        Error::OutOfMemory { limit_bytes: self.limit_bytes }
    }

    pub(super) fn set_node_bytes(&self, bytes: usize) {
        self.node_bytes.store(bytes as u64, Relaxed);
        if bytes as u64 > self.peak_node_bytes.load(Relaxed) {
            self.peak_node_bytes.store(bytes as u64, Relaxed);
        }
    }

    /// Returns the capacity that the table may now have: a multiple of 64, and no less than before.
    pub(super) fn grow_table(&self, wanted: usize) -> usize {
        let mut granted = self.granted.lock();
        let room = self.bytes_for_cells(&granted).saturating_sub(granted.lent_bytes.max(self.reserved_bytes()));
        let beside_loans = (room / BYTES_PER_NODE).clamp(MIN_NODES, MAX_NODES);
        let capacity = wanted.min(self.max_nodes).min(beside_loans as usize) / 64 * 64;
        granted.table_capacity = granted.table_capacity.max(capacity);
        granted.table_capacity
    }

    pub fn margin_bytes(&self) -> u64 {
        LEAST_MARGIN_BYTES + self.limit_bytes / MARGIN_DIVISOR
    }

    /// What is left of the limit for nodes and tiles.
    fn bytes_for_cells(&self, granted: &Granted) -> u64 {
        let beyond_margin = granted.working_bytes.saturating_sub(self.margin_bytes());
        self.limit_bytes.saturating_sub(granted.split_off_bytes + beyond_margin)
    }

    /// The working memory that can still be had, if nodes and tiles take `cell_bytes`.
    fn room_beside(&self, cell_bytes: u64, granted: &Granted) -> u64 {
        let unused = self.limit_bytes.saturating_sub(granted.split_off_bytes + cell_bytes);
        unused.saturating_add(self.margin_bytes()).saturating_sub(granted.working_bytes)
    }

    /// How much working memory could be used for a short while.
    pub fn room_bytes(&self) -> u64 {
        let granted = self.granted.lock();
        self.room_beside(self.peak_node_bytes.load(Relaxed) + granted.lent_bytes, &granted)
    }

    /// Fails unless there is that much [room](Self::room_bytes). Work that makes nodes meanwhile asks again from time
    /// to time, since the table may take more of what it was granted.
    pub fn check_room(&self, bytes: u64) -> Result<()> {
        if bytes <= self.room_bytes() { Ok(()) } else { Err(self.out_of_memory()) }
    }

    /// Takes part of the limit for good, for another store or for a window. The table must still be small.
    pub fn split_off(&self, bytes: u64) -> Result<()> {
        let mut granted = self.granted.lock();
        if self.promised_bytes(&granted) + bytes > self.bytes_for_cells(&granted) {
            return Err(self.out_of_memory());
        }
        granted.split_off_bytes += bytes;
        Ok(())
    }

    /// What nodes and tiles may take without asking again.
    fn promised_bytes(&self, granted: &Granted) -> u64 {
        granted.table_capacity as u64 * BYTES_PER_NODE + granted.lent_bytes.max(self.reserved_bytes())
    }

    fn lendable_bytes(&self, granted: &Granted) -> u64 {
        let unused = self.bytes_for_cells(granted).saturating_sub(granted.table_capacity as u64 * BYTES_PER_NODE);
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

/// Working memory that is set aside within a universe's limit, until this is dropped.
#[must_use]
pub struct Allowance {
    budget: Arc<Budget>,
    bytes: u64,
}

impl Allowance {
    pub(crate) fn new(budget: &Arc<Budget>) -> Self {
        Self { budget: Arc::clone(budget), bytes: 0 }
    }

    /// Its size.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The size that it could grow to now.
    pub(crate) fn most_bytes(&self) -> u64 {
        let granted = self.budget.granted.lock();
        self.bytes + self.budget.room_beside(self.budget.promised_bytes(&granted), &granted)
    }

    /// Grows it to `bytes`, if there is room. Returns whether it is now at least that large.
    pub(crate) fn grow_to(&mut self, bytes: u64) -> bool {
        let Some(more @ 1..) = bytes.checked_sub(self.bytes) else { return true };
        let mut granted = self.budget.granted.lock();
        let fits = more <= self.budget.room_beside(self.budget.promised_bytes(&granted), &granted);
        if fits {
            granted.working_bytes += more;
            self.bytes = bytes;
        }
        fits
    }

    pub(crate) fn is_of(&self, budget: &Arc<Budget>) -> bool {
        Arc::ptr_eq(&self.budget, budget)
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        if self.bytes > 0 {
            self.budget.granted.lock().working_bytes -= self.bytes;
        }
    }
}
