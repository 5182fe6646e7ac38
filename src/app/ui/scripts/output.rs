//! The panel that shows what scripts print.

use egui::{Label, RichText, ScrollArea, Ui};
use lifescope::text::printable_lines;

use crate::ui::widgets::panel_title;

const MOST_BYTES: usize = 1 << 16;

#[derive(Default)]
pub struct ScriptOutput {
    pub is_open: bool,
    pub text: String,
}

impl ScriptOutput {
    /// Appends text, and drops the oldest output beyond [`MOST_BYTES`].
    pub fn push(&mut self, text: &str) {
        self.text.push_str(text);
        let excess = self.text.ceil_char_boundary(self.text.len().saturating_sub(MOST_BYTES));
        self.text.drain(..excess);
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.is_open &= !panel_title(ui, tr!("script-output"));
        ScrollArea::both().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| match self.text.trim_end() {
            "" => ui.weak(tr!("script-output-hint")),
            text => ui.add(Label::new(RichText::new(printable_lines(text)).monospace()).selectable(true).extend()),
        });
    }
}
