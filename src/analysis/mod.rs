//! What a pattern is: its period and speed, and what is left when it settles.
//!
//! [`cycle`] looks for the whole pattern to repeat. A soup never does, because spaceships leave it,
//! so [`ash`] takes it apart into objects that do. [`growth`] finds the rate of guns and puffers.
//! [`search`] decides how long to try each.
//!
//! For those who build circuits, [`past`] runs objects backward, [`change`] finds when an area stops repeating, and
//! [`ships`] names the ship at a place.

mod ash;
mod change;
mod clusters;
mod components;
mod cycle;
mod growth;
mod identity;
mod names;
mod object;
mod past;
mod search;
mod ships;
mod soup;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use change::{Repetition, WATCHED_GENERATIONS, first_repetition};
pub(crate) use clusters::{MAX_CONNECTED_CELLS, connected_to};
pub(crate) use cycle::displacement;
pub use growth::Growth;
pub use identity::{Identity, Kind, Tally};
pub(crate) use past::{NoPast, earlier};
pub use search::Search;
pub(crate) use ships::{Ship, ShipFinder};
