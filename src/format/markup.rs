//! The markup that mail, forums and chat put around a pattern.

/// Whether a line is only a Markdown fence or a `[code]` tag.
pub(super) fn is_fence(line: &str) -> bool {
    let line = line.trim();
    line.strip_prefix("```").is_some_and(|language| language.bytes().all(|byte| byte.is_ascii_alphabetic()))
        || ["[code]", "[/code]"].iter().any(|tag| line.eq_ignore_ascii_case(tag))
}

/// Removes what mail, forums and chat put around a line: quotation marks, code tags and backticks.
/// The bytes with which DOS ends and pads a file go too.
pub fn strip_markup(line: &mut Vec<u8>) {
    const END_OF_FILE: u8 = 0x1a;
    let mut rest = &line[..];
    let padding = rest.iter().rev().take_while(|&&byte| matches!(byte, END_OF_FILE | 0)).count();
    if rest.get(rest.len() - padding) == Some(&END_OF_FILE) {
        rest = &rest[..rest.len() - padding];
    }
    while let Some(unquoted) = rest.trim_ascii_start().strip_prefix(b">") {
        rest = unquoted.strip_prefix(b" ").unwrap_or(unquoted);
    }
    if !is_fence_alone(rest) {
        for opening in [&b"[code]"[..], b"```", b"`"] {
            rest = rest
                .split_at_checked(opening.len())
                .filter(|(start, _)| start.eq_ignore_ascii_case(opening))
                .map_or(rest, |(_, rest)| rest);
        }
        for closing in
            [&b"[/code]"[..], b"```", b"`"].into_iter().filter(|_| !line.starts_with(b"#") || line.starts_with(b"#L "))
        {
            let ends = rest.len().checked_sub(closing.len()).map(|length| rest.split_at(length));
            rest = ends.filter(|(_, end)| end.eq_ignore_ascii_case(closing)).map_or(rest, |(rest, _)| rest);
        }
    }
    if rest.len() < line.len() {
        *line = rest.to_vec();
    }
}

/// Whether [`strip_markup`] would change the line.
pub fn has_markup(line: &str) -> bool {
    let mut bytes = Vec::from(line);
    strip_markup(&mut bytes);
    bytes.len() < line.len()
}

fn is_fence_alone(line: &[u8]) -> bool {
    matches!(line.first(), Some(b'`' | b'[')) && str::from_utf8(line).is_ok_and(is_fence)
}
