//! LifeViewer's `[[ … ]]` commands, which people put in a pattern's comments.
//!
//! Some of them change cells, so a program that skipped them would run another pattern. [`script`] splits the comments
//! into words, [`commands`] picks out those commands, and [`pastes`] carries out the ones that act at the start.

mod commands;
mod pastes;
mod script;

pub use commands::without_cell_commands;
pub use pastes::{Pastes, live_size};
