//! The words between `[[` and `]]`.

use std::ops::Range;

use num_bigint::BigInt;

use super::number;
use crate::comment::Comment;

/// Where a word is with respect to quoted text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quoting {
    Outside,
    Inside,
    Closing,
}

pub struct Word<'a> {
    pub text: &'a str,
    /// The index of the comment that the word is in.
    pub comment: usize,
    /// Where the word is in that comment's text.
    pub bytes: Range<usize>,
    pub quoting: Quoting,
}

impl Word<'_> {
    /// The word as an integer, if it is a number. A decimal or a fraction is rounded toward zero.
    pub fn integer(&self) -> Option<BigInt> {
        number::parse(self.text).map(|number| number.to_integer())
    }

    fn is(&self, text: &str) -> bool {
        self.quoting == Quoting::Outside && self.text == text
    }
}

/// The words of the script in `comments`. All `[[ … ]]` blocks make one script, and a block may go on over several
/// comments. The brackets count as words.
pub fn words(comments: &[Comment]) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    let mut is_in_block = false;
    let mut is_in_quotes = false;
    for (comment, line) in comments.iter().map(Comment::text).enumerate() {
        if !is_in_block && !line.contains("[[") {
            continue;
        }
        for text in line.split(|c: char| c.is_whitespace() || "{}".contains(c)).filter(|text| !text.is_empty()) {
            is_in_block |= text == "[[";
            if !is_in_block {
                continue;
            }
            let quoting = match if is_in_quotes { Some(text) } else { text.strip_prefix('"') } {
                None => Quoting::Outside,
                Some(quoted) if quoted.ends_with('"') && !quoted.ends_with("\\\"") => Quoting::Closing,
                Some(_) => Quoting::Inside,
            };
            let start = text.as_ptr().addr() - line.as_ptr().addr();
            let word = Word { text, comment, bytes: start..start + text.len(), quoting };
            is_in_quotes = quoting == Quoting::Inside;
            is_in_block = !word.is("]]");
            words.push(word);
        }
    }
    words
}

/// Like [`words`], without quoted text.
pub fn unquoted_words(comments: &[Comment]) -> Vec<Word<'_>> {
    words(comments).into_iter().filter(|word| word.quoting == Quoting::Outside).collect()
}

/// The blocks that are closed, each with its brackets. What follows a stray `[[` is left alone, since it may be prose.
pub fn blocks<'w, 'a>(words: &'w [Word<'a>]) -> impl Iterator<Item = &'w [Word<'a>]> {
    words.split_inclusive(|word| word.is("]]")).filter(|block| block.last().is_some_and(|word| word.is("]]")))
}

/// The comments without their script. A line that held nothing else is left out.
pub fn prose(comments: &[Comment]) -> Vec<Comment> {
    let (mut before, after) = prose_around_script(comments);
    before.extend(after);
    before
}

/// The [`prose`] that comes before the line on which the script starts, and the rest.
pub fn prose_around_script(comments: &[Comment]) -> (Vec<Comment>, Vec<Comment>) {
    let words = words(comments);
    let first = words.first().map_or(comments.len(), |word| word.comment);
    let mut cuts = vec![Vec::new(); comments.len()];
    for block in blocks(&words) {
        let (opening, closing) = (&block[0], &block[block.len() - 1]);
        for index in opening.comment..=closing.comment {
            let start = if index == opening.comment { opening.bytes.start } else { 0 };
            let end = if index == closing.comment { closing.bytes.end } else { comments[index].text().len() };
            cuts[index].push(start..end);
        }
    }
    let rest = comments.iter().zip(cuts).skip(first).filter_map(|(comment, cuts)| without(comment, cuts));
    (comments[..first].to_vec(), rest.collect())
}

/// The comment without these ranges of its bytes, which are in order. It is `None` if that leaves nothing.
pub fn without(comment: &Comment, cuts: Vec<Range<usize>>) -> Option<Comment> {
    if cuts.is_empty() {
        return Some(comment.clone());
    }
    let (mut text, mut from) = (String::new(), 0);
    for cut in cuts {
        text += comment.text()[from..cut.start].trim_end();
        // What follows a cut must not join the word before it.
        if comment.text()[cut.end..].starts_with(|c: char| !c.is_whitespace()) {
            text.push(' ');
        }
        from = cut.end;
    }
    text += &comment.text()[from..];
    (!text.trim().is_empty()).then(|| Comment::new(comment.kind, text.trim()))
}
