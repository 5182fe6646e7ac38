//! Building a tree from pieces that come in any order.

use ahash::AHashMap;

use super::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Quad, Square, Writer, ones};
use crate::error::Result;
use crate::geometry::Point;

/// Pieces lie within one node of this level, so that their places are machine integers.
pub const SCATTER_LEVEL: Level = 62;

impl Writer<'_> {
    /// Joins nodes of `level`, each with its column and row counted from `corner`.
    pub fn assemble(&mut self, mut nodes: Vec<([i64; 2], NodeId)>, level: Level, corner: &Point) -> Result<Square> {
        for _ in level..SCATTER_LEVEL {
            let mut parents = AHashMap::<[i64; 2], Quad>::new();
            for ([x, y], node) in nodes.drain(..) {
                parents.entry([x / 2, y / 2]).or_default()[(y % 2 * 2 + x % 2) as usize] = node;
            }
            for (place, children) in parents {
                nodes.push((place, self.branch(children)?));
            }
        }
        self.place(nodes.pop().map_or(NodeId::EMPTY, |(_, root)| root), SCATTER_LEVEL, corner)
    }
}

/// Gathers single cells into leaves, for each plane.
#[derive(Default)]
pub struct Scatter([AHashMap<[i64; 2], [u16; Leaf::SIDE]>; Planes::MOST]);

impl Scatter {
    const REACH: i64 = 1 << 60;

    /// Fails for a cell that is out of reach.
    #[must_use]
    pub fn add(&mut self, cell: [i64; 2]) -> Option<()> {
        self.add_state(cell, 1)
    }

    #[must_use]
    pub fn add_state(&mut self, cell: [i64; 2], state: u8) -> Option<()> {
        cell.iter().all(|along| (1 - Self::REACH..Self::REACH).contains(along)).then(|| {
            let [x, y] = [cell[0] + Self::REACH, cell[1] - 1 + Self::REACH];
            // The first plane lists every place that any has.
            for plane in ones(u64::from(state | 1)) {
                self.0[plane].entry([x >> LEAF_LEVEL, y >> LEAF_LEVEL]).or_default()[y as usize % Leaf::SIDE] |=
                    u16::from(state >> plane & 1) << (x as usize % Leaf::SIDE);
            }
        })
    }

    /// Stops a file whose leaves could never be stored before they take the memory.
    pub fn check_size(&self, writer: &Writer) -> Result<()> {
        if self.0[0].len() > writer.store.max_nodes() / 2 { Err(writer.store.out_of_memory()) } else { Ok(()) }
    }

    pub fn finish(self, writer: &mut Writer) -> Result<Square> {
        let count = self.0.iter().rposition(|plane| !plane.is_empty()).map_or(0, |last| last + 1);
        let leaf = |plane: usize, place: &[i64; 2]| {
            self.0[plane].get(place).map_or(Leaf::EMPTY, |rows| Leaf::from_rows(|y| rows[y]))
        };
        let node = |place: &[i64; 2]| Ok((*place, writer.planes(&Planes::from_fn(count, |plane| leaf(plane, place)))?));
        let nodes = self.0[0].keys().map(node).collect::<Result<_>>()?;
        writer.assemble(nodes, LEAF_LEVEL, &Point::new(-Self::REACH, 1 - Self::REACH))
    }
}
