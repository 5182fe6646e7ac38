//! Filled rectangles of any size, to cut and clear with.

use num_bigint::BigInt;

use super::Blend;
use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::number::LIMIT_LOG2;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Root, Writer};
use crate::symmetry::Transform;
use crate::tree::coordinates::within_leaf;

impl Writer<'_> {
    /// A rectangle of live cells. It is made as the intersection of a range of columns and a range of rows.
    pub fn rectangle(&mut self, bounds: &Bounds) -> Result<Root> {
        let (start, end) = (bounds.corner(), bounds.end());
        let reach_log2 = [&start.x, &start.y, &end.x, &end.y].map(BigInt::bits).into_iter().fold(0, u64::max);
        if reach_log2 > LIMIT_LOG2 + 1 {
            return Err(Error::TooLarge);
        }
        let whole = Root { node: NodeId::EMPTY, level: Root::MIN_LEVEL.max(reach_log2 as Level + 2) };
        let (start, end) = (&start - &whole.corner(), &end - &whole.corner());
        let columns = self.columns(&start.x, &end.x, whole.level)?;
        let rows = self.columns(&start.y, &end.y, whole.level)?;
        let rows = self.transform(rows, Transform::FlipDiagonal)?;
        self.blend(columns, rows, Blend::And)
    }

    fn columns(&mut self, start: &BigInt, end: &BigInt, level: Level) -> Result<Root> {
        let (from_start, from_end) = (self.columns_from(start, level)?, self.columns_from(end, level)?);
        self.blend(from_start, from_end, Blend::Minus)
    }

    /// A square that is alive from one column eastward, built up by the bits of that column.
    fn columns_from(&mut self, column: &BigInt, level: Level) -> Result<Root> {
        let mut full = self.leaf(Leaf::FULL)?;
        let mut edge = self.leaf(Leaf::from_rows(|_| u16::MAX << within_leaf(column)))?;
        for bit in LEAF_LEVEL..level {
            let [west, east] = if column.bit(bit.into()) { [NodeId::EMPTY, edge] } else { [edge, full] };
            edge = self.branch([west, east, west, east])?;
            full = self.branch([full; 4])?;
        }
        Ok(Root { node: edge, level })
    }
}
