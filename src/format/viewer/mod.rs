//! Those of LifeViewer's [commands](crate::viewer) that change cells. A program that skipped them would run another pattern.
//!
//! [`commands`] picks them out, and [`pastes`] carries out the ones that act at the start.

mod commands;
mod frame;
mod pastes;

pub use commands::without_cell_commands;
pub use frame::{comments_to_write, frame_of, has_lost_stops};
pub use pastes::{Pastes, live_size};
