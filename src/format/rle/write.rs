//! Writing RLE.

use std::io::{self, Write};

use num_traits::{ToPrimitive, Zero};

use super::letters::Letters;
use crate::error::{Error, Result};
use crate::format::viewer;
use crate::format::write_metadata::{COMMENT_TAGS, Extras, write_comments};
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Tree;

const LINE_WIDTH: usize = 70;
/// The longest side that is written as RLE, because Golly counts runs and rows in 32 bits.
const LONGEST_SIDE: u32 = 2_000_000_000;
/// The largest population that is written as RLE. Beyond it the file could take several gigabytes.
const LARGEST_POPULATION: u32 = 2_000_000_000;

pub fn frame_of(pattern: &Pattern) -> Result<Bounds> {
    let frame = pattern.bounds().unwrap_or(Bounds { x: 0.into(), y: 0.into(), width: 0u8.into(), height: 0u8.into() });
    let frame = pattern.rule.in_whole_blocks(&frame, &pattern.generation);
    check_size(&pattern.tree, &frame).map(|()| frame)
}

pub fn write(pattern: &Pattern, extras: &Extras, output: &mut impl Write, progress: &Progress) -> Result<()> {
    let frame = frame_of(pattern)?;
    let Bounds { x, y, .. } = &frame;
    let has_run = !pattern.generation.is_zero();
    let has_position =
        extras.has_position.unwrap_or(has_run || !x.is_zero() || !y.is_zero() || pattern.rule.grid().is_some());
    if has_position {
        let generation = if has_run { format!(" Gen={}", pattern.generation) } else { String::new() };
        writeln!(output, "#CXRLE Pos={x},{y}{generation}")?;
    }
    let mut script_frame = viewer::frame_of(pattern, Some(written_size(pattern, &frame)));
    if !has_position && pattern.rule.grid().is_none() {
        script_frame.origin = frame.corner();
    }
    write_comments(pattern, &script_frame, COMMENT_TAGS, output)?;
    extras.write_checkpoint(output)?;
    let rule_text = extras.rule_text.clone().unwrap_or_else(|| pattern.rule.to_string());
    write_framed(pattern, &frame, &rule_text, output, progress)?;
    Ok(extras.write_rule_file("", output)?)
}

/// The length of the longest row that is written, and the number of rows. Dead cells at their ends are not written.
fn written_size(pattern: &Pattern, frame: &Bounds) -> [u64; 2] {
    let Point { x, y } = pattern.bounds().map_or(Point::default(), |live| &live.end() - &frame.corner());
    [x, y].map(|side| side.to_u64().unwrap_or_default())
}

fn check_size(tree: &Tree, frame: &Bounds) -> Result<()> {
    let fits =
        *(&frame.width).max(&frame.height) <= LONGEST_SIDE.into() && tree.population() <= LARGEST_POPULATION.into();
    if fits { Ok(()) } else { Err(Error::too_large_for("RLE")) }
}

/// Writes RLE for a clipboard: with the blank margins of `frame`, which holds every live cell, and with no comments.
/// It has the position and the generation only where their parity matters.
pub fn write_copy(pattern: &Pattern, frame: &Bounds, rule_text: &str, mut output: impl Write) -> Result<()> {
    let frame = pattern.rule.in_whole_blocks(frame, &pattern.generation);
    if pattern.rule.space_period() != [1, 1] || pattern.phase() != 0 {
        writeln!(output, "#CXRLE Pos={},{} Gen={}", frame.x, frame.y, pattern.phase())?;
    }
    write_framed(pattern, &frame, rule_text, &mut output, &Progress::current())
}

/// Writes the header and the rows of `frame`, which holds every live cell and may have blank margins.
fn write_framed(
    pattern: &Pattern,
    frame: &Bounds,
    rule_text: &str,
    output: &mut impl Write,
    progress: &Progress,
) -> Result<()> {
    let Pattern { tree, rule, .. } = pattern;
    check_size(tree, frame)?;
    writeln!(output, "x = {}, y = {}, rule = {rule_text}", frame.width, frame.height)?;
    let letters = if rule.state_count() > 2 { Letters::RLE } else { Letters::Plain };
    write_rows(tree, frame, letters, ["", "!"], output, progress)
}

/// Writes the rows of `frame` as runs. `opening` starts each line, and `closing` ends the last.
pub fn write_rows(
    tree: &Tree,
    frame: &Bounds,
    letters: Letters,
    [opening, closing]: [&str; 2],
    output: &mut impl Write,
    progress: &Progress,
) -> Result<()> {
    let mut body = BodyWriter { output, opening, line: Vec::new() };
    // The pending run: where it ends, its length and its state. It is held back while the next run may extend it.
    let (mut x, mut y, mut length, mut state) = (0, 0, 0, 0);
    tree.for_each_run(frame, |run| {
        if (run.x, run.y, run.state) != (x, y, state) {
            progress.check()?;
            body.item(std::mem::take(&mut length), letters.of(state))?;
            body.item(run.y - y, (None, b'$'))?;
            body.item(if run.y == y { run.x - x } else { run.x }, letters.of(0))?;
        }
        (x, y, length, state) = (run.x + run.length, run.y, length + run.length, run.state);
        Ok(())
    })?;
    body.item(length, letters.of(state))?;
    closing.bytes().try_for_each(|byte| body.item(1, (None, byte)))?;
    Ok(body.end_line(body.line.len())?)
}

struct BodyWriter<'a, W> {
    output: &'a mut W,
    opening: &'a str,
    line: Vec<u8>,
}

impl<W: Write> BodyWriter<'_, W> {
    fn item(&mut self, count: u64, (prefix, letter): (Option<u8>, u8)) -> io::Result<()> {
        let start = self.line.len();
        match count {
            0 => return Ok(()),
            1 => {}
            2..10 => self.line.push(b'0' + count as u8),
            _ => write!(self.line, "{count}")?,
        }
        self.line.extend(prefix);
        self.line.push(letter);
        if self.line.len() > LINE_WIDTH { self.end_line(start) } else { Ok(()) }
    }

    fn end_line(&mut self, length: usize) -> io::Result<()> {
        [self.opening.as_bytes(), &self.line[..length], b"\n"]
            .iter()
            .try_for_each(|part| self.output.write_all(part))?;
        self.line.drain(..length);
        Ok(())
    }
}
