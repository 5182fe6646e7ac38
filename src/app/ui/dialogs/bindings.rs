//! Choosing the keys of commands.

use egui::{Align, Button, Event, Layout, ScrollArea, TextEdit, Ui};

use crate::ui::command::Command;
use crate::ui::keymap::{ChosenKeys, Keymap, label_of, name_of};
use crate::ui::widgets::error_label;

#[derive(Default)]
pub struct Bindings {
    filter: String,
    /// The command that gets the next key to be pressed.
    listening: Option<Command>,
}

impl Bindings {
    /// Takes this frame's keys if a command is waiting for one, so that even Escape and Enter can be bound.
    pub fn listen(&mut self, ui: &Ui, keymap: &Keymap, chosen: &mut ChosenKeys) {
        let Some(command) = self.listening else { return };
        if let Some(key) = take_key(ui) {
            let others = keymap.keys(command).filter(|&known| known != key).map(String::from);
            Keymap::choose(chosen, command, others.chain([key.clone()]).collect());
            self.listening = None;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, keymap: &Keymap, chosen: &mut ChosenKeys, height: f32) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.add_enabled(!chosen.is_empty(), Button::new(tr!("restore-all-keys"))).clicked() {
                    chosen.clear();
                }
                ui.add(
                    TextEdit::singleline(&mut self.filter)
                        .hint_text(tr!("find-command-or-key"))
                        .desired_width(f32::INFINITY),
                );
            })
        });
        let filter = self.filter.trim().to_lowercase();
        let matches = |command: &Command| {
            command.name().to_lowercase().contains(&filter)
                || keymap.labels(*command).any(|key| key.to_lowercase() == filter)
        };
        // Commands whose keys clash are always listed, whatever the filter says.
        let shown = Command::all().filter(|command| matches(command) || keymap.clashes(*command).next().is_some());
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for command in shown {
                self.command_row(ui, command, keymap, chosen);
            }
        });
    }

    fn command_row(&mut self, ui: &mut Ui, command: Command, keymap: &Keymap, chosen: &mut ChosenKeys) {
        ui.horizontal(|ui| {
            ui.label(command.name()).on_hover_text(command.help());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.add_space(14.0);
                let is_listening = self.listening == Some(command);
                let add = ui.add(
                    Button::new(if is_listening { tr!("press-a-key") } else { tr!("add-a-key") })
                        .selected(is_listening),
                );
                if add.clicked() {
                    add.surrender_focus();
                    self.listening = (!is_listening).then_some(command);
                }
                for key in keymap.keys(command) {
                    if ui.button(format!("{}  ×", label_of(key))).on_hover_text(tr!("remove-this-key")).clicked() {
                        Keymap::choose(
                            chosen,
                            command,
                            keymap.keys(command).filter(|&it| it != key).map(String::from).collect(),
                        );
                    }
                }
            });
        });
        for (key, other) in keymap.clashes(command) {
            let winner = keymap.command(key).unwrap_or(command).name();
            error_label(ui, &tr!("key-clash", key = label_of(key), name = other.name(), winner));
        }
    }
}

/// Removes this frame's keys from the input, and returns the name of the first.
pub fn take_key(ui: &Ui) -> Option<String> {
    let is_key = |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_));
    ui.input_mut(|input| input.events.extract_if(.., is_key).collect::<Vec<_>>()).iter().find_map(name_of)
}
