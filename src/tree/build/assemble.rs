//! Building a tree from nodes of one level, each with its place.

use std::cmp::Ordering;

use crate::error::Result;
use crate::geometry::Point;
use crate::store::{Level, NodeId, Quad, Root, Writer};

/// The nodes lie within one square of this level, so that their places are machine integers.
pub const ASSEMBLY_LEVEL: Level = 62;

impl Writer<'_> {
    /// Joins nodes of `level`, each with its column and row counted from `corner`. It is quickest when
    /// the whole square is centred as a root is, and the nodes are near its middle.
    pub fn assemble(&mut self, mut nodes: Vec<([i64; 2], NodeId)>, mut level: Level, corner: &Point) -> Result<Root> {
        nodes.sort_by(|a, b| z_order(a.0, b.0));
        // Each round joins the siblings, which are next to each other in this order.
        loop {
            let middle = 1 << (ASSEMBLY_LEVEL - 1 - level);
            let touches_middle = |along: &i64| (middle - 1..=middle).contains(along);
            if nodes.iter().all(|(place, _)| place.iter().all(touches_middle)) {
                let node = self.branch(quad(&nodes, [middle - 1; 2]))?;
                let by = corner - &Root { node, level: ASSEMBLY_LEVEL }.corner();
                return self.translate(Root { node, level: level + 1 }, &by);
            }
            let parent = |(place, _): &([i64; 2], NodeId)| place.map(|along| along / 2);
            let (places, quads): (Vec<_>, Vec<_>) = nodes
                .chunk_by(|a, b| parent(a) == parent(b))
                .map(|siblings| (parent(&siblings[0]), quad(siblings, parent(&siblings[0]).map(|along| 2 * along))))
                .unzip();
            nodes = places.into_iter().zip(self.intern_all(&quads)?).collect();
            level += 1;
        }
    }
}

/// Arranges up to four nodes as a quad whose north-west node is in column `left` and row `top`.
fn quad(nodes: &[([i64; 2], NodeId)], [left, top]: [i64; 2]) -> Quad {
    let mut quad = Quad::default();
    nodes.iter().for_each(|&([x, y], node)| quad[(2 * (y - top) + x - left) as usize] = node);
    quad
}

/// The order in which a walk down the tree meets places. The highest bit that differs decides.
fn z_order([ax, ay]: [i64; 2], [bx, by]: [i64; 2]) -> Ordering {
    if (ax ^ bx).leading_zeros() < (ay ^ by).leading_zeros() { ax.cmp(&bx) } else { ay.cmp(&by) }
}
