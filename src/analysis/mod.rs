//! What a pattern is: its period and speed, and what is left when it settles.
//!
//! [`cycle`] looks for the whole pattern to repeat. A soup never does, because spaceships leave it,
//! so [`ash`] takes it apart into objects that do. [`growth`] finds the rate of guns and puffers.
//! [`search`] decides how long to try each.

mod ash;
mod cycle;
mod growth;
mod identity;
mod names;
mod object;
mod search;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use cycle::displacement;
pub use identity::{Identity, Kind, Tally};
pub use search::Search;
