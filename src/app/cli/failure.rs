//! Why a command failed, and messages on standard error.

use std::io::{self, Write};
use std::path::PathBuf;

use lifescope::Error;
use lifescope::text::printable_lines;
use num_bigint::BigUint;

/// The exit status that shells report for a program that Ctrl+C stopped.
pub const INTERRUPTED: u8 = 130;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Library(#[from] Error),
    #[error(transparent)]
    Script(crate::script::ScriptError),
    #[cfg(feature = "gui")]
    #[error(transparent)]
    Window(#[from] crate::window::WindowError),
    #[error("{0}\nAllow more with --memory.")]
    OutOfMemory(Error),
    #[error("{0}\nTo open it under another rule, add --rule RULE.")]
    UnknownRule(Error),
    #[error("cannot write to standard output: {0}")]
    Output(#[from] io::Error),
    #[error("the pattern is already at generation {0}, and cannot be run backward")]
    GenerationPassed(BigUint),
    #[error("{}: it is not a checkpoint of this pattern under this rule, so it was left alone; name a new file", .0.display())]
    NotThisCheckpoint(PathBuf),
    #[error("{}: it is already at generation {}, so it was left alone; name a new file", .0.display(), lifescope::number::abbreviated(.1))]
    CheckpointIsFurther(PathBuf, BigUint),
    #[error("{}: it is not a haul of this search, so it was left alone; name a new file", .0.display())]
    NotThisHaul(PathBuf),
    #[error("{}: it already has {} soups, so it was left alone; ask for more, or name a new file", .0.display(), lifescope::number::grouped(.1))]
    HaulIsFurther(PathBuf, u64),
    #[error("the run ended, but its last checkpoint was not saved")]
    CheckpointNotSaved,
    #[error("only the checkpoint was saved")]
    InterruptedAfterCheckpoint,
    #[error("the census is of the first {}", message!("count-of-soups", count = lifescope::number::abbreviated(.0)))]
    InterruptedAfterSoups(u64),
    #[error("{failed} of {given} patterns could not be read")]
    Unreadable { failed: usize, given: usize },
}

pub fn with_advice(failure: Failure) -> Failure {
    match failure {
        Failure::Library(error) if error.is_out_of_memory() => Failure::OutOfMemory(error),
        Failure::Library(error) if error.is_unknown_rule() => Failure::UnknownRule(error),
        other => other,
    }
}

/// Treats a closed pipe as success, for a command that has more to do than print. A reader such as `head` may leave
/// early, and that is no failure.
pub fn ignore_closed_pipe(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Writes `kind: message` to standard error. Unlike `eprintln!`, this does not panic when standard error is closed.
pub fn print_message(kind: &str, message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{kind}: {}", printable_lines(&message.to_string()));
}

pub fn print_resume_hint(what_is_saved: &str) {
    let words = Vec::from_iter(std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()));
    let arguments = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
    print_message("note", format!("{what_is_saved}; resume with: lifescope {arguments}"));
}
