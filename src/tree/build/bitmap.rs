//! Building a tree from a rectangle in which every cell is given.

use crate::error::Result;
use crate::geometry::Point;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Root, Writer};

impl Writer<'_> {
    /// A rectangle of `size` whose cells are asked for one by one, from (0, 0) at `corner`.
    pub fn cell_by_cell(
        &mut self,
        corner: &Point,
        size: [u64; 2],
        is_alive: &impl Fn(u64, u64) -> bool,
    ) -> Result<Root> {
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
        let half = 1 << (level - 1);
        let mut children = [NodeId::EMPTY; 4];
        for (quarter, child) in (0..).zip(&mut children) {
            *child =
                self.node_cell_by_cell([x + quarter % 2 * half, y + quarter / 2 * half], level - 1, size, is_alive)?;
        }
        self.branch(children)
    }
}
