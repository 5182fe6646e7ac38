//! Cutting a long jump into stages, each of which ends at a generation that can be shown or saved.
//!
//! One HashLife step has no such generations: it finishes one region of the plane, far into the future,
//! before it starts the next. So a jump that takes long is made in steps of 2^k generations instead.
//!
//! That costs little. Below level k + 2 those steps need exactly the results that one long step would, and only the few
//! nodes above that level are made again for each step. So k is kept large enough for those nodes to be a small part of
//! the work, and otherwise just large enough to fill a stage. A step that takes far too long is dropped for shorter
//! steps, which find its results remembered.

use std::ops::RangeInclusive;
use std::time::Duration;

use num_bigint::BigUint;

use super::hashlife::Work;
use crate::number::log2;
use crate::platform::Instant;

/// Stages lengthen with the jump, up to a limit, so that stopping loses about one part in this many of the work.
const STAGES_IN_TIME_SO_FAR: u32 = 16;
const LONGEST_STAGE: Duration = Duration::from_secs(30);
const STAGES_FOR_AN_ESTIMATE: RangeInclusive<usize> = 4..=8;
/// An estimate of more than this many times the time so far is not given. HashLife may well gain speed by then.
const LONGEST_ESTIMATE: u32 = 500;
/// The most that the levels above k + 2 may add to the work.
const MAX_OVERHEAD: f64 = 0.03;

pub struct StageTimer {
    shortest: Duration,
    jump_started: Instant,
    /// Steps are at most 2 to this power generations. There is no limit until a step has taken too long.
    step_log2: Option<u64>,
    /// How much `step_log2` grows by next. This doubles while steps take next to no time.
    growth: u64,
    last_step_took: Duration,
    /// When the last few stages ended, and at which generations. At first it holds the start.
    ends: Vec<(Instant, BigUint)>,
    /// When the jump is to pause, for a caller that has no other thread to answer the user on.
    pause_at: Option<Instant>,
    /// The time and the fraction that the present step took and did before its last pause.
    before_pause: (Duration, f64),
    /// How many times the time between pauses has been doubled for that step.
    doublings: u32,
}

impl StageTimer {
    pub fn new(shortest: Duration, start: &BigUint) -> Self {
        let now = Instant::now();
        Self {
            shortest,
            jump_started: now,
            step_log2: None,
            growth: 1,
            last_step_took: Duration::ZERO,
            ends: vec![(now, start.clone())],
            pause_at: None,
            before_pause: Default::default(),
            doublings: 0,
        }
    }

    /// Makes the jump pause after about this time. A step then starts again, and finds its results remembered. Collections
    /// take some of those away, so the time doubles while each part has one, or the step might never end.
    pub fn pause_after(&mut self, time: Option<Duration>) {
        self.pause_at = time.map(|time| Instant::now() + time * (1 << self.doublings.min(8)));
    }

    pub fn is_pause_due(&self) -> bool {
        self.pause_at.is_some_and(|at| Instant::now() >= at)
    }

    /// The time and the fraction of a whole step, given those since its last pause.
    fn of_whole_step(&self, took: Duration, fraction: f64) -> (Duration, f64) {
        let (earlier, done) = self.before_pause;
        (earlier + took, done + (1.0 - done) * fraction)
    }

    pub fn note_paused_step(&mut self, took: Duration, fraction: f64, has_collected: bool) {
        self.before_pause = self.of_whole_step(took, fraction);
        self.doublings = self.doublings.saturating_add_signed(if has_collected { 1 } else { -1 });
    }

    fn duration(&self) -> Duration {
        (self.jump_started.elapsed() / STAGES_IN_TIME_SO_FAR).min(LONGEST_STAGE).max(self.shortest)
    }

    pub fn longest_step_log2(&self) -> Option<u64> {
        self.step_log2
    }

    /// Whether to drop a step that has taken this long to do `fraction` of its work.
    pub fn is_too_slow(&self, took: Duration, fraction: f64) -> bool {
        let (took, fraction) = self.of_whole_step(took, fraction);
        let allowed = 2 * self.duration().max(2 * self.last_step_took);
        took > if fraction < 0.5 { allowed } else { 4 * allowed }
    }

    /// Limits the next step to about the length of the part of `step` that was done.
    pub fn note_dropped_step(&mut self, step: &BigUint, fraction: f64) {
        let (_, fraction) = self.of_whole_step(Duration::ZERO, fraction);
        (self.before_pause, self.doublings) = Default::default();
        // A fraction that is too small for a float says only that the step was far too long.
        let reached_log2 = if fraction > 0.0 { log2(step) + fraction.log2() } else { log2(step) / 2.0 };
        self.step_log2 = Some((reached_log2 as u64).min(step.bits() - 2));
        self.growth = 1;
    }

    /// `done` is how many generations of the jump have now been made.
    pub fn note_finished_step(&mut self, step: &BigUint, took: Duration, work: &Work, done: &BigUint) {
        let (took, _) = self.of_whole_step(took, 1.0);
        (self.before_pause, self.doublings) = Default::default();
        let duration = self.duration();
        let overhead = work.overhead() / work.cost().max(1.0);
        let Some(step_log2) = self.step_log2.as_mut().filter(|log2| step.bits() > **log2) else { return };
        self.last_step_took = took;
        if took < duration / 16 {
            *step_log2 += self.growth;
            self.growth *= 2;
            return;
        }
        self.growth = 1;
        // Steps that start at multiples of their length share the most results with one long step.
        if (took < duration / 2 || overhead > MAX_OVERHEAD) && !done.bit(*step_log2) {
            *step_log2 += 1;
        }
    }

    /// Ends the stage, if it has lasted long enough and has got past the end of the previous stage. Returns whether it
    /// ended.
    pub fn end_if_due(&mut self, generation: &BigUint) -> bool {
        let (ended, reached) = &self.ends[self.ends.len() - 1];
        let is_due = ended.elapsed() >= self.duration() / 2 && generation != reached;
        if is_due {
            self.ends.drain(..self.ends.len().saturating_sub(*STAGES_FOR_AN_ESTIMATE.end()));
            self.ends.push((Instant::now(), generation.clone()));
        }
        is_due
    }

    /// Notes that the jump has skipped to `generation`, so that its speed so far says nothing about the rest.
    pub fn note_skip(&mut self, generation: &BigUint) {
        self.ends = vec![(self.ends[self.ends.len() - 1].0, generation.clone())];
    }

    pub fn time_to(&self, goal: &BigUint) -> Option<Duration> {
        estimate(&self.ends, goal).filter(|&left| left <= self.jump_started.elapsed() * LONGEST_ESTIMATE)
    }
}

/// The time left until `goal`. There is an estimate only if the later stages went about as fast as the earlier ones,
/// because HashLife often gains speed without bound.
fn estimate(ends: &[(Instant, BigUint)], goal: &BigUint) -> Option<Duration> {
    let last = Some(ends.len() - 1).filter(|stages| STAGES_FOR_AN_ESTIMATE.contains(stages))?;
    let speed_log2 = |from: usize, to: usize| {
        log2(&(&ends[to].1 - &ends[from].1)) - (ends[to].0 - ends[from].0).as_secs_f64().log2()
    };
    let is_steady = (speed_log2(0, last / 2) - speed_log2(last / 2, last)).abs() < 0.8;
    let seconds = (log2(&(goal - &ends[last].1)) - speed_log2(0, last)).exp2();
    if is_steady { Duration::try_from_secs_f64(seconds).ok() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_is_estimated_only_at_a_steady_speed() {
        let start = Instant::now();
        let seconds_left = |generations: &[u32]| {
            let ends: Vec<_> =
                (0..).zip(generations).map(|(at, &it)| (start + Duration::from_secs(at), it.into())).collect();
            estimate(&ends, &1000u32.into()).map(|left| left.as_secs_f64().round())
        };
        assert_eq!(seconds_left(&[0, 12, 19, 31, 40]), Some(96.0));
        assert_eq!([seconds_left(&[0, 10, 20]), seconds_left(&[0, 10, 20, 40, 80])], [None; 2]);
    }
}
