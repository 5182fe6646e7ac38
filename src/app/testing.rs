//! What the program's tests share.

#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../tests/support/oracle.rs"]
pub mod oracle;
#[allow(dead_code, reason = "the library's tests use the rest")]
#[path = "../../tests/support/strategies.rs"]
mod strategies;

use lifescope::{Bounds, Pattern, Point};

pub use oracle::Cells;
pub use strategies::seeded;

/// The cells, measured from `origin`.
pub fn cells_of(pattern: &Pattern, origin: &Point) -> Cells {
    pattern
        .cells()
        .map(|(x, y, _)| ((x - &origin.x).try_into().unwrap(), (y - &origin.y).try_into().unwrap()))
        .collect()
}

pub fn rectangle(x: i64, y: i64, width: u64, height: u64) -> Bounds {
    Bounds { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
}
