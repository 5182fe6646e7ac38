//! Work that releases the interpreter lock and stops on Ctrl+C.
//!
//! Only the calling thread can ask Python about signals, so long work needs a second thread. Starting one takes longer
//! than most calls do. So a call is first tried on the caller's thread, and is started again on another if it
//! misses its deadline.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use lifescope::{Error, Progress};
use pyo3::prelude::*;

use crate::errors::exception;
use crate::gate::Gate;

/// How long a first try may take, and how often signals are looked for.
const INTERVAL: Duration = Duration::from_millis(20);

/// Does work that cannot be stopped, without the interpreter lock.
pub fn uninterrupted<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> T {
    let gate = Gate::of_process(py);
    py.detach(|| gate.admit(&Progress::new(), work))
}

/// Does work that is likely to be short. It must be safe to repeat, because it starts again on another thread if it is
/// not.
pub fn short<T: Send>(py: Python, work: impl Fn() -> Result<T, Error> + Sync) -> PyResult<T> {
    let gate = Gate::of_process(py);
    match py.detach(|| gate.admit(&Progress::new().within(INTERVAL), &work)) {
        Err(Error::Cancelled) => long(py, &work),
        outcome => outcome.map_err(exception),
    }
}

/// Does work on another thread, while this one watches for Ctrl+C. `work` starts again if a fork cancels it.
pub fn long<T: Send>(py: Python, mut work: impl FnMut() -> Result<T, Error> + Send) -> PyResult<T> {
    loop {
        match on_another_thread(py, &mut work)? {
            Err(Error::Cancelled) => {}
            outcome => return outcome.map_err(exception),
        }
    }
}

fn on_another_thread<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let gate = Gate::of_process(py);
    let progress = &Progress::new();
    py.detach(|| {
        thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _working = working;
                gate.admit(progress, work)
            })?;
            while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| progress.cancel())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
