//! Noticing that something repeats.
//!
//! [`state`] proves that a whole pattern has come back, in place or moved. The [`detector`] watches for that in the
//! generations that it is shown, and an engine's search also uses [`guesses`]. [`series`] finds the period of a record,
//! such as an area's cells or a population in each generation.

mod detector;
pub(crate) mod guesses;
pub(crate) mod series;
mod state;

pub use detector::CycleDetector;
pub(crate) use detector::Recurrence;
pub(crate) use state::State;
