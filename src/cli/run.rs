//! `lifescope run`.

use std::time::Duration;

use num_bigint::BigUint;

use super::arguments::{RunArguments, exit_with_usage_error};
use super::checkpoint::Checkpoint;
use super::failure::Failure;
use super::files::{check_output, is_standard_stream, load, save};
use super::report::{self, Series};
use super::terminal;
use crate::engine::Engine;
use crate::error::{Error, Result};
use crate::options::Options;
use crate::progress::Progress;

/// `timeout` and some service managers send their signal twice, which must not stop the checkpoint's save.
const REPEATED_SIGNAL: Duration = Duration::from_secs(1);

pub fn run(options: &Options, arguments: RunArguments) -> Result<(), Failure> {
    let RunArguments { pattern, goal, output, every, checkpoint, json } = arguments;
    let output = output.as_deref();
    let prints_cells = output.is_some_and(is_standard_stream);
    if (json || every.is_some()) && prints_cells {
        let flag = if json { "--json" } else { "--every" };
        exit_with_usage_error(&format!("{flag} and -o - cannot share standard output"));
    }
    output.map_or(Ok(()), check_output)?;
    checkpoint.as_deref().map_or(Ok(()), Checkpoint::check)?;
    let start = load(options, &pattern)?;
    let goal = match goal.to {
        Some(to) if to < start.generation => return Err(Failure::GenerationPassed(start.generation)),
        Some(to) => to,
        None => &start.generation + goal.gens.unwrap_or_default(),
    };
    let progress = &terminal::cancel_with_grace(checkpoint.as_ref().map_or(Duration::ZERO, |_| REPEATED_SIGNAL));
    let (mut engine, store) = (start.engine(), start.tree.store().clone());
    let series = every.as_ref().map(|every| (every, Series::new(&start.rule, json)));
    // The start may be large, and only its rule and comments are needed again.
    let start = start.without_cells();
    let mut checkpoint = checkpoint.map(|path| Checkpoint::new(path, &start));

    let mut advance = |engine: &mut Engine, generations| advance(engine, generations, checkpoint.as_mut(), progress);
    let outcome = match series {
        Some((every, series)) => print_series(&mut engine, &goal, every, series, advance),
        None => {
            let generations = &goal - engine.generation();
            terminal::with_progress_bar(progress, &store, || advance(&mut engine, generations)).map_err(Failure::from)
        }
    };
    let is_saved = checkpoint.map(|checkpoint| checkpoint.finish(&mut engine, &goal, outcome.is_err()));
    let outcome = outcome.and_then(|()| {
        output.map_or(Ok(()), |output| save(&start.reached_by(&mut engine, progress)?, output, progress))
    });
    if outcome.is_ok() && !prints_cells && every.is_none() {
        report::print_run(&start.rule, &mut engine, json)?;
    }
    match outcome {
        Err(Failure::Library(Error::Cancelled)) if is_saved == Some(true) => Err(Failure::InterruptedAfterCheckpoint),
        Ok(()) if is_saved == Some(false) => Err(Failure::CheckpointNotSaved),
        outcome => outcome,
    }
}

fn advance(
    engine: &mut Engine,
    generations: BigUint,
    checkpoint: Option<&mut Checkpoint>,
    progress: &Progress,
) -> Result<()> {
    match checkpoint {
        Some(checkpoint) => checkpoint.advance(engine, generations, progress),
        None => engine.advance(generations, progress),
    }
}

fn print_series(
    engine: &mut Engine,
    goal: &BigUint,
    every: &BigUint,
    mut series: Series,
    mut advance: impl FnMut(&mut Engine, BigUint) -> Result<()>,
) -> Result<(), Failure> {
    series.print(engine)?;
    while engine.generation() < goal {
        advance(engine, (goal - engine.generation()).min(every.clone()))?;
        series.print(engine)?;
    }
    Ok(series.flush()?)
}
