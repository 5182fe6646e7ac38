//! Moving an engine some way by one method, and changing to and from flat stepping.

use std::time::Instant;

use num_bigint::BigUint;

use super::costs::{FlatLimit, StepJudge};
use super::flat::{FlatStepper, Stuck};
use super::hashlife::{Outcome, StepRequest, Work};
use super::plan::JumpPlan;
use super::state::{Engine, Form};
use crate::error::Result;
use crate::progress::Progress;
use crate::tree::Tree;

/// On a bounded grid, a HashLife step of fewer generations costs more than stepping flat.
pub const SHORTEST_HASHED_STEP: u32 = 512;

/// Why a HashLife step was dropped. The engine has then not moved.
#[derive(Clone, Copy)]
pub enum Dropped {
    /// It holds what the step had done by then.
    FlatIsFaster(Work),
    StreamLifeIsFaster,
    TooSlowForAStage,
}

impl Engine {
    /// Advances a tree, or the two of a pair, as if there were no grid, and makes that the engine's pattern.
    /// `generations` is not 0, and from any phase of the rule but 0 it is 1.
    /// If the step is dropped, this returns why, and what fraction of the step was done.
    pub(super) fn step_hashed(
        &mut self,
        trees: &[Tree],
        generations: &BigUint,
        plan: &mut JumpPlan,
        progress: &Progress,
    ) -> Result<Option<(Dropped, f64)>> {
        let (tree, second_half) = (&trees[0], trees.get(1));
        let streams = &mut self.streams;
        let request = StepRequest {
            second_half,
            highest_sampled_level: match second_half {
                Some(_) => 0,
                None => streams.highest_sampled_level(&plan.goal, &plan.length),
            },
            phase: self.rule.phase_at(&self.generation),
            can_shorten: plan.can_shorten(generations),
            ..StepRequest::new(tree, generations, progress)
        };
        let span = plan.span(&self.generation, generations);
        let started = Instant::now();
        let mut dropped = None;
        let mut judge = if plan.may_step_flat { StepJudge::new(&self.costs, trees, generations) } else { None };
        // A single generation cannot be cut into shorter steps, however slow it is.
        let stages = if generations.bits() > 1 { plan.stages.as_ref() } else { None };
        streams.begin_step();
        let should_stop = &mut |work: &Work, fraction| {
            progress.report(span.part(fraction, 1.0).start);
            streams.count(work);
            if judge.as_mut().is_some_and(|judge| judge.favours_flat(work, fraction)) {
                dropped = Some(Dropped::FlatIsFaster(*work));
            } else if request.highest_sampled_level > 0 && streams.favours_streamlife() {
                dropped.get_or_insert(Dropped::StreamLifeIsFaster);
            }
            dropped.is_some() || stages.is_some_and(|stages| stages.is_too_slow(started.elapsed(), fraction))
        };
        let collections = tree.store().collections();
        match (self.hashlife.step(&request, should_stop)?, dropped) {
            (Outcome::Finished { tree, second_half, work }, _) => {
                if tree.store().collections() == collections {
                    plan.lengthen(generations);
                }
                self.cells = match second_half {
                    Some(second) => Form::Pair([tree, second]),
                    None => Form::Tree(tree),
                };
                self.streams.count(&work);
                self.generation += generations;
                self.costs.count_step(&work, generations, &plan.length);
                if let Some(stages) = &mut plan.stages {
                    stages.note_finished_step(generations, started.elapsed(), &work, &(&self.generation - &plan.start));
                }
                Ok(None)
            }
            (Outcome::Stopped { fraction }, Some(dropped)) => Ok(Some((dropped, fraction))),
            (Outcome::Stopped { fraction }, None) => {
                if let Some(stages) = &mut plan.stages {
                    stages.note_dropped_step(generations, fraction);
                }
                Ok(Some((Dropped::TooSlowForAStage, fraction)))
            }
        }
    }

    /// Goes on with tiles, if they fit in memory. `has_won` says that flat stepping was judged faster,
    /// and is not merely needed at a grid's edge.
    pub(super) fn switch_to_tiles(&mut self, has_won: bool, plan: &mut JumpPlan, progress: &Progress) -> Result<()> {
        let tree = self.switch_to_tree(progress)?;
        let phase = self.rule.phase_at(&self.generation);
        match FlatStepper::unpack(&tree, self.rule.grid(), phase, self.hashlife.kernel(), progress)? {
            Some(flat) => {
                let limit = if has_won {
                    self.costs.flat_limit(flat.tile_count(), &plan.length)
                } else {
                    FlatLimit::ALREADY_REACHED
                };
                self.cells = Form::Tiles(flat.into(), limit);
            }
            None => plan.may_step_flat = false,
        }
        Ok(())
    }

    /// If the engine has tiles, this advances them some way toward `end`, or changes to a tree if HashLife is due, and
    /// returns `None`. Otherwise it returns the cells as one tree, and the engine goes on with that tree.
    pub(super) fn step_if_flat(
        &mut self,
        end: &BigUint,
        plan: &mut JumpPlan,
        progress: &Progress,
    ) -> Result<Option<Tree>> {
        let (flat, limit) = match &mut self.cells {
            Form::Tree(_) | Form::Pair(_) => return self.switch_to_tree(progress).map(Some),
            Form::Tiles(flat, limit) => (flat, limit),
        };
        let is_hashlife_due = flat.is_at_a_check() && limit.is_reached(flat.age(), flat.tile_count())
            || limit.is_outdated_by(&plan.length);
        let can_hash =
            || self.hashlife.suits_rule() && flat.is_clear_of_edges(SHORTEST_HASHED_STEP * self.rule.range());
        if flat.stuck().is_some() || is_hashlife_due && can_hash() {
            // Tiles that filled the memory before one generation was done would do so again.
            plan.may_step_flat = flat.stuck() != Some(Stuck::Full) || flat.age() > 0;
            self.costs.end_flat(limit, flat.age());
            self.switch_to_tree(progress)?;
        } else {
            self.generation += flat.advance(&(end - &self.generation), progress);
        }
        Ok(None)
    }
}
