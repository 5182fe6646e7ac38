//! Noticing that something repeats.
//!
//! The [`detector`] finds that a whole pattern comes back, in place or moved. [`series`] finds the period of
//! a record, such as an area's cells or a population in each generation.

mod detector;
pub(crate) mod series;

pub use detector::CycleDetector;
pub(crate) use detector::{Recurrence, State};
