//! The lines above an RLE's cells.

use super::inline::starts_cells;
use crate::error::Result;
use crate::format::lines::LineReader;
use crate::format::metadata::Metadata;
use crate::format::tags::{after_rule_label, labelled_rule, rule_on_line, split_tag, starts_with_evident_rule};
use crate::geometry::Point;
use crate::locale::Message;
use crate::number::parse_integer;
use crate::rule::{Grid, split_remark};

#[derive(Default)]
pub struct Header {
    pub position: Option<Point>,
    /// The declared width and height. They are often wrong in real files, so they never limit the cells.
    pub size: [Option<u64>; 2],
    has_rule: bool,
}

pub fn looks_like_header(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(key, _)| ["x", "y", "rule"].iter().any(|known| key.trim().eq_ignore_ascii_case(known)))
}

impl Header {
    /// Where the first cell goes. On a bounded grid the pattern is centred, if it fits.
    pub fn corner(&self, grid: Option<&Grid>) -> Point {
        let centred = grid.map(|grid| {
            let grid = grid.size.map(i64::unsigned_abs);
            let declared = self.size.map(|size| size.unwrap_or(0));
            let fits = (0..2).all(|axis| declared[axis] > 0 && (grid[axis] == 0 || declared[axis] <= grid[axis]));
            let [width, height] = if fits { declared } else { grid };
            &Point::default() - &Point::new(width / 2, height / 2)
        });
        self.position.clone().or(centred).unwrap_or_default()
    }

    /// Reads a line that starts with `#`.
    pub fn read_hash_line(&mut self, line: &str, lines: &LineReader, metadata: &mut Metadata) -> Result<()> {
        if line.get(..6).is_some_and(|tag| tag.eq_ignore_ascii_case("#CXRLE")) {
            for (key, value) in assignments(&line[6..]) {
                match key.as_str() {
                    "pos" => {
                        self.position =
                            Some(position(value).map_err(|cause| lines.error(message!("bad-position", cause)))?)
                    }
                    "gen" => metadata.set_generation(value, lines)?,
                    _ => {}
                }
            }
            return Ok(());
        }
        match (split_tag(line), rule_on_line(line)) {
            (Some(('r', rule)), _) | (_, Some(rule)) => metadata.set_rule(rule, lines)?,
            _ => metadata.add_comment(line, lines),
        }
        Ok(())
    }

    /// Reads the line of sizes and rule. Returns the cells that are on it too.
    pub fn read_line<'a>(&mut self, line: &'a str, lines: &LineReader, metadata: &mut Metadata) -> Result<&'a str> {
        // A MAP rule may end in the base64 padding `==`, which is no assignment. Replacing it with spaces keeps every
        // offset in the line as it was.
        let unpadded = line.replace("==", "  ");
        let mut fields = assignments(&unpadded);
        if let Some(rule) = after_rule_label(&unpadded)
            && fields.is_empty()
        {
            fields.push(("rule".into(), rule));
        }
        for (key, value) in fields {
            let rest = match key.as_str() {
                "rule" | "rules" | "rulestring" | "r" => self.read_rule(value, lines, metadata)?,
                _ => self.read_other_field(&key, value, lines, metadata)?,
            };
            let rest = after_brackets(rest);
            let is_cells = starts_cells(rest).map_err(|cause| lines.error(cause))?;
            self.warn_if_unclear(rest, is_cells, lines, metadata);
            if is_cells {
                return Ok(&line[rest.as_ptr().addr() - unpadded.as_ptr().addr()..]);
            }
        }
        Ok("")
    }

    /// Warns of a lone word such as `bob` or `12` after the header. It may be a remark, or the start of a row that goes
    /// on below.
    fn warn_if_unclear(&self, word: &str, is_cells: bool, lines: &LineReader, metadata: &mut Metadata) {
        let reading = match word.parse::<u64>() {
            Ok(count) if Some(count) <= self.size[0] => message!("read-as-remark"),
            _ if is_cells && !word.is_empty() && word.chars().all(char::is_alphabetic) => {
                message!("read-as-cells")
            }
            _ => return,
        };
        metadata.warn(message!("rle-ambiguous-header-word", line = lines.number(), reading));
    }

    /// Declares the rule that `text` starts with, and returns what follows it. As in Golly, the header's rule wins over
    /// a `#r` line above it.
    fn read_rule<'a>(&mut self, text: &'a str, lines: &LineReader, metadata: &mut Metadata) -> Result<&'a str> {
        let (rule, rest) = split_remark(text);
        if rule.contains('$') {
            return Err(lines.error(header_end_unclear()));
        }
        let with_remark = if starts_cells(after_brackets(rest)) == Ok(true) { rule } else { text };
        match std::mem::replace(&mut self.has_rule, true) {
            true => metadata.set_rule(with_remark, lines)?,
            false => metadata.replace_rule(with_remark, lines.number())?,
        }
        Ok(rest)
    }

    /// Reads the value of a field such as `x` or `y`, and any rule after it that has no `=`. Returns the rest of
    /// `text`.
    fn read_other_field<'a>(
        &mut self,
        key: &str,
        text: &'a str,
        lines: &LineReader,
        metadata: &mut Metadata,
    ) -> Result<&'a str> {
        let (value, rest) = text.split_at(text.find(is_separator).unwrap_or(text.len()));
        if text.is_empty() {
            return Err(lines.error(message!("rle-header-value-missing", key)));
        }
        if value.contains(['$', '!']) {
            return Err(lines.error(header_end_unclear()));
        }
        if let Some(axis) = ["x", "y"].iter().position(|&axis| axis == key) {
            self.size[axis] = value.parse().ok();
        }
        let rest = rest.trim_start_matches(is_separator);
        let rule = after_rule_label(rest).or_else(|| {
            let may_have_rule = key == "y" && starts_cells(after_brackets(rest)) != Ok(true);
            let mut after_remark = rest.match_indices(['r', 'R']).take(MAX_TRIES).map(|(at, _)| &rest[at..]);
            if !may_have_rule {
                return None;
            }
            after_remark.find_map(labelled_rule).or(starts_with_evident_rule(rest).then_some(rest))
        });
        match rule {
            Some(rule) => self.read_rule(rule, lines, metadata),
            None => Ok(rest),
        }
    }
}

/// How many places in a remark are tried as the start of the word `rule`.
const MAX_TRIES: usize = 32;
fn header_end_unclear() -> Message {
    message!("rle-header-end-unclear")
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}

/// Skips a remark in brackets.
fn after_brackets(text: &str) -> &str {
    let text = text.trim_start_matches(is_separator);
    let rest = text.strip_prefix(['(', '[']).and_then(|inside| inside.split_once([')', ']']));
    rest.map_or(text, |(_, rest)| rest.trim_start_matches([')', ']']).trim_start_matches(is_separator))
}

fn position(text: &str) -> Result<Point, Message> {
    let (x, y) = text.split_once(',').ok_or_else(|| message!("expected-pos-x-y"))?;
    let [x, y] = [x, y].map(|along| parse_integer(along).map_err(Message::of));
    Ok(Point { x: x?, y: y? })
}

/// Each `key = value` of a line, with the key in lower case. A value may hold commas and spaces, so
/// it runs up to the next key.
fn assignments(line: &str) -> Vec<(String, &str)> {
    let parts: Vec<&str> = line.split('=').map(str::trim).collect();
    let without_key = |part| str::trim_end_matches(part, |c: char| c.is_ascii_alphabetic());
    (1..parts.len())
        .map(|index| {
            let key = &parts[index - 1][without_key(parts[index - 1]).len()..];
            let value = if index + 1 < parts.len() { without_key(parts[index]) } else { parts[index] };
            (key.to_ascii_lowercase(), value.trim_end_matches(is_separator))
        })
        .collect()
}
