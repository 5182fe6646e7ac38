//! The thread that owns the document.
//!
//! The window queues actions and reads snapshots, and holds the lock only to swap them. A snapshot
//! pins its tree, so it can be drawn at any zoom while the next step is still being computed.

use std::collections::VecDeque;
use std::mem;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use num_bigint::BigUint;
use parking_lot::{Condvar, Mutex, MutexGuard};

use super::queue::{Direction, Status, WorkerJob, WorkerState};
use super::step_tuner::StepTuner;
use super::{Action, ActionError, Destination, Document, DocumentEvent, Gesture, Speed};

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
    pub fn poll(&self, is_in_background: bool) -> (Status, Vec<DocumentEvent>) {
        let mut shared = self.0.0.lock();
        shared.job.iter().for_each(|job| job.progress.set_in_background(is_in_background));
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
        // With an old snapshot, the user can still undo or save.
        let snapshot = catch_unwind(AssertUnwindSafe(|| Arc::new(document.snapshot())));
        let mut shared = shared.lock();
        let outcome = snapshot.map(|snapshot| shared.snapshot = snapshot).and(outcome);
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
