//! One character or number for each cell: plaintext (`.cells`), and rows such as `.*.`, `.#.`, `0 1 0` or
//! `[0, 1, 0]`. In dblife a count may come before a character, as in `2.O`.

use std::io::Write;

use num_traits::ToPrimitive;

use super::limits::{MAX_LISTED_CELLS, require_life};
use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::Metadata;
use super::tags::rule_on_line;
use super::viewer;
use super::write_metadata::write_comments;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::{Root, Writer};
use crate::tree::{RowBuilder, Run, Tree};
use crate::viewer::Frame;

const SYMBOLS: &str = ".Oo*Xx@";
const DIGITS: &str = "01";
/// The separators and brackets that spreadsheets and programs put around digits.
const PUNCTUATION: &str = ",;[]()\"";
/// How many rows of equal length show that a file pads its rows. Fewer may be equally long by chance.
const FEWEST_PADDED_ROWS: u64 = 8;

fn is_made_of(line: &str, cells: &str, between: &str) -> bool {
    line.chars().all(|c| cells.contains(c) || between.contains(c) || c.is_whitespace())
        && line.contains(|c| cells.contains(c))
}

pub fn looks_like_row(line: &str) -> bool {
    is_made_of(line, SYMBOLS, "") || is_made_of(line, DIGITS, PUNCTUATION)
}

/// Whether the line is a row of dblife. With a small `o` or no live cell it could as well be RLE or a number, so such a
/// row counts only below a `!` comment.
pub fn looks_like_counted_row(line: &str, is_below_comment: bool) -> bool {
    let cells = if is_below_comment { ".O*o" } else { "O*" };
    is_made_of(line, cells, ".0123456789")
        && !line.contains(char::is_whitespace)
        && line.ends_with(['.', 'O', '*', 'o'])
}

/// Whether the line is dblife's commands, such as `1k6h@!`, that move to where the rows start.
pub fn is_cursor_move(line: &str) -> bool {
    line.strip_suffix("@!").is_some_and(|moves| moves.chars().all(|c| c.is_ascii_digit() || "hjkl".contains(c)))
}

/// Whether the line could be a row in which `#` is alive. It may also be a comment, such as a line under a title.
pub fn is_hash_row(line: &str) -> bool {
    is_made_of(line, "#", ".")
}

/// Whether the line is a comment. A row that starts with a spreadsheet's error value, such as `#N/A,1,0`, is not.
pub fn is_comment(line: &str) -> bool {
    let is_damaged_row = line.split_once([',', ';', '\t']).is_some_and(|(first, rest)| {
        first.contains(['/', '!', '?']) && !first.contains(' ') && rest.contains(['0', '1']) && looks_like_row(rest)
    });
    line.starts_with('!') || line.starts_with('#') && !is_damaged_row && !resembles_hash_row(line)
}

fn resembles_hash_row(line: &str) -> bool {
    line.contains('#') && line.contains('.') && !line.contains(char::is_alphanumeric)
}

/// Whether a line that is not a valid row is more likely a damaged row than a title.
pub fn is_mostly_cells(line: &str) -> bool {
    let fields = line.split(|c: char| c.is_whitespace() || PUNCTUATION.contains(c)).filter(|field| !field.is_empty());
    let digits = fields.clone().filter(|field| matches!(*field, "0" | "1")).count();
    if digits >= 2 && 2 * digits >= fields.count()
        || digits == 1 && line.contains([',', ';', '\t']) && !line.contains(", ")
    {
        return true;
    }
    let characters = line.chars().filter(|c| !c.is_whitespace());
    let cells = characters
        .clone()
        .filter(|&c| c.is_ascii_digit() || [SYMBOLS, PUNCTUATION].iter().any(|set| set.contains(c)))
        .count();
    line.contains(|c: char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER)
        && 3 * cells >= 2 * characters.count()
        || line.contains(['*', '@'])
            && line.contains('.')
            && (line.contains('*') || !line.contains(char::is_alphabetic))
        || resembles_hash_row(line)
}

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let indentation = |lines: &LineReader| lines.text().chars().take_while(|c| c.is_whitespace()).count();
    let is_digits = is_made_of(&lines.text(), DIGITS, PUNCTUATION);
    let first_indentation = indentation(lines);
    let mut builder = RowBuilder::new(&Point::default());
    let mut width = 0;
    let mut y = 0;
    let mut height = 0;
    let mut first_gap = None;
    let mut has_dots = is_digits;
    // If all rows are padded with dead cells to one length, a shorter last row shows that the file was cut.
    let mut are_equal = true;
    let mut is_padded = false;
    // The first live cell decides whether `#` stands for a live cell in this file.
    let mut has_hash_cells = is_digits.then_some(false);
    lines.for_each_line(|line, lines| {
        let line = if height == 0 && is_cursor_move(line) { "" } else { line };
        if let Some(rule) = rule_on_line(line) {
            return metadata.set_rule(rule, lines);
        }
        if is_comment(line) && !(is_hash_row(line) && has_hash_cells != Some(false)) {
            metadata.add_comment(line, lines);
            return Ok(());
        }
        if is_digits
            && line.contains(|c| DIGITS.contains(c))
            && (line.starts_with([',', ';']) || line.contains(",,") || line.contains(";;"))
        {
            return Err(lines.error(message!("cell-has-no-value")));
        }
        let mut x = 0;
        let mut count = None;
        let may_have_counts = !line.contains(char::is_whitespace);
        let cells = if is_fence(line) { "" } else { line };
        for character in cells.chars() {
            let mut run_end = || match count.take().unwrap_or(1) {
                length if length == 0 || length >= Run::REACH - x => Err(lines.error(message!("count-out-of-range"))),
                length => Ok(x + length),
            };
            match (character, is_digits) {
                ('.', false) | ('0', true) => {
                    x = run_end()?;
                    has_dots = true;
                }
                ('O' | 'o' | '*' | 'X' | 'x' | '@' | '#', false) | ('1', true)
                    if *has_hash_cells.get_or_insert(character == '#') == (character == '#') =>
                {
                    let end = run_end()?;
                    builder.add(writer, Run { x, y, length: end - x, state: 1 })?;
                    x = end;
                }
                ('0'..='9', false) if may_have_counts => {
                    let digit = u64::from(character as u8 - b'0');
                    count = Some(count.unwrap_or(0u64).saturating_mul(10).saturating_add(digit));
                }
                _ if character.is_whitespace() => first_gap = first_gap.or(Some(lines.number())),
                (_, true) if PUNCTUATION.contains(character) => {}
                _ => {
                    return Err(
                        lines.error(message!("unexpected-character-in-row", character = format!("{:?}", character)))
                    );
                }
            }
        }
        if count.is_some() {
            return Err(lines.error(message!("row-ends-in-number")));
        }
        if is_digits && x > 0 && y > 0 && x != width {
            return Err(lines.error(message!("row-length-differs", count = x, width)));
        }
        if are_equal && is_padded && y >= FEWEST_PADDED_ROWS && (1..width).contains(&x) && lines.stops_in_line() {
            return Err(lines.error(message!("rows-cut-short", count = x, width)));
        }
        are_equal &= y == 0 || x == width;
        is_padded |= line.ends_with('.');
        if !is_digits && x > 0 && indentation(lines) != first_indentation {
            first_gap = first_gap.or(Some(lines.number()));
        }
        // Plaintext leaves out trailing dead cells, so a blank line is a row. Among digits it is not.
        y += u64::from(x > 0 || !is_digits);
        width = width.max(x);
        if x > 0 {
            height = y;
        }
        Ok(())
    })?;
    if let Some(line) = first_gap
        && !has_dots
    {
        return Err(Error::syntax(line, message!("ambiguous-spaces")));
    }
    metadata.frame = Some(Bounds { x: 0.into(), y: 0.into(), width: width.into(), height: height.into() });
    builder.finish(writer)
}

/// Visits each row of `frame` in full, with true for alive.
pub fn for_each_row(
    tree: &Tree,
    frame: &Bounds,
    format: Message,
    mut visit: impl FnMut(&[bool]) -> Result<()>,
) -> Result<()> {
    let area = (&frame.width * &frame.height).to_u64().filter(|&area| area <= MAX_LISTED_CELLS);
    let (Some(_), Some(width), Some(height)) = (area, frame.width.to_usize(), frame.height.to_u64()) else {
        return Err(Error::too_large_for(format));
    };
    let mut row = vec![false; width];
    let mut y = 0;
    let mut finish_rows_before = |row: &mut [bool], end: u64| {
        while y < end {
            visit(row)?;
            row.fill(false);
            y += 1;
        }
        Ok(())
    };
    tree.for_each_run(frame, |run| {
        finish_rows_before(&mut row, run.y)?;
        row[run.x as usize..][..run.length as usize].fill(true);
        Ok(())
    })?;
    finish_rows_before(&mut row, height)
}

pub fn write(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    require_life(&pattern.rule, "plaintext")?;
    let frame = pattern.bounds().unwrap_or_else(Bounds::of_origin);
    let script_frame = Frame { origin: frame.corner(), ..viewer::frame_of(pattern, None) };
    let mut is_first = true;
    // The comments are written with the first row, so that nothing is written if the pattern is too large.
    for_each_row(&pattern.tree, &frame, message!("plaintext"), |row| {
        progress.check()?;
        if std::mem::take(&mut is_first) {
            write_comments(pattern, &script_frame, ["!Name: ", "!Author: ", "!"], output)?;
        }
        let line: Vec<u8> = row.iter().map(|&alive| if alive { b'O' } else { b'.' }).chain([b'\n']).collect();
        Ok(output.write_all(&line)?)
    })
}
