//! The desktop program.
//!
//! [`App`] is the whole interface as a function of egui's input, and runs in tests with no display.
//! Only [`window`] knows macroquad.

mod browser;
mod command;
mod dialogs;
mod keymap;
mod messages;
mod panels;
mod platform;
mod settings;
mod shell;
mod tab;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::path::PathBuf;

pub use platform::{WindowError, desktop, open};

use crate::document::{Action, Clipboard, Document, DocumentEvent, Status, View, Worker, Workspace};
use crate::error::Result;
use crate::folders::Folders;
use crate::geometry::Bounds;
use crate::options::Options;
use crate::rule::Shelf;
use dialogs::Dialog;
use messages::{Messages, Severity};
use settings::{Settings, SettingsFile};
use shell::{commands, files};
use tab::canvas::Canvas;
use tab::recovery::Recovery;

pub struct App {
    worker: Worker,
    status: Status,
    /// The document's selection, or a newer one that is on its way there.
    selection: Option<Bounds>,
    canvas: Canvas,
    panels: panels::Panels,
    browser: browser::Browser,
    dialog: Option<Dialog>,
    export: dialogs::ExportChoices,
    shelf: Shelf,
    files: files::Files,
    messages: Messages,
    settings: Settings,
    settings_file: SettingsFile,
    recovery: Option<Recovery>,
    /// The seed of the next random fill.
    seed: u64,
    /// What had the keyboard when the last frame ended.
    focus: keymap::Focus,
    /// Text for the clipboard.
    to_copy: Option<String>,
    is_full_screen: bool,
    has_quit: bool,
}

impl App {
    /// With no `folders`, nothing is kept from one start to the next.
    fn new(
        options: &Options,
        path: Option<PathBuf>,
        folders: Option<&Folders>,
        clipboard: Box<dyn Clipboard>,
    ) -> Result<Self> {
        let empty = options.empty()?;
        let limit_bytes = empty.tree.store().limit_bytes();
        let worker = Worker::spawn(Document::new(empty, clipboard).with_shelf(options.shelf.clone()))?;
        if let Some(path) = path {
            worker.send(Action::Open { path, rule: options.chosen_rule().cloned() });
        }
        let mut messages = Messages::default();
        let (settings_file, settings) = SettingsFile::open(folders, &mut messages);
        let recovery = folders.and_then(|folders| {
            let complain =
                |error: &_| messages.post(Severity::Warning, format!("Work will not be saved automatically: {error}"));
            Recovery::start(&folders.recovery()).inspect_err(complain).ok()
        });
        Ok(Self {
            status: worker.status(),
            worker,
            selection: None,
            canvas: Canvas::new()?,
            panels: panels::Panels::default(),
            dialog: recovery.as_ref().and_then(Recovery::find_orphan).map(Dialog::Recover),
            browser: browser::Browser::new(folders, limit_bytes)?,
            export: dialogs::ExportChoices::default(),
            shelf: options.shelf.clone(),
            files: files::Files::default(),
            messages,
            settings,
            settings_file,
            recovery,
            seed: commands::fresh_seed(),
            focus: keymap::Focus::Canvas,
            to_copy: None,
            is_full_screen: false,
            has_quit: false,
        })
    }

    /// Takes one frame's input and lays out the interface.
    fn update(&mut self, ctx: &egui::Context) {
        self.listen_to_worker();
        self.poll_file_dialog();
        for command in keymap::take_commands(ctx, self.focus) {
            self.perform(command);
        }
        self.settings.theme.apply(ctx);
        self.show_panels(ctx);
        self.show_canvas(ctx);
        self.show_dialog(ctx);
        self.focus = keymap::Focus::of(ctx, self.dialog.is_some());

        if !ctx.input(|input| input.pointer.any_down()) {
            self.settings_file.save_if_changed(&self.settings, &mut self.messages);
        }
        if let Some(text) = self.to_copy.take() {
            self.messages.post(Severity::Note, format!("Copied {}", text.chars().take(200).collect::<String>()));
            ctx.copy_text(text);
        }
        self.autosave();
        if self.status.is_active() || self.canvas.is_changing() || self.files.is_waiting() {
            ctx.request_repaint();
        }
    }

    fn listen_to_worker(&mut self) {
        let events;
        (self.status, events) = self.worker.poll();
        if !self.status.is_behind {
            self.selection.clone_from(&self.status.snapshot.selection);
        }
        for event in events {
            match event {
                DocumentEvent::Note(text) => self.messages.post(Severity::Note, text),
                DocumentEvent::Warning(text) => self.messages.post(Severity::Warning, text),
                DocumentEvent::Failed(text) => {
                    self.files.forget_plan();
                    self.messages.post(Severity::Error, text);
                }
                DocumentEvent::Opened { path, view } => self.opened(path, view),
                DocumentEvent::SavedToLibrary(path) => {
                    self.messages.post(Severity::Note, format!("Saved {}", path.display()));
                    self.change_library(|_| Ok(()));
                }
                DocumentEvent::UnknownRule { path, message } => {
                    self.dialog = Some(Dialog::Prompt(dialogs::Prompt::other_rule(path, message)))
                }
                DocumentEvent::Identified(identity) => {
                    self.canvas.identified = identity.speed().and(identity.velocity());
                    self.dialog.get_or_insert(Dialog::Identity(identity));
                }
                DocumentEvent::Saved(path) => self.saved(&path),
            }
        }
    }

    fn send(&mut self, action: Action) {
        if let Action::Select(selection) = &action {
            self.selection.clone_from(selection);
        }
        self.worker.send(action);
        self.status = self.worker.status();
    }

    fn view(&self) -> View {
        View { camera: self.canvas.viewport.camera.clone(), speed: self.status.speed }
    }

    fn workspace(&self) -> Workspace {
        let snapshot = &self.status.snapshot;
        Workspace { now: snapshot.pattern.clone(), timeline: snapshot.timeline.clone(), view: Some(self.view()) }
    }

    fn autosave(&mut self) {
        if self.recovery.as_ref().is_some_and(|recovery| recovery.is_due(&self.status.snapshot)) {
            self.autosave_now();
        }
        if let Some(error) = self.recovery.as_mut().and_then(Recovery::take_failure) {
            self.messages.post(Severity::Warning, format!("Work could not be saved automatically: {error}"));
        }
    }

    fn autosave_now(&mut self) {
        let workspace = self.workspace();
        if let Some(recovery) = &mut self.recovery {
            recovery.save(&self.status.snapshot, workspace);
        }
    }
}
