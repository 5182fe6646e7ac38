//! The control panel, above the chart.

use egui::{Button, Slider, SliderClamping, Ui};
use lifescope::number::{brief, grouped};
use lifescope::render::Theme;
use lifescope::workspace::Speed;
use lifescope::{Bounds, Point};

use super::jump::JumpField;
use super::rule::RuleField;
use super::states::state_picker;
use crate::document::{DocumentGroup, Snapshot, Status};
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::dialogs::grid_name;
use crate::ui::request::Request;
use crate::ui::tab::Tab;
use crate::ui::widgets::{number_readout, readout, row};

/// The slider ends at steps of 2^32. The keys go further.
const LAST_NOTCH: u32 = 39;

#[derive(Default)]
pub struct ControlPanel {
    pub jump: JumpField,
    rule: RuleField,
}

impl ControlPanel {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &mut Tab, group: &DocumentGroup, theme: Theme) {
        let Tab { document, canvas, jump_text, .. } = tab;
        let status = &document.status;
        let rule = document.rule();
        let tools = &canvas.tools;
        let run = if status.playing.is_some() { tr!("pause-button") } else { tr!("run-button") };
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 30.0;
            commands.button_row(ui, &[(Command::Run, run)]);
        });
        let [back, forward] = match status.step() {
            step if step.bits() == 1 => [tr!("back"), tr!("step")].map(String::from),
            step if step < 10_000u16.into() => [tr!("back"), tr!("step")].map(|verb| format!("{verb} {step}")),
            step if step.count_ones() == 1 => ["−", "+"].map(|sign| format!("{sign}2^{}", step.bits() - 1)),
            step => ["−", "+"].map(|sign| format!("{sign}{}", brief(&step))),
        };
        commands.button_row(
            ui,
            &[(Command::Reset, tr!("reset")), (Command::PreviousStep, &back), (Command::NextStep, &forward)],
        );
        speed_control(ui, commands, status);
        self.jump.show(ui, commands, jump_text);
        ui.separator();
        self.rule.show(ui, commands, [rule, &status.snapshot.opened_rule], group);
        row(ui, tr!("grid"), |ui| {
            let name = grid_name(rule.grid());
            commands.sized_button(ui, Command::ChooseGrid, format!("{name}…"), ui.available_width() - 24.0);
        });
        if rule.state_count() > 2 {
            let colours = &document.snapshot().colours;
            row(ui, tr!("draw-with"), |ui| state_picker(ui, commands, rule, tools.drawing_state(rule), theme, colours));
        }
        ui.separator();
        ui.horizontal(|ui| {
            commands.button(ui, Command::Clear, tr!("clear"));
            commands.button(ui, Command::RandomFill, tr!("random"));
            commands.sized_button(ui, Command::RandomOptions, tr!("random-options"), ui.available_width().floor());
        });
        commands.button_row(ui, &[(Command::Open, tr!("open-with-dialog")), (Command::Save, tr!("save"))]);
        ui.separator();
        ui.scope(|ui| readouts(ui, &status.snapshot, tools.shown_selection(document.selection.as_ref())));
    }
}

fn speed_control(ui: &mut Ui, commands: &mut CommandUi, status: &Status) {
    let speed = status.speed;
    let automatic_log2 = status.automatic_log2;
    row(ui, tr!("speed"), |ui| {
        let label =
            Button::new(speed.describe(automatic_log2, &status.step_size)).frame_when_inactive(false).truncate();
        if ui.add(label).on_hover_text(Command::StepSize.help()).clicked() {
            commands.request(Request::Command(Command::StepSize));
        }
    });
    ui.add_space(-4.0);
    row(ui, "", |ui| {
        commands.button(ui, Command::AutomaticSpeed, tr!("auto"));
        ui.spacing_mut().slider_width = ui.available_width();
        let mut notch = speed.notch(automatic_log2);
        let slider = ui.add(Slider::new(&mut notch, 0..=LAST_NOTCH).show_value(false).clamping(SliderClamping::Edits));
        if slider.on_hover_text(tr!("speed-keys-help")).changed() {
            commands.request(Request::SetSpeed(Speed::at_notch(notch)));
        }
    });
}

fn readouts(ui: &mut Ui, snapshot: &Snapshot, selection: Option<Bounds>) {
    ui.spacing_mut().interact_size.y = 18.0;
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, tr!("generation"), |ui| number_readout(ui, snapshot.pattern.generation()));
    row(ui, tr!("population"), |ui| number_readout(ui, &snapshot.population));
    row(ui, tr!("bounds"), |ui| size_readout(ui, snapshot.bounds.as_ref(), &snapshot.timeline.origin));
    if let Some(selection) = selection {
        row(ui, tr!("selection"), |ui| size_readout(ui, Some(&selection), &snapshot.timeline.origin));
        row(ui, tr!("selected-cells"), |ui| match &snapshot.selected_population {
            Some(population) if snapshot.selection == Some(selection) => number_readout(ui, population),
            _ => drop(ui.weak("…")),
        });
    }
}

fn size_readout(ui: &mut Ui, bounds: Option<&Bounds>, origin: &Point) {
    let Some(bounds @ Bounds { width, height, .. }) = bounds else { return drop(ui.weak(tr!("none"))) };
    let Point { x, y } = &(&bounds.corner() - origin);
    let exact =
        || tr!("size-and-corner", width = grouped(width), height = grouped(height), x = grouped(x), y = grouped(y));
    readout(ui, format!("{} × {}", brief(width), brief(height)), exact);
}
