//! The list of all work that runs without the interpreter lock.
//!
//! A timer cancels those on it that were expected to be short. A `fork` cancels them all and waits for them, since
//! its child would otherwise inherit locks that no thread will release, over memory that is half written.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use lifescope::Progress;
use pyo3::prelude::*;

/// How long a first try may take, and how often signals are looked for.
pub const INTERVAL: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Gate {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    running: Vec<Work>,
    forks: usize,
    is_timer_idle: bool,
}

struct Work {
    thread: ThreadId,
    deadline: Option<Instant>,
    progress: Progress,
}

/// Only a thread that has the interpreter lock takes this one, so it is free at a fork.
static GATE: Mutex<Option<Arc<Gate>>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Gate {
    pub fn of_process(_: Python) -> PyResult<Arc<Self>> {
        let mut current = lock(&GATE);
        if let Some(gate) = &*current {
            return Ok(Arc::clone(gate));
        }
        let gate = Arc::new(Self::default());
        let own = Arc::clone(&gate);
        thread::Builder::new().name("lifescope timer".into()).spawn(move || own.cancel_late_work())?;
        Ok(Arc::clone(current.insert(gate)))
    }

    /// Does `work` once no fork is under way. `progress` is cancelled at the deadline, or by the next fork.
    pub fn admit<T>(&self, progress: &Progress, deadline: Option<Instant>, work: impl FnOnce() -> T) -> T {
        let (mut state, thread) = (self.wait_while(|state| state.forks > 0), thread::current().id());
        state.running.push(Work { thread, deadline, progress: progress.clone() });
        if std::mem::take(&mut state.is_timer_idle) {
            self.changed.notify_all();
        }
        drop(state);
        scopeguard::defer! {
            let mut state = lock(&self.state);
            state.running.retain(|work| work.thread != thread);
            if state.forks > 0 {
                self.changed.notify_all();
            }
        }
        progress.watch(work)
    }

    fn wait_while(&self, condition: impl FnMut(&mut State) -> bool) -> MutexGuard<'_, State> {
        self.changed.wait_while(lock(&self.state), condition).unwrap_or_else(PoisonError::into_inner)
    }

    fn cancel_late_work(&self) {
        loop {
            let state = self.wait_while(|state| {
                state.is_timer_idle = state.running.is_empty();
                state.is_timer_idle
            });
            let late = state.running.iter().filter(|work| work.deadline.is_some_and(|it| it <= Instant::now()));
            late.for_each(|work| work.progress.cancel());
            drop(state);
            thread::sleep(INTERVAL);
        }
    }
}

#[pyfunction]
pub fn before_fork(py: Python) -> PyResult<()> {
    let gate = Gate::of_process(py)?;
    lock(&gate.state).forks += 1;
    drop(gate.wait_while(|state| {
        state.running.iter().for_each(|work| work.progress.cancel());
        !state.running.is_empty()
    }));
    Ok(())
}

#[pyfunction]
pub fn after_fork_in_parent(py: Python) -> PyResult<()> {
    let gate = Gate::of_process(py)?;
    let mut state = lock(&gate.state);
    state.forks = state.forks.saturating_sub(1);
    gate.changed.notify_all();
    Ok(())
}

/// The child has no timer thread, so it starts a gate of its own.
#[pyfunction]
pub fn after_fork_in_child() {
    std::mem::forget(lock(&GATE).take());
}
