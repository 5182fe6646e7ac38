//! The codes by which Catagolue names objects, such as `xq4_153`.
//!
//! After the underscore come strips of five rows. Each of `0` to `v` is a column, `w` and `x` are two
//! and three empty columns, `y` and a digit are four or more, and `z` starts the next strip.

use super::lines::Lines;
use super::notes::{CommentKind, Notes, is_fence};
use crate::error::Result;
use crate::tree::{Scatter, Square, Writer};

fn columns(line: &str) -> Option<&str> {
    let (prefix, columns) = line.split_once('_')?;
    let (kind, period) = prefix.split_at_checked(2)?;
    let is_code =
        ["xs", "xp", "xq"].iter().any(|known| kind.eq_ignore_ascii_case(known)) && period.parse::<u64>().is_ok();
    (is_code && !columns.is_empty() && columns.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(columns)
}

pub fn looks_like_code(line: &str) -> bool {
    columns(line).is_some()
}

pub fn read(lines: &mut Lines, notes: &mut Notes, writer: &mut Writer) -> Result<Square> {
    let (mut cells, mut is_read) = (Scatter::default(), false);
    lines.for_each_line(|line, lines| {
        if line.is_empty() || is_fence(line) {
            return Ok(());
        }
        let columns =
            columns(line).filter(|_| !is_read).ok_or_else(|| lines.fault("expected one apgcode, on one line"))?;
        let (mut digits, mut x, mut top) = (columns.chars().filter_map(|c| c.to_digit(36)).map(i64::from), 0, 0);
        while let Some(digit) = digits.next() {
            match digit {
                32 | 33 => x += digit - 30,
                34 => x += 4 + digits.next().ok_or_else(|| lines.fault("the apgcode stops after a y"))?,
                35 => (x, top) = (0, top + 5),
                _ => {
                    (0..5).filter(|row| digit >> row & 1 == 1).for_each(|row| _ = cells.add([x, top + row]));
                    x += 1;
                }
            }
        }
        notes.keep(CommentKind::Name, line);
        is_read = true;
        Ok(())
    })?;
    cells.finish(writer)
}
