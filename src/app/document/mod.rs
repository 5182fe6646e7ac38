//! The open pattern, with its history, selection and undo list.
//!
//! A [`Document`] is plain synchronous code: [`Document::apply`] performs an [`Action`] wholly or not
//! at all. The [`Worker`] runs one on its own thread, so that the window never waits, and there a long
//! jump moves the document in stages. A script sends the same actions to the same documents, from its own thread.
//!
//! `state` holds the data and its basic operations. `travel`, `copy_paste`, `editing`, `selection`, `rewriting`, `analysis`,
//! `bookmarks`, `files`, `export`, `scripted` and `undo` each build one kind of action on those, and `dispatch` chooses among them.

mod action;
mod analysis;
mod bookmarks;
mod chart;
mod clipboard;
mod copy_paste;
mod dispatch;
mod editing;
mod error;
mod export;
mod files;
mod group;
#[cfg(test)]
mod model_test;
mod queue;
mod rewriting;
mod script_edit;
mod scripted;
mod selection;
mod settling;
mod snapshot;
mod state;
mod step_tuner;
#[cfg(test)]
mod tests;
mod travel;
mod undo;
mod worker;

use lifescope::workspace::{Pace, Revision, Sample, Samples, Speed, Timeline, View, Workspace};
use lifescope::{PasteMode, RandomFill, Transform};

pub use action::{Action, Destination, DocumentEvent, Edit, Gesture, Post};
pub use clipboard::Clipboard;
pub use error::{ActionError, ActionResult};
pub use group::DocumentGroup;
pub use queue::{Direction, RunEnds, Status, WorkerJob};
pub use script_edit::ScriptEdit;
pub use snapshot::Snapshot;
pub use state::Document;
pub use state::FloatingPaste;
pub use worker::{SharedDocument, Worker};
