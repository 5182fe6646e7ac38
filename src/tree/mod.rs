//! The hash-consed quadtree, which is the only representation of a pattern. Start with [`node`].
//!
//! Two coordinate spaces meet here. The *plane* is the user's. In the *tree*, a root is centred on
//! the origin, which is the plane's (0, 1): macrocell files put it there, and shifting a large
//! tree by one row would rebuild every node. [`Square::corner`] converts between the two.

mod arena;
mod bitset;
mod board;
mod cells;
mod census;
mod collect;
mod crew;
mod edit;
mod index;
mod leaf;
mod mark;
mod memory;
mod node;
mod placement;
mod planes;
mod query;
mod region;
mod results;
mod rows;
mod scatter;
mod store;
mod table;
mod usage;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use arena::Arena;
pub use bitset::ones;
pub use board::Ticket;
pub use cells::Cell;
pub use crew::{Crew, Event, Member};
pub use leaf::Leaf;
pub use memory::default_limit_bytes;
pub use node::{LEAF_LEVEL, Level, NodeId, Quad, Square, inner_quarters, with_stack_for};
pub use planes::{Planes, stack_of};
pub use region::{Blend, Mirror};
pub use results::{Memo, Stride};
pub use rows::{RowBuilder, Run};
pub use scatter::{SCATTER_LEVEL, Scatter};
pub use store::{Store, Tree, Writer};

/// Locks even after a panic elsewhere, so that the user's pattern can still be saved.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn unlocked<T>(mutex: &mut Mutex<T>) -> &mut T {
    mutex.get_mut().unwrap_or_else(PoisonError::into_inner)
}
