//! The thread that owns the document.
//!
//! The window queues actions and reads snapshots, and holds the lock only to swap them. A snapshot
//! pins its tree, so it can be drawn at any zoom while the next step is still being computed. A step
//! that keeps an action waiting is cancelled and resumed afterwards, which costs little, since the
//! results that it had finished are remembered.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use num_bigint::{BigInt, BigUint};
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::speed::Governor;
use super::{Action, Destination, Document, Event, Gesture, Refusal, Snapshot, Speed};
use crate::error::Error;
use crate::progress::Progress;

/// A step that ends within this time is allowed to, so that quick input keeps its order.
const GRACE: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// What the worker is doing.
#[derive(Clone)]
pub struct Job {
    pub action: Action,
    pub progress: Progress,
    pub started: Instant,
    /// It is a step of the running pattern, not something that was asked for.
    is_tick: bool,
    /// It was cancelled only to let other actions by.
    will_resume: bool,
}

/// What the window learns each frame.
#[derive(Clone)]
pub struct Status {
    pub snapshot: Arc<Snapshot>,
    pub playing: Option<Direction>,
    pub speed: Speed,
    pub automatic_log2: u32,
    pub job: Option<Job>,
    /// Whether some action that was sent is not yet in the snapshot.
    pub is_behind: bool,
    /// Whether one of those is an edit.
    pub is_editing: bool,
    pub is_saving: bool,
}

impl Status {
    pub fn is_active(&self) -> bool {
        self.is_behind || self.playing.is_some() || self.job.is_some()
    }
}

struct Shared {
    queue: VecDeque<Action>,
    job: Option<Job>,
    playing: Option<(Direction, Gesture)>,
    speed: Speed,
    governor: Governor,
    next_tick: Instant,
    is_held: bool,
    is_closed: bool,
    snapshot: Arc<Snapshot>,
    events: Vec<Event>,
}

pub struct Worker(Arc<(Mutex<Shared>, Condvar)>);

impl Worker {
    pub fn spawn(document: Document) -> std::io::Result<Self> {
        let shared = Shared {
            queue: VecDeque::new(),
            job: None,
            playing: None,
            speed: Speed::default(),
            governor: Governor::default(),
            next_tick: Instant::now(),
            is_held: false,
            is_closed: false,
            snapshot: Arc::new(document.snapshot()),
            events: Vec::new(),
        };
        let link = Arc::new((Mutex::new(shared), Condvar::new()));
        let far_end = Arc::clone(&link);
        thread::Builder::new().name("simulation".into()).spawn(move || work(document, &far_end.0, &far_end.1))?;
        Ok(Self(link))
    }

    fn change<T>(&self, change: impl FnOnce(&mut Shared) -> T) -> T {
        let (shared, wake) = &*self.0;
        let result = change(&mut shared.lock());
        wake.notify_one();
        result
    }

    pub fn send(&self, action: Action) {
        self.change(|shared| {
            if action.leaves_the_present() {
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
        self.change(Shared::pause);
    }

    /// Stops the run, the present job and any travel that was waiting for it.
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
            shared.governor = Governor::default();
            shared.next_tick = shared.next_tick.min(Instant::now() + speed.interval());
            shared.speed = speed;
            shared.cancel_tick();
        });
    }

    /// Keeps a running pattern still, as while a stroke is drawn on it.
    pub fn hold(&self, is_held: bool) {
        self.change(|shared| {
            shared.is_held = is_held;
            if is_held {
                shared.cancel_tick();
            }
        });
    }

    /// To be called each frame. It is also what interrupts a step that has gone on too long.
    pub fn poll(&self) -> (Status, Vec<Event>) {
        let mut shared = self.0.0.lock();
        shared.interrupt_if_due();
        (shared.status(), std::mem::take(&mut shared.events))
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
    /// Whether it goes to another generation or pattern, and so ends a run or a jump.
    fn leaves_the_present(&self) -> bool {
        use Action::*;
        matches!(self, Travel(..) | Clear | ClearAndFill(..) | Open { .. } | OpenClipboard | Recover(_) | Undo | Redo)
    }
}

impl Shared {
    fn status(&self) -> Status {
        let in_hand = self.job.iter().filter(|job| !job.is_tick).map(|job| &job.action);
        let mut unfinished = in_hand.chain(&self.queue);
        Status {
            snapshot: Arc::clone(&self.snapshot),
            playing: self.playing.map(|(direction, _)| direction),
            speed: self.speed,
            automatic_log2: self.governor.step_log2,
            job: self.job.clone(),
            is_editing: unfinished.clone().any(|action| matches!(action, Action::Edit(_) | Action::Transform(_))),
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
        let Some(job) = self.job.as_mut().filter(|job| matches!(job.action, Action::Travel(..) | Action::Identify))
        else {
            return;
        };
        let elapsed = job.started.elapsed();
        let is_step = |action: &Action| matches!(action, Action::Travel(Destination::By(_), None));
        // Steps wait for one another, since each counts from where the last one ends.
        let is_in_the_way = self.queue.iter().any(|waiting| !(is_step(&job.action) && is_step(waiting)));
        let is_too_long = job.is_tick
            && self.speed == Speed::Automatic
            && self.governor.step_log2 > 0
            && elapsed >= self.governor.patience();
        if (is_in_the_way && elapsed > GRACE || is_too_long) && !job.progress.is_cancelled() {
            job.will_resume = !job.is_tick;
            job.progress.cancel();
        }
    }

    /// The next action, or else how long to wait for one.
    fn next_job(&mut self) -> Result<Job, Duration> {
        let started = Instant::now();
        let job = |action, is_tick| Job { action, progress: Progress::new(), started, is_tick, will_resume: false };
        if let Some(action) = self.queue.pop_front() {
            return Ok(job(action, false));
        }
        let (direction, gesture) = self.playing.filter(|_| !self.is_held).ok_or(Duration::from_secs(3600))?;
        if started < self.next_tick {
            return Err(self.next_tick - started);
        }
        // Counted from when this step was due, so that lateness does not add up.
        self.next_tick = (self.next_tick + self.speed.interval()).max(started);
        let step = BigInt::from(self.speed.step(self.governor.step_log2));
        let offset = if direction == Direction::Forward { step } else { -step };
        Ok(job(Action::Travel(Destination::By(offset), Some(gesture)), true))
    }

    fn finish_job(&mut self, outcome: Result<(), Refusal>, document: &Document) {
        let Some(job) = self.job.take() else { return };
        let took = job.started.elapsed();
        if job.is_tick && self.speed == Speed::Automatic && (outcome.is_ok() || took >= self.governor.patience()) {
            self.governor.observe(took);
        }
        match outcome {
            Ok(()) if job.is_tick => self.stop_at_an_end(),
            Ok(()) if job.action.leaves_the_present() => self.governor = Governor::default(),
            Ok(()) => {}
            Err(Refusal::Library(Error::Cancelled)) => {
                if let Action::Travel(destination, gesture) = &job.action
                    && job.will_resume
                    && !self.queue.iter().any(Action::leaves_the_present)
                {
                    self.queue
                        .push_back(Action::Travel(Destination::Generation(document.resolve(destination)), *gesture));
                }
            }
            Err(refusal) => {
                self.playing = self.playing.filter(|_| !job.is_tick);
                let is_memory = matches!(&refusal, Refusal::Library(error) if error.is_out_of_memory());
                let advice =
                    if is_memory { ". Forget the undo list, or start lifescope with a larger --memory" } else { "" };
                self.events.push(Event::Failed(format!("{refusal}{advice}")));
            }
        }
    }

    fn stop_at_an_end(&mut self) {
        let Snapshot { pattern, population, timeline, .. } = &*self.snapshot;
        self.playing = self.playing.filter(|(direction, _)| match direction {
            Direction::Backward => pattern.generation > *timeline.start(),
            Direction::Forward => {
                *population > BigUint::ZERO || timeline.edits().any(|edit| edit.generation > pattern.generation)
            }
        });
    }
}

fn work(mut document: Document, shared: &Mutex<Shared>, wake: &Condvar) {
    while let Some(job) = wait_for_job(shared.lock(), wake) {
        // A fault here must not take the user's work with it.
        let outcome = catch_unwind(AssertUnwindSafe(|| document.apply(&job.action, &job.progress)));
        let snapshot = Arc::new(document.snapshot());
        let mut shared = shared.lock();
        shared.snapshot = snapshot;
        shared.events.extend(document.take_events());
        shared.finish_job(outcome.unwrap_or(Err(Refusal::Fault)), &document);
    }
}

fn wait_for_job(mut shared: MutexGuard<Shared>, wake: &Condvar) -> Option<Job> {
    while !shared.is_closed {
        match shared.next_job() {
            Ok(job) => return Some(shared.job.insert(job).clone()),
            Err(wait) => _ = wake.wait_for(&mut shared, wait),
        }
    }
    None
}
