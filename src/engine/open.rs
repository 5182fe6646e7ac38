//! The unbounded plane: HashLife or StreamLife for as long as they pay, and flat stepping in between.
//! A rule whose range is too long for HashLife is always stepped flat.

use num_bigint::BigUint;

use super::chooser::Chooser;
use super::flat::{PATTERN_LEVEL, fits_a_map};
use super::plan::JumpPlan;
use super::state::{Engine, Form, Method};
use super::step::Dropped;
use crate::error::{Error, Result};
use crate::number::{log2, to_float};
use crate::progress::Progress;
use crate::tree::Tree;

/// The [`Chooser`] cannot follow a very long step, so such a jump starts with 2^48 generations, to notice chaos.
const JUDGED_PART_LOG2: u64 = 48;

/// A dropped step that did not reach 2 to this power generations has finished only some regions, so none of it is kept.
const SHORTEST_KEPT_LOG2: f64 = 6.0;

/// Takes one step toward the generation `end`, or changes the method or the plan. The caller repeats this until the
/// engine reaches `end`.
pub fn advance(engine: &mut Engine, end: &BigUint, plan: &mut JumpPlan, progress: &Progress) -> Result<()> {
    let trees = match &engine.cells {
        Form::Pair(halves) if !engine.streams.favours_hashlife(&engine.generation, &plan.length) => halves.to_vec(),
        _ => match engine.step_if_flat(end, plan, progress)? {
            Some(tree) => vec![tree],
            None => return Ok(()),
        },
    };
    if trees.iter().all(Tree::is_empty) {
        engine.generation.clone_from(end);
        return Ok(());
    }
    if !engine.hashlife.suits_rule() {
        return if plan.may_step_flat {
            engine.switch_to_tiles(true, plan, progress)
        } else {
            Err(why_no_tiles(engine, &trees[0]))
        };
    }
    if plan.may_step_flat
        && let Some(review) = engine.chooser.review(&trees, to_float(&(&plan.goal - &engine.generation)), 0.0)
    {
        return engine.conclude(&review, end, plan, progress);
    }
    let step = match plan.next_step(end - &engine.generation) {
        step if engine.method() == Method::StreamLife => step.min(engine.streams.longest_step(&engine.generation)),
        _ if engine.rule.phase_at(&engine.generation) != 0 => 1u8.into(),
        step if step.bits() > Chooser::MAX_BITS && (&engine.generation - &plan.start).bits() <= JUDGED_PART_LOG2 => {
            BigUint::from(1u8) << JUDGED_PART_LOG2
        }
        step => step,
    };
    let collections = trees[0].store().collections();
    match engine.step_hashed(&trees, &step, true, plan, progress) {
        Ok(None | Some((Dropped::Overflowing | Dropped::TooSlowForAStage, _))) => {}
        Ok(Some((Dropped::MayRepeat, fraction))) => plan.reached_by_dropped_step = Some(to_float(&step) * fraction),
        Ok(Some((Dropped::FlatMayBeFaster(review), fraction))) => {
            let start = engine.generation.clone();
            repeat_finished_part(engine, &trees, log2(&step) + fraction.log2(), plan, progress)?;
            engine.conclude(&review, end, plan, progress)?;
            // The same step again finds all its results, unless they have been collected. One from a later generation
            // would need others.
            if engine.method() != Method::Flat && trees[0].store().collections() == collections {
                let cells = <[Tree; 2]>::try_from(trees).map_or_else(|trees| Form::Tree(trees[0].clone()), Form::Pair);
                engine.go_back(cells, start);
            }
        }
        Ok(Some((Dropped::StreamLifeIsFaster, fraction))) => {
            repeat_finished_part(engine, &trees, log2(&step) + fraction.log2(), plan, progress)?;
            engine.switch_to_pair(progress)?;
        }
        Err(Error::OutOfMemory { .. }) if plan.can_shorten(&step) => plan.shorten(&step),
        Err(error) => return Err(error),
    }
    Ok(())
}

fn why_no_tiles(engine: &Engine, tree: &Tree) -> Error {
    if tree.bounds().as_ref().is_none_or(fits_a_map) {
        return tree.store().budget().out_of_memory();
    }
    let cause = message!("too-wide-for-range", pattern_level = PATTERN_LEVEL);
    Error::rule(&engine.rule, cause)
}

/// Takes a step that lies well within the finished part of a dropped one. Its results are remembered, so it is quick.
fn repeat_finished_part(
    engine: &mut Engine,
    trees: &[Tree],
    reached_log2: f64,
    plan: &mut JumpPlan,
    progress: &Progress,
) -> Result<()> {
    if reached_log2 < SHORTEST_KEPT_LOG2 {
        return Ok(());
    }
    match engine.step_hashed(trees, &(BigUint::from(1u8) << (reached_log2 - 0.5) as u64), false, plan, progress) {
        // The repeat is only a shortcut, so the next method can start without it.
        Ok(_) | Err(Error::OutOfMemory { .. }) => Ok(()),
        Err(error) => Err(error),
    }
}
