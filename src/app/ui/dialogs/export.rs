//! Choosing what a picture or an animation shows.

use egui::emath::GuiRounding;
use egui::{ColorImage, DragValue, Grid, Rect, Sense, StrokeKind, TextEdit, TextureHandle, TextureOptions, Ui, vec2};
use lifescope::film::{Area, FilmOptions, Follow, ImageFormat, LARGEST_SIDE, MAX_FRAMES, Preview};
use lifescope::number::parse_natural;
use lifescope::render::Colouring;

use crate::document::Action;
use crate::ui::file_purpose::FilePurpose;
use crate::ui::request::Request;
use crate::ui::settings::Settings;
use crate::ui::tab::Tab;
use crate::ui::widgets::{dialog_buttons, error_label};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Whole,
    View,
    Selection,
    Tour,
}

/// The choices in the export dialog, which are kept from one export to the next.
pub struct ExportChoices {
    subject: Subject,
    has_size: bool,
    size: [u16; 2],
    has_length: bool,
    frames: u16,
    step: String,
    frames_a_second: u8,
    has_grid_lines: bool,
    /// The format of an animation. PNG stands for numbered files.
    animation_format: ImageFormat,
    is_animated: bool,
    /// The debug text of the options of the last preview. A new preview is requested when this changes.
    previewed: String,
    preview: Option<(TextureHandle, String)>,
}

impl Default for ExportChoices {
    fn default() -> Self {
        Self {
            subject: Subject::Whole,
            has_size: false,
            size: [1600, 1200],
            has_length: false,
            frames: 100,
            step: "1".into(),
            frames_a_second: 15,
            has_grid_lines: false,
            animation_format: ImageFormat::Gif,
            is_animated: false,
            previewed: String::new(),
            preview: None,
        }
    }
}

impl ExportChoices {
    /// Prepares for the dialog to open: drops the old preview, and makes the selection the subject if there is one.
    /// Video is asked for only to film the tour.
    pub fn begin(&mut self, tab: &Tab, settings: &Settings, format: ImageFormat) {
        self.is_animated = format != ImageFormat::Png;
        if format == ImageFormat::Video {
            (self.animation_format, self.frames_a_second) = (format, 25);
        }
        let has_selection = tab.document.selection.is_some();
        if !self.has_length {
            self.step = tab.document.status.step.to_string();
        }
        self.has_grid_lines = settings.grid_lines;
        self.previewed = String::new();
        self.preview = None;
        self.subject = match self.subject {
            _ if format == ImageFormat::Video => Subject::Tour,
            _ if has_selection => Subject::Selection,
            Subject::Selection | Subject::Tour => Subject::Whole,
            subject => subject,
        };
    }

    pub fn set_preview(&mut self, ctx: &egui::Context, Preview { size, pixels, description }: Preview) {
        let image = ColorImage::from_rgb(size, pixels.as_flattened());
        self.preview = Some((ctx.load_texture("export", image, TextureOptions::LINEAR), description.to_string()));
    }

    fn show_preview(&self, ui: &mut Ui) {
        let height = (ui.ctx().content_rect().height() - 390.0).clamp(60.0, 280.0);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let Some((texture, description)) = &self.preview else { return drop(ui.weak(tr!("drawing-a-preview"))) };
        let size = texture.resolution_vec2()
            * (rect.size() / texture.resolution_vec2()).min_elem().min(1.0 / ui.pixels_per_point());
        let place = Rect::from_center_size(rect.center(), size).round_to_pixels(ui.pixels_per_point());
        egui::Image::new(texture).paint_at(ui, place);
        ui.painter().rect_stroke(place, 0, ui.visuals().window_stroke, StrokeKind::Outside);
        ui.weak(description);
    }

    /// Shows the export dialog, and returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, requests: &mut Vec<Request>, tab: &Tab, settings: &Settings) -> bool {
        let has_selection = tab.document.selection.is_some();
        let (is_animated, is_tour) = (self.is_animated, self.subject == Subject::Tour);
        self.show_preview(ui);
        Grid::new("export").num_columns(2).show(ui, |ui| {
            let mut row = |label: &str, content: &mut dyn FnMut(&mut Ui)| {
                ui.weak(label);
                ui.horizontal(content);
                ui.end_row();
            };
            row(tr!("export-subject"), &mut |ui| {
                ui.selectable_value(&mut self.subject, Subject::Whole, tr!("whole-pattern"));
                ui.selectable_value(&mut self.subject, Subject::View, tr!("this-view"));
                ui.add_enabled_ui(has_selection, |ui| {
                    ui.selectable_value(&mut self.subject, Subject::Selection, tr!("selection"))
                });
                if is_animated && tab.script().has_tour() {
                    ui.selectable_value(&mut self.subject, Subject::Tour, tr!("tour"));
                }
            });
            row(tr!("size"), &mut |ui| {
                if self.subject == Subject::View {
                    return drop(ui.label(tr!("as-on-the-screen")));
                }
                ui.selectable_value(&mut self.has_size, false, tr!("automatic"));
                ui.selectable_value(&mut self.has_size, true, tr!("in-pixels"));
                if self.has_size {
                    for side in &mut self.size {
                        ui.add(DragValue::new(side).range(1..=LARGEST_SIDE));
                    }
                }
            });
            row(tr!("grid"), &mut |ui| _ = ui.checkbox(&mut self.has_grid_lines, tr!("export-grid-lines")));
            if !is_animated {
                return;
            }
            row(tr!("format"), &mut |ui| {
                ui.selectable_value(&mut self.animation_format, ImageFormat::Gif, tr!("one-gif"));
                ui.selectable_value(&mut self.animation_format, ImageFormat::Video, tr!("video"))
                    .on_hover_text(tr!("video-help"));
                ui.selectable_value(&mut self.animation_format, ImageFormat::Png, tr!("numbered-png-files"));
            });
            self.has_length &= !is_tour;
            row(tr!("length"), &mut |ui| {
                if is_tour {
                    return drop(ui.label(tr!("whole-tour")));
                }
                ui.selectable_value(&mut self.has_length, false, tr!("export-default-length"));
                ui.selectable_value(&mut self.has_length, true, tr!("export-other-length"));
            });
            if self.has_length {
                row("", &mut |ui| {
                    ui.add(DragValue::new(&mut self.frames).range(1..=MAX_FRAMES));
                    ui.label(tr!("export-frames-unit"));
                    ui.add(TextEdit::singleline(&mut self.step).desired_width(70.0));
                    ui.label(tr!("generations-unit"));
                });
            }
            if self.animation_format != ImageFormat::Png {
                row(tr!("speed"), &mut |ui| {
                    ui.add(DragValue::new(&mut self.frames_a_second).range(1..=50));
                    ui.label(tr!("frames-a-second"));
                });
            }
        });
        let is_valid = !self.has_length || parse_natural(&self.step).is_ok_and(|step| step.bits() > 0);
        if !is_valid {
            error_label(ui, tr!("export-bad-frame-step"));
        }
        let options = Box::new(self.film_options(tab, settings));
        if is_valid && std::mem::replace(&mut self.previewed, format!("{options:?}")) != self.previewed {
            requests.push(Request::Action(Action::Preview { options, is_animated }));
        }
        let format = if is_animated { self.animation_format } else { ImageFormat::Png };
        let is_followed = is_animated && !is_tour && tab.canvas.viewport.velocity.is_some();
        ui.weak(tr!("export-colours-help", following = if is_followed { tr!("export-follows-view") } else { "" }));
        match dialog_buttons(ui, &[(true, tr!("save")), (false, tr!("cancel"))]) {
            Some(true) if is_valid => requests.push(Request::ShowFileDialog(FilePurpose::Export(format))),
            Some(false) => {}
            _ => return true,
        }
        false
    }

    pub fn film_options(&self, tab: &Tab, settings: &Settings) -> FilmOptions {
        let viewport = &tab.canvas.viewport;
        let selection = &tab.document.selection;
        let step_size = Some(tab.document.status.step_size.clone()).filter(|size| size.bits() > 1);
        let chosen_size = self.has_size.then_some(self.size);
        let (area, size) = match (self.subject, selection) {
            (Subject::View, _) => (Area::View(viewport.camera.clone()), Some(viewport.size().map(|side| side as u16))),
            (Subject::Selection, Some(selection)) => (Area::Region(selection.clone()), chosen_size),
            (Subject::Tour, _) => (Area::Tour(Some(tab.document.snapshot().timeline.clone())), chosen_size),
            _ => (Area::Whole, chosen_size),
        };
        let (settings, is_tour) = (tab.guide.restyled(settings), self.subject == Subject::Tour);
        FilmOptions {
            area,
            size,
            theme: settings.theme,
            colouring: if tab.canvas.has_activity_colours() && !is_tour {
                Colouring::Activity
            } else {
                settings.colouring
            },
            since: tab.pinned.clone(),
            angle: viewport.camera.angle(),
            frames: self.has_length.then_some(self.frames),
            step: if self.has_length { parse_natural(&self.step).ok() } else { step_size },
            frames_a_second: Some(self.frames_a_second),
            follow: viewport.velocity.clone().map_or(Follow::Still, Follow::At),
            has_grid_lines: self.has_grid_lines,
            has_shapes: settings.cell_shapes,
            is_sequence: self.is_animated && self.animation_format == ImageFormat::Png,
            hides_labels: !settings.viewer_commands && !is_tour,
        }
    }
}
