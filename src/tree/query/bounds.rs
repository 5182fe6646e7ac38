//! How many live cells there are, and the rectangle that holds them.

use num_bigint::BigUint;

use crate::geometry::{Bounds, Point};
use crate::store::{Arena, LEAF_LEVEL, Leaf, Level, NodeId};
use crate::tree::Tree;

#[derive(Clone, Copy)]
pub(in crate::tree) enum CompassSide {
    West,
    East,
    North,
    South,
}

impl CompassSide {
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
    pub fn population(&self) -> BigUint {
        self.arena().population(self.root())
    }

    pub fn odd_population(&self) -> BigUint {
        self.arena().odd_population(self.root())
    }

    pub fn population_keeping_motions(&self) -> BigUint {
        self.arena().population_keeping_motions(self.root())
    }

    /// The smallest rectangle that holds every live cell.
    pub fn bounds(&self) -> Option<Bounds> {
        self.node().bounds(self.arena(), self.level(), &self.corner())
    }
}

/// Some of the cells of a square, which can be followed down a tree.
pub(in crate::tree) trait Cells: Copy + Ord {
    fn is_blank(self) -> bool;
    fn quarter(self, arena: &Arena, quarter: usize) -> Self;
    fn of_leaf(self, arena: &Arena) -> Leaf;
    fn prefetch(self, _: &Arena) {}

    /// The smallest rectangle that holds them, if the square has this level and this top left cell.
    fn bounds(self, arena: &Arena, level: Level, corner: &Point) -> Option<Bounds> {
        if self.is_blank() {
            return None;
        }
        let [west, east, north, south] = [CompassSide::West, CompassSide::East, CompassSide::North, CompassSide::South]
            .map(|side| self.margin(arena, level, side));
        let side = BigUint::from(1u8) << level;
        let (width, height) = (&side - &west - east, side - &north - south);
        let Point { x, y } = corner + &Point::new(west, north);
        Some(Bounds { x, y, width, height })
    }

    /// The number of blank lines along one side. It follows only the distinct nodes that are nearest to that side.
    fn margin(self, arena: &Arena, level: Level, side: CompassSide) -> BigUint {
        let mut margin = BigUint::ZERO;
        let mut nearest = vec![self];
        for level in (LEAF_LEVEL..level).rev() {
            let [near, far] = side.near_and_far();
            let parts_in = |half: [usize; 2]| -> Vec<Self> {
                let parts = nearest.iter().flat_map(|cells| half.map(|quarter| cells.quarter(arena, quarter)));
                parts.filter(|part| !part.is_blank()).collect()
            };
            let mut next = parts_in(near);
            if next.is_empty() {
                margin.set_bit(level.into(), true);
                next = parts_in(far);
            }
            next.sort_unstable();
            next.dedup();
            next.iter().for_each(|part| part.prefetch(arena));
            nearest = next;
        }
        margin + nearest.iter().map(|leaf| side.margin(leaf.of_leaf(arena))).min().unwrap_or(0)
    }
}

/// A node's live cells.
impl Cells for NodeId {
    fn is_blank(self) -> bool {
        self.is_empty()
    }

    fn quarter(self, arena: &Arena, quarter: usize) -> Self {
        arena.children(self)[quarter]
    }

    fn of_leaf(self, arena: &Arena) -> Leaf {
        arena.occupied(self)
    }

    fn prefetch(self, arena: &Arena) {
        arena.prefetch(self);
    }
}
