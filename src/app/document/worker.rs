//! The thread that performs a document's actions.
//!
//! The window queues actions and reads snapshots, and holds the queue's lock only to swap them. A snapshot
//! pins its tree, so it can be drawn at any zoom while the next step is still being computed.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lifescope::{Error, Progress};
use num_bigint::BigUint;
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::action::Effect;
use super::queue::{Direction, RunEnds, Status, WorkerJob, WorkerState};
use super::step_tuner::StepTuner;
use super::{Action, ActionResult, Destination, Document, DocumentEvent, Gesture, Pace, Speed};
use crate::task::{Task, catching_panics};

/// A document, with the queue through which the window reaches it. Clones are the same document, and are equal.
///
/// Only its [`Worker`] and a running script take the document itself, so the window never waits for either.
#[derive(Clone)]
pub struct SharedDocument(Arc<Shared>);

struct Shared {
    document: Mutex<Document>,
    state: Mutex<WorkerState>,
    wake: Condvar,
}

impl SharedDocument {
    pub fn new(document: Document) -> Self {
        let state = WorkerState::new(document.snapshot()).into();
        Self(Arc::new(Shared { document: document.into(), state, wake: Condvar::new() }))
    }

    /// Locks the document for a script. The window sees the script's changes only once they are
    /// [published](Self::publish_script_changes).
    pub fn lock(&self) -> MutexGuard<'_, Document> {
        let mut state = self.0.state.lock();
        state.chart_due = None;
        state.stop_filling_chart();
        drop(state);
        self.0.document.lock()
    }

    /// Lets the window see what a script has done since the last call.
    pub fn publish_script_changes(&self) {
        let mut document = self.lock();
        if document.take_script_news() {
            let snapshot = Arc::new(document.snapshot());
            let mut state = self.0.state.lock();
            state.snapshot = snapshot;
            state.events.extend(document.take_events());
        }
    }
}

impl PartialEq for SharedDocument {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// The thread that performs one document's actions, as the window controls it.
pub struct Worker {
    pub document: SharedDocument,
    _task: Task<()>,
}

impl Worker {
    pub fn spawn(document: SharedDocument) -> Result<Self, Error> {
        let shared = Arc::clone(&document.0);
        let task = Task::try_spawn("document", move || {
            while let Some(work) = wait_for_work(&shared) {
                match work {
                    Work::Job(job) => perform(&job, &shared),
                    Work::FillChart(progress) => fill_chart(&progress, &shared),
                }
            }
        })?;
        Ok(Self { document, _task: task })
    }

    fn state(&self) -> MutexGuard<'_, WorkerState> {
        self.document.0.state.lock()
    }

    fn change<T>(&self, change: impl FnOnce(&mut WorkerState) -> T) -> T {
        let mut state = self.state();
        let result = change(&mut state);
        if !state.queue.is_empty() || state.playing.is_some() || state.is_closed {
            state.stop_filling_chart();
        }
        drop(state);
        self.document.0.wake.notify_one();
        result
    }

    pub fn send(&self, action: Action) {
        self.change(|shared| {
            if action.effect().changes_generation() {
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
                (_, action) => shared.queue.push_back(action),
            }
        });
    }

    pub fn play(&self, direction: Direction) {
        self.change(|shared| {
            shared.pause();
            shared.playing = Some((direction, Gesture::begin()));
            shared.next_tick = Instant::now();
        });
    }

    pub fn pause(&self) {
        self.change(WorkerState::pause);
    }

    /// Stops the run, the present job and any travel that was waiting for it. A long jump stays where it has come to.
    pub fn cancel(&self) {
        self.change(|shared| {
            shared.playing = None;
            shared.queue.retain(|action| action.effect() != Effect::Travels);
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

    pub fn set_pace(&self, pace: Pace) {
        self.state().pace = pace;
    }

    pub fn set_ends(&self, ends: RunEnds) {
        self.state().ends = ends;
    }

    pub fn set_step_size(&self, generations: BigUint) {
        self.change(|shared| {
            shared.step_size = generations;
            shared.tuner = StepTuner::default();
        });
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

    /// Returns the worker's status and its new events. The window must call this each frame, because it also interrupts
    /// a step that has gone on too long.
    pub fn poll(&self, is_in_background: bool) -> (Status, Vec<DocumentEvent>) {
        let mut shared = self.state();
        if let Some(job) = &shared.job {
            job.progress.set_in_background(is_in_background);
        }
        shared.interrupt_if_due();
        (shared.status(), mem::take(&mut shared.events))
    }

    pub fn status(&self) -> Status {
        self.state().status()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.cancel();
        self.change(|shared| shared.is_closed = true);
    }
}

fn perform(job: &WorkerJob, Shared { document, state, .. }: &Shared) {
    let mut document = document.lock();
    let action = document.repeatable(&job.action);
    let show_stage = &mut |document: &Document, time_left: Option<Duration>| {
        let snapshot = Arc::new(document.snapshot());
        let mut state = state.lock();
        state.snapshot = snapshot;
        if let Some(job) = &mut state.job {
            job.has_moved = true;
            job.expected_end = time_left.and_then(|left| Instant::now().checked_add(left));
        }
    };
    // A panic must not lose the user's work.
    let outcome = catching_panics(|| match job.is_tick {
        // A running pattern shows only whole steps.
        true => document.apply(&action, &job.progress),
        false => document.apply_in_stages(&action, show_stage, &job.progress),
    });
    // If no snapshot can be made, the old one stays, and the user can still undo or save.
    let snapshot: ActionResult<_> = catching_panics(|| Ok(Arc::new(document.snapshot())));
    let mut state = state.lock();
    let outcome = snapshot.map(|snapshot| state.snapshot = snapshot).and(outcome);
    state.events.extend(document.take_events());
    state.finish_job(outcome, document.rest_of(&job.action, action));
}

/// Fills in the chart until it is complete or something else is asked for. The chart can do without, so an error only
/// ends that.
fn fill_chart(progress: &Progress, Shared { document, state, .. }: &Shared) {
    progress.set_in_background(true);
    let show = |document: &Document| Arc::make_mut(&mut state.lock().snapshot).samples = Arc::clone(&document.samples);
    let mut document = document.lock();
    if document.script.is_none() {
        let _: Result<(), Error> = catching_panics(|| document.fill_chart(progress, show));
    }
    let mut state = state.lock();
    state.filling_chart = None;
    state.was_filling_interrupted = progress.is_cancelled();
}

enum Work {
    Job(Box<WorkerJob>),
    FillChart(Progress),
}

fn wait_for_work(Shared { state, wake, .. }: &Shared) -> Option<Work> {
    let mut state = state.lock();
    while !state.is_closed {
        let wait = match state.next_job() {
            Ok(job) => return Some(Work::Job(state.job.insert(job).clone().into())),
            Err(wait) => wait,
        };
        let until_chart = state.chart_due.filter(|_| state.playing.is_none());
        match until_chart.map(|due| due.saturating_duration_since(Instant::now())) {
            Some(Duration::ZERO) => {
                state.chart_due = None;
                return Some(Work::FillChart(state.filling_chart.insert(Progress::new()).clone()));
            }
            until_chart => _ = wake.wait_for(&mut state, until_chart.map_or(wait, |it| it.min(wait))),
        }
    }
    None
}
