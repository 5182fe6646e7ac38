//! Questions about work that would otherwise be lost. Each hands its subject back until it is answered.

use egui::Ui;

use crate::app::file_purpose::FilePurpose;
use crate::app::request::Request;
use crate::app::tab::{CloseReason, RecoveryFile};
use crate::app::widgets::dialog_buttons;
use crate::document::{Snapshot, Workspace};

pub fn ask_to_save(
    ui: &mut Ui,
    requests: &mut Vec<Request>,
    reason: CloseReason,
    snapshot: &Snapshot,
) -> Option<CloseReason> {
    // A pattern file would hold this generation alone, and not what was drawn at others.
    let has_history =
        snapshot.pattern.generation() != snapshot.timeline.start() || snapshot.timeline.edits().count() > 1;
    let (purpose, save) = if has_history || snapshot.path.as_deref().is_some_and(Workspace::is_named_by) {
        (FilePurpose::SaveWorkspace, "Save with history…")
    } else {
        (FilePurpose::SavePattern, "Save…")
    };
    ui.label("The pattern has edits that are not saved.");
    match dialog_buttons(ui, &[(Some(true), save), (Some(false), "Don't save"), (None, "Cancel")]) {
        None => return Some(reason),
        Some(None) => {}
        Some(Some(false)) => requests.push(Request::CloseWithoutSaving(reason)),
        Some(Some(true)) => requests.push(Request::SaveAndClose(purpose, reason)),
    }
    None
}

pub fn ask_to_recover(ui: &mut Ui, requests: &mut Vec<Request>, orphan: RecoveryFile) -> Option<RecoveryFile> {
    let when = match orphan.age().unwrap_or_default().as_secs() / 60 {
        0..2 => "moments".into(),
        minutes @ 2..120 => format!("{minutes} minutes"),
        minutes @ 120..2880 => format!("{} hours", minutes / 60),
        minutes => format!("{} days", minutes / 1440),
    };
    ui.label(format!("lifescope did not close properly. It had saved your work {when} ago."));
    match dialog_buttons(ui, &[(Some(true), "Recover"), (Some(false), "Discard"), (None, "Ask next time")]) {
        None => return Some(orphan),
        Some(None) => {}
        Some(Some(false)) => requests.push(Request::DiscardRecovery(orphan)),
        Some(Some(true)) => requests.push(Request::Recover(orphan)),
    }
    None
}
