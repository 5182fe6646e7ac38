//! Choosing files, and not losing unsaved edits on the way.

use std::path::{Path, PathBuf};
use std::task::{Context, Poll, Waker};

use super::App;
use crate::app::dialogs::{Dialog, PathEntry};
use crate::app::file_purpose::FilePurpose;
use crate::app::tab::CloseReason;
use crate::document::Action;
use crate::library::is_archive;

impl App {
    /// Closes the pattern, after asking about any unsaved edits.
    pub(super) fn ask_to_close(&mut self, reason: CloseReason) {
        if self.tab.has_unsaved_edits() {
            self.dialog = Some(Dialog::Unsaved(reason));
        } else {
            self.close_pattern(reason);
        }
    }

    pub(super) fn close_pattern(&mut self, reason: CloseReason) {
        match reason {
            CloseReason::Action(action) => {
                if matches!(action, Action::Clear) {
                    self.tab.forget_pattern();
                    self.tab.canvas.viewport.fit(None);
                }
                self.tab.document.send(action);
            }
            CloseReason::Open => self.browse(FilePurpose::Open),
            CloseReason::OpenByPath => self.ask_path(FilePurpose::Open),
            // Quitting now would cancel the save in progress.
            CloseReason::Quit if self.tab.document.status.is_saving => self.tab.after_saving = Some(reason),
            CloseReason::Quit => self.has_quit = true,
        }
    }

    pub fn open_file(&mut self, path: PathBuf) {
        if path.is_dir() && path.is_absolute() || is_archive(&path) {
            return self.add_to_library(&path);
        }
        self.ask_to_close(CloseReason::Action(Action::Open { path, rule: None }));
    }

    fn add_to_library(&mut self, path: &Path) {
        self.browser.add_collection(path, &mut self.messages);
        self.settings.library_panel = true;
    }

    /// Opens the system's file dialog, unless it is open already or the user prefers to type.
    pub(super) fn browse(&mut self, purpose: FilePurpose) {
        if self.settings.type_paths {
            self.ask_path(purpose);
        } else if self.file_dialog.is_none() {
            let (folder, name) = purpose.suggestion(self.tab.document.snapshot(), &self.settings.recent_files);
            self.file_dialog = Some(((self.show_file_dialog)(purpose, folder, name), purpose));
        }
    }

    pub(super) fn ask_path(&mut self, purpose: FilePurpose) {
        let (folder, name) = purpose.suggestion(self.tab.document.snapshot(), &self.settings.recent_files);
        self.dialog = Some(Dialog::Path(PathEntry::new(purpose, folder, &name)));
    }

    pub(super) fn poll_file_dialog(&mut self) {
        let Some((mut answer, purpose)) = self.file_dialog.take() else { return };
        match answer.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => self.file_dialog = Some((answer, purpose)),
            Poll::Ready(Some(chosen)) => {
                let path = purpose.with_extension(chosen.clone(), &self.tab.document.snapshot().pattern);
                if path != chosen && path.exists() {
                    // The system's dialog did not see the added extension, so it gave no warning about this file.
                    let entry = PathEntry::new(purpose, path.with_file_name(""), &path.to_string_lossy());
                    self.dialog = Some(Dialog::Path(entry));
                } else {
                    self.use_path(path, purpose);
                }
            }
            Poll::Ready(None) => self.tab.forget_pending(),
        }
    }

    pub(super) fn use_path(&mut self, path: PathBuf, purpose: FilePurpose) {
        let action = match purpose {
            FilePurpose::Open if !is_archive(&path) => Action::Open { path, rule: None },
            FilePurpose::SavePattern | FilePurpose::SaveWorkspace => Action::Save(path, self.tab.view()),
            FilePurpose::Export(_) => {
                let (viewport, selection) = (&self.tab.canvas.viewport, self.tab.document.selection.as_ref());
                Action::Export(path, self.export.film_options(viewport, selection, &self.settings).into())
            }
            FilePurpose::ExportChart => Action::ExportChart(path),
            _ => return self.add_to_library(&path),
        };
        self.tab.document.send(action);
    }
}
