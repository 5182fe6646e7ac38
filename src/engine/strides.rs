//! Finding an unknown period P in about 2√P steps, by baby steps and giant steps.
//!
//! The *baby steps* are the first B generations from an *anchor*, and only their fingerprints are kept. The jump itself
//! then goes on in *strides* of B generations, and the end of each is looked up. If the anchor is in a cycle, the stride
//! that passes its period ends on a repeat of a baby step.
//!
//! A stride needs the same results as a part of one long step, and only makes the highest nodes again. B doubles
//! whenever that overhead has come to the cost of B more baby steps, so the two stay in balance whatever P is.

use std::sync::Arc;

use ahash::{AHashMap, AHashSet};
use num_bigint::{BigInt, BigUint};

use super::state::Engine;
use crate::cycle::State;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::tree::fingerprint_of_union;

/// The kernel takes as long for 8 generations as for one, so shorter strides would be nearly all overhead.
const FIRST_STRIDE: u64 = 16;
/// The fingerprints then take about 12 MB.
const LONGEST_STRIDE: u64 = 1 << 18;

// Costs are in rough nanoseconds.
/// What a step and its bounds cost, however small the pattern.
const STEP_COST: f64 = 5000.0;
const FINGERPRINT_COST_PER_NODE: f64 = 60.0;

/// A fingerprint of the cells, and the rule's phase.
type Key = (u64, u32);

pub struct Strides {
    pub anchor: Arc<State>,
    /// The number of baby steps, which is also the length of a stride.
    length: u64,
    /// How many generations after the anchor each baby step is.
    offsets: AHashMap<Key, u64>,
    /// The widths and heights of the baby steps. Most strides end with another size, and need no fingerprint.
    sizes: AHashSet<[BigUint; 2]>,
    baby_step_cost: f64,
    /// The overhead of the strides of the present length.
    overhead: f64,
}

impl Strides {
    pub fn from(anchor: Arc<State>) -> Self {
        let (offsets, sizes) = Default::default();
        Self { anchor, length: 0, offsets, sizes, baby_step_cost: 0.0, overhead: 0.0 }
    }

    /// The generation at which the next stride from `generation` ends. There must be baby steps.
    pub fn next_end(&self, generation: &BigUint) -> BigUint {
        generation + self.length - (generation - &self.anchor.generation) % self.length
    }

    /// The cost of the baby steps that should be taken before the next stride. `step_cost` is a guess at the cost of
    /// one, for as long as none has been measured.
    pub fn cost_of_baby_steps_due(&self, step_cost: f64) -> Option<f64> {
        if self.length == 0 {
            return Some(FIRST_STRIDE as f64 * (step_cost + STEP_COST));
        }
        let cost = self.length as f64 * self.baby_step_cost;
        (self.overhead >= cost && self.length < LONGEST_STRIDE).then_some(cost)
    }

    /// Doubles the number of baby steps, and returns what that cost. `engine` is only read, so that it keeps the method
    /// that suits its jump.
    pub fn take_baby_steps(&mut self, engine: &Engine, progress: &Progress) -> Result<f64> {
        let length = (2 * self.length).max(FIRST_STRIDE);
        let mut baby = self.baby_step(engine, self.length, progress)?;
        let mut cost = 0.0;
        for offset in self.length..length {
            if offset > self.length {
                baby.advance_directly(1, progress)?;
            }
            let bounds = baby.bounds().unwrap_or_else(Bounds::of_origin);
            self.offsets.insert(key_of(&mut baby, &bounds, &mut cost, progress)?, offset);
            self.sizes.insert([bounds.width, bounds.height]);
            cost += STEP_COST;
        }
        cost += baby.cost;
        self.baby_step_cost = cost / (length - self.length) as f64;
        self.length = length;
        self.overhead = 0.0;
        Ok(cost)
    }

    /// A second engine, this many generations after the anchor.
    fn baby_step(&self, engine: &Engine, offset: u64, progress: &Progress) -> Result<Engine> {
        let mut baby = Engine::new(&self.anchor.tree, &engine.rule, &self.anchor.generation);
        baby.advance_directly(offset, progress)?;
        Ok(baby)
    }

    /// Looks up the end of a stride, and proves the cycle if it repeats a baby step. `overhead` is that of the stride
    /// itself, and this returns it with the cost of the look-up added.
    pub fn look_up(&mut self, engine: &mut Engine, overhead: f64, progress: &Progress) -> Result<f64> {
        let mut cost = overhead + STEP_COST;
        let bounds = engine.bounds().unwrap_or_else(Bounds::of_origin);
        if self.sizes.contains(&[bounds.width.clone(), bounds.height.clone()])
            && let Some(&offset) = self.offsets.get(&key_of(engine, &bounds, &mut cost, progress)?)
        {
            let mut baby = self.baby_step(engine, offset, progress)?;
            baby.state(progress)?.displacement_of(&engine.state(progress)?, &engine.rule, progress)?;
            cost += baby.cost + self.baby_step_cost;
        }
        self.overhead += cost;
        Ok(cost)
    }
}

/// The key of the engine's pattern, which has these bounds. Patterns that differ only by a move that keeps their future
/// get the same key. Its cost is added to `cost`.
fn key_of(engine: &mut Engine, bounds: &Bounds, cost: &mut f64, progress: &Progress) -> Result<Key> {
    let trees = match engine.trees() {
        [] => vec![engine.tree(progress)?],
        trees => trees.to_vec(),
    };
    let rule = &engine.rule;
    let offset = rule.lattice_offset(&bounds.corner());
    let along = |axis, edge: &BigInt| if rule.is_endless_along(axis) { edge - offset[axis] } else { BigInt::ZERO };
    let (fingerprint, nodes) = fingerprint_of_union(&trees, &Point::new(along(0, &bounds.x), along(1, &bounds.y)));
    *cost += nodes as f64 * FINGERPRINT_COST_PER_NODE;
    Ok((fingerprint, rule.phase_at(&engine.generation)))
}
