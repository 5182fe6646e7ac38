//! Making room: growing the table while the limit allows, and then collecting garbage.
//!
//! A collection [marks](mark) the nodes that are in use, and the results that [`usage`] ranks highest.
//! A [`sweep`] then builds a new index of what is left.
//!
//! With gigabytes of nodes this takes seconds, so it can be cancelled. Unfinished marking is then simply dropped.
//! A sweep keeps its place, and the next writer finishes it.

mod collector;
mod mark;
mod sweep;
mod usage;

pub(super) use collector::Collector;
pub(super) use sweep::Sweep;
pub(super) use usage::Usage;
