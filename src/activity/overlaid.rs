//! Several trees that are walked together.

use std::array;

use crate::error::Result;
use crate::progress::Progress;
use crate::store::{Arena, Level, NodeId};
use crate::tree::Tree;

/// Trees of one store whose roots have one level, so that their nodes lie on each other.
pub struct Overlaid<const N: usize>(pub [Tree; N]);

impl<const N: usize> Overlaid<N> {
    /// Overlays the trees in the store of the first.
    pub fn new(trees: [&Tree; N], progress: &Progress) -> Result<Self> {
        let level = trees.iter().map(|tree| tree.level()).fold(super::BLOCK_LEVEL + 1, Level::max);
        let store = trees[0].store();
        let mut overlaid = trees.map(Tree::clone);
        for tree in &mut overlaid {
            *tree = tree.with_root_of(level, store, progress)?;
        }
        Ok(Self(overlaid))
    }

    pub fn arena(&self) -> &Arena {
        self.0[0].arena()
    }

    pub fn level(&self) -> Level {
        self.0[0].level()
    }

    pub fn roots(&self) -> [NodeId; N] {
        self.0.each_ref().map(Tree::node)
    }

    /// The four quarters of overlaid branches, in reading order.
    pub fn quarters(&self, branches: [NodeId; N]) -> [[NodeId; N]; 4] {
        let children = branches.map(|branch| self.arena().children(branch));
        array::from_fn(|quarter| children.map(|quad| quad[quarter]))
    }
}
