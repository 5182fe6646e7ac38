//! What the unit tests share.

#[path = "../../tests/support/families.rs"]
pub mod families;
#[path = "../../tests/support/oracle.rs"]
pub mod oracle;
#[path = "../../tests/support/strategies.rs"]
pub mod strategies;
pub mod streams;

use std::sync::Arc;

use num_traits::ToPrimitive;
pub use oracle::Cells;
pub use strategies::seeded;

use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::store::Store;
use crate::tree::Tree;

pub fn store() -> Arc<Store> {
    store_with(64 << 20, 1)
}

pub fn store_with(limit_bytes: u64, threads: usize) -> Arc<Store> {
    Store::new(limit_bytes, threads.try_into().unwrap()).unwrap()
}

/// A square of random cells around the origin.
pub fn soup_in(store: &Arc<Store>, side: u64, seed: u64) -> Tree {
    let mut random = fastrand::Rng::with_seed(seed);
    let bits: Vec<bool> = (0..side * side).map(|_| random.bool()).collect();
    let (corner, is_alive) = (Point::new(-(side as i64) / 2, -(side as i64) / 2), |x, y| bits[(y * side + x) as usize]);
    Tree::empty(store).edit(&Progress::new(), |writer, _| writer.cell_by_cell(&corner, [side; 2], &is_alive)).unwrap()
}

/// The cells, measured from `origin`.
pub fn tree_of(cells: &Cells, origin: &Point, store: &Arc<Store>) -> Tree {
    let cells: Vec<Point> = cells.iter().map(|&(x, y)| origin + &Point::new(x, y)).collect();
    Tree::empty(store).with_cells(&cells, 1, &Progress::new()).unwrap()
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
