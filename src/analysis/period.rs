//! Long periods: finding one by jumping, and reducing it to the least.

use std::ops::DerefMut;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};

use super::cycle::{Cycle, displacement_between, own_cycle};
use super::identity::Identity;
use super::measure::{describe, describe_motion};
use crate::engine::{Engine, Jump, Method};
use crate::error::Result;
use crate::orbit::Periodicity;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// A longer cycle is not stepped through to be measured.
const LONGEST_MEASURED: u64 = 1 << 16;
/// Dividing by the numbers up to this finds every prime factor of a period below its square.
const LARGEST_TRIAL_DIVISOR: u32 = 1 << 20;
/// How many of the latest doublings are kept. The fractions of a period that cost the most to check lie among them.
const KEPT_DOUBLINGS: usize = 3;

/// A jump that looks for a cycle all the way, and can be stopped at any generation.
pub struct SeekingJump {
    start: Pattern,
    engine: Box<dyn DerefMut<Target = Engine>>,
    jump: Jump,
    /// The latest generations that it has stopped at.
    pub visited: Vec<Pattern>,
}

impl SeekingJump {
    pub fn new(start: &Pattern, generations: BigUint) -> Result<Self> {
        let engine = start.engine();
        let jump = Jump::new(&engine, generations)?.seeking_a_cycle(&engine);
        Ok(Self { start: start.clone(), engine: Box::new(engine), jump, visited: Vec::new() })
    }

    pub fn is_flat(&self) -> bool {
        self.engine.method() == Method::Flat
    }

    /// Goes on to the generation `end`, or until the pattern has a [known cycle](Pattern::known_cycle).
    pub fn until(&mut self, end: &BigUint, progress: &Progress) -> Result<Pattern> {
        loop {
            let done = self.engine.generation() - &self.start.generation;
            let doubled = &self.start.generation + (BigUint::one() << done.bits().max(8));
            self.jump.run_until_cycle(&mut self.engine, end.min(&doubled), progress)?;
            let now = self.start.reached_by(&mut self.engine, progress)?;
            if self.engine.periodicity().is_some() || now.generation >= *end {
                return Ok(now);
            }
            self.visited.drain(..self.visited.len().saturating_sub(KEPT_DOUBLINGS - 1));
            self.visited.push(now);
        }
    }
}

/// Fills in `identity` for a pattern that goes from `start` into a cycle that was jumped over. `visited` are some of its
/// later generations. The cycle is also stepped through and measured, if its populations add up to about `most_cells` or
/// less.
pub fn describe_jumped(
    start: &Pattern,
    known: &Periodicity,
    visited: &[Pattern],
    most_cells: u64,
    progress: &Progress,
    identity: &mut Identity,
) -> Result<()> {
    let at = |generation: &BigUint| {
        let earlier = visited.iter().rfind(|it| it.generation <= *generation).unwrap_or(start);
        earlier.after(generation - &earlier.generation, progress)
    };
    let phase = at((&known.start).max(&start.generation))?;
    let mut cycle =
        Cycle { phase, period: known.period.clone(), displacement: known.displacement.clone(), population_range: None };
    // This much stands if the time runs out.
    describe_motion(&cycle.period, &cycle.displacement, identity);
    identity.note = Some(message!("period-may-be-smaller"));

    // The least period divides the known one, and the quotient also divides the displacement.
    let mut is_least = true;
    for factor in factors(known.period.gcd(known.displacement.x.magnitude()).gcd(known.displacement.y.magnitude())) {
        let mut is_divided = false;
        while cycle.period.is_multiple_of(&factor)
            && let shorter = &cycle.period / &factor
            && let Some(by) = displacement_between(&cycle.phase, &at(&(&cycle.phase.generation + &shorter))?, progress)?
        {
            (cycle.period, cycle.displacement) = (shorter, by);
            is_divided = true;
        }
        is_least &= is_divided || factor <= BigUint::from(LARGEST_TRIAL_DIVISOR).pow(2);
    }
    describe_motion(&cycle.period, &cycle.displacement, identity);
    identity.note.take_if(|_| is_least);

    let is_cheap = cycle.period.is_one() || &cycle.period * cycle.phase.population() <= most_cells.into();
    if let Some(period) = cycle.period.to_u64().filter(|&period| is_cheap && period <= LONGEST_MEASURED) {
        cycle = own_cycle(&cycle.phase, period, None, progress)?.unwrap_or(cycle);
    }
    describe(start, &cycle, progress, identity)
}

/// The different prime factors of a number. The last may be a product of large ones.
fn factors(mut number: BigUint) -> Vec<BigUint> {
    let mut factors = Vec::new();
    for divisor in 2..=LARGEST_TRIAL_DIVISOR {
        if number < u64::from(divisor).pow(2).into() {
            break;
        }
        if (&number % divisor).is_zero() {
            factors.push(divisor.into());
        }
        while (&number % divisor).is_zero() {
            number /= divisor;
        }
    }
    if !number.is_one() {
        factors.push(number);
    }
    factors
}
