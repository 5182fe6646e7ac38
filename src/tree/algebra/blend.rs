//! Editing by whole regions. Each operation visits a distinct node once, however often it occurs.

use ahash::AHashMap;
use num_bigint::BigInt;

use super::query::within_leaf;
use super::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Square, Writer, with_stack_for};
use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::number::LIMIT_LOG2;

/// How two sets of cells become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// Where both have a cell, the second's state wins.
    Or,
    /// The first's states, where the second has cells.
    And,
    Xor,
    /// The first without the second.
    Minus,
}

impl Blend {
    fn bits(self, a: u64, b: u64) -> u64 {
        match self {
            Self::Or => a | b,
            Self::And => a & b,
            Self::Xor => a ^ b,
            Self::Minus => a & !b,
        }
    }

    fn planes(self, a: &Planes, b: &Planes) -> Planes {
        let (kept, in_b) = (a.occupied().zip(b.occupied(), |a, b| self.bits(a, b)), b.occupied());
        let from_b = if self == Self::And { Leaf::EMPTY } else { in_b };
        Planes::from_fn(a.count.max(b.count), |plane| {
            let own = a.leaves[plane].zip(from_b, |a, from_b| a & !from_b);
            own.zip(b.leaves[plane].zip(from_b, |b, from_b| b & from_b), |a, b| a | b).zip(kept, |all, kept| all & kept)
        })
    }
}

/// A reflection about a line through a square's centre. Two in a row make any rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
    /// Swaps x and y.
    Diagonal,
}

impl Mirror {
    /// Where [`Writer::mirror`] takes the cells of a rectangle.
    pub fn image_of(self, bounds: &Bounds) -> Bounds {
        let from_origin = bounds.moved_to(&(&bounds.corner() - &Square::origin()));
        let (end, Bounds { x, y, width, height }) = (from_origin.end(), from_origin);
        let image = match self {
            Self::LeftRight => Bounds { x: -end.x, y, width, height },
            Self::TopBottom => Bounds { x, y: -end.y, width, height },
            Self::Diagonal => Bounds { x: y, y: x, width: height, height: width },
        };
        image.moved_to(&(&image.corner() + &Square::origin()))
    }
}

impl Writer<'_> {
    pub fn blend(&mut self, a: Square, b: Square, blend: Blend) -> Result<Square> {
        let level = a.level.max(b.level);
        let pair = [self.expand(a, level)?.node, self.expand(b, level)?.node];
        let node = with_stack_for(level, || self.blend_nodes(pair, level, blend, &mut AHashMap::new()))?;
        Ok(Square { node, level })
    }

    fn blend_nodes(
        &mut self,
        [a, b]: [NodeId; 2],
        level: Level,
        blend: Blend,
        known: &mut AHashMap<[NodeId; 2], NodeId>,
    ) -> Result<NodeId> {
        if a.is_empty() || b.is_empty() || a == b {
            // Only one set of cells is involved, and it either stays or goes.
            let stays = blend.bits(u64::from(!a.is_empty()), u64::from(!b.is_empty())) == 1;
            return Ok(if stays { a.max(b) } else { NodeId::EMPTY });
        }
        if level == LEAF_LEVEL {
            return self.planes(&blend.planes(&self.arena.planes(a), &self.arena.planes(b)));
        }
        if let Some(&node) = known.get(&[a, b]) {
            return Ok(node);
        }
        let mut children = self.arena.children(a);
        for (child, other) in children.iter_mut().zip(self.arena.children(b)) {
            *child = self.blend_nodes([*child, other], level - 1, blend, known)?;
        }
        let node = self.branch(children)?;
        known.insert([a, b], node);
        Ok(node)
    }

    pub fn mirror(&mut self, square: Square, mirror: Mirror) -> Result<Square> {
        let order = match mirror {
            Mirror::LeftRight => [1, 0, 3, 2],
            Mirror::TopBottom => [2, 3, 0, 1],
            Mirror::Diagonal => [0, 2, 1, 3],
        };
        let image = |leaf: Leaf| match mirror {
            Mirror::LeftRight => Leaf::from_rows(|y| leaf.row(y).reverse_bits()),
            Mirror::TopBottom => Leaf::from_rows(|y| leaf.row(Leaf::SIDE - 1 - y)),
            Mirror::Diagonal => leaf.transposed(),
        };
        self.rebuild(square, order, |planes| Some(planes.map(image)))
    }

    /// Every cell of a rectangle, alive: a band of columns crossed with a band of rows.
    pub fn rectangle(&mut self, bounds: &Bounds) -> Result<Square> {
        let (start, end) = (bounds.corner(), bounds.end());
        let reach_log2 = [&start.x, &start.y, &end.x, &end.y].map(BigInt::bits).into_iter().fold(0, u64::max);
        if reach_log2 > LIMIT_LOG2 + 1 {
            return Err(Error::TooLarge);
        }
        let whole = Square { node: NodeId::EMPTY, level: Square::MIN_LEVEL.max(reach_log2 as Level + 2) };
        let (start, end) = (&start - &whole.corner(), &end - &whole.corner());
        let columns = self.columns(&start.x, &end.x, whole.level)?;
        let rows = self.columns(&start.y, &end.y, whole.level)?;
        let rows = self.mirror(rows, Mirror::Diagonal)?;
        self.blend(columns, rows, Blend::And)
    }

    fn columns(&mut self, start: &BigInt, end: &BigInt, level: Level) -> Result<Square> {
        let (from_start, from_end) = (self.columns_from(start, level)?, self.columns_from(end, level)?);
        self.blend(from_start, from_end, Blend::Minus)
    }

    /// A square that is alive from one column eastward, built up by the bits of that column.
    fn columns_from(&mut self, column: &BigInt, level: Level) -> Result<Square> {
        let mut full = self.leaf(Leaf::FULL)?;
        let mut edge = self.leaf(Leaf::from_rows(|_| u16::MAX << within_leaf(column)))?;
        for bit in LEAF_LEVEL..level {
            let [west, east] = if column.bit(bit.into()) { [NodeId::EMPTY, edge] } else { [edge, full] };
            edge = self.branch([west, east, west, east])?;
            full = self.branch([full; 4])?;
        }
        Ok(Square { node: edge, level })
    }
}
