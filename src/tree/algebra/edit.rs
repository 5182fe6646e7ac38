//! Edits from tree to tree, for callers that need only one.

use super::{Blend, LEAF_LEVEL, Leaf, Level, NodeId, Planes, Square, Tree, Writer};
use crate::error::Result;
use crate::geometry::{Bounds, Point};
use crate::progress::Progress;
use crate::rule::Grid;

impl Tree {
    /// The tree that `change` makes of this one's square.
    pub fn edit(
        &self,
        progress: &Progress,
        change: impl FnOnce(&mut Writer, Square) -> Result<Square>,
    ) -> Result<Self> {
        let mut writer = self.store().write(progress);
        let changed = change(&mut writer, self.square())?;
        writer.pin(changed)
    }

    /// `other` is of the same store.
    pub fn blend(&self, other: &Self, blend: Blend, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, square| writer.blend(square, other.square(), blend))
    }

    pub fn blend_rectangle(&self, bounds: &Bounds, blend: Blend, progress: &Progress) -> Result<Self> {
        self.edit(progress, |writer, square| {
            let rectangle = writer.rectangle(bounds)?;
            writer.blend(square, rectangle, blend)
        })
    }

    /// The cells that are inside a grid.
    pub fn clipped(&self, grid: &Grid, progress: &Progress) -> Result<Self> {
        match self.bounds().filter(|bounds| grid.margin(bounds) < 0.into()) {
            Some(bounds) => self.blend_rectangle(&grid.rectangle(&bounds), Blend::And, progress),
            None => Ok(self.clone()),
        }
    }

    /// The same tree, with each of `cells` in `state`.
    pub fn with_cells(&self, cells: &[Point], state: u8, progress: &Progress) -> Result<Self> {
        let blend = if state == 0 { Blend::Minus } else { Blend::Or };
        let Some(first) = cells.first() else { return Ok(self.clone()) };
        self.edit(progress, |writer, square| {
            // Gathered near the origin, where trees are shallow, and then moved all at once.
            let (dot, mut gathered) =
                (writer.planes(&Planes::from_states(|x, y| if x + y == 0 { state.max(1) } else { 0 }))?, Square::EMPTY);
            for cell in cells {
                let dot = writer.place(dot, LEAF_LEVEL, &(cell - first))?;
                gathered = writer.blend(gathered, dot, Blend::Or)?;
            }
            let cells = writer.translate(gathered, first)?;
            writer.blend(square, cells, blend)
        })
    }
}

impl Writer<'_> {
    /// A rectangle of `size` whose cells are asked for one by one, from (0, 0) at `corner`.
    pub fn cell_by_cell(
        &mut self,
        corner: &Point,
        size: [u64; 2],
        is_alive: &impl Fn(u64, u64) -> bool,
    ) -> Result<Square> {
        let level = size[0].max(size[1]).next_power_of_two().ilog2().max(LEAF_LEVEL);
        let node = self.node_cell_by_cell([0, 0], level, size, is_alive)?;
        self.place(node, level, corner)
    }

    fn node_cell_by_cell(
        &mut self,
        [x, y]: [u64; 2],
        level: Level,
        size: [u64; 2],
        is_alive: &impl Fn(u64, u64) -> bool,
    ) -> Result<NodeId> {
        let [width, height] = size;
        if x >= width || y >= height {
            return Ok(NodeId::EMPTY);
        }
        if level == LEAF_LEVEL {
            let row = |y| {
                (x..width.min(x + Leaf::SIDE as u64)).map(|column| u16::from(is_alive(column, y)) << (column - x)).sum()
            };
            return self.leaf(Leaf::from_rows(|line| Some(y + line as u64).filter(|&y| y < height).map_or(0, row)));
        }
        let (half, mut children) = (1 << (level - 1), [NodeId::EMPTY; 4]);
        for (quarter, child) in (0..).zip(&mut children) {
            *child =
                self.node_cell_by_cell([x + quarter % 2 * half, y + quarter / 2 * half], level - 1, size, is_alive)?;
        }
        self.branch(children)
    }
}
