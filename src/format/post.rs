//! A forum post or a message that holds several patterns.

use super::markup::strip_markup;
use super::rle::looks_like_header;

/// Cuts text into one part for each RLE in it. A part starts with the comments just above its header, and comes with the
/// number of its first line, counted from 0.
pub fn patterns_in_post(text: &str) -> Vec<(usize, &str)> {
    let mut starts = vec![(0, 0)];
    let (mut offset, mut comments_start, mut has_header, mut is_closed) = (0, None, false, false);
    for (number, raw) in text.split_inclusive('\n').enumerate() {
        let mut line = Vec::from(raw.trim());
        strip_markup(&mut line);
        let line = String::from_utf8_lossy(line.trim_ascii());
        if line.starts_with('#') {
            comments_start.get_or_insert((number, offset));
        } else {
            let start = comments_start.take().unwrap_or((number, offset));
            if line.starts_with(['x', 'X']) && looks_like_header(&line) {
                starts.extend(std::mem::take(&mut is_closed).then_some(start));
                has_header = true;
            }
            is_closed |= has_header && line.contains('!');
        }
        offset += raw.len();
    }
    let ends = starts.iter().skip(1).map(|&(_, offset)| offset).chain([text.len()]);
    starts.iter().zip(ends).map(|(&(line, start), end)| (line, &text[start..end])).collect()
}
