//! Calls that read and write cells by their coordinates.

use lifescope::{Comment, CommentKind};
use serde_json::json;

use super::Cursor;
use super::call::{Arguments, cells_text, rectangle_text};
use super::layer::Step;
use super::session::{Answer, Session, answer};

impl Session<'_> {
    pub(super) fn editing_call(&mut self, name: &str, arguments: &mut Arguments) -> Answer {
        let now = self.now();
        match name {
            "limits" => {
                let ends = |axis| Some(now.rule().grid()?.range(axis)?).map(|range| [range.start, range.end]);
                return answer(json!([now.rule().state_count(), now.rule().grid().map(|_| [ends(0), ends(1)])]));
            }
            // `getcell` reads ahead by whole squares, which may reach beyond the grid.
            "getcells" | "getsquare" => {
                let area = if name == "getcells" { self.rectangle(arguments)? } else { arguments.rectangle()? };
                let part = area.map(|area| now.cropped(&area)).transpose()?;
                return answer(part.map_or(Ok("".into()), |part| cells_text(&part))?);
            }
            "getrect" => return answer(rectangle_text(now.bounds().as_ref())),
            "getpop" => return answer(now.population().to_string()),
            "empty" => return answer(now.is_empty()),
            "setcells" => self.edit(now.with_cells(arguments.cells()?)?)?,
            "new" => {
                let title = arguments.text()?;
                let mut settings = self.layer().settings.clone();
                settings.step = Step::first_of(settings.algorithm);
                let name = if title.is_empty() { self.layer().name.clone() } else { title.clone() };
                // As a comment, the title outlasts the script in any file that the user saves.
                let comments = Vec::from_iter((!title.is_empty()).then(|| Comment::new(CommentKind::Name, &title)));
                self.replace(now.blank().with_comments(comments), None, settings)?;
                self.rename(&name)?;
                self.look(Default::default());
                self.layers.cursor = Cursor::Draw;
            }
            _ => return Ok(None),
        }
        answer(())
    }
}
