//! Life 1.05, which is blocks of `.` and `*` placed by `#P x y`, and Life 1.06, which lists `x y`.

use std::io::Write;

use num_traits::ToPrimitive;

use super::limits::{MAX_LISTED_CELLS, require_life};
use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::{Metadata, split_tag};
use crate::error::{Error, Result};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::{Root, Writer};
use crate::tree::Scatter;

const COORDINATE_TOO_LARGE: &str = "a coordinate is beyond 2^60, the limit for this format";

fn pair(text: &str) -> Option<[i64; 2]> {
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok());
    let pair = [numbers.next()??, numbers.next()??];
    numbers.next().is_none().then_some(pair)
}

pub fn block_corner(line: &str) -> Option<[i64; 2]> {
    let (_, place) = split_tag(line).filter(|(tag, _)| tag.eq_ignore_ascii_case(&'P'))?;
    if place.trim().is_empty() { Some([0, 0]) } else { pair(place) }
}

fn read_hash_line(line: &str, lines: &LineReader, metadata: &mut Metadata) -> Result<()> {
    match split_tag(line) {
        Some(('R' | 'r', rule)) => metadata.set_rule(rule, lines)?,
        Some(('N' | 'n', "")) => {}
        Some(('P' | 'p', _)) => return Err(lines.error("expected #P and two whole numbers, in a Life 1.05 file")),
        _ if line[1..].trim_start().to_ascii_lowercase().starts_with("life") => {}
        _ => metadata.add_comment(line),
    }
    Ok(())
}

pub fn read_blocks(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let (mut cells, [mut left, mut y]) = (Scatter::default(), [0i64; 2]);
    lines.for_each_line(|line, lines| {
        if let Some(corner) = block_corner(line) {
            [left, y] = corner;
        } else if line.starts_with('#') {
            read_hash_line(line, lines, metadata)?;
        } else if !line.is_empty() && !is_fence(line) {
            for (x, character) in (0..).zip(line.chars()) {
                match character {
                    '.' => {}
                    '*' | 'O' | 'o' => {
                        cells.add([left.saturating_add(x), y]).ok_or_else(|| lines.error(COORDINATE_TOO_LARGE))?
                    }
                    _ => return Err(lines.error(format!("unexpected {character:?} in a row of cells"))),
                }
            }
            y = y.saturating_add(1);
        }
        cells.check_size(writer)
    })?;
    cells.finish(writer)
}

pub fn read_list(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let mut cells = Scatter::default();
    lines.for_each_line(|line, lines| {
        if line.starts_with('#') {
            read_hash_line(line, lines, metadata)?;
        } else if !line.is_empty() && !is_fence(line) {
            let cell = pair(line).ok_or_else(|| lines.error("expected a cell's x and y, as two whole numbers"))?;
            cells.add(cell).ok_or_else(|| lines.error(COORDINATE_TOO_LARGE))?;
        }
        cells.check_size(writer)
    })?;
    cells.finish(writer)
}

pub fn write_list(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    require_life(&pattern.rule, "Life 1.06")?;
    let Some(bounds) = pattern.bounds() else { return Ok(writeln!(output, "#Life 1.06")?) };
    let corner = [&bounds.x, &bounds.y].map(|along| along.to_i64().filter(|_| along.bits() < 59));
    let is_small =
        bounds.width.bits().max(bounds.height.bits()) < 59 && pattern.population() <= MAX_LISTED_CELLS.into();
    let ([Some(left), Some(top)], true) = (corner, is_small) else { return Err(Error::too_large_for("Life 1.06")) };
    writeln!(output, "#Life 1.06")?;
    pattern.tree.for_each_run(&bounds, |run| {
        progress.check()?;
        Ok((run.x..run.x + run.length)
            .try_for_each(|x| writeln!(output, "{} {}", left + x as i64, top + run.y as i64))?)
    })
}
