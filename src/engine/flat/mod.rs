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
mod layers;
mod links;
mod map;
mod pack;
mod pass;
mod region_pass;
mod regions;
mod stepper;
mod stretch;
mod summary;
mod tiled;
mod tiles;
mod unpack;

pub use map::Stuck;
pub use stepper::{FlatStepper, GENERATION_COST};
pub use unpack::{PATTERN_LEVEL, fits_a_map, tile_count};
