//! Counting cells, once for each distinct node.

use std::sync::atomic::Ordering::Relaxed;

use ahash::AHashMap;
use num_bigint::BigUint;

use super::{Arena, LEAF_LEVEL, Level, NodeId, Tree, with_stack_for};

/// What a branch remembers of its population, in 32 bits. Zero means that it is not yet counted.
#[derive(Clone, Copy)]
struct Census(u32);

impl Census {
    /// Below this bit is an exact count. With it, the other bits are a density as an `f32`.
    const CROWDED: u32 = 1 << 31;

    fn exact(self) -> Option<u32> {
        (self.0 < Self::CROWDED).then_some(self.0)
    }

    fn density(self, level: Level) -> f32 {
        // 4^-level, built from its exponent bits. It is 0 where an `f32` could not hold it.
        let per_cell = f32::from_bits(127u32.saturating_sub(2 * level) << 23);
        self.exact().map_or(f32::from_bits(self.0 & !Self::CROWDED), |count| count as f32 * per_cell)
    }
}

impl Arena {
    /// The share of a node's cells that are alive. It rounds to 0 in a vast and nearly empty node.
    #[inline]
    pub fn density(&self, node: NodeId, level: Level) -> f32 {
        self.census(node, level).density(level)
    }

    #[inline]
    fn census(&self, node: NodeId, level: Level) -> Census {
        if level == LEAF_LEVEL {
            return Census(self.occupied(node).population());
        }
        match self.slot(node).census.load(Relaxed) {
            0 if !node.is_empty() => self.take_census(node, level),
            known => Census(known),
        }
    }

    fn take_census(&self, branch: NodeId, level: Level) -> Census {
        let children = self.children(branch);
        children.iter().for_each(|&child| self.prefetch(child));
        let parts = children.map(|child| self.census(child, level - 1));
        let sum: u64 = parts.iter().map(|part| u64::from(part.0)).sum();
        let census = if sum < u64::from(Census::CROWDED) {
            sum as u32
        } else {
            (parts.iter().map(|part| part.density(level - 1)).sum::<f32>() / 4.0).to_bits() | Census::CROWDED
        };
        // Threads may race here, but they write the same value.
        self.slot(branch).census.store(census, Relaxed);
        Census(census)
    }

    fn population(&self, node: NodeId, level: Level, crowded: &mut AHashMap<NodeId, BigUint>) -> BigUint {
        if let Some(count) = self.census(node, level).exact() {
            return count.into();
        }
        if let Some(count) = crowded.get(&node) {
            return count.clone();
        }
        let count: BigUint = self.children(node).iter().map(|&child| self.population(child, level - 1, crowded)).sum();
        crowded.insert(node, count.clone());
        count
    }
}

impl Tree {
    pub fn population(&self) -> BigUint {
        let root = self.square();
        match Census(self.arena().slot(root.node).census.load(Relaxed)).exact() {
            Some(count @ 1..) => count.into(),
            _ => with_stack_for(root.level, || self.arena().population(root.node, root.level, &mut AHashMap::new())),
        }
    }
}
