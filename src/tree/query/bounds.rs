//! Where the live cells are.

use num_bigint::{BigInt, BigUint};

use super::{LEAF_LEVEL, Leaf, Level, NodeId, Quad, Square, Tree};
use crate::geometry::{Bounds, Point};

impl Square {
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

#[derive(Clone, Copy)]
enum Side {
    West,
    East,
    North,
    South,
}

impl Side {
    /// The two children that touch this side, and the two that do not.
    fn near_and_far(self) -> [[usize; 2]; 2] {
        match self {
            Self::West => [[0, 2], [1, 3]],
            Self::East => [[1, 3], [0, 2]],
            Self::North => [[0, 1], [2, 3]],
            Self::South => [[2, 3], [0, 1]],
        }
    }

    fn margin(self, leaf: Leaf) -> u32 {
        let columns = (0..Leaf::SIDE).fold(0, |columns, y| columns | leaf.row(y));
        let rows = (0..Leaf::SIDE).fold(0, |rows, y| rows | u16::from(leaf.row(y) != 0) << y);
        match self {
            Self::West => columns.trailing_zeros(),
            Self::East => columns.leading_zeros(),
            Self::North => rows.trailing_zeros(),
            Self::South => rows.leading_zeros(),
        }
    }
}

impl Tree {
    /// The smallest rectangle that holds every live cell.
    pub fn bounds(&self) -> Option<Bounds> {
        if self.is_empty() {
            return None;
        }
        let [west, east, north, south] =
            [Side::West, Side::East, Side::North, Side::South].map(|side| self.margin(side));
        let side = BigUint::from(1u8) << self.square().level;
        let (width, height) = (&side - &west - east, side - &north - south);
        let Point { x, y } = &self.square().corner() + &Point::new(west, north);
        Some(Bounds { x, y, width, height })
    }

    /// The number of empty lines along one side of the root. It follows only the distinct nodes
    /// that are nearest to that side.
    fn margin(&self, side: Side) -> BigUint {
        let (arena, root) = (self.arena(), self.square());
        let mut margin = BigUint::ZERO;
        let mut nearest = vec![root.node];
        for level in (LEAF_LEVEL..root.level).rev() {
            let [near, far] = side.near_and_far();
            let live_children = |half: [usize; 2]| -> Vec<NodeId> {
                let children = nearest.iter().flat_map(|&node| half.map(|quarter| arena.children(node)[quarter]));
                children.filter(|child| !child.is_empty()).collect()
            };
            let mut next = live_children(near);
            if next.is_empty() {
                margin.set_bit(level.into(), true);
                next = live_children(far);
            }
            next.sort_unstable();
            next.dedup();
            nearest = next;
        }
        margin + nearest.iter().map(|&leaf| side.margin(arena.occupied(leaf))).min().unwrap_or(0)
    }

    pub fn state(&self, cell: &Point) -> u8 {
        let root = self.square();
        let offset = cell - &root.corner();
        self.arena().planes(self.node_at(&offset, LEAF_LEVEL)).state(within_leaf(&offset.x), within_leaf(&offset.y))
    }

    /// A live cell that is about as near to `target` as any. It follows the few nearest nodes of each level.
    pub fn live_cell_near(&self, target: &Point) -> Option<Point> {
        const FOLLOWED: usize = 12;
        let (arena, root) = (self.arena(), self.square());
        let distance = |corner: &Point, level: Level| {
            let Point { x, y } = target - corner;
            let gap = |along: BigInt| (-&along).max(along - (BigInt::from(1) << level) + 1).max(BigInt::ZERO);
            // Only the leading digits are squared, since there may be thousands.
            let [x, y] = [x, y].map(gap);
            let excess = x.bits().max(y.bits()).saturating_sub(128);
            ((x >> excess).pow(2) + (y >> excess).pow(2)) << (2 * excess)
        };
        let mut nearest = vec![(root.corner(), root.node)];
        for level in (LEAF_LEVEL..root.level).rev() {
            let children = nearest.iter().flat_map(|(corner, node)| {
                let place = move |quarter: u8| corner + &(&Point::new(quarter % 2, quarter / 2) << level);
                (0..4).map(place).zip(arena.children(*node)).filter(|(_, child)| !child.is_empty())
            });
            nearest = children.collect();
            nearest.sort_by_cached_key(|(corner, _)| distance(corner, level));
            nearest.truncate(FOLLOWED);
        }
        let cells = nearest.iter().flat_map(|(corner, leaf)| {
            let (leaf, places) =
                (arena.occupied(*leaf), (0..Leaf::SIDE).flat_map(|y| (0..Leaf::SIDE).map(move |x| (x, y))));
            places.filter(move |&(x, y)| leaf.is_alive(x, y)).map(move |(x, y)| corner + &Point::new(x, y))
        });
        cells.min_by_key(|cell| distance(cell, 0))
    }

    /// The node of `level` that holds the cell at `offset` from the root's corner.
    fn node_at(&self, offset: &Point, level: Level) -> NodeId {
        let root = self.square();
        if [&offset.x, &offset.y].iter().any(|&along| along >> root.level != BigInt::ZERO) {
            return NodeId::EMPTY;
        }
        (level..root.level).rev().fold(root.node, |node, level| {
            let [east, south] = [&offset.x, &offset.y].map(|along| usize::from(along.bit(level.into())));
            self.arena().children(node)[2 * south + east]
        })
    }

    /// Four nodes of `level`, which is below the root's: the one that holds `cell`, and those to its
    /// east and south.
    pub fn quad_at(&self, cell: &Point, level: Level) -> Quad {
        let offset = cell - &self.square().corner();
        let side = BigInt::from(1) << level;
        [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(east, south)| self.node_at(&(&offset + &Point::new(&side * east, &side * south)), level))
    }
}

/// The last four bits of a coordinate.
pub(super) fn within_leaf(along: &BigInt) -> usize {
    (0..LEAF_LEVEL).map(|bit| usize::from(along.bit(bit.into())) << bit).sum()
}
