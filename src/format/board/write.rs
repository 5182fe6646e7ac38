//! Writing a JSON board.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::format::limits::MAX_LISTED_CELLS;
use crate::format::text_grid::for_each_row;
use crate::format::write_metadata::Extras;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;

/// The keys that come before `cells`, in the order in which they are written.
#[derive(Serialize)]
struct Header {
    generation: Value,
    width: Value,
    height: Value,
    #[serde(flatten)]
    extension: Option<Extension>,
}

/// The keys that we add for any pattern other than Life on a bounded plane of the board's size.
#[derive(Serialize)]
struct Extension {
    rule: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    rule_file: String,
    x: Value,
    y: Value,
}

/// An integer as JSON. A long one becomes a string, because JSON readers round numbers above 2^53.
fn json_integer(number: &impl ToString) -> Value {
    let text = number.to_string();
    match text.parse::<i64>() {
        Ok(number) if text.len() <= 15 => number.into(),
        _ => text.into(),
    }
}

/// Refuses a rule that no board can hold: one with more than two states, or with too large a grid. A board lists every
/// cell of a bounded grid, whatever the pattern.
pub fn check_rule(rule: &Rule) -> Result<()> {
    let smallest = rule.grid().map_or_else(Bounds::of_origin, |grid| grid.rectangle(&Bounds::of_origin()));
    let fault = if rule.state_count() > 2 {
        message!("json-only-two-states")
    } else if smallest.width * smallest.height > MAX_LISTED_CELLS.into() {
        message!("json-grid-too-large")
    } else {
        return Ok(());
    };
    Err(Error::unsuitable_format(message!("save-as-rle-or-macrocell", fault)))
}

pub fn write(pattern: &Pattern, extras: &Extras, output: &mut impl Write, progress: &Progress) -> Result<()> {
    check_rule(&pattern.rule)?;
    let live = pattern.bounds().unwrap_or_else(Bounds::of_origin);
    let frame = pattern.rule.grid().map_or(live.clone(), |grid| grid.rectangle(&live));
    let Bounds { x, y, width, height } = &frame;
    let is_plain = format!("B3/S23:P{width},{height}").parse::<Rule>().is_ok_and(|plain| plain == pattern.rule);
    let extension = if is_plain {
        None
    } else {
        let mut rule_file = Vec::new();
        extras.write_rule_file("", &mut rule_file)?;
        Some(Extension {
            rule: pattern.rule.to_string(),
            rule_file: String::from_utf8_lossy(&rule_file).into_owned(),
            x: json_integer(x),
            y: json_integer(y),
        })
    };
    let header = Header {
        generation: json_integer(&pattern.generation),
        width: json_integer(width),
        height: json_integer(height),
        extension,
    };
    // The rows are streamed, one to a line, so the header's object is reopened to take them as its last key.
    let mut before_row = serde_json::to_string(&header).map_err(io::Error::from)?;
    before_row.pop();
    before_row.push_str(r#","cells":["#);
    for_each_row(&pattern.tree, &frame, message!("a-json-board"), |row| {
        writeln!(output, "{}", std::mem::replace(&mut before_row, ",".into()))?;
        let mut separator = b'[';
        // A row may have a hundred million cells, so check for cancellation within it.
        for piece in row.chunks(1 << 12) {
            progress.check()?;
            for &alive in piece {
                output.write_all(&[std::mem::replace(&mut separator, b','), b'0' + u8::from(alive)])?;
            }
        }
        Ok(output.write_all(b"]")?)
    })?;
    Ok(writeln!(output, "\n]}}")?)
}
