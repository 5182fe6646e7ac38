//! The system's file dialog.

use std::path::PathBuf;

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::file_purpose::{ChosenPath, FilePurpose};
use crate::error::EXTENSIONS;
use crate::script::PathKind;

pub fn show(purpose: FilePurpose, folder: PathBuf, name: String) -> ChosenPath {
    let dialog = AsyncFileDialog::new().set_directory(folder);
    let save = |title: &str| path_of(dialog.clone().set_title(title).set_file_name(name).save_file());
    match purpose {
        // No filter: patterns are recognised by content, and go by many names.
        FilePurpose::Open => path_of(dialog.set_title("Open a pattern or workspace").pick_file()),
        FilePurpose::AddFolder => path_of(dialog.set_title("Add a folder to the library").pick_folder()),
        FilePurpose::AddArchive => path_of(
            dialog.set_title("Add a zip archive to the library").add_filter("Zip archives", &["zip"]).pick_file(),
        ),
        FilePurpose::RunScript => path_of(dialog.set_title("Run a script").add_filter("Python", &["py"]).pick_file()),
        FilePurpose::ForScript(PathKind::File) => path_of(dialog.set_title("Choose a file for the script").pick_file()),
        FilePurpose::ForScript(PathKind::Folder) => {
            path_of(dialog.set_title("Choose a folder for the script").pick_folder())
        }
        FilePurpose::ForScript(PathKind::NewFile) => save("Choose a file for the script to write"),
        FilePurpose::SavePattern => save(&format!("Save the pattern as {EXTENSIONS}")),
        FilePurpose::SaveWorkspace => save("Save the workspace"),
        FilePurpose::Export(_) | FilePurpose::ExportChart => save("Export"),
    }
}

fn path_of(answer: impl Future<Output = Option<FileHandle>> + 'static) -> ChosenPath {
    Box::pin(async { answer.await.map(PathBuf::from) })
}
