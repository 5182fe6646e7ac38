//! What the documents report.

use std::fmt::Display;

use super::App;
use crate::analysis::Repetition;
use crate::app::command::Command;
use crate::app::dialogs::{Dialog, Prompt};
use crate::app::messages::Severity;
use crate::app::tab::TabId;
use crate::document::{ActionError, DocumentEvent};
use crate::number::abbreviated;

impl App {
    /// A cancelled action reports nothing, so what was waiting for one is given up once nothing is left to wait for.
    pub(super) fn poll_documents(&mut self, ctx: &egui::Context) {
        let polled: Vec<_> =
            self.tabs_mut().map(|tab| (tab.id, tab.document.poll(), tab.document.status.is_behind)).collect();
        let is_saving = self.tabs().iter().any(|tab| tab.document.status.is_saving);
        for (id, events, is_behind) in polled {
            events.into_iter().for_each(|event| self.handle_event(ctx, id, event));
            let is_in_vain = self.tabs_mut().any(|tab| tab.id == id && !is_behind && tab.give_up_opening());
            if is_in_vain && !self.background.is_empty() {
                self.close_tab(id);
            }
        }
        if !is_saving && !self.has_quit && self.dialog.is_none() && self.file_dialog.is_none() {
            self.tabs_mut().for_each(|tab| (tab.after_saving, tab.is_abandoned) = (None, false));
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
            DocumentEvent::Note(text) => say(Severity::Note, &text, &[]),
            DocumentEvent::Warning(text) => say(Severity::Warning, &text, &[]),
            DocumentEvent::Failed(ActionError::Library(error)) if error.is_out_of_memory() => say(
                Severity::Error,
                &message!("two-sentences", first = error, second = tr!("close-tab-forget-undo-list-or")),
                &[],
            ),
            DocumentEvent::Failed(error) => say(Severity::Error, &error, &[]),
            DocumentEvent::Opened { path, view } => {
                if is_current && !tab.is_restoring() {
                    self.messages.clear();
                    path.inspect(|path| self.settings.remember(path));
                }
                tab.on_opened(view, &mut self.messages);
            }
            DocumentEvent::Saved(path) => {
                say(Severity::Note, &tr!("saved-path", path = path.display()), &[]);
                self.settings.remember(&path);
                tab.is_browsing = false;
                if let Some(reason) = tab.after_saving.take() {
                    self.select_tab(id);
                    self.ask_to_close(reason);
                }
            }
            DocumentEvent::SavedToLibrary(path) => {
                say(Severity::Note, &tr!("saved-path", path = path.display()), &[]);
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
            DocumentEvent::Identified(identity) => {
                tab.identification.iter_mut().for_each(|it| it.identity = Some(identity.clone()))
            }
            DocumentEvent::FoundRepetition(found) if found.has_changed => {
                say(Severity::Note, &described(&found), &[(Command::FindNextChange, tr!("find-next-change"))])
            }
            DocumentEvent::FoundRepetition(found) => say(Severity::Note, &described(&found), &[]),
            DocumentEvent::Previewed(preview) => self.export.set_preview(ctx, *preview),
            DocumentEvent::LaterEditsReplaced(count) => say(
                Severity::Warning,
                &tr!(
                    "this-edit-has-replaced-count-from",
                    count = tr!("count-of-later-edits", count = abbreviated(&count))
                ),
                &[(Command::ReplayEdits, tr!("keep-by-replaying")), (Command::Undo, tr!("undo"))],
            ),
            DocumentEvent::PastedFrom(rule) => say(
                Severity::Warning,
                &tr!("pasted-cells-were-made-for-rule", rule),
                &[(Command::UsePastesRule, tr!("switch-to-that-rule"))],
            ),
        }
    }
}

fn described(Repetition { period, start, end, has_changed, starts_late }: &Repetition) -> String {
    let habit = if *period == 1 {
        tr!("stays-the-same").into()
    } else {
        tr!("repeats-with-period-period", period = abbreviated(period))
    };
    let (start, end) = (abbreviated(start), abbreviated(end));
    let opening = match starts_late {
        true => tr!("selection-irregular-before-generation-start-from", start, habit),
        false => tr!("selection-habit-from-generation-start", habit, start),
    };
    if *has_changed {
        tr!("opening-and-first-differs-at-end", opening, end)
    } else {
        tr!("opening-as-far-as-was-checked", opening, end)
    }
}
