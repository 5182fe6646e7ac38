//! One character or number for each cell: plaintext (`.cells`), and rows such as `.*.`, `0 1 0` or `[0, 1, 0]`.

use std::io::Write;

use num_traits::ToPrimitive;

use super::limits::{MAX_LISTED_CELLS, require_life};
use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::Metadata;
use super::write_metadata::write_comments;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::{Root, Writer};
use crate::tree::{RowBuilder, Run, Tree};

const SYMBOLS: &str = ".Oo*Xx";
const DIGITS: &str = "01";
/// The separators and brackets that spreadsheets and programs put around digits.
const PUNCTUATION: &str = ",;[]()\"";

pub fn looks_like_row(line: &str) -> bool {
    let is_made_of = |cells: &str, between: &str| {
        line.contains(|c| cells.contains(c))
            && line.chars().all(|c| cells.contains(c) || between.contains(c) || c.is_whitespace())
    };
    is_made_of(SYMBOLS, "") || is_made_of(DIGITS, PUNCTUATION)
}

/// A row that starts with a spreadsheet's error value, such as `#N/A,1,0`, is not a comment.
pub fn is_comment(line: &str) -> bool {
    let is_damaged_row = line.split_once([',', ';', '\t']).is_some_and(|(first, rest)| {
        first.contains(['/', '!', '?']) && !first.contains(' ') && rest.contains(['0', '1']) && looks_like_row(rest)
    });
    line.starts_with('!') || line.starts_with('#') && !is_damaged_row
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
        || line.contains('*') && line.contains('.')
}

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let indentation = |lines: &LineReader| lines.text().chars().take_while(|c| c.is_whitespace()).count();
    let (is_digits, first_indentation) = (lines.text().contains(|c| DIGITS.contains(c)), indentation(lines));
    let (mut builder, mut width, mut y, mut height) = (RowBuilder::new(&Point::default()), 0, 0, 0);
    let (mut first_gap, mut has_dots) = (None, is_digits);
    lines.for_each_line(|line, lines| {
        if is_comment(line) {
            metadata.add_comment(line);
            return Ok(());
        }
        if is_digits
            && line.contains(|c| DIGITS.contains(c))
            && (line.starts_with([',', ';']) || line.contains(",,") || line.contains(";;"))
        {
            return Err(lines.error("a cell has no value: write dead cells as 0"));
        }
        let mut x = 0;
        for character in line.chars().filter(|_| !is_fence(line)) {
            match (character, is_digits) {
                ('.', false) | ('0', true) => (x, has_dots) = (x + 1, true),
                ('O' | 'o' | '*' | 'X' | 'x', false) | ('1', true) => {
                    builder.add(writer, Run { x, y, length: 1, state: 1 })?;
                    x += 1;
                }
                _ if character.is_whitespace() => first_gap = first_gap.or(Some(lines.number())),
                (_, true) if PUNCTUATION.contains(character) => {}
                _ => return Err(lines.error(format!("unexpected {character:?} in a row of cells"))),
            }
        }
        if is_digits && x > 0 && y > 0 && x != width {
            return Err(lines.error(format!("this row has {x} cells, but the first has {width}")));
        }
        if !is_digits && x > 0 && indentation(lines) != first_indentation {
            first_gap = first_gap.or(Some(lines.number()));
        }
        // Plaintext leaves out trailing dead cells, so a blank line is a row. Among digits it is not.
        y += u64::from(x > 0 || !is_digits);
        (width, height) = (width.max(x), if x > 0 { y } else { height });
        Ok(())
    })?;
    if let Some(line) = first_gap.filter(|_| !has_dots) {
        return Err(Error::Syntax {
            line,
            cause: "spaces may or may not be dead cells here: write dead cells as dots".into(),
        });
    }
    metadata.frame = Some(Bounds { x: 0.into(), y: 0.into(), width: width.into(), height: height.into() });
    builder.finish(writer)
}

/// Visits each row of `frame` in full, with true for alive.
pub fn for_each_row(
    tree: &Tree,
    frame: &Bounds,
    format: &'static str,
    mut visit: impl FnMut(&[bool]) -> Result<()>,
) -> Result<()> {
    let area = (&frame.width * &frame.height).to_u64().filter(|&area| area <= MAX_LISTED_CELLS);
    let (Some(_), Some(width), Some(height)) = (area, frame.width.to_usize(), frame.height.to_u64()) else {
        return Err(Error::too_large_for(format));
    };
    let (mut row, mut y) = (vec![false; width], 0);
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
    let mut is_first = true;
    // The comments are written with the first row, so that nothing is written if the pattern is too large.
    for_each_row(&pattern.tree, &frame, "plaintext", |row| {
        progress.check()?;
        if std::mem::take(&mut is_first) {
            write_comments(pattern, ["!Name: ", "!Author: ", "!"], output)?;
        }
        let line: Vec<u8> = row.iter().map(|&alive| if alive { b'O' } else { b'.' }).chain([b'\n']).collect();
        Ok(output.write_all(&line)?)
    })
}
