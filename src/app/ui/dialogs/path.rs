//! Typing the path of a file.

use std::path::{Path, PathBuf};

use egui::{Key, TextEdit, Ui};
use lifescope::Pattern;
use lifescope::library::is_in_archive;

use crate::script::PathKind;
use crate::ui::file_purpose::FilePurpose;
use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, focus_once};

pub struct PathEntry {
    pub purpose: FilePurpose,
    text: String,
    /// The folder against which a relative path is resolved.
    folder: PathBuf,
    has_focused: bool,
    /// Whether the name has been edited since the last Enter. A quick typist presses Enter before seeing that the name
    /// is taken, so replacing a file under an edited name takes a second Enter.
    is_name_edited: bool,
    awaits_second_enter: bool,
}

impl PathEntry {
    pub fn new(purpose: FilePurpose, folder: PathBuf, name: &str) -> Self {
        let text = folder.join(name).display().to_string();
        Self { purpose, text, folder, has_focused: false, is_name_edited: false, awaits_second_enter: false }
    }

    /// Returns the typed path. It removes the quotes that file managers add, and expands `~` as a shell would.
    fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches(['"', '\'']);
        match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(text),
        }
    }

    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>, pattern: &Pattern) -> Option<Self> {
        let field = ui.add(TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY));
        focus_once(ui, &field, &self.text, &mut self.has_focused);
        let path = self.purpose.with_extension(self.path(), pattern);
        if field.changed() {
            self.is_name_edited = true;
            self.awaits_second_enter = false;
        }
        let is_missing = match self.purpose {
            FilePurpose::Open => !path.is_file() && !is_in_archive(&path),
            FilePurpose::RunScript => !path.is_file(),
            purpose => purpose.is_saving() && !path.parent().is_some_and(Path::is_dir),
        };
        let (verb, remark) = match self.purpose {
            FilePurpose::Open if is_missing && !path.exists() => (tr!("open"), tr!("no-such-file")),
            FilePurpose::RunScript if !path.exists() => (tr!("run"), tr!("no-such-file")),
            FilePurpose::Open => (tr!("open"), tr!("open-path-help")),
            FilePurpose::AddFolder | FilePurpose::AddArchive => (tr!("add"), tr!("collection-path-help")),
            FilePurpose::RunScript => (tr!("run"), tr!("script-path-help")),
            FilePurpose::ForScript(PathKind::File) => (tr!("choose"), tr!("script-needs-input-file")),
            FilePurpose::ForScript(PathKind::Folder) => (tr!("choose"), tr!("script-asks-for-folder")),
            _ if is_missing => (tr!("save-verb"), tr!("no-such-folder")),
            _ if self.awaits_second_enter => (tr!("replace"), tr!("enter-again-to-replace")),
            _ if path.exists() => (tr!("replace"), tr!("file-will-be-replaced")),
            FilePurpose::ForScript(PathKind::NewFile) => (tr!("choose"), tr!("script-needs-output-file")),
            FilePurpose::Export(_) => (tr!("save-verb"), tr!("picture-path-help")),
            FilePurpose::ExportChart => (tr!("save-verb"), tr!("chart-path-help")),
            FilePurpose::SaveHaul => (tr!("save-verb"), tr!("save-haul-help")),
            _ => (tr!("save-verb"), &*tr!("save-path-help", extensions = tr!("extensions"))),
        };
        let replaces = verb == tr!("replace");
        ui.colored_label(if replaces { ui.visuals().warn_fg_color } else { ui.visuals().weak_text_color() }, remark);
        let is_hasty = replaces && self.is_name_edited && ui.input(|input| input.key_pressed(Key::Enter));
        match dialog_buttons(ui, &[(true, verb), (false, tr!("cancel"))]) {
            None => return Some(self),
            Some(true) if is_missing || is_hasty => {
                self.is_name_edited = false;
                self.awaits_second_enter = is_hasty;
                field.request_focus();
                return Some(self);
            }
            Some(true) => requests.push(Request::UsePath(path, self.purpose)),
            Some(false) => {}
        }
        None
    }
}
