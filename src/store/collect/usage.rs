//! Which results are worth keeping when memory is short.
//!
//! Nearly every result is asked for a few times just after it is made, by its neighbours, and most
//! never again. A result that is asked for again *later* belongs to something that recurs. So such results rank first,
//! and then the rest, and within each group the most recently used is in front. This order recomputes about half as
//! much as recency alone does.

use std::io;
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering::Relaxed};

use crate::store::NodeId;
use crate::store::memory::Pages;

/// Time is measured by how full the table is, in this many ticks from empty to full.
const TICKS: usize = 32;
/// Use is recorded only from this tick on. A table that is emptier may never be collected, so it is spared the
/// bookkeeping.
const FIRST_TICK: usize = TICKS / 4;
/// This bit of a record is set once the result has been asked for again, more than a tick after its last use.
const RECURS: u8 = 0x80;

/// For each node, the tick at which its result was last asked for, or 0, and whether it [`RECURS`].
pub(in crate::store) struct Usage(Pages<AtomicU8>);

impl Usage {
    #[allow(unsafe_code)]
    pub fn new(max_nodes: usize) -> io::Result<Self> {
        // SAFETY: only the records of the table's slots are used, and the table commits them before it grows.
        unsafe { Pages::reserve(max_nodes) }.map(Self)
    }

    /// Makes the records of this many nodes usable.
    pub fn commit(&self, nodes: usize) -> io::Result<()> {
        self.0.commit(nodes)
    }

    /// Notes that the results of `nodes` are wanted, while the table holds `count`.
    #[inline]
    pub fn note(&self, nodes: &[NodeId], count: usize) {
        if count * (TICKS / FIRST_TICK) < self.0.len() {
            return;
        }
        let now = (count * TICKS / self.0.len()) as u8;
        for record in nodes.iter().map(|node| &self.0[node.index()]) {
            let last = record.load(Relaxed);
            // Writing only what changes lets cores share these cache lines.
            if last & !RECURS != now {
                let recurs = last >= RECURS || last != 0 && last + 1 != now;
                record.store(now | if recurs { RECURS } else { 0 }, Relaxed);
            }
        }
    }

    /// The nodes below `end` whose results were wanted, the most valuable first. The list is in mapped memory, because
    /// an allocator might keep so large a block for itself afterwards.
    pub fn ranking(&self, end: usize) -> io::Result<Pages<AtomicU32>> {
        let ranks = || self.0[..end].iter().map(|record| usize::from(!record.load(Relaxed)));
        let mut starts = [0; 257];
        ranks().for_each(|rank| starts[rank + 1] += 1);
        (1..starts.len()).for_each(|rank| starts[rank] += starts[rank - 1]);
        let ranking = Pages::<AtomicU32>::new(starts[255])?;
        for (node, rank) in (0..).zip(ranks()).filter(|&(_, rank)| rank != 255) {
            ranking[starts[rank]].store(node, Relaxed);
            starts[rank] += 1;
        }
        Ok(ranking)
    }

    /// Forgets the nodes below `end` that were collected, and moves the rest into the past.
    pub fn age(&self, end: usize, is_kept: impl Fn(NodeId) -> bool) {
        for (node, record) in (0..).map(NodeId).zip(&self.0[..end]) {
            let last = record.load(Relaxed);
            let older = last & RECURS | (last & !RECURS).div_ceil(4);
            record.store(older * u8::from(is_kept(node)), Relaxed);
        }
    }
}
