//! The words between `[[` and `]]`.

use std::ops::Range;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, Zero};

use crate::pattern::Comment;

pub struct Word<'a> {
    pub text: &'a str,
    /// The index of its comment, and its bytes there.
    pub comment: usize,
    pub bytes: Range<usize>,
}

impl Word<'_> {
    /// A decimal or a fraction is cut down to a whole number.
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

/// All blocks make one script, and a block may go on over several comments. The brackets are among the words, and
/// the words of quoted text are not.
pub fn words(comments: &[Comment]) -> Vec<Word<'_>> {
    let (mut words, mut is_in_block, mut is_in_quotes) = (Vec::new(), false, false);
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
