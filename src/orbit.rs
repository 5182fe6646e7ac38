//! What the generations of one pattern know in common: whether it has been proved to repeat.
//!
//! A pattern and all that an engine makes of it are one *orbit*. Each of their trees carries a note of that, so a proof
//! that is found from any of them serves them all, on any thread. An edit makes a new tree, which has no note yet, and
//! so leaves the orbit.

use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use parking_lot::Mutex;

use crate::geometry::{Point, Velocity};
use crate::rule::Rule;

/// A proved fact: from some generation on, a pattern comes back again and again, in place or moved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Periodicity {
    /// A generation that is in the cycle, as all later ones are. The cycle may have begun earlier.
    pub start: BigUint,
    /// The generations after which the pattern comes back. This may be a multiple of its least period.
    pub period: BigUint,
    /// How far it has then moved.
    pub displacement: Point,
}

impl Periodicity {
    /// How fast the pattern moves.
    pub fn velocity(&self) -> Velocity {
        Velocity::new(self.displacement.clone(), self.period.clone()).unwrap_or_default()
    }

    /// The generations from the phase of `from` on to that of `to`, which are fewer than a period. Both are in the cycle.
    pub fn generations_between(&self, from: &BigUint, to: &BigUint) -> BigUint {
        (to + &self.period - from % &self.period) % &self.period
    }

    /// How far the pattern moves in so many periods.
    pub(crate) fn displacement_in(&self, periods: &BigInt) -> Point {
        Point::new(&self.displacement.x * periods, &self.displacement.y * periods)
    }

    /// What follows from two facts about one pattern. The difference of two periods is a period too, so their greatest
    /// common divisor is.
    fn joined(self, other: &Self) -> Self {
        let period = self.period.gcd(&other.period);
        let times = BigInt::from(&self.period / &period);
        let displacement = Point::new(self.displacement.x / &times, self.displacement.y / &times);
        Self { start: self.start.min(other.start.clone()), period, displacement }
    }
}

/// Clones are the same orbit, and are equal.
#[derive(Clone)]
pub struct Orbit(Arc<Shared>);

struct Shared {
    rule: Rule,
    periodicity: Mutex<Option<Arc<Periodicity>>>,
}

impl Orbit {
    pub fn new(rule: &Rule) -> Self {
        Self(Arc::new(Shared { rule: rule.clone(), periodicity: Mutex::new(None) }))
    }

    pub fn periodicity(&self) -> Option<Arc<Periodicity>> {
        self.0.periodicity.lock().clone()
    }

    /// Records a fact that has been checked cell for cell.
    pub fn prove(&self, fact: Periodicity) {
        let mut known = self.0.periodicity.lock();
        *known = Some(Arc::new(match &*known {
            Some(known) => fact.joined(known),
            None => fact,
        }));
    }
}

impl PartialEq for Orbit {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// A tree's note of the orbit that it is in, and of its generation there. Clones of the tree share it.
#[derive(Clone, Default)]
pub struct OrbitNote(Arc<Mutex<Option<(Orbit, BigUint)>>>);

impl OrbitNote {
    pub fn new(orbit: &Orbit, generation: &BigUint) -> Self {
        Self(Arc::new(Mutex::new(Some((orbit.clone(), generation.clone())))))
    }

    /// The orbit of the tree's cells under this rule and at this generation. Under another rule or at another
    /// generation than the noted ones they have another future, so a new orbit begins.
    pub fn orbit(&self, rule: &Rule, generation: &BigUint) -> Orbit {
        match &mut *self.0.lock() {
            Some((orbit, noted)) if noted == generation && orbit.0.rule == *rule => orbit.clone(),
            note => note.insert((Orbit::new(rule), generation.clone())).0.clone(),
        }
    }
}
