//! Typing the path of a file.

use std::path::PathBuf;

use egui::{TextEdit, Ui};

use crate::app::file_purpose::FilePurpose;
use crate::app::request::Request;
use crate::app::widgets::{dialog_buttons, focus_once};
use crate::error::EXTENSIONS;
use crate::library::is_in_archive;
use crate::pattern::Pattern;
use crate::script::PathKind;

pub struct PathEntry {
    pub purpose: FilePurpose,
    text: String,
    /// Where a bare name is looked for.
    folder: PathBuf,
    has_focused: bool,
}

impl PathEntry {
    pub fn new(purpose: FilePurpose, folder: PathBuf, name: &str) -> Self {
        Self { purpose, text: folder.join(name).display().to_string(), folder, has_focused: false }
    }

    /// File managers copy paths in quotes, and shells write home as `~`.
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
        let (verb, remark) = match self.purpose {
            FilePurpose::Open if !path.exists() && !is_in_archive(&path) => ("Open", "There is no such file."),
            FilePurpose::Open => ("Open", "A pattern file, a workspace or a rule file."),
            FilePurpose::AddFolder | FilePurpose::AddArchive => ("Add", "A folder or a zip archive of patterns."),
            FilePurpose::RunScript => ("Run", "A Python script, written for Golly."),
            FilePurpose::ForScript(PathKind::File) => ("Choose", "The script asks for a file to read."),
            FilePurpose::ForScript(PathKind::Folder) => ("Choose", "The script asks for a folder."),
            _ if path.exists() => ("Replace", "This file exists, and will be replaced."),
            FilePurpose::ForScript(PathKind::NewFile) => ("Choose", "The script asks for a file to write."),
            FilePurpose::Export(_) => ("Save", "End the name in .png for a picture, or .gif for an animation."),
            FilePurpose::ExportChart => ("Save", "A generation and its population on each line, as CSV."),
            _ => ("Save", &*format!("End the name in {EXTENSIONS}, or in .lifescope for a workspace.")),
        };
        ui.colored_label(
            if verb == "Replace" { ui.visuals().warn_fg_color } else { ui.visuals().weak_text_color() },
            remark,
        );
        match dialog_buttons(ui, &[(true, verb), (false, "Cancel")]) {
            None => return Some(self),
            Some(true) if self.purpose == FilePurpose::Open && !path.is_file() && !is_in_archive(&path) => {
                field.request_focus();
                return Some(self);
            }
            Some(true) => requests.push(Request::UsePath(path, self.purpose)),
            Some(false) => {}
        }
        None
    }
}
