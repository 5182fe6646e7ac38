//! The thread that owns the document.
//!
//! The window queues actions and reads snapshots, and holds the lock only to swap them. A snapshot
//! pins its tree, so it can be drawn at any zoom while the next step is still being computed. A step
//! that keeps an action waiting is cancelled and resumed afterwards, which costs little, since the
//! results that it had finished are remembered.

use std::collections::VecDeque;
use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use num_bigint::{BigInt, BigUint};
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::speed::StepTuner;
use super::{Action, ActionError, Destination, Document, DocumentEvent, Gesture, Snapshot, Speed};
use crate::error::Error;
use crate::progress::Progress;

/// A step that ends within this time is not interrupted, so that quick input keeps its order.
const GRACE_PERIOD: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// What the worker is doing.
#[derive(Clone)]
pub struct WorkerJob {
    pub action: Action,
    pub progress: Progress,
    pub started: Instant,
    /// It is a long jump, and the snapshot shows how far it has come.
    pub has_moved: bool,
    /// When such a jump is expected to end.
    pub expected_end: Option<Instant>,
    /// It is a step of a running pattern, and not a queued action.
    is_tick: bool,
    /// It was cancelled only so that waiting actions could run first.
    will_resume: bool,
}

/// The worker's state, as the window reads it each frame.
#[derive(Clone)]
pub struct Status {
    pub snapshot: Arc<Snapshot>,
    pub playing: Option<Direction>,
    pub speed: Speed,
    /// Every step is a multiple of this many generations.
    pub step_size: BigUint,
    pub automatic_log2: u32,
    pub job: Option<WorkerJob>,
    /// Whether some action that was sent is not yet in the snapshot.
    pub is_behind: bool,
    /// Whether one of those is an edit.
    pub is_editing: bool,
    pub is_saving: bool,
}

impl Status {
    /// The generations in one step of the present speed.
    pub fn step(&self) -> BigUint {
        self.speed.step(self.automatic_log2) * &self.step_size
    }

    pub fn is_active(&self) -> bool {
        self.is_behind || self.playing.is_some() || self.job.is_some()
    }
}

struct WorkerState {
    queue: VecDeque<Action>,
    job: Option<WorkerJob>,
    playing: Option<(Direction, Gesture)>,
    speed: Speed,
    step_size: BigUint,
    tuner: StepTuner,
    next_tick: Instant,
    is_suspended: bool,
    is_closed: bool,
    snapshot: Arc<Snapshot>,
    events: Vec<DocumentEvent>,
}

pub struct Worker(Arc<(Mutex<WorkerState>, Condvar)>);

impl Worker {
    pub fn spawn(document: Document) -> std::io::Result<Self> {
        let shared = WorkerState {
            queue: VecDeque::new(),
            job: None,
            playing: None,
            speed: Speed::default(),
            step_size: 1u8.into(),
            tuner: StepTuner::default(),
            next_tick: Instant::now(),
            is_suspended: false,
            is_closed: false,
            snapshot: Arc::new(document.snapshot()),
            events: Vec::new(),
        };
        let link = Arc::new((Mutex::new(shared), Condvar::new()));
        let workers_link = Arc::clone(&link);
        thread::Builder::new()
            .name("simulation".into())
            .spawn(move || work(document, &workers_link.0, &workers_link.1))?;
        Ok(Self(link))
    }

    fn change<T>(&self, change: impl FnOnce(&mut WorkerState) -> T) -> T {
        let (shared, wake) = &*self.0;
        let result = change(&mut shared.lock());
        wake.notify_one();
        result
    }

    pub fn send(&self, action: Action) {
        self.change(|shared| {
            if action.changes_generation() {
                shared.pause();
            }
            // Dragging the timeline or holding a key must not build up a backlog.
            match (shared.queue.back_mut(), action) {
                (Some(Action::Travel(Destination::By(total), None)), Action::Travel(Destination::By(more), None))
                    if total.sign() == more.sign() =>
                {
                    *total += more
                }
                (Some(last @ Action::Travel(_, Some(_))), action @ Action::Travel(_, Some(_))) => *last = action,
                (Some(last @ Action::Preview { .. }), action @ Action::Preview { .. }) => *last = action,
                (Some(Action::Adopt(last, gesture)), Action::Adopt(state, same)) if *gesture == same => *last = state,
                (_, action) => shared.queue.push_back(action),
            }
        });
    }

    pub fn play(&self, direction: Direction) {
        self.change(|shared| {
            shared.pause();
            (shared.playing, shared.next_tick) = (Some((direction, Gesture::begin())), Instant::now());
        });
    }

    pub fn pause(&self) {
        self.change(WorkerState::pause);
    }

    /// Stops the run, the present job and any travel that was waiting for it. A long jump stays where it has come to.
    pub fn cancel(&self) {
        self.change(|shared| {
            shared.playing = None;
            shared.queue.retain(|action| !matches!(action, Action::Travel(..)));
            if let Some(job) = &mut shared.job {
                job.will_resume = false;
                job.progress.cancel();
            }
        });
    }

    pub fn set_speed(&self, speed: Speed) {
        self.change(|shared| {
            shared.tuner = StepTuner::default();
            shared.next_tick = shared.next_tick.min(Instant::now() + speed.interval());
            shared.speed = speed;
            shared.cancel_tick();
        });
    }

    pub fn set_step_size(&self, generations: BigUint) {
        self.change(|shared| (shared.step_size, shared.tuner) = (generations, StepTuner::default()));
    }

    /// Stops stepping without ending the run, such as while a stroke is drawn.
    pub fn suspend(&self, is_suspended: bool) {
        self.change(|shared| {
            shared.is_suspended = is_suspended;
            if is_suspended {
                shared.cancel_tick();
            }
        });
    }

    /// To be called each frame. It is also what interrupts a step that has gone on too long.
    pub fn poll(&self) -> (Status, Vec<DocumentEvent>) {
        let mut shared = self.0.0.lock();
        shared.interrupt_if_due();
        (shared.status(), mem::take(&mut shared.events))
    }

    pub fn status(&self) -> Status {
        self.0.0.lock().status()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
        self.change(|shared| shared.is_closed = true);
    }
}

impl Action {
    fn is_step(&self) -> bool {
        matches!(self, Self::Travel(Destination::By(_), _))
    }

    /// Whether it goes to another generation or pattern, and so ends a run or a jump.
    fn changes_generation(&self) -> bool {
        use Action::*;
        matches!(
            self,
            Travel(..)
                | Clear
                | ClearAndFill(..)
                | Open { .. }
                | OpenClipboard
                | Recover { .. }
                | Undo
                | Redo
                | FindChange { .. }
                | SetGeneration(_)
                | Adopt(..)
        )
    }
}

impl WorkerState {
    fn status(&self) -> Status {
        let running = self.job.iter().filter(|job| !job.is_tick).map(|job| &job.action);
        let mut unfinished = running.chain(&self.queue);
        Status {
            snapshot: Arc::clone(&self.snapshot),
            playing: self.playing.map(|(direction, _)| direction),
            speed: self.speed,
            step_size: self.step_size.clone(),
            automatic_log2: self.tuner.step_log2,
            job: self.job.clone(),
            is_editing: unfinished.clone().any(|action| {
                matches!(action, Action::Edit(_) | Action::SetComments(_) | Action::Replay | Action::Adopt(..))
            }),
            is_saving: unfinished.clone().any(|action| matches!(action, Action::Save(..))),
            is_behind: unfinished.next().is_some(),
        }
    }

    fn pause(&mut self) {
        self.playing = None;
        self.cancel_tick();
    }

    fn cancel_tick(&self) {
        if let Some(job) = self.job.as_ref().filter(|job| job.is_tick) {
            job.progress.cancel();
        }
    }

    fn interrupt_if_due(&mut self) {
        let Some(job) = self.job.as_mut().filter(|job| {
            matches!(
                job.action,
                Action::Travel(..) | Action::Identify(_) | Action::FindChange { .. } | Action::Preview { .. }
            )
        }) else {
            return;
        };
        let elapsed = job.started.elapsed();
        // Steps wait for one another, since each counts from where the last one ends.
        let is_in_the_way = self.queue.iter().any(|waiting| job.is_tick || !job.action.is_step() || !waiting.is_step());
        let is_too_long = job.is_tick
            && self.speed == Speed::Automatic
            && self.tuner.step_log2 > 0
            && elapsed >= self.tuner.timeout();
        if (is_in_the_way && elapsed > GRACE_PERIOD || is_too_long) && !job.progress.is_cancelled() {
            job.will_resume = !job.is_tick;
            job.progress.cancel();
        }
    }

    /// The next action, or else how long to wait for one.
    fn next_job(&mut self) -> Result<WorkerJob, Duration> {
        let started = Instant::now();
        let job = |action, is_tick| WorkerJob {
            action,
            progress: Progress::new(),
            started,
            has_moved: false,
            expected_end: None,
            is_tick,
            will_resume: false,
        };
        if let Some(action) = self.queue.pop_front() {
            return Ok(job(action, false));
        }
        let (direction, gesture) = self.playing.filter(|_| !self.is_suspended).ok_or(Duration::from_secs(3600))?;
        if started < self.next_tick {
            return Err(self.next_tick - started);
        }
        // Counted from when this step was due, so that lateness does not add up.
        self.next_tick = (self.next_tick + self.speed.interval()).max(started);
        let step = BigInt::from(self.speed.step(self.tuner.step_log2) * &self.step_size);
        let offset = if direction == Direction::Forward { step } else { -step };
        Ok(job(Action::Travel(Destination::By(offset), Some(gesture)), true))
    }

    /// `rest` is the action that would finish the job, if it is one that can be resumed.
    fn finish_job(&mut self, outcome: Result<(), ActionError>, rest: Option<Action>) {
        let Some(job) = self.job.take() else { return };
        let took = job.started.elapsed();
        if job.is_tick && self.speed == Speed::Automatic && (outcome.is_ok() || took >= self.tuner.timeout()) {
            self.tuner.observe(took);
        }
        match outcome {
            Ok(()) if job.is_tick => self.stop_at_an_end(),
            Ok(()) if job.action.changes_generation() => self.tuner = StepTuner::default(),
            Ok(()) => {}
            Err(ActionError::Library(Error::Cancelled)) if job.will_resume => {
                let is_later_step = |waiting: &mut Action| job.action.is_step() && waiting.is_step();
                let mut queue = Vec::from(mem::take(&mut self.queue));
                let later_steps: Vec<_> = queue.extract_if(.., is_later_step).collect();
                if !queue.iter().any(Action::changes_generation) {
                    queue.extend(rest.into_iter().chain(later_steps));
                }
                self.queue = queue.into();
            }
            Err(ActionError::Library(Error::Cancelled)) => {}
            Err(error) => {
                self.playing = self.playing.filter(|_| !job.is_tick);
                self.events.push(DocumentEvent::Failed(error));
            }
        }
    }

    fn stop_at_an_end(&mut self) {
        let Snapshot { pattern, population, timeline, .. } = &*self.snapshot;
        self.playing = self.playing.filter(|(direction, _)| match direction {
            Direction::Backward => pattern.generation > *timeline.start(),
            Direction::Forward => {
                *population > BigUint::ZERO || timeline.edits_after(&pattern.generation).next().is_some()
            }
        });
    }
}

fn work(mut document: Document, shared: &Mutex<WorkerState>, wake: &Condvar) {
    while let Some(job) = wait_for_job(shared.lock(), wake) {
        let action = document.repeatable(&job.action);
        let show_stage = &mut |document: &Document, time_left: Option<Duration>| {
            let (snapshot, mut shared) = (Arc::new(document.snapshot()), shared.lock());
            shared.snapshot = snapshot;
            if let Some(job) = &mut shared.job {
                (job.has_moved, job.expected_end) = (true, time_left.and_then(|left| Instant::now().checked_add(left)));
            }
        };
        // A panic must not lose the user's work.
        let outcome = catch_unwind(AssertUnwindSafe(|| match job.is_tick {
            // A running pattern shows only whole steps.
            true => document.apply(&action, &job.progress),
            false => document.apply_in_stages(&action, show_stage, &job.progress),
        }));
        let snapshot = Arc::new(document.snapshot());
        let mut shared = shared.lock();
        shared.snapshot = snapshot;
        shared.events.extend(document.take_events());
        shared.finish_job(outcome.unwrap_or(Err(ActionError::Fault)), document.rest_of(&job.action, action));
    }
}

fn wait_for_job(mut shared: MutexGuard<WorkerState>, wake: &Condvar) -> Option<WorkerJob> {
    while !shared.is_closed {
        match shared.next_job() {
            Ok(job) => return Some(shared.job.insert(job).clone()),
            Err(wait) => _ = wake.wait_for(&mut shared, wait),
        }
    }
    None
}
