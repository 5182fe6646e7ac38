//! Watching and cancelling long work from another thread.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::error::{Error, Result};

/// Watches and cancels work from another thread. Clones refer to the same work.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    shared: Arc<Shared>,
    is_quiet: bool,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    is_in_background: AtomicBool,
    fraction_bits: AtomicU64,
}

thread_local! {
    static WATCHING: RefCell<Option<Progress>> = const { RefCell::new(None) };
}

impl Progress {
    /// Nothing done yet, and not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the work, and any later work given this value, stop with [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
    }

    /// How much is done, from 0 to 1. It measures generations, so it may speed up or slow down.
    pub fn fraction(&self) -> f64 {
        f64::from_bits(self.shared.fraction_bits.load(Relaxed))
    }

    /// Does `work`, in which every method that takes no `Progress` of its own answers to this one.
    ///
    /// ```
    /// use lifescope::{Error, Pattern, Progress};
    ///
    /// let (glider, progress) = ("bo$2bo$3o!".parse::<Pattern>()?, Progress::new());
    /// progress.cancel();
    /// assert!(matches!(progress.watch(|| glider.translated(1, 2)), Err(Error::Cancelled)));
    /// # Ok::<(), lifescope::Error>(())
    /// ```
    pub fn watch<T>(&self, work: impl FnOnce() -> T) -> T {
        let outer = WATCHING.replace(Some(self.clone()));
        scopeguard::defer!(WATCHING.set(outer));
        work()
    }

    /// The one that is [watching](Self::watch) this thread, or else a new one.
    pub fn current() -> Self {
        WATCHING.with_borrow(Option::clone).unwrap_or_default()
    }

    pub(crate) fn report(&self, fraction: f64) {
        if !self.is_quiet {
            self.shared.fraction_bits.store(fraction.to_bits(), Relaxed);
        }
    }

    /// Work in the background must not keep other writers of its store waiting, even if it then makes no headway.
    pub fn set_in_background(&self, is_in_background: bool) {
        self.shared.is_in_background.store(is_in_background, Relaxed);
    }

    pub(crate) fn is_in_background(&self) -> bool {
        self.shared.is_in_background.load(Relaxed)
    }

    /// For a part of the work. It is cancelled with the whole, and reports nothing.
    pub(crate) fn quiet(&self) -> Self {
        Self { is_quiet: true, ..self.clone() }
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

/// The stretch of a progress bar that one piece of work fills.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub start: f64,
    width: f64,
}

impl Span {
    pub const WHOLE: Self = Self { start: 0.0, width: 1.0 };

    /// The part between two fractions of this span.
    pub fn part(self, from: f64, to: f64) -> Self {
        Self { start: self.start + self.width * from, width: self.width * (to - from) }
    }
}

/// Does `work`, while another thread calls `tick` after each `interval`.
pub fn ticking<T>(interval: Duration, mut tick: impl FnMut() + Send, work: impl FnOnce() -> Result<T>) -> Result<T> {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        })?;
        work()
    })
}
