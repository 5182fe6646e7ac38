//! A jump that computes all its generations, whether or not they repeat.

use num_bigint::BigUint;

use super::bounded::BoundedJump;
use super::open;
use super::plan::JumpPlan;
use super::state::Engine;
use crate::error::Result;
use crate::progress::Progress;

pub struct DirectJump {
    pub plan: JumpPlan,
    bounded: BoundedJump,
}

impl DirectJump {
    pub fn new(start: &BigUint, length: BigUint) -> Self {
        Self { plan: JumpPlan::new(start, length), bounded: BoundedJump::default() }
    }

    /// Takes one step toward `end`, which is not past the plan's goal, or changes the method or the plan. The caller
    /// repeats this until the engine reaches `end`.
    pub fn step(&mut self, engine: &mut Engine, end: &BigUint, progress: &Progress) -> Result<()> {
        progress.check()?;
        match engine.rule.grid().copied() {
            Some(grid) => self.bounded.advance(engine, &grid, end, &mut self.plan, progress),
            None => open::advance(engine, end, &mut self.plan, progress),
        }
    }
}

impl Engine {
    /// Advances without looking for a cycle, or using one that is known.
    pub(super) fn advance_directly(&mut self, generations: u64, progress: &Progress) -> Result<()> {
        let mut jump = DirectJump::new(&self.generation, generations.into());
        let goal = jump.plan.goal.clone();
        self.chooser.begin_jump(&jump.plan.length);
        while self.generation < goal {
            jump.step(self, &goal, progress)?;
        }
        self.chooser.end_jump(generations as f64);
        Ok(())
    }
}
