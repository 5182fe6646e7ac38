//! The lines above an RLE's cells.

use crate::error::Result;
use crate::format::lines::LineReader;
use crate::format::metadata::{Metadata, split_tag};
use crate::geometry::Point;
use crate::number::parse_integer;
use crate::rule::Grid;

#[derive(Default)]
pub struct Header {
    pub position: Option<Point>,
    /// Often wrong in real files, so it never limits the cells.
    pub size: [Option<u64>; 2],
}

pub fn looks_like_header(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(key, _)| ["x", "y", "rule"].iter().any(|known| key.trim().eq_ignore_ascii_case(known)))
}

impl Header {
    /// Where the first cell goes. On a bounded grid the pattern is centred, if it fits.
    pub fn corner(&self, grid: Option<&Grid>) -> Point {
        let centred = grid.map(|grid| {
            let (grid, declared) = (grid.size.map(i64::unsigned_abs), self.size.map(|size| size.unwrap_or(0)));
            let fits = (0..2).all(|axis| declared[axis] > 0 && (grid[axis] == 0 || declared[axis] <= grid[axis]));
            let [width, height] = if fits { declared } else { grid };
            &Point::default() - &Point::new(width / 2, height / 2)
        });
        self.position.clone().or(centred).unwrap_or_default()
    }

    /// Reads a line that starts with `#`.
    pub fn read_hash_line(&mut self, line: &str, lines: &LineReader, metadata: &mut Metadata) -> Result<()> {
        if line.get(..6).is_some_and(|tag| tag.eq_ignore_ascii_case("#CXRLE")) {
            for (key, value) in assignments(&line[6..]) {
                match key.as_str() {
                    "pos" => {
                        self.position =
                            Some(position(value).map_err(|cause| lines.error(format!("bad position: {cause}")))?)
                    }
                    "gen" => metadata.set_generation(value, lines)?,
                    _ => {}
                }
            }
            return Ok(());
        }
        match split_tag(line) {
            Some(('r', rule)) => metadata.set_rule(rule, lines)?,
            _ => metadata.add_comment(line),
        }
        Ok(())
    }

    /// Reads the line of sizes and rule.
    pub fn read_line(&mut self, line: &str, lines: &LineReader, metadata: &mut Metadata) -> Result<()> {
        // A MAP rule may end in base64 padding.
        for (key, value) in assignments(&line.replace("==", "")) {
            if value.contains(['$', '!']) {
                return Err(lines.error("the cells must start on a new line, below the header"));
            }
            if value.is_empty() && key != "rule" {
                return Err(
                    lines.error(format!("the header has nothing after \"{key} =\": is it broken across lines?"))
                );
            }
            match key.as_str() {
                "x" => self.size[0] = value.parse().ok(),
                "y" => self.size[1] = value.parse().ok(),
                "rule" => metadata.set_rule(value, lines)?,
                _ => {}
            }
        }
        Ok(())
    }
}

fn position(text: &str) -> Result<Point, String> {
    let (x, y) = text.split_once(',').ok_or("expected Pos=x,y")?;
    let [x, y] = [x, y].map(|along| parse_integer(along).map_err(|error| error.to_string()));
    Ok(Point { x: x?, y: y? })
}

/// Each `key = value` of a line, with the key in lower case. A value may hold commas and spaces, so
/// it runs up to the next key.
fn assignments(line: &str) -> Vec<(String, &str)> {
    let parts: Vec<&str> = line.split('=').map(str::trim).collect();
    let without_key = |part| str::trim_end_matches(part, |c: char| c.is_ascii_alphabetic());
    (1..parts.len())
        .map(|index| {
            let key = &parts[index - 1][without_key(parts[index - 1]).len()..];
            let value = if index + 1 < parts.len() { without_key(parts[index]) } else { parts[index] };
            (key.to_ascii_lowercase(), value.trim_end_matches(|c: char| c == ',' || c == ';' || c.is_whitespace()))
        })
        .collect()
}
