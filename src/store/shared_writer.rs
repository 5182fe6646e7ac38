//! Several threads making nodes for one writer.
//!
//! Members add to the table at the same time, with no lock between them. Growing it and collecting
//! garbage need it alone. So when one member finds it full, each leaves its desk at its next batch,
//! and the first to get its turn makes room. The stacks on the desks tell what is in flight.

use std::mem;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use parking_lot::{Mutex, RwLock, RwLockReadGuard};

use super::board::{Board, Ticket};
use super::collect::Collector;
use super::store::State;
use super::table::{Content, Desk};
use super::{NodeId, Store, Writer};
use crate::error::{Error, Result};
use crate::progress::Progress;

/// `T` says what is to be done with the nodes of a job.
pub struct Crew<'a, T> {
    pub store: &'a Store,
    pub progress: &'a Progress,
    /// Read-locked by each member for as long as it is at its desk.
    state: RwLock<&'a mut State>,
    /// How many slots a member wanted and could not get, or 0.
    shortage: AtomicUsize,
    turn: Mutex<()>,
    board: Board<T>,
    is_dismissed: AtomicBool,
}

impl Writer<'_> {
    /// With `can_shorten`, the crew runs out of memory as soon as its nodes in flight crowd out its work.
    pub fn crew<T: Copy>(&mut self, can_shorten: bool) -> Crew<'_, T> {
        self.state.can_shorten = can_shorten;
        let (shortage, turn, is_dismissed) = Default::default();
        let state = RwLock::new(&mut *self.state);
        Crew { store: self.store, progress: self.progress, state, shortage, turn, board: Board::new(), is_dismissed }
    }
}

impl<'a, T: Copy> Crew<'a, T> {
    /// Each member has its own `seat`, below the store's number of threads.
    pub fn join(&self, seat: usize) -> Member<'_, 'a, T> {
        let mut member = Member { crew: self, seat, desk: Desk::default(), state: None };
        member.come_back();
        member
    }

    /// Makes every member stop with [`Error::Cancelled`].
    fn dismiss(&self) {
        self.is_dismissed.store(true, Relaxed);
        self.board.announce();
    }

    #[inline]
    fn check(&self) -> Result<()> {
        if self.is_dismissed.load(Relaxed) { Err(Error::Cancelled) } else { self.progress.check() }
    }

    /// Whether some member has nothing to do.
    #[inline]
    pub fn wants_work(&self) -> bool {
        self.board.has_demand()
    }

    fn make_room(&self) -> Result<()> {
        let _turn = self.turn.lock();
        self.check()?;
        if self.shortage.load(Relaxed) == 0 {
            return Ok(());
        }
        let mut state = self.state.write();
        let mut collector = Collector { store: self.store, progress: self.progress, state: &mut state };
        // After a failure the index may be half built, so the shortage stays and keeps members from it.
        collector.make_room(self.shortage.load(Relaxed), &self.board.nodes())?;
        self.shortage.store(0, Relaxed);
        Ok(())
    }
}

/// What a member that was waiting has on top of its stack.
pub enum Event<T> {
    /// The results that it waited for.
    Done,
    /// The nodes of a job, which it is to replace with their results and [`finish`](Member::finish).
    Job(Ticket, T),
}

/// One thread of a crew. When any member goes, the crew is dismissed.
pub struct Member<'c, 'a, T: Copy> {
    crew: &'c Crew<'a, T>,
    seat: usize,
    desk: Desk,
    state: Option<RwLockReadGuard<'c, &'a mut State>>,
}

impl<T: Copy> Member<'_, '_, T> {
    /// The nodes that this member has in flight. A collection spares them.
    #[inline]
    pub fn stack(&mut self) -> &mut Vec<NodeId> {
        &mut self.desk.stack
    }

    /// Pushes the node for each content on the stack, several times faster than one by one.
    #[inline]
    pub fn intern_all(&mut self, contents: &[impl Content]) -> Result<()> {
        loop {
            self.crew.check()?;
            if let Some(state) = self.state.as_ref().filter(|_| self.crew.shortage.load(Relaxed) == 0) {
                if state.table.supply(&mut self.desk, contents.len()) {
                    self.desk.intern_all(&state.table.index, &self.crew.store.arena, contents);
                    return Ok(());
                }
                self.crew.shortage.fetch_max(contents.len(), Relaxed);
            }
            self.while_away(|crew| crew.make_room())?;
        }
    }

    /// Tells the collector that the results of the nodes from `start` up are wanted.
    #[inline]
    pub fn note_use(&self, start: usize) {
        self.state.iter().for_each(|state| state.usage.note(&self.desk.stack[start..], state.table.count()));
    }

    /// Chores to be done now and then.
    pub fn tidy(&self) {
        let Some(state) = &self.state else { return };
        self.crew.store.publish_usage(&state.table);
        if self.crew.store.threads() > 1 && state.table.needs_pages() {
            if self.crew.wants_work() { self.crew.board.announce() } else { self.touch_pages() }
        }
    }

    fn touch_pages(&self) {
        self.state.iter().for_each(|state| state.table.touch_pages(&self.crew.store.arena));
    }

    /// Offers the nodes from `start` up to another member, and takes them off the stack.
    pub fn offer(&mut self, start: usize, task: T) -> Ticket {
        let ticket = self.crew.board.offer(task, &self.desk.stack[start..]);
        self.desk.stack.truncate(start);
        ticket
    }

    /// Hands in the results from `start` up, and takes them off the stack.
    pub fn finish(&mut self, ticket: Ticket, start: usize) {
        self.crew.board.finish(ticket, &self.desk.stack[start..]);
        self.desk.stack.truncate(start);
    }

    /// Waits for the job that this member offered, if any, or for one to do in the meantime.
    pub fn wait(&mut self, offered: Option<Ticket>) -> Result<Event<T>> {
        let board = &self.crew.board;
        board.add_demand(1);
        loop {
            let seen = board.news();
            self.crew.check()?;
            if offered.is_some_and(|ticket| board.collect(ticket, &mut self.desk.stack)) {
                board.add_demand(-1);
                return Ok(Event::Done);
            }
            if let Some((ticket, task)) = board.take(&mut self.desk.stack) {
                return Ok(Event::Job(ticket, task));
            }
            if self.state.as_ref().is_some_and(|state| state.table.needs_pages()) {
                board.add_demand(-1);
                self.touch_pages();
                board.add_demand(1);
            }
            self.while_away(|_| board.wait(seen));
        }
    }

    #[cold]
    fn while_away<R>(&mut self, act: impl FnOnce(&Crew<'_, T>) -> R) -> R {
        self.leave();
        let outcome = act(self.crew);
        self.come_back();
        outcome
    }

    fn leave(&mut self) {
        if let Some(state) = self.state.take() {
            mem::swap(&mut self.desk, &mut state.desks[self.seat].lock());
        }
    }

    fn come_back(&mut self) {
        let state = self.crew.state.read();
        mem::swap(&mut self.desk, &mut state.desks[self.seat].lock());
        self.state = Some(state);
    }
}

impl<T: Copy> Drop for Member<'_, '_, T> {
    fn drop(&mut self) {
        self.crew.dismiss();
        self.desk.stack.clear();
        self.leave();
    }
}
