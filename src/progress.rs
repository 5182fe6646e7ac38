//! Watching and cancelling long work from another thread.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use crate::error::{Error, Result};
use crate::platform::Instant;

/// How often `check` reads the clock. Inner loops check for cancellation so often that reading the clock each time
/// would slow them.
const CHECKS_PER_CLOCK_READING: u8 = 16;

/// Watches and cancels work from another thread. Clones refer to the same work.
///
/// A part of the work can have a [child](Self::child), which is cancelled with the whole, or also at a [deadline](Self::within).
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    is_in_background: AtomicBool,
    fraction_bits: AtomicU64,
    parent: Option<Progress>,
    /// When the work started, and how long it may take.
    time_limit: Option<(Instant, Duration)>,
}

thread_local! {
    static WATCHING: RefCell<Option<Progress>> = const { RefCell::new(None) };
    static CHECKS: Cell<u8> = const { Cell::new(0) };
}

impl Progress {
    /// A progress with nothing done yet, which is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// A progress for a part of this work. Cancelling the child leaves this one running, and the child's fraction is
    /// its own.
    pub fn child(&self) -> Self {
        Self(Arc::new(Shared { parent: Some(self.clone()), ..Shared::default() }))
    }

    /// A child that is also cancelled once `limit` has passed. This one's fraction becomes the share of that time used.
    ///
    /// ```
    /// use std::time::Duration;
    /// use lifescope::{Error, Pattern, Progress};
    ///
    /// let mut explosion = "x = 3, y = 3, rule = B2/S\n2o$bo$2bo!".parse::<Pattern>()?;
    /// let whole = Progress::new();
    /// let part = whole.within(Duration::from_millis(20));
    /// assert!(matches!(explosion.advance_with(u64::MAX, &part), Err(Error::Cancelled)));
    /// assert!(!whole.is_cancelled());
    /// # Ok::<(), lifescope::Error>(())
    /// ```
    pub fn within(&self, limit: Duration) -> Self {
        let time_limit = Some((Instant::now(), limit));
        Self(Arc::new(Shared { parent: Some(self.clone()), time_limit, ..Shared::default() }))
    }

    /// Makes the work, and any later work given this value, stop with [`Error::Cancelled`].
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether it or a parent was cancelled, or has run out of time.
    pub fn is_cancelled(&self) -> bool {
        self.lineage().any(|work| work.cancelled.load(Relaxed) || work.is_late())
    }

    /// This work, and then each that it is a part of.
    #[inline]
    fn lineage(&self) -> impl Iterator<Item = &Shared> {
        std::iter::successors(Some(&*self.0), |work| work.parent.as_ref().map(|parent| &*parent.0))
    }

    /// How much is done, from 0 to 1. It measures generations, so it may speed up or slow down.
    pub fn fraction(&self) -> f64 {
        f64::from_bits(self.0.fraction_bits.load(Relaxed))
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

    /// The progress that is [watching](Self::watch) this thread, or else a new one.
    pub fn current() -> Self {
        WATCHING.with_borrow(Option::clone).unwrap_or_default()
    }

    pub(crate) fn report(&self, fraction: f64) {
        self.0.fraction_bits.store(fraction.to_bits(), Relaxed);
    }

    /// Marks the work as being in the background, or not. Such work must not keep other writers of its store waiting,
    /// even if it then makes no headway.
    pub fn set_in_background(&self, is_in_background: bool) {
        self.0.is_in_background.store(is_in_background, Relaxed);
    }

    pub(crate) fn is_in_background(&self) -> bool {
        self.lineage().any(|work| work.is_in_background.load(Relaxed))
    }

    /// Fails if the work was cancelled. This is cheap enough for inner loops, but may notice a deadline a few calls
    /// late.
    #[inline]
    pub(crate) fn check(&self) -> Result<()> {
        let mut has_deadline = false;
        for work in self.lineage() {
            if work.cancelled.load(Relaxed) {
                return Err(Error::Cancelled);
            }
            has_deadline |= work.time_limit.is_some();
        }
        let is_time_to_look = || CHECKS.replace(CHECKS.get().wrapping_add(1)).is_multiple_of(CHECKS_PER_CLOCK_READING);
        if has_deadline && is_time_to_look() && self.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }
}

impl Shared {
    /// Whether the time limit has passed. Late work is marked as cancelled, so that every later check agrees.
    fn is_late(&self) -> bool {
        let (Some((started, limit)), Some(parent)) = (self.time_limit, &self.parent) else { return false };
        let elapsed = started.elapsed();
        parent.report(elapsed.div_duration_f64(limit).min(1.0));
        if elapsed >= limit {
            self.cancelled.store(true, Relaxed);
        }
        elapsed >= limit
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
