//! Building a tree from a rectangle in which every cell is given.

use std::array;

use crate::bits::ones;
use crate::error::Result;
use crate::geometry::Point;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Root, Writer};

impl Writer<'_> {
    /// A rectangle of `size` whose cells are asked for one by one, from (0, 0) at `corner`.
    pub fn cell_by_cell<State: Into<u8>>(
        &mut self,
        corner: &Point,
        size: [u64; 2],
        state_at: &impl Fn(u64, u64) -> State,
    ) -> Result<Root> {
        let state_at = &|x, y| state_at(x, y).into();
        let level = size[0].max(size[1]).next_power_of_two().ilog2().max(LEAF_LEVEL);
        let node = self.node_cell_by_cell([0, 0], level, size, state_at)?;
        self.place(node, level, corner)
    }

    fn node_cell_by_cell(
        &mut self,
        [x, y]: [u64; 2],
        level: Level,
        size: [u64; 2],
        state_at: &impl Fn(u64, u64) -> u8,
    ) -> Result<NodeId> {
        let [width, height] = size;
        if x >= width || y >= height {
            return Ok(NodeId::EMPTY);
        }
        if level == LEAF_LEVEL {
            let mut planes = [[0u16; Leaf::SIDE]; Planes::MOST];
            let mut all_bits = 0;
            for line in 0..(height - y).min(Leaf::SIDE as u64) {
                let states: [u8; Leaf::SIDE] =
                    array::from_fn(
                        |column| if x + (column as u64) < width { state_at(x + column as u64, y + line) } else { 0 },
                    );
                let bits = states.iter().fold(0, |bits, state| bits | state);
                for plane in ones(bits.into()) {
                    let row = (0..).zip(states).map(|(column, state)| u16::from(state >> plane & 1) << column);
                    planes[plane][line as usize] = row.sum();
                }
                all_bits |= bits;
            }
            let count = (u8::BITS - all_bits.leading_zeros()) as usize;
            return self.planes(&Planes::from_fn(count, |plane| Leaf::from_rows(|line| planes[plane][line])));
        }
        let half = 1 << (level - 1);
        let mut children = [NodeId::EMPTY; 4];
        for (quarter, child) in (0..).zip(&mut children) {
            *child =
                self.node_cell_by_cell([x + quarter % 2 * half, y + quarter / 2 * half], level - 1, size, state_at)?;
        }
        self.branch(children)
    }
}
