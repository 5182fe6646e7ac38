//! Making trees from other trees.

mod blend;
mod edit;
mod mirror;
mod rebuild;
mod rectangle;
mod translate;

pub use blend::Blend;
pub use mirror::Mirror;
