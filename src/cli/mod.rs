//! The command line. It is public only for `main` to call, and is no part of the API.

mod arguments;
mod identify;
mod listing;
mod render;
mod report;
mod terminal;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, error::ErrorKind};
use num_bigint::BigUint;

use arguments::{Arguments, Command, Goal};

use crate::error::Error;
use crate::format::{self, Format};
use crate::pattern::{Options, Pattern};
use crate::progress::Progress;

/// What shells report for a program that Ctrl+C stopped.
const INTERRUPTED: u8 = 130;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Library(#[from] Error),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Window(#[from] crate::app::WindowError),
    #[error("{0}\nAllow more with --memory.")]
    OutOfMemory(Error),
    #[error("{0}\nTo open it under another rule, add --rule RULE.")]
    UnknownRule(Error),
    #[error("cannot write to standard output: {0}")]
    Output(#[from] io::Error),
    #[error("the pattern is already at generation {0}, and cannot be run backward")]
    InThePast(BigUint),
    #[error("{failed} of {given} patterns could not be read")]
    Unread { failed: usize, given: usize },
}

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    match execute(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Library(Error::Cancelled)) => {
            say("interrupted", "nothing was saved");
            ExitCode::from(INTERRUPTED)
        }
        Err(failure) => {
            say("error", with_advice(failure));
            ExitCode::FAILURE
        }
    }
}

fn with_advice(failure: Failure) -> Failure {
    match failure {
        Failure::Library(error) if error.is_out_of_memory() => Failure::OutOfMemory(error),
        Failure::Library(error) if error.is_unknown_rule() => Failure::UnknownRule(error),
        other => other,
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn say(kind: &str, message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

fn misuse(message: &str) -> ! {
    Arguments::command().error(ErrorKind::ArgumentConflict, message).exit()
}

fn execute(arguments: Arguments) -> Result<(), Failure> {
    let mut options = Options::new();
    if let Some(bytes) = arguments.memory {
        options = options.memory_limit(bytes);
    }
    if let Some(threads) = arguments.threads {
        options = options.threads(threads);
    }
    for folder in arguments.rules {
        std::fs::read_dir(&folder).map_err(|error| Error::from(error).in_file(folder.display()))?;
        options = options.rule_folder(folder);
    }
    if let Some(rule) = &arguments.rule {
        let rule = options.parse_rule(rule)?;
        options = options.rule(rule);
    }
    match (arguments.command, arguments.pattern) {
        (None, pattern) => open_window(&options, pattern),
        (Some(_), Some(_)) => misuse("the command comes before its pattern"),
        (Some(Command::Run { pattern, goal, output, every, json }), _) => {
            run(&options, &pattern, goal, output.as_deref(), every, json)
        }
        (Some(Command::Identify(arguments)), _) => identify::run(&options, arguments),
        (Some(Command::Render(arguments)), _) => render::run(&options, arguments),
        (Some(Command::Library(listing)), _) => listing::run(listing),
        (Some(Command::Info { patterns, json }), _) => info(&options, &patterns, json),
        (Some(Command::Convert { pattern, output }), _) => {
            check_output(&output)?;
            let pattern = load(&options, &pattern)?;
            save(&pattern, &output, &terminal::cancel_on_interrupt())
        }
    }
}

#[cfg(feature = "gui")]
fn open_window(options: &Options, pattern: Option<PathBuf>) -> Result<(), Failure> {
    // A mistyped name is answered where it was typed.
    if let Some(name) = pattern.as_ref().filter(|name| !name.exists()) {
        options.load(|loader| crate::library::open(loader, name))?;
    }
    Ok(crate::app::open(options, pattern)?)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &Options, _: Option<PathBuf>) -> Result<(), Failure> {
    misuse("this build has no window, so it needs a command")
}

fn run(
    options: &Options,
    input: &Path,
    goal: Goal,
    output: Option<&Path>,
    every: Option<BigUint>,
    json: bool,
) -> Result<(), Failure> {
    let prints_cells = output.is_some_and(is_standard_stream);
    if (json || every.is_some()) && prints_cells {
        misuse(&format!("{} and -o - cannot share standard output", if json { "--json" } else { "--every" }));
    }
    output.map_or(Ok(()), check_output)?;
    let mut pattern = load(options, input)?;
    let generations = match goal.to {
        Some(to) if to < pattern.generation => return Err(Failure::InThePast(pattern.generation)),
        Some(to) => to - &pattern.generation,
        None => goal.gens.unwrap_or_default(),
    };
    let (progress, store) = (terminal::cancel_on_interrupt(), pattern.tree.store().clone());
    match &every {
        None => terminal::with_progress_bar(&progress, &store, || pattern.advance_with(generations, &progress))?,
        Some(every) => {
            let end = &pattern.generation + generations;
            report::print_sample(&pattern, true, json)?;
            while pattern.generation < end {
                pattern.advance_with((&end - &pattern.generation).min(every.clone()), &progress)?;
                report::print_sample(&pattern, false, json)?;
            }
        }
    }
    output.map_or(Ok(()), |output| save(&pattern, output, &progress))?;
    if !prints_cells && every.is_none() {
        report::print(&pattern, None, json)?;
    }
    Ok(())
}

fn info(options: &Options, inputs: &[PathBuf], json: bool) -> Result<(), Failure> {
    let mut failed = 0;
    for (index, input) in inputs.iter().enumerate() {
        match load(options, input) {
            Ok(pattern) => {
                if index > failed && !json {
                    writeln!(io::stdout())?;
                }
                report::print(&pattern, Some(input.display().to_string()), json)?;
            }
            Err(error) if inputs.len() == 1 => return Err(error.into()),
            Err(error) => {
                say("error", error);
                failed += 1;
            }
        }
    }
    if failed > 0 { Err(Failure::Unread { failed, given: inputs.len() }) } else { Ok(()) }
}

fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

fn load(options: &Options, input: &Path) -> Result<Pattern, Error> {
    let (name, loaded) = if is_standard_stream(input) {
        let name = "standard input";
        (name.into(), options.load(|loader| loader.read(io::stdin().lock())).map_err(|error| error.in_file(name))?)
    } else {
        (input.display().to_string(), options.load(|loader| crate::library::open(loader, input))?)
    };
    loaded.warnings.iter().for_each(|warning| say("warning", format!("{name}: {warning}")));
    Ok(loaded.pattern)
}

fn check_output(output: &Path) -> Result<(), Error> {
    if is_standard_stream(output) {
        return Ok(());
    }
    format::choose(output).and_then(|_| format::check_writable(output)).map_err(|error| error.in_file(output.display()))
}

fn save(pattern: &Pattern, output: &Path, progress: &Progress) -> Result<(), Failure> {
    if !is_standard_stream(output) {
        return Ok(format::save(pattern, output, progress)?);
    }
    format::write(pattern, Format::Rle, io::stdout().lock(), progress).map_err(|error| match error {
        Error::Io(error) => Failure::Output(error),
        other => other.into(),
    })
}
