//! The desktop program.
//!
//! A `tab` owns one open pattern. The `panels`, `dialogs`, `browser` and `search` each borrow what they show, and hand back
//! each `request` that the user makes. The `shell` joins these and carries out the requests. It is a function of
//! egui's input, and runs in tests with no display. Only `window` knows macroquad and the desktop.

mod browser;
mod command;
mod command_ui;
mod dialogs;
mod file_purpose;
mod keymap;
mod languages;
mod messages;
mod panels;
mod request;
mod scripts;
mod search;
mod settings;
mod settings_file;
mod shell;
mod tab;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
mod widgets;
mod window;

pub use window::{WindowError, desktop, open};
