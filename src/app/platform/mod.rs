//! All that touches the desktop: the macroquad window, fonts, the clipboard, file dialogs and the desktop entry.

mod clipboard;
mod crash;
pub mod desktop;
mod file_dialog;
mod fonts;
mod gpu;
mod input;
mod scale;
mod title;
mod window;

pub use window::{WindowError, open};
