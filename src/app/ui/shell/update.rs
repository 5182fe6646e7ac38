//! One frame: the workers' events come in, the interface is shown, and the user's requests are carried out.

use egui::{Event, Key};
use lifescope::library::installed_rule;

use super::App;
use crate::document::{Action, Edit};
use crate::ui::command::Command;
use crate::ui::dialogs::Dialog;
use crate::ui::help::HelpPage;
use crate::ui::keymap::{Focus, Keymap};
use crate::ui::messages::Severity;
use crate::ui::panels::InspectorPage;
use crate::ui::request::Request;
use crate::ui::tab::{StoredTab, Tool};
use crate::ui::theme::UiTheme;

impl App {
    pub fn update(&mut self, ui: &mut egui::Ui) {
        let ctx = &ui.ctx().clone();
        self.languages.apply(self.settings.language, &mut self.messages);
        self.poll_documents(ctx);
        self.poll_file_dialog();
        self.browser.catalogue.poll(&mut self.messages);
        self.poll_soup_search(ctx);
        let had_dialog = self.dialog.is_some();
        self.serve_script(ctx);
        for command in self.keymap.take_commands(ctx, self.focus) {
            self.perform(command);
        }
        if let Some(other) = self.background.last_mut() {
            self.split.follow(&self.tab.document, &mut other.document);
        }
        let seconds = ctx.input(|input| input.stable_dt.min(0.25)).into();
        self.tab.serve_view(&self.settings, seconds);
        if self.split.shows_two_tabs()
            && let Some(other) = self.background.last_mut()
        {
            other.serve_view(&self.settings, seconds);
        }
        self.serve_places(ctx);
        self.serve_names();
        self.withdraw_spent_offers();
        self.settings.theme.apply(ctx);
        let parts: &[fn(&mut Self, &mut egui::Ui) -> Vec<Request>] = match self.browser.is_gallery_open {
            true => &[Self::show_top_bar, Self::show_gallery],
            false => &[Self::show_top_bar, Self::show_panels, Self::show_panes],
        };
        for show in parts {
            for request in show(self, ui) {
                self.handle_request(request);
            }
        }
        if !had_dialog {
            // An Enter that led to a dialog must not answer it too.
            ctx.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { key: Key::Enter, .. })));
        }
        let is_choosing_keys = matches!(self.dialog, Some(Dialog::Preferences(_)));
        for request in self.show_dialog(ctx) {
            self.handle_request(request);
        }
        if is_choosing_keys {
            self.keymap = Keymap::new(&self.settings.keys);
        }
        if self.dialog.is_some() && !had_dialog {
            egui::Popup::close_all(ctx);
        }
        self.browser.pictures.draw(ctx, self.settings.theme);
        self.focus = match Focus::of(ctx, self.dialog.is_some()) {
            Focus::Canvas if self.browser.is_gallery_open => Focus::Field,
            focus => focus,
        };
        if self.browser.catalogue.is_busy()
            && (self.browser.is_gallery_open || self.shows_stamps() || self.inspector.page.is_some())
        {
            ctx.request_repaint_after(std::time::Duration::from_millis(150));
        }

        if !ctx.input(|input| input.pointer.any_down()) {
            self.settings_file.save_if_changed(&self.settings, &mut self.messages);
        }
        if let Some(text) = self.to_copy.take() {
            self.messages.post(Severity::Note, tr!("copied-text", text = text.chars().take(200).collect::<String>()));
            ctx.copy_text(text);
        }
        self.tab.autosave_if_due(true, &mut self.messages);
        for tab in &mut self.background {
            tab.autosave_if_due(false, &mut self.messages);
        }
        if let Some(closed) = &mut self.closed_tabs {
            closed.poll(false, &mut self.messages);
        }
        let is_active = self.tabs().iter().any(|tab| tab.document.status.is_active() || tab.is_identifying());
        if is_active
            || self.tab.guide.is_busy()
            || self.canvases().any(|canvas| canvas.is_changing())
            || self.is_finding_places()
            || self.is_naming()
            || self.file_dialog.is_some()
            || self.script.is_some()
        {
            ctx.request_repaint();
        }
    }

    fn withdraw_spent_offers(&mut self) {
        // A running script disables these commands, but only until it ends.
        if self.script.is_some() {
            return;
        }
        let offered = [Command::ReplayEdits, Command::UsePastesRule, Command::FindNextChange, Command::StepTogether];
        let spent: Vec<Command> = offered
            .into_iter()
            .filter(|&it| !self.command_state(it).is_enabled || self.command_state(it).is_checked)
            .collect();
        self.messages.withdraw(|command| spent.contains(&command));
    }

    fn handle_request(&mut self, request: Request) {
        if !request.is_allowed_during_script() && self.refuse_if_script_runs() {
            return;
        }
        self.finish_typing();
        let document = &mut self.tab.document;
        let canvas = &mut self.tab.canvas;
        match request {
            Request::Command(command) => self.perform(command),
            Request::Action(action) => document.send(action),
            Request::Travel(destination) => self.tab.travel(destination, &mut self.messages),
            Request::SetSpeed(speed) => document.set_speed(speed),
            Request::SetStepSize(generations) => document.worker.set_step_size(generations),
            Request::Identify(search) => self.identify(search),
            Request::MoveBy(by) => self.tab.move_by(by),
            Request::SelectTab(id) => {
                self.messages.clear();
                self.browser.is_gallery_open = false;
                self.select_tab(id);
            }
            Request::CloseTab(id) => self.ask_to_close_tab(id),
            Request::CloseInspector => self.close_inspector(),
            Request::VisitPlace(index) => self.visit_place(index),
            Request::DeclineTour => self.tab.guide.has_declined = true,
            Request::VisitBookmark(index) => self.tab.visit_bookmark(index),
            Request::EditName => {
                self.inspector.page = Some(InspectorPage::About);
                self.inspector.about.edit_name();
            }
            Request::DismissMessages => self.messages.clear(),
            Request::UseInstalledRule(name) => {
                match self.group.rule_folder.as_ref().map(|folder| installed_rule(&name, folder)) {
                    Some(Ok(rule)) => document.edit(Edit::Rule(rule.on_grid(document.rule().grid().copied()))),
                    Some(Err(error)) => self.messages.post(Severity::Error, error),
                    None => {}
                }
            }
            Request::EditTransitions { is_alive } => self.dialog = Some(Dialog::Transitions { is_alive }),
            Request::CancelJob => document.worker.cancel(),
            Request::DrawWith(state) => {
                canvas.tools.state = state;
                canvas.tools.tool = Tool::Draw;
            }
            Request::LookAt(cell) => canvas.viewport.look_at(&cell),
            Request::Fit(area) => canvas.viewport.fit(Some(&area)),
            Request::Follow(velocity) => canvas.viewport.follow(velocity),
            Request::OpenFile(path) => self.open_file(path),
            Request::StampFromLibrary(name) => {
                self.browser.is_gallery_open = false;
                self.settings.remember_pattern(&name);
                self.send(Action::Stamp(name.into()));
            }
            Request::TourFromLibrary(name) => self.tour_from_library(name),
            Request::CloseWelcome => (self.tab.shows_welcome, self.tab.canvas.tools.tool) = (false, Tool::Draw),
            Request::Metafy(cell) => self.metafy(Some(cell)),
            Request::ShowEntry(name) => self.browser.show_entry(name),
            Request::ShowTerm(index) => self.ask_help(HelpPage::Glossary(index)),
            Request::VisitObject(index) => self.tab.visit_object(index, &mut self.messages),
            Request::OpenFromLibrary(name) => {
                self.settings.remember_pattern(&name);
                self.open_file(name.into());
                self.tab.is_browsing = !self.tab.has_unsaved_edits() && !self.split.shows_two_tabs();
            }
            Request::ShowFileDialog(purpose) => self.browse(purpose),
            Request::UsePath(path, purpose) => self.use_path(path, purpose),
            Request::TypePath => {
                if let Some(question) = self.unanswered.take() {
                    self.ask_path(question);
                }
            }
            Request::SaveOver(path) => self.save_pattern_to(path),
            Request::SaveThisGeneration(path) => self.tab.document.send(Action::Save(path, self.tab.view())),
            Request::CloseWithoutSaving(reason) => {
                self.tab.is_abandoned = true;
                self.ask_to_close(reason);
            }
            Request::SaveAndClose(purpose, reason) => {
                self.tab.after_saving = Some(reason);
                self.browse(purpose);
            }
            Request::RunScript(path) => self.run_script(path),
            Request::Answer(answer) => self.answer_script(Some(answer)),
            Request::Recover(stored_tabs) => self.restore(stored_tabs),
            Request::DiscardRecovery(stored_tabs) => stored_tabs.into_iter().for_each(StoredTab::discard),
        }
    }
}
