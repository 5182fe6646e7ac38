//! Buttons that stand for commands.

use egui::{Button, Ui, WidgetText};

use super::command::Command;
use super::keymap::Keymap;
use super::request::Request;

#[derive(Clone, Copy)]
pub struct CommandState {
    pub is_enabled: bool,
    /// Whether the command is a switch that is now on.
    pub is_checked: bool,
}

/// What a panel needs in order to show commands, and where it leaves what the user asked for.
pub struct CommandUi<'a> {
    pub keymap: &'a Keymap,
    /// The state of each command, in the order in which the commands are declared.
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

    /// Shows a button that requests a command, with the command's help and keys as its tooltip. A `width` of 0 fits the
    /// button to its label.
    pub fn sized_button(&mut self, ui: &mut Ui, command: Command, label: impl Into<WidgetText>, width: f32) {
        let CommandState { is_enabled, is_checked } = self.state(command);
        let button = Button::new(label).selected(is_checked);
        let response = match width {
            // `add_enabled_ui` makes a scope, from which a button cannot move to the next row of a wrapping bar.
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

    /// Shows a row of buttons of equal width across the panel.
    pub fn button_row(&mut self, ui: &mut Ui, buttons: &[(Command, &str)]) {
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() + gap) / buttons.len() as f32 - gap).floor();
        ui.horizontal(|ui| buttons.iter().for_each(|&(command, label)| self.sized_button(ui, command, label, width)));
    }
}
