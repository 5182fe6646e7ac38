//! Choosing the state to draw with.

use egui::{ComboBox, RichText, Ui};
use lifescope::Rule;
use lifescope::render::{StateColours, Theme, state_palette};

use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::theme::colour;

pub fn state_picker(
    ui: &mut Ui,
    commands: &mut CommandUi,
    rule: &Rule,
    mut state: u8,
    theme: Theme,
    own_colours: &StateColours,
) {
    let Some(palette) = state_palette(rule, theme) else { return };
    let label = |state: u8| {
        let mut job = egui::text::LayoutJob::default();
        let name = format!(" {state}  {}", rule.state_name(state).unwrap_or_default());
        for text in [
            RichText::new("⏹").color(colour(*own_colours.get(&state).unwrap_or(&palette[usize::from(state)]))),
            RichText::new(name),
        ] {
            text.append_to(&mut job, ui.style(), Default::default(), egui::Align::Center);
        }
        job
    };
    let labels: Vec<_> = (0..=rule.last_state()).map(label).collect();
    let picker = ComboBox::from_id_salt("state").selected_text(labels[usize::from(state)].clone()).height(400.0);
    let picker = picker.width(ui.available_width()).truncate().show_ui(ui, |ui| {
        for (choice, label) in (0..=u8::MAX).zip(labels).skip(1) {
            if ui.selectable_value(&mut state, choice, label).clicked() {
                commands.request(Request::DrawWith(choice));
            }
        }
    });
    picker.response.on_hover_text(tr!("drawing-state-help"));
}
