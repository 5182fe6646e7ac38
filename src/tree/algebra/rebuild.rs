//! Making a tree again with each leaf changed, once for each distinct node.

use super::{LEAF_LEVEL, Level, NodeId, NodeNumbers, Planes, Square, Writer, with_stack_for};
use crate::error::Result;

impl Writer<'_> {
    /// `order` says which child goes to each quarter. `change` gives `None` for a leaf that stays.
    pub(super) fn rebuild(
        &mut self,
        Square { node, level }: Square,
        order: [usize; 4],
        change: impl Fn(&Planes) -> Option<Planes> + Sync,
    ) -> Result<Square> {
        let node = with_stack_for(level, || self.image((node, level), order, &change, &mut NodeNumbers::default()))?;
        Ok(Square { node, level })
    }

    /// `known` holds each image's handle plus one.
    fn image(
        &mut self,
        (node, level): (NodeId, Level),
        order: [usize; 4],
        change: &impl Fn(&Planes) -> Option<Planes>,
        known: &mut NodeNumbers,
    ) -> Result<NodeId> {
        if node.is_empty() {
            return Ok(node);
        }
        if let Some(handle) = known.get(node).checked_sub(1) {
            return Ok(NodeId(handle));
        }
        let image = if level == LEAF_LEVEL {
            change(&self.arena.planes(node)).map_or(Ok(node), |planes| self.planes(&planes))?
        } else {
            let mut children = order.map(|quarter| self.arena.children(node)[quarter]);
            for child in &mut children {
                *child = self.image((*child, level - 1), order, change, known)?;
            }
            self.branch(children)?
        };
        known.set(node, image.0 + 1);
        Ok(image)
    }
}
