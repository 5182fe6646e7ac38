//! Pictures and animations as files, drawn by the window's own renderer.

mod encode;
mod grid_lines;
mod lettering;
mod marks;
mod options;
mod painter;
mod plan;
mod save;
#[cfg(test)]
mod tests;
mod tour;
mod video;

pub use options::{Area, FilmOptions, Follow, ImageFormat, LARGEST_SIDE, MAX_FRAMES};
pub use save::{Preview, numbered, preview, save};
