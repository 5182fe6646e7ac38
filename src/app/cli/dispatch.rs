//! From the process's arguments to the command that they name, and to an exit status.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::CommandFactory;
use lifescope::{Error, Options};

use super::arguments::{Arguments, CliCommand, exit_with_usage_error};
use super::failure::{Failure, INTERRUPTED, print_message, with_advice};
use super::{files, identify, info, library, metafy, places, render, run, script, search, terminal};

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    match execute(Arguments::of_this_process()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Library(Error::Cancelled)) => {
            print_message("interrupted", "nothing was saved");
            ExitCode::from(INTERRUPTED)
        }
        Err(failure @ (Failure::InterruptedAfterCheckpoint | Failure::InterruptedAfterSoups(_))) => {
            print_message("interrupted", failure);
            ExitCode::from(INTERRUPTED)
        }
        Err(failure) => {
            print_message("error", with_advice(failure));
            ExitCode::FAILURE
        }
    }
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
        options = options.rule_named(rule)?;
    }
    let command = match (arguments.command, arguments.pattern) {
        (None, pattern) => return open_window(&options, pattern),
        (Some(_), Some(_)) => exit_with_usage_error("the command comes before its pattern"),
        (Some(command), None) => command,
    };
    match command {
        CliCommand::Run(arguments) => run::run(&options, arguments),
        CliCommand::Identify(arguments) => identify::run(&options, arguments),
        CliCommand::Places(arguments) => places::run(&options, arguments),
        CliCommand::Render(arguments) => render::run(&options, arguments),
        CliCommand::Metafy(arguments) => metafy::run(&options, arguments),
        CliCommand::Script(arguments) => script::run(&options, arguments),
        CliCommand::Search(arguments) => search::run(&options, arguments),
        CliCommand::Library(arguments) => library::run(&options, arguments),
        CliCommand::Info { patterns, json } => info::run(&options, &patterns, json),
        CliCommand::Convert { pattern, output } => {
            files::check_output(&output)?;
            let pattern = files::load(&options, &pattern)?;
            files::save(&pattern, &output, &terminal::cancel_on_interrupt())
        }
        CliCommand::Completions { shell } => {
            // The generator panics if it cannot write, so it writes to memory first.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "lifescope", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        #[cfg(feature = "gui")]
        CliCommand::DesktopEntry { remove } => {
            use crate::window::desktop;
            let (verb, paths) =
                if remove { ("removed", desktop::remove()?) } else { ("wrote", desktop::install()?.into()) };
            Ok(paths.iter().try_for_each(|path| writeln!(io::stdout(), "{verb} {}", path.display()))?)
        }
    }
}

#[cfg(feature = "gui")]
fn open_window(options: &Options, pattern: Option<PathBuf>) -> Result<(), Failure> {
    // Report a mistyped name in the terminal, before any window opens.
    if let Some(name) = pattern.as_ref().filter(|name| !name.exists()) {
        options.load(|loader| lifescope::library::open(loader, name))?;
    }
    Ok(crate::window::open(options, pattern)?)
}

#[cfg(not(feature = "gui"))]
fn open_window(_: &Options, _: Option<PathBuf>) -> Result<(), Failure> {
    exit_with_usage_error("this build has no window, so it needs a command")
}
