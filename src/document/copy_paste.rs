//! Copy and paste, as RLE that other programs can read.

use super::{ActionError, ActionResult, CellPatch, Document, DocumentEvent};
use crate::error::Error;
use crate::format::{self, Loaded};
use crate::number::counted;
use crate::progress::Progress;
use crate::store::Root;

/// Clipboard managers and the programs that paste begin to fail above this.
const MAX_BYTES: usize = 15_000_000;

impl Document {
    pub(super) fn copy(&mut self, progress: &Progress) -> ActionResult {
        let patch = self.selected(progress)?;
        let cells = counted(&patch.tree.population(), "cell");
        let mut buffer = std::io::Cursor::new(vec![0; MAX_BYTES].into_boxed_slice());
        let (text, mut event) =
            match format::write_framed(&patch.tree, &patch.frame, &self.now.rule, &mut buffer, progress) {
                Ok(()) => {
                    let written = &buffer.get_ref()[..buffer.position() as usize];
                    (String::from_utf8_lossy(written).into_owned(), DocumentEvent::Note(format!("Copied {cells}")))
                }
                Err(Error::Io(_) | Error::UnsuitableFormat { .. }) => {
                    let text =
                        format!("{cells}: too many for the system clipboard, but they can be pasted in this window");
                    (text.clone(), DocumentEvent::Warning(format!("Copied {text}")))
                }
                Err(error) => return Err(error.into()),
            };
        if !self.clipboard.set_text(&text) {
            event = DocumentEvent::Warning(
                "The system clipboard is not available, but the copy can be pasted in this window".into(),
            );
        }
        self.events.push(event);
        self.copied = Some((patch, self.now.rule.clone(), text));
        Ok(())
    }

    /// The last copy if the clipboard still has its text, or else the pattern in the clipboard's text.
    pub(super) fn read_clipboard(&mut self, progress: &Progress) -> ActionResult<Loaded> {
        let text = self.clipboard.text();
        match (&self.copied, text) {
            (Some((patch, rule, own)), text) if text.as_ref().is_none_or(|text| text.lines().eq(own.lines())) => {
                let mut loaded = Loaded::from(self.blank());
                (loaded.pattern.tree, loaded.frame) = (patch.tree.clone(), Some(patch.frame.clone()));
                loaded.pattern.rule = rule.clone();
                Ok(loaded)
            }
            (_, Some(text)) if !text.trim().is_empty() => {
                Ok(self.loader(None, progress).read(text.as_bytes()).map_err(|error| error.in_file("the clipboard"))?)
            }
            _ => Err(ActionError::NothingToPaste),
        }
    }

    pub(super) fn paste(&mut self, progress: &Progress) -> ActionResult {
        let loaded = self.read_clipboard(progress)?;
        self.start_paste(loaded, progress)
    }

    pub(super) fn start_paste(
        &mut self,
        Loaded { pattern, frame, warnings }: Loaded,
        progress: &Progress,
    ) -> ActionResult {
        let frame = frame.or_else(|| pattern.bounds()).ok_or(ActionError::NothingToPaste)?;
        let patch = CellPatch { tree: pattern.under(self.now.rule.clone(), progress)?.tree, frame }
            .moved_to(&Root::origin(), progress)?;
        self.events.extend(warnings.into_iter().map(DocumentEvent::Warning));
        if !pattern.rule.evolves_like(&self.now.rule) {
            self.events
                .push(DocumentEvent::Warning(format!("The pasted cells were made for the rule {}", pattern.rule)));
        }
        (self.floating, self.advanced_alone) = (Some(patch), 0);
        Ok(())
    }
}
