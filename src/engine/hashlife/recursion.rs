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
//! A result takes ten look-ups, each of which may wait for memory. So the recursion here takes a
//! *batch* of nodes of one level, and performs each stage for all of them before the next, which
//! lets the waits overlap. Batches live on a stack. It holds every node being worked on, so garbage can be
//! collected in the middle of a step.
//!
//! A batch is also what threads share: when one is idle, it is given half. Two threads may then come
//! to need the same result. The second leaves it until last, and if it is still missing, computes it
//! too. So no thread waits for a result, and they always agree.

use std::mem;
use std::ops::Range;

use super::queue::JobId;
use super::schedule::Halves;
use super::shared::{Halt, SharedStep, Wanted, Work};
use super::thrashing::VAST_LEVEL;
use super::worklist::Worklist;
use crate::engine::kernel::{Block, Kernel};
use crate::error::Result;
use crate::pool::AddThread;
use crate::progress::Span;
use crate::stack::with_stack_for;
use crate::store::{
    Arena, LEAF_LEVEL, Leaf, Level, Memo, NodeId, Quad, Stride, ThreadWriter, inner_quarters, multistate_children,
};

/// Nodes of this level are four leaves, which the kernel advances directly.
const KERNEL_LEVEL: Level = LEAF_LEVEL + 1;

const LOOKUPS_PER_RESULT: u64 = 10;

/// What one thread keeps from step to step.
pub struct Scratch {
    kernel: Kernel,
    list: Worklist,
    // The contents of the nodes that are about to be made.
    quads: Vec<Quad>,
    blocks: Vec<Block>,
    leaves: Vec<Leaf>,
}

impl Scratch {
    pub fn new(kernel: &Kernel) -> Self {
        let (list, quads, blocks, leaves) = Default::default();
        Self { kernel: kernel.clone(), list, quads, blocks, leaves }
    }
}

/// One thread's part in a step.
pub struct Recursion<'s, 'a> {
    step: &'s SharedStep<'a>,
    writer: ThreadWriter<'s, 'a>,
    arena: &'a Arena,
    add_thread: &'s AddThread<'s>,
    /// What this thread has done since it last reported.
    work: Work,
    kernel: &'s mut Kernel,
    list: &'s mut Worklist,
    quads: &'s mut Vec<Quad>,
    blocks: &'s mut Vec<Block>,
    leaves: &'s mut Vec<Leaf>,
}

/// When one thread ends, whether it finishes, fails or panics, the step is over for all.
impl Drop for Recursion<'_, '_> {
    fn drop(&mut self) {
        self.step.stop();
        self.step.add_work(self.work);
    }
}

impl<'s, 'a> Recursion<'s, 'a> {
    pub fn new(
        step: &'s SharedStep<'a>,
        thread: usize,
        scratch: &'s mut Scratch,
        add_thread: &'s AddThread<'s>,
    ) -> Self {
        let Scratch { kernel, list, quads, blocks, leaves } = scratch;
        list.reset(thread);
        let (writer, arena) = (step.writer.join(thread), step.writer.store.arena());
        Self { step, writer, arena, add_thread, work: Work::default(), kernel, list, quads, blocks, leaves }
    }

    pub fn result_of(&mut self, root: NodeId, wanted: Wanted) -> Result<NodeId, Halt> {
        self.writer.stack().push(root);
        with_stack_for(wanted.level, || self.replace_with_results(0, wanted))?;
        Ok(self.writer.stack()[0])
    }

    /// Does other threads' jobs, until the one that this thread `offered` has its results on the stack.
    pub fn help(&mut self, offered: Option<JobId>) -> Result<(), Halt> {
        let start = self.writer.stack().len();
        while let Some((job, wanted)) = self.step.wait_for_job(&mut self.writer, offered)? {
            with_stack_for(wanted.level, || self.solve(start, wanted))?;
            self.step.queue.finish(job, self.writer.stack().drain(start..).as_slice());
        }
        Ok(())
    }

    /// Replaces each node on the stack, from `start` up, with its result.
    fn replace_with_results(&mut self, start: usize, wanted: Wanted) -> Result<(), Halt> {
        self.writer.note_use(start);
        let first_deferred = self.list.deferred.len();
        self.replace_or_defer(start, wanted, true)?;
        if self.list.deferred.len() == first_deferred {
            return Ok(());
        }
        // By now the other threads have probably finished these.
        let (end, stack) = (self.writer.stack().len(), self.writer.stack());
        self.list.deferred[first_deferred..].iter().for_each(|&place| stack.push(stack[start + place as usize]));
        self.replace_or_defer(end, wanted, false)?;
        let stack = self.writer.stack();
        for (place, result) in self.list.deferred.drain(first_deferred..).zip(end..) {
            stack[start + place as usize] = stack[result];
        }
        stack.truncate(end);
        Ok(())
    }

    fn replace_or_defer(&mut self, start: usize, wanted: Wanted, may_defer: bool) -> Result<(), Halt> {
        let (end, stack, first_waiting) = (self.writer.stack().len(), self.writer.stack(), self.list.waiting.len());
        self.list.look_up(self.arena, self.step.results, &mut stack[start..], wanted.stride, may_defer);
        if self.list.unsolved.is_empty() {
            return Ok(());
        }
        stack.extend_from_slice(&self.list.unsolved);
        self.solve(end, wanted)?;

        let stack = self.writer.stack();
        let (nodes, results) = stack[start..].split_at_mut(end - start);
        for [node, result] in self.list.waiting.drain(first_waiting..) {
            nodes[node as usize] = results[result as usize];
        }
        stack.truncate(end);
        Ok(())
    }

    /// Computes and remembers the results of the nodes from `start` up, and replaces them with those.
    fn solve(&mut self, start: usize, wanted: Wanted) -> Result<(), Halt> {
        let end = self.writer.stack().len();
        let mut first = start;
        while first < end {
            let fraction = |place: usize| (place - start) as f64 / (end - start) as f64;
            let part = |from, to| Wanted { span: wanted.span.part(fraction(from), fraction(to)), ..wanted };
            if end - first >= self.step.smallest_shared && self.step.queue.has_idle_thread() {
                let (middle, rest) = (first.midpoint(end), part(first, end));
                let job = self.step.queue.offer(rest, self.writer.stack().drain(middle..).as_slice());
                self.solve(first, rest)?;
                return self.help(Some(job));
            }
            let batch = first..end.min(first + self.step.batch_size);
            self.push_results(batch.clone(), if batch == (start..end) { wanted } else { part(first, batch.end) })?;
            first = batch.end;
            self.work.has_vast_result |= wanted.level >= VAST_LEVEL && wanted.stride == Stride::Full;

            let (nodes, results) = self.writer.stack().split_at_mut(end);
            for (node, &mut result) in nodes[batch].iter_mut().zip(results) {
                self.step.results.set(*node, wanted.stride, Memo::known(result));
                *node = result;
            }
            self.writer.stack().truncate(end);
        }
        Ok(())
    }

    /// Computes the result of each node in `batch`, and pushes them on the stack in order.
    fn push_results(&mut self, batch: Range<usize>, Wanted { level, stride, span }: Wanted) -> Result<(), Halt> {
        let base = self.writer.stack().len();
        if level == KERNEL_LEVEL {
            self.quads.clear();
            self.quads.extend(self.writer.stack()[batch].iter().map(|&node| self.arena.children(node)));
            return Ok(self.push_advanced_leaves(self.step.schedule.in_kernel(stride))?);
        }
        let lookups = LOOKUPS_PER_RESULT * batch.len() as u64;
        self.work.lookups += lookups;
        self.work.part_lookups += if stride == Stride::Full { 0 } else { lookups };
        if self.work.is_worth_reporting() {
            self.step.report(&mut self.writer, mem::take(&mut self.work), span.start, self.add_thread)?;
        }
        let Halves { first, second } = self.step.schedule.halves(level, stride);
        let midpoint = if second.is_some() { 0.5 } else { 1.0 };
        let below = |stride, span: Span| Wanted { level: level - 1, stride, span };

        self.push_nine_squares(batch)?;
        self.replace_with_results(base, below(first, span.part(0.0, midpoint)))?;

        let nines = base..self.writer.stack().len();
        fill(self.quads, self.writer.stack()[base..].as_chunks().0, |&[nw, n, ne, w, centre, e, sw, s, se]| {
            [[nw, n, w, centre], [n, ne, centre, e], [w, centre, sw, s], [centre, e, s, se]]
        });
        match second {
            Some(stride) => {
                self.writer.intern_all(self.quads)?;
                self.writer.stack().drain(nines);
                self.replace_with_results(base, below(stride, span.part(midpoint, 1.0)))?;
            }
            None => {
                self.push_centres(level - 2)?;
                self.writer.stack().drain(nines);
            }
        }

        let fours = base..self.writer.stack().len();
        self.quads.clear();
        self.quads.extend_from_slice(self.writer.stack()[base..].as_chunks().0);
        self.writer.intern_all(self.quads)?;
        self.writer.stack().drain(fours);
        Ok(())
    }

    /// Pushes the nine overlapping squares of each node, in reading order. Its children are the
    /// corners, and the other five straddle them.
    fn push_nine_squares(&mut self, batch: Range<usize>) -> Result<()> {
        let arena = self.arena;
        fill(self.quads, &self.writer.stack()[batch.clone()], |&node| {
            let [[_, b, e, f], [c, _, g, h], [i, j, _, n], [k, l, o, _]] = arena.grandchildren(node);
            [[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]]
        });
        let base = self.writer.stack().len();
        self.writer.intern_all(self.quads)?;

        // Spread out from the top down, so that nothing is overwritten before it is read.
        self.writer.stack().resize(base + 9 * batch.len(), NodeId::EMPTY);
        let (below, squares) = self.writer.stack().split_at_mut(base);
        for (index, &node) in below[batch].iter().enumerate().rev() {
            let [nw, ne, sw, se] = arena.children(node);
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
        for quad in self.quads.iter_mut() {
            *quad = inner_quarters(quad.map(|node| self.arena.children(node)));
        }
        self.writer.intern_all(self.quads)
    }

    /// Pushes the central leaf of each of `quads`, whose members are leaves, `generations` later.
    /// Its large locals are kept out of the frames that recur at every level.
    #[inline(never)]
    fn push_advanced_leaves(&mut self, generations: u32) -> Result<()> {
        self.blocks.clear();
        let planes = self.kernel.planes;
        if planes == 1 {
            self.blocks.extend(self.quads.iter().map(|quad| quad.map(|leaf| self.arena.leaf(leaf))));
        } else {
            for four in self.quads.iter().map(|quad| quad.map(|node| self.arena.planes(node))) {
                self.blocks.extend((0..planes).map(|plane| four.each_ref().map(|node| node.leaves[plane])));
            }
        }
        self.leaves.resize(self.blocks.len(), Leaf::EMPTY);
        self.kernel.advance_blocks(self.blocks, self.step.schedule.phase, generations, self.leaves);
        self.work.lookups += self.blocks.len() as u64;
        self.work.vectors += self.blocks.len() as u64 * 4 * u64::from(generations);
        let base = self.writer.stack().len();
        self.writer.intern_all(self.leaves)?;
        if planes == 1 { Ok(()) } else { self.join_planes(base, planes) }
    }

    /// Replaces each group of `planes` leaves, from `base` up, with the one node that holds them.
    fn join_planes(&mut self, base: usize, planes: usize) -> Result<()> {
        let end = self.writer.stack().len();
        // From the top pair of planes down, each multi-state node takes the place of its first plane.
        for first in (0..planes - 1).step_by(2).rev() {
            let children = |group: &[NodeId]| {
                multistate_children(group[first], group[first + 1], group.get(first + 2).copied().unwrap_or_default())
            };
            self.quads.clear();
            self.quads
                .extend(self.writer.stack()[base..].chunks(planes).map(|group| children(group).unwrap_or_default()));
            self.writer.intern_all(self.quads)?;
            let (groups, joined) = self.writer.stack()[base..].split_at_mut(end - base);
            for (group, &mut node) in groups.chunks_mut(planes).zip(joined).filter(|(_, node)| !node.is_empty()) {
                group[first] = node;
            }
            self.writer.stack().truncate(end);
        }
        let (stack, count) = (self.writer.stack(), (end - base) / planes);
        (0..count).for_each(|group| stack[base + group] = stack[base + group * planes]);
        stack.truncate(base + count);
        Ok(())
    }
}

/// Makes `quads` the `N` that `make` gives for each source.
#[inline]
fn fill<S, const N: usize>(quads: &mut Vec<Quad>, sources: &[S], make: impl Fn(&S) -> [Quad; N]) {
    quads.clear();
    quads.extend(sources.iter().flat_map(make));
}
