//! Taking an engine to a later generation, all at once or in stages.

use std::time::Duration;

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::cycle_search::CycleSearch;
use super::direct::DirectJump;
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
    direct: DirectJump,
    search: Option<CycleSearch>,
}

impl Jump {
    pub fn new(engine: &Engine, generations: BigUint) -> Result<Self> {
        let mut direct = DirectJump::new(&engine.generation, generations);
        if direct.plan.goal.bits() > LIMIT_LOG2 {
            return Err(Error::TooLarge);
        }
        Ok(Self { search: CycleSearch::for_jump(engine, &mut direct.plan), direct })
    }

    /// Makes the jump look for a cycle from its start, even where that costs more than it could save.
    pub fn seeking_a_cycle(mut self, engine: &Engine) -> Self {
        self.direct.plan.cost_of_next_look = None;
        Self { search: Some(CycleSearch::eager(engine)), ..self }
    }

    /// Makes the jump pause about once in each `interval`, or less often once it has run for a long time.
    pub fn in_stages(mut self, interval: Duration) -> Self {
        self.direct.plan.stages = Some(StageTimer::new(interval, &self.direct.plan.start));
        self
    }

    pub fn goal(&self) -> &BigUint {
        &self.direct.plan.goal
    }

    /// Advances `engine` until the goal, or until the end of a stage. It must be the engine that the jump was made for.
    pub fn run(&mut self, engine: &mut Engine, progress: &Progress) -> Result<()> {
        self.run_for(None, engine, progress).map(drop)
    }

    /// Like [`run`](Self::run), but a jump in stages also pauses after about `time`. Returns whether it got to an end.
    pub fn run_for(&mut self, time: Option<Duration>, engine: &mut Engine, progress: &Progress) -> Result<bool> {
        if let Some(stages) = &mut self.direct.plan.stages {
            stages.pause_after(time);
        }
        let goal = self.goal().clone();
        engine.resume_pair(progress)?;
        self.skip_periods(engine, progress)?;
        engine.chooser.begin_jump(&self.direct.plan.length);
        while engine.generation < goal {
            self.step(engine, &goal, progress)?;
            let plan = &mut self.direct.plan;
            progress.report(plan.fraction_at(&engine.generation));
            if plan.stages.as_mut().is_some_and(|stages| stages.end_if_due(&engine.generation)) {
                return Ok(true);
            }
            if engine.generation < goal && plan.stages.as_ref().is_some_and(StageTimer::is_pause_due) {
                return Ok(false);
            }
            if self.skip_periods(engine, progress)? {
                engine.chooser.begin_jump(&self.direct.plan.length);
            }
        }
        engine.chooser.end_jump(to_float(&self.direct.plan.length));
        engine.streams.end_jump(&self.direct.plan.length);
        progress.report(1.0);
        Ok(true)
    }

    /// Advances `engine` until it reaches `end`, which is not past the goal, or is proved to repeat.
    pub fn run_until_cycle(&mut self, engine: &mut Engine, end: &BigUint, progress: &Progress) -> Result<()> {
        engine.resume_pair(progress)?;
        engine.chooser.begin_jump(&self.direct.plan.length);
        while engine.generation < *end && engine.periodicity().is_none() {
            self.step(engine, end, progress)?;
        }
        Ok(())
    }

    /// Takes one step toward `end`, and lets the search see where that has led.
    fn step(&mut self, engine: &mut Engine, end: &BigUint, progress: &Progress) -> Result<()> {
        let cycle = engine.periodicity();
        if cycle.is_some() {
            self.end_search();
        }
        let stop = match &cycle {
            Some(cycle) => {
                Some(&cycle.start).filter(|&start| engine.generation < *start && start + &cycle.period <= *end)
            }
            None => self.search.as_ref().and_then(|search| search.next_stop(engine)),
        };
        let stepped = self.direct.step(engine, stop.map_or(end, |stop| stop.min(end)), progress);
        let Some(search) = &mut self.search else { return stepped };
        match stepped.and_then(|()| search.after_step(engine, &mut self.direct.plan, progress)) {
            // The jump may fit in memory without the generations that the search keeps.
            Err(Error::OutOfMemory { .. }) if search.keeps_other_generations(engine) => self.end_search(),
            outcome => outcome?,
        }
        Ok(())
    }

    fn end_search(&mut self) {
        self.search = None;
        self.direct.plan.cost_of_next_look = None;
    }

    /// Skips all the whole periods that are left, if the engine is in a known cycle. Returns whether there were any.
    fn skip_periods(&mut self, engine: &mut Engine, progress: &Progress) -> Result<bool> {
        let Some(cycle) = engine.periodicity().filter(|it| it.start <= engine.generation) else { return Ok(false) };
        self.end_search();
        let from = engine.generation.clone();
        let periods = (self.goal() - &from) / &cycle.period;
        if periods.is_zero() {
            return Ok(false);
        }
        engine.skip_periods(&cycle, &periods, progress)?;
        self.direct.plan.note_skip(&from, &engine.generation);
        Ok(true)
    }

    /// The time from the end of the last stage to the goal, if it can be estimated.
    pub fn time_left(&self) -> Option<Duration> {
        if self.search.as_ref().is_some_and(CycleSearch::is_hopeful) {
            return None;
        }
        self.direct.plan.stages.as_ref()?.time_to(self.goal())
    }
}
