//! The real window: its event loop, frames and input, fonts, the clipboard, file dialogs and the desktop entry.

mod clipboard;
mod crash;
pub mod desktop;
mod events;
mod file_dialog;
mod fonts;
mod frames;
mod gpu;
mod input;
mod scale;

pub use events::{WindowError, open};
