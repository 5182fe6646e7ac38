//! What the parsers of tables and trees share.

use crate::error::Error;

/// A cell and its neighbours' states, in reading order.
pub type Cells3x3 = [u8; 9];
pub const CENTRE: usize = 4;

/// A line's number, and its text without any comment.
pub type NumberedLine<'a> = (u64, &'a str);

pub fn syntax_error(line: u64, cause: impl std::fmt::Display) -> Error {
    Error::syntax(line, cause)
}
