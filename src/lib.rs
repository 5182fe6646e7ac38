//! Conway's Game of Life on an infinite plane: exact at any size, and quick to jump far ahead.
//!
//! ```
//! use lifescope::{BigUint, Pattern};
//!
//! let mut glider: Pattern = "bo$2bo$3o!".parse()?;
//! let start = glider.clone();
//!
//! // A glider moves one cell diagonally in four generations.
//! let distance = BigUint::from(10u8).pow(100);
//! glider.advance(&distance * 4u8)?;
//! assert_eq!(glider.population(), start.population());
//! assert_eq!(glider.bounds().unwrap().x, distance.into());
//! # Ok::<(), lifescope::Error>(())
//! ```
//!
//! Begin with [`Pattern`]. Generations and coordinates are exact below 2^16000.

// Editing by regions, and some queries, serve only the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod analysis;
#[cfg(feature = "gui")]
mod app;
#[doc(hidden)]
pub mod cli;
mod document;
mod engine;
mod error;
mod film;
mod folders;
mod format;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[allow(missing_docs, reason = "partly public only for the benchmarks")]
mod geometry;
#[doc(hidden)]
pub mod internals;
mod library;
mod number;
mod options;
mod pattern;
mod progress;
#[allow(missing_docs, reason = "partly public only for the benchmarks")]
mod render;
mod rule;
#[cfg(test)]
mod testing;
mod text;
mod tree;

pub use analysis::{Identity, Kind, Search, Tally};
pub use error::Error;
pub use format::Format;
pub use geometry::Bounds;
pub use num_bigint::{BigInt, BigUint};
pub use options::Options;
pub use pattern::Pattern;
pub use progress::Progress;
pub use rule::Rule;
