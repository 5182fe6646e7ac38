//! HashLife's recursion.
//!
//! The plain HashLife in `tests/support/plain_hashlife.rs` teaches the algorithm: a node's *result*, its centre some
//! generations later, comes from the results of nine overlapping squares and then of four. This file departs from plain
//! HashLife in five ways.
//!
//! **It stops higher.** Plain HashLife recurses down to 4×4 cells. This recursion ends at squares of 32×32 cells, which
//! the [kernel](crate::engine::kernel) advances directly.
//!
//! **It keeps results in the nodes.** Plain HashLife keeps every result for ever, in a table of its own. Here a node
//! has room for two results, and the collector may drop them when memory is short.
//!
//! **It works in batches.** Plain HashLife solves one square at a time. But a result takes ten look-ups in the store's
//! index: five of the nine squares (the corners are the node's own children), the four squares, and the result. Each
//! look-up may wait for memory. So this recursion takes a *batch* of nodes of one level, and performs each stage for
//! all of them before the next, which lets the waits overlap. Batches live on a stack, which holds every node being
//! worked on, so garbage can be collected in the middle of a step.
//!
//! **It takes a step of any length in one pass,** where plain HashLife makes a pass for each set bit of the length. The
//! [schedule](super::schedule) says how far each of the two rounds goes at each level.
//!
//! **It runs on many threads.** When a thread is idle, a busy one gives it half of its unsolved nodes. Two threads may
//! then come to need the same result. The second thread leaves that result until last, and computes it too if it is
//! still missing. So no thread waits for a result that another has begun, and both get the same node.
//!
//! [StreamLife](super::streamlife) is the same recursion on the halves of pairs. It adds the last
//! part of this file, and a first reading can skip it.

use std::mem;
use std::ops::Range;

use super::base_case::BaseCase;
use super::queue::JobId;
use super::schedule::Substeps;
use super::shared::{Halt, SharedStep, Wanted, Work};
use super::squares::{KERNEL_LEVEL, four_squares, intern, push_nine_squares};
use super::streamlife::{Classifier, JoinedMotions, Samples, pairs};
use super::thrashing::VAST_LEVEL;
use super::worklist::Worklist;
use crate::engine::kernel::Kernel;
use crate::error::Result;
use crate::pool::AddThread;
use crate::progress::Span;
use crate::stack::with_stack_for;
use crate::store::{Arena, LEAF_LEVEL, Level, Memo, NodeId, Quad, ResultKind, Stride, ThreadWriter, inner_quarters};

const LOOKUPS_PER_RESULT: u64 = 10;

/// What one thread keeps from step to step.
pub struct Scratch {
    base_case: BaseCase,
    list: Worklist,
    /// The children of the nodes that are about to be made.
    quads: Vec<Quad>,
    joined_motions: JoinedMotions,
}

impl Scratch {
    pub fn new(kernel: &Kernel) -> Self {
        Self {
            base_case: BaseCase::new(kernel),
            list: Worklist::default(),
            quads: Vec::new(),
            joined_motions: JoinedMotions::default(),
        }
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
    base_case: &'s mut BaseCase,
    list: &'s mut Worklist,
    quads: &'s mut Vec<Quad>,
    joined_motions: &'s mut JoinedMotions,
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
        let Scratch { base_case, list, quads, joined_motions } = scratch;
        list.reset(thread);
        joined_motions.clear();
        base_case.begin_step();
        let writer = step.writer.join(thread);
        let arena = step.writer.store.arena();
        Self { step, writer, arena, add_thread, work: Work::default(), base_case, list, quads, joined_motions }
    }

    pub fn result_of(&mut self, root: NodeId, wanted: Wanted) -> Result<NodeId, Halt> {
        self.writer.stack().push(root);
        with_stack_for(wanted.level, || self.replace_with_results(0, wanted))?;
        Ok(self.writer.stack()[0])
    }

    /// Does other threads' jobs until the job that this thread `offered` is done, and its results are on the stack. A
    /// thread that offered none helps until the step ends.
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
        // The deferred nodes were being computed by other threads, which have probably finished them by now.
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

    /// Like [`replace_with_results`](Self::replace_with_results), but if `may_defer` is set, a node that another thread
    /// is computing stays as it is and is listed as deferred.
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

    /// Computes and remembers the result of each node from `start` up, and replaces the node with its result.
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
            let wanted = if batch == (start..end) { wanted } else { part(first, batch.end) };
            match self.step.results.kind {
                ResultKind::Nodes => self.push_results(batch.clone(), wanted)?,
                ResultKind::Pairs => self.push_results_of_pairs(batch.clone(), wanted)?,
            }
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
        let (base, kind) = (self.writer.stack().len(), self.step.results.kind);
        self.work.batches += 1;
        if level == KERNEL_LEVEL {
            self.quads.clear();
            self.quads.extend(self.writer.stack()[batch].iter().map(|&node| self.arena.children(node)));
            return Ok(self.push_advanced_leaves(self.step.schedule.in_kernel(stride))?);
        }
        self.count_work(batch.clone(), Wanted { level, stride, span })?;
        let Substeps { early, late } = self.step.schedule.substeps(level, stride);
        let midpoint = if late.is_some() { 0.5 } else { 1.0 };
        let below = |stride, span: Span| Wanted { level: level - 1, stride, span };

        push_nine_squares(&mut self.writer, self.arena, self.quads, batch, kind)?;
        self.advance_squares(base, below(early, span.part(0.0, midpoint)))?;

        let nines = base..self.writer.stack().len();
        four_squares(self.quads, &self.writer.stack()[base..]);
        match late {
            Some(stride) => {
                intern(&mut self.writer, self.quads, kind)?;
                self.writer.stack().drain(nines);
                self.advance_squares(base, below(stride, span.part(midpoint, 1.0)))?;
            }
            None => {
                self.push_centres(level - 2)?;
                self.writer.stack().drain(nines);
            }
        }

        let fours = base..self.writer.stack().len();
        self.quads.clear();
        self.quads.extend_from_slice(self.writer.stack()[base..].as_chunks().0);
        intern(&mut self.writer, self.quads, kind)?;
        self.writer.stack().drain(fours);
        Ok(())
    }

    /// Replaces the squares from `start` up with their results.
    #[inline]
    fn advance_squares(&mut self, start: usize, wanted: Wanted) -> Result<(), Halt> {
        match self.step.results.kind {
            ResultKind::Nodes => self.replace_with_results(start, wanted),
            ResultKind::Pairs => self.advance_halves(start, wanted),
        }
    }

    /// Pushes the centre of each of `quads`, whose members are of `level`.
    fn push_centres(&mut self, level: Level) -> Result<()> {
        self.quads.as_flattened().iter().for_each(|&node| self.arena.prefetch(node));
        if level == LEAF_LEVEL {
            self.work.lookups += self.quads.len() as u64;
            let (store, progress) = (self.step.writer.store, self.step.progress);
            self.base_case.push_advanced(&mut self.writer, store, self.quads, 0, 0, progress)?;
            // Leaves that are only cut out say nothing about how the pattern evolves.
            self.base_case.new_leaves = 0;
            return Ok(());
        }
        for quad in self.quads.iter_mut() {
            *quad = inner_quarters(quad.map(|node| self.arena.children(node)));
        }
        self.writer.intern_all(self.quads)
    }

    /// Pushes the central leaf of each of `quads`, whose members are leaves, `generations` later.
    fn push_advanced_leaves(&mut self, generations: u32) -> Result<()> {
        self.work.lookups += (self.quads.len() * self.base_case.kernel.planes) as u64;
        let Self { base_case, writer, arena, quads, step, work, .. } = self;
        let (phase, progress) = (step.schedule.phase, step.progress);
        work.kernel_cost += match step.results.kind {
            ResultKind::Nodes => {
                base_case.push_advanced(writer, step.writer.store, quads, phase, generations, progress)?
            }
            ResultKind::Pairs => base_case.push_advanced_halves(writer, arena, quads, generations)?,
        } as u64;
        work.blocks += quads.len() as u64;
        work.new_leaves += mem::take(&mut base_case.new_leaves);
        Ok(())
    }

    /// Counts the work of a batch. Now and then it also reports to the step, with a [sample](Samples) of one of the
    /// batch's nodes.
    fn count_work(&mut self, batch: Range<usize>, Wanted { level, stride, span }: Wanted) -> Result<(), Halt> {
        let lookups = LOOKUPS_PER_RESULT * batch.len() as u64;
        self.work.lookups += lookups;
        self.work.part_lookups += if stride == Stride::Full { 0 } else { lookups };
        if !self.work.is_worth_reporting() {
            return Ok(());
        }
        let node = self.writer.stack()[batch.start.midpoint(batch.end)];
        let sample = match level <= self.step.highest_sampled_level {
            true => Samples::of(self.arena, &mut self.base_case.kernel, node, level),
            false => Samples::ONE_OTHER,
        };
        let work = Work { samples: sample, ..mem::take(&mut self.work) };
        self.step.report(&mut self.writer, work, span.start, self.add_thread)
    }
}

/// # StreamLife
impl<'s, 'a> Recursion<'s, 'a> {
    /// Replaces the halves from `start` up with the halves of their pairs' results.
    fn advance_halves(&mut self, start: usize, wanted: Wanted) -> Result<(), Halt> {
        pairs::join_squares(&mut self.writer, self.quads, start)?;
        self.replace_with_results(start, wanted)?;
        pairs::split(self.writer.stack(), self.arena, start);
        Ok(())
    }

    /// Computes the result of each pair in `batch`, and pushes them on the stack in order.
    #[inline(never)]
    fn push_results_of_pairs(&mut self, batch: Range<usize>, wanted: Wanted) -> Result<(), Halt> {
        let (base, count, arena) = (self.writer.stack().len(), batch.len(), self.arena);
        let pairs: Vec<[NodeId; 2]> = self.writer.stack()[batch].iter().map(|&pair| arena.halves(pair)).collect();
        let apart = with_stack_for(wanted.level, || self.classifier().find_apart(&pairs, wanted.level))?;
        // The halves of the results go here, with all the first halves before all the second halves.
        let top = base + 2 * count;
        self.writer.stack().resize(top, NodeId::EMPTY);
        let (mut is_solved, share_apart) = (vec![false; count], apart.len() as f64 / count as f64);

        if !apart.is_empty() {
            self.writer.stack().extend(apart.iter().flat_map(|&place| pairs[place]));
            let alone = Wanted { span: wanted.span.part(0.0, share_apart), ..wanted };
            with_stack_for(wanted.level, || self.replace_with_results(top, alone))?;
            let (halves, results) = self.writer.stack()[base..].split_at_mut(2 * count);
            for (place, results) in apart.into_iter().zip(results.as_chunks::<2>().0) {
                // An agar that moves both ways at once may change halves. To join the results would then take
                // a union of trees, so such a pair is advanced together instead.
                if let [[first, NodeId::EMPTY], [NodeId::EMPTY, second]] = results.map(|result| arena.halves(result)) {
                    (halves[place], halves[count + place], is_solved[place]) = (first, second, true);
                    self.work.pairs_apart += 1;
                }
            }
            self.writer.stack().truncate(top);
        }

        let together: Vec<usize> = (0..count).filter(|&place| !is_solved[place]).collect();
        if !together.is_empty() {
            (0..2).for_each(|half| self.writer.stack().extend(together.iter().map(|&place| pairs[place][half])));
            let end = self.writer.stack().len();
            self.push_results(top..end, Wanted { span: wanted.span.part(share_apart, 1.0), ..wanted })?;
            let stack = self.writer.stack();
            for (index, &place) in together.iter().enumerate() {
                (stack[base + place], stack[base + count + place]) =
                    (stack[end + index], stack[end + together.len() + index]);
            }
            stack.truncate(top);
        }
        Ok(pairs::join_results(&mut self.writer, self.quads, base)?)
    }

    fn classifier(&mut self) -> Classifier<'_, 's, 'a> {
        Classifier {
            writer: &mut self.writer,
            store: self.step.writer.store,
            results: self.step.results,
            kernel: &mut self.base_case.kernel,
            joined: self.joined_motions,
            quads: self.quads,
            batch_size: self.step.batch_size,
            lookups: &mut self.work.lookups,
        }
    }
}
