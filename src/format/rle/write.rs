//! Writing RLE.

use std::io::{self, Write};

use num_traits::Zero;

use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;

const LINE_WIDTH: usize = 70;
/// Golly counts runs and rows in 32 bits.
const LONGEST_SIDE: u32 = 2_000_000_000;
/// Beyond this the file could take several gigabytes.
const LARGEST_POPULATION: u32 = 2_000_000_000;

pub fn write(pattern: &Pattern, output: &mut impl Write, progress: &Progress) -> Result<()> {
    let frame = pattern.bounds().unwrap_or(Bounds { x: 0.into(), y: 0.into(), width: 0u8.into(), height: 0u8.into() });
    let Bounds { x, y, width, height } = &frame;
    if *width.max(height) > LONGEST_SIDE.into() || pattern.population() > LARGEST_POPULATION.into() {
        return Err(Error::TooLargeForFormat);
    }
    if !pattern.generation.is_zero() {
        writeln!(output, "#CXRLE Pos={x},{y} Gen={}", pattern.generation)?;
    } else if !x.is_zero() || !y.is_zero() {
        writeln!(output, "#CXRLE Pos={x},{y}")?;
    }
    pattern.comments.iter().try_for_each(|comment| comment.write(output))?;
    writeln!(output, "x = {width}, y = {height}, rule = {}", pattern.rule)?;

    let mut body = Body { output, line: Vec::new() };
    let (mut x, mut y, mut live) = (0, 0, 0);
    pattern.tree.for_each_run(&frame, |run| {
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
