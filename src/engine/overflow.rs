//! Shortening steps whose results overflow the memory.
//!
//! Neighbouring nodes share most of their results. If those are collected before the neighbour asks for them, a step of
//! twice the length costs over three times as much, so a long one takes years where short ones take minutes. A step that
//! keeps filling the table is therefore dropped. The length then goes up for as long as that makes a generation no dearer.

use num_bigint::BigUint;

use crate::number::{log2, to_float};

/// A step that has hardly begun is dropped after this many collections.
const MANY_COLLECTIONS: f64 = 48.0;
/// A step with fewer collections has lost too few results to say anything about its length.
const FEW_COLLECTIONS: u64 = 3;
const DEARER: f64 = 1.25;

#[derive(Default)]
pub struct OverflowLimit {
    /// Steps are at most 2 to this power generations. There is no limit until a step has been dropped.
    step_log2: Option<u64>,
    /// The cost of a generation in the last step, if that was half as long as the next may be.
    shorter_steps_cost: Option<f64>,
    /// The engine's cost and the store's count of collections when the last step ended.
    totals: (f64, u64),
}

impl OverflowLimit {
    pub fn longest_step_log2(&self) -> Option<u64> {
        self.step_log2
    }

    /// Whether to drop a step that has had this many collections for `fraction` of its work. The further it has got, the
    /// more would be lost.
    pub fn is_overflowing(collections: u64, fraction: f64) -> bool {
        collections as f64 * (1.0 - fraction).powi(3) > MANY_COLLECTIONS
    }

    /// Limits the next step to well under the part of `step` that was done.
    pub fn note_dropped_step(&mut self, step: &BigUint, fraction: f64, totals: (f64, u64)) {
        let reached_log2 = (log2(step) + fraction.log2()) as u64;
        *self = Self { step_log2: Some(reached_log2.saturating_sub(2)), shorter_steps_cost: None, totals };
    }

    /// `done` is how many generations of the jump have now been made.
    pub fn note_finished_step(&mut self, step: &BigUint, done: &BigUint, totals: (f64, u64)) {
        let (cost_before, collections_before) = std::mem::replace(&mut self.totals, totals);
        let Some(step_log2) = self.step_log2.as_mut().filter(|log2| step.bits() > **log2) else { return };
        let cost = (totals.0 - cost_before) / to_float(step);
        let is_dearer = self.shorter_steps_cost.take().is_some_and(|shorter| cost > DEARER * shorter);
        if is_dearer && totals.1 - collections_before >= FEW_COLLECTIONS {
            *step_log2 = step_log2.saturating_sub(2);
        } else if !done.bit(*step_log2) {
            // Steps that start at multiples of their length share the most results with one long step.
            *step_log2 += 1;
            self.shorter_steps_cost = Some(cost);
        }
    }
}
