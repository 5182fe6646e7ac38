//! Reading a tree. None of this makes a node or takes a lock.

mod bounds;
mod cells;
mod equality;
mod fingerprint;
mod leaves;
mod points;
mod runs;

pub(super) use bounds::Cells;
pub use cells::{Cell, extent};
pub use fingerprint::fingerprint_of_union;
