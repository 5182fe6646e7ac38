//! Judging whether StreamLife would be faster than HashLife.
//!
//! HashLife samples one node each time that it reports its work. StreamLife would skip the nodes that hold nothing but
//! opposed streams, and take up to three times as long over the rest. So StreamLife takes over when such nodes far
//! outnumber the nodes that hold anything but ships. Sampling makes no nodes, and nearly always ends at the first
//! block, so other patterns do not pay for it.
//!
//! StreamLife stops when it meets few new pairs that are apart, and HashLife then needs several times as many
//! samples to bring it back. It also stops after ever longer runs, so that HashLife can look again.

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
const LEAST_JUDGED_LOOKUPS: u64 = 1 << 23;
/// StreamLife stops if it makes more look-ups than this for each pair that is apart. Stopping by mistake costs little,
/// since HashLife then soon meets the streams again. More are allowed at first, while it learns each stream alone.
const LOOKUPS_PER_PAIR_APART: u64 = 700;
const LOOKUPS_PER_PAIR_AT_FIRST: u64 = 5000;
/// StreamLife's first run is long enough that splitting the pattern into halves again costs little.
const FIRST_RUN_LOOKUPS: u64 = 1 << 28;

pub struct StreamJudge {
    suits_rule: bool,
    /// The generation at which the present method took over.
    since: BigUint,
    /// The generations of all the engine's finished jumps.
    earlier_jumps: BigUint,
    samples_needed: u64,
    /// The number of samples since the present method took over, including those that have been forgotten.
    samples_taken: u64,
    /// How many look-ups StreamLife may make in one run.
    run_limit: u64,
    /// How many look-ups StreamLife has made in the present run.
    run_lookups: u64,
    /// The work of the present method that has been neither judged nor forgotten.
    recent: Work,
}

impl StreamJudge {
    pub fn new(rule: &Rule, generation: &BigUint) -> Self {
        Self {
            suits_rule: rule.is_life_like() && rule.time_period() == 1,
            since: generation.clone(),
            earlier_jumps: BigUint::ZERO,
            samples_needed: FIRST_SAMPLES_NEEDED,
            samples_taken: 0,
            run_limit: FIRST_RUN_LOOKUPS,
            run_lookups: 0,
            recent: Work::default(),
        }
    }

    /// The highest level at which opposed streams would repay StreamLife, in a jump that ends at `goal`.
    pub fn highest_sampled_level(&self, goal: &BigUint, jump: &BigUint) -> Level {
        let expected_end = goal + &self.earlier_jumps * LATER_PER_EARLIER_JUMPS;
        let level = (expected_end - &self.since).bits().saturating_sub(LEARNING_LOG2).min(HIGHEST_SAMPLED_LEVEL);
        if self.suits_rule && jump.bits() > SHORTEST_JUMP_LOG2 { level as Level } else { 0 }
    }

    pub fn end_jump(&mut self, length: &BigUint) {
        self.earlier_jumps += length;
    }

    /// Counts more work.
    pub fn count(&mut self, work: &Work) {
        self.samples_taken += work.samples.total();
        let recent = &mut self.recent;
        *recent = recent.zip(work, |recent, more| recent + more);
        if recent.samples.total() > SAMPLES_REMEMBERED.max(2 * self.samples_needed) {
            recent.samples = recent.samples.zip(recent.samples, |count, _| count / 2);
        }
    }

    /// Whether StreamLife should take over. Ask this while HashLife is at work.
    pub fn favours_streamlife(&self) -> bool {
        let Samples { opposed, one_way, other } = self.recent.samples;
        let per_other =
            if self.samples_taken > SAMPLES_REMEMBERED { OPPOSED_PER_OTHER_LATER } else { OPPOSED_PER_OTHER };
        self.recent.samples.total() >= self.samples_needed
            && opposed > per_other * other
            && ONE_WAY_PER_OPPOSED * opposed > one_way
    }

    /// Whether HashLife should take over again. Ask this between StreamLife's steps, with the generation that they have
    /// reached and the length of the jump.
    pub fn favours_hashlife(&mut self, generation: &BigUint, jump: &BigUint) -> bool {
        let Work { lookups, pairs_apart, .. } = self.recent;
        if lookups >= LEAST_JUDGED_LOOKUPS {
            let allowed = if self.run_lookups == 0 { LOOKUPS_PER_PAIR_AT_FIRST } else { LOOKUPS_PER_PAIR_APART };
            self.run_lookups += lookups;
            self.recent = Work::default();
            if lookups > allowed * pairs_apart {
                self.samples_needed = self.samples_needed.saturating_mul(4).clamp(LATER_SAMPLES_NEEDED, u64::MAX / 4);
                return true;
            }
            if self.run_lookups > self.run_limit {
                self.run_limit = self.run_lookups.saturating_mul(4);
                return true;
            }
        }
        jump.bits() <= SHORTEST_JUMP_LOG2 || (generation - &self.since).bits() > LONGEST_RUN_LOG2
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
        self.run_lookups = 0;
        self.recent = Work::default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether StreamLife is ever favoured during `rounds` rounds, each of one other sample and some opposed ones.
    fn is_ever_favoured(judge: &mut StreamJudge, rounds: usize, opposed: u64) -> bool {
        (0..rounds).any(|_| {
            judge.count(&Work { samples: Samples { opposed, one_way: 0, other: 1 }, ..Work::default() });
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
}
