//! A question from a script.

use egui::{ScrollArea, TextEdit, Ui};

use crate::script::Question;
use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, focus_once};

pub struct QuestionEntry {
    /// The script's question. If it asks for text, the field edits its `initial` text in place.
    question: Question,
    has_focused: bool,
}

impl QuestionEntry {
    pub fn new(question: Question) -> Self {
        Self { question, has_focused: false }
    }

    /// Shows the question, and hands the dialog back if it is to stay open. Closing it without an answer cancels the
    /// question.
    pub fn show(mut self, ui: &mut Ui, requests: &mut Vec<Request>) -> Option<Self> {
        let height = ui.ctx().content_rect().height() - 220.0;
        let say = |ui: &mut Ui, text: &str| _ = ScrollArea::vertical().max_height(height).show(ui, |ui| ui.label(text));
        let buttons: Vec<(Option<&str>, &str)> = match &mut self.question {
            Question::Text { prompt, initial } => {
                say(ui, prompt);
                let field = ui.add(TextEdit::singleline(initial).desired_width(f32::INFINITY));
                focus_once(ui, &field, initial, &mut self.has_focused);
                vec![(Some(initial), tr!("ok")), (None, tr!("cancel"))]
            }
            Question::Choice { text, labels } => {
                say(ui, text);
                labels.iter().map(|label| (Some(&**label), &**label)).collect()
            }
            Question::Note { text, can_cancel } => {
                say(ui, text);
                let mut buttons = vec![(Some(""), tr!("ok"))];
                if *can_cancel {
                    buttons.push((None, tr!("cancel")));
                }
                buttons
            }
            Question::Path { .. } => return None,
        };
        let Some(answer) = dialog_buttons(ui, &buttons) else { return Some(self) };
        if let Some(answer) = answer {
            requests.push(Request::Answer(answer.into()));
        }
        None
    }
}
