//! Choosing files.

use std::path::{Path, PathBuf};
use std::sync::mpsc::TryRecvError;

use super::App;
use crate::app::dialogs::{Dialog, PathEntry};
use crate::app::file_purpose::FilePurpose;
use crate::document::Action;
use crate::library::is_archive;

impl App {
    pub fn open_file(&mut self, path: PathBuf) {
        if self.refuses_for_script() {
            return;
        }
        if path.is_dir() && path.is_absolute() || is_archive(&path) {
            return self.add_to_library(&path);
        }
        self.open(Action::Open { path, rule: None });
    }

    fn add_to_library(&mut self, path: &Path) {
        self.browser.add_collection(path, &mut self.messages);
        self.settings.library_panel = true;
    }

    pub(super) fn browse(&mut self, purpose: FilePurpose) {
        let (folder, name) = purpose.suggestion(self.tab.document.snapshot(), &self.settings.recent_files);
        self.browse_at(purpose, folder, name);
    }

    /// Opens the system's file dialog, unless it is open already or the user prefers to type.
    pub(super) fn browse_at(&mut self, purpose: FilePurpose, folder: PathBuf, name: String) {
        if self.settings.type_paths {
            self.dialog = Some(Dialog::Path(PathEntry::new(purpose, folder, &name)));
        } else if self.file_dialog.is_none() {
            self.file_dialog = Some(((self.show_file_dialog)(purpose, folder, name), purpose, self.tab.id));
        }
    }

    /// Starts in the last script's folder.
    pub(super) fn choose_script(&mut self) {
        let last = self.settings.recent_scripts.first().and_then(|path| path.parent());
        let folder = last.or(self.script_folder.as_deref().filter(|it| it.is_dir())).map(PathBuf::from);
        self.browse_at(
            FilePurpose::RunScript,
            folder.or(std::env::current_dir().ok()).unwrap_or_default(),
            String::new(),
        );
    }

    pub(super) fn ask_path(&mut self, purpose: FilePurpose) {
        let (folder, name) = purpose.suggestion(self.tab.document.snapshot(), &self.settings.recent_files);
        self.dialog = Some(Dialog::Path(PathEntry::new(purpose, folder, &name)));
    }

    pub(super) fn poll_file_dialog(&mut self) {
        let Some((answer, purpose, tab)) = self.file_dialog.take() else { return };
        match answer.try_recv() {
            Err(TryRecvError::Empty) => self.file_dialog = Some((answer, purpose, tab)),
            // The window still takes input while the dialog is open, so its tab may be gone, or no longer current.
            Ok(_) if purpose.is_saving() && self.tabs().iter().all(|open| open.id != tab) => {}
            Ok(chosen) => {
                self.select_tab(tab);
                let path = purpose.with_extension(chosen.clone(), &self.tab.document.snapshot().pattern);
                if path != chosen && path.exists() {
                    // The system's dialog did not see the added extension, so it gave no warning about this file.
                    let entry = PathEntry::new(purpose, path.with_file_name(""), &path.to_string_lossy());
                    self.dialog = Some(Dialog::Path(entry));
                } else {
                    self.use_path(path, purpose);
                }
            }
            Err(TryRecvError::Disconnected) => {}
        }
    }

    pub(super) fn use_path(&mut self, path: PathBuf, purpose: FilePurpose) {
        let action = match purpose {
            FilePurpose::ForScript(_) => return self.answer_script(Some(path.to_string_lossy().into())),
            _ if self.refuses_for_script() => return,
            FilePurpose::RunScript => return self.run_script(path),
            FilePurpose::Open => return self.open_file(path),
            FilePurpose::SavePattern | FilePurpose::SaveWorkspace => Action::Save(path, self.tab.view()),
            FilePurpose::Export(_) => Action::Export(path, self.export.film_options(&self.tab, &self.settings).into()),
            FilePurpose::ExportChart => Action::ExportChart(path),
            FilePurpose::AddFolder | FilePurpose::AddArchive => return self.add_to_library(&path),
        };
        self.tab.document.send(action);
    }
}
