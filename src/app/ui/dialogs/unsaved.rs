//! Questions about work that would otherwise be lost. Each function is called in every frame until it has an answer.

use std::path::Path;

use egui::Ui;
use lifescope::number::abbreviated;
use lifescope::workspace::Workspace;

use crate::document::Action;
use crate::ui::file_purpose::FilePurpose;
use crate::ui::request::Request;
use crate::ui::tab::{CloseReason, StoredTab, Tab};
use crate::ui::widgets::{dialog_buttons, dialog_buttons_with_default, file_name};

/// Asks whether to save a tab before it closes, and hands `reason` back until the user answers. The buttons are always
/// the same, but Enter chooses a workspace if the tab has history or came from one.
pub fn ask_to_save(ui: &mut Ui, requests: &mut Vec<Request>, reason: CloseReason, tab: &Tab) -> Option<CloseReason> {
    let snapshot = tab.document.snapshot();
    let has_history = snapshot.pattern.generation() != snapshot.timeline.start() || snapshot.timeline.edits().len() > 1;
    ui.label(tr!("unsaved-edits", name = tab.name()));
    ui.weak(tr!("save-choice-help"));
    if has_history && snapshot.bounds.is_none() {
        ui.colored_label(ui.visuals().warn_fg_color, tr!("only-history-has-cells"));
    }
    let buttons = [
        (Some(Some(FilePurpose::SavePattern)), tr!("save-pattern")),
        (Some(Some(FilePurpose::SaveWorkspace)), tr!("save-workspace")),
        (Some(None), tr!("dont-save")),
        (None, tr!("cancel")),
    ];
    let is_workspace = has_history || snapshot.path.as_deref().is_some_and(Workspace::is_named_by);
    requests.push(match dialog_buttons_with_default(ui, &buttons, is_workspace.into()) {
        None => return Some(reason),
        Some(None) => return None,
        Some(Some(None)) => Request::CloseWithoutSaving(reason),
        Some(Some(Some(purpose))) => Request::SaveAndClose(purpose, reason),
    });
    None
}

/// Asks which generation to save, when bookmarks are at earlier ones. Returns whether the question is still unanswered.
pub fn ask_which_generation(ui: &mut Ui, requests: &mut Vec<Request>, path: &Path, tab: &Tab) -> bool {
    let snapshot = tab.document.snapshot();
    let now = snapshot.pattern.generation();
    let [start, now] = [snapshot.timeline.latest_edit(now).generation(), now]
        .map(|it| tr!("save-generation", generation = abbreviated(it)));
    ui.label(tr!("tour-starts-earlier"));
    let answer = dialog_buttons(ui, &[(Some(true), &*start), (Some(false), &*now), (None, tr!("cancel"))]);
    requests.extend(answer.flatten().map(|is_start| match is_start {
        true => Request::Action(Action::SaveLatestEdit(path.into())),
        false => Request::SaveThisGeneration(path.into()),
    }));
    answer.is_none()
}

/// Asks whether to replace a file that has changed on disk. Returns whether the question is still unanswered.
pub fn ask_to_replace(ui: &mut Ui, requests: &mut Vec<Request>, path: &Path, purpose: FilePurpose) -> bool {
    ui.label(tr!("file-changed-on-disk", name = file_name(path)));
    let buttons = [(Some(false), tr!("choose-another-name")), (Some(true), tr!("replace")), (None, tr!("cancel"))];
    let answer = dialog_buttons(ui, &buttons);
    match answer.flatten() {
        Some(true) => requests.push(Request::SaveOver(path.into())),
        Some(false) => requests.push(Request::ShowFileDialog(purpose)),
        None => {}
    }
    answer.is_none()
}

pub fn ask_to_recover(ui: &mut Ui, requests: &mut Vec<Request>, stored_tabs: Vec<StoredTab>) -> Option<Vec<StoredTab>> {
    let when = match stored_tabs.iter().filter_map(StoredTab::age).min().unwrap_or_default().as_secs() / 60 {
        0..2 => tr!("age-in-moments").into(),
        minutes @ 2..120 => tr!("age-in-minutes", minutes),
        minutes @ 120..2880 => tr!("age-in-hours", hours = minutes / 60),
        minutes => tr!("age-in-days", days = minutes / 1440),
    };
    ui.label(tr!("recovery-offer", tabs = tr!("count-of-tabs", count = abbreviated(&stored_tabs.len())), when));
    match dialog_buttons(
        ui,
        &[(Some(true), tr!("recover")), (Some(false), tr!("discard")), (None, tr!("ask-next-time"))],
    ) {
        None => return Some(stored_tabs),
        Some(None) => {}
        Some(Some(false)) => requests.push(Request::DiscardRecovery(stored_tabs)),
        Some(Some(true)) => requests.push(Request::Recover(stored_tabs)),
    }
    None
}
