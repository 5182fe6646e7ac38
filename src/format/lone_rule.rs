//! Telling a rule file from a pattern that brings its rule along.

use std::io::Read;

use super::lines::LineReader;
use super::markup::is_fence;
use super::rle;
use super::signature::has_signature;
use crate::error::Result;
use crate::progress::Progress;
use crate::rule::{MAX_RULE_FILE_BYTES, RuleText, declared_rule_name};

/// Reads `input` as a rule file, and strips any markup around it. Returns `None` if the input is not a rule file, or if
/// it holds a pattern too.
pub fn lone_rule(input: impl Read, progress: &Progress) -> Result<Option<RuleText>> {
    let mut lines = LineReader::new(input, false, progress)?;
    lines.rewind();
    let mut text = String::new();
    let mut first_line = 0;
    let mut follows_header = false;
    while lines.advance()? {
        let line = lines.text();
        let trimmed = line.trim();
        let is_first = text.is_empty();
        if has_signature(trimmed) || follows_header && rle::is_surely_body(trimmed) || !lines.is_whole_line() {
            return Ok(None);
        }
        // Skip what comes before the rule, including the `Code:` line that a forum puts above each box of code.
        if is_first
            && (trimmed.is_empty() || trimmed.starts_with('#') || is_fence(trimmed) || trimmed.starts_with("Code:"))
        {
            continue;
        }
        if is_first && declared_rule_name(trimmed).is_none() {
            return Ok(None);
        }
        if is_first {
            first_line = lines.number();
        }
        follows_header |= rle::looks_like_header(trimmed);
        text.extend([if is_fence(trimmed) { "" } else { &line }, "\n"]);
        if text.len() as u64 > MAX_RULE_FILE_BYTES {
            return Err(lines.error(message!("rule-file-too-large")));
        }
    }
    Ok((!text.is_empty()).then(|| RuleText { origin: None, first_line, text: text.into() }))
}
