//! The system's file dialog.

use std::path::PathBuf;

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::file_purpose::{ChosenPath, FilePurpose};
use crate::script::PathKind;

pub fn show(purpose: FilePurpose, folder: PathBuf, name: String) -> ChosenPath {
    let dialog = AsyncFileDialog::new().set_directory(folder);
    let save = |title: &str| path_of(dialog.clone().set_title(title).set_file_name(name).save_file());
    match purpose {
        // No filter: patterns are recognised by content, and go by many names.
        FilePurpose::Open => path_of(dialog.set_title(tr!("open-pattern-or-workspace")).pick_file()),
        FilePurpose::AddFolder => path_of(dialog.set_title(tr!("add-folder-to-library")).pick_folder()),
        FilePurpose::AddArchive => path_of(
            dialog.set_title(tr!("add-zip-archive-to-library")).add_filter(tr!("zip-archives"), &["zip"]).pick_file(),
        ),
        FilePurpose::RunScript => {
            path_of(dialog.set_title(tr!("run-a-script")).add_filter("Python", &["py"]).pick_file())
        }
        FilePurpose::ForScript(PathKind::File) => path_of(dialog.set_title(tr!("choose-file-for-script")).pick_file()),
        FilePurpose::ForScript(PathKind::Folder) => {
            path_of(dialog.set_title(tr!("choose-folder-for-script")).pick_folder())
        }
        FilePurpose::ForScript(PathKind::NewFile) => save(tr!("choose-file-for-script-to-write")),
        FilePurpose::SavePattern => save(&tr!("save-pattern-as-extensions", extensions = tr!("extensions"))),
        FilePurpose::SaveWorkspace => save(tr!("save-the-workspace")),
        FilePurpose::Export(_) | FilePurpose::ExportChart => save(tr!("export")),
    }
}

fn path_of(answer: impl Future<Output = Option<FileHandle>> + 'static) -> ChosenPath {
    Box::pin(async { answer.await.map(PathBuf::from) })
}
