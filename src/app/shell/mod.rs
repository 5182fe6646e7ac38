//! [`App`] owns the tab, the panels and the dialog, and carries out what the user asks of them.
//!
//! `state` holds the data. `files` and `commands` change it, `layout` shows it, and `update` runs one frame.

mod commands;
mod files;
mod layout;
mod state;
mod update;

pub use state::App;
