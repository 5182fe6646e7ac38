//! Telling whether a node that HashLife has to solve is one that StreamLife would have skipped.

use super::motion::{directions_seen, opposed_axes};
use crate::engine::hashlife::squares::KERNEL_LEVEL;
use crate::engine::kernel::Kernel;
use crate::store::{Arena, Level, NodeId};

const MOST_BLOCKS: usize = 32;

/// How many of the sampled nodes were of each kind.
#[derive(Clone, Copy, Default)]
pub struct Samples {
    /// Nodes with nothing but ships, of which some move in opposite directions.
    pub opposed: u64,
    /// Nodes with nothing but ships, of which none are opposed.
    pub one_way: u64,
    pub other: u64,
}

impl Samples {
    pub const ONE_OTHER: Self = Self { opposed: 0, one_way: 0, other: 1 };

    /// Classifies one node by its first few blocks. The answer is only an estimate, since this finds no lanes and makes
    /// no nodes.
    pub fn of(arena: &Arena, kernel: &mut Kernel, node: NodeId, level: Level) -> Self {
        let mut to_visit = vec![(node, level)];
        let mut blocks = 0;
        let mut seen = 0;
        while let Some((node, level)) = to_visit.pop()
            && blocks < MOST_BLOCKS
        {
            let children = arena.children(node);
            if level > KERNEL_LEVEL {
                to_visit.extend(children.into_iter().filter(|child| !child.is_empty()).map(|child| (child, level - 1)));
                continue;
            }
            blocks += 1;
            match directions_seen(kernel, &children.map(|leaf| arena.leaf(leaf))) {
                0 => return Self::ONE_OTHER,
                // The block seems to move in every direction, because its cells are all at its rim. That tells nothing.
                u8::MAX => {}
                directions => seen |= directions,
            }
        }
        let opposed = u64::from(opposed_axes(seen, seen) != 0);
        Self { opposed, one_way: 1 - opposed, other: 0 }
    }

    pub fn total(self) -> u64 {
        self.opposed + self.one_way + self.other
    }

    /// Combines the counts of each kind.
    pub fn zip(self, with: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self {
            opposed: combine(self.opposed, with.opposed),
            one_way: combine(self.one_way, with.one_way),
            other: combine(self.other, with.other),
        }
    }
}
