//! Moving an engine some way by one method, and changing to and from flat stepping.

use std::mem;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::chooser::{Chooser, Review, Verdict};
use super::flat::{FlatStepper, Stuck};
use super::hashlife::{Outcome, StepRequest, Work};
use super::overflow::OverflowLimit;
use super::plan::{FAR_FROM_DONE, FIRST_LOOK, JumpPlan, LONGEST_DROPPED_BITS, MAX_SHORTENED_BITS};
use super::stages::StageTimer;
use super::state::{Engine, Form};
use super::streams::StreamJudge;
use crate::error::Result;
use crate::geometry::Point;
use crate::number::to_float;
use crate::orbit::Periodicity;
use crate::platform::Instant;
use crate::progress::Progress;
use crate::tree::Tree;

/// On a bounded grid, a HashLife step of fewer generations costs more than stepping flat.
pub const SHORTEST_HASHED_STEP: u32 = 512;

/// Why a HashLife step was dropped. The engine has then not moved.
#[derive(Clone, Copy)]
pub enum Dropped {
    FlatMayBeFaster(Review),
    StreamLifeIsFaster,
    /// The jump has cost enough, and is far enough from done, for a look at whether the pattern repeats.
    MayRepeat,
    /// Its results keep being collected.
    Overflowing,
    /// Or else it is time to pause.
    TooSlowForAStage,
}

impl Engine {
    /// Advances a tree, or the two of a pair, as if there were no grid, and makes that the engine's pattern.
    /// `generations` is not 0, and from any phase of the rule but 0 it is 1.
    /// If the step is dropped, this returns why, and what fraction of the step was done. Unless `may_be_dropped` is set,
    /// that happens only for a stage's sake.
    pub(super) fn step_hashed(
        &mut self,
        trees: &[Tree],
        generations: &BigUint,
        may_be_dropped: bool,
        plan: &mut JumpPlan,
        progress: &Progress,
    ) -> Result<Option<(Dropped, f64)>> {
        let (tree, second_half) = (&trees[0], trees.get(1));
        let Self { streams, chooser, cost, overhead, .. } = self;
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
        let is_reviewed = may_be_dropped && plan.may_step_flat && generations.bits() <= Chooser::MAX_BITS;
        let (length, left) = (to_float(generations), to_float(&(&plan.goal - &self.generation)));
        // What has been counted of the step: its work, and the generations that it has reached.
        let (mut counted, mut reached) = (Work::default(), 0.0);
        let stages = plan.stages.as_ref();
        // A single generation cannot be cut into shorter steps, however slow it is.
        let is_too_slow =
            |stages: &StageTimer, fraction| generations.bits() > 1 && stages.is_too_slow(started.elapsed(), fraction);
        let cost_until_look = plan.cost_of_next_look.map_or(f64::INFINITY, |look| look - *cost);
        let (done, collections) = (to_float(&(&self.generation - &plan.start)), tree.store().collections());
        let mut count = |work: &Work, fraction: f64, streams: &mut StreamJudge, chooser: &mut Chooser| {
            let more = work.zip(&mem::replace(&mut counted, *work), |all, counted| all - counted);
            // Threads report out of order.
            let further = (fraction * length - reached).max(0.0);
            streams.count(&more, further);
            chooser.count(&more, further);
            *cost += more.cost();
            *overhead += more.overhead();
            reached += further;
            reached
        };
        let should_stop = &mut |work: &Work, fraction| {
            progress.report(span.part(fraction, 1.0).start);
            let reached = count(work, fraction, streams, chooser);
            if is_reviewed && let Some(review) = chooser.review(trees, left - reached, reached / 2.0) {
                dropped = Some(Dropped::FlatMayBeFaster(review));
            } else if may_be_dropped && request.highest_sampled_level > 0 && streams.favours_streamlife() {
                dropped.get_or_insert(Dropped::StreamLifeIsFaster);
            } else if may_be_dropped
                && work.cost() >= cost_until_look
                && second_half.is_none()
                && generations.bits() <= LONGEST_DROPPED_BITS
                && (FIRST_LOOK as f64..=left / FAR_FROM_DONE as f64).contains(&(done + reached))
                // Shorter steps could not use results that have been collected.
                && tree.store().collections() == collections
            {
                dropped.get_or_insert(Dropped::MayRepeat);
            } else if may_be_dropped
                && (2..=MAX_SHORTENED_BITS).contains(&generations.bits())
                && OverflowLimit::is_overflowing(tree.store().collections() - collections, fraction)
            {
                dropped.get_or_insert(Dropped::Overflowing);
            }
            dropped.is_some()
                || stages.is_some_and(|stages| is_too_slow(stages, fraction) || may_be_dropped && stages.is_pause_due())
        };
        let outcome = self.hashlife.step(&request, should_stop);
        match &outcome {
            Ok(Outcome::Finished { work, .. }) => _ = count(work, 1.0, streams, chooser),
            _ => chooser.count(&Work::default(), -reached),
        }
        let totals = (*cost, tree.store().collections());
        match (outcome?, dropped) {
            (Outcome::Finished { tree, second_half, work }, _) => {
                if totals.1 == collections {
                    plan.lengthen(generations);
                }
                self.cells = match second_half {
                    Some(second) => Form::Pair([tree, second]),
                    None => Form::Tree(tree),
                };
                self.generation += generations;
                let done = &self.generation - &plan.start;
                plan.overflow.note_finished_step(generations, &done, totals);
                if let Some(stages) = &mut plan.stages {
                    stages.note_finished_step(generations, started.elapsed(), &work, &done);
                }
                Ok(None)
            }
            (Outcome::Stopped { fraction }, Some(dropped)) => {
                if let Dropped::Overflowing = dropped {
                    plan.overflow.note_dropped_step(generations, fraction, totals);
                }
                Ok(Some((dropped, fraction)))
            }
            (Outcome::Stopped { fraction }, None) => {
                match &mut plan.stages {
                    Some(stages) if is_too_slow(stages, fraction) => stages.note_dropped_step(generations, fraction),
                    Some(stages) => stages.note_paused_step(started.elapsed(), fraction, totals.1 != collections),
                    None => {}
                }
                Ok(Some((Dropped::TooSlowForAStage, fraction)))
            }
        }
    }

    /// Goes on with tiles, if they fit in memory. `has_won` says that flat stepping was judged faster,
    /// and is not merely needed at a grid's edge.
    pub(super) fn switch_to_tiles(&mut self, has_won: bool, plan: &mut JumpPlan, progress: &Progress) -> Result<()> {
        let tree = self.switch_to_tree(progress)?;
        match self.unpack(&tree, progress)? {
            Some(flat) => self.cells = Form::Tiles(flat.into(), has_won),
            None => plan.may_step_flat = false,
        }
        if has_won {
            self.chooser.begin_flat();
        }
        Ok(())
    }

    fn unpack(&mut self, tree: &Tree, progress: &Progress) -> Result<Option<FlatStepper>> {
        let phase = self.rule.phase_at(&self.generation);
        let flat = FlatStepper::unpack(tree, self.rule.grid(), phase, self.hashlife.kernel(), progress)?;
        self.cost += flat.as_ref().map_or(0.0, |flat| flat.tile_count() as f64 * self.chooser.conversion_cost);
        Ok(flat)
    }

    /// Finishes a review with the pattern as it is now, and changes to tiles if HashLife loses. The engine may advance, but
    /// not past `end`.
    pub(super) fn conclude(
        &mut self,
        review: &Review,
        end: &BigUint,
        plan: &mut JumpPlan,
        progress: &Progress,
    ) -> Result<()> {
        let trees = self.trees().to_vec();
        let is_lost = match self.chooser.verdict(review, &trees) {
            Verdict::HashLife => false,
            Verdict::Flat => true,
            // A probe that loses is thrown away, since HashLife's results suit the generations that it has stopped at.
            Verdict::Probe => {
                let (tree, before) = (self.whole_tree(progress)?, self.cost);
                let Some(mut flat) = self.unpack(&tree, progress)? else { return Ok(()) };
                let Some(flat_cost) = flat.probe(progress) else { return Ok(()) };
                let tiles = flat.tile_count() as u64;
                self.cost += flat.cost();
                self.chooser.count_probe(self.cost - before, flat_cost);
                let is_lost = self.chooser.is_lost(review, tiles, flat_cost);
                if is_lost && &self.generation + flat.age() <= *end {
                    self.streams.note_change(&self.generation);
                    self.generation += flat.age();
                    self.cells = Form::Tiles(flat.into(), true);
                    self.chooser.begin_flat();
                    return Ok(());
                }
                is_lost
            }
        };
        if is_lost { self.switch_to_tiles(true, plan, progress) } else { Ok(()) }
    }

    /// If the engine has tiles, this advances them some way toward `end`, or changes to a tree if HashLife is due, and
    /// returns `None`. Otherwise it returns the cells as one tree, and the engine goes on with that tree.
    pub(super) fn step_if_flat(
        &mut self,
        end: &BigUint,
        plan: &mut JumpPlan,
        progress: &Progress,
    ) -> Result<Option<Tree>> {
        let (flat, has_won) = match &mut self.cells {
            Form::Tree(_) | Form::Pair(_) => return self.switch_to_tree(progress).map(Some),
            Form::Tiles(flat, has_won) => (flat, *has_won),
        };
        let is_hashlife_due = match has_won {
            true => self.chooser.is_hashlife_due(flat.cost(), flat.is_at_a_check()),
            false => flat.is_at_a_check(),
        };
        let can_hash =
            || self.hashlife.suits_rule() && flat.is_clear_of_edges(SHORTEST_HASHED_STEP * self.rule.range());
        if flat.stuck().is_some() || is_hashlife_due && can_hash() {
            // Tiles that filled the memory before one generation was done would do so again.
            plan.may_step_flat = flat.stuck() != Some(Stuck::Full) || flat.age() > 0;
            self.chooser.begin_hashlife();
            self.switch_to_tree(progress)?;
        } else {
            let before = flat.cost();
            self.generation += flat.advance((end - &self.generation).to_u64().unwrap_or(u64::MAX), progress);
            self.cost += flat.cost() - before;
            if let Some(period) = flat.take_period() {
                let start = &self.generation - period;
                self.orbit.prove(Periodicity { start, period: period.into(), displacement: Point::default() });
            }
        }
        Ok(None)
    }
}
