//! The control panel.

use egui::{Align, Layout, Slider, SliderClamping, TextEdit, Ui};

use crate::app::App;
use crate::app::command::Command;
use crate::app::dialogs::grid_name;
use crate::app::widgets::{complaint, figure, focus_and_select, is_submitted, readout};
use crate::document::{Destination, Speed};
use crate::geometry::Bounds;
use crate::number::{NumberError, brief, grouped, parse_integer, parse_natural};

/// The slider ends at steps of 2^32. The keys go further.
const LAST_NOTCH: u32 = 39;

#[derive(Default)]
pub struct JumpField {
    pub wants_focus: bool,
    pub text: String,
    error: Option<NumberError>,
}

/// A label on the left, and whatever `value` adds from the right.
fn row(ui: &mut Ui, label: &str, value: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.weak(label);
        ui.with_layout(Layout::right_to_left(Align::Center), value);
    });
}

impl App {
    pub(super) fn control_panel(&mut self, ui: &mut Ui, height: f32) {
        let top = ui.cursor().top();
        let run = if self.status.playing.is_some() { "⏸  Pause" } else { "⏵  Run" };
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 30.0;
            self.button_row(ui, &[(Command::Run, run)]);
        });
        let [back, forward] = match self.status.speed.step(self.status.automatic_log2).bits() - 1 {
            0 => ["Back", "Step"].map(String::from),
            log2 @ ..=13 => ["Back", "Step"].map(|verb| format!("{verb} {}", 1 << log2)),
            log2 => ["−", "+"].map(|sign| format!("{sign}2^{log2}")),
        };
        self.button_row(
            ui,
            &[(Command::Reset, "Reset"), (Command::PreviousStep, &back), (Command::NextStep, &forward)],
        );
        self.speed_control(ui);
        self.jump_field(ui);
        ui.separator();
        self.rule_control(ui);
        row(ui, "Grid", |ui| {
            let name = grid_name(self.status.snapshot.pattern.rule().grid());
            self.sized_button(ui, Command::ChooseGrid, format!("{name}…"), ui.available_width() - 24.0);
        });
        if self.status.snapshot.pattern.rule().state_count() > 2 {
            row(ui, "Draw with", |ui| self.state_picker(ui));
        }
        ui.separator();
        self.button_row(
            ui,
            &[(Command::Clear, "Clear"), (Command::RandomFill, "Random"), (Command::RandomOptions, "Options…")],
        );
        self.button_row(ui, &[(Command::Open, "Open…"), (Command::Save, "Save…")]);
        ui.separator();
        ui.scope(|ui| self.readouts(ui));
        let left = height - (ui.cursor().top() - top) - 18.0;
        self.chart(ui, left.clamp(72.0, 320.0));
    }

    fn speed_control(&mut self, ui: &mut Ui) {
        let (speed, automatic_log2) = (self.status.speed, self.status.automatic_log2);
        row(ui, "Speed", |ui| {
            ui.label(match speed {
                Speed::Automatic => format!("automatic: {}", Speed::StepLog2(automatic_log2)),
                _ => speed.to_string(),
            });
        });
        ui.add_space(-6.0);
        row(ui, "", |ui| {
            self.button(ui, Command::AutomaticSpeed, "Auto");
            ui.spacing_mut().slider_width = ui.available_width();
            let mut notch = speed.notch(automatic_log2);
            let slider =
                ui.add(Slider::new(&mut notch, 0..=LAST_NOTCH).show_value(false).clamping(SliderClamping::Edits));
            if slider.on_hover_text("Keys: + and -").changed() {
                self.worker.set_speed(Speed::at_notch(notch));
            }
        });
    }

    fn jump_field(&mut self, ui: &mut Ui) {
        row(ui, "Go to", |ui| {
            let is_clicked = ui.button("Go").on_hover_text(Command::GoToGeneration.help()).clicked();
            let jump = &mut self.panels.jump;
            let field = TextEdit::singleline(&mut jump.text)
                .hint_text("generation, e.g. 1e12")
                .desired_width(ui.available_width() - 14.0);
            let field = ui
                .add(field)
                .on_hover_text("1,000,000 or 10^100 or 2^64+1. A leading + or - counts from here.\nCtrl+G");
            if field.changed() || field.lost_focus() {
                jump.error = None;
            }
            if is_clicked || is_submitted(&field) {
                match destination(&jump.text) {
                    Ok(destination) => self.travel(destination),
                    Err(error) => (jump.error, jump.wants_focus) = (Some(error), true),
                }
            }
            if std::mem::take(&mut self.panels.jump.wants_focus) {
                focus_and_select(&field, &self.panels.jump.text);
            }
        });
        if let Some(error) = &self.panels.jump.error {
            complaint(ui, &error.to_string());
        }
    }

    fn readouts(&self, ui: &mut Ui) {
        let snapshot = &self.status.snapshot;
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (18.0, 2.0);
        row(ui, "Generation", |ui| figure(ui, snapshot.pattern.generation()));
        row(ui, "Population", |ui| figure(ui, &snapshot.population));
        row(ui, "Bounds", |ui| size_readout(ui, snapshot.bounds.as_ref()));
        if let Some(selection) = self.shown_selection() {
            row(ui, "Selection", |ui| size_readout(ui, Some(&selection)));
            row(ui, "Selected cells", |ui| match &snapshot.selected_population {
                Some(population) if snapshot.selection == Some(selection) => figure(ui, population),
                _ => drop(ui.weak("…")),
            });
        }
    }
}

fn destination(text: &str) -> Result<Destination, NumberError> {
    if text.trim_start().starts_with(['+', '-']) {
        parse_integer(text).map(Destination::By)
    } else {
        parse_natural(text).map(Destination::Generation)
    }
}

fn size_readout(ui: &mut Ui, bounds: Option<&Bounds>) {
    let Some(Bounds { x, y, width, height }) = bounds else { return drop(ui.weak("none")) };
    let exact = || format!("{} × {} from x = {}, y = {}", grouped(width), grouped(height), grouped(x), grouped(y));
    readout(ui, format!("{} × {}", brief(width), brief(height)), exact);
}
