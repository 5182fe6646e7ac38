//! The limits that the simple formats share.

use crate::error::{Error, Result};
use crate::rule::Rule;

/// The most cells to write in a format that takes a character or a line for each.
pub const MAX_LISTED_CELLS: u64 = 100_000_000;

pub fn require_life(rule: &Rule, format: &str) -> Result<()> {
    let cause = message!("format-cannot-hold-rule", format, rule);
    if *rule == Rule::default() { Ok(()) } else { Err(Error::unsuitable_format(cause)) }
}
