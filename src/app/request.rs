//! What the user asks for. Panels and dialogs hand these back, and the shell carries them out.

use std::path::PathBuf;

use super::command::Command;
use super::file_purpose::FilePurpose;
use super::tab::{CloseReason, RecoveryFile};
use crate::document::{Action, Speed};
use crate::geometry::{Bounds, Point, Velocity};

pub enum Request {
    Command(Command),
    Action(Action),
    SetSpeed(Speed),
    CancelJob,
    /// Selects the pencil, with this cell state.
    DrawWith(u8),
    LookAt(Point),
    Fit(Bounds),
    Follow(Option<Velocity>),
    /// Asks about unsaved edits first. A folder or an archive is added to the library instead.
    OpenFile(PathBuf),
    ShowFileDialog(FilePurpose),
    UsePath(PathBuf, FilePurpose),
    CloseWithoutSaving(CloseReason),
    SaveAndClose(FilePurpose, CloseReason),
    Recover(RecoveryFile),
    DiscardRecovery(RecoveryFile),
    /// Drops whatever was to follow the dialog.
    CancelDialog,
}
