//! What the rows of `command_table` ask about the current tab.

use lifescope::rule::Marks;
use lifescope::{Point, Rule};
use num_bigint::BigInt;

use super::App;
use crate::document::{Direction, Snapshot, Status};
use crate::ui::command::Command;

impl App {
    pub(super) fn can_play_tour(&self) -> bool {
        self.tab.script().has_tour()
    }

    pub(super) fn has_bookmarks(&self) -> bool {
        !self.tab.script().bookmarks.is_empty()
    }

    pub(super) fn no_bookmarks(&self) -> String {
        tr!("no-bookmarks", key = self.keymap.describe(Command::AddBookmark))
    }

    pub(super) fn status(&self) -> &Status {
        &self.tab.document.status
    }

    pub(super) fn snapshot(&self) -> &Snapshot {
        self.tab.document.snapshot()
    }

    pub(super) fn rule(&self) -> &Rule {
        self.tab.document.rule()
    }

    pub(super) fn origin(&self) -> Point {
        self.snapshot().timeline.origin.clone()
    }

    pub(super) fn step(&self) -> BigInt {
        self.status().step.clone().into()
    }

    pub(super) fn has_cells(&self) -> bool {
        self.snapshot().bounds.is_some()
    }

    pub(super) fn has_selection(&self) -> bool {
        self.tab.document.selection.is_some()
    }

    pub(super) fn has_cells_to_move(&self) -> bool {
        self.has_selection() || self.snapshot().floating.is_some()
    }

    pub(super) fn has_past(&self) -> bool {
        self.snapshot().pattern.generation() > self.snapshot().timeline.start()
    }

    pub(super) fn has_future(&self) -> bool {
        self.snapshot().pattern.generation() < self.snapshot().timeline.end()
    }

    pub(super) fn has_later_edit(&self) -> bool {
        self.snapshot().timeline.edits_after(self.snapshot().pattern.generation()).next().is_some()
    }

    pub(super) fn has_other_tabs(&self) -> bool {
        !self.background.is_empty()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.snapshot().undo_label.is_some()
    }

    pub(super) fn can_redo(&self) -> bool {
        self.snapshot().redo_label.is_some()
    }

    pub(super) fn is_running_backward(&self) -> bool {
        self.status().playing == Some(Direction::Backward)
    }

    /// Whether the picker for stamps is showing. The soup search's panel takes its place while that is open.
    pub(super) fn shows_stamps(&self) -> bool {
        self.settings.library_panel && !self.soup_search.is_open
    }

    pub(super) fn paste_has_other_rule(&self) -> bool {
        self.snapshot().floating.as_ref().is_some_and(|paste| !paste.cutout.cells().rule().evolves_like(self.rule()))
    }

    /// The rule in its History, Super or plain form, unless it has no such form or is in it already.
    pub(super) fn rule_with_marks(&self, marks: Option<Marks>) -> Option<Rule> {
        self.rule().with_marks(marks).filter(|changed| changed != self.rule())
    }
}
