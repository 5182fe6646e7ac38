//! How threads that are making nodes all stop for the collector.
//!
//! Each thread holds a read lock on the shared table for as long as it works, so adding a node takes
//! no lock of its own. A thread that finds the table full declares a shortage. The others see that at
//! their next batch. Each then hands in its local state and releases its lock, and the first to get its
//! turn takes the write lock and makes room, with all the local states to tell it what is in use.

use std::mem;
use std::sync::atomic::Ordering::Relaxed;

use super::sync::{AtomicUsize, Mutex, RwLock, RwLockReadGuard};

pub struct Handshake<'a, Shared, Local> {
    shared: RwLock<&'a mut Shared>,
    /// Each thread's local state is kept here whenever that thread does not hold its read lock.
    locals: Vec<Mutex<&'a mut Local>>,
    /// How many slots a thread wanted and could not get, or 0.
    shortage: AtomicUsize,
    turn: Mutex<()>,
}

impl<'a, Shared, Local: Default> Handshake<'a, Shared, Local> {
    pub fn new(shared: &'a mut Shared, locals: &'a mut [Local]) -> Self {
        let locals = locals.iter_mut().map(Mutex::new).collect();
        Self { shared: RwLock::new(shared), locals, shortage: AtomicUsize::new(0), turn: Mutex::new(()) }
    }

    /// Each thread has its own number, below the number of local states.
    pub fn join(&self, thread: usize) -> Participant<'_, 'a, Shared, Local> {
        let mut participant = Participant { handshake: self, thread, local: Local::default(), lock: None };
        participant.resume();
        participant
    }
}

/// One thread's side of the handshake.
pub struct Participant<'h, 'a, Shared, Local: Default> {
    handshake: &'h Handshake<'a, Shared, Local>,
    thread: usize,
    pub local: Local,
    lock: Option<RwLockReadGuard<'h, &'a mut Shared>>,
}

impl<Shared, Local: Default> Participant<'_, '_, Shared, Local> {
    /// The shared state and this thread's own, unless there is a shortage.
    #[inline]
    pub fn access(&mut self) -> Option<(&Shared, &mut Local)> {
        let lock = self.lock.as_ref().filter(|_| self.handshake.shortage.load(Relaxed) == 0)?;
        Some((lock, &mut self.local))
    }

    pub fn declare_shortage(&self, slots: usize) {
        self.handshake.shortage.fetch_max(slots, Relaxed);
    }

    /// Calls `make_room` with sole access to everything, unless another thread has ended the shortage first.
    /// If it fails or panics, the table may be half built, so the shortage stays and keeps all threads out.
    pub fn end_shortage<E>(
        &mut self,
        make_room: impl FnOnce(&mut Shared, &mut [&mut Local], usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let Handshake { shared, locals, shortage, turn } = self.handshake;
        self.while_paused(|| {
            let _turn = turn.lock();
            if shortage.load(Relaxed) > 0 {
                let mut shared = shared.write();
                let mut locks: Vec<_> = locals.iter().map(Mutex::lock).collect();
                let mut locals: Vec<&mut Local> = locks.iter_mut().map(|local| &mut ***local).collect();
                make_room(&mut shared, &mut locals, shortage.load(Relaxed))?;
                shortage.store(0, Relaxed);
            }
            Ok(())
        })
    }

    /// Runs `act` without the read lock. A thread that waits for anything must do so in here, or the collector would
    /// wait for that thread.
    #[cold]
    pub fn while_paused<T>(&mut self, act: impl FnOnce() -> T) -> T {
        self.pause();
        let outcome = act();
        self.resume();
        outcome
    }

    fn pause(&mut self) {
        if let Some(_lock) = self.lock.take() {
            mem::swap(&mut self.local, &mut self.handshake.locals[self.thread].lock());
        }
    }

    fn resume(&mut self) {
        self.lock = Some(self.handshake.shared.read());
        mem::swap(&mut self.local, &mut self.handshake.locals[self.thread].lock());
    }
}

impl<Shared, Local: Default> Drop for Participant<'_, '_, Shared, Local> {
    fn drop(&mut self) {
        self.pause();
    }
}
