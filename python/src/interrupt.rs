//! Work that releases the interpreter lock and stops on Ctrl+C.
//!
//! Only the calling thread can ask Python about signals, so long work needs a second thread. Starting one takes longer
//! than most calls do. So a call is first tried on the caller's thread, and is started again on another if a timer
//! cancels it.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use lifescope::{Error, Progress};
use parking_lot::{Condvar, Mutex};
use pyo3::prelude::*;

use crate::errors::exception;

/// How long a first try may take, and how often signals are looked for.
const INTERVAL: Duration = Duration::from_millis(20);

#[derive(Default)]
struct Timer {
    tries: Mutex<Vec<(thread::ThreadId, Instant, Progress)>>,
    has_tries: Condvar,
}

static TIMER: Mutex<Option<Arc<Timer>>> = Mutex::new(None);

impl Timer {
    fn running() -> PyResult<Arc<Self>> {
        let mut running = TIMER.lock();
        if let Some(timer) = &*running {
            return Ok(Arc::clone(timer));
        }
        let timer = Arc::new(Self::default());
        let own = Arc::clone(&timer);
        thread::Builder::new().name("lifescope timer".into()).spawn(move || own.cancel_late_tries())?;
        Ok(Arc::clone(running.insert(timer)))
    }

    fn cancel_late_tries(&self) {
        loop {
            self.has_tries.wait_while(&mut self.tries.lock(), |tries| tries.is_empty());
            thread::sleep(INTERVAL);
            let tries = self.tries.lock();
            tries.iter().filter(|(_, started, _)| started.elapsed() >= INTERVAL).for_each(|(.., it)| it.cancel());
        }
    }
}

/// A child made by `fork` has no timer thread.
#[pyfunction]
pub fn forget_timer() {
    std::mem::forget(TIMER.lock().take());
}

/// For work that is likely to be short, and can be done twice.
pub fn short<T: Send>(py: Python, work: impl Fn() -> Result<T, Error> + Sync) -> PyResult<T> {
    let (timer, progress, id) = (Timer::running()?, Progress::new(), thread::current().id());
    let outcome = py.detach(|| {
        timer.tries.lock().push((id, Instant::now(), progress.clone()));
        timer.has_tries.notify_one();
        let outcome = progress.watch(&work);
        timer.tries.lock().retain(|(other, ..)| *other != id);
        outcome
    });
    match outcome {
        Err(Error::Cancelled) => long(py, &work),
        outcome => outcome.map_err(exception),
    }
}

pub fn long<T: Send>(py: Python, work: impl FnOnce() -> Result<T, Error> + Send) -> PyResult<T> {
    let progress = &Progress::new();
    py.detach(|| {
        thread::scope(|scope| {
            let (working, done) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _working = working;
                progress.watch(work)
            })?;
            while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| progress.cancel())?;
            }
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map_err(exception)
        })
    })
}
