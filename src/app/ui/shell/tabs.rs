//! Opening, choosing and closing tabs.

use std::mem;

use lifescope::Pattern;
use lifescope::workspace::{View, Workspace};

use super::App;
use crate::document::{Action, Document, SharedDocument};
use crate::ui::command::Command;
use crate::ui::dialogs::Dialog;
use crate::ui::messages::Severity;
use crate::ui::tab::{CloseReason, Split, SplitKind, StoredTab, Tab, TabId, Tool};

/// Tabs are limited because each has two threads: one for its document, and one for its automatic saves.
const MAX_TABS: usize = 50;

impl App {
    /// Returns all the tabs, in the order in which they are shown.
    pub fn tabs(&self) -> Vec<&Tab> {
        let mut tabs: Vec<&Tab> = self.background.iter().chain([&self.tab]).collect();
        tabs.sort_by_key(|tab| tab.place);
        tabs
    }

    /// Puts the given tabs in this order by exchanging their places. Other tabs stay where they are.
    pub(super) fn reorder_tabs(&mut self, order: &[TabId]) {
        let places: Vec<_> = self.tabs().iter().filter(|tab| order.contains(&tab.id)).map(|tab| tab.place).collect();
        for (id, place) in order.iter().zip(places) {
            for tab in self.tabs_mut().filter(|tab| tab.id == *id) {
                tab.place = place;
            }
        }
    }

    pub fn title(&self) -> String {
        let snapshot = self.tab.document.snapshot();
        match snapshot.path {
            None if snapshot.timeline.is_blank() => "lifescope".into(),
            _ => format!(
                "{}{} - lifescope",
                self.tab.name(),
                if snapshot.is_unsaved { tr!("edited-suffix") } else { "" }
            ),
        }
    }

    pub(super) fn tabs_mut(&mut self) -> impl Iterator<Item = &mut Tab> {
        self.background.iter_mut().chain([&mut self.tab])
    }

    pub(super) fn tab_mut(&mut self, id: TabId) -> Option<&mut Tab> {
        self.tabs_mut().find(|tab| tab.id == id)
    }

    /// Returns the tab that is in view together with the current one, if there is one.
    pub(super) fn other_tab(&self) -> Option<&Tab> {
        if self.split.shows_two_tabs() { self.background.last() } else { None }
    }

    /// Makes an edit of any comments or names that are being typed, so that what follows includes them.
    pub(super) fn finish_typing(&mut self) {
        self.tab.canvas.annotator.finish_typing(&mut self.tab.document);
        for action in [self.inspector.about.take_edit(), self.inspector.bookmarks.take_edit()].into_iter().flatten() {
            self.tab.document.send(action);
        }
    }

    /// Adds a tab and makes it the current one. Returns whether that could be done.
    pub(super) fn add_tab(&mut self, workspace: Workspace) -> bool {
        let view = workspace.view.clone();
        self.add_document(SharedDocument::new(Document::new(workspace, &self.group)), view)
    }

    pub(super) fn add_document(&mut self, document: SharedDocument, view: Option<View>) -> bool {
        let tab = match self.background.len() + 1 {
            MAX_TABS.. => Err(tr!("too-many-tabs", max_tabs = MAX_TABS)),
            _ => Tab::new(document).map_err(|error| tr!("cannot-open-tab", error)),
        };
        let Ok(mut tab) = tab.inspect_err(|error| self.messages.post(Severity::Error, error)) else { return false };
        if let Some(folder) = &self.recovery_folder {
            tab.save_automatically_in(folder, &mut self.messages);
        }
        if let Some(view) = view {
            tab.set_view(view);
        }
        if matches!(self.split.kind, SplitKind::Overlay) {
            self.toggle_split(SplitKind::Single);
        }
        let id = tab.id;
        self.background.insert(0, tab);
        self.select_tab(id);
        true
    }

    /// Adds an empty tab under the current tab's rule, without its grid. Returns whether that could be done.
    pub(super) fn add_empty_tab(&mut self) -> bool {
        let is_added = self.add_tab(Workspace::of(Pattern::empty_in(&self.universe, self.rule().without_grid())));
        if is_added {
            self.tab.canvas.tools.tool = Tool::Draw;
        }
        is_added
    }

    pub(super) fn duplicate_tab(&mut self) {
        let tool = self.tab.canvas.tools.tool;
        if self.add_tab(self.tab.document.snapshot().workspace(self.tab.view())) {
            self.tab.is_copy = true;
            self.tab.canvas.tools.tool = tool;
        }
    }

    /// Opens a pattern in a new tab, unless the current tab has nothing to lose. A file that is already open in another
    /// tab, with no unsaved edits, reuses that tab.
    pub(super) fn open(&mut self, action: Action) {
        self.browser.is_gallery_open = false;
        let is_same = |tab: &&Tab| match (&action, &tab.document.snapshot().path) {
            (Action::Open { path, rule: None }, Some(open)) => {
                !tab.has_unsaved_edits() && path == open && tab.id != self.tab.id
            }
            _ => false,
        };
        // A file that is already open is still read again, since it may have changed.
        if let Some(id) = self.tabs().into_iter().find(is_same).map(|tab| tab.id) {
            self.select_tab(id);
        } else if !self.tab.can_be_replaced() && !self.add_empty_tab() {
            return;
        }
        self.tab.is_browsing = false;
        self.tab.open(action);
    }

    pub(super) fn restore(&mut self, stored_tabs: Vec<StoredTab>) {
        let mut current = None;
        for stored in stored_tabs {
            if !self.tab.can_be_replaced() && !self.add_empty_tab() {
                break;
            }
            if stored.record.is_current {
                current = Some(self.tab.id);
            }
            self.tab.restore(stored);
        }
        if let Some(id) = current {
            self.select_tab(id);
        }
    }

    /// Makes a tab the current one. With two tabs in view, it takes the current tab's side, unless it is already on the
    /// other side.
    pub(super) fn select_tab(&mut self, id: TabId) {
        let Some(place) = self.background.iter().position(|tab| tab.id == id) else { return };
        self.finish_typing();
        self.tab.canvas.tools.finish_drag(&mut self.tab.document);
        let is_other_side = self.split.shows_two_tabs() && place + 1 == self.background.len();
        let mut left = mem::replace(&mut self.tab, self.background.remove(place));
        if is_other_side {
            self.tab.canvas.tools.tool = left.canvas.tools.tool;
        }
        left.is_browsing = false;
        match self.split.kind {
            SplitKind::Overlay => {
                self.tab.canvas.viewport.jump_to(left.canvas.viewport.camera.clone());
                left.hide();
            }
            SplitKind::SideBySide if is_other_side => {}
            SplitKind::SideBySide => left.hide(),
            SplitKind::Single | SplitKind::TwoViews(_) => {
                self.split = Split::default();
                left.hide();
            }
        }
        if is_other_side {
            self.split.swap_sides()
        } else {
            self.split.step_apart()
        }
        let stays_in_view = usize::from(self.split.shows_two_tabs() && !is_other_side);
        self.background.insert(self.background.len() - stays_in_view, left);
        self.messages.withdraw(|_| true);
    }

    pub(super) fn select_neighbour(&mut self, places: isize) {
        self.messages.clear();
        let tabs = self.tabs();
        let place = tabs.iter().position(|tab| tab.id == self.tab.id).unwrap_or(0) as isize;
        self.select_tab(tabs[(place + places).rem_euclid(tabs.len() as isize) as usize].id);
    }

    /// Closes the current tab or quits, after asking about each tab that would lose unsaved edits.
    pub(super) fn ask_to_close(&mut self, reason: CloseReason) {
        let is_closing = |tab: &&Tab| reason == CloseReason::Quit || tab.id == self.tab.id;
        let closing: Vec<&Tab> = self.tabs().into_iter().filter(is_closing).collect();
        let saving = closing.iter().find(|tab| tab.document.status.is_saving).map(|tab| tab.id);
        match (saving, closing.iter().find(|tab| tab.has_unsaved_edits() && !tab.is_abandoned).map(|tab| tab.id)) {
            // Closing now would cancel the save in progress.
            (Some(id), _) => {
                if let Some(tab) = self.tab_mut(id) {
                    tab.after_saving = Some(reason);
                }
                self.messages.post(Severity::Note, tr!("closing-after-save"));
            }
            (None, Some(id)) => {
                self.select_tab(id);
                self.dialog = Some(Dialog::Unsaved(reason));
            }
            (None, None) if reason == CloseReason::Quit => self.has_quit = true,
            (None, None) => self.close_tab(self.tab.id),
        }
    }

    pub(super) fn ask_to_close_tab(&mut self, id: TabId) {
        if self.tabs().iter().any(|tab| tab.id == id && (tab.has_unsaved_edits() || tab.document.status.is_saving)) {
            self.select_tab(id);
            self.ask_to_close(CloseReason::Tab);
        } else {
            self.close_tab(id);
        }
    }

    /// Closes a tab, and keeps it among the closed tabs so that it can be reopened.
    pub(super) fn close_tab(&mut self, id: TabId) {
        if let Some((tab, closed)) = self.remove_tab(id).zip(self.closed_tabs.as_mut()) {
            tab.move_to_closed(closed);
        }
    }

    /// Closes a tab for good and deletes its automatic saves. Use this only for a tab that holds none of the user's
    /// work.
    pub(super) fn discard_tab(&mut self, id: TabId) {
        if let Some(mut tab) = self.remove_tab(id) {
            tab.finish_recovery(false);
        }
    }

    pub(super) fn reopen_tab(&mut self) {
        if self.background.len() + 1 >= MAX_TABS {
            return self.messages.post(Severity::Error, tr!("too-many-tabs", max_tabs = MAX_TABS));
        }
        let closed = self.closed_tabs.as_mut().zip(self.recovery_folder.as_deref());
        match closed.map_or(Ok(None), |(closed, folder)| closed.take_last(folder, &mut self.messages)) {
            Ok(Some(stored)) => self.restore(vec![stored]),
            Ok(None) => self.messages.post(Severity::Note, tr!("no-closed-tab")),
            Err(error) => self.messages.post(Severity::Error, tr!("cannot-open-tab", error)),
        }
    }

    /// Takes a tab out of the window and returns it. If it was the only tab, an empty one takes its place.
    fn remove_tab(&mut self, id: TabId) -> Option<Tab> {
        if id == self.tab.id || self.background.last().is_some_and(|other| other.id == id) {
            self.toggle_split(SplitKind::Single);
        }
        match self.background.last() {
            _ if id != self.tab.id => {}
            Some(last) => self.select_tab(last.id),
            None => _ = self.add_tab(Workspace::of(Pattern::empty_in(&self.universe, Default::default()))),
        }
        let mut tab = self.background.extract_if(.., |tab| tab.id == id).next()?;
        tab.give_up_opening();
        Some(tab)
    }

    /// Saves the tabs, the soup search and the settings for the next start. After a crash, that start asks before it
    /// opens the tabs.
    pub fn finish(&mut self) {
        let current = self.tab.id;
        let was_closed = self.has_quit;
        for tab in self.tabs_mut() {
            tab.autosave(tab.id == current, was_closed);
        }
        for tab in self.tabs_mut() {
            tab.finish_recovery(true);
        }
        if let Some(closed) = &mut self.closed_tabs {
            closed.poll(true, &mut self.messages);
        }
        self.soup_search.finish();
        self.settings_file.save_if_changed(&self.settings, &mut self.messages);
    }

    /// Changes to this kind of split, or back to a single view if it is the present one.
    pub(super) fn toggle_split(&mut self, kind: SplitKind) {
        let is_current_kind = mem::discriminant(&kind) == mem::discriminant(&self.split.kind);
        self.split = Split::default();
        for tab in &mut self.background {
            tab.hide();
        }
        match (kind, self.background.last()) {
            _ if is_current_kind => {}
            (SplitKind::SideBySide | SplitKind::Overlay, None) => {
                self.messages.post(Severity::Note, tr!("needs-second-tab"))
            }
            (kind, other) => {
                self.tab.is_browsing = false;
                self.split.is_on_the_right =
                    other.is_some_and(|other| other.place < self.tab.place && matches!(kind, SplitKind::SideBySide));
                match other.filter(|_| matches!(kind, SplitKind::Overlay)) {
                    Some(other) if Split::are_level([&self.tab.document, &other.document]) => {
                        self.split.step_together()
                    }
                    Some(_) => {
                        let offer = (Command::StepTogether, tr!("step-together"));
                        self.messages.offer(Severity::Note, tr!("overlay-at-other-generations"), &[offer]);
                    }
                    None => {}
                }
                self.split.kind = kind;
            }
        }
    }
}
