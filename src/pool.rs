//! The threads that HashLife, flat stepping and garbage collection share.
//!
//! They start when there is first enough work for them, and then wait for more. So a small pattern
//! never starts a thread, and a large pattern starts them only once.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use rayon::{Scope, ThreadPool, ThreadPoolBuilder, Yield};

use crate::platform::{IS_BROWSER, Instant};

/// How long an idle thread spins before it sleeps. Work is often only microseconds away, and waking a thread takes far
/// longer.
pub const SPIN_TIME: Duration = Duration::from_micros(500);

thread_local! {
    /// Whether this thread is in the middle of [`Pool::for_each`], or is being kept awake by [`Pool::enter`]. Such a
    /// thread must not become a helper.
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
}

pub struct Pool {
    threads: usize,
    /// Once set, this holds `None` if there is only one thread, or the system refused to start more.
    started: OnceLock<Option<Started>>,
}

struct Started {
    threads: ThreadPool,
    /// The process that started the threads. A child made by `fork`, as in Python's multiprocessing, has the pool but
    /// not its threads.
    process: u32,
}

impl Drop for Pool {
    fn drop(&mut self) {
        // Stopping the threads takes their locks, which nothing releases in a child of `fork`.
        if self.running().is_none() {
            std::mem::forget(self.started.take());
        }
    }
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        Self { threads, started: if threads > 1 { OnceLock::new() } else { None.into() } }
    }

    /// How many threads one piece of work may use, including the caller's.
    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn is_started(&self) -> bool {
        self.started.get().is_some()
    }

    /// Starts the threads, unless they have been started. Returns whether there are other threads to use.
    pub fn start(&self) -> bool {
        self.started().is_some()
    }

    fn started(&self) -> Option<&ThreadPool> {
        if IS_BROWSER {
            return None;
        }
        // A step's threads sleep while garbage is collected, so the collector needs as many again.
        let builder = || ThreadPoolBuilder::new().num_threads(2 * (self.threads - 1));
        self.started.get_or_init(|| {
            let threads = builder().thread_name(|index| format!("engine {index}")).build().ok()?;
            Some(Started { threads, process: std::process::id() })
        });
        self.running()
    }

    fn running(&self) -> Option<&ThreadPool> {
        // A browser has no threads, and the test for that leaves their code out of its module.
        if IS_BROWSER {
            return None;
        }
        Some(&self.started.get()?.as_ref().filter(|started| started.process == std::process::id())?.threads)
    }

    /// Runs `work` on up to `threads` threads, each with its number.
    pub fn run(&self, threads: usize, work: impl Fn(usize) + Sync) {
        self.for_each(0..threads.clamp(1, self.threads), work);
    }

    /// Does `work` for the first item on this thread, and for each other item on one of the pool's threads.
    pub fn for_each<I: Send>(&self, mut items: impl ExactSizeIterator<Item = I>, work: impl Fn(I) + Sync) {
        let pool = if items.len() > 1 { self.started() } else { None };
        let Some(pool) = pool else { return items.for_each(work) };
        let was_busy = IS_BUSY.replace(true);
        scopeguard::defer!(IS_BUSY.set(was_busy));
        let work = &work;
        let first = items.next();
        let unfinished = &AtomicUsize::new(items.len());
        pool.in_place_scope(|scope| {
            for item in items {
                scope.spawn(move |_| {
                    work(item);
                    unfinished.fetch_sub(1, Relaxed);
                });
            }
            if let Some(first) = first {
                work(first);
            }
            if pool.current_thread_index().is_some() {
                take_jobs_until(|| unfinished.load(Relaxed) == 0);
            }
        });
    }

    /// Runs `work` on one of the pool's threads. Up to `threads` threads, including that one, stay awake meanwhile, so
    /// that `work` can make a run of short calls to [`for_each`](Self::for_each).
    pub fn enter<T: Send>(&self, threads: usize, work: impl FnOnce() -> T + Send) -> T {
        let Some(pool) = self.started() else { return work() };
        let is_done = &AtomicBool::new(false);
        let stay_awake = |_: &Scope| {
            if !IS_BUSY.replace(true) {
                scopeguard::defer!(IS_BUSY.set(false));
                take_jobs_until(|| is_done.load(Relaxed));
            }
        };
        pool.scope(|scope| {
            (1..threads.min(self.threads)).for_each(|_| scope.spawn(stay_awake));
            scopeguard::defer!(is_done.store(true, Relaxed));
            work()
        })
    }

    /// Runs `main` on this thread. `main` and each helper are given a function that starts `helper` on one more thread.
    /// Helpers are numbered from 1. That function does nothing unless the pool was started beforehand.
    pub fn run_with_helpers<T>(&self, threads: usize, main: impl FnOnce(&AddThread) -> T, helper: &Helper) -> T {
        let Some(pool) = self.running() else { return main(&|| {}) };
        let helpers = Helpers { helper, next: AtomicUsize::new(1), threads: threads.min(self.threads) };
        pool.in_place_scope(|scope| {
            scopeguard::defer!(helpers.next.store(usize::MAX, Relaxed));
            main(&|| helpers.add(scope))
        })
    }
}

/// The threads that join one call of [`Pool::run_with_helpers`].
struct Helpers<'a> {
    helper: &'a Helper<'a>,
    /// The next helper's number. It becomes `usize::MAX` when the main thread is done, so that no more helpers start.
    next: AtomicUsize,
    /// The most threads, with the main one.
    threads: usize,
}

impl Helpers<'_> {
    fn add<'s>(&'s self, scope: &Scope<'s>) {
        if let Ok(thread) = self.next.fetch_update(Relaxed, Relaxed, |it| (it < self.threads).then(|| it + 1)) {
            self.spawn(scope, thread);
        }
    }

    fn spawn<'s>(&'s self, scope: &Scope<'s>, thread: usize) {
        // A thread that waits in `for_each` takes other jobs meanwhile. A helper lasts as long as its
        // step, and may even wait for that thread's collection, so the thread passes this job on.
        scope.spawn(move |scope| match IS_BUSY.get() {
            _ if self.next.load(Relaxed) == usize::MAX => {}
            true => self.spawn(scope, thread),
            false => (self.helper)(thread, &|| self.add(scope)),
        });
    }
}

/// Does the pool's jobs without sleeping in between, unless none comes for a while.
fn take_jobs_until(is_done: impl Fn() -> bool) {
    let mut idle_since = Instant::now();
    while !is_done() && idle_since.elapsed() < SPIN_TIME {
        match rayon::yield_now() {
            Some(Yield::Executed) => idle_since = Instant::now(),
            // There may be more threads than cores.
            _ if idle_since.elapsed() > SPIN_TIME / 16 => std::thread::yield_now(),
            _ => std::hint::spin_loop(),
        }
    }
}

pub type AddThread<'a> = dyn Fn() + 'a;
pub type Helper<'a> = dyn Fn(usize, &AddThread) + Sync + 'a;
