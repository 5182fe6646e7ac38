//! How many live cells there are, and the rectangle that holds them.

use num_bigint::BigUint;

use crate::geometry::{Bounds, Point};
use crate::store::{LEAF_LEVEL, Leaf, NodeId};
use crate::tree::Tree;

#[derive(Clone, Copy)]
enum CompassSide {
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
        if self.is_empty() {
            return None;
        }
        let [west, east, north, south] = [CompassSide::West, CompassSide::East, CompassSide::North, CompassSide::South]
            .map(|side| self.margin(side));
        let side = BigUint::from(1u8) << self.root().level;
        let (width, height) = (&side - &west - east, side - &north - south);
        let Point { x, y } = &self.root().corner() + &Point::new(west, north);
        Some(Bounds { x, y, width, height })
    }

    /// The number of empty lines along one side of the root. It follows only the distinct nodes
    /// that are nearest to that side.
    fn margin(&self, side: CompassSide) -> BigUint {
        let (arena, root) = (self.arena(), self.root());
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
            for &node in &next {
                arena.prefetch(node);
            }
            nearest = next;
        }
        margin + nearest.iter().map(|&leaf| side.margin(arena.occupied(leaf))).min().unwrap_or(0)
    }
}
