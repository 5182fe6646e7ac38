//! How many threads a step can afford, and how large their batches may be.
//!
//! Each thread has a frame and a batch on its stack for every level. A jump of thousands of digits has thousands of
//! levels, and a rule file gives each thread large caches. Both are the budget's working memory.

use crate::error::Result;
use crate::store::{Allowance, Level, Store};

/// The nodes of a larger batch would leave the processor's cache between one stage and the next.
const LARGEST_BATCH: usize = 256;
/// What the recursion's frames take for each level, in an optimised build.
const FRAME_BYTES: usize = 2 << 10;
/// What a node of a batch adds to a thread's lists, with the squares that it is waiting for.
const BYTES_PER_BATCHED_NODE: usize = 100;

pub struct Provisions {
    pub threads: usize,
    pub batch_size: usize,
    _stacks: Allowance,
}

impl Provisions {
    /// For a root of this level, and at most `threads`. It fails if even one thread's stack does not fit.
    pub fn new(store: &Store, level: Level, threads: usize) -> Result<Self> {
        let budget = store.budget();
        let level = level as usize;
        let margin = budget.margin_bytes() as usize;
        // A further thread is not worth the table's room, so all but the first must fit in the margin.
        let threads = threads.min(margin / 2 / (level * FRAME_BYTES)).max(1);
        // Under a tight limit, a batch must come back to a region before its results are collected.
        let batch_size = budget.max_nodes() / threads / (4 * level.max(1024));
        let affordable = margin / 4 / (threads * level * BYTES_PER_BATCHED_NODE);
        let batch_size = batch_size.min(affordable).clamp(1, LARGEST_BATCH);

        let mut stacks = Allowance::new(budget);
        let bytes_for = |threads: usize| (threads * level * (FRAME_BYTES + batch_size * BYTES_PER_BATCHED_NODE)) as u64;
        match [threads, 1].into_iter().find(|&threads| stacks.grow_to(bytes_for(threads))) {
            Some(threads) => Ok(Self { threads, batch_size, _stacks: stacks }),
            // Other work may have used up the margin, and that must not stop an ordinary step.
            None if bytes_for(1) < budget.margin_bytes() / 8 => Ok(Self { threads: 1, batch_size, _stacks: stacks }),
            None => Err(budget.out_of_memory()),
        }
    }
}
