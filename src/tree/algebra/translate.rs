//! Moving a square about the plane, and changing how much empty space surrounds it.

use std::array;

use ahash::AHashMap;
use num_bigint::BigInt;

use super::query::within_leaf;
use super::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Quad, Square, Writer, inner_quarters, with_stack_for};
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::number::LIMIT_LOG2;

impl Writer<'_> {
    /// The same cells in a square of at least `level`.
    pub fn expand(&mut self, mut square: Square, level: Level) -> Result<Square> {
        while square.level < level {
            let mut children = self.arena.children(square.node);
            for (quarter, child) in children.iter_mut().enumerate() {
                let mut padded = [NodeId::EMPTY; 4];
                padded[3 - quarter] = *child;
                *child = self.branch(padded)?;
            }
            square = Square { node: self.branch(children)?, level: square.level + 1 };
        }
        Ok(square)
    }

    /// The same cells in the smallest square that holds them.
    pub(super) fn shrink(&mut self, mut square: Square) -> Result<Square> {
        while square.level > Square::MIN_LEVEL {
            let grandchildren = self.arena.grandchildren(square.node);
            let inner = inner_quarters(grandchildren);
            let live = |nodes: &[NodeId]| nodes.iter().filter(|node| !node.is_empty()).count();
            if live(grandchildren.as_flattened()) > live(&inner) {
                break;
            }
            square = Square { node: self.branch(inner)?, level: square.level - 1 };
        }
        Ok(square)
    }

    /// A node of any level, with its top left cell at `corner` on the plane.
    pub fn place(&mut self, node: NodeId, level: Level, corner: &Point) -> Result<Square> {
        let mut south_east = [NodeId::EMPTY; 4];
        south_east[3] = node;
        let square = Square { node: self.branch(south_east)?, level: level + 1 };
        self.translate(square, &(corner - &Square::origin()))
    }

    pub fn translate(&mut self, square: Square, by: &Point) -> Result<Square> {
        let distance_log2 = by.x.bits().max(by.y.bits());
        if distance_log2 == 0 || square.node.is_empty() {
            return Ok(square);
        }
        if distance_log2 > LIMIT_LOG2 + 2 {
            return Err(Error::TooLarge);
        }
        // The answer is a window, half as wide as a larger square, that is off centre the other way.
        let level = square.level.max(distance_log2 as Level + 1) + 1;
        let outer = self.expand(square, level + 1)?;
        let centred = BigInt::from(1) << (level - 1);
        let offset = Point::new(&centred - &by.x, &centred - &by.y);
        let aligned_level = [&offset.x, &offset.y].iter().filter_map(|along| along.trailing_zeros()).min();
        let mut window = Window {
            within_leaf: [&offset.x, &offset.y].map(within_leaf),
            offset,
            aligned_level: aligned_level.unwrap_or(u64::MAX),
            known: AHashMap::new(),
        };
        let node = with_stack_for(level, || window.cut(self, self.arena.children(outer.node), level))?;
        self.shrink(Square { node, level })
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
            let (four, [x, y]) = (quad.map(|leaf| writer.arena.planes(leaf)), self.within_leaf);
            let count = four.iter().map(|planes| planes.count).fold(0, usize::max);
            let window = |plane| Leaf::window(&four.each_ref().map(|planes| planes.leaves[plane]), x, y);
            return writer.planes(&Planes::from_fn(count, window));
        }
        if let Some(&known) = self.known.get(&quad) {
            return Ok(known);
        }
        let parts = quad.map(|node| writer.arena.children(node));
        let [left, top] = [&self.offset.x, &self.offset.y].map(|along| usize::from(along.bit(u64::from(level) - 1)));
        let mut children = [NodeId::EMPTY; 4];
        for (quarter, child) in children.iter_mut().enumerate() {
            let below = array::from_fn(|corner| {
                let (x, y) = (left + quarter % 2 + corner % 2, top + quarter / 2 + corner / 2);
                parts[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2]
            });
            *child = self.cut(writer, below, level - 1)?;
        }
        let node = writer.branch(children)?;
        self.known.insert(quad, node);
        Ok(node)
    }
}
