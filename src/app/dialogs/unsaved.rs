//! Questions about work that would otherwise be lost.

use egui::Ui;

use super::{Dialog, choice};
use crate::app::App;
use crate::app::shell::files::{Plan, Purpose};
use crate::app::tab::recovery::Claim;
use crate::document::{Action, Workspace};

impl App {
    pub(super) fn unsaved_dialog(&mut self, ui: &mut Ui, plan: Plan) -> Option<Dialog> {
        let snapshot = &self.status.snapshot;
        // A pattern file would hold this generation alone, and not what was drawn at others.
        let has_history =
            snapshot.pattern.generation() != snapshot.timeline.start() || snapshot.timeline.edits().count() > 1;
        let (purpose, save) = if has_history || snapshot.path.as_deref().is_some_and(Workspace::is_named_by) {
            (Purpose::SaveWorkspace, "Save with history…")
        } else {
            (Purpose::SavePattern, "Save…")
        };
        ui.label("The pattern has edits that are not saved.");
        match choice(ui, &[(Some(true), save), (Some(false), "Don't save"), (None, "Cancel")]) {
            None => return Some(Dialog::Unsaved(plan)),
            Some(None) => {}
            Some(Some(false)) => self.follow(plan),
            Some(Some(true)) => {
                self.files.after_saving = Some(plan);
                self.browse(purpose);
            }
        }
        None
    }

    pub(super) fn recover_dialog(&mut self, ui: &mut Ui, orphan: Claim) -> Option<Dialog> {
        let when = match orphan.age().unwrap_or_default().as_secs() / 60 {
            0..2 => "moments".into(),
            minutes @ 2..120 => format!("{minutes} minutes"),
            minutes @ 120..2880 => format!("{} hours", minutes / 60),
            minutes => format!("{} days", minutes / 1440),
        };
        ui.label(format!("lifescope did not close properly. It had saved your work {when} ago."));
        match choice(ui, &[(Some(true), "Recover"), (Some(false), "Discard"), (None, "Ask next time")]) {
            None => return Some(Dialog::Recover(orphan)),
            Some(None) => {}
            Some(Some(false)) => {
                orphan.discard();
                return self.recovery.as_ref()?.find_orphan().map(Dialog::Recover);
            }
            Some(Some(true)) => {
                self.send(Action::Recover(orphan.path.clone()));
                self.files.recovering = Some(orphan);
            }
        }
        None
    }
}
