//! What the unit tests share.

#[path = "../tests/support/oracle.rs"]
pub mod oracle;
#[path = "../tests/support/strategies.rs"]
pub mod strategies;

use std::sync::Arc;

use num_traits::ToPrimitive;
pub use oracle::Cells;
pub use strategies::seeded;

use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::tree::{Store, Tree};

pub fn store() -> Arc<Store> {
    Store::new(64 << 20).unwrap()
}

/// The cells, measured from `origin`.
pub fn tree_of(cells: &Cells, origin: &Point, store: &Arc<Store>) -> Tree {
    let cells: Vec<Point> = cells.iter().map(|&(x, y)| origin + &Point::new(x, y)).collect();
    store.empty_tree().with_cells(&cells, 1, &Progress::new()).unwrap()
}

/// The cells, measured from `origin`.
pub fn cells_of(tree: &Tree, origin: &Point) -> Cells {
    let mut cells = Cells::new();
    let Some(bounds) = tree.bounds() else { return cells };
    let corner = &bounds.corner() - origin;
    let (left, top) = (corner.x.to_i64().unwrap(), corner.y.to_i64().unwrap());
    tree.for_each_run(&bounds, |run| {
        cells.extend((run.x..run.x + run.length).map(|x| (left + x as i64, top + run.y as i64)));
        Ok(())
    })
    .unwrap();
    cells
}

pub fn rectangle(x: i64, y: i64, width: u64, height: u64) -> Bounds {
    Bounds { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
}
