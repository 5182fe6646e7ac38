//! The JSON board: `{"generation":0,"width":3,"height":2,"cells":[[0,1,0],[1,1,0]]}`.
//!
//! It is Life on a bounded plane of that size. For any other pattern we add `rule`, `x` and `y`.

use std::io::Write;

use serde::Deserialize;
use serde_json::Value;

use super::lines::{LineReader, to_text};
use super::markup::is_fence;
use super::metadata::Metadata;
use super::text_grid::for_each_row;
use super::write_metadata::write_embedded_rule;
use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::number::parse_integer;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::{Root, Writer};

const MAX_BYTES: usize = 1 << 30;

#[derive(Deserialize)]
struct JsonBoard {
    /// A number, or a string of digits if it is too large for one. So are `x` and `y`.
    generation: Option<Value>,
    width: Option<u64>,
    height: Option<u64>,
    cells: Vec<Vec<u8>>,
    rule: Option<String>,
    /// The text of a rule that came with the pattern.
    rule_file: Option<String>,
    x: Option<Value>,
    y: Option<Value>,
}

fn digits(number: &Value) -> String {
    number.as_str().map_or_else(|| number.to_string(), String::from)
}

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let (first_line, mut text) = (lines.number(), lines.bytes().to_vec());
    while lines.advance()? {
        text.extend(b"\n".iter().filter(|_| lines.starts_line()));
        if !is_fence(&lines.text()) {
            text.extend(lines.bytes());
        }
        if text.len() > MAX_BYTES {
            return Err(lines.error("a JSON board is at most 1 GiB"));
        }
    }
    let text = to_text(&text).replace('\u{a0}', " ");
    let syntax_error = |cause: String| Error::Syntax { line: first_line, cause };
    if text.get(..100).is_some_and(|start| start.contains("\"lifescope workspace\"")) {
        return Err(syntax_error(
            "this is a workspace, which only the lifescope program opens, and only from a file".into(),
        ));
    }
    let board: JsonBoard = serde_json::from_str(&text).map_err(|error| {
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        Error::Syntax {
            line: first_line + error.line().saturating_sub(1) as u64,
            cause: format!("not a JSON board: {cause}"),
        }
    })?;

    let width = board.width.unwrap_or(board.cells.first().map_or(0, Vec::len) as u64);
    let height = board.height.unwrap_or(board.cells.len() as u64);
    if board.cells.len() as u64 != height || width == 0 || height == 0 {
        return Err(syntax_error(format!("the board is {width} by {height}, but has {} rows", board.cells.len())));
    }
    if let Some(row) = board.cells.iter().position(|row| row.len() as u64 != width || row.iter().any(|&cell| cell > 1))
    {
        return Err(syntax_error(format!("row {} of the board must have {width} cells, each 0 or 1", row + 1)));
    }
    board.rule_file.iter().flat_map(|text| text.lines()).try_for_each(|line| metadata.add_rule_line(line, lines))?;
    metadata.set_rule(&board.rule.unwrap_or_else(|| format!("B3/S23:P{width},{height}")), lines)?;
    board.generation.iter().try_for_each(|generation| metadata.set_generation(&digits(generation), lines))?;
    let [x, y] = [(board.x, width), (board.y, height)].map(|(given, size)| {
        parse_integer(&given.map_or(format!("-{}", size / 2), |given| digits(&given)))
            .map_err(|error| syntax_error(format!("bad x or y: {error}")))
    });
    let frame = Bounds { x: x?, y: y?, width: width.into(), height: height.into() };
    let root = writer.cell_by_cell(&frame.corner(), [width, height], &|x, y| board.cells[y as usize][x as usize] == 1);
    metadata.frame = Some(frame);
    root
}

/// A long number is written as a string, because JSON readers round numbers above 2^53.
fn json_integer(number: &impl ToString) -> String {
    let text = number.to_string();
    if text.len() <= 15 { text } else { format!("\"{text}\"") }
}

pub fn write(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    if pattern.rule.state_count() > 2 {
        let cause = "a JSON board holds only two states; save it as RLE (.rle) or macrocell (.mc)".into();
        return Err(Error::UnsuitableFormat { cause });
    }
    let live = pattern.bounds().unwrap_or_else(Bounds::of_origin);
    let frame = pattern.rule.grid().map_or(live.clone(), |grid| grid.rectangle(&live));
    let Bounds { x, y, width, height } = &frame;
    let is_plain = format!("B3/S23:P{width},{height}").parse::<Rule>().is_ok_and(|plain| plain == pattern.rule);
    let extra = if is_plain {
        String::new()
    } else {
        let mut rule_file = Vec::new();
        write_embedded_rule(&pattern.rule, "", &mut rule_file)?;
        let text = Value::from(String::from_utf8_lossy(&rule_file));
        let file = if rule_file.is_empty() { String::new() } else { format!("\"rule_file\":{text},") };
        format!("\"rule\":\"{}\",{file}\"x\":{},\"y\":{},", pattern.rule, json_integer(x), json_integer(y))
    };
    let mut before = format!(
        "{{\"generation\":{},\"width\":{width},\"height\":{height},{extra}\"cells\":[",
        json_integer(&pattern.generation)
    );
    for_each_row(&pattern.tree, &frame, "a JSON board", |row| {
        progress.check()?;
        let cells: Vec<&str> = row.iter().map(|&alive| if alive { "1" } else { "0" }).collect();
        Ok(write!(output, "{}\n[{}]", std::mem::replace(&mut before, ",".into()), cells.join(","))?)
    })?;
    Ok(writeln!(output, "\n]}}")?)
}
