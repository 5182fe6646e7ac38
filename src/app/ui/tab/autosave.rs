//! When a tab is saved automatically, and what the user is told if that fails.

use std::io;
use std::path::Path;

use super::closed::ClosedTabs;
use super::recovery::Recovery;
use super::state::Tab;
use super::stored::{TabFiles, TabRecord};
use crate::ui::messages::{Messages, Severity};

impl Tab {
    pub fn save_automatically_in(&mut self, folder: &Path, messages: &mut Messages) {
        self.start_recovery(TabFiles::create(folder), messages);
    }

    pub(super) fn start_recovery(&mut self, files: io::Result<TabFiles>, messages: &mut Messages) {
        let warn = |error: &_| messages.post(Severity::Warning, tr!("autosave-unavailable", error));
        self.recovery = files.map_err(Into::into).and_then(Recovery::start).inspect_err(warn).ok();
    }

    pub fn autosave_if_due(&mut self, is_current: bool, messages: &mut Messages) {
        if self.recovery.as_ref().is_some_and(|recovery| recovery.is_due(self.document.snapshot(), is_current)) {
            self.autosave(is_current, false);
        }
        if let Some(error) = self.recovery.as_mut().and_then(Recovery::take_failure) {
            messages.post(Severity::Warning, tr!("autosave-failed", error));
        }
    }

    /// Starts an automatic save now. `was_closed` means that the window is closing normally, and has not crashed.
    pub fn autosave(&mut self, is_current: bool, was_closed: bool) {
        let snapshot = self.document.snapshot();
        let view = self.view();
        let is_abandoned = was_closed && self.is_abandoned;
        let mut record = TabRecord::new(snapshot.path.as_deref(), snapshot.is_unsaved && !is_abandoned, is_current);
        record.was_closed = was_closed;
        record.file_stamp = snapshot.file_stamp;
        match &mut self.recovery {
            Some(recovery) if is_abandoned => recovery.drop_edits(record),
            Some(recovery) => recovery.save(snapshot, record, view),
            None => {}
        }
    }

    /// Saves the tab for the last time, and moves its files among those of the closed tabs.
    pub fn move_to_closed(mut self, closed: &mut ClosedTabs) {
        self.autosave(true, false);
        if let Some(recovery) = self.recovery {
            closed.add(recovery);
        }
    }

    /// Stops saving automatically. With `keep`, the tab comes back at the next start.
    pub fn finish_recovery(&mut self, keep: bool) {
        if let Some(recovery) = self.recovery.take() {
            recovery.finish(keep);
        }
    }
}
