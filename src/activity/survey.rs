//! What every node of one generation is doing.

use ahash::AHashMap;

use super::block::{BLOCK_LEVEL, Doings, GENERATIONS_AHEAD, Reading, Rows, count, near, rows_of, zip};
use super::overlaid::Overlaid;
use crate::engine::Engine;
use crate::error::Result;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::stack::with_stack_for;
use crate::store::{Leaf, Level, NodeId};
use crate::tree::Blend;

/// A count of cells stops here, far below where a float would overflow.
pub const MOST_CELLS: f32 = 1e30;
/// A ship that crosses a corner can leave fewer cells than this in a block, and the same ones again soon.
const SMALLEST_STILL_LIFE: u32 = 3;

/// What the cells of a node are doing.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    pub busy_cells: f32,
    /// The cells of the ships that go in the commonest `direction`.
    pub ship_cells: f32,
    pub direction: u8,
    pub has_still_cells: bool,
    /// Whether it holds anything but ships.
    pub has_core: bool,
}

impl Summary {
    fn of_parts(parts: impl IntoIterator<Item = Self>) -> Self {
        let (mut whole, mut ship_cells) = (Self::default(), [0.0; 8]);
        for part in parts {
            whole.busy_cells = (whole.busy_cells + part.busy_cells).min(MOST_CELLS);
            whole.has_still_cells |= part.has_still_cells;
            whole.has_core |= part.has_core;
            let cells = &mut ship_cells[usize::from(part.direction)];
            *cells += part.ship_cells;
            if *cells > whole.ship_cells {
                (whole.ship_cells, whole.direction) = (cells.min(MOST_CELLS), part.direction);
            }
        }
        whole
    }
}

pub struct Survey {
    pub pattern: Pattern,
    /// The part of it that was looked at, unless that is all.
    pub area: Option<Bounds>,
    /// The cells there, and those a few generations on.
    pub trees: Overlaid<2>,
    reading: Reading,
    /// The summary of each pair of nodes that differ.
    summaries: AHashMap<[NodeId; 2], Summary>,
}

impl Survey {
    pub fn of(pattern: &Pattern, area: Option<&Bounds>, progress: &Progress) -> Result<Self> {
        // What a cut does to the cells beside it must stay outside the area. A grid's edges may join, so it is not cut.
        let area = area.filter(|_| pattern.rule.grid().is_none());
        let tree = match area {
            Some(area) => {
                let with_margin = area.grown(2 * GENERATIONS_AHEAD * pattern.rule.range());
                pattern.tree.blend_rectangle(&with_margin, Blend::And, progress)?
            }
            None => pattern.tree.clone(),
        };
        // The universe's engine for this pattern is left alone, since a run may be about to go on with it.
        let mut engine = Engine::new(&tree, &pattern.rule, &pattern.generation);
        engine.advance(GENERATIONS_AHEAD, &progress.child())?;
        let trees = Overlaid::new([&tree, &engine.tree(progress)?], progress)?;
        drop(engine);
        let (roots, level) = (trees.roots(), trees.level());
        let reading = Reading::of(&pattern.rule);
        let mut survey =
            Self { pattern: pattern.clone(), area: area.cloned(), trees, reading, summaries: AHashMap::new() };
        with_stack_for(level, || survey.summarise(roots, level, progress))?;
        Ok(survey)
    }

    pub fn reading(&self) -> Reading {
        self.reading
    }

    fn summarise(&mut self, nodes: [NodeId; 2], level: Level, progress: &Progress) -> Result<Summary> {
        if let Some(known) = self.summary(nodes, level) {
            return Ok(known);
        }
        let summary = if level == BLOCK_LEVEL {
            self.summarise_block(nodes)
        } else {
            let mut parts = [Summary::default(); 4];
            let quarters = self.trees.quarters(nodes);
            let arena = self.trees.arena();
            for &node in quarters.iter().filter(|[now, soon]| now != soon).flatten() {
                arena.children(node).into_iter().for_each(|child| arena.prefetch(child));
            }
            for (part, quarter) in parts.iter_mut().zip(quarters) {
                *part = self.summarise(quarter, level - 1, progress)?;
            }
            Summary::of_parts(parts)
        };
        check_room_to_grow(&self.summaries, &self.pattern, progress)?;
        self.summaries.insert(nodes, summary);
        Ok(summary)
    }

    fn summarise_block(&self, nodes: [NodeId; 2]) -> Summary {
        let compared = self.compare_blocks(nodes);
        let doings = Doings::of(&compared, self.reading);
        let (busy, still) = (count(&doings.busy), count(&self.still_cells(nodes[0], &compared[2])));
        let rest = Summary {
            busy_cells: busy as f32,
            has_still_cells: still > 0,
            has_core: busy > 0 || still >= SMALLEST_STILL_LIFE,
            ..Summary::default()
        };
        let ship = |(direction, cells): &(u8, Rows)| Summary {
            ship_cells: count(cells) as f32,
            direction: *direction,
            ..Summary::default()
        };
        Summary::of_parts(doings.ships.iter().map(ship).chain([rest]))
    }

    /// The summary of two nodes that lie on each other in these trees.
    pub fn summary(&self, [now, soon]: [NodeId; 2], level: Level) -> Option<Summary> {
        if now != soon {
            return self.summaries.get(&[now, soon]).copied();
        }
        if now.is_empty() {
            return Some(Summary::default());
        }
        let has_core = level > 16
            || self.trees.arena().density(now, level) * (1u64 << (2 * level)) as f32 >= SMALLEST_STILL_LIFE as f32;
        Some(Summary { has_still_cells: true, has_core, ..Summary::default() })
    }

    /// The live cells of a node of level 4 now, those soon, and the cells that differ.
    pub fn compare_leaves(&self, nodes: [NodeId; 2]) -> [Leaf; 3] {
        self.reading.compare(self.trees.arena(), nodes)
    }

    fn compare_blocks(&self, nodes: [NodeId; 2]) -> [Rows; 3] {
        self.reading.compare_blocks(self.trees.arena(), nodes)
    }

    pub fn doings(&self, blocks: [NodeId; 2]) -> Doings {
        Doings::of(&self.compare_blocks(blocks), self.reading)
    }

    fn still_cells(&self, block: NodeId, unlike: &Rows) -> Rows {
        let arena = self.trees.arena();
        let present = rows_of(arena.children(block).map(|leaf| self.reading.present(arena, leaf)));
        zip(&present, &near::<2>(unlike), |a, b| a & !b)
    }

    /// The cells of a block that are not those of ships.
    pub fn core_cells(&self, blocks: [NodeId; 2]) -> Rows {
        let compared = self.compare_blocks(blocks);
        zip(&self.still_cells(blocks[0], &compared[2]), &Doings::of(&compared, self.reading).busy, |a, b| a | b)
    }
}

/// Checks, whenever a table is about to grow, that the work is still wanted and that there is memory for it.
pub fn check_room_to_grow<K, V>(table: &AHashMap<K, V>, pattern: &Pattern, progress: &Progress) -> Result<()> {
    if table.len() == table.capacity() {
        progress.check()?;
        pattern.tree.store().budget().check_room((4 * table.len() * size_of::<(K, V)>()) as u64)?;
    }
    Ok(())
}
