//! Nodes and their handles.
//!
//! A node of level L is a square of 2^L cells a side. At level 4 it is a [`Leaf`](super::Leaf) of
//! bits, and above that it is a branch: four nodes of the level below.
//!
//! The store keeps one copy of each distinct node ("hash-consing"), so two squares hold the same
//! cells exactly when their handles are equal. Three things follow. Repetition costs nothing: a
//! million identical blocks are one node. Nodes never change, so an old root is a complete
//! snapshot that shares whatever has not changed since. And any fact about a square, above all its
//! future, can be written in its node once and serves every place and time at which it recurs.
//!
//! A node knows neither its position nor its level. Whoever walks the tree counts levels down.

/// The base-2 logarithm of a node's side.
pub type Level = u32;

pub const LEAF_LEVEL: Level = 4;

/// A node's place in its store. It means nothing once the node is collected, so anything that
/// outlives a [`Writer`](super::Writer) holds a [`Tree`](crate::tree::Tree) instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct NodeId(pub(super) u32);

impl NodeId {
    /// The empty square, of any level. Its children and its future are itself.
    pub const EMPTY: Self = Self(0);
    /// The last child of every [multi-state node](super::planes) and [pair](super::pairs), and of nothing else.
    pub(super) const MARK: Self = Self(1);
    /// Those two handles are in no index, and are never collected.
    pub(super) const RESERVED: usize = 2;

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Four squares in reading order: north-west, north-east, south-west, south-east.
pub type Quad = [NodeId; 4];

/// The quarters that meet in the middle of four nodes, given the children of each.
pub fn inner_quarters([nw, ne, sw, se]: [Quad; 4]) -> Quad {
    [nw[3], ne[2], sw[1], se[0]]
}

/// The top node of a tree, with its level. Its centre is at a [fixed place](crate::tree) on the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root {
    pub node: NodeId,
    pub level: Level,
}

impl Root {
    /// A root is always a branch, so that it can grow and shrink about its centre.
    pub const MIN_LEVEL: Level = LEAF_LEVEL + 1;
    pub const EMPTY: Self = Self { node: NodeId::EMPTY, level: Self::MIN_LEVEL };
}
