//! Reading a JSON board as a stream, whatever the order of its keys.

use std::fmt;
use std::io::BufReader;

use serde::de::{Deserializer as _, Error as _, IgnoredAny, MapAccess, Visitor};
use serde_json::{Deserializer, Value};

use super::rows::{Rows, RowsVisitor};
use super::stream::{MAX_SHORT_VALUE_BYTES, ParserState, Stream};
use crate::error::{Error, Result};
use crate::format::lines::LineReader;
use crate::format::metadata::Metadata;
use crate::geometry::{Bounds, Point};
use crate::locale::Message;
use crate::number::parse_integer;
use crate::rule::MAX_RULE_FILE_BYTES;
use crate::store::{Root, Writer};
use crate::tree::RowBuilder;

const KEYS: [&str; 8] = ["generation", "width", "height", "cells", "rule", "rule_file", "x", "y"];

/// The keys other than `cells`.
#[derive(Default)]
struct Header {
    /// The generation is a JSON number, or a string of digits if it is too large for that. So are `x` and `y`.
    generation: Option<Value>,
    width: Option<u64>,
    height: Option<u64>,
    rule: Option<String>,
    /// The text of a rule that came with the pattern.
    rule_file: Option<String>,
    x: Option<Value>,
    y: Option<Value>,
}

impl Header {
    /// The board's top left cell. Without `x` and `y`, a board of this size is centred on the origin.
    fn corner(&self, [width, height]: [u64; 2]) -> Result<Point, Message> {
        let [x, y] = [(&self.x, width), (&self.y, height)].map(|(given, size)| {
            parse_integer(&given.as_ref().map_or(format!("-{}", size / 2), digits))
                .map_err(|error| message!("bad-x-or-y", error))
        });
        Ok(Point { x: x?, y: y? })
    }
}

fn digits(number: &Value) -> String {
    number.as_str().map_or_else(|| number.to_string(), String::from)
}

struct BoardVisitor<'a, 'b> {
    writer: &'a mut Writer<'b>,
    parser_state: &'a ParserState,
}

impl<'de> Visitor<'de> for BoardVisitor<'_, '_> {
    /// The header, the rows, and the corner at which the rows were built. Keys after `cells` may yet move them.
    type Value = (Header, Rows, Point);

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let Self { writer, parser_state } = self;
        let mut header = Header::default();
        let mut cells = None;
        let mut seen = [false; KEYS.len()];
        while let Some(key) = map.next_key::<String>()? {
            let known = KEYS.iter().position(|known| *known == key);
            if let Some(index) = known
                && std::mem::replace(&mut seen[index], true)
            {
                return Err(A::Error::duplicate_field(KEYS[index]));
            }
            let may_be_long = key == "rule_file" || known.is_none() && key != "format";
            parser_state.allow(if may_be_long { MAX_RULE_FILE_BYTES } else { MAX_SHORT_VALUE_BYTES });
            match key.as_str() {
                "generation" => header.generation = map.next_value()?,
                "width" => header.width = map.next_value()?,
                "height" => header.height = map.next_value()?,
                "rule" => header.rule = map.next_value()?,
                "rule_file" => header.rule_file = map.next_value()?,
                "x" => header.x = map.next_value()?,
                "y" => header.y = map.next_value()?,
                "cells" => {
                    // Moving a tree copies it, so build the rows at the position that the keys read so far give.
                    let size = [header.width, header.height].map(Option::unwrap_or_default);
                    let corner = header.corner(size).unwrap_or_default();
                    let mut rows = Rows { builder: RowBuilder::new(&corner), count: 0, first: None, first_bad: None };
                    map.next_value_seed(RowsVisitor { rows: &mut rows, writer, parser_state })?;
                    cells = Some((rows, corner));
                }
                "format" => {
                    if map.next_value::<Value>()? == "lifescope workspace" {
                        let cause = message!("workspace-not-a-pattern");
                        return Err(parser_state.fail(Error::syntax(parser_state.line.get(), cause)));
                    }
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
            parser_state.allow(MAX_SHORT_VALUE_BYTES);
        }
        let (rows, corner) = cells.ok_or_else(|| A::Error::missing_field("cells"))?;
        Ok((header, rows, corner))
    }
}

fn parse(lines: &mut LineReader, writer: &mut Writer) -> Result<(Header, Rows, Point)> {
    let first_line = lines.number();
    let parser_state = &ParserState::default();
    parser_state.allow(MAX_SHORT_VALUE_BYTES);
    let mut parser = Deserializer::from_reader(BufReader::new(Stream::new(lines, parser_state)));
    let parsed = parser.deserialize_map(BoardVisitor { writer, parser_state }).and_then(|board| {
        // Any number of blank lines may follow the board, since the parser does not keep them in memory.
        parser_state.allow(u64::MAX);
        parser.end().map(|()| board)
    });
    parsed.map_err(|error| {
        let line = first_line + error.line().saturating_sub(1) as u64;
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        parser_state.failure.take().unwrap_or_else(|| Error::syntax(line, message!("not-a-json-board", cause)))
    })
}

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let first_line = lines.number();
    let syntax_error = |cause: Message| Error::syntax(first_line, cause);
    let (header, rows, built_at) = parse(lines, writer)?;

    let (first_width, first_row_line) = rows.first.unwrap_or_default();
    let (width, height) = (header.width.unwrap_or(first_width), header.height.unwrap_or(rows.count));
    if rows.count != height || width == 0 || height == 0 {
        return Err(syntax_error(message!("json-wrong-row-count", width, height, count = rows.count)));
    }
    if let Some((row, line)) = if first_width == width { rows.first_bad } else { Some((1, first_row_line)) } {
        let cause = message!("json-bad-row", row, width);
        return Err(Error::syntax(line, cause));
    }
    if let Some(text) = &header.rule_file {
        for line in text.lines() {
            metadata.add_rule_line(line, lines)?;
        }
    }
    metadata.set_rule(header.rule.as_ref().unwrap_or(&format!("B3/S23:P{width},{height}")), lines)?;
    if let Some(generation) = &header.generation {
        metadata.set_generation(&digits(generation), lines)?;
    }
    let corner = header.corner([width, height]).map_err(syntax_error)?;
    let root = rows.builder.finish(writer)?;
    let root = writer.translate(root, &(&corner - &built_at))?;
    metadata.frame = Some(Bounds { x: corner.x, y: corner.y, width: width.into(), height: height.into() });
    Ok(root)
}
