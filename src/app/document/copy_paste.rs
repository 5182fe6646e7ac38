//! Copy and paste, as RLE that other programs can read.

use super::{ActionError, ActionResult, CellPatch, Document, DocumentEvent, Edit, FloatingPaste};
use crate::error::Error;
use crate::format::{self, Loaded};
use crate::number::abbreviated;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::Root;

/// Clipboard managers and the programs that paste begin to fail above this.
const MAX_BYTES: usize = 15_000_000;

pub(super) enum ClipboardContent {
    Pattern(Box<Loaded>),
    /// A rule file, which has been installed.
    Rule(Rule),
}

impl Document {
    pub(super) fn copy(&mut self, progress: &Progress) -> ActionResult {
        let (patch, rule) = (self.selected(progress)?, &self.now.rule);
        let frame = rule.in_whole_blocks(&patch.frame, &self.now.generation);
        let cells = message!("count-of-cells", count = abbreviated(&patch.tree.population()));
        let mut buffer = std::io::Cursor::new(vec![0; MAX_BYTES].into_boxed_slice());
        let phase = rule.phase_at(&self.now.generation);
        let parity = match rule.space_period() != [1, 1] || phase != 0 {
            true => format!("#CXRLE Pos={},{} Gen={phase}\n", frame.x, frame.y),
            false => String::new(),
        };
        let (text, mut event) = match format::write_framed(&patch.tree, &frame, rule, &mut buffer, progress) {
            Ok(()) => {
                let written = &buffer.get_ref()[..buffer.position() as usize];
                (parity + &String::from_utf8_lossy(written), DocumentEvent::Note(message!("copied-cells", cells)))
            }
            Err(Error::Io(_) | Error::UnsuitableFormat { .. }) => {
                let text = message!("too-large-for-clipboard", cells);
                (text.to_string(), DocumentEvent::Warning(message!("copied-text", text)))
            }
            Err(error) => return Err(error.into()),
        };
        if !self.group.clipboard.lock().set_text(&text) {
            event = DocumentEvent::Warning(message!("system-clipboard-unavailable"));
        }
        self.events.push(event);
        *self.group.copied.lock() = Some((FloatingPaste::new(patch, rule.clone(), phase), text));
        Ok(())
    }

    /// The last copy if the clipboard still has its text, or else what is in the clipboard's text.
    pub(super) fn read_clipboard(&mut self, progress: &Progress) -> ActionResult<ClipboardContent> {
        let (text, copied) = (self.group.clipboard.lock().text(), self.group.copied.lock().clone());
        match (&copied, text) {
            (Some((FloatingPaste { patch, rule, phase, .. }, own)), text)
                if text.as_ref().is_none_or(|text| text.lines().eq(own.lines())) =>
            {
                let mut loaded = Loaded::from(self.now.blank());
                (loaded.pattern.tree, loaded.frame) = (patch.tree.clone(), Some(patch.frame.clone()));
                (loaded.pattern.rule, loaded.pattern.generation) = (rule.clone(), (*phase).into());
                Ok(ClipboardContent::Pattern(loaded.into()))
            }
            (_, Some(text)) if !text.trim().is_empty() => {
                let content = match format::lone_rule(text.as_bytes(), progress) {
                    Ok(Some(rule)) => return self.install(rule, message!("the-clipboard")).map(ClipboardContent::Rule),
                    Ok(None) => {
                        // Copied cells name their rule, but leave its file behind.
                        let mut loader = self.loader(None, progress);
                        loader.resolver.current_rule = Some(self.now.rule.clone());
                        loader.read(text.as_bytes()).map(|it| ClipboardContent::Pattern(it.into()))
                    }
                    Err(error) => Err(error),
                };
                Ok(content.map_err(|error| error.in_file(message!("the-clipboard")))?)
            }
            _ => Err(ActionError::NothingToPaste),
        }
    }

    pub(super) fn paste(&mut self, progress: &Progress) -> ActionResult {
        match self.read_clipboard(progress)? {
            ClipboardContent::Pattern(loaded) => self.start_paste(*loaded, progress),
            ClipboardContent::Rule(rule) => {
                self.edit(&Edit::Rule(rule.on_grid(self.now.rule.grid().copied())), progress)
            }
        }
    }

    pub(super) fn start_paste(&mut self, Loaded { pattern, frame, .. }: Loaded, progress: &Progress) -> ActionResult {
        let frame = frame.or_else(|| pattern.bounds()).ok_or(ActionError::NothingToPaste)?;
        let (corner, phase) = (frame.corner(), pattern.rule.phase_at(&pattern.generation));
        let near_origin = &corner + &pattern.rule.whole_move(&(&Root::origin() - &corner));
        let patch = CellPatch { tree: pattern.tree, frame }.moved_to(&near_origin, progress)?;
        self.events.extend(pattern.warnings.iter().cloned().map(DocumentEvent::Warning));
        if !pattern.rule.evolves_like(&self.now.rule) {
            self.events.push(DocumentEvent::PastedFrom(pattern.rule.without_grid()));
        }
        (self.floating, self.advanced_alone) = (Some(FloatingPaste::new(patch, pattern.rule, phase)), 0.into());
        Ok(())
    }
}
