//! Telling cells from words, where chat or a forum has joined an RLE's lines into one.

use crate::format::tags::without_keyword;
use crate::locale::Message;

/// Whether the text is only counts, state letters and row ends.
pub fn is_run_text(text: &str) -> bool {
    let is_prefix = |at: usize| text.as_bytes().get(at + 1).is_some_and(u8::is_ascii_uppercase);
    text.bytes().enumerate().all(|(at, byte)| match byte {
        b'p'..=b'y' => is_prefix(at),
        _ => matches!(byte, b'0'..=b'9' | b'A'..=b'X' | b'b' | b'o' | b'.' | b'$'),
    })
}

/// Whether `text`, which follows a value in the header, is the start of the cells and not a remark.
pub fn starts_cells(text: &str) -> Result<bool, Message> {
    let (cells, is_closed) = text.split_once('!').map_or((text.trim_end(), false), |(cells, _)| (cells, true));
    let mut words = cells.split_whitespace();
    if cells.contains('$') {
        let is_clear = words.take_while(|word| !word.contains('$')).all(is_run_text);
        return if is_clear { Ok(true) } else { Err(message!("words-before-cells")) };
    }
    // The first row may go on below. A number, an ellipsis or a name such as `Bob` is more likely a remark.
    let is_remark = cells.chars().all(|c| c.is_ascii_digit()) || cells.chars().all(|c| c == '.');
    let is_name = |word: &str| word.contains(['b', 'o']) && word.contains(char::is_uppercase);
    Ok((is_closed || !is_remark) && words.all(|word| is_run_text(word) && !is_name(word)))
}

/// Where `x = 3, y = 3` starts, in a line that has comments or words before it and cells after it.
pub fn header_within(line: &str) -> Option<usize> {
    fn after_size<'a>(text: &'a str, key: &str) -> Option<&'a str> {
        let value = without_keyword(text, key)?.trim_start().strip_prefix('=')?.trim_start();
        let rest = value.strip_prefix(|c: char| c.is_ascii_digit())?;
        Some(rest.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || c == ','))
    }
    let mut starts = line.match_indices(['x', 'X']).map(|(at, _)| at);
    let start = starts.find(|&at| after_size(&line[at..], "x").and_then(|rest| after_size(rest, "y")).is_some())?;
    line[start..].contains(['$', '!']).then_some(start)
}
