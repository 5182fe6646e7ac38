//! Looking for a cycle on the way through a long jump, at little cost to the patterns that have none.
//!
//! A jump starts as one step. If that has cost a while and is still far from done, it goes on in steps that double. Those
//! need the same results, and each ends at a generation that can be *looked* at. If they come to cost next to nothing,
//! HashLife has learnt the pattern, and the rest is one step again. So it is if their overhead is more than the search may cost.
//!
//! A pattern that repeats keeps its size. That says little until signals have had the time to cross it, unless it is seen
//! to move as a whole. Only then does the search begin. It checks the guessed periods as the jump passes them, and
//! otherwise takes [strides](super::strides). Those may cost a small share of what the whole jump is expected to.

use std::sync::Arc;

use num_bigint::BigUint;

use super::plan::{FAR_FROM_DONE, FIRST_LOOK, JumpPlan};
use super::state::{Engine, Form, Method};
use super::strides::Strides;
use crate::cycle::{State, guesses};
use crate::error::Result;
use crate::geometry::Bounds;
use crate::number::log2;
use crate::progress::Progress;

/// The cost of a jump, in rough nanoseconds, at which its steps start to double.
const FIRST_LOOK_COST: f64 = 1e7;
/// HashLife has learnt a pattern when a doubling costs less than this share of the jump so far.
const LEARNT_SHARE: f64 = 1.0 / 8.0;
/// The search may cost this share of the jump's expected cost. That is only an estimate, so it is also held to a
/// multiple of the cost so far.
const SEARCH_SHARE: f64 = 1.0 / 32.0;
const SEARCH_PER_COST_SO_FAR: f64 = 4.0;
/// A pattern keeps its size if that is within one part in this many of the greatest so far.
const SIZE_TOLERANCE: u32 = 16;
/// When the jump has gone this many times as far as the anchor, it takes a new one, in case the cycle began late.
const ANCHOR_LIFE: u32 = 16;

/// The end of a doubling.
struct Look {
    /// The generations from the start of the jump.
    done: BigUint,
    bounds: Option<Bounds>,
    /// The cost of the jump so far, and of this doubling, both without the search's.
    cost: f64,
    doubling_cost: f64,
    /// How many times as much this doubling cost as the one before.
    growth: f64,
}

pub struct CycleSearch {
    /// Whether the cycle is wanted for its own sake, whatever it costs.
    is_eager: bool,
    start: BigUint,
    start_cost: f64,
    /// The cells at the start, and how many collections there had been. They are kept while they are of use.
    first: Option<(Arc<State>, u64)>,
    /// Whether every step so far was HashLife's on the open plane, so that one step from the start would find their results.
    is_all_hashlife: bool,
    /// While steps double, the generation at which the next one ends.
    next_look: Option<BigUint>,
    last_look: Option<Look>,
    greatest_size: BigUint,
    strides: Option<Strides>,
    /// The end of the stride that is being taken, and the engine's overhead when it began.
    stride: Option<(BigUint, f64)>,
    /// The generations at which a state would come back if a guess were right, with the soonest last.
    checks: Vec<(BigUint, Arc<State>)>,
    /// The generation before which no strides are taken, since a likely guess is still to be checked.
    strides_from: BigUint,
    /// What the search may cost, what it has cost, and how much of that is in the engine's own count.
    allowance: f64,
    cost: f64,
    stride_overhead: f64,
    /// The engine's overhead at the last look. What a doubling adds to that is a first guess at the cost of a baby step.
    overhead_at_look: f64,
}

impl CycleSearch {
    /// Returns `None` if a jump is too short to gain from a search, or is on a finite grid. Cells cannot move away there,
    /// so the grid's own steps find its cycles.
    pub fn for_jump(engine: &Engine, plan: &mut JumpPlan) -> Option<Self> {
        let is_endless = (0..2).any(|axis| engine.rule.is_endless_along(axis));
        (is_endless && plan.length >= (FIRST_LOOK * FAR_FROM_DONE).into()).then(|| {
            plan.cost_of_next_look = Some(engine.cost + FIRST_LOOK_COST);
            Self::new(engine, false)
        })
    }

    /// A search that starts at once, and has no limit on its cost.
    pub fn eager(engine: &Engine) -> Self {
        Self { next_look: Some(&engine.generation + FIRST_LOOK), ..Self::new(engine, true) }
    }

    fn new(engine: &Engine, is_eager: bool) -> Self {
        let first = match &engine.cells {
            Form::Tree(tree) => {
                let tree = tree.in_orbit(&engine.orbit, &engine.generation);
                let collections = tree.store().collections();
                Some((Arc::new(State::new(tree, engine.generation.clone())), collections))
            }
            _ => None,
        };
        Self {
            is_eager,
            start: engine.generation.clone(),
            start_cost: engine.cost,
            first,
            is_all_hashlife: engine.rule.grid().is_none(),
            next_look: None,
            last_look: None,
            greatest_size: BigUint::ZERO,
            strides: None,
            stride: None,
            checks: Vec::new(),
            strides_from: BigUint::ZERO,
            allowance: 0.0,
            cost: 0.0,
            stride_overhead: 0.0,
            overhead_at_look: engine.overhead,
        }
    }

    /// Whether the pattern looks as if it repeats, so that the jump may end much sooner than its speed says.
    pub fn is_hopeful(&self) -> bool {
        self.stride.is_some() || !self.checks.is_empty()
    }

    /// Whether the search holds cells of any generation but the engine's.
    pub fn keeps_other_generations(&self, engine: &Engine) -> bool {
        self.strides.is_some() || self.first.is_some() && engine.generation != self.start
    }

    /// The generation that the next step must not pass.
    pub fn next_stop(&self, engine: &Engine) -> Option<&BigUint> {
        // StreamLife's steps double anyway, from where it took over.
        let look = self.next_look.as_ref().filter(|_| engine.method() != Method::StreamLife);
        let stops = [look, self.stride.as_ref().map(|it| &it.0), self.checks.last().map(|it| &it.0)];
        stops.into_iter().flatten().min()
    }

    /// Does what is due after a step. A cycle that it finds is recorded in the engine's orbit.
    pub fn after_step(&mut self, engine: &mut Engine, plan: &mut JumpPlan, progress: &Progress) -> Result<()> {
        self.is_all_hashlife &= matches!(engine.cells, Form::Tree(_));
        self.release_memory(engine);
        if self.next_look.is_none() {
            self.start_doubling_if_due(engine, plan);
            return Ok(());
        }
        while let Some((_, earlier)) = self.checks.pop_if(|(generation, _)| *generation <= engine.generation) {
            earlier.displacement_of(&engine.state(progress)?, &engine.rule, progress)?;
        }
        if let Some((_, before)) = self.stride.take_if(|(end, _)| *end <= engine.generation)
            && let Some(strides) = &mut self.strides
        {
            self.stride_overhead += engine.overhead - before;
            self.cost += strides.look_up(engine, engine.overhead - before, progress)?;
        }
        if engine.orbit.periodicity().is_some() {
            return Ok(());
        }
        if self.next_look.as_ref().is_some_and(|look| *look <= engine.generation) {
            self.look(engine, plan, progress)?;
        }
        self.begin_stride_if_due(engine, progress)
    }

    /// Lets go of the cells that are not needed, once there has been a collection.
    fn release_memory(&mut self, engine: &Engine) {
        let is_short = engine.store.pinned_fraction() > 0.25;
        let is_of_use = !is_short && !engine.period_guesses.is_empty();
        self.first.take_if(|(_, collections)| *collections != engine.store.collections() && !is_of_use);
        if is_short && !self.is_hopeful() {
            self.strides = None;
        }
    }

    fn start_doubling_if_due(&mut self, engine: &Engine, plan: &mut JumpPlan) {
        let done = &engine.generation - &self.start;
        let reached = plan.reached_by_dropped_step.take();
        let is_due = plan.cost_of_next_look.is_some_and(|cost| engine.cost >= cost);
        if reached.is_some() || is_due && done >= FIRST_LOOK.into() && &done * FAR_FROM_DONE <= plan.length {
            // The first of the steps is within what has been computed, so it costs little.
            let look_log2 = (reached.unwrap_or(0.0).log2() as u64).max(done.bits()).max(FIRST_LOOK.ilog2().into());
            self.next_look = Some(&self.start + (BigUint::from(1u8) << look_log2));
            plan.cost_of_next_look = None;
        }
    }

    fn look(&mut self, engine: &mut Engine, plan: &mut JumpPlan, progress: &Progress) -> Result<()> {
        let done = &engine.generation - &self.start;
        let cost = engine.cost - self.start_cost - self.stride_overhead;
        let first = || {
            let (state, _) = self.first.as_ref()?;
            let bounds = state.bounds.clone();
            Some(Look { done: BigUint::ZERO, bounds, cost: 0.0, doubling_cost: f64::INFINITY, growth: 0.0 })
        };
        let earlier = self.last_look.take().or_else(first);
        let doubling_cost = cost - earlier.as_ref().map_or(0.0, |it| it.cost);
        let growth = earlier.as_ref().map_or(0.0, |it| doubling_cost / it.doubling_cost.max(1.0));
        let look = Look { bounds: engine.bounds(), done, cost, doubling_cost, growth };
        self.next_look = Some(&self.start + (BigUint::from(1u8) << look.done.bits()));
        if let Some(earlier) = &earlier {
            let doublings_left = log2(&plan.length) - log2(&look.done);
            let expected = cost + expected_cost(doubling_cost, growth.min(earlier.growth), doublings_left);
            self.allowance = (SEARCH_SHARE * expected).min(SEARCH_PER_COST_SO_FAR * cost);
            self.place_anchor(engine, [earlier, &look], plan, progress)?;
        }
        self.last_look = Some(look);
        self.begin_stride_if_due(engine, progress)?;
        let overhead = engine.overhead - std::mem::replace(&mut self.overhead_at_look, engine.overhead);
        let is_too_costly = earlier.is_some() && self.strides.is_none() && overhead > self.allowance;
        // Baby steps and a dropped step pay for a part of the next doubling, so one cheap doubling does not end a search.
        let cost_before = earlier.filter(|_| self.strides.is_some()).map_or(0.0, |it| it.doubling_cost);
        let is_learnt = doubling_cost.max(cost_before) < LEARNT_SHARE * cost;
        if !self.is_eager && self.stride.is_none() && (is_learnt || is_too_costly) {
            self.stop_doubling(engine, plan);
        }
        Ok(())
    }

    /// Makes the present generation the anchor if the pattern may repeat and there is no recent one. Drops the anchor if
    /// the pattern has grown.
    fn place_anchor(
        &mut self,
        engine: &mut Engine,
        [earlier, now]: [&Look; 2],
        plan: &JumpPlan,
        progress: &Progress,
    ) -> Result<()> {
        let size_of =
            |look: &Look| look.bounds.as_ref().map_or(BigUint::ZERO, |it| (&it.width).max(&it.height).clone());
        let size = size_of(now);
        self.greatest_size = size_of(earlier).max(std::mem::take(&mut self.greatest_size));
        if size > &self.greatest_size + &self.greatest_size / SIZE_TOLERANCE {
            (self.strides, self.stride) = (None, None);
            self.checks.clear();
            return Ok(());
        }
        let is_moving =
            earlier.bounds.as_ref().zip(now.bounds.as_ref()).is_some_and(|(a, b)| a.has_moved_as_a_whole(b));
        let is_due = match &self.strides {
            Some(strides) => now.done >= (&strides.anchor.generation - &self.start) * ANCHOR_LIFE,
            None => self.is_eager || is_moving || now.done >= size,
        };
        if !is_due {
            return Ok(());
        }
        let anchor = Arc::new(engine.state(progress)?);
        let guesses = engine.period_guesses.iter().map(|&guess| BigUint::from(guess));
        let guesses = Vec::from_iter(guesses.filter(|guess| *guess > now.done && guess * 2u8 < plan.length));
        let first = self.first.as_ref().map(|(state, _)| state);
        // A file is nearly always in its cycle from the start, so the guesses are checked from there too.
        let checks =
            |state: &Arc<State>| Vec::from_iter(guesses.iter().map(|it| (&state.generation + it, state.clone())));
        self.checks = first.into_iter().chain([&anchor]).flat_map(checks).collect();
        self.checks.sort_by(|a, b| b.0.cmp(&a.0));
        let likely = guesses.iter().filter(|&guess| !is_moving && guesses::is_likely(guess, &size)).max();
        self.strides_from = likely.map_or(BigUint::ZERO, |guess| &first.unwrap_or(&anchor).generation + guess);
        (self.strides, self.stride) = (Some(Strides::from(anchor)), None);
        Ok(())
    }

    fn begin_stride_if_due(&mut self, engine: &Engine, progress: &Progress) -> Result<()> {
        let is_due = self.stride.is_none() && engine.generation >= self.strides_from;
        let Some(strides) = self.strides.as_mut().filter(|_| is_due) else { return Ok(()) };
        let baby_steps = strides.cost_of_baby_steps_due(engine.overhead - self.overhead_at_look);
        if !self.is_eager && self.cost + baby_steps.unwrap_or(0.0) > self.allowance {
            return Ok(());
        }
        if baby_steps.is_some() {
            self.cost += strides.take_baby_steps(engine, progress)?;
        }
        self.stride = Some((strides.next_end(&engine.generation), engine.overhead));
        Ok(())
    }

    /// Leaves the rest of the jump to one step, until that has cost much more.
    fn stop_doubling(&mut self, engine: &mut Engine, plan: &mut JumpPlan) {
        (self.next_look, self.last_look, self.strides) = (None, None, None);
        self.checks.clear();
        plan.cost_of_next_look = Some(engine.cost + 3.0 * (engine.cost - self.start_cost));
        // A step from the start finds all the results so far. One from here would need others at each of its levels.
        if let Some((first, collections)) = &self.first
            && self.is_all_hashlife
            && plan.stages.is_none()
            && *collections == engine.store.collections()
        {
            engine.go_back(Form::Tree(first.tree.clone()), first.generation.clone());
        }
    }
}

/// The cost of this many more doublings, if the last ones each cost `growth` times the one before. HashLife goes on
/// learning, so only half of that growth is expected to last.
fn expected_cost(last: f64, growth: f64, doublings: f64) -> f64 {
    let growth = growth.clamp(1.001, 2.0).sqrt();
    last * growth * (growth.powf(doublings.max(0.0)) - 1.0) / (growth - 1.0)
}
