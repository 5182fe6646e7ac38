//! Counting cells, once for each distinct node.

use std::iter::Sum;
use std::mem;
use std::sync::atomic::Ordering::Relaxed;

use ahash::AHashMap;
use num_bigint::BigUint;

use super::motion::MOTION;
use super::{Arena, LEAF_LEVEL, Leaf, Level, NodeId, Root};
use crate::stack::with_stack_for;

/// What a branch remembers of its population, in 32 bits. Zero, or a motion, means that it is not yet counted.
#[derive(Clone, Copy)]
struct PopulationMemo(u32);

impl PopulationMemo {
    /// A memo without this bit is an exact count. With it, the other bits are a density as an `f32`.
    const TOO_MANY: u32 = 1 << 31;

    fn exact(self) -> Option<u32> {
        (self.0 < Self::TOO_MANY).then_some(self.0)
    }

    fn density(self, level: Level) -> f32 {
        // This is 4^-level, built from its exponent bits. It is 0 where an `f32` could not hold it.
        let per_cell = f32::from_bits(127u32.saturating_sub(2 * level) << 23);
        self.exact().map_or(f32::from_bits(self.0 & !Self::TOO_MANY), |count| count as f32 * per_cell)
    }
}

impl Arena {
    pub fn population(&self, root: Root) -> BigUint {
        let memo = match self.slot(root.node).population.load(Relaxed) {
            0 | MOTION.. => with_stack_for(root.level, || self.population_memo(root.node, root.level)),
            known => PopulationMemo(known),
        };
        memo.exact().map_or_else(|| self.large_population(root), BigUint::from)
    }

    /// Like [`population`](Self::population), for a tree that StreamLife goes on with. It writes no memo, since that would
    /// erase the motions that the next step needs.
    pub fn population_keeping_motions(&self, root: Root) -> BigUint {
        self.count_cells(root, |leaf| self.occupied(leaf))
    }

    /// The number of cells whose state is odd.
    pub fn odd_population(&self, root: Root) -> BigUint {
        self.count_cells(root, |leaf| self.leaf(self.plane_leaves(leaf)[0]))
    }

    /// Counts the `cells` of each node of level 4, with a table of its own in place of the memos.
    fn count_cells(&self, root: Root, cells: impl Fn(NodeId) -> Leaf) -> BigUint {
        fn count<T: Clone + From<u32> + Sum>(
            arena: &Arena,
            Root { node, level }: Root,
            cells: &impl Fn(NodeId) -> Leaf,
            known: &mut AHashMap<NodeId, T>,
        ) -> T {
            if level == LEAF_LEVEL || node.is_empty() {
                return cells(node).population().into();
            }
            if let Some(count) = known.get(&node) {
                return count.clone();
            }
            let children = arena.children(node);
            children.iter().for_each(|&child| arena.prefetch(child));
            let total: T =
                children.into_iter().map(|node| count(arena, Root { node, level: level - 1 }, cells, known)).sum();
            known.insert(node, total.clone());
            total
        }
        match root.level {
            ..64 => count::<u128>(self, root, &cells, &mut AHashMap::new()).into(),
            _ => with_stack_for(root.level, || count(self, root, &cells, &mut AHashMap::new())),
        }
    }

    /// The fraction of a node's cells that are alive. It rounds to 0 in a vast and nearly empty node.
    #[inline]
    pub fn density(&self, node: NodeId, level: Level) -> f32 {
        self.population_memo(node, level).density(level)
    }

    #[inline]
    fn population_memo(&self, node: NodeId, level: Level) -> PopulationMemo {
        if level == LEAF_LEVEL {
            return PopulationMemo(self.occupied(node).population());
        }
        match self.slot(node).population.load(Relaxed) {
            0 | MOTION.. if !node.is_empty() => self.count_children(node, level),
            known => PopulationMemo(known),
        }
    }

    fn count_children(&self, branch: NodeId, level: Level) -> PopulationMemo {
        let children = self.children(branch);
        children.iter().for_each(|&child| self.prefetch(child));
        let parts = children.map(|child| self.population_memo(child, level - 1));
        let sum: u64 = parts.iter().map(|part| u64::from(part.0)).sum();
        let memo = if sum < u64::from(PopulationMemo::TOO_MANY) {
            sum as u32
        } else {
            (parts.iter().map(|part| part.density(level - 1)).sum::<f32>() / 4.0).to_bits() | PopulationMemo::TOO_MANY
        };
        // Threads may race here, but each writes something true.
        self.slot(branch).population.store(memo, Relaxed);
        PopulationMemo(memo)
    }

    /// Counts a population that is too large for a memo. This goes down a level at a time, counting how often each node
    /// occurs, until it reaches nodes with exact counts. So it holds big numbers for one level only, where adding up
    /// from below would hold them for all levels.
    fn large_population(&self, root: Root) -> BigUint {
        let mut total = BigUint::ZERO;
        let mut occurrences = AHashMap::from([(root.node, BigUint::from(1u8))]);
        for level in (LEAF_LEVEL..=root.level).rev() {
            for (node, times) in mem::take(&mut occurrences) {
                match self.population_memo(node, level).exact() {
                    Some(count) => total += times * count,
                    None => {
                        for child in self.children(node) {
                            *occurrences.entry(child).or_default() += &times;
                        }
                    }
                }
            }
        }
        total
    }
}
