//! A camera and a tree become one byte for each pixel, with no GPU and no window.

mod camera;
mod picture;
mod scene;
mod theme;

pub use camera::{Camera, Pixels};
pub use picture::{Frame, Palette, Picture};
pub use scene::{Colouring, Scene, state_palette};
pub use theme::{Colours, Rgb, Theme};
