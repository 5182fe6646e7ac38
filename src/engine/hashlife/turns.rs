//! Taking turns with the store's other writers, so that one pattern's long step does not hold up the rest.
//!
//! A step that keeps another writer waiting unwinds, lets go of the store for a while, and starts again.
//! That costs little, since the results that it had finished are remembered. They may be collected or
//! replaced meanwhile, so its turns lengthen, and in the end one is long enough for all that is left.

use std::time::{Duration, Instant};

use crate::store::{Level, Store};

const SHORTEST_TURN: Duration = Duration::from_millis(15);
/// To start again is to go down through every level.
const TIME_PER_LEVEL: Duration = Duration::from_micros(30);
const TURNS_IN_TIME_SO_FAR: u32 = 64;

pub struct Turns {
    step_started: Instant,
    length: Duration,
    /// The store's count of collections when the last turn ended.
    collections: u64,
    /// The fraction of the step that earlier turns did.
    done: f64,
}

impl Turns {
    pub fn new(store: &Store) -> Self {
        Self { step_started: Instant::now(), length: SHORTEST_TURN, collections: store.collections(), done: 0.0 }
    }

    /// When a turn that starts now, at a root of this level, may be ended.
    pub fn deadline(&self, level: Level) -> Instant {
        Instant::now() + self.length + TIME_PER_LEVEL * level
    }

    /// The fraction of the step that is done, given the fraction of what was left for this turn.
    pub fn of_step(&self, fraction: f64) -> f64 {
        self.done + (1.0 - self.done) * fraction
    }

    /// Ends a turn that did `fraction` of what was left. The step must have dropped its writer.
    pub fn give_way(&mut self, store: &Store, fraction: f64) {
        self.done = self.of_step(fraction);
        store.wait_while_written(self.length);
        if std::mem::replace(&mut self.collections, store.collections()) != store.collections() {
            self.length *= 2;
        }
        self.length = self.length.max(self.step_started.elapsed() / TURNS_IN_TIME_SO_FAR);
    }
}
