//! Pictures and animations as files, drawn by the window's own renderer.

mod encode;
mod options;
mod plan;
mod save;
#[cfg(test)]
mod tests;

pub use options::{Area, Follow, LARGEST_SIDE, MOST_FRAMES, Medium, Shot};
pub use save::save;
