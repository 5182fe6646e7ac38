//! Whether two trees hold the same cells.

use std::sync::Arc;

use ahash::{AHashMap, AHashSet};
use xxhash_rust::xxh3::xxh3_64;

use crate::stack::with_stack_for;
use crate::store::{Arena, LEAF_LEVEL, Level, NodeId};
use crate::tree::Tree;

/// Two trees in one store are compared by their handles alone. Across two stores, each distinct node is visited once.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        if Arc::ptr_eq(self.store(), other.store()) {
            return self.root() == other.root();
        }
        let (arenas, nodes) = ([self, other].map(Self::arena), [self, other].map(Self::node));
        self.level() == other.level()
            && with_stack_for(self.level(), || are_equal(arenas, nodes, self.level(), &mut AHashSet::new()))
    }
}

/// A pair in `seen` was equal, or else the comparison would have ended there.
fn are_equal(arenas: [&Arena; 2], nodes: [NodeId; 2], level: Level, seen: &mut AHashSet<[NodeId; 2]>) -> bool {
    if nodes.contains(&NodeId::EMPTY) {
        return nodes == [NodeId::EMPTY; 2];
    }
    if level == LEAF_LEVEL {
        return arenas[0].planes(nodes[0]).leaves == arenas[1].planes(nodes[1]).leaves;
    }
    let mut pairs = arenas[0].children(nodes[0]).into_iter().zip(arenas[1].children(nodes[1]));
    !seen.insert(nodes) || pairs.all(|pair| are_equal(arenas, pair.into(), level - 1, seen))
}

impl Tree {
    /// A hash of the cells. Equal trees have equal digests, whatever their stores and on any machine. Checkpoints
    /// record the digest, so the way that it is computed must not change.
    pub fn digest(&self) -> u64 {
        let digest = |known: &mut _| digest(self.arena(), self.node(), self.level(), known);
        with_stack_for(self.level(), || digest(&mut AHashMap::new()))
    }
}

fn digest(arena: &Arena, node: NodeId, level: Level, known: &mut AHashMap<NodeId, u64>) -> u64 {
    if node.is_empty() {
        return 0;
    }
    if level == LEAF_LEVEL {
        let planes = arena.planes(node);
        return xxh3_64(bytemuck::cast_slice(&planes.leaves[..planes.count]));
    }
    if let Some(&known) = known.get(&node) {
        return known;
    }
    let own =
        xxh3_64(arena.children(node).map(|child| digest(arena, child, level - 1, known).to_le_bytes()).as_flattened());
    known.insert(node, own);
    own
}
