//! The cells that a drag of the pencil has passed over.

use std::collections::BTreeSet;

use lifescope::Point;
use num_traits::ToPrimitive;

/// A longer segment means that the view jumped during the drag, and is not drawn.
const LONGEST_SEGMENT: i64 = 20_000;

pub struct Stroke {
    pub start: Point,
    pub state: u8,
    /// The cells of the stroke, as offsets from `start`.
    pub cells: BTreeSet<[i64; 2]>,
    last: [i64; 2],
}

impl Stroke {
    pub fn new(start: Point, state: u8) -> Self {
        Self { start, state, cells: [[0, 0]].into(), last: [0, 0] }
    }

    fn offset_of(&self, cell: &Point) -> Option<[i64; 2]> {
        let Point { x, y } = cell - &self.start;
        Some([x.to_i32()?.into(), y.to_i32()?.into()])
    }

    /// Extends the stroke to `cell`, leaving no gap. With `is_straight`, the stroke becomes one line from its start.
    pub fn extend_to(&mut self, cell: &Point, is_straight: bool) {
        let Some(to) = self.offset_of(cell) else { return };
        if is_straight {
            *self = Self::new(self.start.clone(), self.state);
        }
        let from = self.last;
        let [dx, dy] = [to[0] - self.last[0], to[1] - self.last[1]];
        let length = dx.abs().max(dy.abs());
        if length <= LONGEST_SEGMENT {
            let along = |distance: i64, step: i64| (2 * distance * step + length).div_euclid(2 * length);
            self.cells.extend((1..=length).map(|step| [from[0] + along(dx, step), from[1] + along(dy, step)]));
        }
        self.last = to;
    }

    pub fn covers(&self, cell: &Point) -> bool {
        self.offset_of(cell).is_some_and(|offset| self.cells.contains(&offset))
    }

    pub fn points(&self) -> Vec<Point> {
        self.cells.iter().map(|&[x, y]| &self.start + &Point::new(x, y)).collect()
    }
}
