//! [`App`] owns the tabs, the panels and the dialog, and carries out what the user asks of them.
//!
//! `state` holds the data. `tabs`, `files`, `commands` and `events` change it, `command_states` says what is on
//! offer, `layout` and `panes` show it, and `update` runs one frame.

mod command_states;
mod commands;
mod events;
mod files;
mod layout;
mod panes;
mod state;
mod tabs;
mod update;

pub use state::App;
