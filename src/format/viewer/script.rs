//! The words between `[[` and `]]`.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Zero};

use crate::pattern::Comment;

pub struct Word<'a> {
    pub text: &'a str,
    /// The index of the comment that the word is in.
    pub comment: usize,
    /// Where the word is in that comment's text.
    pub bytes: Range<usize>,
}

impl Word<'_> {
    /// The word as an integer, if it is a number. A decimal or a fraction is rounded toward zero.
    pub fn integer(&self) -> Option<BigInt> {
        let is_numeral = |c: char| c.is_ascii_digit() || "+-./".contains(c);
        if self.text.len() > 5000 || !self.text.chars().all(is_numeral) {
            return None;
        }
        match self.text.split_once('/') {
            Some((above, below)) => {
                Some(above.parse::<BigInt>().ok()? / below.parse::<BigInt>().ok().filter(|it| !it.is_zero())?)
            }
            None => self.text.parse().ok().or_else(|| BigInt::from_f64(self.text.parse::<f64>().ok()?.trunc())),
        }
    }
}

/// The words of the script in `comments`. All `[[ … ]]` blocks make one script, and a block may go on over several
/// comments. The brackets count as words, and quoted text is left out.
pub fn words(comments: &[Comment]) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut is_in_block = false;
    let mut is_in_quotes = false;
    for (comment, line) in comments.iter().map(Comment::text).enumerate() {
        for text in line.split(|c: char| c.is_whitespace() || "{}".contains(c)).filter(|text| !text.is_empty()) {
            is_in_block |= text == "[[";
            if !is_in_block {
                continue;
            }
            if let Some(quoted) = if is_in_quotes { Some(text) } else { text.strip_prefix('"') } {
                is_in_quotes = !quoted.ends_with('"') || quoted.ends_with("\\\"");
                continue;
            }
            let start = text.as_ptr().addr() - line.as_ptr().addr();
            words.push(Word { text, comment, bytes: start..start + text.len() });
            is_in_block = text != "]]";
        }
    }
    words
}
