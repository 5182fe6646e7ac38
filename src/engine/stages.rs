//! Cutting a long jump into stages, each of which ends at a generation that can be shown or saved.
//!
//! One HashLife step has no such generations: it finishes one region of the plane, far into the future,
//! before it starts the next. So a jump that takes long is made in steps of 2^k generations instead.
//!
//! That costs little. Below level k + 2 those steps need exactly the results that one long step would,
//! and only the few nodes above are made again for each. So k is kept large enough for those to be a
//! small part of the work, and otherwise just large enough to fill a stage. A step that takes far too
//! long is dropped for shorter ones, which find its results remembered.

use std::time::{Duration, Instant};

use num_bigint::BigUint;

use super::hashlife::Work;
use crate::number::log2;

/// A stage may last this fraction of the time so far, since more rarely needs to be lost by stopping.
const STAGES_IN_TIME_SO_FAR: u32 = 16;
const LONGEST_STAGE: Duration = Duration::from_secs(30);
/// The most that the levels above k + 2 may add to the work.
const MOST_OVERHEAD: f64 = 0.03;

pub struct Stages {
    shortest: Duration,
    jump_started: Instant,
    stage_started: Instant,
    /// This is k. Until some step has taken too long there is none.
    step_log2: Option<u64>,
    /// By how much k grows next. It doubles while steps take next to no time.
    growth: u64,
    last_step_took: Duration,
    /// The last few stages' generations a second, as base-2 logarithms, and the generation that they reached.
    speeds_log2: Vec<f64>,
    reached: BigUint,
}

impl Stages {
    pub fn new(shortest: Duration, start: &BigUint) -> Self {
        let now = Instant::now();
        Self {
            shortest,
            jump_started: now,
            stage_started: now,
            step_log2: None,
            growth: 1,
            last_step_took: Duration::ZERO,
            speeds_log2: Vec::new(),
            reached: start.clone(),
        }
    }

    fn duration(&self) -> Duration {
        (self.jump_started.elapsed() / STAGES_IN_TIME_SO_FAR).min(LONGEST_STAGE).max(self.shortest)
    }

    pub fn longest_step_log2(&self) -> Option<u64> {
        self.step_log2
    }

    /// Whether to drop a step that has taken this long to do `fraction` of its work.
    pub fn is_too_slow(&self, took: Duration, fraction: f64) -> bool {
        let allowed = 2 * self.duration().max(2 * self.last_step_took);
        took > if fraction < 0.5 { allowed } else { 4 * allowed }
    }

    /// The next step is as long as the part of `step` that was done.
    pub fn note_dropped_step(&mut self, step: &BigUint, fraction: f64) {
        // A fraction that is too small for a float says only that the step was far too long.
        let reached_log2 = if fraction > 0.0 { log2(step) + fraction.log2() } else { log2(step) / 2.0 };
        (self.step_log2, self.growth) = (Some((reached_log2 as u64).min(step.bits() - 2)), 1);
    }

    /// `done` is how many generations of the jump have now been made.
    pub fn note_finished_step(&mut self, step: &BigUint, took: Duration, work: &Work, done: &BigUint) {
        let (duration, overhead) = (self.duration(), work.part_lookups as f64 / work.lookups.max(1) as f64);
        let Some(step_log2) = self.step_log2.as_mut().filter(|log2| step.bits() > **log2) else { return };
        self.last_step_took = took;
        if took < duration / 16 {
            *step_log2 += self.growth;
            self.growth *= 2;
            return;
        }
        self.growth = 1;
        // Steps that start at multiples of their length share the most results with one long step.
        if (took < duration / 2 || overhead > MOST_OVERHEAD) && !done.bit(*step_log2) {
            *step_log2 += 1;
        }
    }

    /// Ends the stage, if it has lasted long enough and has come further than the last.
    pub fn end_if_due(&mut self, generation: &BigUint) -> bool {
        const SPEEDS_COMPARED: usize = 3;
        let took = self.stage_started.elapsed();
        if took < self.duration() / 2 || *generation == self.reached {
            return false;
        }
        self.speeds_log2.push(log2(&(generation - &self.reached)) - took.as_secs_f64().log2());
        self.speeds_log2.drain(..self.speeds_log2.len().saturating_sub(SPEEDS_COMPARED));
        (self.stage_started, self.reached) = (Instant::now(), generation.clone());
        true
    }

    /// There is an estimate only while the speed is steady: HashLife often gets faster without bound.
    pub fn time_to(&self, goal: &BigUint) -> Option<Duration> {
        let [_, _, _] = self.speeds_log2[..] else { return None };
        let mean = self.speeds_log2.iter().sum::<f64>() / self.speeds_log2.len() as f64;
        let is_steady = self.speeds_log2.iter().all(|speed| (speed - mean).abs() < 0.6);
        Duration::try_from_secs_f64((log2(&(goal - &self.reached)) - mean).exp2()).ok().filter(|_| is_steady)
    }
}
