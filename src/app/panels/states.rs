//! Choosing the state to draw with.

use egui::{ComboBox, RichText, Ui};

use crate::app::App;
use crate::app::theme::colour;
use crate::render::state_palette;

impl App {
    pub(in crate::app) fn drawing_state(&self) -> u8 {
        self.canvas.state.clamp(1, self.status.snapshot.pattern.rule().last_state())
    }

    pub(super) fn state_picker(&mut self, ui: &mut Ui) {
        let rule = self.status.snapshot.pattern.rule().clone();
        let Some(palette) = state_palette(&rule, self.settings.theme) else { return };
        let label = |state: u8| {
            let mut job = egui::text::LayoutJob::default();
            let name = format!(" {state}  {}", rule.state_name(state).unwrap_or_default());
            for text in [RichText::new("⏹").color(colour(palette[usize::from(state)])), RichText::new(name)] {
                text.append_to(&mut job, ui.style(), Default::default(), egui::Align::Center);
            }
            job
        };
        let (labels, mut state): (Vec<_>, _) = ((0..=rule.last_state()).map(label).collect(), self.drawing_state());
        let picker = ComboBox::from_id_salt("state").selected_text(labels[usize::from(state)].clone()).height(400.0);
        let picker = picker.width(ui.available_width()).truncate().show_ui(ui, |ui| {
            for (choice, label) in (0..=u8::MAX).zip(labels).skip(1) {
                if ui.selectable_value(&mut state, choice, label).clicked() {
                    (self.canvas.state, self.canvas.tool) = (choice, crate::app::tab::canvas::Tool::Draw);
                }
            }
        });
        picker.response.on_hover_text("The state that the pencil draws. Keys: , and .");
    }
}
