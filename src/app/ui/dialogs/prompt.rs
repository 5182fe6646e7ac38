//! Asking for one line: a title for the library, or a rule to open a file under.

use std::path::PathBuf;

use egui::{TextEdit, Ui};
use lifescope::Rule;
use lifescope::library::Collections;
use lifescope::rule::{ChosenRule, RuleResolver};

use crate::document::Action;
use crate::ui::request::Request;
use crate::ui::widgets::{dialog_buttons, error_label, focus_once};

pub struct Prompt {
    /// The file to open under another rule, and the message that says why it did not open. If this is `None`, the
    /// prompt asks for a title instead.
    pub unopened: Option<(PathBuf, String)>,
    text: String,
    has_focused: bool,
}

impl Prompt {
    pub fn title() -> Self {
        Self { unopened: None, text: String::new(), has_focused: false }
    }

    pub fn other_rule(path: PathBuf, message: String) -> Self {
        Self { unopened: Some((path, message)), text: Rule::default().to_string(), has_focused: false }
    }

    pub fn show(
        mut self,
        ui: &mut Ui,
        requests: &mut Vec<Request>,
        resolver: &RuleResolver,
        collections: Option<&Collections>,
    ) -> Option<Self> {
        ui.label(self.unopened.as_ref().map_or(tr!("library-title-prompt"), |(_, message)| message));
        let field = ui.add(TextEdit::singleline(&mut self.text).desired_width(f32::INFINITY));
        focus_once(ui, &field, &self.text, &mut self.has_focused);
        let (verb, action) = match &self.unopened {
            Some((path, _)) => {
                let rule = resolver.resolve(&self.text).inspect_err(|error| error_label(ui, &error.to_string()));
                (
                    tr!("open"),
                    rule.ok().map(|rule| Action::Open { path: path.clone(), rule: Some(ChosenRule::Rule(rule)) }),
                )
            }
            None => (
                tr!("save-verb"),
                collections.cloned().map(|collections| Action::SaveToLibrary(collections, self.text.trim().into())),
            ),
        };
        match (dialog_buttons(ui, &[(true, verb), (false, tr!("cancel"))]), action) {
            (Some(true), Some(action)) => requests.push(Request::Action(action)),
            (Some(false), _) => {}
            _ => return Some(self),
        }
        None
    }
}
