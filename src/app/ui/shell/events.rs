//! Handling the events that the tabs' documents report.

use std::fmt::Display;

use lifescope::analysis::Repetition;
use lifescope::number::abbreviated;

use super::App;
use crate::document::{ActionError, DocumentEvent};
use crate::ui::command::Command;
use crate::ui::dialogs::{Dialog, Prompt};
use crate::ui::messages::Severity;
use crate::ui::tab::{Tab, TabId};

impl App {
    /// Handles the events of every tab's document. A cancelled action sends no event, so a tab that is waiting to open
    /// or to close gives up once its worker is idle.
    pub(super) fn poll_documents(&mut self, ctx: &egui::Context) {
        let current = self.tab.id;
        let polled: Vec<_> = self
            .tabs_mut()
            .map(|tab| (tab.id, tab.document.poll(tab.id != current), tab.document.status.is_behind))
            .collect();
        let is_saving = self.tabs().iter().any(|tab| tab.document.status.is_saving);
        for (id, events, is_behind) in polled {
            use DocumentEvent::{Exported, Saved, SavedToLibrary};
            let has_written = events.iter().any(|event| matches!(event, Saved(_) | SavedToLibrary(_) | Exported(_)));
            for event in events {
                self.handle_event(ctx, id, event);
            }
            if let Some(Tab { identification: Some(asked), document, .. }) = self.tab_mut(id)
                && let Err(error) = asked.poll(document.snapshot())
            {
                self.handle_event(ctx, id, DocumentEvent::Failed(error.into()));
            }
            if has_written && let Some(reason) = self.tab_mut(id).and_then(|tab| tab.after_saving.take()) {
                self.select_tab(id);
                self.ask_to_close(reason);
            }
            let failed_to_open = !is_behind && self.tab_mut(id).is_some_and(|tab| tab.give_up_opening());
            if failed_to_open && !self.background.is_empty() {
                self.discard_tab(id);
            }
        }
        // Opening earlier would start work in a tab that was just seen to be idle, and so seems to have failed.
        if let Some(post) = self.pasted_post.take() {
            self.open_patterns(post);
        }
        if !is_saving && !self.has_quit && self.dialog.is_none() && self.file_dialog.is_none() {
            for tab in self.tabs_mut() {
                tab.after_saving = None;
                tab.is_abandoned = false;
            }
        }
    }

    fn handle_event(&mut self, ctx: &egui::Context, id: TabId, event: DocumentEvent) {
        let is_current = id == self.tab.id;
        let Some(tab) = self.background.iter_mut().chain([&mut self.tab]).find(|tab| tab.id == id) else { return };
        // A message about another tab names it, and offers no commands, which would go to the current one.
        let name = (!is_current && !tab.is_opening).then(|| tab.name());
        let mut say = |severity, text: &dyn Display, offers: &[_]| match &name {
            Some(name) => self.messages.post(severity, message!("file-with-cause", name, cause = text)),
            None => self.messages.offer(severity, text, offers),
        };
        match event {
            DocumentEvent::Note(text) | DocumentEvent::Exported(text) => say(Severity::Note, &text, &[]),
            DocumentEvent::Warning(text) => say(Severity::Warning, &text, &[]),
            DocumentEvent::Failed(ActionError::Library(error)) if error.is_out_of_memory() => {
                say(Severity::Error, &message!("two-sentences", first = error, second = tr!("free-memory-advice")), &[])
            }
            DocumentEvent::Failed(error) => say(Severity::Error, &error, &[]),
            DocumentEvent::Opened { path, view } => {
                if is_current && !tab.is_restoring() {
                    self.messages.clear();
                    if let Some(path) = &path {
                        self.settings.remember(path);
                    }
                }
                tab.on_opened(view, &mut self.messages);
            }
            DocumentEvent::FoundPatterns(post) => self.pasted_post = Some(post),
            DocumentEvent::Saved(path) => {
                say(Severity::Note, &tr!("saved-path", path = path.display()), &[]);
                self.settings.remember(&path);
                tab.is_browsing = false;
            }
            DocumentEvent::SavedToLibrary(path) => {
                say(Severity::Note, &tr!("saved-path", path = path.display()), &[]);
                self.settings.remember_pattern(&path.to_string_lossy());
                self.browser.change_collections(&mut self.messages, |_| Ok(()));
                self.settings.library_panel = true;
            }
            DocumentEvent::UnknownRule { error, .. } if self.dialog.is_some() || tab.is_restoring() => {
                say(Severity::Error, &error, &[])
            }
            DocumentEvent::UnknownRule { path, error } => {
                tab.is_opening = false;
                self.select_tab(id);
                self.dialog = Some(Dialog::Prompt(Prompt::other_rule(path, error.to_string())));
            }
            DocumentEvent::Identifying(task, generation, revision) => {
                if let Some(asked) = &mut tab.identification {
                    asked.task = Some((task, revision));
                    asked.generation = generation;
                }
            }
            DocumentEvent::FoundChange(cells, generation) => {
                let is_seen = |area| tab.canvas.viewport.rect.contains(tab.canvas.viewport.spot_of(area).0);
                if let Some(first) = cells.first().filter(|_| !cells.iter().any(is_seen)) {
                    tab.canvas.viewport.look_at(&first.centre());
                }
                tab.canvas.pointed_out = Some((cells, generation));
            }
            DocumentEvent::FoundRepetition(found) if found.has_changed => {
                say(Severity::Note, &describe_repetition(&found), &[(Command::FindNextChange, tr!("find-next-change"))])
            }
            DocumentEvent::FoundRepetition(found) => say(Severity::Note, &describe_repetition(&found), &[]),
            DocumentEvent::Previewed(preview) => self.export.set_preview(ctx, *preview),
            DocumentEvent::LaterEditsReplaced(count) => say(
                Severity::Warning,
                &tr!("later-edits-discarded", count = tr!("count-of-later-edits", count = abbreviated(&count))),
                &[(Command::ReplayEdits, tr!("keep-by-replaying")), (Command::Undo, tr!("undo"))],
            ),
            DocumentEvent::PastedFrom(rule) => say(
                Severity::Warning,
                &tr!("paste-has-other-rule", rule),
                &[(Command::UsePastesRule, tr!("switch-to-that-rule"))],
            ),
        }
    }
}

fn describe_repetition(Repetition { period, start, end, has_changed, starts_late }: &Repetition) -> String {
    let habit = if *period == 1 {
        tr!("stays-the-same").into()
    } else {
        tr!("repeats-with-period", period = abbreviated(period))
    };
    let (start, end) = (abbreviated(start), abbreviated(end));
    let opening = match starts_late {
        true => tr!("selection-irregular-at-first", start, habit),
        false => tr!("selection-regular-from", habit, start),
    };
    if *has_changed {
        tr!("selection-first-differs", opening, end)
    } else {
        tr!("selection-no-change-found", opening, end)
    }
}
