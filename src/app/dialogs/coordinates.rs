//! Typing the coordinates of a cell to look at.

use egui::{TextEdit, Ui};

use crate::app::request::Request;
use crate::app::widgets::{dialog_buttons, error_label, focus_once};
use crate::geometry::Point;
use crate::number::parse_integer;

#[derive(Default)]
pub struct CellEntry {
    texts: [String; 2],
    error: Option<String>,
    has_focused: bool,
}

impl CellEntry {
    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> Option<Self> {
        for (label, text) in ["x", "y"].into_iter().zip(&mut self.texts) {
            ui.horizontal(|ui| {
                ui.monospace(label);
                let field =
                    ui.add(TextEdit::singleline(text).hint_text("0, or -1,000 or 10^30").desired_width(f32::INFINITY));
                focus_once(ui, &field, text, &mut self.has_focused);
            });
        }
        if let Some(error) = &self.error {
            error_label(ui, error);
        }
        if let Some(is_confirmed) = dialog_buttons(ui, &[(true, "Go"), (false, "Cancel")]) {
            match self.texts.each_ref().map(|text| parse_integer(if text.trim().is_empty() { "0" } else { text })) {
                _ if !is_confirmed => return None,
                [Ok(x), Ok(y)] => {
                    requests.push(Request::LookAt(Point { x, y }));
                    return None;
                }
                [Err(error), _] | [_, Err(error)] => (self.error, self.has_focused) = (Some(error.to_string()), false),
            }
        }
        Some(self)
    }
}
