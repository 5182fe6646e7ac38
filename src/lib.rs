//! Conway's Game of Life on an infinite plane: exact at any size, and quick to jump far ahead.
//!
//! Depend on it with `default-features = false` to leave the command line and the window out.
//!
//! # Running
//!
//! A [`Pattern`] is read from text or [opened](Pattern::open) from a file. Generations and coordinates
//! are big integers, exact below 2^16000.
//!
//! ```
//! use lifescope::{BigUint, Pattern};
//!
//! let mut glider: Pattern = "bo$2bo$3o!".parse()?;
//!
//! // A glider moves one cell diagonally in four generations.
//! let distance = BigUint::from(10u8).pow(100);
//! glider.advance(&distance * 4u8)?;
//! assert_eq!(glider.population(), 5u8.into());
//! assert_eq!(glider.bounds().unwrap().x, distance.into());
//! # Ok::<(), lifescope::Error>(())
//! ```
//!
//! # Editing, going back and saving
//!
//! A clone costs nothing at any size, so keep one to return to.
//!
//! ```
//! use lifescope::{Format, Pattern};
//!
//! let mut blinker = Pattern::empty()?;
//! for x in 0..3 {
//!     blinker.set_cell(x, 0, 1)?;
//! }
//! let start = blinker.clone();
//! blinker.advance(1u8)?;
//! assert_eq!((start.cell(1, -1), blinker.cell(1, -1)), (0, 1));
//!
//! let mut text = Vec::new();
//! blinker.write(&mut text, Format::Rle)?;
//! assert!(text.ends_with(b"o$o$o!\n"));
//! # Ok::<(), lifescope::Error>(())
//! ```
//!
//! # Building
//!
//! Patterns are values. They can be combined, compared and hashed, at a cost that does not depend on distance.
//!
//! ```
//! use lifescope::{BigInt, Pattern, Transform};
//!
//! let glider: Pattern = "bo$2bo$3o!".parse()?;
//! let far = glider.transformed(Transform::RotateHalf)?.translated(BigInt::from(10).pow(30), 0)?;
//! let parts = glider.union(&far)?.components(1)?;
//! assert_eq!(parts[0], far);
//! assert_eq!(parts[0].canonical()?, parts[1].canonical()?);
//! # Ok::<(), lifescope::Error>(())
//! ```
//!
//! # Rules, grids and limits
//!
//! [`Options`] set the [`Rule`], the memory and the threads. [`Pattern::identify`] tells what a pattern is.
//!
//! ```
//! use lifescope::{Kind, Options};
//!
//! let options = Options::new().rule("B3/S23:T8,8".parse()?).memory_limit(64 << 20);
//! let glider = options.read("bo$2bo$3o!".as_bytes())?;
//!
//! // On a torus, it comes home.
//! let identity = glider.identify()?;
//! assert_eq!((identity.kind, identity.period), (Kind::Oscillator, Some(32u8.into())));
//! # Ok::<(), lifescope::Error>(())
//! ```
//!
//! # Searching
//!
//! A [`SoupSearch`] runs random soups, and counts what they leave.
//!
//! ```
//! use lifescope::{Options, SoupSearch};
//!
//! let mut search = SoupSearch::new(&Options::new(), "k_test", "C1")?;
//! search.run(100)?;
//! let haul = search.haul()?;
//! assert_eq!((haul.finds[0].code.as_str(), haul.finds[0].name.as_str()), ("xs4_33", "Block"));
//! # Ok::<(), lifescope::Error>(())
//! ```
//!
//! # Stopping
//!
//! Another thread can watch or cancel long work through a [`Progress`]. After any [`Error`], the pattern
//! is as it was.
//!
//! ```
//! use lifescope::{Error, Pattern, Progress};
//!
//! let mut explosion: Pattern = "x = 4, y = 2, rule = Seeds\n2obo$o2bo!".parse()?;
//! let progress = Progress::new();
//! let handle = progress.clone();
//! std::thread::spawn(move || handle.cancel());
//!
//! assert!(matches!(explosion.advance_with(u64::MAX, &progress), Err(Error::Cancelled)));
//! assert_eq!(*explosion.generation(), 0u8.into());
//! # Ok::<(), lifescope::Error>(())
//! ```

#[cfg(doctest)]
#[doc = include_str!("../docs/scripting.md")]
struct ExamplesInTheManual;

// It comes first, so that its macros are known to the rest.
#[macro_use]
pub mod locale;

mod activity;
pub mod analysis;
mod bits;
mod built_in;
mod comment;
mod cycle;
mod engine;
mod error;
pub mod film;
pub mod folders;
pub mod format;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod geometry;
#[doc(hidden)]
pub mod internals;
pub mod library;
mod metafy;
pub mod number;
mod options;
mod orbit;
mod pattern;
mod platform;
mod pool;
mod progress;
pub mod render;
pub mod rule;
mod search;
mod stack;
mod store;
mod symmetry;
#[cfg(test)]
mod testing;
pub mod text;
pub mod tour;
mod tree;
mod universe;
pub mod viewer;
pub mod workspace;

pub use activity::{Activity, Place, PlaceKind};
pub use analysis::{CensusEntry, Cycle, Growth, IdentifyOptions, Identity, Kind, Mechanism, RuleRange};
pub use comment::{Comment, CommentKind};
pub use cycle::CycleDetector;
pub use engine::Method;
pub use error::{Error, NoPast, Result};
pub use format::Format;
pub use geometry::{Bounds, Point, Velocity};
pub use locale::Message;
pub use metafy::UnitCell;
pub use num_bigint::{BigInt, BigUint};
pub use options::Options;
pub use orbit::Periodicity;
pub use pattern::{Cutout, Engine, FillSymmetry, PasteMode, Pattern, RandomFill, Stages};
pub use platform::Instant;
pub use progress::Progress;
pub use rule::Rule;
pub use search::{Find, Haul, Lifespan, PatternCensus, SYMMETRIES, SoupSearch};
pub use store::Allowance;
pub use symmetry::Transform;
pub use universe::{MemoryGauge, Universe};
