//! MCell: keywords such as `#RULE 23/3`, and RLE on lines that start with `#L`.

use std::io::Write;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::lines::LineReader;
use super::markup::is_fence;
use super::mcell_rule::RuleLines;
use super::metadata::{Metadata, RULE_TAG};
use super::rle::{self, BodyReader, Header, Letters};
use super::tags::{rule_on_line, without_keyword};
use super::viewer;
use super::write_metadata::{Extras, write_comments};
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::{Root, Writer};

/// Splits a line at the end of its keyword, which needs no space after it. Other lines get an empty keyword.
fn split_keyword(line: &str) -> (&'static str, &str) {
    // `#DIV` and `#LIFE` are here so that they are not taken for `#D` and `#L`.
    const KEYWORDS: [&str; 12] =
        ["#GOLLY", "#GAME", "#RULE", "#BOARD", "#WRAP", "#CXRLE", "#UNTIL", "#END", "#DIV ", "#LIFE", "#D", "#L"];
    let split = KEYWORDS.into_iter().find_map(|keyword| Some((keyword, without_keyword(line, keyword)?.trim())));
    let tagged_rule = || if line.starts_with('#') { rule_on_line(line).map(|rule| ("#RULE", rule)) } else { None };
    split.or_else(tagged_rule).unwrap_or(("", line))
}

fn is_switched_on(text: &str) -> Option<bool> {
    text.split_whitespace().next()?.parse::<i32>().ok().map(|number| number != 0)
}

fn board_size(text: &str) -> Option<[i64; 2]> {
    let (width, height) = text.split_once(['x', 'X', ',']).unwrap_or((text, text));
    let [width, height] = [width, height].map(|side| side.trim().parse::<u32>().ok().map(i64::from));
    Some([width?, height?])
}

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let mut header = Header::default();
    let mut rule = RuleLines::default();
    let mut board = None;
    let mut wraps = false;
    let mut body = BodyReader::new(&header, &Point::default(), Letters::MCELL);
    let mut previous = "";
    let mut awaits_end = false;
    let mut has_cells = false;
    lines.for_each_line(|line, lines| {
        let (keyword, value) = split_keyword(line);
        match keyword {
            "#L" => _ = body.read(value.as_bytes(), lines, metadata, writer)?,
            "#D" => metadata.add_comment(&format!("#D{}", &line[2..]), lines),
            "#GOLLY" => _ = rule.golly.get_or_insert((value.into(), lines.number())),
            "#GAME" => _ = rule.game.get_or_insert((value.into(), lines.number())),
            "#RULE" => rule.add_rule(value, lines.number(), metadata),
            "#BOARD" => board = Some(board_size(value).ok_or_else(|| lines.error(message!("mcell-bad-size")))?),
            "#WRAP" => wraps = is_switched_on(value).ok_or_else(|| lines.error(message!("mcell-bad-wrap")))?,
            "#CXRLE" => header.read_hash_line(line, lines, metadata)?,
            "#UNTIL" | "#END" => awaits_end = keyword == "#UNTIL",
            _ if line.is_empty() || is_fence(line) => return Ok(()),
            _ if metadata.try_add_rule_line(line, lines)? || line.starts_with('#') => {}
            // Mail wraps long lines, so a line with no keyword may continue the line above it.
            _ => {
                match (previous, rle::is_surely_body(line)) {
                    ("#L", true) => _ = body.read(line.as_bytes(), lines, metadata, writer)?,
                    ("#D", false) => metadata.add_comment(line, lines),
                    ("#RULE", _) if rule.continue_table(line) => {}
                    _ => return Err(lines.error(message!("mcell-expected-keyword"))),
                }
                return Ok(());
            }
        }
        // Cells that were joined to the signature's line count too, since `recognise` has a better error for them.
        has_cells |= matches!(keyword, "#L" | "#END") || line.contains(" #L ");
        previous = keyword;
        Ok(())
    })?;
    if awaits_end || !has_cells {
        return Err(lines.error(message!("mcell-cut-short")));
    }
    rule.declare(metadata)?;
    if let Some([width, height]) = board {
        metadata.set_grid(&format!("{}{width},{height}", if wraps { 'T' } else { 'P' }), lines)?;
    }
    let root = body.finish(lines, writer)?;
    let board = board.or(metadata.grid().map(|grid| grid.size)).filter(|&size| size != [0, 0]);
    let corner = match (header.position, board, writer.pin(root)?.bounds()) {
        (Some(position), ..) => position,
        (None, Some([width, height]), Some(live)) => {
            Point { x: centred(width, live.width), y: centred(height, live.height) }
        }
        _ => Point::default(),
    };
    metadata.first_cell = Some(corner.clone());
    writer.translate(root, &corner)
}

/// The coordinate at which the rows start along one axis, when `length` cells are centred on the board. As in Golly,
/// leading blanks are kept but are no part of the `length`.
fn centred(board: i64, length: BigUint) -> BigInt {
    (board + 1 - BigInt::from(length)) / 2 - board / 2
}

/// The lines that give the rule's grid, if MCell can hold it.
pub fn board_lines(rule: &Rule) -> Result<String> {
    let Some(grid) = rule.grid() else { return Ok(String::new()) };
    let [width, height] = grid.size;
    let wraps = grid.is_simple_torus().map(u8::from);
    let cause = message!("mcell-cannot-hold-grid", grid);
    Ok(format!("#BOARD {width}x{height}\n#WRAP {}\n", wraps.ok_or(Error::unsuitable_format(cause))?))
}

/// The rectangle whose rows are written, and whether the cells keep their future in a program that skips `#CXRLE`.
///
/// Such a program centres the cells on the board. If that would put them on triangles that point the other way,
/// a blank column or row in front moves them on by one.
pub fn placement(pattern: &Pattern) -> Result<(Bounds, bool)> {
    let live = rle::frame_of(pattern)?;
    let grid = pattern.rule.grid();
    let start = grid.map_or(Point::default(), |grid| Point {
        x: centred(grid.size[0], live.width.clone()),
        y: centred(grid.size[1], live.height.clone()),
    });
    let moved_by = &start - &live.corner();
    if pattern.tree.is_empty() || moved_by == Point::default() {
        return Ok((live, true));
    }
    // Moving cells on a torus changes nothing, unless an odd side puts a seam among its triangles.
    let is_the_same_all_over = grid.is_none_or(|grid| {
        grid.is_simple_torus() == Some(true) && (!pattern.rule.is_triangular() || grid.size.iter().all(i64::is_even))
    });
    if !pattern.rule.is_triangular() || pattern.rule.is_same_after_move(&moved_by) {
        return Ok((live, is_the_same_all_over));
    }
    let last = &live.end() - &Point::new(1, 1);
    for step in [Point::new(1, 0), Point::new(0, 1)] {
        if grid.is_none_or(|grid| grid.contains(&(&(&last + &moved_by) + &step))) {
            return Ok((Bounds::spanning(&(&live.corner() - &step), &last), is_the_same_all_over));
        }
    }
    Ok((live, false))
}

pub fn write(pattern: &Pattern, extras: &Extras, output: &mut impl Write, progress: &Progress) -> Result<()> {
    let rule = pattern.rule.without_grid();
    let (frame, _) = placement(pattern)?;
    let board = board_lines(&pattern.rule)?;
    // The format has no closing mark to show that a file is whole. Other programs skip a keyword that they do not know.
    writeln!(output, "#MCell 4.20\n#UNTIL #END")?;
    match rule.as_mcell() {
        Some((game, digits)) => writeln!(output, "#GAME {game}\n#RULE {digits}")?,
        None => writeln!(output, "#GOLLY {rule}")?,
    }
    writeln!(output, "{board}#CXRLE Pos={},{} Gen={}", frame.x, frame.y, pattern.generation)?;
    write_comments(pattern, &viewer::frame_of(pattern, None), ["#D "; 3], output)?;
    extras.write_rule_file(RULE_TAG, output)?;
    rle::write_rows(&pattern.tree, &frame, Letters::MCELL, ["#L ", ""], output, progress)?;
    Ok(writeln!(output, "#END")?)
}
