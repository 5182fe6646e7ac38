//! Small patterns as plain lists of cells.

use num_traits::ToPrimitive;

use crate::geometry::Point;
use crate::tree::Tree;

/// A cell that is not dead, at some distance from an origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub place: [i64; 2],
    pub state: u8,
}

impl Cell {
    pub fn moved(self, by: [i64; 2]) -> Self {
        Self { place: [self.place[0] + by[0], self.place[1] + by[1]], ..self }
    }
}

/// The top left and bottom right corners of the rectangle around `places`.
pub fn extent(places: impl Iterator<Item = [i64; 2]>) -> [[i64; 2]; 2] {
    let join = |[first, last]: [[i64; 2]; 2], [x, y]: [i64; 2]| {
        [[first[0].min(x), first[1].min(y)], [last[0].max(x), last[1].max(y)]]
    };
    places.fold(None, |so_far, place| Some(join(so_far.unwrap_or([place; 2]), place))).unwrap_or_default()
}

impl Tree {
    /// Lists the cells, measured from `origin`. Returns `None` if there are more than `most`, or they are far from
    /// `origin`.
    pub fn cells(&self, origin: &Point, most: u64) -> Option<Vec<Cell>> {
        const REACH_LOG2: u64 = 40;
        let Some(bounds) = self.bounds() else { return Some(Vec::new()) };
        let [Point { x, y }, end] = [bounds.corner(), bounds.end()].map(|corner| &corner - origin);
        if [&x, &y, &end.x, &end.y].iter().any(|along| along.bits() > REACH_LOG2) || self.population() > most.into() {
            return None;
        }
        let corner = [x.to_i64()?, y.to_i64()?];
        let mut cells = Vec::new();
        let listed = self.for_each_run(&bounds, |run| {
            let cell = |x| Cell { place: [x as i64, run.y as i64], state: run.state }.moved(corner);
            cells.extend((run.x..run.x + run.length).map(cell));
            Ok(())
        });
        listed.ok().map(|()| cells)
    }
}
