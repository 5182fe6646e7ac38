//! Choosing what a picture or an animation shows.

use egui::{DragValue, Grid, TextEdit, Ui};

use crate::app::file_purpose::FilePurpose;
use crate::app::request::Request;
use crate::app::settings::Settings;
use crate::app::tab::Viewport;
use crate::app::widgets::{dialog_buttons, error_label};
use crate::film::{Area, FilmOptions, Follow, ImageFormat, LARGEST_SIDE, MAX_FRAMES};
use crate::geometry::Bounds;
use crate::number::parse_natural;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Whole,
    View,
    Selection,
}

/// These are kept from one export to the next.
pub struct ExportChoices {
    subject: Subject,
    has_size: bool,
    size: [u16; 2],
    has_length: bool,
    frames: u16,
    step: String,
    frames_a_second: u8,
}

impl Default for ExportChoices {
    fn default() -> Self {
        let (size, step) = ([1600, 1200], "1".into());
        Self {
            subject: Subject::Whole,
            has_size: false,
            size,
            has_length: false,
            frames: 100,
            step,
            frames_a_second: 15,
        }
    }
}

impl ExportChoices {
    /// Call this as the dialog opens, so that it starts on the selection if there is one.
    pub fn choose_subject(&mut self, has_selection: bool) {
        self.subject = match self.subject {
            _ if has_selection => Subject::Selection,
            Subject::Selection => Subject::Whole,
            subject => subject,
        };
    }

    /// Returns whether it stays open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        requests: &mut Vec<Request>,
        format: ImageFormat,
        has_selection: bool,
        is_following: bool,
    ) -> bool {
        Grid::new("export").num_columns(2).show(ui, |ui| {
            let mut row = |label: &str, content: &mut dyn FnMut(&mut Ui)| {
                ui.weak(label);
                ui.horizontal(content);
                ui.end_row();
            };
            row("Show", &mut |ui| {
                ui.selectable_value(&mut self.subject, Subject::Whole, "Whole pattern");
                ui.selectable_value(&mut self.subject, Subject::View, "This view");
                ui.add_enabled_ui(has_selection, |ui| {
                    ui.selectable_value(&mut self.subject, Subject::Selection, "Selection")
                });
            });
            row("Size", &mut |ui| {
                if self.subject == Subject::View {
                    return drop(ui.label("As on the screen"));
                }
                ui.selectable_value(&mut self.has_size, false, "Automatic");
                ui.selectable_value(&mut self.has_size, true, "In pixels");
                for side in self.size.iter_mut().filter(|_| self.has_size) {
                    ui.add(DragValue::new(side).range(1..=LARGEST_SIDE));
                }
            });
            if format == ImageFormat::Png {
                return;
            }
            row("Length", &mut |ui| {
                ui.selectable_value(&mut self.has_length, false, "One period, or else 100 frames");
                ui.selectable_value(&mut self.has_length, true, "Other");
            });
            if self.has_length {
                row("", &mut |ui| {
                    ui.add(DragValue::new(&mut self.frames).range(1..=MAX_FRAMES));
                    ui.label("frames, each of");
                    ui.add(TextEdit::singleline(&mut self.step).desired_width(70.0));
                    ui.label("generations");
                });
            }
            row("Speed", &mut |ui| {
                ui.add(DragValue::new(&mut self.frames_a_second).range(1..=50));
                ui.label("frames a second");
            });
        });
        let is_valid = !self.has_length || parse_natural(&self.step).is_ok_and(|step| step.bits() > 0);
        if !is_valid {
            error_label(ui, "a frame is a whole number of generations, from 1 up");
        }
        let is_followed = format == ImageFormat::Gif && is_following;
        ui.weak(format!(
            "It has the window's colours{}.",
            if is_followed { ", and follows as the view does" } else { "" }
        ));
        match dialog_buttons(ui, &[(true, "Save…"), (false, "Cancel")]) {
            Some(true) if is_valid => requests.push(Request::ShowFileDialog(FilePurpose::Export(format))),
            Some(false) => {}
            _ => return true,
        }
        false
    }

    pub fn film_options(&self, viewport: &Viewport, selection: Option<&Bounds>, settings: &Settings) -> FilmOptions {
        let chosen_size = self.has_size.then_some(self.size);
        let (area, size) = match (self.subject, selection) {
            (Subject::View, _) => (Area::View(viewport.camera.clone()), Some(viewport.size().map(|side| side as u16))),
            (Subject::Selection, Some(selection)) => (Area::Region(selection.clone()), chosen_size),
            _ => (Area::Whole, chosen_size),
        };
        FilmOptions {
            area,
            size,
            theme: settings.theme,
            colouring: settings.colouring,
            frames: self.has_length.then_some(self.frames),
            step: parse_natural(&self.step).ok().filter(|_| self.has_length),
            frames_a_second: Some(self.frames_a_second),
            follow: viewport.velocity.clone().map_or(Follow::Still, Follow::At),
        }
    }
}
