//! Choosing files.

use std::path::{Path, PathBuf};
use std::sync::mpsc::TryRecvError;

use lifescope::library::is_archive;
use lifescope::workspace::Workspace;

use super::App;
use crate::document::{Action, Snapshot};
use crate::ui::dialogs::{Dialog, PathEntry};
use crate::ui::file_purpose::{FilePurpose, FileQuestion};
use crate::ui::messages::Severity;

impl App {
    pub fn open_file(&mut self, path: PathBuf) {
        if self.refuse_if_script_runs() {
            return;
        }
        if path.is_dir() && path.is_absolute() || is_archive(&path) {
            return self.add_to_library(&path);
        }
        self.open(Action::Open { path, rule: None });
    }

    fn add_to_library(&mut self, path: &Path) {
        self.browser.add_collection(path, &mut self.messages);
    }

    pub(super) fn browse(&mut self, purpose: FilePurpose) {
        let (folder, name) = purpose.suggestion(self.tab.document.snapshot(), &self.settings.recent_files);
        self.browse_at(purpose, folder, name);
    }

    /// Opens the system's file dialog, unless it is open already.
    pub(super) fn browse_at(&mut self, purpose: FilePurpose, folder: PathBuf, name: String) {
        if self.file_dialog.is_none() {
            self.messages.withdraw_typing();
            let answer = (self.show_file_dialog)(purpose, folder.clone(), name.clone());
            let tab = self.tab.id;
            let after_saving = self.tab.after_saving;
            self.file_dialog = Some((answer, FileQuestion { purpose, folder, name, tab, after_saving }));
        }
    }

    /// Asks for a script to run. The dialog starts in the folder of the last script.
    pub(super) fn choose_script(&mut self) {
        let last = self.settings.recent_scripts.first().and_then(|path| path.parent());
        let folder = last.or(self.script_folder.as_deref().filter(|it| it.is_dir())).map(PathBuf::from);
        self.browse_at(
            FilePurpose::RunScript,
            folder.or(std::env::current_dir().ok()).unwrap_or_default(),
            String::new(),
        );
    }

    /// Selects the tab for which a file dialog was opened. The window takes input while the dialog is open, so the tab
    /// may have been closed. If it was to be saved, this warns the user and returns false.
    fn return_to_tab(&mut self, question: &FileQuestion) -> bool {
        self.select_tab(question.tab);
        let is_gone =
            self.tab.id != question.tab && question.purpose.is_saving() && question.purpose != FilePurpose::SaveHaul;
        if is_gone {
            self.messages.post(Severity::Warning, tr!("tab-closed-before-saving"));
        }
        !is_gone
    }

    pub(super) fn ask_path(&mut self, question: FileQuestion) {
        self.messages.withdraw_typing();
        if self.return_to_tab(&question) {
            self.tab.after_saving = question.after_saving;
            self.dialog = Some(Dialog::Path(PathEntry::new(question.purpose, question.folder, &question.name)));
        }
    }

    pub(super) fn poll_file_dialog(&mut self) {
        let Some((answer, question)) = self.file_dialog.take() else { return };
        let purpose = question.purpose;
        match answer.try_recv() {
            Err(TryRecvError::Empty) => self.file_dialog = Some((answer, question)),
            Ok(_) if !self.return_to_tab(&question) => {}
            Ok(chosen) => {
                let path = purpose.with_extension(chosen.clone(), &self.tab.document.snapshot().pattern);
                if path != chosen && path.exists() {
                    // The system's dialog did not see the added extension, so it gave no warning about this file.
                    let entry = PathEntry::new(purpose, path.with_file_name(""), &path.to_string_lossy());
                    self.dialog = Some(Dialog::Path(entry));
                } else {
                    self.use_path(path, purpose);
                }
            }
            // Ask for a typed path at once. A script cannot wait for a notice, which the user may never answer.
            Err(TryRecvError::Disconnected) if matches!(purpose, FilePurpose::ForScript(_)) => self.ask_path(question),
            // A system with no file dialog gives the same answer as a user who cancels, so offer typing instead.
            Err(TryRecvError::Disconnected) => {
                let text = if purpose.is_saving() { tr!("nothing-was-saved") } else { tr!("nothing-was-opened") };
                self.messages.offer_typing(text);
                self.unanswered = Some(question);
            }
        }
    }

    /// Saves the tab. If a pattern file would lose the start of the tour, it first asks which generation to save.
    pub(super) fn save_pattern_to(&mut self, path: PathBuf) {
        let Snapshot { pattern, timeline, .. } = self.snapshot();
        let (now, start) = (pattern.generation(), timeline.latest_edit(pattern.generation()).generation());
        let starts_earlier = timeline.script().earliest_generation().is_some_and(|first| (start..now).contains(&first));
        match starts_earlier && !Workspace::is_named_by(&path) {
            true => self.dialog = Some(Dialog::TourStartsEarlier(path)),
            false => self.tab.document.send(Action::Save(path, self.tab.view())),
        }
    }

    pub(super) fn use_path(&mut self, path: PathBuf, purpose: FilePurpose) {
        let action = match purpose {
            FilePurpose::ForScript(_) => return self.answer_script(Some(path.to_string_lossy().into())),
            _ if self.refuse_if_script_runs() => return,
            FilePurpose::RunScript => return self.run_script(path),
            FilePurpose::Open => return self.open_file(path),
            FilePurpose::SaveHaul => return self.soup_search.save_haul(path),
            FilePurpose::SavePattern | FilePurpose::SaveWorkspace
                if self.tab.document.snapshot().has_changed_on_disk(&path) =>
            {
                self.dialog = Some(Dialog::ChangedOnDisk(path, purpose));
                return;
            }
            FilePurpose::SavePattern | FilePurpose::SaveWorkspace => return self.save_pattern_to(path),
            FilePurpose::Export(_) => Action::Export(path, self.export.film_options(&self.tab, &self.settings).into()),
            FilePurpose::ExportChart => Action::ExportChart(path),
            FilePurpose::AddFolder | FilePurpose::AddArchive => return self.add_to_library(&path),
        };
        self.tab.document.send(action);
    }
}
