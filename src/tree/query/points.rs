//! What is at or near a point.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use crate::geometry::Point;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Quad};
use crate::tree::Tree;
use crate::tree::coordinates::within_leaf;

impl Tree {
    pub fn state(&self, cell: &Point) -> u8 {
        let root = self.root();
        let offset = cell - &root.corner();
        self.arena().planes(self.node_at(&offset, LEAF_LEVEL)).state(within_leaf(&offset.x), within_leaf(&offset.y))
    }

    pub fn states(&self, cells: impl IntoIterator<Item = [i64; 2]>) -> Vec<u8> {
        let (arena, root) = (self.arena(), self.root());
        let Point { x: left, y: top } = root.corner();
        let (Some(left), Some(top), true) = (left.to_i128(), top.to_i128(), root.level < i128::BITS - 1) else {
            return cells.into_iter().map(|[x, y]| self.state(&Point::new(x, y))).collect();
        };
        let state = |[x, y]: [i64; 2]| {
            let [x, y] = [i128::from(x) - left, i128::from(y) - top];
            let mut node = if (x | y) >> root.level == 0 { root.node } else { NodeId::EMPTY };
            for level in (LEAF_LEVEL..root.level).rev() {
                node = arena.children(node)[(2 * (y >> level & 1) + (x >> level & 1)) as usize];
            }
            arena.planes(node).state(x as usize % Leaf::SIDE, y as usize % Leaf::SIDE)
        };
        cells.into_iter().map(state).collect()
    }

    /// A live cell that is about as near to `target` as any. The search follows the few nearest nodes of each level.
    pub fn live_cell_near(&self, target: &Point) -> Option<Point> {
        const FOLLOWED: usize = 12;
        let (arena, root) = (self.arena(), self.root());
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
            let leaf = arena.occupied(*leaf);
            let places = (0..Leaf::SIDE).flat_map(|y| (0..Leaf::SIDE).map(move |x| (x, y)));
            places.filter(move |&(x, y)| leaf.is_alive(x, y)).map(move |(x, y)| corner + &Point::new(x, y))
        });
        cells.min_by_key(|cell| distance(cell, 0))
    }

    /// The node of `level` that holds the cell at `offset` from the root's corner.
    fn node_at(&self, offset: &Point, level: Level) -> NodeId {
        let root = self.root();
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
        let offset = cell - &self.root().corner();
        let side = BigInt::from(1) << level;
        [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|(east, south)| self.node_at(&(&offset + &Point::new(&side * east, &side * south)), level))
    }
}
