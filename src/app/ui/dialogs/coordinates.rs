//! The dialog for typing an x and a y, which are either a cell to look at or the offset of a move.

use egui::{TextEdit, Ui};
use lifescope::Point;
use lifescope::number::parse_integer;

use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, error_label, focus_once};

pub struct CellEntry {
    /// The origin from which the typed coordinates count, or `None` if they are the offset of a move.
    pub origin: Option<Point>,
    texts: [String; 2],
    error: Option<String>,
    has_focused: bool,
}

impl CellEntry {
    pub fn new(origin: Option<Point>) -> Self {
        Self { origin, texts: Default::default(), error: None, has_focused: false }
    }

    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> Option<Self> {
        let labels = if self.origin.is_some() { ["x", "y"] } else { [tr!("offset-right"), tr!("offset-down")] };
        for (label, text) in labels.into_iter().zip(&mut self.texts) {
            ui.horizontal(|ui| {
                ui.monospace(label);
                let field =
                    ui.add(TextEdit::singleline(text).hint_text(tr!("coordinate-hint")).desired_width(f32::INFINITY));
                focus_once(ui, &field, text, &mut self.has_focused);
            });
        }
        if let Some(error) = &self.error {
            error_label(ui, error);
        }
        if let Some(is_confirmed) = dialog_buttons(
            ui,
            &[(true, if self.origin.is_some() { tr!("go") } else { tr!("move") }), (false, tr!("cancel"))],
        ) {
            // Both coordinates may be in the first field, in the form that the Copy coordinates command gives.
            let [x, y] = self.texts.each_ref().map(|text| text.trim());
            let (x, y) = if y.is_empty() { x.split_once(", ").unwrap_or((x, y)) } else { (x, y) };
            match [x, y].map(|text| parse_integer(if text.is_empty() { "0" } else { text })) {
                _ if !is_confirmed => return None,
                [Ok(x), Ok(y)] => {
                    let typed = Point { x, y };
                    requests.push(
                        self.origin
                            .map_or_else(|| Request::MoveBy(typed.clone()), |origin| Request::LookAt(&origin + &typed)),
                    );
                    return None;
                }
                [Err(error), _] | [_, Err(error)] => {
                    self.error = Some(error.to_string());
                    self.has_focused = false;
                }
            }
        }
        Some(self)
    }
}
