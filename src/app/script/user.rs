//! Calls that tell the user something, or ask.

use lifescope::Point;
use lifescope::text::{printable, printable_lines};

use super::call::{Arguments, CallError, CallResult};
use super::session::{Answer, Session, answer};
use super::{PathKind, Question};

impl Session<'_> {
    pub(super) fn user_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        match name {
            // This call only makes Python send the cells that it has gathered.
            "flush" => {}
            "print" => self.frontend.print(&arguments.text()?, false),
            "show" | "error" => self.frontend.show(&printable(&arguments.text()?), name == "error"),
            "note" => {
                let text = printable_lines(&arguments.text()?);
                let can_cancel = arguments.number::<u8>()? != 0;
                if self.ask(Question::Note { text, can_cancel })?.is_none() && can_cancel {
                    return Err(CallError::Stopped);
                }
            }
            "getstring" => {
                let prompt = printable_lines(&arguments.text()?);
                let initial = arguments.optional_text().unwrap_or_default();
                return answer(self.ask(Question::Text { prompt, initial })?.ok_or(CallError::Stopped)?);
            }
            "query" => {
                let text = printable_lines(&format!("{}\n{}", arguments.text()?, arguments.text()?));
                let labels = ["Yes", "No", "Cancel"].map(|label| arguments.optional_text().unwrap_or(label.into()));
                let shown = labels.iter().filter(|label| !label.is_empty()).cloned().collect();
                return answer(self.ask(Question::Choice { text, labels: shown })?.unwrap_or(labels[2].clone()));
            }
            "choosepath" => {
                let kind = arguments.choice(&[
                    (PathKind::File, "file"),
                    (PathKind::NewFile, "new"),
                    (PathKind::Folder, "folder"),
                ])?;
                let title = printable(&arguments.text()?);
                let folder = arguments.text()?.into();
                let name = arguments.text()?;
                let mut path = self.ask(Question::Path { kind, title, folder, name })?.unwrap_or_default();
                if kind == PathKind::Folder && !path.is_empty() && !path.ends_with(std::path::is_separator) {
                    path.push(std::path::MAIN_SEPARATOR);
                }
                return answer(path);
            }
            "getevent" => return answer(self.frontend.next_event(arguments.number_or(1u8)? != 0).unwrap_or_default()),
            "doevent" => self.frontend.do_event(&arguments.text()?),
            "getxy" => {
                return answer(
                    self.frontend.surroundings().pointed.map_or(String::new(), |Point { x, y }| format!("{x} {y}")),
                );
            }
            "getclipstr" => return answer(self.clipboard_text()),
            "setclipstr" => _ = self.group.clipboard.lock().set_text(&arguments.text()?),
            _ => return Ok(None),
        }
        answer(())
    }

    pub(super) fn clipboard_text(&self) -> String {
        self.group.clipboard.lock().text().unwrap_or_default()
    }

    fn ask(&mut self, question: Question) -> CallResult<Option<String>> {
        // The user may need to see what the question is about.
        self.update();
        self.frontend.ask(question).map_err(CallError::Refused)
    }
}
