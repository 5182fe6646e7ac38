//! Choosing another unit cell for Metafy, from the open tabs.

use egui::{ComboBox, Grid, TextEdit, Ui};
use lifescope::number::parse_natural;
use lifescope::{Pattern, UnitCell};

use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, error_label};

pub struct UnitCellEntry {
    /// The other tabs' names and patterns.
    forms: Vec<(String, Pattern)>,
    /// The indices of the dark form and the lit one.
    chosen: [usize; 2],
    side: String,
    period: String,
}

impl UnitCellEntry {
    /// It suggests the last two forms, of which the one with more cells is lit, and the power of two that is nearest to
    /// their width.
    pub fn new(forms: Vec<(String, Pattern)>) -> Self {
        let mut chosen = [2, 1].map(|back| forms.len().saturating_sub(back));
        chosen.sort_by_key(|&index| forms.get(index).map(|(_, form)| form.population()));
        let width = forms.get(chosen[0]).and_then(|(_, form)| form.bounds()).map(|bounds| bounds.width);
        let side = width.map(|width| format!("2^{}", lifescope::number::log2(&width).round())).unwrap_or_default();
        Self { forms, chosen, side, period: String::new() }
    }

    fn cell(&self) -> Result<UnitCell, String> {
        let [dark, lit] = self.chosen.map(|index| &self.forms[index].1);
        let number = |text: &str| parse_natural(text).map_err(|error| error.to_string());
        let period = Some(self.period.trim()).filter(|text| !text.is_empty()).map(number).transpose()?;
        UnitCell::new(dark, lit, &number(&self.side)?, period).map_err(|error| error.to_string())
    }

    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> Option<Self> {
        ui.label(tr!("metafy-help"));
        if self.forms.len() < 2 {
            return dialog_buttons(ui, &[((), tr!("close"))]).is_none().then_some(self);
        }
        Grid::new("unit cell").num_columns(2).spacing([16.0, 10.0]).show(ui, |ui| {
            for (label, chosen) in [tr!("dark-form"), tr!("lit-form")].into_iter().zip(&mut self.chosen) {
                ui.weak(label);
                ComboBox::from_id_salt(label)
                    .width(240.0)
                    .show_index(ui, chosen, self.forms.len(), |at| &self.forms[at].0);
                ui.end_row();
            }
            for (label, text) in [(tr!("side-of-cell"), &mut self.side), (tr!("period-if-known"), &mut self.period)] {
                ui.weak(label);
                ui.add(TextEdit::singleline(text).desired_width(240.0));
                ui.end_row();
            }
        });
        let cell = self.cell().inspect_err(|error| error_label(ui, error));
        match (dialog_buttons(ui, &[(true, tr!("metafy")), (false, tr!("cancel"))]), cell) {
            (Some(true), Ok(cell)) => requests.push(Request::Metafy(cell.into())),
            (Some(false), _) => {}
            _ => return Some(self),
        }
        None
    }
}
