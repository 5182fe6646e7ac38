//! Copy and paste, as RLE that other programs can read.

use std::io::{self, Write};

use lifescope::format::{self, Loaded};
use lifescope::number::abbreviated;
use lifescope::{Bounds, Error, Pattern, Progress, Rule};

use super::{ActionError, ActionResult, Document, DocumentEvent, Edit, FloatingPaste};

pub(super) enum ClipboardContent {
    Pattern(Box<Loaded>),
    /// A rule file, which has been installed.
    Rule(Rule),
}

impl Document {
    pub(super) fn copy(&mut self) -> ActionResult {
        let selected = self.selected()?;
        let copied = self.now.blank().with_generation(self.now.phase()).with_cells_of(selected.cells())?;
        self.copy_cells(copied, selected.frame(), &self.now.rule().to_string())
    }

    pub(super) fn copy_cells(&mut self, copied: Pattern, frame: &Bounds, rule_text: &str) -> ActionResult {
        let cells = message!("count-of-cells", count = abbreviated(&copied.population()));
        let mut buffer = LimitedBuffer { bytes: Vec::new(), limit: self.group.clipboard.lock().most_bytes() };
        let (text, mut event) = match format::write_copy(&copied, frame, rule_text, &mut buffer) {
            Ok(()) => (
                String::from_utf8_lossy(&buffer.bytes).into_owned(),
                DocumentEvent::Note(message!("copied-cells", cells)),
            ),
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
        *self.group.copied.lock() = Some((copied, frame.clone(), text));
        Ok(())
    }

    /// Reads the clipboard. If it still has the text of the last copy, or no text at all, that copy's cells are used.
    /// Otherwise its text is parsed.
    pub(super) fn read_clipboard(&mut self) -> ActionResult<ClipboardContent> {
        // Both are read in one statement, so that the clipboard stays locked until the last copy has been read.
        let (text, copied) = (self.group.clipboard.lock().text(), self.group.copied.lock().clone());
        match (&copied, text) {
            (Some((pattern, frame, own)), text) if text.as_ref().is_none_or(|text| text.lines().eq(own.lines())) => {
                let loaded = Loaded { declared_frame: Some(frame.clone()), ..pattern.clone().into() };
                Ok(ClipboardContent::Pattern(loaded.into()))
            }
            (_, Some(text)) if !text.trim().is_empty() => {
                let content = match format::lone_rule(text.as_bytes(), &Progress::current()) {
                    Ok(Some(rule)) => return self.install(rule, message!("the-clipboard")).map(ClipboardContent::Rule),
                    Ok(None) => {
                        // Copied cells name their rule, but leave its file behind.
                        let progress = Progress::current();
                        let mut loader = self.loader(None, &progress);
                        loader.resolver.known_rules = vec![self.now.rule().clone()];
                        loader.read(text.as_bytes()).map(|it| ClipboardContent::Pattern(it.into()))
                    }
                    Err(error) => Err(error),
                };
                Ok(content.map_err(|error| error.in_file(message!("the-clipboard")))?)
            }
            _ => Err(ActionError::NothingToPaste),
        }
    }

    /// The cells on the clipboard, and the rectangle around them.
    pub fn clipboard_cells(&mut self) -> ActionResult<(Pattern, Bounds)> {
        let ClipboardContent::Pattern(loaded) = self.read_clipboard()? else { return Err(ActionError::NothingToPaste) };
        let frame = loaded.frame().ok_or(ActionError::NothingToPaste)?;
        Ok((loaded.pattern, frame))
    }

    pub(super) fn paste(&mut self) -> ActionResult {
        match self.read_clipboard()? {
            ClipboardContent::Pattern(loaded) => self.start_paste(*loaded),
            ClipboardContent::Rule(rule) => self.edit(&Edit::Rule(rule.on_grid(self.now.rule().grid().copied()))),
        }
    }

    pub(super) fn start_paste(&mut self, loaded: Loaded) -> ActionResult {
        let frame = loaded.frame().ok_or(ActionError::NothingToPaste)?;
        let pattern = loaded.pattern;
        let cutout = pattern.cutout(&frame)?.near_origin()?;
        self.events.extend(pattern.warnings().iter().cloned().map(DocumentEvent::Warning));
        if !pattern.rule().evolves_like(self.now.rule()) {
            self.events.push(DocumentEvent::PastedFrom(pattern.rule().without_grid()));
        }
        self.floating = Some(FloatingPaste::new(cutout));
        self.advanced_alone = 0.into();
        Ok(())
    }
}

/// Collects what is written, and fails when that passes a limit.
struct LimitedBuffer {
    bytes: Vec<u8>,
    limit: usize,
}

impl Write for LimitedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(&bytes[..bytes.len().min(self.limit - self.bytes.len())])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
