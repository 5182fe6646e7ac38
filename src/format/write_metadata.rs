//! Writing comments and embedded rule files.

use std::io::{self, Write};

use super::markup::{has_markup, is_fence};
use crate::pattern::Pattern;
use crate::rule::{Rule, declared_rule_name};

/// Golly reads lines into buffers of 10,000 bytes.
const LONGEST_WRITTEN_LINE: usize = 8000;

/// `tags` start the lines of a name, an author and a remark. A long comment takes several lines, since
/// Golly would read the rest of one as cells.
pub(super) fn write_comments(pattern: &Pattern, tags: [&str; 3], output: &mut impl Write) -> io::Result<()> {
    for comment in pattern.comments.iter() {
        let (tag, mut rest) = (tags[comment.kind as usize], comment.text());
        loop {
            let line;
            (line, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_WRITTEN_LINE));
            writeln!(output, "{}", format!("{tag}{line}").trim_end())?;
            if rest.is_empty() {
                break;
            }
        }
    }
    Ok(())
}

/// For RLE and macrocell.
pub(super) const COMMENT_TAGS: [&str; 3] = ["#N ", "#O ", "#C "];

/// Writes the rule's file, with `tag` before each line, if it came with a pattern and is in no rules folder.
pub(super) fn write_embedded_rule(rule: &Rule, tag: &str, output: &mut impl Write) -> io::Result<()> {
    let Some(file) = rule.file().filter(|file| file.needs_embedding) else { return Ok(()) };
    writeln!(output, "{tag}@RULE {}", file.name)?;
    file.text.trim_start().lines().skip(1).try_for_each(|line| {
        // What follows a `#` is a comment, so it can be cut short.
        let length = line.find('#').map_or(line.len(), |start| start.max(LONGEST_WRITTEN_LINE));
        // Comment out a line that would be read back as another rule's start, or as a forum's markup.
        // If it starts with `@` it ends a section, so it must keep that `@`.
        let is_misleading = declared_rule_name(line).is_some() || is_fence(line) || has_markup(line);
        let guard = match line.trim_start().starts_with('@') {
            _ if !is_misleading => "",
            true => "@#",
            false => "#",
        };
        writeln!(output, "{tag}{guard}{}", &line[..line.floor_char_boundary(length)])
    })
}
