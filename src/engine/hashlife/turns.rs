//! Taking turns with the store's other writers, so that one pattern's long step does not hold up the rest.
//!
//! A step that keeps another writer waiting unwinds, lets go of the store for a while, and starts again.
//! That costs little, since the results that it had finished are remembered. Those results may be collected or replaced
//! meanwhile, so the step's turns lengthen, until one turn is long enough for all the work that is left. Such a turn
//! can last minutes, so a step in the background keeps to short turns.

use std::time::Duration;

use crate::platform::Instant;
use crate::progress::Progress;
use crate::store::{Level, SHORTEST_TURN, Store};

const LONGEST_BACKGROUND_TURN: Duration = Duration::from_millis(100);
/// A step that starts again must go down through every level, so a turn gets this much extra time for each.
const TIME_PER_LEVEL: Duration = Duration::from_micros(30);
/// A turn lasts at least the step's time so far divided by this, unless the step is in the background.
const TURNS_IN_TIME_SO_FAR: u32 = 64;

pub struct Turn {
    /// When the step is expected to be back where its last turn ended.
    start: Instant,
    length: Duration,
}

impl Turn {
    pub fn may_end_at(&self, now: Instant, progress: &Progress) -> bool {
        // The step may have gone to the background since this turn began.
        now >= self.start + self.length.min(longest_turn(progress))
    }
}

fn longest_turn(progress: &Progress) -> Duration {
    if progress.is_in_background() { LONGEST_BACKGROUND_TURN } else { Duration::MAX }
}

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

    /// A turn that starts now, at a root of this level.
    pub fn begin(&self, level: Level) -> Turn {
        Turn { start: Instant::now() + TIME_PER_LEVEL * level, length: self.length }
    }

    /// The fraction of the step that is done, given the fraction of what was left for this turn.
    pub fn of_step(&self, fraction: f64) -> f64 {
        self.done + (1.0 - self.done) * fraction
    }

    /// Ends a turn that did `fraction` of what was left. The step must have dropped its writer.
    pub fn give_way(&mut self, store: &Store, fraction: f64, progress: &Progress) {
        self.done = self.of_step(fraction);
        store.wait_while_written(self.length);
        if std::mem::replace(&mut self.collections, store.collections()) != store.collections() {
            self.length *= 2;
        }
        self.length = self.length.max(self.step_started.elapsed() / TURNS_IN_TIME_SO_FAR).min(longest_turn(progress));
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::*;

    #[test]
    fn collections_lengthen_turns_unless_the_step_is_in_the_background() {
        let (store, progress) = (Store::new(1 << 20, NonZeroUsize::MIN).unwrap(), Progress::new());
        let mut turns = Turns::new(&store);
        let mut turn_after = |collections| {
            for _ in 0..collections {
                store.write(&progress).unwrap().collect().unwrap();
                turns.give_way(&store, 0.0, &progress);
            }
            turns.begin(0)
        };
        let lasts = |turn: &Turn, time| !turn.may_end_at(turn.start + time, &progress);
        let long = turn_after(12);
        assert!(lasts(&long, Duration::from_secs(60)));

        progress.set_in_background(true);
        assert!(!lasts(&long, LONGEST_BACKGROUND_TURN));
        // Without the cap, this many doublings would overflow.
        assert_eq!(turn_after(80).length, LONGEST_BACKGROUND_TURN);
    }
}
