//! Pictures and animations as files, drawn by the window's own renderer.

mod encode;
mod grid_lines;
mod options;
mod plan;
mod save;
#[cfg(test)]
mod tests;

pub use options::{Area, FilmOptions, Follow, ImageFormat, LARGEST_SIDE, MAX_FRAMES};
pub use save::{Preview, numbered, preview, save};
