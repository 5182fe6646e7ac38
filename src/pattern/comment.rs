//! What a file says about its pattern.

use serde::{Deserialize, Deserializer, Serialize};

use crate::text::printable;

/// One line with no control characters. So it cannot command a terminal, or end early in a file and
/// leave its rest to be read as cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    pub kind: CommentKind,
    #[serde(deserialize_with = "printable_line")]
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CommentKind {
    Name,
    Author,
    Remark,
}

impl Comment {
    pub fn new(kind: CommentKind, text: &str) -> Self {
        Self { kind, text: printable(text.trim_end()) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

fn printable_line<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    String::deserialize(input).map(|text| printable(&text))
}
