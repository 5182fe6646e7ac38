//! Telling rows in which `#` is a live cell from comments, which start with `#` too.

use super::text_grid::{is_hash_row, looks_like_counted_row, looks_like_row};
use crate::error::{Error, Result};

/// Evidence from the first lines of an input about whether `#` stands for a live cell.
#[derive(Default)]
pub struct HashRows {
    /// The line and width of the first row that is only `.` and `#`.
    first: Option<(u64, usize)>,
    first_has_dots: bool,
    /// The width of the first row that has a dot.
    dotted_width: Option<usize>,
    has_hashes: bool,
    has_comments: bool,
    has_other_cells: bool,
}

impl HashRows {
    pub fn add(&mut self, line: &str, number: u64) {
        let has_dots = line.contains('.');
        let has_hashes = is_hash_row(line);
        if has_hashes || has_dots && line.chars().all(|c| c == '.' || c.is_whitespace()) {
            if self.first.is_none() {
                self.first = Some((number, line.len()));
                self.first_has_dots = has_dots;
            }
            if has_dots {
                self.dotted_width.get_or_insert(line.len());
            }
            self.has_hashes |= has_hashes;
        } else if looks_like_row(line) || looks_like_counted_row(line, false) {
            self.has_other_cells = true;
        } else if self.dotted_width.is_none() && !line.starts_with(['`', '[']) {
            // Any rows so far were only a border above these words.
            self.first = None;
            self.has_hashes = false;
            self.has_comments |= line.starts_with('#');
        }
    }

    pub fn are_cells(&self) -> bool {
        self.has_hashes && !self.has_other_cells && (self.dotted_width.is_some() || !self.has_comments)
    }

    /// The line of the first row. It is an error if that line could as well be a comment.
    pub fn start(&self) -> Result<u64> {
        let (line, width) = self.first.ok_or(Error::UnknownFormat)?;
        if self.has_comments && !self.first_has_dots && Some(width) != self.dotted_width {
            let cause = message!("ambiguous-comment-or-row");
            return Err(Error::syntax(line, cause));
        }
        Ok(line)
    }
}
