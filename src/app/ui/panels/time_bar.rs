//! The bar at the bottom of the window, from which all of time is controlled.

use egui::{Align, Button, Layout, RectAlign, RichText, Role, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::jump::JumpField;
use super::menu::Menus;
use super::readouts::{self, SpeedMeter};
use super::scrubber::Scrubber;
use super::speed::speed_control;
use super::timeline::timeline;
use crate::ui::command::Command::*;
use crate::ui::command_ui::CommandUi;
use crate::ui::floating::{icon_button, menu, popover};
use crate::ui::tab::Tab;
use crate::ui::theme::{HEADING_TEXT, UiColours, UiTheme};

const HEIGHT: f32 = 46.0;

#[derive(Default)]
pub struct TimeBar {
    pub jump: JumpField,
    scrubber: Scrubber,
    meter: SpeedMeter,
}

impl TimeBar {
    pub fn show(&mut self, ui: &mut Ui, menus: &mut Menus, tab: &mut Tab) {
        let status = &tab.document.status;
        self.meter.observe(status.snapshot.pattern.generation(), tab.is_playing());
        let (size, is_narrow) = (vec2(ui.available_width(), HEIGHT), ui.available_width() < 1100.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_height(HEIGHT);
            ui.spacing_mut().item_spacing.x = 2.0;
            let commands = &mut *menus.commands;
            commands.icon(ui, Reset, Icon::SkipBack);
            commands.icon(ui, PreviousStep, Icon::StepBack);
            run_button(ui, commands, tab.is_playing(), menus.settings.theme.ui_colours());
            commands.icon(ui, NextStep, Icon::StepForward);
            ui.add_space(4.0);
            speed_control(ui, commands, tab, if is_narrow { 130.0 } else { 150.0 });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                readouts::population(ui, tab.document.snapshot(), is_narrow);
                let generation = readouts::generation(ui, tab, &self.meter, is_narrow);
                let opens = self.jump.wants_focus;
                if popover(&generation, opens, RectAlign::TOP_END)
                    .show(|ui| self.jump.show(ui, menus.commands, tab))
                    .is_none()
                {
                    self.jump = JumpField::default();
                }
                let options = icon_button(ui, Icon::EllipsisVertical, tr!("timeline-options"), false);
                menu(&options, RectAlign::TOP_END).show(|ui| timeline_options(ui, menus));
                if menus.settings.timeline {
                    timeline(ui, menus.commands, &mut self.scrubber, tab, menus.settings);
                }
            });
        });
    }
}

/// The one button that is filled with the accent colour.
fn run_button(ui: &mut Ui, commands: &mut CommandUi, is_playing: bool, colours: UiColours) {
    let icon = if is_playing { Icon::Pause } else { Icon::Play };
    let label = RichText::new(icon.unicode()).size(HEADING_TEXT).color(colours.canvas);
    let button = Button::new(label).fill(colours.accent).corner_radius(9);
    let response = ui.add_enabled_ui(commands.state(Run).is_enabled, |ui| ui.add_sized([46.0, 36.0], button)).inner;
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_playing, Run.name()));
    commands.attach(Run, response);
}

fn timeline_options(ui: &mut Ui, menus: &mut Menus) {
    let groups: [&[_]; 3] =
        [&[RunBackward, PreviousGeneration, NextGeneration], &[GoToGeneration, GoToEnd], &[PinGeneration, ExportChart]];
    menus.menu(ui, groups.into_iter().map(|group| (None, group)));
    ui.separator();
    ui.checkbox(&mut menus.settings.log_generations, tr!("log-generations"));
    ui.checkbox(&mut menus.settings.log_population, tr!("log-population"));
}
