//! The notice board on which busy threads offer work to idle ones.
//!
//! Work is offered only while some thread wants it, so a busy crew never touches the lock.

use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed, Ordering::SeqCst};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::NodeId;

/// Work is often only microseconds away, and waking a thread takes far longer.
const PATIENCE: Duration = Duration::from_micros(500);

/// Names a job until its results are collected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(usize);

enum Job<T> {
    Vacant,
    Offered(T),
    Taken,
    Done,
}

pub(super) struct Board<T> {
    /// Each with its nodes, which become its results.
    jobs: Mutex<Vec<(Job<T>, Vec<NodeId>)>>,
    /// Threads that have nothing to do, less the jobs on offer.
    demand: Alone<AtomicIsize>,
    /// Counts the changes that a waiting thread may care about.
    news: Alone<AtomicUsize>,
    sleepers: AtomicUsize,
    alarm: Condvar,
}

/// On a cache line of its own, because it is read all the time.
#[derive(Default)]
#[repr(align(128))]
struct Alone<T>(T);

impl<T: Copy> Board<T> {
    pub fn new() -> Self {
        let (jobs, demand, news, sleepers, alarm) = Default::default();
        Self { jobs, demand, news, sleepers, alarm }
    }

    #[inline]
    pub fn has_demand(&self) -> bool {
        self.demand.0.load(Relaxed) > 0
    }

    pub fn add_demand(&self, threads: isize) {
        self.demand.0.fetch_add(threads, Relaxed);
    }

    pub fn offer(&self, task: T, nodes: &[NodeId]) -> Ticket {
        self.add_demand(-1);
        let mut jobs = self.jobs.lock();
        let place = jobs.iter().position(|(job, _)| matches!(job, Job::Vacant)).unwrap_or(jobs.len());
        if place == jobs.len() {
            jobs.push((Job::Vacant, Vec::new()));
        }
        jobs[place].0 = Job::Offered(task);
        jobs[place].1.extend_from_slice(nodes);
        drop(jobs);
        self.announce();
        Ticket(place)
    }

    /// Moves the nodes of a job that is on offer to `stack`.
    pub fn take(&self, stack: &mut Vec<NodeId>) -> Option<(Ticket, T)> {
        self.jobs.lock().iter_mut().enumerate().find_map(|(place, (job, nodes))| {
            let Job::Offered(task) = *job else { return None };
            *job = Job::Taken;
            stack.append(nodes);
            Some((Ticket(place), task))
        })
    }

    pub fn finish(&self, ticket: Ticket, results: &[NodeId]) {
        let mut jobs = self.jobs.lock();
        jobs[ticket.0].0 = Job::Done;
        jobs[ticket.0].1.extend_from_slice(results);
        drop(jobs);
        self.announce();
    }

    /// Moves a job's results to `stack`, if it is done.
    pub fn collect(&self, ticket: Ticket, stack: &mut Vec<NodeId>) -> bool {
        let (job, results) = &mut self.jobs.lock()[ticket.0];
        let is_done = matches!(job, Job::Done);
        if is_done {
            *job = Job::Vacant;
            stack.append(results);
        }
        is_done
    }

    pub fn nodes(&self) -> Vec<NodeId> {
        self.jobs.lock().iter().flat_map(|(_, nodes)| nodes).copied().collect()
    }

    pub fn news(&self) -> usize {
        self.news.0.load(SeqCst)
    }

    pub fn announce(&self) {
        self.news.0.fetch_add(1, SeqCst);
        if self.sleepers.load(SeqCst) > 0 {
            // A thread that is about to sleep holds the lock.
            drop(self.jobs.lock());
            self.alarm.notify_all();
        }
    }

    /// Returns once there is later news than `seen`.
    pub fn wait(&self, seen: usize) {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            for _ in 0..256 {
                if self.news() != seen {
                    return;
                }
                std::hint::spin_loop();
            }
            // There may be more threads than cores.
            std::thread::yield_now();
        }
        self.sleepers.fetch_add(1, SeqCst);
        self.alarm.wait_while(&mut self.jobs.lock(), |_| self.news() == seen);
        self.sleepers.fetch_sub(1, SeqCst);
    }
}
