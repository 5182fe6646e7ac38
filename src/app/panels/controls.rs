//! The control panel, above the chart.

use egui::{Slider, SliderClamping, Ui};

use super::jump::JumpField;
use super::rule::RuleField;
use super::states::state_picker;
use crate::app::command::Command;
use crate::app::command_ui::CommandUi;
use crate::app::dialogs::grid_name;
use crate::app::request::Request;
use crate::app::tab::Tab;
use crate::app::widgets::{number_readout, readout, row};
use crate::document::{Snapshot, Speed, Status};
use crate::geometry::Bounds;
use crate::number::{brief, grouped};
use crate::render::Theme;
use crate::rule::RuleResolver;

/// The slider ends at steps of 2^32. The keys go further.
const LAST_NOTCH: u32 = 39;

#[derive(Default)]
pub struct ControlPanel {
    pub jump: JumpField,
    rule: RuleField,
}

impl ControlPanel {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        commands: &mut CommandUi,
        tab: &mut Tab,
        resolver: &RuleResolver,
        theme: Theme,
    ) {
        let Tab { document, canvas, jump_text, .. } = tab;
        let (status, rule, tools) = (&document.status, document.rule(), &canvas.tools);
        let run = if status.playing.is_some() { "⏸  Pause" } else { "⏵  Run" };
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 30.0;
            commands.button_row(ui, &[(Command::Run, run)]);
        });
        let [back, forward] = match status.speed.step(status.automatic_log2).bits() - 1 {
            0 => ["Back", "Step"].map(String::from),
            log2 @ ..=13 => ["Back", "Step"].map(|verb| format!("{verb} {}", 1 << log2)),
            log2 => ["−", "+"].map(|sign| format!("{sign}2^{log2}")),
        };
        commands.button_row(
            ui,
            &[(Command::Reset, "Reset"), (Command::PreviousStep, &back), (Command::NextStep, &forward)],
        );
        speed_control(ui, commands, status);
        self.jump.show(ui, commands, jump_text);
        ui.separator();
        self.rule.show(ui, commands, rule, resolver);
        row(ui, "Grid", |ui| {
            let name = grid_name(rule.grid());
            commands.sized_button(ui, Command::ChooseGrid, format!("{name}…"), ui.available_width() - 24.0);
        });
        if rule.state_count() > 2 {
            row(ui, "Draw with", |ui| state_picker(ui, commands, rule, tools.drawing_state(rule), theme));
        }
        ui.separator();
        commands.button_row(
            ui,
            &[(Command::Clear, "Clear"), (Command::RandomFill, "Random"), (Command::RandomOptions, "Options…")],
        );
        commands.button_row(ui, &[(Command::Open, "Open…"), (Command::Save, "Save…")]);
        ui.separator();
        ui.scope(|ui| readouts(ui, &status.snapshot, tools.shown_selection(document.selection.as_ref())));
    }
}

fn speed_control(ui: &mut Ui, commands: &mut CommandUi, status: &Status) {
    let (speed, automatic_log2) = (status.speed, status.automatic_log2);
    row(ui, "Speed", |ui| {
        ui.label(match speed {
            Speed::Automatic => format!("automatic: {}", Speed::StepLog2(automatic_log2)),
            _ => speed.to_string(),
        });
    });
    ui.add_space(-6.0);
    row(ui, "", |ui| {
        commands.button(ui, Command::AutomaticSpeed, "Auto");
        ui.spacing_mut().slider_width = ui.available_width();
        let mut notch = speed.notch(automatic_log2);
        let slider = ui.add(Slider::new(&mut notch, 0..=LAST_NOTCH).show_value(false).clamping(SliderClamping::Edits));
        if slider.on_hover_text("Keys: + and -").changed() {
            commands.request(Request::SetSpeed(Speed::at_notch(notch)));
        }
    });
}

fn readouts(ui: &mut Ui, snapshot: &Snapshot, selection: Option<Bounds>) {
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (18.0, 2.0);
    row(ui, "Generation", |ui| number_readout(ui, snapshot.pattern.generation()));
    row(ui, "Population", |ui| number_readout(ui, &snapshot.population));
    row(ui, "Bounds", |ui| size_readout(ui, snapshot.bounds.as_ref()));
    if let Some(selection) = selection {
        row(ui, "Selection", |ui| size_readout(ui, Some(&selection)));
        row(ui, "Selected cells", |ui| match &snapshot.selected_population {
            Some(population) if snapshot.selection == Some(selection) => number_readout(ui, population),
            _ => drop(ui.weak("…")),
        });
    }
}

fn size_readout(ui: &mut Ui, bounds: Option<&Bounds>) {
    let Some(Bounds { x, y, width, height }) = bounds else { return drop(ui.weak("none")) };
    let exact = || format!("{} × {} from x = {}, y = {}", grouped(width), grouped(height), grouped(x), grouped(y));
    readout(ui, format!("{} × {}", brief(width), brief(height)), exact);
}
