//! Dialogs that ask for something to be typed.

use std::path::PathBuf;

use egui::{Response, TextEdit, Ui};

use super::{Dialog, choice};
use crate::app::App;
use crate::app::shell::files::Purpose;
use crate::app::widgets::{complaint, focus_and_select};
use crate::document::Action;
use crate::error::EXTENSIONS;
use crate::geometry::Point;
use crate::library::is_in_archive;
use crate::number::parse_integer;
use crate::rule::Rule;

pub struct PathEntry {
    pub purpose: Purpose,
    text: String,
    /// Where a bare name is looked for.
    folder: PathBuf,
    has_focused: bool,
}

impl PathEntry {
    pub fn new(purpose: Purpose, folder: PathBuf, name: &str) -> Self {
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
}

#[derive(Default)]
pub struct CellEntry {
    texts: [String; 2],
    error: Option<String>,
    has_focused: bool,
}

/// One line to be typed.
pub struct Prompt {
    /// The file that is to be opened under another rule, and why. With none, a title is wanted.
    pub unopened: Option<(PathBuf, String)>,
    text: String,
    has_focused: bool,
}

impl Prompt {
    pub fn title() -> Self {
        Self { unopened: None, text: String::new(), has_focused: false }
    }

    pub fn other_rule(path: PathBuf, message: String) -> Self {
        Self { unopened: Some((path, message)), text: Rule::default().to_string(), has_focused: false }
    }
}

/// Gives a field the keyboard in the first pass in which its dialog can take it.
pub(super) fn focus_once(ui: &Ui, field: &Response, text: &str, has_focused: &mut bool) {
    if !*has_focused && !ui.is_sizing_pass() {
        focus_and_select(field, text);
        *has_focused = true;
    }
}

impl App {
    pub(super) fn prompt_dialog(&mut self, ui: &mut Ui, mut prompt: Prompt) -> Option<Dialog> {
        ui.label(prompt.unopened.as_ref().map_or("A title for it in My patterns:", |(_, message)| message));
        let field = ui.add(TextEdit::singleline(&mut prompt.text).desired_width(f32::INFINITY));
        focus_once(ui, &field, &prompt.text, &mut prompt.has_focused);
        let (verb, action) = match &prompt.unopened {
            Some((path, _)) => {
                let rule = self.shelf.find(&prompt.text).inspect_err(|error| complaint(ui, &error.to_string()));
                ("Open", rule.ok().map(|rule| Action::Open { path: path.clone(), rule: Some(rule) }))
            }
            None => (
                "Save",
                self.browser
                    .collections
                    .clone()
                    .map(|collections| Action::SaveToLibrary(collections, prompt.text.trim().into())),
            ),
        };
        match (choice(ui, &[(true, verb), (false, "Cancel")]), action) {
            (Some(true), Some(action)) => self.send(action),
            (Some(false), _) => {}
            _ => return Some(Dialog::Prompt(prompt)),
        }
        None
    }

    pub(super) fn path_dialog(&mut self, ui: &mut Ui, mut entry: PathEntry) -> Option<Dialog> {
        let field = ui.add(TextEdit::singleline(&mut entry.text).desired_width(f32::INFINITY));
        focus_once(ui, &field, &entry.text, &mut entry.has_focused);
        let path = self.completed(entry.path(), entry.purpose);
        let (verb, remark) = match entry.purpose {
            Purpose::Open if !path.exists() && !is_in_archive(&path) => ("Open", "There is no such file."),
            Purpose::Open => ("Open", "A pattern file or a workspace."),
            Purpose::AddFolder | Purpose::AddArchive => ("Add", "A folder or a zip archive."),
            _ if path.exists() => ("Replace", "This file exists, and will be replaced."),
            Purpose::Export(_) => ("Save", "End the name in .png for a picture, or .gif for an animation."),
            Purpose::ExportChart => ("Save", "A generation and its population on each line, as CSV."),
            _ => ("Save", &*format!("End the name in {EXTENSIONS}, or in .lifescope for a workspace.")),
        };
        ui.colored_label(
            if verb == "Replace" { ui.visuals().warn_fg_color } else { ui.visuals().weak_text_color() },
            remark,
        );
        match choice(ui, &[(true, verb), (false, "Cancel")]) {
            None => return Some(Dialog::Path(entry)),
            Some(true) if entry.purpose == Purpose::Open && !path.is_file() && !is_in_archive(&path) => {
                field.request_focus();
                return Some(Dialog::Path(entry));
            }
            Some(true) => self.use_path(path, entry.purpose),
            Some(false) => self.files.forget_plan(),
        }
        None
    }

    pub(super) fn cell_dialog(&mut self, ui: &mut Ui, mut entry: CellEntry) -> Option<Dialog> {
        for (label, text) in ["x", "y"].into_iter().zip(&mut entry.texts) {
            ui.horizontal(|ui| {
                ui.monospace(label);
                let field =
                    ui.add(TextEdit::singleline(text).hint_text("0, or -1,000 or 10^30").desired_width(f32::INFINITY));
                focus_once(ui, &field, text, &mut entry.has_focused);
            });
        }
        if let Some(error) = &entry.error {
            complaint(ui, error);
        }
        if let Some(is_confirmed) = choice(ui, &[(true, "Go"), (false, "Cancel")]) {
            match entry.texts.each_ref().map(|text| parse_integer(if text.trim().is_empty() { "0" } else { text })) {
                _ if !is_confirmed => return None,
                [Ok(x), Ok(y)] => {
                    self.canvas.viewport.look_at(&Point { x, y });
                    return None;
                }
                [Err(error), _] | [_, Err(error)] => {
                    (entry.error, entry.has_focused) = (Some(error.to_string()), false)
                }
            }
        }
        Some(Dialog::GoToCell(entry))
    }
}
