//! Key presses become commands, unless they are meant for a field, a menu or a dialog.

use egui::{Event, FocusDirection, Key, Modifiers};

use crate::app::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Canvas,
    Field,
    Menu,
    Dialog,
}

impl Focus {
    pub fn of(ctx: &egui::Context, has_dialog: bool) -> Self {
        match () {
            () if has_dialog => Self::Dialog,
            () if egui::Popup::is_any_open(ctx) => Self::Menu,
            () if ctx.wants_keyboard_input() => Self::Field,
            () => Self::Canvas,
        }
    }

    fn allows(self, command: Command) -> bool {
        use Command::*;
        match self {
            Self::Canvas => true,
            Self::Field | Self::Menu => {
                matches!(
                    command,
                    New | Open | Save | SaveWorkspace | Quit | GoToGeneration | GoToCell | Palette | Search
                )
            }
            Self::Dialog => false,
        }
    }
}

/// Removes the events that are commands from this frame's input.
pub fn take_commands(ctx: &egui::Context, focus: Focus) -> Vec<Command> {
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let command =
                name_of(event).and_then(|name| Command::for_key(&name)).filter(|&command| focus.allows(command));
            commands.extend(command);
            command.is_none()
        });
    });
    if focus == Focus::Canvas {
        // Otherwise Tab would also move the keyboard to a button.
        ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    commands
}

/// The event as the command table would write it.
fn name_of(event: &Event) -> Option<String> {
    match *event {
        Event::Text(ref character) => Some(character.clone()),
        Event::Key { key, pressed: true, modifiers: Modifiers { command, shift, alt, .. }, .. } => {
            // Keys that type something count by what they type.
            let types = key != Key::Space && key.name().len() == 1;
            let held = [(command, "Ctrl+"), (alt, "Alt+"), (shift, "Shift+")]
                .map(|(is_held, name)| if is_held { name } else { "" });
            (command || !types).then(|| held.concat() + key.name())
        }
        _ => None,
    }
}
