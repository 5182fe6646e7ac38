//! Moving cells about the plane.

use std::array;

use ahash::AHashMap;
use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::number::LIMIT_LOG2;
use crate::stack::with_stack_for;
use crate::store::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Planes, Quad, Root, Writer};
use crate::tree::coordinates::within_leaf;

impl Writer<'_> {
    /// Makes a root that holds a node of any level, with its top left cell at `corner` on the plane.
    pub fn place(&mut self, node: NodeId, level: Level, corner: &Point) -> Result<Root> {
        let by = corner - &Root::origin();
        let in_nodes = |along: &BigInt| match along.trailing_zeros() {
            Some(zeros) if zeros < level.into() => None,
            _ => (along >> level).to_i64(),
        };
        // A node that is in line with the others of its level needs only parents.
        let (Some(x), Some(y)) = (in_nodes(&by.x), in_nodes(&by.y)) else {
            let root = self.with_parents(node, level, [0, 0])?;
            return self.translate(root, &by);
        };
        self.with_parents(node, level, [x, y])
    }

    /// The root that has only this node, in this column and row of its level. Both count from the root's centre.
    fn with_parents(&mut self, mut node: NodeId, mut level: Level, [mut x, mut y]: [i64; 2]) -> Result<Root> {
        loop {
            let touches_centre = matches!((x, y), (-1 | 0, -1 | 0));
            let quarter = if touches_centre { 2 * (y + 1) + x + 1 } else { 2 * (y & 1) + (x & 1) };
            let mut children = [NodeId::EMPTY; 4];
            children[quarter as usize] = node;
            node = self.branch(children)?;
            level += 1;
            if touches_centre {
                return Ok(Root { node, level });
            }
            (x, y) = (x >> 1, y >> 1);
        }
    }

    pub fn translate(&mut self, root: Root, by: &Point) -> Result<Root> {
        let distance_log2 = by.x.bits().max(by.y.bits());
        if distance_log2 == 0 || root.node.is_empty() {
            return Ok(root);
        }
        if distance_log2 > LIMIT_LOG2 + 2 {
            return Err(Error::TooLarge);
        }
        // Moving the cells one way is the same as looking at them through a window that is moved the other way.
        let level = root.level.max(distance_log2 as Level + 1) + 1;
        let outer = self.expand(root, level + 1)?;
        let centred = BigInt::from(1) << (level - 1);
        let offset = Point::new(&centred - &by.x, &centred - &by.y);
        let aligned_level = [&offset.x, &offset.y].iter().filter_map(|along| along.trailing_zeros()).min();
        let mut window = Window {
            within_leaf: [&offset.x, &offset.y].map(within_leaf),
            offset,
            aligned_level: aligned_level.unwrap_or(u64::MAX),
            known: AHashMap::with_capacity(4 * level as usize),
        };
        let node = with_stack_for(level, || window.cut(self, self.arena.children(outer.node), level))?;
        self.shrink(Root { node, level })
    }
}

/// Cuts a square out of four others of its size. Each level uses one more bit of the offset.
struct Window {
    offset: Point,
    within_leaf: [usize; 2],
    /// At this level and below, the rest of the offset is zero.
    aligned_level: u64,
    known: AHashMap<Quad, NodeId>,
}

impl Window {
    fn cut(&mut self, writer: &mut Writer, quad: Quad, level: Level) -> Result<NodeId> {
        if u64::from(level) <= self.aligned_level || quad == [NodeId::EMPTY; 4] {
            return Ok(quad[0]);
        }
        if level == LEAF_LEVEL {
            let [x, y] = self.within_leaf;
            if !quad.iter().any(|&leaf| writer.arena.is_multistate(leaf)) {
                return writer.leaf(Leaf::window(&quad.map(|leaf| writer.arena.leaf(leaf)), x, y));
            }
            let four = quad.map(|leaf| writer.arena.planes(leaf));
            let count = four.iter().map(|planes| planes.count).fold(0, usize::max);
            let window = |plane| Leaf::window(&four.each_ref().map(|planes| planes.leaves[plane]), x, y);
            return writer.planes(&Planes::from_fn(count, window));
        }
        if let Some(&known) = self.known.get(&quad) {
            return Ok(known);
        }
        let first = [&self.offset.x, &self.offset.y].map(|along| usize::from(along.bit(u64::from(level) - 1)));
        let mut children = [NodeId::EMPTY; 4];
        for (child, below) in children.iter_mut().zip(quads_within(writer.arena, quad, first)) {
            *child = self.cut(writer, below, level - 1)?;
        }
        let node = writer.branch(children)?;
        writer.remember(&mut self.known, quad, node)?;
        Ok(node)
    }
}

/// The children of a quad's nodes form a 4×4 grid. This returns four overlapping 2×2 squares of that grid: the one that
/// starts at column `left` and row `top`, and those that start one further east, south, or both.
pub(super) fn quads_within(arena: &Arena, quad: Quad, [left, top]: [usize; 2]) -> [Quad; 4] {
    let parts = quad.map(|node| arena.children(node));
    array::from_fn(|quarter| {
        array::from_fn(|corner| {
            let (x, y) = (left + quarter % 2 + corner % 2, top + quarter / 2 + corner / 2);
            parts[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2]
        })
    })
}
