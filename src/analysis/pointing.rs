//! Telling what the object at a place is.

use std::time::Duration;

use super::ash::{Ash, AshLimits};
use super::clusters::pattern_of;
use super::identity::Identity;
use super::search::IdentifyOptions;
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::universe::Universe;

/// Only the cells this near to the place are looked at.
const RADIUS: i64 = 100;
/// A live cell this near to the place is the one that is meant.
const REACH: i64 = 2;
const TIME_LIMIT: Duration = Duration::from_millis(700);

/// # The object at a place
impl Pattern {
    /// Identifies the object at or beside `cell` as if it were alone, and gives its rectangle. It is `None` if there is no
    /// object there, or one that is too large. The work is done in `universe`, so that it need not wait for a run.
    pub fn identify_at(&self, cell: &Point, universe: &Universe) -> Result<Option<(Bounds, Identity)>> {
        let progress = &Progress::current();
        let around = |reach| Bounds::spanning(cell, cell).grown(reach);
        let Some(nearest) = self.live_cell_near(cell).filter(|nearest| around(REACH).contains(nearest)) else {
            return Ok(None);
        };
        let by = self.rule.whole_move(cell);
        let square = (-RADIUS..=RADIUS).flat_map(|y| (-RADIUS..=RADIUS).map(move |x| Point::new(x, y)));
        let states = square.map(|place| (self.tree.state(&(&place + &by)), place)).filter(|&(state, _)| state != 0);
        let template = Self::empty_in(universe, self.rule.without_edges()).with_generation(self.phase());
        let near = template.with_cells(states.map(|(state, Point { x, y })| (x, y, state)))?;
        let near = near.with_rule(near.rule.without_notes().unwrap_or_else(|| near.rule.clone()))?;
        let ash = Ash::with_limits(&near, AshLimits { most_others: usize::MAX, ..AshLimits::USUAL }, progress)?;
        let Some(cells) = ash.and_then(|ash| ash.cells_with(&(&nearest - &by))) else { return Ok(None) };
        let object = pattern_of(&cells, &near, progress)?;
        // What reaches the edge of the square may be only a part of something.
        let inside = Bounds::of_origin().grown(RADIUS - REACH);
        let Some(bounds) = object.bounds().filter(|bounds| inside.union(bounds) == inside) else { return Ok(None) };
        let identity =
            object.identify_with(&IdentifyOptions::new().time_limit(TIME_LIMIT).without_rule_range(), progress)?;
        Ok(Some((bounds.moved_to(&(&bounds.corner() + &by)), identity)))
    }
}
