//! A camera and a tree become one byte for each pixel, with no GPU and no window.

mod camera;
mod picture;

pub use camera::{Camera, Pixels};
pub use picture::{Frame, Picture};
