//! What the documents report.

use super::App;
use crate::analysis::Repetition;
use crate::app::command::Command;
use crate::app::dialogs::{Dialog, Prompt};
use crate::app::messages::Severity;
use crate::app::tab::TabId;
use crate::document::DocumentEvent;
use crate::number::{abbreviated, counted};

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
        let mut say = |severity, text: String, offers: &'static [_]| match &name {
            Some(name) => self.messages.post(severity, format!("{name}: {text}")),
            None => self.messages.offer(severity, text, offers),
        };
        match event {
            DocumentEvent::Note(text) => say(Severity::Note, text, &[]),
            DocumentEvent::Warning(text) => say(Severity::Warning, text, &[]),
            DocumentEvent::Failed(text) => say(Severity::Error, text, &[]),
            DocumentEvent::Opened { path, view } => {
                if is_current && !tab.is_restoring() {
                    self.messages.clear();
                    path.inspect(|path| self.settings.remember(path));
                }
                tab.on_opened(view, &mut self.messages);
            }
            DocumentEvent::Saved(path) => {
                say(Severity::Note, format!("Saved {}", path.display()), &[]);
                self.settings.remember(&path);
                tab.is_browsing = false;
                if let Some(reason) = tab.after_saving.take() {
                    self.select_tab(id);
                    self.ask_to_close(reason);
                }
            }
            DocumentEvent::SavedToLibrary(path) => {
                say(Severity::Note, format!("Saved {}", path.display()), &[]);
                self.browser.change_collections(&mut self.messages, |_| Ok(()));
                self.settings.library_panel = true;
            }
            DocumentEvent::UnknownRule { message, .. } if self.dialog.is_some() || tab.is_restoring() => {
                say(Severity::Error, message, &[])
            }
            DocumentEvent::UnknownRule { path, message } => {
                tab.is_opening = false;
                self.select_tab(id);
                self.dialog = Some(Dialog::Prompt(Prompt::other_rule(path, message)));
            }
            DocumentEvent::Identified(identity) => {
                tab.identification.iter_mut().for_each(|it| it.identity = Some(identity.clone()))
            }
            DocumentEvent::FoundRepetition(found) if found.has_changed => {
                say(Severity::Note, described(&found), &[(Command::FindNextChange, "Find next change")])
            }
            DocumentEvent::FoundRepetition(found) => say(Severity::Note, described(&found), &[]),
            DocumentEvent::Previewed(preview) => self.export.set_preview(ctx, *preview),
            DocumentEvent::LaterEditsReplaced(count) => say(
                Severity::Warning,
                format!("This edit has replaced {} from the timeline.", counted(&count, "later edit")),
                &[(Command::ReplayEdits, "Keep by replaying"), (Command::Undo, "Undo")],
            ),
            DocumentEvent::PastedFrom(rule) => say(
                Severity::Warning,
                format!("The pasted cells were made for the rule {rule}."),
                &[(Command::UsePastesRule, "Switch to that rule")],
            ),
        }
    }
}

fn described(Repetition { period, start, end, has_changed, starts_late }: &Repetition) -> String {
    let habit =
        if *period == 1 { "stays the same".into() } else { format!("repeats with period {}", abbreviated(period)) };
    let (start, end) = (abbreviated(start), abbreviated(end));
    let opening = match starts_late {
        true => format!("The selection is irregular before generation {start}. From then on it {habit}"),
        false => format!("The selection {habit} from generation {start}"),
    };
    if *has_changed {
        format!("{opening}, and first differs at {end}.")
    } else {
        format!("{opening}, as far as was checked: up to {end}.")
    }
}
