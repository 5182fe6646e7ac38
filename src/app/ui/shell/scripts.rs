//! Starting a script, serving it in each frame, and ending it.

use std::mem;

use lifescope::Error;

use super::App;
use crate::script::{Question, ScriptError};
use crate::ui::command::{Command, Situation};
use crate::ui::dialogs::{Dialog, QuestionEntry};
use crate::ui::file_purpose::FilePurpose;
use crate::ui::keymap::{Focus, name_of};
use crate::ui::messages::Severity;
use crate::ui::scripts::{ActiveScript, PassedEvent, ScriptRun, golly_event};

impl App {
    /// Asks the running script to stop. With `waits`, blocks until it has ended.
    pub(super) fn stop_script(&mut self, waits: bool) {
        let Some(mut script) = self.script.take() else { return };
        let Some(run) = &script.run else { return };
        run.stop();
        if !self.end_script(&mut script, waits) {
            self.script = Some(script);
        }
    }

    pub(super) fn serve_script(&mut self, ctx: &egui::Context) {
        if self.dialog.is_none() && self.file_dialog.is_none() {
            self.answer_script(None);
        }
        if let Some(mut script) = self.script.take() {
            if script.run.is_none() && !self.tabs().iter().any(|tab| tab.document.status.is_active()) {
                self.start_script(&mut script);
            }
            if !self.end_script(&mut script, false) {
                self.take_script_changes(&mut script);
                self.exchange_events(ctx, &script);
                self.ask_for_script(&mut script);
                self.script = Some(script);
            }
        } else if self.focus == Focus::Canvas {
            let bound = |event: &_| self.settings.script_keys.get(&name_of(event)?).cloned();
            let pressed = ctx.input_mut(|input| input.events.extract_if(.., |event| bound(event).is_some()).last());
            if let Some(path) = pressed.as_ref().and_then(bound) {
                self.run_script(path);
            }
        }
        let is_locked = self.script.is_some();
        for tab in self.tabs_mut() {
            tab.document.is_locked = is_locked;
        }
    }

    fn start_script(&mut self, script: &mut ActiveScript) {
        for tab in self.tabs_mut() {
            tab.is_browsing = false;
            script.users_tabs.push(tab.id);
        }
        let layers = self.tabs_as_layers();
        script.run = Some(ScriptRun::start(script.path.clone(), layers, self.surroundings(), self.group.clone()));
    }

    fn take_script_changes(&mut self, script: &mut ActiveScript) {
        if let Some(layers) = script.run.as_ref().and_then(|run| run.mailbox().layers.take()) {
            self.show_layers(layers, script);
        }
        let Some(run) = &script.run else { return };
        let mut mailbox = run.mailbox();
        // If an update is still waiting, it has a newer view than the window's, and the script must keep seeing that.
        if mailbox.layers.is_none() {
            mailbox.surroundings = self.surroundings();
        }
        let printed = mem::take(&mut mailbox.printed.text);
        self.script_output.is_open |= self.script_output.text.is_empty() && !printed.is_empty();
        self.script_output.push(&printed);
    }

    fn exchange_events(&mut self, ctx: &egui::Context, script: &ActiveScript) {
        let Some(run) = &script.run else { return };
        let passed = mem::take(&mut run.mailbox().passed_events);
        for event in passed.iter().filter_map(|event| PassedEvent::parse(event)) {
            match event {
                PassedEvent::Key(key) => {
                    if let Some(command) = self.keymap.command(&key).filter(|it| it.works_in(Situation::InScripts)) {
                        self.perform(command);
                    }
                }
                PassedEvent::Click => self.tab.canvas.tools.start_panning(ctx),
            }
        }
        let mut mailbox = run.mailbox();
        let viewport = &self.tab.canvas.viewport;
        if !mailbox.wants_events() || self.focus != Focus::Canvas {
            return;
        }
        let is_on_canvas =
            |at| viewport.rect.contains(at) && ctx.layer_id_at(at).is_none_or(|it| it == egui::LayerId::background());
        let mut events = ctx.input(|input| input.events.clone());
        events.retain(|event| {
            let command = name_of(event).and_then(|key| self.keymap.command(&key));
            let words = golly_event(event, |at| is_on_canvas(at).then(|| viewport.cell_at(at)));
            match words {
                Some(words) if !matches!(command, Some(Command::Cancel | Command::Quit)) => {
                    mailbox.queue(words);
                    false
                }
                _ => true,
            }
        });
        ctx.input_mut(|input| input.events = events);
    }

    fn ask_for_script(&mut self, script: &mut ActiveScript) {
        let Some(run) = &script.run else { return };
        if self.dialog.is_some() || self.file_dialog.is_some() {
            return;
        }
        let Some(question) = run.mailbox().question.take() else { return };
        script.is_asking = true;
        match question {
            Question::Path { kind, folder, name, .. } => self.browse_at(FilePurpose::ForScript(kind), folder, name),
            question => self.dialog = Some(Dialog::Question(QuestionEntry::new(question))),
        }
    }

    /// Returns whether the script has ended, and if so tells the user how. With `waits`, blocks until it ends.
    fn end_script(&mut self, script: &mut ActiveScript, waits: bool) -> bool {
        fn again() -> [(Command, &'static str); 1] {
            [(Command::RunLastScript, tr!("run-again"))]
        }
        let Some(run) = &mut script.run else { return false };
        let Some(outcome) = run.take_outcome(waits) else { return false };
        let status = run.mailbox().status.clone();
        self.take_script_changes(script);
        if script.is_asking {
            self.dialog = None;
            self.file_dialog = None;
        }
        match (outcome, status) {
            (Err(ScriptError::Library(Error::Cancelled)), _) => {
                self.messages.post(Severity::Note, tr!("the-script-was-stopped"))
            }
            (Err(ScriptError::ExitedEarly), (text, _)) => self.messages.offer(Severity::Warning, text, &again()),
            (Err(error), _) => self.messages.offer(Severity::Error, error, &again()),
            (Ok(()), (text, _)) if text.is_empty() => {}
            (Ok(()), (text, is_error)) => {
                self.messages.offer(if is_error { Severity::Warning } else { Severity::Note }, text, &again())
            }
        }
        true
    }
}
