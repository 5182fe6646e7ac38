//! Union, intersection, difference and XOR. Each distinct pair of nodes is visited once.

use ahash::AHashMap;

use crate::error::Result;
use crate::stack::with_stack_for;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Planes, Root, Writer};

/// How two sets of cells become one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// The cells of either set. Where both have a cell, the second set's state wins.
    Or,
    /// The cells that are in both sets, with the first set's states.
    And,
    Xor,
    /// The cells of the first set that are not in the second.
    Minus,
    /// The cells of the first set whose state differs from the second set's at the same place.
    Unlike,
}

impl Blend {
    fn bits(self, a: u64, b: u64) -> u64 {
        match self {
            Self::Or => a | b,
            Self::And => a & b,
            Self::Xor => a ^ b,
            Self::Minus | Self::Unlike => a & !b,
        }
    }

    fn planes(self, a: &Planes, b: &Planes) -> Planes {
        if self == Self::Unlike {
            let differences = Planes::from_fn(Planes::MOST, |plane| a.leaves[plane].zip(b.leaves[plane], |a, b| a ^ b));
            return a.map(|plane| plane.zip(differences.occupied(), |plane, differs| plane & differs));
        }
        let kept = a.occupied().zip(b.occupied(), |a, b| self.bits(a, b));
        let in_b = b.occupied();
        let from_b = if self == Self::And { Leaf::EMPTY } else { in_b };
        Planes::from_fn(a.count.max(b.count), |plane| {
            let own = a.leaves[plane].zip(from_b, |a, from_b| a & !from_b);
            own.zip(b.leaves[plane].zip(from_b, |b, from_b| b & from_b), |a, b| a | b).zip(kept, |all, kept| all & kept)
        })
    }
}

impl Writer<'_> {
    pub fn blend(&mut self, a: Root, b: Root, blend: Blend) -> Result<Root> {
        let level = a.level.max(b.level);
        let pair = [self.expand(a, level)?.node, self.expand(b, level)?.node];
        let node = with_stack_for(level, || self.blend_nodes(pair, level, blend, &mut AHashMap::new()))?;
        Ok(Root { node, level })
    }

    fn blend_nodes(
        &mut self,
        [a, b]: [NodeId; 2],
        level: Level,
        blend: Blend,
        known: &mut AHashMap<[NodeId; 2], NodeId>,
    ) -> Result<NodeId> {
        if a.is_empty() || b.is_empty() || a == b {
            // Only one set of cells is involved, and it either stays or goes.
            let stays = blend.bits(u64::from(!a.is_empty()), u64::from(!b.is_empty())) == 1;
            return Ok(if stays { a.max(b) } else { NodeId::EMPTY });
        }
        if level == LEAF_LEVEL && !self.arena.is_multistate(a) && !self.arena.is_multistate(b) {
            let cells = self.arena.leaf(a).zip(self.arena.leaf(b), |a, b| blend.bits(a, b));
            // Cropping leaves most leaves as they are, and those need not be looked up.
            return if cells == self.arena.leaf(a) { Ok(a) } else { self.leaf(cells) };
        }
        if level == LEAF_LEVEL {
            return self.planes(&blend.planes(&self.arena.planes(a), &self.arena.planes(b)));
        }
        if let Some(&node) = known.get(&[a, b]) {
            return Ok(node);
        }
        let mut children = self.arena.children(a);
        let others = self.arena.children(b);
        for child in children.into_iter().chain(others) {
            self.arena.prefetch(child);
        }
        for (child, other) in children.iter_mut().zip(others) {
            *child = self.blend_nodes([*child, other], level - 1, blend, known)?;
        }
        let node = if children == self.arena.children(a) { a } else { self.branch(children)? };
        self.remember(known, [a, b], node)?;
        Ok(node)
    }
}
