//! All that touches the desktop.

mod clipboard;
mod crash;
pub mod desktop;
mod fonts;
mod gpu;
mod input;
mod window;

pub use window::{WindowError, open};
