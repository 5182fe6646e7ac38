//! Asking for one number of generations.

use egui::{TextEdit, Ui};
use lifescope::number::{parse_integer, parse_natural};
use num_bigint::BigUint;

use crate::document::{Action, Edit};
use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, error_label, focus_once};

#[derive(Clone, Copy)]
pub enum NumberPurpose {
    AdvanceAlone,
    AdvanceOutside,
    SetGeneration,
    StepSize,
}

pub struct NumberEntry {
    purpose: NumberPurpose,
    text: String,
    error: Option<String>,
    has_focused: bool,
}

impl NumberEntry {
    pub fn new(purpose: NumberPurpose, suggestion: &BigUint) -> Self {
        Self { purpose, text: suggestion.to_string(), error: None, has_focused: false }
    }

    /// Returns the dialog's title, its explanation and the label of its main button.
    pub fn texts(&self) -> [&'static str; 3] {
        match self.purpose {
            NumberPurpose::AdvanceAlone => [tr!("advance-alone"), tr!("advance-alone-help"), tr!("advance")],
            NumberPurpose::AdvanceOutside => [tr!("advance-outside"), tr!("advance-outside-help"), tr!("advance")],
            NumberPurpose::SetGeneration => [tr!("set-generation"), tr!("set-generation-help"), tr!("set")],
            NumberPurpose::StepSize => [tr!("step-size"), tr!("step-size-help"), tr!("set")],
        }
    }

    fn request(&self) -> Result<Request, String> {
        let integer = || parse_integer(&self.text).map_err(|error| error.to_string());
        let natural = || parse_natural(&self.text).map_err(|error| error.to_string());
        Ok(match self.purpose {
            NumberPurpose::AdvanceAlone => Request::Action(Action::Edit(Edit::Advance(integer()?))),
            NumberPurpose::AdvanceOutside => Request::Action(Action::Edit(Edit::AdvanceOutside(integer()?))),
            NumberPurpose::SetGeneration => Request::Action(Action::SetGeneration(natural()?)),
            NumberPurpose::StepSize if natural()? == BigUint::ZERO => {
                return Err(tr!("step-too-small").into());
            }
            NumberPurpose::StepSize => Request::SetStepSize(natural()?),
        })
    }

    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> Option<Self> {
        let [_, explanation, verb] = self.texts();
        ui.label(explanation);
        let field = ui.add(TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY));
        focus_once(ui, &field, &self.text, &mut self.has_focused);
        if let Some(error) = &self.error {
            error_label(ui, error);
        }
        match dialog_buttons(ui, &[(true, verb), (false, tr!("cancel"))]) {
            None => return Some(self),
            Some(true) => match self.request() {
                Ok(request) => requests.push(request),
                Err(error) => return Some(Self { error: Some(error), has_focused: false, ..self }),
            },
            Some(false) => {}
        }
        None
    }
}
