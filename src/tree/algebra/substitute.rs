//! Putting a square of cells in the place of each live cell, once for each distinct node.

use ahash::AHashMap;

use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::number::LIMIT_LOG2;
use crate::progress::Progress;
use crate::stack::with_stack_for;
use crate::store::{LEAF_LEVEL, Leaf, Level, NodeId, Root, Writer};
use crate::tree::Tree;

use super::Blend;

struct Substitution {
    tile: NodeId,
    known: AHashMap<NodeId, NodeId>,
}

impl Substitution {
    fn of_node(&mut self, writer: &mut Writer, node: NodeId, level: Level) -> Result<NodeId> {
        if node.is_empty() {
            return Ok(node);
        }
        if let Some(&known) = self.known.get(&node) {
            return Ok(known);
        }
        let image = if level == LEAF_LEVEL {
            self.of_cells(writer, &writer.arena.occupied(node), [0, 0], Leaf::SIDE)?
        } else {
            let mut children = writer.arena.children(node);
            for child in &mut children {
                *child = self.of_node(writer, *child, level - 1)?;
            }
            writer.branch(children)?
        };
        writer.remember(&mut self.known, node, image)?;
        Ok(image)
    }

    /// The image of a square within a leaf.
    fn of_cells(&self, writer: &mut Writer, leaf: &Leaf, [x, y]: [usize; 2], side: usize) -> Result<NodeId> {
        if side == 1 {
            return Ok(if leaf.is_alive(x, y) { self.tile } else { NodeId::EMPTY });
        }
        let (half, mut children) = (side / 2, [NodeId::EMPTY; 4]);
        for (quarter, child) in children.iter_mut().enumerate() {
            *child = self.of_cells(writer, leaf, [x + quarter % 2 * half, y + quarter / 2 * half], half)?;
        }
        writer.branch(children)
    }
}

impl Tree {
    /// A copy of `stamp` for each live cell, moved by 2^`level` times that cell's coordinates. The level is at least a
    /// leaf's, and the stamp spans only a few squares of that level.
    pub fn substituted(&self, stamp: &Self, level: Level, progress: &Progress) -> Result<Self> {
        let mut copies = Self::empty(self.store());
        let Some(bounds) = stamp.bounds() else { return Ok(copies) };
        if u64::from(self.level() + level) > LIMIT_LOG2 {
            return Err(Error::TooLarge);
        }
        let stamp = stamp.with_root_of(stamp.level().max(level + 1), self.store(), progress)?;
        // The stamp is cut along the lines between nodes, so that its pieces need no moving.
        let (first, end, side) = (Root::align(&bounds.corner(), level), bounds.end(), &Point::new(1, 1) << level);
        let along = |first, end, side| {
            std::iter::successors(Some(first), move |at| Some(at + side)).take_while(move |at| at < end)
        };
        for y in along(first.y.clone(), &end.y, &side.y) {
            for x in along(first.x.clone(), &end.x, &side.x) {
                let corner = Point::new(x, y.clone());
                let mut substitution = Substitution { tile: stamp.quad_at(&corner, level)[0], known: AHashMap::new() };
                if substitution.tile.is_empty() {
                    continue;
                }
                let by = &(&(&corner - &Root::origin()) >> level) + &Root::origin();
                let more = self.edit(progress, |writer, root| {
                    let root = writer.translate(root, &by)?;
                    let node = with_stack_for(root.level, || substitution.of_node(writer, root.node, root.level))?;
                    Ok(Root { node, level: root.level + level })
                })?;
                copies = copies.blend(&more, Blend::Or, progress)?;
            }
        }
        Ok(copies)
    }
}
