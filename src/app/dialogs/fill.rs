//! The options of a random fill.

use egui::{Slider, Ui};

use super::{Dialog, choice};
use crate::app::App;
use crate::app::command::Command;
use crate::document::Symmetry;

impl App {
    pub(super) fn random_fill_dialog(&mut self, ui: &mut Ui) -> Option<Dialog> {
        let settings = &mut self.settings;
        egui::Grid::new("options").num_columns(2).spacing([16.0, 10.0]).show(ui, |ui| {
            ui.weak("Density");
            ui.spacing_mut().slider_width = 170.0;
            ui.add(Slider::new(&mut settings.fill_percent, 1..=100).suffix("%"));
            ui.end_row();
            ui.weak("Symmetry");
            let (_, name) = Symmetry::ALL[settings.fill_symmetry as usize];
            egui::ComboBox::from_id_salt("symmetry").selected_text(name).width(170.0).show_ui(ui, |ui| {
                for (symmetry, name) in Symmetry::ALL {
                    ui.selectable_value(&mut settings.fill_symmetry, symmetry, name);
                }
            });
            ui.end_row();
            ui.weak("Seed");
            ui.horizontal(|ui| {
                ui.add(egui::DragValue::new(&mut self.seed).range(0..=u32::MAX));
                ui.checkbox(&mut settings.fill_keeps_seed, "Use it every time");
            });
        });
        let fill = if self.selection.is_some() { "Fill the selection" } else { "Fill the view" };
        let Some(is_confirmed) = choice(ui, &[(true, fill), (false, "Close")]) else { return Some(Dialog::RandomFill) };
        if is_confirmed {
            self.perform(Command::RandomFill);
        }
        None
    }
}
