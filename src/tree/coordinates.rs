//! Where on the plane a root and its nodes lie.

use num_bigint::BigInt;

use crate::geometry::Point;
use crate::store::{LEAF_LEVEL, Level, Root};

impl Root {
    /// The cell of the plane at which every root's south-east child starts.
    pub fn origin() -> Point {
        Point::new(0, 1)
    }

    /// The top left cell, on the plane.
    pub fn corner(self) -> Point {
        &Self::origin() - &(&Point::new(1, 1) << (self.level - 1))
    }

    /// The top left cell of the node of `level` that holds `cell`, in any root above that level.
    pub fn align(cell: &Point, level: Level) -> Point {
        let origin = Self::origin();
        &(&(&(cell - &origin) >> level) << level) + &origin
    }
}

/// The last four bits of a distance from a root's corner, which give a place within a leaf.
pub(super) fn within_leaf(along: &BigInt) -> usize {
    (0..LEAF_LEVEL).map(|bit| usize::from(along.bit(bit.into())) << bit).sum()
}
