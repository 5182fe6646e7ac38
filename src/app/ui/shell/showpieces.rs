//! The first screen, and Life in Life.

use lifescope::locale::Language;
use lifescope::{Comment, CommentKind, UnitCell};

use super::App;
use crate::document::Action;
use crate::ui::dialogs::{Dialog, UnitCellEntry};
use crate::ui::messages::Severity;

impl App {
    pub(super) fn show_welcome(&mut self) {
        if self.tab.document.snapshot().timeline.is_blank() || self.add_empty_tab() {
            self.tab.shows_welcome = true;
        }
    }

    /// Opens a library pattern, and starts its tour at once.
    pub(super) fn tour_from_library(&mut self, name: String) {
        self.open_file(name.into());
        self.tab.tours_on_opening = true;
    }

    pub(super) fn metafy(&mut self, cell: Option<Box<UnitCell>>) {
        if !self.has_cells() {
            return self.messages.post(Severity::Note, tr!("nothing-to-metafy"));
        }
        // The new tab is named after this one, whose name may be only its file's.
        let pattern = self.tab.document.snapshot().pattern.clone();
        let comments = [&pattern.tagged_comments()[..], &[Comment::new(CommentKind::Name, &self.tab.name())]].concat();
        self.open(Action::OpenMetafied(pattern.with_comments(comments), cell, Language::current()));
    }

    pub(super) fn ask_unit_cell(&mut self) {
        let others = self.tabs().into_iter().filter(|tab| tab.id != self.tab.id);
        let forms = others.map(|tab| (tab.name(), tab.document.snapshot().pattern.clone()));
        self.ask(Dialog::UnitCell(UnitCellEntry::new(forms.filter(|(_, form)| !form.is_empty()).collect())));
    }
}
