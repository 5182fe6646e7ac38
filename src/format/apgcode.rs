//! The codes by which Catagolue names objects, such as `xq4_153`.
//!
//! After the underscore come strips of five rows. Each of `0` to `v` is a column, `w` and `x` are two
//! and three empty columns, `y` and a digit are four or more, and `z` starts the next strip.

use super::lines::LineReader;
use super::markup::is_fence;
use super::metadata::Metadata;
use crate::error::Result;
use crate::pattern::CommentKind;
use crate::store::{Root, Writer};
use crate::tree::Scatter;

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

pub fn read(lines: &mut LineReader, metadata: &mut Metadata, writer: &mut Writer) -> Result<Root> {
    let (mut cells, mut is_read) = (Scatter::default(), false);
    lines.for_each_line(|line, lines| {
        if line.is_empty() || is_fence(line) {
            return Ok(());
        }
        let columns =
            columns(line).filter(|_| !is_read).ok_or_else(|| lines.error("expected one apgcode, on one line"))?;
        let (mut digits, mut x, mut top) = (columns.chars().filter_map(|c| c.to_digit(36)).map(i64::from), 0, 0);
        while let Some(digit) = digits.next() {
            match digit {
                32 | 33 => x += digit - 30,
                34 => x += 4 + digits.next().ok_or_else(|| lines.error("the apgcode stops after a y"))?,
                35 => (x, top) = (0, top + 5),
                _ => {
                    (0..5).filter(|row| digit >> row & 1 == 1).for_each(|row| _ = cells.add([x, top + row]));
                    x += 1;
                }
            }
        }
        metadata.push_comment(CommentKind::Name, line);
        is_read = true;
        Ok(())
    })?;
    cells.finish(writer)
}

/// The part of a code after the underscore, for these cells in this orientation. `None` if a side exceeds `widest`.
pub fn encode(cells: &[[i64; 2]], widest: i64) -> Option<String> {
    let range = |axis: usize| cells.iter().map(|cell| cell[axis]).min().zip(cells.iter().map(|cell| cell[axis]).max());
    let ((left, right), (top, bottom)) = range(0).zip(range(1))?;
    if (right - left).max(bottom - top) >= widest {
        return None;
    }
    let mut strips = vec![vec![0; (right - left + 1) as usize]; (bottom - top) as usize / 5 + 1];
    cells.iter().for_each(|[x, y]| strips[(y - top) as usize / 5][(x - left) as usize] |= 1 << ((y - top) % 5));
    let digit = |value: u32| char::from_digit(value, 36).unwrap_or('?');
    let encode_strip = |columns: Vec<u32>| {
        let (mut text, mut gap) = (String::new(), 0);
        for column in columns {
            while column != 0 && gap > 0 {
                let taken = gap.min(39);
                match taken {
                    1..4 => text.push(['0', 'w', 'x'][taken as usize - 1]),
                    _ => text.extend(['y', digit(taken - 4)]),
                }
                gap -= taken;
            }
            if column == 0 { gap += 1 } else { text.push(digit(column)) }
        }
        text
    };
    Some(strips.into_iter().map(encode_strip).collect::<Vec<_>>().join("z"))
}
