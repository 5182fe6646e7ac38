//! Buttons that stand for commands.

use egui::{Button, Ui, WidgetText};

use super::command::Command;
use super::keymap::Keymap;
use super::request::Request;

#[derive(Clone, Copy)]
pub struct CommandState {
    pub is_enabled: bool,
    /// Whether what the command switches is on.
    pub is_checked: bool,
}

/// What a panel needs in order to show commands, and where it leaves what the user asked for.
pub struct CommandUi<'a> {
    pub keymap: &'a Keymap,
    /// In the order in which commands are declared.
    states: Vec<CommandState>,
    pub requests: Vec<Request>,
}

impl<'a> CommandUi<'a> {
    pub fn new(keymap: &'a Keymap, state_of: impl Fn(Command) -> CommandState) -> Self {
        Self { keymap, states: Command::all().map(state_of).collect(), requests: Vec::new() }
    }

    pub fn state(&self, command: Command) -> CommandState {
        self.states[command as usize]
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn button(&mut self, ui: &mut Ui, command: Command, label: impl Into<WidgetText>) {
        self.sized_button(ui, command, label, 0.0);
    }

    /// A button that requests a command, and explains it and its key on hover.
    pub fn sized_button(&mut self, ui: &mut Ui, command: Command, label: impl Into<WidgetText>, width: f32) {
        let CommandState { is_enabled, is_checked } = self.state(command);
        let button = Button::new(label).selected(is_checked);
        let response = match width {
            // Inside a scope, it could not move to the next row of a bar that wraps.
            0.0 => ui.add_enabled(is_enabled, button),
            _ => ui.add_enabled_ui(is_enabled, |ui| ui.add_sized([width, ui.spacing().interact_size.y], button)).inner,
        };
        let tooltip = |ui: &mut Ui| {
            ui.label(command.help());
            if self.keymap.keys(command).next().is_some() {
                ui.weak(self.keymap.describe(command));
            }
        };
        if response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.request(Request::Command(command));
        }
    }

    /// Buttons of equal width across the panel.
    pub fn button_row(&mut self, ui: &mut Ui, buttons: &[(Command, &str)]) {
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() + gap) / buttons.len() as f32 - gap).floor();
        ui.horizontal(|ui| buttons.iter().for_each(|&(command, label)| self.sized_button(ui, command, label, width)));
    }
}
