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
//! lets the waits overlap. Batches live on a stack. It holds every node in flight, so garbage can be
//! collected in the middle of a step.
//!
//! A batch is also what threads share: when one is idle, it is given half. Two threads may then come
//! to need the same result. The second leaves it until last, and if it is still missing, computes it
//! too. So no thread waits for a result, and they always agree.

use std::ops::Range;

use super::kernel::{Block, Kernel};
use super::schedule::Halves;
use super::step::{Halt, Step, Tally, Task};
use super::worklist::Worklist;
use crate::error::Result;
use crate::progress::Share;
use crate::tree::{
    Arena, Event, LEAF_LEVEL, Leaf, Level, Member, Memo, NodeId, Quad, Ticket, inner_quarters, stack_of, with_stack_for,
};

/// Nodes of this level are four leaves, which the kernel advances directly.
const KERNEL_LEVEL: Level = LEAF_LEVEL + 1;

const LOOKUPS_PER_RESULT: usize = 10;

/// One thread's part in a step.
pub(super) struct HashLife<'s, 'a> {
    step: &'s Step<'a>,
    member: Member<'s, 'a, Task>,
    arena: &'a Arena,
    kernel: Kernel,
    /// Starts another thread.
    recruit: &'s (dyn Fn() + Sync),
    tally: Tally,
    list: Worklist,
    // Scratch space for the nodes that are about to be made.
    quads: Vec<Quad>,
    blocks: Vec<Block>,
    leaves: Vec<Leaf>,
}

impl<'s, 'a> HashLife<'s, 'a> {
    pub fn new(step: &'s Step<'a>, seat: usize, recruit: &'s (dyn Fn() + Sync)) -> Self {
        let (tally, quads, blocks, leaves) = Default::default();
        let (member, arena, kernel) = (step.crew.join(seat), step.crew.store.arena(), step.kernel.clone());
        Self { step, member, arena, kernel, recruit, tally, list: Worklist::new(seat), quads, blocks, leaves }
    }

    pub fn result_of(&mut self, root: NodeId, task: Task) -> Result<NodeId, Halt> {
        self.member.stack().push(root);
        with_stack_for(task.level, || self.replace_with_results(0, task))?;
        Ok(self.member.stack()[0])
    }

    /// Does other threads' jobs, until the one that this thread offered has its results on the stack.
    pub fn help(&mut self, offered: Option<Ticket>) -> Result<(), Halt> {
        let start = self.member.stack().len();
        while let Event::Job(ticket, task) = self.member.wait(offered)? {
            with_stack_for(task.level, || self.solve(start, task))?;
            self.member.finish(ticket, start);
        }
        Ok(())
    }

    /// Replaces each node on the stack, from `start` up, with its result.
    fn replace_with_results(&mut self, start: usize, task: Task) -> Result<(), Halt> {
        self.member.note_use(start);
        let first_deferred = self.list.deferred.len();
        self.replace_or_defer(start, task, true)?;
        if self.list.deferred.len() == first_deferred {
            return Ok(());
        }
        // By now the other threads have probably finished these.
        let (end, stack) = (self.member.stack().len(), self.member.stack());
        self.list.deferred[first_deferred..].iter().for_each(|&place| stack.push(stack[start + place as usize]));
        self.replace_or_defer(end, task, false)?;
        let stack = self.member.stack();
        for (place, result) in self.list.deferred.drain(first_deferred..).zip(end..) {
            stack[start + place as usize] = stack[result];
        }
        stack.truncate(end);
        Ok(())
    }

    fn replace_or_defer(&mut self, start: usize, task: Task, may_defer: bool) -> Result<(), Halt> {
        let (end, stack, first_waiting) = (self.member.stack().len(), self.member.stack(), self.list.waiting.len());
        self.list.sift(self.arena, &mut stack[start..], task.stride, may_defer);
        if self.list.unsolved.is_empty() {
            return Ok(());
        }
        stack.extend_from_slice(&self.list.unsolved);
        self.solve(end, task)?;

        let stack = self.member.stack();
        let (nodes, results) = stack[start..].split_at_mut(end - start);
        for [node, result] in self.list.waiting.drain(first_waiting..) {
            nodes[node as usize] = results[result as usize];
        }
        stack.truncate(end);
        Ok(())
    }

    /// Computes and remembers the results of the nodes from `start` up, and replaces them with those.
    fn solve(&mut self, start: usize, task: Task) -> Result<(), Halt> {
        let end = self.member.stack().len();
        let mut first = start;
        while first < end {
            let fraction = |place: usize| (place - start) as f64 / (end - start) as f64;
            let part = |from, to| Task { share: task.share.part(fraction(from), fraction(to)), ..task };
            if end - first >= self.step.smallest_shared && self.step.crew.wants_work() {
                let (middle, rest) = (first.midpoint(end), part(first, end));
                let ticket = self.member.offer(middle, rest);
                self.solve(first, rest)?;
                return self.help(Some(ticket));
            }
            let batch = first..end.min(first + self.step.batch_size);
            self.push_results(batch.clone(), if batch == (start..end) { task } else { part(first, batch.end) })?;
            first = batch.end;

            let (nodes, results) = self.member.stack().split_at_mut(end);
            for (node, &mut result) in nodes[batch].iter_mut().zip(results) {
                self.arena.set_memo(*node, task.stride, Memo::known(result));
                *node = result;
            }
            self.member.stack().truncate(end);
        }
        Ok(())
    }

    /// Computes the result of each node in `batch`, and pushes them on the stack in order.
    fn push_results(&mut self, batch: Range<usize>, Task { level, stride, share }: Task) -> Result<(), Halt> {
        let base = self.member.stack().len();
        if level == KERNEL_LEVEL {
            self.quads.clear();
            self.quads.extend(self.member.stack()[batch].iter().map(|&node| self.arena.children(node)));
            return Ok(self.push_advanced_leaves(self.step.schedule.in_kernel(stride))?);
        }
        self.tally.lookups += LOOKUPS_PER_RESULT * batch.len();
        if self.tally.is_due() {
            self.member.tidy();
            self.step.review(std::mem::take(&mut self.tally), share, self.recruit)?;
        }
        let Halves { first, second } = self.step.schedule.halves(level, stride);
        let midpoint = if second.is_some() { 0.5 } else { 1.0 };
        let below = |stride, share: Share| Task { level: level - 1, stride, share };

        self.push_nine_squares(batch)?;
        self.replace_with_results(base, below(first, share.part(0.0, midpoint)))?;

        let nines = base..self.member.stack().len();
        fill(&mut self.quads, self.member.stack()[base..].as_chunks().0, |&[nw, n, ne, w, centre, e, sw, s, se]| {
            [[nw, n, w, centre], [n, ne, centre, e], [w, centre, sw, s], [centre, e, s, se]]
        });
        match second {
            Some(stride) => {
                self.member.intern_all(&self.quads)?;
                self.member.stack().drain(nines);
                self.replace_with_results(base, below(stride, share.part(midpoint, 1.0)))?;
            }
            None => {
                self.push_centres(level - 2)?;
                self.member.stack().drain(nines);
            }
        }

        let fours = base..self.member.stack().len();
        self.quads.clear();
        self.quads.extend_from_slice(self.member.stack()[base..].as_chunks().0);
        self.member.intern_all(&self.quads)?;
        self.member.stack().drain(fours);
        Ok(())
    }

    /// Pushes the nine overlapping squares of each node, in reading order. Its children are the
    /// corners, and the other five straddle them.
    fn push_nine_squares(&mut self, batch: Range<usize>) -> Result<()> {
        let arena = self.arena;
        fill(&mut self.quads, &self.member.stack()[batch.clone()], |&node| {
            let [[_, b, e, f], [c, _, g, h], [i, j, _, n], [k, l, o, _]] = arena.grandchildren(node);
            [[b, c, f, g], [e, f, i, j], [f, g, j, k], [g, h, k, l], [j, k, n, o]]
        });
        let base = self.member.stack().len();
        self.member.intern_all(&self.quads)?;

        // Spread out from the top down, so that nothing is overwritten before it is read.
        self.member.stack().resize(base + 9 * batch.len(), NodeId::EMPTY);
        let (below, squares) = self.member.stack().split_at_mut(base);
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
        for quad in &mut self.quads {
            *quad = inner_quarters(quad.map(|node| self.arena.children(node)));
        }
        self.member.intern_all(&self.quads)
    }

    /// Pushes the central leaf of each of `quads`, whose members are leaves, `generations` later.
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
        self.kernel.advance_blocks(&self.blocks, self.step.schedule.is_odd, generations, &mut self.leaves);
        self.tally.lookups += self.blocks.len();
        self.tally.vectors += self.blocks.len() * 4 * generations as usize;
        let base = self.member.stack().len();
        self.member.intern_all(&self.leaves)?;
        if planes == 1 { Ok(()) } else { self.stack_planes(base, planes) }
    }

    /// Replaces each group of `planes` leaves, from `base` up, with the one node that holds them.
    fn stack_planes(&mut self, base: usize, planes: usize) -> Result<()> {
        let end = self.member.stack().len();
        // From the top pair of planes down, each stack takes the place of its first plane.
        for first in (0..planes - 1).step_by(2).rev() {
            let stack = |group: &[NodeId]| {
                stack_of(group[first], group[first + 1], group.get(first + 2).copied().unwrap_or_default())
            };
            self.quads.clear();
            self.quads.extend(self.member.stack()[base..].chunks(planes).map(|group| stack(group).unwrap_or_default()));
            self.member.intern_all(&self.quads)?;
            let (groups, stacks) = self.member.stack()[base..].split_at_mut(end - base);
            for (group, &mut stack) in groups.chunks_mut(planes).zip(stacks).filter(|(_, stack)| !stack.is_empty()) {
                group[first] = stack;
            }
            self.member.stack().truncate(end);
        }
        let (stack, count) = (self.member.stack(), (end - base) / planes);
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
