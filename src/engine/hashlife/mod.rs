//! HashLife. The algorithm is in [`recursion`], and [`schedule`] makes it step by any number.
//! [`streamlife`] makes it fast on streams of ships. Most of the other files share the work among threads.

mod base_case;
mod leaf_cache;
mod populations;
mod provisions;
mod queue;
mod recursion;
mod schedule;
mod shared;
mod squares;
mod step;
mod streamlife;
mod thrashing;
mod turns;
mod worklist;

pub use shared::Work;
pub use step::{HashLife, Outcome, StepRequest};
pub use streamlife::Samples;
