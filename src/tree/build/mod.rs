//! Making a tree from cells.

mod assemble;
mod bitmap;
mod rows;
mod scatter;

pub use assemble::ASSEMBLY_LEVEL;
pub use rows::RowBuilder;
pub use scatter::Scatter;
