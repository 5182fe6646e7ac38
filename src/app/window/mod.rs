//! The real window: macroquad's frames and input, fonts, the clipboard, file dialogs and the desktop entry.

mod clipboard;
mod crash;
pub mod desktop;
mod file_dialog;
mod fonts;
mod frames;
mod gpu;
mod input;
mod scale;

pub use frames::{WindowError, open};
