//! The queue through which busy threads give work to idle ones.
//!
//! Work is offered only while some thread is idle, so threads that are all busy never touch the lock.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::time::Instant;

use crossbeam_utils::CachePadded;

use crate::pool::SPIN_TIME;
use crate::store::NodeId;
use crate::store::sync::{AtomicIsize, AtomicUsize, Condvar, Mutex};

/// Names a job until its results are collected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct JobId(usize);

enum JobState<T> {
    Vacant,
    Offered(T),
    Taken,
    Done,
}

/// `T` says what is to be done with the nodes of a job.
pub struct JobQueue<T> {
    /// Each job's state, with its nodes. When the job is done, its results take their place.
    jobs: Mutex<Vec<(JobState<T>, Vec<NodeId>)>>,
    /// The number of threads that have nothing to do, minus the number of jobs on offer.
    idle: CachePadded<AtomicIsize>,
    /// Counts the changes that a waiting thread may care about.
    version: CachePadded<AtomicUsize>,
    sleepers: AtomicUsize,
    changed: Condvar,
}

impl<T> Default for JobQueue<T> {
    fn default() -> Self {
        Self {
            jobs: Mutex::new(Vec::new()),
            idle: CachePadded::default(),
            version: CachePadded::default(),
            sleepers: AtomicUsize::new(0),
            changed: Condvar::new(),
        }
    }
}

impl<T: Copy> JobQueue<T> {
    #[inline]
    pub fn has_idle_thread(&self) -> bool {
        self.idle.load(Relaxed) > 0
    }

    pub fn add_idle(&self, threads: isize) {
        self.idle.fetch_add(threads, Relaxed);
    }

    pub fn offer(&self, wanted: T, nodes: &[NodeId]) -> JobId {
        self.add_idle(-1);
        let mut jobs = self.jobs.lock();
        let place = jobs.iter().position(|(job, _)| matches!(job, JobState::Vacant)).unwrap_or(jobs.len());
        if place == jobs.len() {
            jobs.push((JobState::Vacant, Vec::new()));
        }
        jobs[place].0 = JobState::Offered(wanted);
        jobs[place].1.extend_from_slice(nodes);
        drop(jobs);
        self.wake_all();
        JobId(place)
    }

    /// Moves the nodes of a job that is on offer to `stack`.
    pub fn take(&self, stack: &mut Vec<NodeId>) -> Option<(JobId, T)> {
        self.jobs.lock().iter_mut().enumerate().find_map(|(place, (job, nodes))| {
            let JobState::Offered(wanted) = *job else { return None };
            *job = JobState::Taken;
            stack.append(nodes);
            Some((JobId(place), wanted))
        })
    }

    pub fn finish(&self, id: JobId, results: &[NodeId]) {
        let mut jobs = self.jobs.lock();
        jobs[id.0].0 = JobState::Done;
        jobs[id.0].1.extend_from_slice(results);
        drop(jobs);
        self.wake_all();
    }

    /// Moves a job's results to `stack`, if it is done.
    pub fn take_results(&self, id: JobId, stack: &mut Vec<NodeId>) -> bool {
        let (job, results) = &mut self.jobs.lock()[id.0];
        let is_done = matches!(job, JobState::Done);
        if is_done {
            *job = JobState::Vacant;
            stack.append(results);
        }
        is_done
    }

    pub fn nodes(&self) -> Vec<NodeId> {
        self.jobs.lock().iter().flat_map(|(_, nodes)| nodes).copied().collect()
    }

    pub fn version(&self) -> usize {
        self.version.load(SeqCst)
    }

    pub fn wake_all(&self) {
        self.version.fetch_add(1, SeqCst);
        if self.sleepers.load(SeqCst) > 0 {
            // A thread that is about to sleep holds the lock, so taking it here keeps that thread from missing the
            // signal.
            drop(self.jobs.lock());
            self.changed.notify_all();
        }
    }

    /// Returns once the version is no longer `seen`.
    pub fn wait(&self, seen: usize) {
        let start = Instant::now();
        while start.elapsed() < SPIN_TIME {
            for _ in 0..256 {
                if self.version() != seen {
                    return;
                }
                std::hint::spin_loop();
            }
            // There may be more threads than cores.
            std::thread::yield_now();
        }
        self.sleepers.fetch_add(1, SeqCst);
        self.changed.wait_while(&mut self.jobs.lock(), |_| self.version() == seen);
        self.sleepers.fetch_sub(1, SeqCst);
    }
}
