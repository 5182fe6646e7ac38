//! One frame: the worker's events come in, the interface is shown, and the user's requests are carried out.

use super::App;
use crate::app::dialogs::{Dialog, Prompt};
use crate::app::keymap::Focus;
use crate::app::messages::Severity;
use crate::app::request::Request;
use crate::app::tab::Tool;
use crate::document::DocumentEvent;

impl App {
    pub fn update(&mut self, ctx: &egui::Context) {
        self.tab.document.poll().into_iter().for_each(|event| self.handle_event(event));
        self.poll_file_dialog();
        self.keymap.take_commands(ctx, self.focus).into_iter().for_each(|command| self.perform(command));
        self.settings.theme.apply(ctx);
        for show in [Self::show_panels, Self::show_canvas, Self::show_dialog] {
            show(self, ctx).into_iter().for_each(|request| self.handle_request(request));
        }
        self.focus = Focus::of(ctx, self.dialog.is_some());

        if !ctx.input(|input| input.pointer.any_down()) {
            self.settings_file.save_if_changed(&self.settings, &mut self.messages);
        }
        if let Some(text) = self.to_copy.take() {
            self.messages.post(Severity::Note, format!("Copied {}", text.chars().take(200).collect::<String>()));
            ctx.copy_text(text);
        }
        self.tab.autosave_if_due(&mut self.messages);
        if self.tab.is_changing() || self.file_dialog.is_some() {
            ctx.request_repaint();
        }
    }

    fn handle_event(&mut self, event: DocumentEvent) {
        match event {
            DocumentEvent::Note(text) => self.messages.post(Severity::Note, text),
            DocumentEvent::Warning(text) => self.messages.post(Severity::Warning, text),
            DocumentEvent::Failed(text) => {
                self.tab.forget_pending();
                self.messages.post(Severity::Error, text);
            }
            DocumentEvent::Opened { path, view } => {
                self.messages.clear();
                self.tab.on_opened(view);
                if let Some(path) = path {
                    self.settings.remember(&path);
                }
            }
            DocumentEvent::Saved(path) => {
                self.messages.post(Severity::Note, format!("Saved {}", path.display()));
                self.settings.remember(&path);
                if let Some(reason) = self.tab.after_saving.take() {
                    self.close_pattern(reason);
                }
            }
            DocumentEvent::SavedToLibrary(path) => {
                self.messages.post(Severity::Note, format!("Saved {}", path.display()));
                self.browser.change_collections(&mut self.messages, |_| Ok(()));
                self.settings.library_panel = true;
            }
            DocumentEvent::UnknownRule { path, message } => {
                self.dialog = Some(Dialog::Prompt(Prompt::other_rule(path, message)))
            }
            DocumentEvent::Identified(identity) => {
                self.tab.identified_velocity = identity.speed().and(identity.velocity());
                self.dialog.get_or_insert(Dialog::Identity(identity));
            }
        }
    }

    fn handle_request(&mut self, request: Request) {
        let (document, canvas) = (&mut self.tab.document, &mut self.tab.canvas);
        match request {
            Request::Command(command) => self.perform(command),
            Request::Action(action) => document.send(action),
            Request::SetSpeed(speed) => document.set_speed(speed),
            Request::CancelJob => document.worker.cancel(),
            Request::DrawWith(state) => (canvas.tools.state, canvas.tools.tool) = (state, Tool::Draw),
            Request::LookAt(cell) => canvas.viewport.look_at(&cell),
            Request::Fit(area) => canvas.viewport.fit(Some(&area)),
            Request::Follow(velocity) => canvas.viewport.follow(velocity),
            Request::OpenFile(path) => self.open_file(path),
            Request::ShowFileDialog(purpose) => self.browse(purpose),
            Request::UsePath(path, purpose) => self.use_path(path, purpose),
            Request::CloseWithoutSaving(reason) => self.close_pattern(reason),
            Request::SaveAndClose(purpose, reason) => {
                self.tab.after_saving = Some(reason);
                self.browse(purpose);
            }
            Request::Recover(orphan) => self.tab.recover(orphan),
            Request::DiscardRecovery(orphan) => {
                orphan.discard();
                self.dialog = self.tab.find_orphan().map(Dialog::Recover);
            }
            Request::CancelDialog => self.tab.forget_pending(),
        }
    }
}
