//! Two nodes of one level, laid over each other, under one handle. StreamLife steps these.
//!
//! A pair is a branch whose children are its two halves, nothing, and a mark. So it is interned, given
//! results and collected like any other. A pair may be remembered as a result, but is never part of a tree.
//! A node that is not a pair counts as a pair whose second half is empty.

use std::hint::select_unpredictable;

use super::{Arena, NodeId, Quad};

/// The children of the branch that stands for two halves.
pub fn pair_children([first, second]: [NodeId; 2]) -> Quad {
    [first, second, NodeId::EMPTY, NodeId::MARK]
}

impl Arena {
    #[inline]
    pub fn halves(&self, node: NodeId) -> [NodeId; 2] {
        let [first, second, _, last] = self.children(node);
        select_unpredictable((last == NodeId::MARK) & !self.is_leaf(node), [first, second], [node, NodeId::EMPTY])
    }
}
