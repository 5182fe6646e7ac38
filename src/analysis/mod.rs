//! What a pattern is: its period and speed, and what is left when it settles.
//!
//! `cycle` steps a pattern until it repeats, and `period` jumps until it does. A soup never does, because spaceships leave it,
//! so `ash` has the `splitter` take it apart into objects that do. `growth` finds the rate of guns and puffers, and
//! `source` their mechanism. `search` decides how long to try each.
//!
//! For those who build circuits, `past` runs objects backward, `change` finds when an area stops repeating, and
//! `ships` names the ship at a place. `following` finds a velocity for a camera.

mod ash;
mod change;
mod clusters;
mod components;
mod cycle;
mod following;
mod growth;
mod identity;
mod keys;
mod measure;
mod names;
mod object;
mod pace;
mod past;
mod period;
mod pointing;
mod rule_range;
mod seams;
mod search;
mod separation;
mod ships;
mod source;
mod splitter;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use ash::{Ash, AshLimits};
pub(crate) use change::area_history;
pub use change::{Repetition, WATCHED_GENERATIONS};
pub use clusters::MAX_CONNECTED_CELLS;
pub(crate) use clusters::{LONGEST_PERIOD, object, pattern_of};
pub use cycle::Cycle;
pub(crate) use cycle::displacement_after;
pub use identity::{CensusEntry, Growth, Identity, Kind, Mechanism, RuleRange, Whereabouts};
pub use keys::Key;
pub(crate) use names::ObjectNames;
pub(crate) use object::Object;
pub use pace::{Direction, Pace};
pub use search::IdentifyOptions;
pub(crate) use separation::{KnownParts, parts};
pub use ships::{Ship, ShipFinder};
