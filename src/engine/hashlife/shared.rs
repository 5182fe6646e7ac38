//! What the threads of one step have in common.

use parking_lot::Mutex;

use super::queue::{JobId, JobQueue};
use super::schedule::Schedule;
use super::streamlife::Samples;
use super::thrashing::ThrashDetector;
use super::turns::Turn;
use crate::error::Error;
use crate::platform::Instant;
use crate::pool::AddThread;
use crate::progress::{Progress, Span};
use crate::store::{Level, Results, SharedWriter, Stride, ThreadWriter};

/// A thread reports after about this many nanoseconds of work, which is several times the cost of waking a thread.
const COST_PER_REPORT: f64 = 2e5;

/// Which result is wanted of some nodes, and the part of the step that finding them makes up.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub level: Level,
    pub stride: Stride,
    pub span: Span,
}

/// A count of what HashLife has done.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub lookups: u64,
    /// How many of the look-ups were for part steps.
    pub part_lookups: u64,
    /// How many batches the look-ups were made in.
    pub batches: u64,
    /// The kernel's work, in rough nanoseconds.
    pub kernel_cost: u64,
    /// How many blocks the kernel advanced.
    pub blocks: u64,
    /// How many of those blocks gave a leaf that had never been seen.
    pub new_leaves: u64,
    /// What the sampled nodes held.
    pub samples: Samples,
    /// How many pairs had halves that StreamLife advanced separately.
    pub pairs_apart: u64,
    /// Whether the work included a full step of a [vast level](super::thrashing).
    pub has_vast_result: bool,
}

impl Work {
    /// The whole of the work, in rough nanoseconds.
    pub fn cost(&self) -> f64 {
        const LOOKUP_COST: f64 = 9.0;
        /// A batch waits for memory at each of its stages, however few its nodes.
        const BATCH_COST: f64 = 200.0;
        const NEW_LEAF_COST: f64 = 30.0;
        self.lookups as f64 * LOOKUP_COST
            + self.batches as f64 * BATCH_COST
            + self.new_leaves as f64 * NEW_LEAF_COST
            + self.kernel_cost as f64
    }

    /// The part of the cost that was for part steps, which one longer step would not have needed.
    pub fn overhead(&self) -> f64 {
        self.cost() * self.part_lookups as f64 / self.lookups.max(1) as f64
    }

    /// Combines each of the counts with that of `other`.
    pub fn zip(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            lookups: combine(self.lookups, other.lookups),
            part_lookups: combine(self.part_lookups, other.part_lookups),
            batches: combine(self.batches, other.batches),
            kernel_cost: combine(self.kernel_cost, other.kernel_cost),
            blocks: combine(self.blocks, other.blocks),
            new_leaves: combine(self.new_leaves, other.new_leaves),
            samples: self.samples.zip(other.samples, &combine),
            pairs_apart: combine(self.pairs_apart, other.pairs_apart),
            has_vast_result: self.has_vast_result || other.has_vast_result,
        }
    }

    pub(super) fn is_worth_reporting(&self) -> bool {
        self.cost() >= COST_PER_REPORT
    }
}

/// Why the recursion unwinds.
pub enum Halt {
    Failed(Error),
    /// The caller stopped the step, when about this fraction of it was done.
    Stopped {
        fraction: f64,
    },
    /// The step has proved long enough to be worth starting the pool's threads for.
    NeedsPool,
    /// Another writer is waiting, and this turn did about this fraction of what was left.
    TurnIsOver {
        fraction: f64,
    },
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// A callback that can stop a step. It is called now and then, with the work so far and the fraction of the step that
/// is done.
pub type ShouldStop<'a> = dyn FnMut(&Work, f64) -> bool + Send + 'a;

pub struct SharedStep<'a> {
    pub writer: SharedWriter<'a>,
    pub progress: &'a Progress,
    pub queue: &'a JobQueue<Wanted>,
    pub results: Results<'a>,
    /// No sample above this level counts as holding opposed streams.
    pub highest_sampled_level: Level,
    pub schedule: &'a Schedule<'a>,
    pub batch_size: usize,
    /// The fewest nodes that a thread will give half of to another.
    pub smallest_shared: usize,
    /// Whether the pool was started before this turn. The collector may start it meanwhile, too late to be used.
    pub has_pool: bool,
    pub turn: Turn,
    pub thrashing: &'a Mutex<ThrashDetector>,
    pub work: &'a Mutex<Work>,
    pub should_stop: Mutex<&'a mut ShouldStop<'a>>,
}

impl SharedStep<'_> {
    /// Adds one thread's work to the total, and returns the work of all threads so far.
    pub fn add_work(&self, more: Work) -> Work {
        let mut work = self.work.lock();
        *work = work.zip(&more, |total, more| total + more);
        *work
    }

    /// Counts a thread's work, and adds one more thread unless one is idle. So a short or narrow step
    /// stays on few threads.
    #[inline(never)]
    pub fn report(
        &self,
        writer: &mut ThreadWriter,
        more: Work,
        fraction: f64,
        add_thread: &AddThread,
    ) -> Result<(), Halt> {
        // The work is added under this lock, so that the totals that `should_stop` sees only ever grow.
        let mut should_stop = self.should_stop.lock();
        let work = self.add_work(more);
        let store = self.writer.store;
        if should_stop(&work, fraction) {
            return Err(Halt::Stopped { fraction });
        }
        drop(should_stop);
        if work.has_vast_result && self.thrashing.lock().is_thrashing(store.collections()) {
            return Err(store.budget().out_of_memory().into());
        }
        if !self.has_pool && work.cost() >= COST_PER_REPORT * store.pool().threads() as f64 / 2.0 {
            return Err(Halt::NeedsPool);
        }
        if store.has_waiting_writer() && self.turn.may_end_at(Instant::now(), self.progress) {
            return Err(Halt::TurnIsOver { fraction });
        }
        writer.publish_memory_use();
        // Touching new pages is left to an idle thread, if there is one.
        match (writer.needs_pages(), self.queue.has_idle_thread()) {
            (true, true) => self.queue.wake_all(),
            (true, false) => writer.touch_pages(),
            (false, _) => {}
        }
        if !self.queue.has_idle_thread() {
            add_thread();
        }
        Ok(())
    }

    /// Waits for a job, and moves its nodes to the thread's stack. If the job that the thread `offered`
    /// is done first, moves that job's results there instead, and returns `None`.
    #[inline(never)]
    pub fn wait_for_job(
        &self,
        writer: &mut ThreadWriter,
        offered: Option<JobId>,
    ) -> Result<Option<(JobId, Wanted)>, Error> {
        self.queue.add_idle(1);
        loop {
            let seen = self.queue.version();
            self.writer.check()?;
            if offered.is_some_and(|job| self.queue.take_results(job, writer.stack())) {
                self.queue.add_idle(-1);
                return Ok(None);
            }
            if let Some(job) = self.queue.take(writer.stack()) {
                return Ok(Some(job));
            }
            if writer.needs_pages() {
                self.queue.add_idle(-1);
                writer.touch_pages();
                self.queue.add_idle(1);
            }
            writer.while_paused(|| self.queue.wait(seen));
        }
    }

    /// Makes every thread unwind with [`Error::Cancelled`].
    pub fn stop(&self) {
        self.writer.stop();
        self.queue.wake_all();
    }
}
