//! HashLife. The algorithm is in [`recursion`], and [`schedule`] makes it step by any number.
//! The other files share the work among threads.

mod queue;
mod recursion;
mod schedule;
mod shared;
mod step;
mod thrashing;
mod worklist;

pub use shared::Work;
pub use step::{HashLife, Outcome, StepRequest};
