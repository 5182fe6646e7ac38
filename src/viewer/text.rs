//! The text of labels and captions.

use std::sync::Arc;

use crate::text::printable;

/// Longer text is cut off, so that no label can slow the drawing.
const MOST_CHARACTERS: usize = 1000;

/// Text as a script quotes it, in which `\n` starts a line and `#` starts a code such as `#G` for the generation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(Arc<str>);

impl Text {
    /// Text that shows as it is. The notation cannot hold braces or straight quotation marks, so similar signs take their
    /// place, and runs of spaces become one.
    pub fn plain(text: &str) -> Self {
        let mut quoted = String::new();
        for character in text.trim().chars() {
            let starts_word = quoted.is_empty() || quoted.ends_with([' ', '(']) || quoted.ends_with("\\n");
            match character {
                '\n' => quoted += "\\n",
                '#' => quoted += "##",
                '"' => quoted.push(if starts_word { '“' } else { '”' }),
                '{' => quoted.push('('),
                '}' => quoted.push(')'),
                _ => quoted.push(character),
            }
        }
        Self::quoted(&printable(&quoted))
    }

    pub(super) fn quoted(text: &str) -> Self {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let kept = String::from_iter(text.chars().take(MOST_CHARACTERS));
        let is_cut = kept.len() < text.len();
        Self(if is_cut { kept.trim_end_matches([' ', '"']) } else { &kept }.into())
    }

    pub(super) fn notation(&self) -> String {
        // A backslash would escape the closing mark.
        format!("\"{}{}\"", self.0, if self.0.ends_with('\\') { " " } else { "" })
    }

    /// The text to show. `value_of` gives what the letter of a code stands for, if anything.
    pub fn shown(&self, value_of: impl Fn(char) -> Option<String>) -> String {
        let mut shown = String::new();
        let mut characters = self.0.chars().peekable();
        while let Some(character) = characters.next() {
            let meaning = match (character, characters.peek()) {
                ('\\', Some('n')) => Some("\n".into()),
                ('\\', Some(&escaped @ '"')) | ('#', Some(&escaped @ '#')) => Some(escaped.into()),
                ('#', Some(&letter)) if shown.len() < 4 * MOST_CHARACTERS => value_of(letter),
                _ => None,
            };
            match meaning {
                Some(meaning) => {
                    shown.extend(meaning.chars().take(MOST_CHARACTERS));
                    characters.next();
                }
                None => shown.push(character),
            }
        }
        shown
    }

    /// How many times the font's size it may reach from its middle.
    pub(crate) fn longest_extent(&self) -> usize {
        if self.0.contains('#') { MOST_CHARACTERS } else { self.0.len() / 2 + 1 }
    }

    /// The text to edit, with its codes left as they are.
    pub fn to_plain(&self) -> String {
        self.shown(|_| None)
    }
}
