//! The commands for bookmarks, labels and tours.

use super::App;
use crate::document::{Action, Edit, Post, ScriptEdit};
use crate::ui::command::Command;
use crate::ui::messages::Severity;
use crate::ui::panels::InspectorPage;
use crate::ui::tab::Tool;

impl App {
    /// Adds the bookmark, and opens its fields for typing.
    pub(super) fn add_bookmark(&mut self) {
        let (bookmark, index) = (self.tab.present_bookmark(), self.tab.script().bookmarks.len());
        self.inspector.page = Some(InspectorPage::Places);
        if !self.status().is_editing {
            self.inspector.bookmarks.edit(self.tab.id, index, &bookmark);
            self.tab.guide.bookmark = Some(index);
        }
        self.send(Action::EditScript(ScriptEdit::AddBookmark(bookmark).into()));
    }

    pub(super) fn step_through_bookmarks(&mut self, by: isize) {
        match self.has_bookmarks() {
            true => self.tab.step_through_bookmarks(by),
            false => self.messages.post(Severity::Note, self.no_bookmarks()),
        }
    }

    /// Pans left or right. While a tour of bookmarks plays, it goes to another stop instead, as in a slide show.
    pub(super) fn go_sideways(&mut self, way: i8) {
        match self.tab.guide.is_touring() && self.tab.guide.bookmark.is_some() {
            true => self.tab.step_through_bookmarks(way.into()),
            false => self.viewport().pan_step([way.into(), 0.0]),
        }
    }

    pub(super) fn play_tour(&mut self) {
        self.messages.clear();
        if self.can_play_tour() {
            self.tab.start_tour(0)
        } else {
            self.messages.post(Severity::Note, self.no_bookmarks())
        }
    }

    pub(super) fn choose_label_tool(&mut self) {
        self.tab.canvas.tools.tool = Tool::Label;
        self.messages.post(Severity::Note, Command::LabelTool.help());
    }

    /// Deletes the label or arrow that is chosen, or else the selected cells.
    pub(super) fn delete(&mut self) {
        if !self.tab.canvas.annotator.delete_chosen(&mut self.tab.document) {
            self.edit(Edit::ClearInside);
        }
    }

    pub(super) fn copy_for_forum(&mut self) {
        self.send(Action::CopyForForum(self.tab.present_bookmark().shot.into()));
    }

    /// Opens each pattern of a post in a tab, and shows the first.
    pub(super) fn open_patterns(&mut self, Post { patterns, mut warnings }: Post) {
        let mut first = None;
        for pattern in patterns {
            self.open(Action::OpenPattern(pattern, std::mem::take(&mut warnings)));
            first.get_or_insert(self.tab.id);
        }
        if let Some(id) = first {
            self.select_tab(id);
        }
    }
}
