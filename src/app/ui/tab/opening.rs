//! What a tab does when the pattern that it was opening arrives, or fails to open.

use lifescope::library::field;
use lifescope::workspace::{Speed, View};

use super::canvas::Tool;
use super::guide_state::Guide;
use super::places::PlaceList;
use super::state::Tab;
use crate::document::RunEnds;
use crate::ui::messages::Messages;

impl Tab {
    /// Shows a newly opened pattern in its saved view, or else fitted.
    pub fn on_opened(&mut self, view: Option<View>, messages: &mut Messages) {
        self.identification = None;
        self.is_opening = false;
        (self.pinned, self.places) = (None, PlaceList::default());
        // A small pattern needs room around it for its first moves.
        let margin = if self.document.rule().grid().is_none() { 8 } else { 0 };
        let area = self.document.snapshot().pattern.area_to_show().map(|area| area.grown(margin));
        self.canvas.start_over(area.as_ref());
        // A drag over a pattern that was opened to be looked at must not draw on it.
        if self.document.snapshot().bounds.is_some() {
            self.canvas.tools.tool = Tool::Move;
        }
        self.jump_text = field(&self.document.snapshot().pattern, "Jump").unwrap_or_default().into();
        let restored = self.restoring.take();
        let view = restored.as_ref().and_then(|stored| stored.record.view.clone()).or(view);
        self.guide = Guide::new(view.is_some());
        self.guide.starts_tour = std::mem::take(&mut self.tours_on_opening);
        self.document.worker.set_ends(RunEnds::default());
        match view {
            Some(view) => self.set_view(view),
            None => {
                self.document.worker.set_step_size(1u8.into());
                self.document.set_speed(Speed::Watch);
            }
        }
        if let Some(stored) = restored {
            // The stored workspace is up to date only if no edits were made while it was opening.
            let is_saved = stored.has_workspace() && self.document.snapshot().undo_label.is_none();
            self.finish_recovery(false);
            self.start_recovery(Ok(stored.files), messages);
            if is_saved && let Some(recovery) = &mut self.recovery {
                recovery.assume_saved(self.document.snapshot());
            }
        }
    }

    /// Stops waiting for a pattern to open. Returns whether the tab was made for a pattern that never came, and has not
    /// been used since. If a stored tab was being restored, its workspace is kept, and the next start asks about it.
    pub fn give_up_opening(&mut self) -> bool {
        match self.restoring.take() {
            Some(stored) if stored.has_workspace() => _ = std::fs::remove_file(stored.files.record()),
            Some(stored) => stored.discard(),
            None => {}
        }
        let snapshot = self.document.snapshot();
        std::mem::take(&mut self.is_opening) && snapshot.undo_label.is_none() && snapshot.redo_label.is_none()
    }
}
