//! The preferences: language, memory, threads, theme, interface scale and keys.

use std::num::NonZeroUsize;

use egui::{ComboBox, DragValue, Grid, TextEdit, Ui};
use lifescope::Universe;
use lifescope::locale::Language;
use lifescope::number::{abbreviated, bytes, parse_bytes};

use super::bindings::Bindings;
use crate::ui::keymap::Keymap;
use crate::ui::languages::Languages;
use crate::ui::settings::{INTERFACE_PERCENTS, LEAST_MEMORY_BYTES, Settings};
use crate::ui::theme::Theme;
use crate::ui::widgets::{dialog_buttons, error_label, is_submitted};

pub struct Preferences {
    memory: String,
    bindings: Bindings,
}

impl Preferences {
    pub fn new(settings: &Settings) -> Self {
        Self { memory: settings.memory_bytes.map(bytes).unwrap_or_default(), bindings: Bindings::default() }
    }

    fn memory_bytes(&self) -> Result<Option<u64>, String> {
        match parse_bytes(&self.memory) {
            _ if self.memory.trim().is_empty() => Ok(None),
            Ok(..LEAST_MEMORY_BYTES) => Err(tr!("memory-too-small", least = bytes(LEAST_MEMORY_BYTES))),
            limit => limit.map(Some).map_err(|error| error.to_string()),
        }
    }

    /// Shows the preferences, and hands the dialog back if it is to stay open. Changes go into `settings` at once.
    pub fn show(
        mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        keymap: &Keymap,
        languages: &Languages,
        universe: &Universe,
    ) -> Option<Self> {
        self.bindings.listen(ui, keymap, &mut settings.keys);
        Grid::new("preferences").num_columns(2).spacing([16.0, 6.0]).show(ui, |ui| {
            ui.weak(tr!("language"));
            ui.horizontal(|ui| {
                ui.selectable_value(&mut settings.language, None, tr!("system-language"));
                for language in Language::ALL {
                    ui.selectable_value(&mut settings.language, Some(language), languages.name_of(language));
                }
            });
            ui.end_row();
            ui.weak(tr!("memory-for-all-tabs"));
            ui.vertical(|ui| {
                let field = ui.add(TextEdit::singleline(&mut self.memory).hint_text(tr!("memory-hint")));
                match self.memory_bytes() {
                    Ok(limit) if field.changed() => settings.memory_bytes = limit,
                    Ok(_) => {}
                    Err(error) => {
                        error_label(ui, &error);
                        // Keep the focus, or Enter would close the dialog as if the value had been accepted.
                        if is_submitted(&field) {
                            field.request_focus();
                        }
                    }
                }
            });
            ui.end_row();
            ui.weak(tr!("threads"));
            ui.horizontal(|ui| threads(ui, &mut settings.threads));
            ui.end_row();
            ui.weak(tr!("theme"));
            ui.horizontal(|ui| {
                for (theme, name) in Theme::all() {
                    ui.selectable_value(&mut settings.theme, theme, name);
                }
            });
            ui.end_row();
            ui.weak(tr!("interface-scale"));
            ComboBox::from_id_salt("scale")
                .selected_text(format!("{}%", settings.interface_percent))
                .show_ui(ui, |ui| {
                    for percent in INTERFACE_PERCENTS.step_by(25) {
                        ui.selectable_value(&mut settings.interface_percent, percent, format!("{percent}%"));
                    }
                })
                .response
                .on_hover_text(tr!("interface-scale-help"));
        });
        let limit = bytes(universe.limit_bytes());
        let threads = tr!("count-of-threads", count = abbreviated(&universe.threads()));
        ui.weak(tr!("restart-needed-help", limit, threads));
        ui.separator();
        let height = (ui.ctx().content_rect().height() - 400.0).clamp(60.0, 320.0);
        self.bindings.show(ui, keymap, &mut settings.keys, height);
        dialog_buttons(ui, &[((), tr!("close"))]).is_none().then_some(self)
    }
}

fn threads(ui: &mut Ui, threads: &mut Option<NonZeroUsize>) {
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    ui.selectable_value(threads, None, tr!("one-for-each-core"));
    if ui.selectable_label(threads.is_some(), tr!("at-most")).clicked() {
        threads.get_or_insert(cores);
    }
    if let Some(threads) = threads {
        ui.add(DragValue::new(threads).range(1..=256));
    }
}
