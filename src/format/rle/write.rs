//! Writing RLE.

use std::io::{self, Write};

use num_traits::Zero;

use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::tree::Tree;

const LINE_WIDTH: usize = 70;
/// Golly counts runs and rows in 32 bits.
const LONGEST_SIDE: u32 = 2_000_000_000;
/// Beyond this the file could take several gigabytes.
const LARGEST_POPULATION: u32 = 2_000_000_000;

pub fn write(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    let frame = pattern.bounds().unwrap_or(Bounds { x: 0.into(), y: 0.into(), width: 0u8.into(), height: 0u8.into() });
    check_size(&pattern.tree, &frame)?;
    let Bounds { x, y, .. } = &frame;
    if !pattern.generation.is_zero() {
        writeln!(output, "#CXRLE Pos={x},{y} Gen={}", pattern.generation)?;
    } else if !x.is_zero() || !y.is_zero() || pattern.rule.grid().is_some() {
        writeln!(output, "#CXRLE Pos={x},{y}")?;
    }
    pattern.comments.iter().try_for_each(|comment| comment.write(output))?;
    write_framed(&pattern.tree, &frame, &pattern.rule, output, progress)
}

fn check_size(tree: &Tree, frame: &Bounds) -> Result<()> {
    let fits =
        *(&frame.width).max(&frame.height) <= LONGEST_SIDE.into() && tree.population() <= LARGEST_POPULATION.into();
    if fits { Ok(()) } else { Err(Error::too_large_for("RLE")) }
}

/// Writes the header and the rows of `frame`, which holds every live cell and may have blank margins.
pub fn write_framed(
    tree: &Tree,
    frame: &Bounds,
    rule: &Rule,
    output: &mut impl Write,
    progress: &Progress,
) -> Result<()> {
    check_size(tree, frame)?;
    writeln!(output, "x = {}, y = {}, rule = {rule}", frame.width, frame.height)?;

    let mut body = Body { output, line: Vec::new() };
    let (mut x, mut y, mut live) = (0, 0, 0);
    tree.for_each_run(frame, |run| {
        if (run.x, run.y) != (x, y) {
            progress.check()?;
            body.item(std::mem::take(&mut live), b'o')?;
            body.item(run.y - y, b'$')?;
            body.item(if run.y == y { run.x - x } else { run.x }, b'b')?;
        }
        (x, y, live) = (run.x + run.length, run.y, live + run.length);
        Ok(())
    })?;
    body.item(live, b'o')?;
    body.item(1, b'!')?;
    Ok(body.end_line(body.line.len())?)
}

struct Body<'a, W> {
    output: &'a mut W,
    line: Vec<u8>,
}

impl<W: Write> Body<'_, W> {
    fn item(&mut self, count: u64, letter: u8) -> io::Result<()> {
        let start = self.line.len();
        match count {
            0 => {}
            1 => self.line.push(letter),
            2..10 => self.line.extend([b'0' + count as u8, letter]),
            _ => write!(self.line, "{count}{}", char::from(letter))?,
        }
        if self.line.len() > LINE_WIDTH { self.end_line(start) } else { Ok(()) }
    }

    fn end_line(&mut self, length: usize) -> io::Result<()> {
        self.output.write_all(&self.line[..length])?;
        self.line.drain(..length);
        self.output.write_all(b"\n")
    }
}
