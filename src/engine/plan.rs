//! What a jump knows while it lasts: where it is going, and how long its steps may be.

use num_bigint::BigUint;

use super::overflow::OverflowLimit;
use super::stages::StageTimer;
use crate::number::ratio;
use crate::progress::Span;

/// How many times a step that runs out of memory is tried again with shorter steps. A step holds several moments of the
/// pattern at once. Shorter steps hold moments that are more alike, so they may fit in memory where a long one did not.
const MEMORY_RETRIES: u32 = 2;
const SHORTEN_LOG2: u64 = 4;
/// A step whose length has more bits than this is not shortened. It needs memory for each of its levels, and a few
/// levels fewer would not help.
pub const MAX_SHORTENED_BITS: u64 = 128;

/// The search for a cycle looks at no earlier generation of a jump. A shorter step would be largely overhead.
pub const FIRST_LOOK: u64 = 64;
/// Nor is a step dropped for it if its length has more bits than this. The nodes made so far may have taken the memory that
/// such a step's stack would need again.
pub const LONGEST_DROPPED_BITS: u64 = 1000;
/// A jump is worth a search for a cycle only while what is left is this many times what has been done.
pub const FAR_FROM_DONE: u64 = 64;

pub struct JumpPlan {
    pub start: BigUint,
    pub goal: BigUint,
    /// The number of generations from the start to the goal.
    pub length: BigUint,
    /// This becomes false when the tiles do not fit in memory. On a grid, tiles are tried again later.
    pub may_step_flat: bool,
    pub stages: Option<StageTimer>,
    pub overflow: OverflowLimit,
    /// The engine's cost at which a step is dropped for the search for a cycle, and how many generations that step had
    /// reached.
    pub cost_of_next_look: Option<f64>,
    pub reached_by_dropped_step: Option<f64>,
    /// The part of the progress bar that is filled from the start to the goal.
    bar: Span,
    /// The base-2 logarithm of the longest step that is thought to fit in memory.
    fitting_log2: Option<u64>,
    memory_retries: u32,
}

impl JumpPlan {
    pub fn new(start: &BigUint, length: BigUint) -> Self {
        Self {
            start: start.clone(),
            goal: start + &length,
            length,
            may_step_flat: true,
            stages: None,
            overflow: OverflowLimit::default(),
            cost_of_next_look: None,
            reached_by_dropped_step: None,
            bar: Span::WHOLE,
            fitting_log2: None,
            memory_retries: MEMORY_RETRIES,
        }
    }

    /// The length of the next HashLife step, with this many generations to go.
    pub fn next_step(&self, left: BigUint) -> BigUint {
        let for_a_stage = self.stages.as_ref().and_then(StageTimer::longest_step_log2);
        let limits = [self.fitting_log2, self.overflow.longest_step_log2(), for_a_stage];
        limits.into_iter().flatten().fold(left, |step, log2| step.min(BigUint::from(1u8) << log2))
    }

    /// Whether shorter steps would be tried if `step` ran out of memory.
    pub fn can_shorten(&self, step: &BigUint) -> bool {
        self.memory_retries > 0 && (2..=MAX_SHORTENED_BITS).contains(&step.bits())
    }

    pub fn shorten(&mut self, step: &BigUint) {
        self.fitting_log2 = Some((step.bits() - 1).saturating_sub(SHORTEN_LOG2));
        self.memory_retries -= 1;
    }

    /// Notes that `step` needed no collection. If it was as long as the limit allowed, the pattern has calmed down, so
    /// the limit doubles.
    pub fn lengthen(&mut self, step: &BigUint) {
        if let Some(log2) = self.fitting_log2.as_mut().filter(|log2| step.bits() > **log2) {
            *log2 += 1;
            self.memory_retries = MEMORY_RETRIES;
        }
    }

    /// Notes that whole periods were skipped, from the generation `from` to `to`. The rest is planned as a jump of its own.
    pub fn note_skip(&mut self, from: &BigUint, to: &BigUint) {
        self.bar = self.span(from, &(&self.goal - from));
        self.start.clone_from(to);
        self.length = &self.goal - to;
        if let Some(stages) = &mut self.stages {
            stages.note_skip(to);
        }
    }

    /// How much of the jump is done at `generation`.
    pub fn fraction_at(&self, generation: &BigUint) -> f64 {
        self.span(generation, &BigUint::ZERO).start
    }

    /// The part of the progress bar that a step from `generation` fills.
    pub fn span(&self, generation: &BigUint, step: &BigUint) -> Span {
        let done = generation - &self.start;
        self.bar.part(ratio(&done, &self.length), ratio(&(done + step), &self.length))
    }
}
