//! Choosing keys that run scripts.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Align, Button, Layout, ScrollArea, Ui};

use super::bindings::take_key;
use crate::ui::command::Command;
use crate::ui::keymap::{Keymap, label_of};
use crate::ui::settings::Settings;
use crate::ui::widgets::{dialog_buttons, file_name};

pub struct ScriptKeys {
    scripts: BTreeSet<PathBuf>,
    /// The script that gets the next key to be pressed.
    listening: Option<PathBuf>,
}

impl ScriptKeys {
    pub fn new(mut scripts: BTreeSet<PathBuf>) -> Self {
        // JSON cannot hold a path that is not Unicode.
        scripts.retain(|path| path.to_str().is_some());
        Self { scripts, listening: None }
    }

    pub fn show(mut self, ui: &mut Ui, keymap: &Keymap, settings: &mut Settings) -> Option<Self> {
        if self.listening.is_some()
            && let Some(key) = take_key(ui)
        {
            // The key that stops scripts cannot start one.
            if let Some(script) = self.listening.take()
                && keymap.command(&key) != Some(Command::Cancel)
            {
                settings.script_keys.insert(key, script);
            }
        }
        ui.weak(tr!("script-keys-help"));
        ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 220.0).show(ui, |ui| {
            for script in &self.scripts.clone() {
                self.script_row(ui, script, keymap, settings);
            }
        });
        dialog_buttons(ui, &[((), tr!("close"))]).is_none().then_some(self)
    }

    fn script_row(&mut self, ui: &mut Ui, script: &PathBuf, keymap: &Keymap, settings: &mut Settings) {
        ui.horizontal(|ui| {
            ui.label(file_name(script)).on_hover_text(script.display().to_string());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let is_listening = self.listening.as_ref() == Some(script);
                let add = ui.add(
                    Button::new(if is_listening { tr!("press-a-key") } else { tr!("add-a-key") })
                        .selected(is_listening),
                );
                if add.clicked() {
                    add.surrender_focus();
                    self.listening = (!is_listening).then(|| script.clone());
                }
                settings.script_keys.retain(|key, bound| {
                    bound != script
                        || !ui.button(format!("{}  ×", label_of(key))).on_hover_text(tr!("remove-this-key")).clicked()
                });
            });
        });
        for (key, _) in settings.script_keys.iter().filter(|(_, bound)| *bound == script) {
            if let Some(command) = keymap.command(key) {
                ui.small(tr!("script-key-overrides-command", key = label_of(key), name = command.name()));
            }
        }
    }
}
