//! Flat stepping: every generation in turn, on plain bits.
//!
//! HashLife pays a look-up for every few cells in the hope of meeting them again, and in chaos it
//! never does. Here the pattern is unpacked into [`tiles`], which are advanced for as long as that
//! pays, and packed into a tree only when one is wanted. It is also how the [`edges`] of a bounded grid
//! are joined at speed.

mod cycle;
mod edges;
mod ghosts;
mod links;
mod pass;
mod stepper;
mod summary;
mod tiles;
mod unpack;

pub use stepper::FlatStepper;
pub use unpack::has_more_tiles_than;
