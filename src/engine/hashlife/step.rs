//! One HashLife step as a whole: its root, its threads, its progress, and the decision to give it up.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope};

use num_bigint::BigUint;
use parking_lot::Mutex;

use super::Run;
use super::hashlife::HashLife;
use super::kernel::Kernel;
use super::referee::Referee;
use super::schedule::Schedule;
use crate::error::{Error, Result};
use crate::progress::Share;
use crate::tree::{Crew, Level, Square, Stride};

/// Beyond this, a batch's nodes leave the cache between one stage and the next.
const LARGEST_BATCH: usize = 256;
/// Fewer nodes overlap so much that two threads would do the same work.
const SMALLEST_SHARED: usize = 16;
/// About a third of a millisecond's work, which is several times the cost of starting a thread.
const LOOKUPS_PER_REVIEW: usize = 1 << 14;

pub enum Outcome {
    Finished,
    /// The referee stopped the step about this many generations in. The run has not moved.
    Stopped {
        reached: f64,
    },
}

/// Why the recursion unwinds.
pub enum Halt {
    Failed(Error),
    Stopped { reached: f64 },
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Which result is wanted of some nodes, and the part of the step that finding them makes up.
#[derive(Clone, Copy)]
pub struct Task {
    pub level: Level,
    pub stride: Stride,
    pub share: Share,
}

/// Work that one thread has done since its last review.
#[derive(Default)]
pub struct Tally {
    pub lookups: usize,
    pub vectors: usize,
}

impl Tally {
    pub fn is_due(&self) -> bool {
        self.lookups >= LOOKUPS_PER_REVIEW
    }
}

/// What the threads of a step have in common.
pub struct Step<'a> {
    pub crew: Crew<'a, Task>,
    pub kernel: &'a Kernel,
    pub schedule: Schedule<'a>,
    pub batch_size: usize,
    pub smallest_shared: usize,
    /// This step's part of the progress bar.
    share: Share,
    referee: Option<Mutex<Referee>>,
    threads: AtomicUsize,
    /// The first reason to stop, other than that the crew was dismissed.
    halt: Mutex<Option<Halt>>,
}

/// Advances `run` on the open plane. `generations` is not 0, and from an odd generation it is 1.
pub(super) fn advance(run: &mut Run, generations: &BigUint, referee: Option<Referee>) -> Result<Outcome> {
    let (tree, store) = (run.tree.clone(), run.tree.store().clone());
    let mut writer = store.write(run.progress);
    let schedule = Schedule::new(generations, run.is_odd(), writer.long_stamp(generations)?);
    writer.use_rule(&run.rule)?;

    // The pattern lies in the middle quarter, and cannot outgrow the middle half in so few generations.
    let level = (tree.square().level + 2).max(generations.bits() as Level + 3);
    let root = writer.expand(tree.square(), level)?;
    let task = Task { level, stride: schedule.part(level), share: Share::WHOLE };
    // Under a tight limit, a batch must come back to a region before its results are collected.
    let batch_size = (store.max_nodes() / store.threads() / 4096).clamp(1, LARGEST_BATCH);
    let step = Step {
        crew: writer.crew(run.retries > 0 && generations.bits() > 1),
        kernel: &run.kernel,
        schedule,
        batch_size,
        smallest_shared: SMALLEST_SHARED.min(2 * batch_size),
        share: run.share(generations),
        referee: referee.map(Mutex::new),
        threads: 1.into(),
        halt: Mutex::default(),
    };
    let result = thread::scope(|scope| {
        let recruit = || step.recruit(scope);
        step.outcome_of(HashLife::new(&step, 0, &recruit).result_of(root.node, task))
    });
    let halt = step.halt.lock().take();
    let node = match (result, halt) {
        (Some(node), _) => node,
        (None, Some(Halt::Stopped { reached })) => return Ok(Outcome::Stopped { reached }),
        (None, Some(Halt::Failed(error))) => return Err(error),
        (None, None) => return Err(Error::Cancelled),
    };
    writer.hold(node);
    run.arrive(writer.pin(Square { node, level: level - 1 })?, generations);
    Ok(Outcome::Finished)
}

impl Step<'_> {
    /// Shows progress, asks the referee, and starts one more thread unless one is idle. So a short or
    /// narrow step stays on few threads.
    pub fn review(&self, tally: Tally, share: Share, recruit: &dyn Fn()) -> Result<(), Halt> {
        self.crew.progress.report(self.share.part(share.start, 1.0).start);
        if let Some(mut referee) = self.referee.as_ref().map(Mutex::lock) {
            referee.count(tally.lookups, tally.vectors);
            referee.verdict(share.start).map_or(Ok(()), |reached| Err(Halt::Stopped { reached }))?;
        }
        if !self.crew.wants_work() {
            recruit();
        }
        Ok(())
    }

    fn recruit<'s>(&'s self, scope: &'s Scope<'s, '_>) {
        let next = |seat| (seat < self.crew.store.threads()).then_some(seat + 1);
        let Ok(seat) = self.threads.fetch_update(Relaxed, Relaxed, next) else { return };
        // If the thread cannot start, the others do its work.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let recruit = || self.recruit(scope);
            self.outcome_of(HashLife::new(self, seat, &recruit).help(None));
        });
    }

    fn outcome_of<T>(&self, result: Result<T, Halt>) -> Option<T> {
        let note = |halt| {
            if !matches!(halt, Halt::Failed(Error::Cancelled)) {
                self.halt.lock().get_or_insert(halt);
            }
        };
        result.map_err(note).ok()
    }
}
