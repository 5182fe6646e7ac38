//! The node table, with all that tells the collector what to keep.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::arena::Arena;
use super::collect::{Sweep, Usage};
use super::table::NodeTable;
use super::{Budget, NodeId, Root};

const FIRST_CAPACITY: usize = 1 << 13;

pub(super) struct Heap {
    pub table: NodeTable,
    pub usage: Usage,
    pub pins: Pins,
    pub held: HeldNodes,
    pub unfinished_sweep: Option<Sweep>,
    /// How many of the nodes made since the last collection only record a generation of flat stepping.
    pub disposable_nodes: usize,
}

impl Heap {
    pub fn new(arena: &Arena, budget: &Budget) -> io::Result<Self> {
        let heap = Self {
            table: NodeTable::new(budget.grow_table(FIRST_CAPACITY))?,
            usage: Usage::new(budget.max_nodes())?,
            pins: Pins::default(),
            held: HeldNodes::default(),
            unfinished_sweep: None,
            disposable_nodes: 0,
        };
        heap.commit(arena, heap.table.capacity())?;
        Ok(heap)
    }

    /// Asks the system for the memory of a table of this capacity, apart from its index.
    pub fn commit(&self, arena: &Arena, capacity: usize) -> io::Result<()> {
        arena.commit(capacity).and_then(|()| self.usage.commit(capacity))
    }
}

/// Keeps a root and all below it from being collected, for as long as the pin is shared outside the store.
pub struct Pin {
    pub root: Root,
    /// No other pin of the store has this number, even after the root's slot is reused.
    pub serial: u64,
}

impl Pin {
    /// The empty node is never collected, so the store need not know of this pin.
    pub const EMPTY: Self = Self { root: Root::EMPTY, serial: 0 };
}

#[derive(Default)]
pub(super) struct Pins {
    all: Vec<Arc<Pin>>,
    last_serial: u64,
}

impl Pins {
    pub fn add(&mut self, root: Root) -> Arc<Pin> {
        if self.all.len() == self.all.capacity() {
            self.drop_unused();
            self.all.reserve(self.all.len());
        }
        self.last_serial += 1;
        let pin = Arc::new(Pin { root, serial: self.last_serial });
        self.all.push(Arc::clone(&pin));
        pin
    }

    pub fn roots(&mut self) -> Vec<NodeId> {
        self.drop_unused();
        self.all.iter().map(|pin| pin.root.node).collect()
    }

    /// Readers write populations into nodes. `get_mut` succeeds only after all that the last reader did,
    /// so no such write can land in a slot that has been reused. A reference count alone gives no such order.
    fn drop_unused(&mut self) {
        self.all.retain_mut(|pin| Arc::get_mut(pin).is_none());
    }
}

/// The nodes that writers have returned to their callers, who keep them in local variables
/// and memo tables that the collector cannot see.
#[derive(Default)]
pub(super) struct HeldNodes {
    of_writer: NodeSet,
    /// The nodes of each writer that is giving way to others, by that writer's ticket.
    of_paused_writers: BTreeMap<u64, NodeSet>,
}

#[derive(Default)]
struct NodeSet {
    /// The first few nodes are listed, because a bit set as large as the table would be slow to clear after each small
    /// edit.
    listed: Vec<NodeId>,
    rest: FixedBitSet,
}

impl HeldNodes {
    #[inline]
    pub fn insert(&mut self, node: NodeId) {
        const MAX_LISTED: usize = 1 << 12;
        let NodeSet { listed, rest } = &mut self.of_writer;
        if listed.len() < MAX_LISTED { listed.push(node) } else { rest.grow_and_insert(node.index()) }
    }

    pub fn iter(&self) -> impl Iterator<Item = NodeId> {
        let sets = self.of_paused_writers.values().chain([&self.of_writer]);
        sets.flat_map(|set| set.listed.iter().copied().chain(set.rest.ones().map(|index| NodeId(index as u32))))
    }

    /// Lets go of the present writer's nodes.
    pub fn clear(&mut self) {
        self.of_writer.listed.clear();
        self.of_writer.rest = FixedBitSet::new();
    }

    pub fn set_aside(&mut self, ticket: u64) {
        self.of_paused_writers.insert(ticket, std::mem::take(&mut self.of_writer));
    }

    pub fn take_back(&mut self, ticket: u64) {
        self.of_writer = self.of_paused_writers.remove(&ticket).unwrap_or_default();
    }
}
