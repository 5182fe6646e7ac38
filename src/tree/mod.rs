//! The hash-consed quadtree, which is the only representation of a pattern. Start with [`node`].
//!
//! Two coordinate spaces meet here. The *plane* is the user's. In the *tree*, a root is centred on
//! the origin, which is the plane's (0, 1): macrocell files put it there, and shifting a large
//! tree by one row would rebuild every node. [`Square::origin`] is that cell.

#[path = "../store/arena.rs"]
mod arena;
#[path = "../store/bitset.rs"]
mod bitset;
#[path = "../engine/hashlife/queue.rs"]
mod board;
#[path = "query/cells.rs"]
mod cells;
#[path = "../store/population.rs"]
mod census;
#[path = "../store/collect/mod.rs"]
mod collect;
#[path = "../store/shared_writer.rs"]
mod crew;
#[path = "algebra/edit.rs"]
mod edit;
#[path = "../store/index.rs"]
mod index;
#[path = "../store/leaf.rs"]
mod leaf;
#[path = "../store/collect/mark.rs"]
mod mark;
#[path = "../store/memory.rs"]
mod memory;
#[path = "../store/node.rs"]
mod node;
#[path = "../store/numbers.rs"]
mod numbers;
mod pinned;
#[path = "algebra/translate.rs"]
mod placement;
#[path = "../store/planes.rs"]
mod planes;
#[path = "query/bounds.rs"]
mod query;
#[path = "algebra/rebuild.rs"]
mod rebuild;
#[path = "../stack.rs"]
mod recursion;
#[path = "algebra/blend.rs"]
mod region;
#[path = "../store/results.rs"]
mod results;
#[path = "build/rows.rs"]
mod rows;
#[path = "build/scatter.rs"]
mod scatter;
#[path = "../store/mod.rs"]
mod store;
#[path = "../store/table.rs"]
mod table;
#[path = "../store/collect/usage.rs"]
mod usage;
#[path = "../store/writer.rs"]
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
