//! Making trees from other trees.

mod blend;
mod edit;
mod mirror;
mod rebuild;
mod rectangle;
mod transform;
mod translate;
mod windows;

pub use blend::Blend;
pub use mirror::Mirror;
pub use transform::Transform;
