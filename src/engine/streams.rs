//! Judging whether StreamLife would be faster than HashLife.
//!
//! Samples nominate it. HashLife samples one node each time that it reports its work. StreamLife would skip the nodes that
//! hold nothing but opposed streams, and take up to three times as long over the rest, so it is tried when such nodes far
//! outnumber the nodes that hold anything but ships. Sampling makes no nodes, and nearly always ends at the first block, so
//! other patterns do not pay for it.
//!
//! Costs then decide, in the [chooser](super::chooser)'s unit. StreamLife stops when it costs more than its shortcuts
//! save, and also after ever longer runs, so that HashLife can try again. It comes back if a generation then costs
//! HashLife far more than it last cost StreamLife.

use num_bigint::BigUint;

use super::hashlife::{Samples, Work};
use crate::rule::Rule;
use crate::store::Level;

const FIRST_SAMPLES_NEEDED: u64 = 24;
/// Once StreamLife has failed on a pattern, a few samples that look like streams say little.
const LATER_SAMPLES_NEEDED: u64 = 256;
/// Older samples count for less, so that streams are noticed soon after they appear.
const SAMPLES_REMEMBERED: u64 = 1024;
/// StreamLife takes over only with more than this many opposed samples for each sample that is not just ships.
const OPPOSED_PER_OTHER: u64 = 4;
/// The stricter ratio that applies after [`SAMPLES_REMEMBERED`] samples, when a change would waste all that HashLife
/// has learnt. Without it, a pattern that stays just under the first ratio would pass it by chance, sooner or later.
const OPPOSED_PER_OTHER_LATER: u64 = 8;
/// Both methods must learn streams that go one way, but only once, so those samples count little against StreamLife.
const ONE_WAY_PER_OPPOSED: u64 = 2;
/// StreamLife first learns each stream alone, at every offset. That pays only if the run's length is the node's
/// side times 2 to this power.
const LEARNING_LOG2: u64 = 8;
/// A run that is made in many jumps is expected to go on for this many times as long as it has so far.
const LATER_PER_EARLIER_JUMPS: u32 = 32;
/// Above this level, the first few blocks say little about a node.
const HIGHEST_SAMPLED_LEVEL: u64 = 16;

/// StreamLife is only for jumps of at least 2 to this power generations. In a shorter jump, keeping two trees and
/// joining them afterwards costs more than it gains.
const SHORTEST_JUMP_LOG2: u64 = 6;
/// StreamLife is judged between steps, so its steps start at 2 to this power generations and then double.
const FIRST_STEP_LOG2: u64 = 13;
/// A run of StreamLife ends after 2 to this power generations. No pattern whose streams can be told apart needs longer
/// to run through them.
const LONGEST_RUN_LOG2: u64 = 62;

// Costs are in rough nanoseconds.
const LEAST_JUDGED_COST: f64 = 8e7;
/// What HashLife would have spent on a pair that is apart. More is credited at first, while StreamLife learns each stream
/// alone.
const SAVING_PER_PAIR: f64 = 6500.0;
const SAVING_PER_PAIR_AT_FIRST: f64 = 45_000.0;
/// StreamLife's first run is long enough that splitting the pattern into halves again costs little.
const FIRST_RUN_COST: f64 = 2.5e9;
/// HashLife's next try is judged when it has cost this share of that run.
const TRY_SHARE: f64 = 1.0 / 16.0;
/// It loses if it is this many times as slow, and at least one sample in this many is opposed.
const MARGIN: u32 = 3;

/// What one method has done since it was last judged.
#[derive(Clone, Copy, Default)]
struct Stretch {
    work: Work,
    generations: f64,
}

impl Stretch {
    fn cost_per_generation(&self) -> f64 {
        self.work.cost() / self.generations.max(1.0)
    }
}

pub struct StreamJudge {
    suits_rule: bool,
    /// The generation at which the present method took over.
    since: BigUint,
    /// The generations of all the engine's finished jumps.
    earlier_jumps: BigUint,
    /// The generation that the caller has said that its jumps will reach, or 0.
    pub expected_end: BigUint,
    samples_needed: u64,
    /// The number of samples since the present method took over, including those that have been forgotten.
    samples_taken: u64,
    /// The highest level that has been sampled.
    sampled_level: Level,
    /// What StreamLife may cost in one run, and what it has cost in the present one.
    run_limit: f64,
    run_cost: f64,
    recent: Stretch,
    /// What a generation cost StreamLife when it last stopped, and what HashLife may spend before it is compared with that.
    to_beat: Option<[f64; 2]>,
}

impl StreamJudge {
    pub fn new(rule: &Rule, generation: &BigUint) -> Self {
        Self {
            suits_rule: rule.is_life_like() && rule.time_period() == 1,
            since: generation.clone(),
            earlier_jumps: BigUint::ZERO,
            expected_end: BigUint::ZERO,
            samples_needed: FIRST_SAMPLES_NEEDED,
            samples_taken: 0,
            sampled_level: 0,
            run_limit: FIRST_RUN_COST,
            run_cost: 0.0,
            recent: Stretch::default(),
            to_beat: None,
        }
    }

    /// The highest level at which opposed streams would repay StreamLife, in a jump that ends at `goal`.
    pub fn highest_sampled_level(&mut self, goal: &BigUint, jump: &BigUint) -> Level {
        let expected_end = (goal + &self.earlier_jumps * LATER_PER_EARLIER_JUMPS).max(self.expected_end.clone());
        let level = (expected_end - &self.since).bits().saturating_sub(LEARNING_LOG2).min(HIGHEST_SAMPLED_LEVEL);
        let level = if self.suits_rule && jump.bits() > SHORTEST_JUMP_LOG2 { level as Level } else { 0 };
        // Samples of smaller nodes could not see streams that are further apart, and would count against them.
        if level > self.sampled_level {
            self.sampled_level = level;
            self.samples_taken = 0;
            self.recent.work.samples = Samples::default();
        }
        level
    }

    pub fn end_jump(&mut self, length: &BigUint) {
        self.earlier_jumps += length;
    }

    /// Counts more work, which has got further by some generations.
    pub fn count(&mut self, work: &Work, generations: f64) {
        self.samples_taken += work.samples.total();
        self.recent.generations += generations;
        let recent = &mut self.recent.work;
        *recent = recent.zip(work, |recent, more| recent + more);
        if recent.samples.total() > SAMPLES_REMEMBERED.max(2 * self.samples_needed) {
            recent.samples = recent.samples.zip(recent.samples, |count, _| count / 2);
        }
    }

    /// Whether StreamLife should take over. Ask this while HashLife is at work.
    pub fn favours_streamlife(&mut self) -> bool {
        let samples = self.recent.work.samples;
        if let Some([cost_per_generation, allowed]) = &mut self.to_beat
            && self.recent.work.cost() >= *allowed
        {
            let is_slower = self.recent.cost_per_generation() > f64::from(MARGIN) * *cost_per_generation;
            if is_slower && u64::from(MARGIN) * samples.opposed >= samples.total() {
                return true;
            }
            *allowed *= 2.0;
            self.recent = Stretch { work: Work { samples, ..Work::default() }, generations: 0.0 };
        }
        let Samples { opposed, one_way, other } = samples;
        let per_other =
            if self.samples_taken > SAMPLES_REMEMBERED { OPPOSED_PER_OTHER_LATER } else { OPPOSED_PER_OTHER };
        samples.total() >= self.samples_needed && opposed > per_other * other && ONE_WAY_PER_OPPOSED * opposed > one_way
    }

    /// Whether HashLife should take over again. Ask this between StreamLife's steps, with the generation that they have
    /// reached and the length of the jump.
    pub fn favours_hashlife(&mut self, generation: &BigUint, jump: &BigUint) -> bool {
        let run_bits = (generation - &self.since).bits();
        // Its first generations are all learning, however short the steps that they are made in.
        if self.recent.work.cost() >= if run_bits > FIRST_STEP_LOG2 { LEAST_JUDGED_COST } else { self.run_limit } {
            let judged = std::mem::take(&mut self.recent);
            let saving = if self.run_cost == 0.0 { SAVING_PER_PAIR_AT_FIRST } else { SAVING_PER_PAIR };
            self.run_cost += judged.work.cost();
            self.to_beat = Some([judged.cost_per_generation(), LEAST_JUDGED_COST.max(TRY_SHARE * self.run_cost)]);
            if judged.work.cost() - judged.work.overhead() > saving * judged.work.pairs_apart as f64 {
                self.samples_needed = self.samples_needed.saturating_mul(4).clamp(LATER_SAMPLES_NEEDED, u64::MAX / 4);
                return true;
            }
            if self.run_cost > self.run_limit {
                self.run_limit = 4.0 * self.run_cost;
                return true;
            }
        }
        jump.bits() <= SHORTEST_JUMP_LOG2 || run_bits > LONGEST_RUN_LOG2
    }

    /// The longest step that StreamLife may take from `generation`.
    pub fn longest_step(&self, generation: &BigUint) -> BigUint {
        BigUint::from(1u8) << (generation - &self.since).bits().saturating_sub(1).max(FIRST_STEP_LOG2)
    }

    /// Notes that the engine has skipped this many generations, which do not count as part of a run.
    pub fn note_skip(&mut self, generations: &BigUint) {
        self.since += generations;
    }

    /// Notes that StreamLife starts or stops at `generation`, and forgets the samples and work so far.
    pub fn note_change(&mut self, generation: &BigUint) {
        self.since = generation.clone();
        self.samples_taken = 0;
        self.run_cost = 0.0;
        self.recent = Stretch::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether StreamLife is ever favoured during `rounds` rounds, each of one other sample and some opposed ones.
    fn is_ever_favoured(judge: &mut StreamJudge, rounds: usize, opposed: u64) -> bool {
        (0..rounds).any(|_| {
            judge.count(&Work { samples: Samples { opposed, one_way: 0, other: 1 }, ..Work::default() }, 1.0);
            judge.favours_streamlife()
        })
    }

    #[test]
    fn a_late_change_to_streamlife_needs_more_streams_than_an_early_one() {
        let mut judge = StreamJudge::new(&"B3/S23".parse().unwrap(), &BigUint::ZERO);
        assert!(!is_ever_favoured(&mut judge, 1000, 3));
        assert!(!is_ever_favoured(&mut judge, 1000, 5));
        assert!(is_ever_favoured(&mut judge, 100, 20));
        judge.note_change(&BigUint::from(1u8));
        assert!(is_ever_favoured(&mut judge, 20, 5));
    }

    #[test]
    fn streamlife_comes_back_only_if_hashlife_proves_much_slower() {
        for (hashlife_generations, comes_back) in [(100.0, true), (10_000.0, false)] {
            let mut judge = StreamJudge::new(&"B3/S23".parse().unwrap(), &BigUint::ZERO);
            let (work, reached) = (Work { lookups: 1 << 24, ..Work::default() }, BigUint::from(10_000u32));
            judge.count(&work, 10_000.0);
            assert!(judge.favours_hashlife(&reached, &reached));
            judge.note_change(&reached);
            judge.count(&Work { samples: Samples { opposed: 5, one_way: 0, other: 5 }, ..work }, hashlife_generations);
            assert_eq!(judge.favours_streamlife(), comes_back);
        }
    }
}
