//! The list of all work that runs without the interpreter lock.
//!
//! A `fork` cancels all of it and waits for it, since the child would otherwise inherit locks that no thread will
//! release, over memory that is half written.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};

use lifescope::Progress;
use pyo3::prelude::*;

#[derive(Default)]
pub struct Gate {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    running: Vec<Work>,
    forks: usize,
}

struct Work {
    thread: ThreadId,
    progress: Progress,
}

/// The process's gate. Only a thread that has the interpreter lock takes this mutex, so the mutex is free at a fork.
static GATE: Mutex<Option<Arc<Gate>>> = Mutex::new(None);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Gate {
    pub fn of_process(_: Python) -> Arc<Self> {
        Arc::clone(lock(&GATE).get_or_insert_default())
    }

    /// Does `work` once no fork is under way. The next fork cancels `progress`.
    pub fn admit<T>(&self, progress: &Progress, work: impl FnOnce() -> T) -> T {
        let thread = thread::current().id();
        self.wait_while(|state| state.forks > 0).running.push(Work { thread, progress: progress.clone() });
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
}

#[pyfunction]
pub fn before_fork(py: Python) {
    let gate = Gate::of_process(py);
    lock(&gate.state).forks += 1;
    drop(gate.wait_while(|state| {
        state.running.iter().for_each(|work| work.progress.cancel());
        !state.running.is_empty()
    }));
}

#[pyfunction]
pub fn after_fork_in_parent(py: Python) {
    let gate = Gate::of_process(py);
    let mut state = lock(&gate.state);
    state.forks = state.forks.saturating_sub(1);
    gate.changed.notify_all();
}

/// Gives the child process a new gate, because threads that the child lacks may be waiting at the old one.
#[pyfunction]
pub fn after_fork_in_child() {
    std::mem::forget(lock(&GATE).take());
}
