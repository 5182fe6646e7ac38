//! Showing the Search panel, and opening what it finds.

use lifescope::Pattern;
use lifescope::workspace::Workspace;

use super::App;
use crate::document::{Document, SharedDocument};
use crate::ui::messages::Severity;
use crate::ui::search::SearchResult;

impl App {
    pub(super) fn toggle_soup_search(&mut self) {
        self.soup_search.is_open ^= true;
        // Close the comments and Identify's panel, since a narrow window has no room for them beside the search.
        if self.soup_search.is_open {
            (self.comments.is_open, self.tab.identification) = (false, None);
        }
    }

    pub(super) fn poll_soup_search(&mut self, ctx: &egui::Context) {
        for result in self.soup_search.poll(ctx) {
            match result {
                SearchResult::Open(_) if self.refuses_for_script() => {}
                SearchResult::Open(pattern) => self.open_find(pattern),
                SearchResult::Saved(path, warning) => {
                    self.messages.post(Severity::Note, tr!("saved-path", path = path.display()));
                    warning.into_iter().for_each(|warning| self.messages.post(Severity::Warning, warning));
                    self.browser.change_collections(&mut self.messages, |_| Ok(()));
                }
                SearchResult::Failed(error) => self.messages.post(Severity::Error, error),
            }
        }
    }

    /// Opens a found pattern in a new tab. As with library patterns, it replaces a tab that was only looked at.
    fn open_find(&mut self, pattern: Pattern) {
        // A tab that was cleared may still have work to undo to.
        let snapshot = self.tab.document.snapshot();
        let has_no_undo = snapshot.undo_label.is_none() && snapshot.redo_label.is_none();
        let has_run = snapshot.timeline.end() != snapshot.timeline.start();
        let is_spare = self.tab.is_free() && (has_no_undo || self.tab.is_browsing);
        let (replaced, bounds) = (is_spare.then_some(self.tab.id), pattern.bounds());
        if self.add_document(
            SharedDocument::new(Document::new(Workspace::of(pattern), &self.group).counted_as_saved()),
            None,
        ) {
            replaced.into_iter().for_each(|id| if has_run { self.close_tab(id) } else { self.discard_tab(id) });
            self.tab.canvas.viewport.fit(bounds.map(|bounds| bounds.grown(8)).as_ref());
            self.tab.is_browsing = !self.split.shows_two_tabs();
        }
    }
}
