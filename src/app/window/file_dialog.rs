//! The system's file dialog.

use std::path::PathBuf;
use std::sync::mpsc;

use rfd::FileDialog;

use crate::platform::window::run_dialog;
use crate::script::PathKind;
use crate::ui::file_purpose::{ChosenPath, FilePurpose};

pub fn show(purpose: FilePurpose, folder: PathBuf, name: String) -> ChosenPath {
    let dialog = FileDialog::new().set_directory(folder);
    let pick_file = |dialog: FileDialog, title| ask(dialog.set_title(title), FileDialog::pick_file);
    let pick_folder = |title| ask(dialog.clone().set_title(title), FileDialog::pick_folder);
    let save = |title: &str| ask(dialog.clone().set_title(title).set_file_name(name), FileDialog::save_file);
    match purpose {
        // No filter: patterns are recognised by content, and go by many names.
        FilePurpose::Open => pick_file(dialog, tr!("open-pattern-or-workspace")),
        FilePurpose::AddFolder => pick_folder(tr!("add-folder-to-library")),
        FilePurpose::AddArchive => {
            pick_file(dialog.add_filter(tr!("zip-archives"), &["zip"]), tr!("add-zip-archive-to-library"))
        }
        FilePurpose::RunScript => pick_file(dialog.add_filter("Python", &["py"]), tr!("run-a-script")),
        FilePurpose::ForScript(PathKind::File) => pick_file(dialog, tr!("choose-file-for-script")),
        FilePurpose::ForScript(PathKind::Folder) => pick_folder(tr!("choose-folder-for-script")),
        FilePurpose::ForScript(PathKind::NewFile) => save(tr!("choose-file-for-script-to-write")),
        FilePurpose::SavePattern => save(&tr!("save-pattern-as-extensions", extensions = tr!("extensions"))),
        FilePurpose::SaveWorkspace => save(tr!("save-the-workspace")),
        FilePurpose::SaveHaul => save(tr!("save-the-haul")),
        FilePurpose::Export(_) | FilePurpose::ExportChart => save(tr!("export")),
    }
}

fn ask(dialog: FileDialog, show: fn(FileDialog) -> Option<PathBuf>) -> ChosenPath {
    let (sender, chosen) = mpsc::channel();
    run_dialog(move || {
        if let Some(path) = show(dialog) {
            let _ = sender.send(path);
        }
    });
    chosen
}
