//! Taking an engine to a later generation, all at once or in stages.

use std::time::Duration;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::bounded::BoundedJump;
use super::open;
use super::plan::JumpPlan;
use super::stages::StageTimer;
use super::state::{Engine, Form};
use crate::error::{Error, Result};
use crate::number::{LIMIT_LOG2, to_float};
use crate::progress::Progress;

impl Engine {
    /// After an error, the engine is at some generation on the way.
    pub fn advance(&mut self, generations: impl Into<BigUint>, progress: &Progress) -> Result<()> {
        Jump::new(self, generations.into())?.run(self, progress)
    }

    /// Advances by `count` intervals, and returns the population at the end of each, up to `u64::MAX`. Where the pattern is
    /// regular and both numbers are powers of two, that takes little longer than one jump.
    pub fn populations(&mut self, interval: u32, count: usize, progress: &Progress) -> Result<Vec<u64>> {
        let is_round = interval.is_power_of_two() && count.is_power_of_two();
        if is_round && self.rule.grid().is_none() && self.rule.phase_at(&self.generation) == 0 {
            let tree = self.switch_to_tree(progress)?;
            if let Some((later, populations)) = self.hashlife.populations(&tree, interval, count, progress)? {
                self.cells = Form::Tree(later);
                self.generation += u64::from(interval) * count as u64;
                return Ok(populations);
            }
        }
        let next = |_| self.advance(interval, progress).map(|()| self.population().to_u64().unwrap_or(u64::MAX));
        (0..count).map(next).collect()
    }
}

pub struct Jump {
    plan: JumpPlan,
    bounded: BoundedJump,
}

impl Jump {
    pub fn new(engine: &Engine, generations: BigUint) -> Result<Self> {
        let plan = JumpPlan::new(&engine.generation, generations);
        if plan.goal.bits() > LIMIT_LOG2 {
            Err(Error::TooLarge)
        } else {
            Ok(Self { plan, bounded: BoundedJump::default() })
        }
    }

    /// Makes the jump pause about once in each `interval`, or less often once it has run for a long time.
    pub fn in_stages(mut self, interval: Duration) -> Self {
        self.plan.stages = Some(StageTimer::new(interval, &self.plan.start));
        self
    }

    pub fn goal(&self) -> &BigUint {
        &self.plan.goal
    }

    /// Advances `engine` until the goal, or until the end of a stage. It must be the engine that the jump was made for.
    pub fn run(&mut self, engine: &mut Engine, progress: &Progress) -> Result<()> {
        let goal = self.plan.goal.clone();
        engine.resume_pair(progress)?;
        engine.chooser.begin_jump(&self.plan.length);
        while engine.generation < goal {
            progress.check()?;
            match engine.rule.grid().copied() {
                Some(grid) => self.bounded.advance(engine, &grid, &mut self.plan, progress)?,
                None => open::advance(engine, &goal, &mut self.plan, progress)?,
            }
            progress.report(self.plan.fraction_at(&engine.generation));
            if self.plan.stages.as_mut().is_some_and(|stages| stages.end_if_due(&engine.generation)) {
                return Ok(());
            }
        }
        engine.chooser.end_jump(to_float(&self.plan.length));
        progress.report(1.0);
        Ok(())
    }

    /// The time from the end of the last stage to the goal, if it can be estimated.
    pub fn time_left(&self) -> Option<Duration> {
        self.plan.stages.as_ref()?.time_to(&self.plan.goal)
    }
}
