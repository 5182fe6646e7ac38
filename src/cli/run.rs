//! `lifescope run`.

use std::io;
use std::time::Duration;

use num_bigint::BigUint;

use super::arguments::{RunArguments, exit_with_usage_error};
use super::checkpoint::Checkpoint;
use super::failure::{Failure, ignore_closed_pipe};
use super::files::{check_output, check_output_holds, is_standard_stream, load, save};
use super::report::{self, Series};
use super::{rescue, terminal};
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
    output.map_or(Ok(()), |output| check_output_holds(output, &start.rule))?;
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
    let checkpoint_path = checkpoint.as_deref();
    let mut checkpoint = checkpoint_path.map(|path| Checkpoint::new(path.into(), &start));

    let mut advance = |engine: &mut Engine, generations| advance(engine, generations, checkpoint.as_mut(), progress);
    let outcome = match series {
        Some((every, series)) => match print_series(&mut engine, &goal, every, series, &mut advance) {
            // The series' reader has left, but a file is still wanted.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe && output.is_some() => {
                let generations = &goal - engine.generation();
                advance(&mut engine, generations).map_err(Failure::from)
            }
            outcome => outcome,
        },
        None => {
            let generations = &goal - engine.generation();
            terminal::with_progress_bar(progress, &store, || advance(&mut engine, generations)).map_err(Failure::from)
        }
    };
    let is_saved = checkpoint.is_some_and(|checkpoint| checkpoint.finish(&mut engine, &goal, outcome.is_err()));
    let interrupted = |failure| match failure {
        Failure::Library(Error::Cancelled) if is_saved => Failure::InterruptedAfterCheckpoint,
        failure => failure,
    };
    outcome.map_err(interrupted)?;

    let saved = output.map_or(Ok(()), |output| save(&start.reached_by(&mut engine, progress)?, output, progress));
    if matches!(saved, Err(Failure::Library(Error::Cancelled))) {
        return saved.map_err(interrupted);
    }
    let unsaved = if output.is_some() { output.filter(|_| saved.is_err()) } else { checkpoint_path };
    match (unsaved, checkpoint_path.filter(|_| is_saved)) {
        (Some(_), Some(kept)) if saved.is_err() => rescue::announce(kept),
        (Some(intended), None) if goal > start.generation => {
            rescue::keep(start.reached_by(&mut engine, progress), intended, progress);
        }
        _ => {}
    }
    let printed = match (prints_cells, &saved) {
        (false, _) if every.is_none() => report::print_run(&mut io::stdout(), &start.rule, &mut engine, json),
        // Whatever reads standard output would take the report for cells.
        (true, Err(_)) => report::print_run(&mut io::stderr(), &start.rule, &mut engine, json),
        _ => Ok(()),
    };
    saved?;
    ignore_closed_pipe(printed)?;
    if checkpoint_path.is_some() && !is_saved { Err(Failure::CheckpointNotSaved) } else { Ok(()) }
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
