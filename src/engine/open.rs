//! The unbounded plane: HashLife or StreamLife for as long as they pay, and flat stepping in between.
//! A rule whose range is too long for HashLife is always stepped flat.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::costs::{LostStep, StepJudge, patience};
use super::flat::{PATTERN_LEVEL, fits_a_map};
use super::hashlife::Work;
use super::plan::JumpPlan;
use super::state::{Engine, Form, Method};
use super::step::Dropped;
use crate::error::{Error, Result};
use crate::number::log2;
use crate::progress::Progress;
use crate::tree::Tree;

/// [`StepJudge`] cannot judge a very long step, so such a jump starts with 2^48 generations, to notice chaos.
const JUDGED_PART_LOG2: u64 = 48;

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
    if plan.may_step_flat && engine.costs.favours_flat(&trees, &plan.length) {
        return engine.switch_to_tiles(true, plan, progress);
    }
    let step = match plan.next_step(end - &engine.generation) {
        step if engine.method() == Method::StreamLife => step.min(engine.streams.longest_step(&engine.generation)),
        _ if engine.rule.phase_at(&engine.generation) != 0 => 1u8.into(),
        step if step.bits() > StepJudge::MAX_BITS && (&engine.generation - &plan.start).bits() <= JUDGED_PART_LOG2 => {
            BigUint::from(1u8) << JUDGED_PART_LOG2
        }
        step => step,
    };
    match engine.step_hashed(&trees, &step, plan, progress) {
        Ok(None | Some((Dropped::TooSlowForAStage, _))) => {}
        Ok(Some((Dropped::FlatIsFaster(work), fraction))) => {
            let reached_log2 = log2(&step) + fraction.log2();
            if patience(&work) == 0.0 {
                keep_what_was_reached(engine, &trees, reached_log2, plan, progress)?;
            } else if is_worth_learning(engine, &trees, &work, reached_log2, plan, progress)? {
                return Ok(());
            }
            engine.switch_to_tiles(true, plan, progress)?;
        }
        Ok(Some((Dropped::StreamLifeIsFaster, fraction))) => {
            // Reset the samples first, or they would abort the repeat of the finished part too.
            engine.streams.note_change(&engine.generation);
            keep_what_was_reached(engine, &trees, log2(&step) + fraction.log2(), plan, progress)?;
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

/// Whether HashLife should go on after a lost step from `trees`. It first keeps what that step reached, to see how the
/// pattern has grown.
fn is_worth_learning(
    engine: &mut Engine,
    trees: &[Tree],
    work: &Work,
    reached_log2: f64,
    plan: &mut JumpPlan,
    progress: &Progress,
) -> Result<bool> {
    let start = engine.generation.clone();
    if reached_log2 >= 2.0 {
        repeat_finished_part(engine, trees, reached_log2, plan, progress)?;
    }
    let now = match &engine.cells {
        Form::Pair(halves) => halves.to_vec(),
        _ => vec![engine.switch_to_tree(progress)?],
    };
    let [kept_generations, generations_left] =
        [&engine.generation - start, &plan.goal - &engine.generation].map(|count| count.to_f64().unwrap_or(f64::MAX));
    Ok(engine.costs.is_worth_learning(LostStep { work, trees: [trees, &now], kept_generations, generations_left }))
}

/// Repeats the finished part of a dropped step, if that is quicker than covering it by another method.
fn keep_what_was_reached(
    engine: &mut Engine,
    trees: &[Tree],
    reached_log2: f64,
    plan: &mut JumpPlan,
    progress: &Progress,
) -> Result<()> {
    let is_long = reached_log2.exp2() > engine.costs.flat_generations() as f64;
    if is_long { repeat_finished_part(engine, trees, reached_log2, plan, progress) } else { Ok(()) }
}

/// Takes a step that lies well within the finished part of a dropped one. Its results are remembered, so it is quick.
fn repeat_finished_part(
    engine: &mut Engine,
    trees: &[Tree],
    reached_log2: f64,
    plan: &mut JumpPlan,
    progress: &Progress,
) -> Result<()> {
    match engine.step_hashed(trees, &(BigUint::from(1u8) << (reached_log2 as u64 - 1)), plan, progress) {
        // The repeat is only a shortcut, so the next method can start without it.
        Ok(_) | Err(Error::OutOfMemory { .. }) => Ok(()),
        Err(error) => Err(error),
    }
}
