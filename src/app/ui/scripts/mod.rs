//! Scripts in the window: the `active` one's `run` on its own thread, the `events` that it is sent, and its `output`.

mod active;
mod events;
mod output;
mod run;

use std::path::{Path, PathBuf};

pub use active::ActiveScript;
pub use events::{PassedEvent, golly_event};
pub use output::ScriptOutput;
pub use run::ScriptRun;

/// Lists the Python files in a folder, sorted by name.
pub fn scripts_in(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).max_depth(1).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| entry.into_path()).filter(|path| path.extension().is_some_and(|it| it == "py")).collect()
}
