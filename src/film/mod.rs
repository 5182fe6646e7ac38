//! Pictures and animations as files, drawn by the window's own renderer.

mod encode;
mod options;
mod plan;
mod save;
#[cfg(test)]
mod tests;

// The names by which `cli` knows these.
pub use options::{Area, FilmOptions, Follow, ImageFormat, LARGEST_SIDE, MOST_FRAMES};
pub use options::{FilmOptions as Shot, ImageFormat as Medium};
pub use save::save;
