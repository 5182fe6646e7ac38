//! MCell: keywords such as `#RULE 23/3`, and RLE on lines that start with `#L`.

use super::lines::Lines;
use super::notes::{Notes, is_fence};
use super::rle::{Body, Header};
use crate::error::Result;
use crate::geometry::Point;
use crate::tree::{Square, Writer};

pub fn read(lines: &mut Lines, notes: &mut Notes, writer: &mut Writer) -> Result<Square> {
    let (mut body, mut board, mut wraps) = (Body::new(&Header::default(), &Point::default()), None, false);
    lines.for_each_line(|line, lines| {
        let (keyword, value) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(keyword, value)| (keyword, value.trim()));
        match keyword.to_ascii_uppercase().as_str() {
            "#L" => drop(body.read(value.as_bytes(), lines, writer)?),
            "#D" => notes.add_comment(line),
            "#GAME" if !value.eq_ignore_ascii_case("Life") && !value.eq_ignore_ascii_case("Generations") => {
                notes.set_rule(value, lines)?
            }
            "#RULE" => notes.set_rule(value, lines)?,
            "#BOARD" => board = Some(value.to_ascii_lowercase().replace('x', ",")),
            "#WRAP" => wraps = value != "0",
            _ if line.is_empty() || line.starts_with('#') || is_fence(line) => {}
            _ => return Err(lines.fault("every line of an MCell file starts with #")),
        }
        Ok(())
    })?;
    if let Some(size) = board {
        notes.set_rule(&format!("{}:{}{size}", notes.rule.on_grid(None), if wraps { 'T' } else { 'P' }), lines)?;
    }
    let square = body.finish(lines, writer)?;
    // The file gives no position, and MCell centres what it opens.
    let Some(bounds) = writer.pin(square)?.bounds() else { return Ok(square) };
    let centre = &bounds.corner() + &Point::new(bounds.width / 2u8, bounds.height / 2u8);
    writer.translate(square, &(&Point::default() - &centre))
}
