//! Buttons that stand for commands.

use egui::{Button, Response, Ui, WidgetText};
use lucide_icons::Icon;

use super::command::Command;
use super::floating::{flat, icon_button};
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

    /// Shows a button that requests a command, with the command's help and keys as its tooltip.
    pub fn button(&mut self, ui: &mut Ui, command: Command, label: impl Into<WidgetText>) {
        let CommandState { is_enabled, is_checked } = self.state(command);
        self.attach(command, ui.add_enabled(is_enabled, Button::new(label).selected(is_checked)));
    }

    /// Like [`button`](Self::button), with no frame until it is pointed at or switched on.
    pub fn flat_button(&mut self, ui: &mut Ui, command: Command, label: impl Into<WidgetText>) {
        let CommandState { is_enabled, is_checked } = self.state(command);
        self.attach(command, ui.add_enabled(is_enabled, flat(Button::new(label), is_checked)));
    }

    /// Like [`flat_button`](Self::flat_button), with an icon in place of the command's name.
    pub fn icon(&mut self, ui: &mut Ui, command: Command, icon: Icon) {
        let CommandState { is_enabled, is_checked } = self.state(command);
        let button = ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, icon, command.name(), is_checked));
        self.attach(command, button.inner);
    }

    /// Makes a button request a command, and gives it the command's tooltip.
    pub fn attach(&mut self, command: Command, response: Response) {
        let tooltip = |ui: &mut Ui| {
            ui.strong(command.name().trim_end_matches('…'));
            ui.label(command.help());
            if self.keymap.keys(command).next().is_some() {
                ui.weak(self.keymap.describe(command));
            }
        };
        if response.on_hover_ui(tooltip).on_disabled_hover_ui(tooltip).clicked() {
            self.request(Request::Command(command));
        }
    }
}
