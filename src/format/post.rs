//! Text that holds several patterns: a forum post, or a stream of RLEs.

use std::io::Read;

use super::lines::LineReader;
use super::rle::{is_surely_body, looks_like_header};
use super::tags::labelled_rule;
use crate::error::Result;
use crate::progress::Progress;

/// A part is handed on once it has this many bytes, and its reader then says what is wrong with it.
const LONGEST_PART: usize = 256 << 20;

/// The text of one pattern among several.
#[derive(Default)]
pub struct Part {
    /// The number of lines before it.
    pub lines_before: u64,
    /// Its text.
    pub text: Vec<u8>,
}

impl Part {
    /// Blanks the lines around the RLE that are not its comments. In a post they may be about another pattern.
    pub fn without_prose(mut self) -> Self {
        let text = String::from_utf8_lossy(&self.text);
        let lines = Vec::from_iter(text.lines());
        let Some(header) = lines.iter().position(|line| looks_like_header(line.trim())) else { return self };
        let is_comment = |index: usize| is_metadata(lines[index].trim());
        let end = (header..lines.len()).find(|&index| !is_comment(index) && lines[index].contains('!'));
        let is_kept = |index| is_comment(index) || (header..=end.unwrap_or(lines.len())).contains(&index);
        let kept = (0..lines.len()).map(|index| if is_kept(index) { lines[index] } else { "" });
        self.text = Vec::from_iter(kept).join("\n").into();
        self
    }
}

/// Whether a line is a comment or names a rule, and so belongs to the pattern below it.
fn is_metadata(line: &str) -> bool {
    line.starts_with('#') || labelled_rule(line).is_some()
}

/// Cuts text into one [`Part`] for each RLE in it, as it is read. A part starts with the comments just above its header.
pub struct Parts<'a> {
    lines: LineReader<'a>,
    part: Part,
    /// The lines and the bytes of `part` that come before the comments at its end.
    before_comments: (u64, usize),
    has_header: bool,
    is_closed: bool,
}

impl<'a> Parts<'a> {
    /// Starts to read `input`, which may be gzipped.
    pub fn new(input: impl Read + 'a, progress: &'a Progress) -> Result<Self> {
        let mut lines = LineReader::new(input, false, progress)?;
        lines.rewind();
        Ok(Self { lines, part: Part::default(), before_comments: (0, 0), has_header: false, is_closed: false })
    }

    fn read_part(&mut self) -> Result<Option<Part>> {
        while self.part.text.len() < LONGEST_PART && self.lines.advance()? {
            let text = self.lines.text();
            let (line, starts_line) = (text.trim(), self.lines.starts_line());
            let is_header = starts_line && line.starts_with(['x', 'X']) && looks_like_header(line);
            let is_comment = starts_line && is_metadata(line);
            let starts_next = self.is_closed && (is_header || !self.has_header && starts_line && is_surely_body(line));
            let finished = starts_next.then(|| {
                let (lines_before, length) = self.before_comments;
                let next = Part { lines_before, text: self.part.text.split_off(length) };
                (self.has_header, self.is_closed) = (false, false);
                std::mem::replace(&mut self.part, next)
            });
            self.has_header |= is_header;
            self.is_closed |= !is_comment && line.contains('!') && (self.has_header || is_surely_body(line));
            self.part.text.extend(self.lines.bytes());
            self.part.text.extend(self.lines.ends_line().then_some(b'\n'));
            if !is_comment {
                self.before_comments = (self.lines.number(), self.part.text.len());
            }
            if finished.is_some() {
                return Ok(finished);
            }
        }
        (self.before_comments, self.is_closed) = ((self.lines.number(), 0), false);
        Ok(Some(std::mem::take(&mut self.part)).filter(|part| !part.text.trim_ascii().is_empty()))
    }
}

impl Iterator for Parts<'_> {
    type Item = Result<Part>;

    fn next(&mut self) -> Option<Result<Part>> {
        self.read_part().transpose()
    }
}
