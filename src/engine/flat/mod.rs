//! Flat stepping: every generation in turn, on plain bits.
//!
//! HashLife pays a look-up for every few cells in the hope of meeting them again, and in chaos it
//! never does. Here the pattern is unpacked into [`tiles`], which are advanced for as long as that
//! pays, and packed into a tree only when one is wanted. It is also how the [`edges`] of a bounded grid
//! are joined at speed. A rule with a longer range has [`regions`] instead.

mod cuts;
mod cycle;
mod edges;
mod ghosts;
mod links;
mod map;
mod pack;
mod pass;
mod region_pass;
mod regions;
mod stepper;
mod summary;
mod tiled;
mod tiles;
mod unpack;

pub use map::Stuck;
pub use pass::tiles_per_thread;
pub use stepper::FlatStepper;
pub use unpack::{PATTERN_LEVEL, fits_a_map, has_more_tiles_than, tile_count};
