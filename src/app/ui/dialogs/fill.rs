//! The options of a random fill.

use egui::{Slider, Ui};
use lifescope::FillSymmetry;

use crate::ui::command::Command;
use crate::ui::request::Request;
use crate::ui::settings::Settings;
use crate::ui::widgets::dialog_buttons;

/// Shows the dialog of fill options, and returns whether it stays open.
pub fn show(
    ui: &mut Ui,
    requests: &mut Vec<Request>,
    settings: &mut Settings,
    seed: &mut u64,
    has_selection: bool,
) -> bool {
    egui::Grid::new("options").num_columns(2).spacing([16.0, 10.0]).show(ui, |ui| {
        ui.weak(tr!("density"));
        ui.spacing_mut().slider_width = 170.0;
        ui.add(Slider::new(&mut settings.fill_percent, 1..=100).suffix("%"));
        ui.end_row();
        ui.weak(tr!("symmetry"));
        let (_, name) = FillSymmetry::all()[settings.fill_symmetry as usize];
        egui::ComboBox::from_id_salt("symmetry").selected_text(name).width(170.0).show_ui(ui, |ui| {
            for (symmetry, name) in FillSymmetry::all() {
                ui.selectable_value(&mut settings.fill_symmetry, symmetry, name);
            }
        });
        ui.end_row();
        ui.weak(tr!("seed"));
        ui.horizontal(|ui| {
            ui.add(egui::DragValue::new(seed).range(0..=u32::MAX));
            ui.checkbox(&mut settings.fill_keeps_seed, tr!("keep-seed"));
        });
    });
    let fill = if has_selection { tr!("fill-the-selection") } else { tr!("fill-the-view") };
    let chosen = dialog_buttons(ui, &[(true, fill), (false, tr!("close"))]);
    if chosen == Some(true) {
        requests.push(Request::Command(Command::RandomFill));
    }
    chosen.is_none()
}
