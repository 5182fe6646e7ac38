//! The "Go to" field.

use egui::{RichText, TextEdit, Ui};
use lifescope::number::{NumberError, abbreviated, grouped, parse_integer, parse_natural};

use crate::document::Destination;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::tab::Tab;
use crate::ui::widgets::{error_label, focus_once, is_submitted, readout, row};

#[derive(Default)]
pub struct JumpField {
    pub wants_focus: bool,
    has_focused: bool,
    error: Option<NumberError>,
}

impl JumpField {
    /// Fills the popover of the generation.
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, tab: &mut Tab) {
        ui.set_width(300.0);
        let generation = tab.document.snapshot().pattern.generation();
        row(ui, tr!("generation"), |ui| readout(ui, abbreviated(generation), || grouped(generation)));
        let text = &mut tab.jump_text;
        row(ui, tr!("go-to"), |ui| {
            let is_clicked = ui.button(tr!("go")).clicked();
            let field = TextEdit::singleline(text).hint_text(tr!("generation-field-hint"));
            let field = ui.add(field.desired_width(ui.available_width() - 14.0));
            self.has_focused &= !std::mem::take(&mut self.wants_focus);
            focus_once(ui, &field, text, &mut self.has_focused);
            if field.changed() {
                self.error = None;
            }
            if is_clicked || is_submitted(&field) {
                match destination(text) {
                    Ok(destination) => commands.request(Request::Travel(destination)),
                    Err(error) => (self.error, self.has_focused) = (Some(error), false),
                }
                if self.has_focused {
                    ui.close();
                }
            }
        });
        match &self.error {
            Some(error) => error_label(ui, &error.to_string()),
            None => _ = ui.label(RichText::new(tr!("generation-field-help")).small().weak()),
        }
    }
}

fn destination(text: &str) -> Result<Destination, NumberError> {
    if text.trim_start().starts_with(['+', '-']) {
        parse_integer(text).map(Destination::By)
    } else {
        parse_natural(text).map(Destination::Generation)
    }
}
