//! Showing the Search panel, and opening what it finds.

use lifescope::Pattern;
use lifescope::workspace::{Speed, Workspace};

use super::App;
use crate::document::{Document, SharedDocument};
use crate::ui::messages::Severity;
use crate::ui::search::SearchEvent;
use crate::ui::tab::Tool;

impl App {
    pub(super) fn toggle_soup_search(&mut self) {
        self.soup_search.is_open ^= true;
        // A narrow window has no room for the inspector beside the search.
        if self.soup_search.is_open {
            self.close_inspector();
        }
    }

    pub(super) fn poll_soup_search(&mut self, ctx: &egui::Context) {
        for result in self.soup_search.poll(ctx) {
            match result {
                SearchEvent::Open(_) if self.refuse_if_script_runs() => {}
                SearchEvent::Open(pattern) => self.open_find(pattern),
                SearchEvent::Saved(path, warning) => {
                    self.messages.post(Severity::Note, tr!("saved-path", path = path.display()));
                    if let Some(warning) = warning {
                        self.messages.post(Severity::Warning, warning);
                    }
                    self.browser.change_collections(&mut self.messages, |_| Ok(()));
                }
                SearchEvent::Failed(error) => self.messages.post(Severity::Error, error),
            }
        }
    }

    /// Opens a found pattern in a new tab. As with library patterns, it replaces a tab that was only looked at.
    fn open_find(&mut self, pattern: Pattern) {
        // A tab that was cleared may still have work to undo to.
        let snapshot = self.tab.document.snapshot();
        let has_no_undo = snapshot.undo_label.is_none() && snapshot.redo_label.is_none();
        let has_run = snapshot.timeline.end() != snapshot.timeline.start();
        let is_spare = self.tab.can_be_replaced() && (has_no_undo || self.tab.is_browsing);
        let replaced = is_spare.then_some(self.tab.id);
        let bounds = pattern.bounds();
        if self.add_document(
            SharedDocument::new(Document::new(Workspace::of(pattern), &self.group).counted_as_saved()),
            None,
        ) {
            if let Some(id) = replaced {
                if has_run { self.close_tab(id) } else { self.discard_tab(id) }
            }
            self.tab.canvas.start_over(bounds.map(|bounds| bounds.grown(8)).as_ref());
            self.tab.canvas.tools.tool = Tool::Move;
            self.tab.document.set_speed(Speed::Watch);
            self.tab.is_browsing = !self.split.shows_two_tabs();
        }
    }
}
