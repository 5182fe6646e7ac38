//! Making trees from other trees.

mod blend;
mod edit;
mod rebuild;
mod rectangle;
mod substitute;
mod transform;
mod translate;
mod windows;

pub use blend::Blend;
