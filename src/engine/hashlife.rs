//! HashLife, Bill Gosper's algorithm.
//!
//! Nothing travels faster than one cell a generation. So a square of side 2^L settles what its
//! central half will hold 2^(L-2) generations later, whatever surrounds it. That smaller square is
//! the node's *result*, and it is found from the results of thirteen nodes of the level below:
//!
//! ```text
//!   the node, as 16        nine overlapping       four overlapping       the result
//!   grandchildren          squares, advanced      squares, advanced
//!
//!     a b c d
//!     e f g h       →        ▫ ▫ ▫         →         ▫ ▫          →         ◻
//!     i j k l                ▫ ▫ ▫                   ▫ ▫
//!     m n o p                ▫ ▫ ▫
//!   generation 0             half way               all the way
//! ```
//!
//! Each result is remembered in its node. Patterns repeat themselves in space and in time, so most
//! of the thirteen are already known, and a step twice as long often costs only one more level.
//!
//! The time goes to waiting for memory, ten look-ups for each result. So the recursion here takes
//! a *batch* of nodes of one level, and performs each stage for all of them before the next, which
//! lets the waits overlap. Batches live on one stack. It holds every node in flight, so garbage can
//! be collected in the middle of a step.

use std::ops::Range;

use num_bigint::BigUint;

use super::Run;
use super::kernel::{Block, Kernel};
use super::referee::Referee;
use super::schedule::{Halves, Schedule};
use crate::error::{Error, Result};
use crate::progress::Share;
use crate::tree::{
    Arena, LEAF_LEVEL, Leaf, Level, Memo, NodeId, Quad, Square, Stride, Writer, inner_quarters, with_stack_for,
};

/// Nodes of this level are four leaves, which the kernel advances directly.
const KERNEL_LEVEL: Level = LEAF_LEVEL + 1;

const LOOKUPS_PER_RESULT: usize = 10;

/// Beyond this, a batch's nodes leave the cache between one stage and the next.
const LARGEST_BATCH: usize = 256;

pub enum Outcome {
    Finished,
    /// The referee stopped the step about this many generations in. The run has not moved.
    Stopped {
        reached: f64,
    },
}

/// Why the recursion unwinds.
enum Halt {
    Failed(Error),
    Stopped { reached: f64 },
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Advances `run` on the open plane. `generations` is not 0, and from an odd generation it is 1.
pub(super) fn step(run: &mut Run, generations: &BigUint, referee: Option<Referee>) -> Result<Outcome> {
    let (tree, share, is_odd) = (run.tree.clone(), run.share(generations), run.is_odd());
    let mut writer = tree.store().write(run.progress);
    let schedule = Schedule::new(generations, is_odd, writer.long_stamp(generations)?);
    writer.use_rule(&run.kernel.phases)?;

    // The pattern lies in the middle quarter, and cannot outgrow the middle half in so few generations.
    let level = (tree.square().level + 2).max(generations.bits() as Level + 3);
    let root = writer.expand(tree.square(), level)?;
    let mut search = HashLife {
        arena: writer.arena,
        // Under a tight limit, the nodes in flight must leave room for work.
        batch_size: (tree.store().max_nodes() / 2048).clamp(1, LARGEST_BATCH),
        writer,
        kernel: &mut run.kernel,
        schedule,
        referee,
        share,
        stack: vec![root.node],
        waiting: Vec::new(),
        quads: Vec::new(),
        blocks: Vec::new(),
        leaves: Vec::new(),
    };
    match with_stack_for(level, || search.replace_with_results(0, level, search.schedule.part(level), Share::WHOLE)) {
        Ok(()) => {}
        Err(Halt::Stopped { reached }) => return Ok(Outcome::Stopped { reached }),
        Err(Halt::Failed(error)) => return Err(error),
    }
    search.writer.hold(search.stack[0]);
    let result = search.writer.pin(Square { node: search.stack[0], level: level - 1 })?;
    drop(search);
    run.arrive(result, generations);
    Ok(Outcome::Finished)
}

struct HashLife<'a> {
    writer: Writer<'a>,
    arena: &'a Arena,
    kernel: &'a mut Kernel,
    schedule: Schedule<'a>,
    referee: Option<Referee>,
    /// This step's part of the progress bar.
    share: Share,
    batch_size: usize,
    stack: Vec<NodeId>,
    /// The places in `stack` whose results are being computed.
    waiting: Vec<u32>,
    // Scratch space for the nodes that are about to be made.
    quads: Vec<Quad>,
    blocks: Vec<Block>,
    leaves: Vec<Leaf>,
}

impl HashLife<'_> {
    /// Replaces each node on the stack, from `start` up, with its result.
    fn replace_with_results(&mut self, start: usize, level: Level, stride: Stride, share: Share) -> Result<(), Halt> {
        let (end, first_waiting) = (self.stack.len(), self.waiting.len());
        for place in start..end {
            let node = self.stack[place];
            let memo = self.arena.memo(node, stride);
            if let Some(result) = memo.result() {
                self.stack[place] = result;
                continue;
            }
            self.waiting.push(place as u32);
            if memo == Memo::UNKNOWN {
                self.arena.set_memo(node, stride, Memo::PENDING);
                self.arena.children(node).iter().for_each(|&child| self.arena.prefetch(child));
                self.stack.push(node);
            }
        }

        let unsolved = end..self.stack.len();
        for first in unsolved.clone().step_by(self.batch_size) {
            let batch = first..unsolved.end.min(first + self.batch_size);
            let fraction = |place: usize| (place - end) as f64 / unsolved.len() as f64;
            let share = share.part(fraction(batch.start), fraction(batch.end));
            if let Err(error) = self.push_results(batch.clone(), level, stride, share) {
                self.stack[first..unsolved.end]
                    .iter()
                    .for_each(|&node| self.arena.set_memo(node, stride, Memo::UNKNOWN));
                return Err(error);
            }
            // A result takes its node's place, so that collections in later batches spare it.
            for (place, computed) in batch.zip(unsolved.end..) {
                self.arena.set_memo(self.stack[place], stride, Memo::known(self.stack[computed]));
                self.stack[place] = self.stack[computed];
            }
            self.stack.truncate(unsolved.end);
        }

        for place in self.waiting.drain(first_waiting..) {
            let node = &mut self.stack[place as usize];
            *node = self.arena.memo(*node, stride).result().expect("every pending node was in a batch");
        }
        self.stack.truncate(end);
        Ok(())
    }

    /// Computes the result of each node in `batch`, and pushes them on the stack in order.
    fn push_results(&mut self, batch: Range<usize>, level: Level, stride: Stride, share: Share) -> Result<(), Halt> {
        let base = self.stack.len();
        if level == KERNEL_LEVEL {
            self.quads.clear();
            self.quads.extend(self.stack[batch].iter().map(|&node| self.arena.children(node)));
            return Ok(self.push_advanced_leaves(self.schedule.in_kernel(stride))?);
        }
        self.writer.progress.report(self.share.part(share.start, 1.0).start);
        if let Some(referee) = &mut self.referee {
            referee.count(LOOKUPS_PER_RESULT * batch.len(), 0);
            referee.verdict(share.start).map_or(Ok(()), |reached| Err(Halt::Stopped { reached }))?;
        }
        let Halves { first, second } = self.schedule.halves(level, stride);
        let midpoint = if second.is_some() { 0.5 } else { 1.0 };

        self.push_nine_squares(batch)?;
        self.replace_with_results(base, level - 1, first, share.part(0.0, midpoint))?;

        let nines = base..self.stack.len();
        self.quads.clear();
        for &[nw, n, ne, w, centre, e, sw, s, se] in self.stack[nines.clone()].as_chunks().0 {
            self.quads.extend([[nw, n, w, centre], [n, ne, centre, e], [w, centre, sw, s], [centre, e, s, se]]);
        }
        match second {
            Some(stride) => {
                self.writer.intern_all(&self.quads, &mut self.stack)?;
                self.stack.drain(nines);
                self.replace_with_results(base, level - 1, stride, share.part(midpoint, 1.0))?;
            }
            None => {
                self.push_centres(level - 2)?;
                self.stack.drain(nines);
            }
        }

        let fours = base..self.stack.len();
        self.quads.clear();
        self.quads.extend_from_slice(self.stack[fours.clone()].as_chunks().0);
        self.writer.intern_all(&self.quads, &mut self.stack)?;
        self.stack.drain(fours);
        Ok(())
    }

    /// Pushes the nine overlapping squares of each node, in reading order. Its children are the
    /// corners, and the other five straddle them.
    fn push_nine_squares(&mut self, batch: Range<usize>) -> Result<()> {
        self.quads.clear();
        for &node in &self.stack[batch.clone()] {
            let [[_, b, e, f], [c, _, g, h], [i, j, _, n], [k, l, o, _]] = self.arena.grandchildren(node);
            self.quads.extend([[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]]);
        }
        let base = self.stack.len();
        self.writer.intern_all(&self.quads, &mut self.stack)?;

        // Spread out from the top down, so that nothing is overwritten before it is read.
        self.stack.resize(base + 9 * batch.len(), NodeId::EMPTY);
        let (below, squares) = self.stack.split_at_mut(base);
        for (index, &node) in below[batch].iter().enumerate().rev() {
            let [nw, ne, sw, se] = self.arena.children(node);
            let [n, w, centre, e, s] = squares.as_chunks().0[index];
            squares.as_chunks_mut().0[index] = [nw, n, ne, w, centre, e, sw, s, se];
        }
        Ok(())
    }

    /// Pushes the central half of each of `quads`, whose members are of `level`.
    fn push_centres(&mut self, level: Level) -> Result<()> {
        self.quads.as_flattened().iter().for_each(|&node| self.arena.prefetch(node));
        if level == LEAF_LEVEL {
            return self.push_advanced_leaves(0);
        }
        for quad in &mut self.quads {
            *quad = inner_quarters(quad.map(|node| self.arena.children(node)));
        }
        self.writer.intern_all(&self.quads, &mut self.stack)
    }

    /// Pushes the central leaf of each of `quads`, whose members are leaves, `generations` later.
    fn push_advanced_leaves(&mut self, generations: u32) -> Result<()> {
        self.blocks.clear();
        self.blocks.extend(self.quads.iter().map(|quad| quad.map(|leaf| self.arena.leaf(leaf))));
        self.leaves.resize(self.blocks.len(), Leaf::EMPTY);
        self.kernel.advance_blocks(&self.blocks, self.schedule.is_odd, generations, &mut self.leaves);
        if let Some(referee) = &mut self.referee {
            referee.count(self.blocks.len(), self.blocks.len() * 4 * generations as usize);
        }
        self.writer.intern_all(&self.leaves, &mut self.stack)
    }
}
