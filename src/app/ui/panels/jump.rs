//! The "Go to" field.

use egui::{TextEdit, Ui};
use lifescope::number::{NumberError, parse_integer, parse_natural};

use crate::document::Destination;
use crate::ui::command::Command;
use crate::ui::command_ui::CommandUi;
use crate::ui::request::Request;
use crate::ui::widgets::{error_label, focus_and_select, is_submitted, row};

#[derive(Default)]
pub struct JumpField {
    pub wants_focus: bool,
    error: Option<NumberError>,
}

impl JumpField {
    pub fn show(&mut self, ui: &mut Ui, commands: &mut CommandUi, text: &mut String) {
        row(ui, tr!("go-to"), |ui| {
            let is_clicked = ui.button(tr!("go")).on_hover_text(Command::GoToGeneration.help()).clicked();
            let field = TextEdit::singleline(text)
                .hint_text(tr!("generation-field-hint"))
                .desired_width(ui.available_width() - 14.0);
            let field = ui.add(field).on_hover_text(tr!("generation-field-help"));
            if field.changed() || field.lost_focus() {
                self.error = None;
            }
            if is_clicked || is_submitted(&field) {
                match destination(text) {
                    Ok(destination) => commands.request(Request::Travel(destination)),
                    Err(error) => {
                        self.error = Some(error);
                        self.wants_focus = true;
                    }
                }
            }
            if std::mem::take(&mut self.wants_focus) {
                focus_and_select(&field, text);
            }
        });
        if let Some(error) = &self.error {
            error_label(ui, &error.to_string());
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
