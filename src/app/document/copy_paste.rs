//! Copy and paste, as RLE that other programs can read.

use lifescope::format::{self, Loaded};
use lifescope::number::abbreviated;
use lifescope::{Error, Progress, Rule};

use super::{ActionError, ActionResult, Document, DocumentEvent, Edit, FloatingPaste};

/// The most text that is put on the clipboard. Clipboard managers and the programs that paste begin to fail above this.
const MAX_BYTES: usize = 15_000_000;

pub(super) enum ClipboardContent {
    Pattern(Box<Loaded>),
    /// A rule file, which has been installed.
    Rule(Rule),
}

impl Document {
    pub(super) fn copy(&mut self) -> ActionResult {
        let selected = self.selected()?;
        let copied = self.now.blank().with_generation(self.now.phase()).with_cells_of(selected.cells())?;
        let cells = message!("count-of-cells", count = abbreviated(&copied.population()));
        let mut buffer = std::io::Cursor::new(vec![0; MAX_BYTES].into_boxed_slice());
        let (text, mut event) = match format::write_copy(&copied, selected.frame(), &mut buffer) {
            Ok(()) => {
                let written = &buffer.get_ref()[..buffer.position() as usize];
                (String::from_utf8_lossy(written).into_owned(), DocumentEvent::Note(message!("copied-cells", cells)))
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
        *self.group.copied.lock() = Some((copied, selected.frame().clone(), text));
        Ok(())
    }

    /// Reads the clipboard. If it still has the text of the last copy, or no text at all, that copy's cells are used.
    /// Otherwise its text is parsed.
    pub(super) fn read_clipboard(&mut self) -> ActionResult<ClipboardContent> {
        // Both are read in one statement, so that the clipboard stays locked until the last copy has been read.
        let (text, copied) = (self.group.clipboard.lock().text(), self.group.copied.lock().clone());
        match (&copied, text) {
            (Some((pattern, frame, own)), text) if text.as_ref().is_none_or(|text| text.lines().eq(own.lines())) => {
                let loaded = Loaded { frame: Some(frame.clone()), ..pattern.clone().into() };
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

    pub(super) fn paste(&mut self) -> ActionResult {
        match self.read_clipboard()? {
            ClipboardContent::Pattern(loaded) => self.start_paste(*loaded),
            ClipboardContent::Rule(rule) => self.edit(&Edit::Rule(rule.on_grid(self.now.rule().grid().copied()))),
        }
    }

    pub(super) fn start_paste(&mut self, Loaded { pattern, frame, .. }: Loaded) -> ActionResult {
        let frame = frame.or_else(|| pattern.bounds()).ok_or(ActionError::NothingToPaste)?;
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
