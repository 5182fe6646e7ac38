//! Copy and paste, as RLE that other programs can read.

use std::io::{self, Write};

use lifescope::format::{self, Loaded, Parts};
use lifescope::number::abbreviated;
use lifescope::viewer::{Script, Shot};
use lifescope::{Bounds, Error, Format, Message, Pattern, Progress, Rule};

use super::{ActionError, ActionResult, Document, DocumentEvent, Edit, FloatingPaste, Post};

const MOST_PATTERNS_IN_POST: usize = 30;

pub(super) enum ClipboardContent {
    Pattern(Box<Loaded>),
    /// The patterns of a post that has more than one.
    Several(Post),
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
                    Ok(None) => self.read_post(&text),
                    Err(error) => Err(error),
                };
                Ok(content.map_err(|error| error.in_file(message!("the-clipboard")))?)
            }
            _ => Err(ActionError::NothingToPaste),
        }
    }

    /// Reads each pattern in the text. One that is faulty is reported, and keeps none of the others from opening.
    fn read_post(&mut self, text: &str) -> Result<ClipboardContent, Error> {
        let progress = Progress::current();
        let mut loader = self.loader(None, &progress);
        // Copied cells name their rule, but leave its file behind.
        loader.resolver.known_rules = vec![self.now.rule().clone()];
        let parts =
            Parts::new(text.as_bytes(), &progress)?.take(MOST_PATTERNS_IN_POST + 1).collect::<Result<Vec<_>, _>>()?;
        if parts.len() <= 1 || self.script.is_some() {
            return loader.read(text.as_bytes()).map(|it| ClipboardContent::Pattern(it.into()));
        }
        let (mut patterns, mut errors) = (Vec::new(), Vec::new());
        let has_too_many = parts.len() > MOST_PATTERNS_IN_POST;
        for part in parts.into_iter().take(MOST_PATTERNS_IN_POST) {
            match loader.read_part(&part.without_prose()) {
                Ok(loaded) => patterns.push(loaded.pattern),
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(error) => errors.push(error),
            }
        }
        if patterns.is_empty() {
            return Err(errors.remove(0));
        }
        let named = |error: Error| Message::of(error.in_file(message!("the-clipboard")));
        let mut warnings = Vec::from_iter(errors.into_iter().map(named));
        if has_too_many {
            warnings.push(message!("post-has-too-many", most = MOST_PATTERNS_IN_POST));
        }
        Ok(ClipboardContent::Several(Post { patterns, warnings }))
    }

    /// Copies the pattern as RLE that a forum's viewer opens in this view.
    pub(super) fn copy_for_forum(&mut self, view: &Shot) -> ActionResult {
        const LIFEVIEWERS_SIDE: u32 = 8192;
        let mut script = Script::clone(&self.timeline.script());
        script.open_at(view.clone(), self.now.generation());
        let pattern = self.now.clone().with_script(&script).with_generation(self.now.phase());
        let pattern = if pattern.rule().grid().is_some() { pattern } else { pattern.at_origin()? };
        let mut buffer = LimitedBuffer { bytes: Vec::new(), limit: self.group.clipboard.lock().most_bytes() };
        match pattern.write(&mut buffer, Format::Rle) {
            Err(Error::Io(_) | Error::UnsuitableFormat { .. }) => return Err(ActionError::TooLargeForForum),
            outcome => outcome?,
        };
        let is_too_wide = pattern.bounds().is_some_and(|it| it.width.max(it.height) > LIFEVIEWERS_SIDE.into());
        self.events.push(match self.group.clipboard.lock().set_text(&String::from_utf8_lossy(&buffer.bytes)) {
            false => DocumentEvent::Warning(message!("system-clipboard-unavailable")),
            true if is_too_wide => DocumentEvent::Warning(message!("copied-beyond-lifeviewer")),
            true => DocumentEvent::Note(message!("copied-for-forum")),
        });
        Ok(())
    }

    /// The cells on the clipboard, and the rectangle around them.
    pub fn clipboard_cells(&mut self) -> ActionResult<(Pattern, Bounds)> {
        let ClipboardContent::Pattern(loaded) = self.read_clipboard()? else { return Err(ActionError::NothingToPaste) };
        let frame = loaded.frame().ok_or(ActionError::NothingToPaste)?;
        Ok((loaded.pattern, frame))
    }

    pub(super) fn paste(&mut self) -> ActionResult {
        match self.read_clipboard()? {
            ClipboardContent::Pattern(loaded) => self.start_paste(*loaded, false),
            ClipboardContent::Several(post) => {
                self.events.push(DocumentEvent::FoundPatterns(post));
                Ok(())
            }
            ClipboardContent::Rule(rule) => self.edit(&Edit::Rule(rule.on_grid(self.now.rule().grid().copied()))),
        }
    }

    pub(super) fn start_paste(&mut self, loaded: Loaded, is_stamp: bool) -> ActionResult {
        let frame = loaded.frame().ok_or(ActionError::NothingToPaste)?;
        let pattern = loaded.pattern;
        let cutout = pattern.cutout(&frame)?.near_origin()?;
        self.events.extend(pattern.warnings().iter().cloned().map(DocumentEvent::Warning));
        if !pattern.rule().evolves_like(self.now.rule()) {
            self.events.push(DocumentEvent::PastedFrom(pattern.rule().without_grid()));
        }
        self.floating = Some(FloatingPaste::new(cutout, is_stamp));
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
