//! Changing how much empty space a root has around its cells.

use crate::error::Result;
use crate::store::{Level, NodeId, Root, Writer, inner_quarters};

impl Writer<'_> {
    /// The same cells in a square of at least `level`.
    pub fn expand(&mut self, mut root: Root, level: Level) -> Result<Root> {
        while root.level < level {
            let mut children = self.arena.children(root.node);
            for (quarter, child) in children.iter_mut().enumerate() {
                let mut padded = [NodeId::EMPTY; 4];
                padded[3 - quarter] = *child;
                *child = self.branch(padded)?;
            }
            root = Root { node: self.branch(children)?, level: root.level + 1 };
        }
        Ok(root)
    }

    /// The same cells in the smallest square that holds them.
    pub(super) fn shrink(&mut self, mut root: Root) -> Result<Root> {
        while root.level > Root::MIN_LEVEL {
            let grandchildren = self.arena.grandchildren(root.node);
            let inner = inner_quarters(grandchildren);
            let live = |nodes: &[NodeId]| nodes.iter().filter(|node| !node.is_empty()).count();
            if live(grandchildren.as_flattened()) > live(&inner) {
                break;
            }
            root = Root { node: self.branch(inner)?, level: root.level - 1 };
        }
        Ok(root)
    }
}
