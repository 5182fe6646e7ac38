//! A pattern file's comments, as they are written.

use std::fs::File;
use std::path::Path;

use super::lines::LineReader;
use super::rle;
use crate::error::Result;
use crate::progress::Progress;

/// The lines that Golly shows as a file's information, with their tags.
pub fn comment_lines(path: &Path) -> Result<String> {
    let progress = Progress::current();
    let mut lines = LineReader::new(File::open(path)?, false, &progress)?;
    lines.rewind();
    let mut comments = String::new();
    // The tags that start a comment, which depend on the format.
    let mut tags: &[&str] = &["#", "!"];
    let (mut is_rle, mut is_after_cells) = (false, false);
    while lines.advance()? {
        let line = lines.text();
        if lines.number() == 1 && line.starts_with("[M2]") {
            tags = &["#C", "#D", "#N", "#O"];
        } else if lines.number() == 1 && line.starts_with("#MCell") {
            tags = &["#D"];
        } else if is_rle && !is_after_cells {
            is_after_cells = line.contains('!');
        } else if is_after_cells || tags.iter().any(|tag| line.starts_with(tag)) {
            comments.extend([&line, "\n"]);
        } else if rle::looks_like_header(&line) {
            is_rle = true;
        } else if !line.trim().is_empty() && tags.len() > 1 {
            break;
        }
    }
    Ok(comments)
}
