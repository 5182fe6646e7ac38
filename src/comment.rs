//! What a file says about its pattern.

use serde::{Deserialize, Deserializer, Serialize};

use crate::text::printable;

/// One line of a pattern's comments. It has no control characters, so it cannot command a terminal, or end early in a
/// file and leave its rest to be read as cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    /// What the line tells.
    pub kind: CommentKind,
    #[serde(deserialize_with = "printable_line")]
    text: String,
}

/// What a [`Comment`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CommentKind {
    /// The pattern's name.
    Name,
    /// Who made it.
    Author,
    /// Anything else.
    Remark,
}

impl Comment {
    /// Makes a comment of `text`, leaving out any characters that cannot be printed.
    pub fn new(kind: CommentKind, text: &str) -> Self {
        Self { kind, text: printable(text.trim_end()) }
    }

    /// The line, without its tag.
    pub fn text(&self) -> &str {
        &self.text
    }
}

fn printable_line<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    String::deserialize(input).map(|text| printable(&text))
}
