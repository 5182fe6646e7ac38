//! What a file says of itself, read without its cells.

use std::io::Read;

use super::lines::LineReader;
use super::loader::Loaded;
use super::metadata::Metadata;
use super::rle::{Header, looks_like_header};
use crate::comment::Comment;
use crate::error::Result;
use crate::progress::Progress;

const MOST_LINES: u64 = 5000;

/// A pattern's comments and rule.
#[derive(Default)]
pub struct Heading {
    pub comments: Vec<Comment>,
    pub rule: Option<String>,
}

impl From<Loaded> for Heading {
    fn from(Loaded { pattern, .. }: Loaded) -> Self {
        Self { comments: pattern.comments.to_vec(), rule: Some(pattern.rule.to_string()) }
    }
}

impl Heading {
    /// Reads up to the first line of cells. A line that makes no sense is left for whoever opens the file to report.
    pub fn read(input: impl Read, progress: &Progress) -> Result<Self> {
        let (mut lines, mut metadata) = (LineReader::new(input, false, progress)?, Metadata::default());
        lines.rewind();
        while lines.number() < MOST_LINES && lines.advance_line()? {
            match lines.text().trim() {
                line if line.is_empty() || line.starts_with("[M2]") => {}
                line if line.starts_with('!') => metadata.add_comment(line, &lines),
                line if line.starts_with("#L ") => break,
                line if line.starts_with('#') => _ = Header::default().read_hash_line(line, &lines, &mut metadata),
                line if looks_like_header(line) => _ = Header::default().read_line(line, &lines, &mut metadata),
                _ => break,
            }
        }
        let rule = metadata.declared_rule().map(ToString::to_string).or(metadata.rule_text().map(String::from));
        Ok(Self { comments: metadata.comments, rule })
    }
}
