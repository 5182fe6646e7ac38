//! The still cells in which two generations differ.

use std::sync::Arc;

use ahash::AHashMap;
use num_traits::ToPrimitive;

use super::block::{BLOCK_LEVEL, GENERATIONS_AHEAD, Reading, Rows, count, near, rows_of, zip};
use super::overlaid::Overlaid;
use super::survey::{MOST_CELLS, Survey, check_room_to_grow};
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::stack::with_stack_for;
use crate::store::{Level, NodeId};

/// One cell alone in a block is the corner of a ship, which happens to lie on a cell of its own future.
const SMALLEST_CHANGE: u32 = 2;

pub struct Changes {
    /// The two trees of the later survey, and then those of the earlier.
    pub trees: Overlaid<4>,
    reading: Reading,
    counts: AHashMap<[NodeId; 4], f32>,
}

impl Changes {
    pub fn between(earlier: &Survey, now: &Survey, progress: &Progress) -> Result<Self> {
        // Still cells include small oscillators, so the two generations must be in the same phase of those.
        let phase = |survey: &Survey| (&survey.pattern.generation % GENERATIONS_AHEAD).to_u32().unwrap_or(0);
        let behind = (phase(now) + GENERATIONS_AHEAD - phase(earlier)) % GENERATIONS_AHEAD;
        let mut again = None;
        if behind > 0
            || earlier.area != now.area
            || !Arc::ptr_eq(earlier.pattern.tree.store(), now.pattern.tree.store())
        {
            let tree = now.pattern.with_cells_of(&earlier.pattern)?.tree;
            let beside = Pattern { tree, universe: now.pattern.universe.clone(), ..earlier.pattern.clone() };
            again = Some(Survey::of(&beside.after(behind, progress)?, now.area.as_ref(), progress)?);
        }
        let earlier = again.as_ref().unwrap_or(earlier);
        let [[a, b], [c, d]] = [now, earlier].map(|survey| survey.trees.0.each_ref());
        let trees = Overlaid::new([a, b, c, d], progress)?;
        let (roots, level) = (trees.roots(), trees.level());
        let mut changes = Self { trees, reading: now.reading(), counts: AHashMap::new() };
        with_stack_for(level, || changes.find(roots, level, [now, earlier], progress))?;
        Ok(changes)
    }

    fn find(&mut self, nodes: [NodeId; 4], level: Level, surveys: [&Survey; 2], progress: &Progress) -> Result<f32> {
        let [now, soon, then, soon_then] = nodes;
        let may_be_still = |survey: &Survey, pair| survey.summary(pair, level).is_none_or(|it| it.has_still_cells);
        if now == then || !may_be_still(surveys[0], [now, soon]) && !may_be_still(surveys[1], [then, soon_then]) {
            return Ok(0.0);
        }
        if let Some(&known) = self.counts.get(&nodes) {
            return Ok(known);
        }
        let mut cells = 0.0;
        if level == BLOCK_LEVEL {
            cells = count(&self.cells(nodes)) as f32;
        } else {
            for quarter in self.trees.quarters(nodes) {
                cells = MOST_CELLS.min(cells + self.find(quarter, level - 1, surveys, progress)?);
            }
        }
        check_room_to_grow(&self.counts, &surveys[0].pattern, progress)?;
        self.counts.insert(nodes, cells);
        Ok(cells)
    }

    /// How many cells have changed, in four branches that lie on each other in these trees.
    pub fn count(&self, nodes: [NodeId; 4]) -> f32 {
        if nodes[0] == nodes[2] { 0.0 } else { self.counts.get(&nodes).copied().unwrap_or(0.0) }
    }

    /// The cells of a block that differ, though nothing stirs near them in either generation.
    pub fn cells(&self, blocks: [NodeId; 4]) -> Rows {
        let (arena, quarters) = (self.trees.arena(), self.trees.quarters(blocks));
        let unlike =
            |a: usize, b: usize| rows_of(quarters.map(|leaves| self.reading.unlike(arena, [leaves[a], leaves[b]])));
        let stirring = near::<2>(&zip(&unlike(0, 1), &unlike(2, 3), |a, b| a | b));
        let changed = zip(&unlike(0, 2), &stirring, |a, b| a & !b);
        if count(&changed) < SMALLEST_CHANGE { Rows::default() } else { changed }
    }
}
