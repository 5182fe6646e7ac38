//! One HashLife step as a whole: its root, its threads and its outcome.

use crossbeam_utils::CachePadded;
use num_bigint::BigUint;
use parking_lot::{Mutex, MutexGuard};

use super::provisions::Provisions;
use super::queue::JobQueue;
use super::recursion::{Recursion, Scratch};
use super::schedule::Schedule;
use super::shared::{Halt, SharedStep, ShouldStop, Wanted, Work};
use super::thrashing::ThrashDetector;
use super::turns::Turns;
use crate::engine::kernel::{Kernel, MAX_GENERATIONS};
use crate::error::{Error, Result};
use crate::progress::{Progress, Span};
use crate::rule::Rule;
use crate::store::{Allowance, Level, NodeId, ResultKind, Root, SharedWriter, Store, pair_children};
use crate::tree::Tree;

/// What each thread's caches come to under a rule file, or one of von Neumann's rules.
const TABLE_CACHE_BYTES: u64 = 8 << 20;
/// The fewest nodes that are split between threads. Fewer overlap so much that both threads would do the same work.
const SMALLEST_SHARED: usize = 16;

/// What HashLife keeps from step to step, apart from the results, which are in the store.
pub struct HashLife {
    rule: Rule,
    /// The most cells that a signal crosses in a generation.
    pub(in crate::engine) range: u32,
    kernel: Kernel,
    /// Each thread's scratch space, which is made when that thread first takes part.
    scratch: Vec<CachePadded<Mutex<Option<Scratch>>>>,
    /// The memory for the caches in `scratch`, if the rule has any.
    caches: Option<Allowance>,
}

pub struct StepRequest<'a> {
    pub tree: &'a Tree,
    /// For StreamLife, the second half of the pattern. `tree` is then the first.
    pub second_half: Option<&'a Tree>,
    /// HashLife looks for opposed streams in some of the nodes that it solves, up to this level.
    pub highest_sampled_level: Level,
    /// The length of the step. It must not be 0, and from any `phase` but 0 it must be 1.
    pub generations: &'a BigUint,
    pub phase: u32,
    /// Whether the caller could try a shorter step if memory is short.
    pub can_shorten: bool,
    pub progress: &'a Progress,
}

impl<'a> StepRequest<'a> {
    /// A request for a plain step from phase 0, which is not to be shortened.
    pub fn new(tree: &'a Tree, generations: &'a BigUint, progress: &'a Progress) -> Self {
        Self { tree, second_half: None, highest_sampled_level: 0, generations, phase: 0, can_shorten: false, progress }
    }
}

pub enum Outcome {
    /// The step is done. There is a second half if the request had one.
    Finished { tree: Tree, second_half: Option<Tree>, work: Work },
    /// The caller stopped the step, when about this fraction of it was done.
    Stopped { fraction: f64 },
}

impl HashLife {
    pub fn new(rule: &Rule) -> Self {
        Self { rule: rule.clone(), range: rule.range(), kernel: Kernel::new(rule), scratch: Vec::new(), caches: None }
    }

    pub(super) fn rule(&self) -> &Rule {
        &self.rule
    }

    pub fn kernel(&self) -> &Kernel {
        &self.kernel
    }

    /// Whether a block is wide enough to be advanced by a whole period of the rule. If not, HashLife cannot step this
    /// rule.
    pub fn suits_rule(&self) -> bool {
        self.range.next_power_of_two() * self.rule.time_period() <= MAX_GENERATIONS
    }

    pub fn cache_bytes(&self) -> u64 {
        self.caches.as_ref().map_or(0, Allowance::bytes)
    }

    /// How many threads the budget has room to keep caches for.
    fn afford_caches(&mut self, store: &Store) -> usize {
        let threads = store.pool().threads();
        if !self.kernel.is_asked_cell_by_cell() {
            return threads;
        }
        self.caches.take_if(|caches| !caches.is_of(store.budget()));
        let caches = self.caches.get_or_insert_with(|| Allowance::new(store.budget()));
        // Half of what is free stays so, for stacks and for other engines.
        let affordable = (caches.most_bytes() / 2).max(caches.bytes()).min(store.budget().margin_bytes());
        caches.grow_to((affordable / TABLE_CACHE_BYTES).min(threads as u64) * TABLE_CACHE_BYTES);
        (caches.bytes() / TABLE_CACHE_BYTES) as usize
    }

    /// Advances a tree on the open plane.
    pub fn step(&mut self, request: &StepRequest, should_stop: &mut ShouldStop) -> Result<Outcome> {
        let store = request.tree.store();
        let threads = self.afford_caches(store);
        self.scratch.resize_with(threads.max(1), Default::default);
        let mut turns = Turns::new(store);
        // These two outlast the turns, so that they cover the whole step.
        let work = &Mutex::default();
        let thrashing = &Mutex::default();
        loop {
            let should_stop = &mut |work: &Work, fraction| should_stop(work, turns.of_step(fraction));
            let outcome = self.take_turn(request, &turns, work, thrashing, should_stop);
            // Caches that nothing pays for last only while the step has the store, so there is at most one such set.
            if threads == 0 {
                *self.scratch[0].get_mut() = None;
            }
            match outcome {
                Ok((tree, second_half)) => return Ok(Outcome::Finished { tree, second_half, work: *work.lock() }),
                Err(Halt::NeedsPool) => _ = store.pool().start(),
                Err(Halt::TurnIsOver { fraction }) => turns.give_way(store, fraction, request.progress),
                Err(Halt::Stopped { fraction }) => return Ok(Outcome::Stopped { fraction: turns.of_step(fraction) }),
                Err(Halt::Failed(error)) => return Err(error),
            }
        }
    }

    /// Tries the whole step, as the store's writer. Returns the tree, and its second half if the request has one.
    fn take_turn(
        &self,
        request: &StepRequest,
        turns: &Turns,
        work: &Mutex<Work>,
        thrashing: &Mutex<ThrashDetector>,
        should_stop: &mut ShouldStop,
    ) -> Result<(Tree, Option<Tree>), Halt> {
        let &StepRequest { tree, second_half, highest_sampled_level, generations, phase, can_shorten, progress } =
            request;
        let store = tree.store();
        let mut writer = store.write(progress)?;
        let kind = if second_half.is_some() { ResultKind::Pairs } else { ResultKind::Nodes };
        let (results, long_step_tag) = writer.begin_step(&self.rule, kind, generations)?;
        let schedule = &Schedule::new(generations, phase, self.range, long_step_tag);

        let level = schedule.root_level(tree.level().max(second_half.map_or(0, Tree::level)));
        let provisions = Provisions::new(store, level, self.scratch.len())?;
        let Provisions { threads, batch_size, .. } = provisions;
        let mut padded = |tree| writer.import(tree).and_then(|root| writer.expand(root, level)).map(|root| root.node);
        let root = match [padded(tree)?, second_half.map_or(Ok(NodeId::EMPTY), padded)?] {
            [node, NodeId::EMPTY] | [NodeId::EMPTY, node] => node,
            halves => writer.branch(pair_children(halves))?,
        };
        let wanted = Wanted { level, stride: schedule.part(level), span: Span::WHOLE };
        let node = {
            let queue = &JobQueue::default();
            let queued = &|| queue.nodes();
            let should_stop = &mut |work: &Work, fraction| should_stop(work, fraction);
            let step = SharedStep {
                writer: SharedWriter::new(&mut writer, queued, can_shorten),
                progress,
                queue,
                results,
                highest_sampled_level,
                schedule,
                batch_size,
                smallest_shared: SMALLEST_SHARED.min(2 * batch_size),
                has_pool: store.pool().is_started(),
                turn: turns.begin(level),
                thrashing,
                work,
                should_stop: Mutex::new(should_stop),
            };
            self.run_on_threads(&step, threads, root, wanted)?
        };
        writer.hold(node);
        let [first, second] = store.arena().halves(node).map(|node| Root { node, level: level - 1 });
        Ok((writer.pin(first)?, second_half.map(|_| writer.pin(second)).transpose()?))
    }

    /// Advances one generation, with no judge that could stop the step early. It can still be cancelled.
    pub fn step_once(&mut self, tree: &Tree, phase: u32, progress: &Progress) -> Result<Tree> {
        match self.step(&StepRequest { phase, ..StepRequest::new(tree, &1u8.into(), progress) }, &mut |_, _| false)? {
            Outcome::Finished { tree, .. } => Ok(tree),
            Outcome::Stopped { .. } => Err(Error::Cancelled),
        }
    }

    /// When any thread ends, it cancels the others. So the halt to report is the first one that is not a cancellation.
    fn run_on_threads(&self, step: &SharedStep, threads: usize, root: NodeId, wanted: Wanted) -> Result<NodeId, Halt> {
        let first_reason = Mutex::new(None);
        let note = |halt| {
            if !matches!(halt, Halt::Failed(Error::Cancelled)) {
                first_reason.lock().get_or_insert(halt);
            }
        };
        let scratch_for = |thread: usize| {
            MutexGuard::map(self.scratch[thread].lock(), |scratch| {
                scratch.get_or_insert_with(|| Scratch::new(&self.kernel))
            })
        };
        let result = step.writer.store.pool().run_with_helpers(
            threads,
            |add_thread| Recursion::new(step, 0, &mut scratch_for(0), add_thread).result_of(root, wanted).map_err(note),
            &|thread, add_thread| {
                _ = Recursion::new(step, thread, &mut scratch_for(thread), add_thread).help(None).map_err(note)
            },
        );
        result.map_err(|()| first_reason.into_inner().unwrap_or(Error::Cancelled.into()))
    }
}
