//! Work on another thread. Every thread that the program starts for a job is a [`Task`].

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fmt, io, thread};

use lifescope::{Error, Progress};

/// Work that can be cancelled, and whose panic is only an error. Dropping the task cancels the work, and does not wait.
pub struct Task<T, E = Error> {
    progress: Progress,
    outcome: Receiver<Result<T, E>>,
}

impl<T: Send + 'static, E: From<Error> + Send + 'static> Task<T, E> {
    /// The library's methods answer to the task's [`progress`](Self::progress) within `work`. If the system refuses
    /// a thread, that error is the outcome, at once.
    pub fn spawn(name: &str, work: impl FnOnce() -> Result<T, E> + Send + 'static) -> Self {
        let progress = Progress::new();
        let (sender, outcome) = mpsc::channel();
        let run = {
            let (progress, sender) = (progress.clone(), sender.clone());
            move || drop(sender.send(progress.watch(|| catching_panics(work))))
        };
        if let Err(error) = thread::Builder::new().name(name.into()).spawn(run) {
            let _ = sender.send(Err(Error::from(error).into()));
        }
        Self { progress, outcome }
    }

    /// Waits for the outcome. It must not have been taken before.
    pub fn join(self) -> Result<T, E> {
        self.outcome.recv().unwrap_or_else(|_| Err(internal_fault().into()))
    }
}

impl Task<()> {
    /// For work that has no result of its own, such as serving a queue. It fails if the system refuses a thread.
    pub fn try_spawn(name: &str, work: impl FnOnce() + Send + 'static) -> Result<Self, Error> {
        let task = Self::spawn(name, || {
            work();
            Ok(())
        });
        task.take().transpose()?;
        Ok(task)
    }
}

impl<T, E> Task<T, E> {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn cancel(&self) {
        self.progress.cancel();
    }

    /// The outcome, if the work ends within `timeout`. It is given once.
    pub fn take_within(&self, timeout: Duration) -> Option<Result<T, E>> {
        self.outcome.recv_timeout(timeout).ok()
    }

    /// The outcome, if the work has ended. It is given once.
    pub fn take(&self) -> Option<Result<T, E>> {
        self.outcome.try_recv().ok()
    }

    /// Lets the work run to its end with nobody waiting for it.
    pub fn detach(mut self) {
        self.progress = Progress::new();
    }
}

impl<T, E> Drop for Task<T, E> {
    fn drop(&mut self) {
        self.cancel();
    }
}

impl<T, E> fmt::Debug for Task<T, E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Task").field(&self.progress).finish()
    }
}

/// Turns a panic in `work` into an error. A task that serves many requests wraps each in this, and so outlives a fault.
pub fn catching_panics<T, E: From<Error>>(work: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(internal_fault().into()))
}

fn internal_fault() -> Error {
    io::Error::other(message!("internal-fault")).into()
}

#[cfg(test)]
mod tests {
    use lifescope::Pattern;

    use super::*;

    #[test]
    fn a_panic_is_an_error() {
        let task: Task<()> = Task::spawn("test", || panic!("as planned"));
        assert_eq!(task.join().unwrap_err().to_string(), tr!("internal-fault"));
    }

    #[test]
    fn dropping_a_task_ends_its_work() {
        let (sender, ended) = mpsc::channel();
        let mut explosion: Pattern = "x = 3, y = 3, rule = B2/S\n2o$bo$2bo!".parse().unwrap();
        drop(Task::<_>::spawn("test", move || Ok(sender.send(explosion.advance(u64::MAX)).is_ok())));
        assert!(matches!(ended.recv().unwrap(), Err(Error::Cancelled)));
    }
}
