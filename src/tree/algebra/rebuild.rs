//! Making a tree again with each leaf changed, or in another store, once for each distinct node.

use std::sync::Arc;

use crate::error::Result;
use crate::stack::with_stack_for;
use crate::store::{Arena, LEAF_LEVEL, Level, NodeId, NodeMap, Planes, Root, Writer};
use crate::tree::Tree;

const SAME_ORDER: [usize; 4] = [0, 1, 2, 3];

impl Writer<'_> {
    /// A tree's root in this writer's store. A tree from another store is copied.
    pub fn import(&mut self, tree: &Tree) -> Result<Root> {
        if Arc::ptr_eq(self.store, tree.store()) {
            self.hold(tree.node());
            return Ok(tree.root());
        }
        Rebuild::new(tree.arena(), SAME_ORDER, |planes| Some(*planes)).root(self, tree.root())
    }

    /// Applies `change` to each leaf. It returns `None` for a leaf that stays as it is.
    pub(super) fn rebuild(&mut self, root: Root, change: impl Fn(&Planes) -> Option<Planes>) -> Result<Root> {
        Rebuild::new(self.arena, SAME_ORDER, change).root(self, root)
    }

    /// `order` says which child of each branch goes to each quarter.
    pub(super) fn rearrange(
        &mut self,
        root: Root,
        order: [usize; 4],
        change: impl Fn(&Planes) -> Planes,
    ) -> Result<Root> {
        Rebuild::new(self.arena, order, |planes| Some(change(planes))).root(self, root)
    }
}

struct Rebuild<'a, F> {
    source: &'a Arena,
    order: [usize; 4],
    change: F,
    images: NodeMap,
}

impl<'a, F: Fn(&Planes) -> Option<Planes>> Rebuild<'a, F> {
    fn new(source: &'a Arena, order: [usize; 4], change: F) -> Self {
        Self { source, order, change, images: NodeMap::default() }
    }

    fn root(&mut self, writer: &mut Writer, Root { node, level }: Root) -> Result<Root> {
        Ok(Root { node: with_stack_for(level, || self.image(writer, node, level))?, level })
    }

    fn image(&mut self, writer: &mut Writer, node: NodeId, level: Level) -> Result<NodeId> {
        if node.is_empty() {
            return Ok(node);
        }
        if let Some(image) = self.images.get(node) {
            return Ok(image);
        }
        let image = if level == LEAF_LEVEL {
            (self.change)(&self.source.planes(node)).map_or(Ok(node), |planes| writer.planes(&planes))?
        } else {
            let mut children = self.order.map(|quarter| self.source.children(node)[quarter]);
            for child in &mut children {
                *child = self.image(writer, *child, level - 1)?;
            }
            writer.branch(children)?
        };
        self.images.insert(node, image);
        Ok(image)
    }
}
