//! Building a tree from cells that come in any order.

use ahash::AHashMap;

use super::ASSEMBLY_LEVEL;
use crate::bits::ones;
use crate::error::Result;
use crate::geometry::Point;
use crate::store::{LEAF_LEVEL, Leaf, Planes, Root, Writer};

/// Gathers single cells into leaves, for each plane.
#[derive(Default)]
pub struct Scatter {
    planes: [AHashMap<[i64; 2], [u16; Leaf::SIDE]>; Planes::MOST],
    /// How many leaves there were, over all planes, when their memory was last checked.
    checked_entries: usize,
}

impl Scatter {
    const REACH: i64 = 1 << 60;
    /// Added to a cell's distance from the middle of a root, so that no place is negative.
    const MIDDLE: i64 = 1 << (ASSEMBLY_LEVEL - 1);

    /// Fails for a cell that is out of reach.
    #[must_use]
    pub fn add(&mut self, cell: [i64; 2]) -> Option<()> {
        self.add_state(cell, 1)
    }

    #[must_use]
    pub fn add_state(&mut self, cell: [i64; 2], state: u8) -> Option<()> {
        cell.iter().all(|along| (1 - Self::REACH..Self::REACH).contains(along)).then(|| {
            let [x, y] = Self::from_corner(cell);
            // The first plane gets an entry for every leaf that any plane has, so that its keys list them all.
            for plane in ones(u64::from(state | 1)) {
                self.planes[plane].entry([x >> LEAF_LEVEL, y >> LEAF_LEVEL]).or_default()[y as usize % Leaf::SIDE] |=
                    u16::from(state >> plane & 1) << (x as usize % Leaf::SIDE);
            }
        })
    }

    /// Whether a cell within reach was added with an odd state.
    pub fn contains(&self, cell: [i64; 2]) -> bool {
        let [x, y] = Self::from_corner(cell);
        let rows = self.planes[0].get(&[x >> LEAF_LEVEL, y >> LEAF_LEVEL]);
        rows.is_some_and(|rows| rows[y as usize % Leaf::SIDE] >> (x as usize % Leaf::SIDE) & 1 == 1)
    }

    fn from_corner([x, y]: [i64; 2]) -> [i64; 2] {
        [x + Self::MIDDLE, y - 1 + Self::MIDDLE]
    }

    /// Fails once there are more leaves than could ever be stored, so that a huge file is stopped before it takes the
    /// memory.
    pub fn check_size(&mut self, writer: &mut Writer) -> Result<()> {
        // An entry takes this much while its table doubles, and later while the leaves are assembled.
        const BYTES_PER_ENTRY: usize = 170;
        const CHECK_INTERVAL: usize = 1 << 10;
        let entries: usize = self.planes.iter().map(|plane| plane.len()).sum();
        if entries >= self.checked_entries + CHECK_INTERVAL {
            self.checked_entries = entries;
            writer.check_room(entries * BYTES_PER_ENTRY)?;
        }
        // Gathering makes no nodes, so nothing else would let other writers in.
        writer.give_way()
    }

    pub fn finish(self, writer: &mut Writer) -> Result<Root> {
        let count = self.planes.iter().rposition(|plane| !plane.is_empty()).map_or(0, |last| last + 1);
        let leaf = |plane: usize, place: &[i64; 2]| {
            self.planes[plane].get(place).map_or(Leaf::EMPTY, |rows| Leaf::from_rows(|y| rows[y]))
        };
        let node = |place: &[i64; 2]| Ok((*place, writer.planes(&Planes::from_fn(count, |plane| leaf(plane, place)))?));
        let nodes = self.planes[0].keys().map(node).collect::<Result<_>>()?;
        writer.assemble(nodes, LEAF_LEVEL, &Point::new(-Self::MIDDLE, 1 - Self::MIDDLE))
    }
}
