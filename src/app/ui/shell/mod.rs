//! [`App`] owns the tabs, the panels and the dialog, and carries out what the user asks of them.
//!
//! `state` holds the data. `tabs`, `split_views`, `files`, `events` and `soup_search` change it, `layout` and `panes`
//! show it, and `update` runs one frame. `commands` performs the rows of the command table, with the help of
//! `command_effects` and `command_states`. `script_control` asks for a script to run, `scripts` serves it in each
//! frame, and `layers` presents the tabs to it as Golly's layers.

mod bookmarks;
mod command_effects;
mod command_states;
mod commands;
mod events;
mod files;
mod layers;
mod layout;
mod naming;
mod panes;
mod places;
mod pointing;
mod script_control;
mod scripts;
mod showpieces;
mod soup_search;
mod split_views;
mod state;
mod tabs;
mod update;

pub use state::App;
