//! Several threads making nodes for one writer, with no lock between them.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::allocator::Allocator;
use super::collect::Collector;
use super::content::Content;
use super::handshake::{Handshake, Participant};
use super::heap::Heap;
use super::{NodeId, Quad, Store, Writer, WriterState};
use crate::error::{Error, Result};
use crate::progress::Progress;

/// Lists the nodes that are on their way from one thread to another, and so on no thread's stack.
type QueuedNodes<'a> = dyn Fn() -> Vec<NodeId> + Sync + 'a;

pub struct SharedWriter<'a> {
    pub store: &'a Store,
    pub progress: &'a Progress,
    handshake: Handshake<'a, Heap, Allocator>,
    queued: &'a QueuedNodes<'a>,
    can_shorten: bool,
    is_stopped: AtomicBool,
}

impl<'a> SharedWriter<'a> {
    /// `can_shorten` says that the caller could try a shorter step instead. The step then runs out of memory early:
    /// when its working nodes fill half of the memory that pinned trees leave free.
    pub fn new(writer: &'a mut Writer, queued: &'a QueuedNodes<'a>, can_shorten: bool) -> Self {
        let WriterState { heap, allocators, .. } = &mut *writer.state;
        let handshake = Handshake::new(heap, allocators);
        Self {
            store: writer.store,
            progress: writer.progress,
            handshake,
            queued,
            can_shorten,
            is_stopped: false.into(),
        }
    }

    /// Each thread has its own number, below the pool's number of threads. Its stack starts empty.
    pub fn join(&self, thread: usize) -> ThreadWriter<'_, 'a> {
        let mut participant = self.handshake.join(thread);
        participant.local.stack.clear();
        ThreadWriter { shared: self, participant, places: Vec::new(), last_made: 0 }
    }

    /// Makes every thread fail with [`Error::Cancelled`].
    pub fn stop(&self) {
        self.is_stopped.store(true, Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<()> {
        if self.is_stopped.load(Relaxed) { Err(Error::Cancelled) } else { self.progress.check() }
    }
}

/// One thread's right to make nodes.
pub struct ThreadWriter<'s, 'a> {
    shared: &'s SharedWriter<'a>,
    participant: Participant<'s, 'a, Heap, Allocator>,
    places: Vec<usize>,
    /// How many of the nodes from the last [`intern_all`](Self::intern_all) were new to the store.
    pub last_made: usize,
}

impl ThreadWriter<'_, '_> {
    /// The nodes that this thread is working on. A collection keeps them.
    #[inline]
    pub fn stack(&mut self) -> &mut Vec<NodeId> {
        &mut self.participant.local.stack
    }

    /// Pushes the node for each content on the stack, several times faster than one by one.
    #[inline]
    pub fn intern_all(&mut self, contents: &[impl Content]) -> Result<()> {
        loop {
            self.shared.check()?;
            if let Some((Heap { table, .. }, allocator)) = self.participant.access() {
                if table.fill_free_list(&mut allocator.free_list, contents.len()) {
                    let free = allocator.free_list.len();
                    allocator.intern_all(&table.index, &self.shared.store.arena, contents);
                    self.last_made = free - allocator.free_list.len();
                    return Ok(());
                }
                self.participant.declare_shortage(contents.len());
            }
            self.make_room()?;
        }
    }

    /// Like [`intern_all`](Self::intern_all), but faster if most of `quads` are empty. It overwrites `quads`.
    pub fn intern_sparse(&mut self, quads: &mut [Quad]) -> Result<()> {
        let (mut places, mut count) = (mem::take(&mut self.places), 0);
        places.resize(places.len().max(quads.len()), 0);
        for place in 0..quads.len() {
            let quad = quads[place];
            (quads[count], places[count]) = (quad, place);
            count += usize::from(quad != Quad::default());
        }
        let start = self.stack().len();
        self.stack().resize(start + quads.len(), NodeId::EMPTY);
        self.intern_all(&quads[..count])?;
        let (nodes, made) = self.stack()[start..].split_at_mut(quads.len());
        places.iter().zip(made).for_each(|(&place, &mut node)| nodes[place] = node);
        self.stack().truncate(start + quads.len());
        self.places = places;
        Ok(())
    }

    #[cold]
    fn make_room(&mut self) -> Result<()> {
        let SharedWriter { store, progress, queued, can_shorten, .. } = *self.shared;
        self.participant.end_shortage(|heap, allocators, slots| {
            self.shared.check()?;
            Collector { store, progress, heap, allocators }.make_room(slots, &queued(), can_shorten)
        })
    }

    /// Tells the collector that the results of the nodes from `start` up on the stack are wanted.
    #[inline]
    pub fn note_use(&mut self, start: usize) {
        if let Some((heap, allocator)) = self.participant.access() {
            heap.usage.note(&allocator.stack[start..], heap.table.count());
        }
    }

    pub fn publish_memory_use(&mut self) {
        if let Some((heap, _)) = self.participant.access() {
            self.shared.store.budget.set_node_bytes(heap.table.bytes());
        }
    }

    /// Whether [`touch_pages`](Self::touch_pages) would now save other threads a wait.
    pub fn needs_pages(&mut self) -> bool {
        self.shared.store.pool.threads() > 1
            && self.participant.access().is_some_and(|(heap, _)| heap.table.needs_pages())
    }

    /// Has the system give memory to the slots that will be used next.
    pub fn touch_pages(&mut self) {
        if let Some((heap, _)) = self.participant.access() {
            heap.table.touch_pages(&self.shared.store.arena);
        }
    }

    /// Lets garbage be collected during `wait`.
    pub fn while_paused(&mut self, wait: impl FnOnce()) {
        self.participant.while_paused(wait);
    }
}
