//! Choosing what a picture or an animation shows.

use egui::{DragValue, Grid, TextEdit, Ui};

use super::{Dialog, choice};
use crate::app::App;
use crate::app::shell::files::Purpose;
use crate::app::widgets::complaint;
use crate::film::{Area, FilmOptions, Follow, ImageFormat, LARGEST_SIDE, MOST_FRAMES};
use crate::number::parse_natural;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Whole,
    View,
    Selection,
}

/// It lasts from one export to the next.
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

impl App {
    pub(in crate::app) fn ask_export(&mut self, format: ImageFormat) {
        self.export.subject = match self.export.subject {
            _ if self.selection.is_some() => Subject::Selection,
            Subject::Selection => Subject::Whole,
            subject => subject,
        };
        self.worker.pause();
        self.dialog = Some(Dialog::Export(format));
    }

    pub(super) fn export_dialog(&mut self, ui: &mut Ui, format: ImageFormat) -> Option<Dialog> {
        let choices = &mut self.export;
        Grid::new("export").num_columns(2).show(ui, |ui| {
            let mut row = |label: &str, content: &mut dyn FnMut(&mut Ui)| {
                ui.weak(label);
                ui.horizontal(content);
                ui.end_row();
            };
            row("Show", &mut |ui| {
                ui.selectable_value(&mut choices.subject, Subject::Whole, "Whole pattern");
                ui.selectable_value(&mut choices.subject, Subject::View, "This view");
                ui.add_enabled_ui(self.selection.is_some(), |ui| {
                    ui.selectable_value(&mut choices.subject, Subject::Selection, "Selection")
                });
            });
            row("Size", &mut |ui| {
                if choices.subject == Subject::View {
                    return drop(ui.label("As on the screen"));
                }
                ui.selectable_value(&mut choices.has_size, false, "Automatic");
                ui.selectable_value(&mut choices.has_size, true, "In pixels");
                for side in choices.size.iter_mut().filter(|_| choices.has_size) {
                    ui.add(DragValue::new(side).range(1..=LARGEST_SIDE));
                }
            });
            if format == ImageFormat::Png {
                return;
            }
            row("Length", &mut |ui| {
                ui.selectable_value(&mut choices.has_length, false, "One period, or else 100 frames");
                ui.selectable_value(&mut choices.has_length, true, "Other");
            });
            if choices.has_length {
                row("", &mut |ui| {
                    ui.add(DragValue::new(&mut choices.frames).range(1..=MOST_FRAMES));
                    ui.label("frames, each of");
                    ui.add(TextEdit::singleline(&mut choices.step).desired_width(70.0));
                    ui.label("generations");
                });
            }
            row("Speed", &mut |ui| {
                ui.add(DragValue::new(&mut choices.frames_a_second).range(1..=50));
                ui.label("frames a second");
            });
        });
        let is_valid = !choices.has_length || parse_natural(&choices.step).is_ok_and(|step| step.bits() > 0);
        if !is_valid {
            complaint(ui, "a frame is a whole number of generations, from 1 up");
        }
        let is_followed = format == ImageFormat::Gif && self.canvas.viewport.velocity.is_some();
        ui.weak(format!(
            "It has the window's colours{}.",
            if is_followed { ", and follows as the view does" } else { "" }
        ));
        match choice(ui, &[(true, "Save…"), (false, "Cancel")]) {
            Some(true) if is_valid => self.browse(Purpose::Export(format)),
            Some(false) => {}
            _ => return Some(Dialog::Export(format)),
        }
        None
    }

    pub(in crate::app) fn shot(&self) -> FilmOptions {
        let (choices, viewport) = (&self.export, &self.canvas.viewport);
        let chosen_size = choices.has_size.then_some(choices.size);
        let (area, size) = match (choices.subject, &self.selection) {
            (Subject::View, _) => (Area::View(viewport.camera.clone()), Some(viewport.size().map(|side| side as u16))),
            (Subject::Selection, Some(selection)) => (Area::Region(selection.clone()), chosen_size),
            _ => (Area::Whole, chosen_size),
        };
        FilmOptions {
            area,
            size,
            theme: self.settings.theme,
            colouring: self.settings.colouring,
            frames: choices.has_length.then_some(choices.frames),
            step: parse_natural(&choices.step).ok().filter(|_| choices.has_length),
            frames_a_second: Some(choices.frames_a_second),
            follow: viewport.velocity.clone().map_or(Follow::Still, Follow::At),
        }
    }
}
