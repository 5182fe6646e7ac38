//! What the test programs share. Each uses only some of it.

#![allow(dead_code, unused_imports)]

#[cfg(all(target_os = "linux", feature = "gui"))]
pub mod desktop;
#[cfg(all(target_os = "linux", feature = "gui"))]
mod drag;
#[cfg(unix)]
pub mod home;
pub mod oracle;
pub mod plain_hashlife;
pub mod reading;
pub mod states;
mod strategies;

use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use lifescope::{BigInt, Options, Pattern};
pub use oracle::Cells;
pub use strategies::*;

pub const GLIDER: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
pub const GOSPER_GUN: &str = "x = 36, y = 9, rule = B3/S23\n\
    24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4b\nobo$10bo5bo7bo$11bo3bo$12b2o!\n";

pub fn pattern_of(cells: &Cells, options: &Options) -> Pattern {
    let mut pattern = options.empty().unwrap();
    cells.iter().for_each(|&(x, y)| pattern.set_cell(x, y, 1).unwrap());
    pattern
}

/// Compares at absolute coordinates: these cells are alive, there are no others, and the bounds agree.
#[track_caller]
pub fn assert_cells(pattern: &Pattern, cells: &Cells) {
    assert_eq!(pattern.population(), cells.len().into(), "population");
    assert_eq!(cells.iter().find(|&&(x, y)| pattern.cell(x, y) != 1), None, "a cell that should be alive");
    let (xs, ys) = (cells.iter().map(|cell| cell.0), cells.iter().map(|cell| cell.1));
    let edges = [xs.clone().min(), ys.clone().min(), xs.max(), ys.max()].map(|edge| edge.map(BigInt::from));
    let found = pattern.bounds().map_or([None, None, None, None], |b| {
        [b.x.clone(), b.y.clone(), b.x + BigInt::from(b.width) - 1, b.y + BigInt::from(b.height) - 1].map(Some)
    });
    assert_eq!(found, edges, "bounds");
}

pub fn gzipped(text: &str) -> Vec<u8> {
    let mut compressor = GzEncoder::new(Vec::new(), Compression::default());
    compressor.write_all(text.as_bytes()).unwrap();
    compressor.finish().unwrap()
}

/// For a small pattern near the origin.
pub fn cells_of(pattern: &Pattern) -> Cells {
    let Some(bounds) = pattern.bounds() else { return Cells::new() };
    let [left, top] = [bounds.x, bounds.y].map(|along| i64::try_from(along).unwrap());
    let [width, height] = [bounds.width, bounds.height].map(|side| i64::try_from(side).unwrap());
    let all = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
    all.filter(|&(x, y)| pattern.cell(x, y) != 0).collect()
}
