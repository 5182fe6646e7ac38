//! `lifescope run`.

use std::io;
use std::time::Duration;

use lifescope::format::is_same_file;
use lifescope::{Engine, Error, Options, Result};
use num_bigint::BigUint;
use num_integer::Integer;

use super::arguments::{RunArguments, exit_with_usage_error};
use super::checkpoint::Checkpoint;
use super::failure::{Failure, ignore_closed_pipe};
use super::files::{check_output, check_output_holds, is_standard_stream, load, save};
use super::report::{self, SeriesPrinter};
use super::rescue;
use super::terminal::{self, REPEATED_SIGNAL};

pub fn run(options: &Options, arguments: RunArguments) -> Result<(), Failure> {
    let RunArguments { pattern, goal, output, every, checkpoint, json } = arguments;
    let output = output.as_deref();
    let prints_cells = output.is_some_and(is_standard_stream);
    if (json || every.is_some()) && prints_cells {
        let flag = if json { "--json" } else { "--every" };
        exit_with_usage_error(&format!("{flag} and -o - cannot share standard output"));
    }
    if let Some(output) = output {
        check_output(output)?;
    }
    let mut checkpoint = checkpoint.as_deref().map(Checkpoint::at).transpose()?;
    let start = load(options, &pattern)?;
    if let Some(output) = output {
        check_output_holds(output, start.rule())?;
    }
    let first_generation = start.generation().clone();
    let (start, goal) = match &mut checkpoint {
        Some(checkpoint) => checkpoint.resume(start, &pattern, &goal)?,
        None => (start, goal.from(&first_generation)?),
    };
    let progress = &terminal::cancel_with_grace(if checkpoint.is_some() { REPEATED_SIGNAL } else { Duration::ZERO });
    let mut engine = Engine::new(&start);
    // The start may be large, and only its rule and comments are needed again.
    let start = &start.without_cells();

    let mut advance = |engine: &mut Engine, generations| match &mut checkpoint {
        Some(checkpoint) => progress.watch(|| checkpoint.advance(engine, generations)),
        None => progress.watch(|| engine.advance(generations)),
    };
    let outcome = match &every {
        Some(every) => match print_series(
            &mut engine,
            [&first_generation, &goal],
            every,
            SeriesPrinter::new(start.rule(), json),
            &mut advance,
        ) {
            // The series' reader has left, but a file is still wanted.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe && output.is_some() => {
                let generations = &goal - engine.generation();
                advance(&mut engine, generations).map_err(Failure::from)
            }
            outcome => outcome,
        },
        None => {
            let generations = &goal - engine.generation();
            terminal::with_progress_bar(progress, start.universe(), || advance(&mut engine, generations))
                .map_err(Failure::from)
        }
    };
    let is_saved = checkpoint.as_mut().is_some_and(|checkpoint| checkpoint.finish(&mut engine, outcome.is_err()));
    let interrupted = |failure| match failure {
        Failure::Library(Error::Cancelled) if is_saved => Failure::InterruptedAfterCheckpoint,
        failure => failure,
    };
    outcome.map_err(interrupted)?;

    // The report comes first, so that no file is replaced by a command that then fails.
    let printed = match prints_cells || every.is_some() {
        true => Ok(()),
        false => ignore_closed_pipe(report::print_run(&mut io::stdout(), start.rule(), &mut engine, json)),
    };
    let saved = printed.map_err(Failure::from).and_then(|()| match output {
        // The checkpoint holds the result already, with the record that lets a longer run go on from it.
        Some(output) if is_saved && checkpoint.as_ref().is_some_and(|it| is_same_file(it.path(), output)) => Ok(()),
        Some(output) => save(&progress.watch(|| engine.pattern())?, output, progress),
        None if checkpoint.is_some() && !is_saved => Err(Failure::CheckpointNotSaved),
        None => Ok(()),
    });
    let checkpoint_path = checkpoint.as_ref().map(Checkpoint::path);
    match (&saved, checkpoint_path, output.or(checkpoint_path)) {
        (Ok(()) | Err(Failure::Library(Error::Cancelled)), ..) => return saved.map_err(interrupted),
        (_, Some(kept), _) if is_saved => rescue::announce(kept),
        (_, _, Some(intended)) if goal > *start.generation() => {
            rescue::keep(progress.watch(|| engine.pattern()), intended, progress)
        }
        _ => {}
    }
    if prints_cells {
        // The report goes to standard error, because whatever reads standard output would take it for cells.
        let _ = report::print_run(&mut io::stderr(), start.rule(), &mut engine, json);
    }
    saved
}

/// Advances to `goal`, and prints a row after each `every` generations. The rows are counted from the `first`
/// generation, so a run that is resumed prints the rest of the same series.
fn print_series(
    engine: &mut Engine,
    [first, goal]: [&BigUint; 2],
    every: &BigUint,
    mut series: SeriesPrinter,
    mut advance: impl FnMut(&mut Engine, BigUint) -> Result<()>,
) -> Result<(), Failure> {
    engine.expect_to_reach(goal.clone());
    let mut next = first + (engine.generation() - first).next_multiple_of(every);
    loop {
        advance(engine, goal.min(&next) - engine.generation())?;
        series.print(engine)?;
        if engine.generation() == goal {
            return Ok(series.flush()?);
        }
        next += every;
    }
}
