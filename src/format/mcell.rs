//! MCell: keywords such as `#RULE 23/3`, and RLE on lines that start with `#L`.

use std::io::Write;

use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::{Metadata, RULE_TAG};
use super::rle::{self, BodyReader, Header, Letters};
use super::write_metadata::{write_comments, write_embedded_rule};
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::{Root, Writer};

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let (mut header, mut body, mut board, mut wraps) = (Header::default(), None, None, false);
    // In order of precedence: `#GOLLY`, a `#GAME` other than Life or Generations, and `#RULE`.
    let mut rules: [Option<(String, u64)>; 3] = Default::default();
    let declare_rule = |rules: &[Option<(String, u64)>; 3], metadata: &mut Metadata| {
        rules.iter().flatten().next().map_or(Ok(()), |(rule, line)| metadata.set_rule_at(rule, *line))
    };
    lines.for_each_line(|line, lines| {
        let (keyword, value) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(keyword, value)| (keyword, value.trim()));
        let here = Some((value.into(), lines.number()));
        match keyword.to_ascii_uppercase().as_str() {
            "#L" => {
                if body.is_none() {
                    declare_rule(&rules, metadata)?;
                }
                let body =
                    body.get_or_insert_with(|| BodyReader::new(&header, &Point::default(), metadata, Letters::MCELL));
                body.read(value.as_bytes(), lines, metadata, writer)?;
            }
            "#D" => metadata.add_comment(line),
            "#GOLLY" => rules[0] = here,
            "#GAME" if !value.eq_ignore_ascii_case("Life") && !value.eq_ignore_ascii_case("Generations") => {
                rules[1] = here
            }
            "#RULE" => rules[2] = here,
            "#BOARD" => board = Some(value.to_ascii_lowercase().replace('x', ",")),
            "#WRAP" => wraps = value != "0",
            "#CXRLE" => header.read_hash_line(line, lines, metadata)?,
            _ if metadata.try_add_rule_line(line, lines)? => {}
            _ if line.is_empty() || line.starts_with('#') || is_fence(line) => {}
            _ => return Err(lines.error("every line of an MCell file starts with #")),
        }
        Ok(())
    })?;
    declare_rule(&rules, metadata)?;
    if let Some(size) = board {
        metadata.set_grid(&format!("{}{size}", if wraps { 'T' } else { 'P' }), lines)?;
    }
    let root = body.map_or(Ok(Root::EMPTY), |body| body.finish(lines, writer))?;
    // With no position, MCell centres what it opens.
    let Some(bounds) = writer.pin(root)?.bounds() else { return Ok(root) };
    let centre = &bounds.corner() + &Point::new(bounds.width / 2u8, bounds.height / 2u8);
    writer.translate(root, &header.position.unwrap_or(&Point::default() - &centre))
}

/// The lines that give the rule's grid, if MCell can hold it.
pub fn board_lines(rule: &Rule) -> Result<String> {
    let Some(grid) = rule.grid() else { return Ok(String::new()) };
    let [width, height] = grid.size;
    let wraps = grid.is_simple_torus().map(u8::from);
    let cause = format!("MCell cannot hold the grid {grid}; save it as RLE (.rle) or macrocell (.mc)");
    Ok(format!("#BOARD {width}x{height}\n#WRAP {}\n", wraps.ok_or(Error::UnsuitableFormat { cause })?))
}

pub fn write(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    let (rule, frame) = (pattern.rule.on_grid(None), rle::frame_of(pattern)?);
    let board = board_lines(&pattern.rule)?;
    writeln!(output, "#MCell 4.20")?;
    match rule.as_mcell() {
        Some((game, digits)) => writeln!(output, "#GAME {game}\n#RULE {digits}")?,
        None => writeln!(output, "#GOLLY {rule}")?,
    }
    // Other programs skip a keyword that they do not know.
    writeln!(output, "{board}#CXRLE Pos={},{} Gen={}", frame.x, frame.y, pattern.generation)?;
    write_comments(pattern, ["#D "; 3], output)?;
    write_embedded_rule(&rule, RULE_TAG, output)?;
    rle::write_rows(&pattern.tree, &frame, Letters::MCELL, ["#L ", ""], output, progress)
}
