//! Scripts in the window: a `run` on its own thread, the `events` that it is sent, and the `output` that it prints.

mod events;
mod output;
mod run;

use std::path::{Path, PathBuf};

pub use events::{PassedEvent, golly_event};
pub use output::ScriptOutput;
pub use run::ScriptRun;

/// The Python files in a folder, by name.
pub fn scripts_in(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|path| path.extension().is_some_and(|it| it == "py")).collect()
}
