//! What is remembered of the search for the object under the pointer.

use std::time::Instant;

use lifescope::{Bounds, Identity, Point};

use crate::task::Task;

#[derive(Default)]
pub struct Pointing {
    /// The cell under the pointer, and when it came there or was last asked about.
    pub resting: Option<(Point, Instant)>,
    /// The cell and the serial number of the cells that were last asked about.
    pub asked: Option<(Point, u64)>,
    pub task: Option<Task<Option<(Bounds, Identity)>>>,
}
