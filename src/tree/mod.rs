//! The hash-consed quadtree, which is the only representation of a pattern. Start with [`node`].
//!
//! Two coordinate spaces meet here. The *plane* is the user's. In the *tree*, a root is centred on
//! the origin, which is the plane's (0, 1): macrocell files put it there, and shifting a large
//! tree by one row would rebuild every node. [`Square::origin`] is that cell.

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
mod numbers;
mod pinned;
mod placement;
mod planes;
mod query;
mod rebuild;
mod recursion;
mod region;
mod results;
mod rows;
mod scatter;
mod store;
mod table;
mod usage;
mod writer;

pub use arena::Arena;
pub use bitset::ones;
pub use board::Ticket;
pub use cells::Cell;
pub use crew::{Crew, Event, Member};
pub use leaf::Leaf;
pub use memory::default_limit_bytes;
pub use node::{LEAF_LEVEL, Level, NodeId, Quad, Square, inner_quarters};
pub use numbers::NodeNumbers;
pub use pinned::Tree;
pub use planes::{Planes, stack_of};
pub use recursion::with_stack_for;
pub use region::{Blend, Mirror};
pub use results::{Memo, Stride};
pub use rows::{RowBuilder, Run};
pub use scatter::{SCATTER_LEVEL, Scatter};
pub use store::Store;
pub use writer::Writer;
