//! A rectangle that moves steadily, and holds an object in every generation.

use crate::analysis::Object;

/// Cells interact if they are at most 2 apart. The fraction allows for rounding.
const REACH: f64 = 2.001;

#[derive(Clone, Copy)]
pub struct Track {
    /// The least and greatest coordinates at generation 0.
    pub low: [f64; 2],
    pub high: [f64; 2],
    /// The rectangle's velocity, in cells a generation.
    pub velocity: [f64; 2],
}

impl Track {
    pub fn of(object: &Object) -> Self {
        let velocity = object.displacement.map(|along| along as f64 / object.period() as f64);
        let mut track = Self { low: [f64::INFINITY; 2], high: [f64::NEG_INFINITY; 2], velocity };
        for (generation, cells) in object.phases.iter().enumerate() {
            for (cell, axis) in cells.iter().flat_map(|cell| [(cell, 0), (cell, 1)]) {
                let at_start = cell.place[axis] as f64 - velocity[axis] * generation as f64;
                (track.low[axis], track.high[axis]) = (track.low[axis].min(at_start), track.high[axis].max(at_start));
            }
        }
        track
    }

    /// The track of the same object, if it starts from `corner` at `generation`.
    pub fn starting(&self, corner: [i64; 2], generation: u32) -> Self {
        let by = [0, 1].map(|axis| corner[axis] as f64 - self.velocity[axis] * f64::from(generation));
        let moved = |[x, y]: [f64; 2]| [x + by[0], y + by[1]];
        Self { low: moved(self.low), high: moved(self.high), velocity: self.velocity }
    }

    /// The least and greatest coordinate on an axis, between two generations.
    pub fn sweep(&self, axis: usize, generations: [u32; 2]) -> [f64; 2] {
        let [first, last] = generations.map(|generation| self.velocity[axis] * f64::from(generation));
        [self.low[axis] + first.min(last), self.high[axis] + first.max(last)]
    }

    /// The least and greatest coordinates that are ever within one cell of the rectangle.
    pub fn range(&self) -> [[i16; 2]; 2] {
        let margin = if self.velocity == [0.0; 2] { 1.0 } else { f64::INFINITY };
        [self.low.map(|along| (along - margin) as i16), self.high.map(|along| (along + margin) as i16)]
    }

    /// Whether the two rectangles are within reach of each other at this generation or any later one.
    #[inline]
    pub fn comes_near(&self, other: &Self, generation: u32) -> bool {
        let (mut from, mut until) = (f64::from(generation), f64::INFINITY);
        for axis in 0..2 {
            // The rectangles are near on this axis while the distance that `self` has gained on `other` is in this
            // range.
            let [least, most] = [other.low[axis] - self.high[axis] - REACH, other.high[axis] - self.low[axis] + REACH];
            let speed = self.velocity[axis] - other.velocity[axis];
            if speed != 0.0 {
                let [first, second] = [least / speed, most / speed];
                (from, until) = (from.max(first.min(second)), until.min(first.max(second)));
            } else if (least > 0.0) | (most < 0.0) {
                return false;
            }
        }
        from <= until
    }
}
