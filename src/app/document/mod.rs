//! The open pattern, with its history, selection and undo list.
//!
//! A [`Document`] is plain synchronous code: [`Document::apply`] performs an [`Action`] wholly or not
//! at all. The [`Worker`] runs one on its own thread, so that the window never waits, and there a long
//! jump moves the document in stages.
//!
//! `state` holds the data and its basic operations. `travel`, `copy_paste`, `editing`, `selection`, `rewriting`, `analysis`,
//! `files`, `export`, `scripted` and `undo` each build one kind of action on those, and `dispatch` chooses among them.

mod action;
mod analysis;
mod cache;
mod clipboard;
mod copy_paste;
mod dispatch;
mod editing;
mod error;
mod export;
mod files;
mod group;
mod history;
#[cfg(test)]
mod model_test;
mod patch;
mod queue;
mod rewriting;
mod samples;
mod scripted;
mod selection;
mod snapshot;
mod soup;
mod speed;
mod state;
#[cfg(test)]
mod tests;
mod travel;
mod undo;
mod view;
mod worker;
mod workspace;

pub use crate::tree::Transform;
pub use action::{Action, Destination, DocumentEvent, Edit, Gesture, ScriptedState};
pub use clipboard::Clipboard;
pub use error::{ActionError, ActionResult};
pub use group::DocumentGroup;
pub use history::{Revision, Timeline};
pub use patch::{CellPatch, FloatingPaste, PasteMode};
pub use queue::{Direction, Status, WorkerJob};
pub use samples::{Sample, Samples};
pub use snapshot::Snapshot;
pub use soup::{Soup, Symmetry};
pub use speed::Speed;
pub use state::Document;
pub use view::View;
pub use worker::Worker;
pub use workspace::Workspace;
