//! The interface of the window.
//!
//! A `tab` owns one open pattern. The `panels`, `dialogs`, `browser` and `search` each borrow what they show, and hand
//! back each `request` that the user makes. The `shell` joins these and carries out the requests. The whole interface
//! is a function of egui's input, and so runs in tests with no display.

mod browser;
pub mod command;
mod command_table;
mod command_ui;
mod dialogs;
pub mod file_purpose;
mod floating;
mod help;
mod keymap;
pub mod languages;
pub mod messages;
mod panels;
mod request;
mod scripts;
mod search;
mod settings;
mod settings_file;
pub mod shell;
pub mod tab;
#[cfg(test)]
mod tests;
pub mod theme;
mod thumbnail;
mod widgets;
