//! Cells with more than two states.
//!
//! A state is a binary number, and each of its bits lies in a *plane*, which is an ordinary [`Leaf`].
//! Where only the first plane has any cells, that leaf is the node. Elsewhere the node of level 4 is
//! a *multi-state node*: a branch whose children are two planes, a node for the planes above those, and
//! a mark that no ordinary branch has. So two-state patterns pay nothing, and the index, the collector and
//! everything above level 4 are the same for any number of states.

use super::{Arena, Leaf, NodeId, Quad};

/// The states of 16×16 cells.
#[derive(Clone, Copy, Default)]
pub struct Planes {
    pub leaves: [Leaf; Self::MOST],
    /// The number of planes in use. The leaves from this index on are empty.
    pub count: usize,
}

impl Planes {
    pub const MOST: usize = 8;

    pub fn from_fn(count: usize, mut plane: impl FnMut(usize) -> Leaf) -> Self {
        let mut planes = Self { count, ..Self::default() };
        (0..count).for_each(|index| planes.leaves[index] = plane(index));
        planes
    }

    pub fn from_states(state: impl Fn(usize, usize) -> u8) -> Self {
        let states: [[u8; Leaf::SIDE]; Leaf::SIDE] = std::array::from_fn(|y| std::array::from_fn(|x| state(x, y)));
        let row =
            |plane: usize, y: usize| (0..).zip(states[y]).map(|(x, state)| u16::from(state >> plane & 1) << x).sum();
        let all = states.as_flattened().iter().fold(0, |all, state| all | state);
        Self::from_fn(Self::needed_for(all), |plane| Leaf::from_rows(|y| row(plane, y)))
    }

    pub fn needed_for(state: u8) -> usize {
        (u8::BITS - state.leading_zeros()) as usize
    }

    /// The cells whose state is not 0.
    pub fn occupied(&self) -> Leaf {
        self.leaves[..self.count].iter().fold(Leaf::EMPTY, |all, &plane| all.zip(plane, |a, b| a | b))
    }

    pub fn state(&self, x: usize, y: usize) -> u8 {
        (0..self.count).map(|plane| u8::from(self.leaves[plane].is_alive(x, y)) << plane).sum()
    }

    pub fn map(&self, change: impl Fn(Leaf) -> Leaf) -> Self {
        Self::from_fn(self.count, |plane| change(self.leaves[plane]))
    }
}

/// The children of the multi-state node for these planes, or `None` if the first is the only one with cells.
pub fn multistate_children(first: NodeId, second: NodeId, above: NodeId) -> Option<Quad> {
    (!second.is_empty() || !above.is_empty()).then_some([first, second, above, NodeId::MARK])
}

impl Arena {
    /// Whether a node of level 4 has states above 1.
    #[inline]
    pub fn is_multistate(&self, node: NodeId) -> bool {
        !self.is_leaf(node) && !node.is_empty()
    }

    /// The leaves of a node of level 4, from the first plane up. Planes that the node lacks are empty.
    #[inline]
    pub fn plane_leaves(&self, mut node: NodeId) -> [NodeId; Planes::MOST] {
        let (mut leaves, mut count) = ([NodeId::EMPTY; Planes::MOST], 0);
        while self.is_multistate(node) {
            [leaves[count], leaves[count + 1], node, _] = self.children(node);
            count += 2;
        }
        if !node.is_empty() {
            leaves[count] = node;
        }
        leaves
    }

    #[inline]
    pub fn planes(&self, node: NodeId) -> Planes {
        let leaves = self.plane_leaves(node);
        let count = leaves.iter().rposition(|leaf| !leaf.is_empty()).map_or(0, |last| last + 1);
        Planes::from_fn(count, |plane| self.leaf(leaves[plane]))
    }

    #[inline]
    pub fn occupied(&self, node: NodeId) -> Leaf {
        if self.is_multistate(node) { self.occupied_in_any_plane(node) } else { self.leaf(node) }
    }

    /// This is kept out of line, so that the usual case of [`occupied`](Self::occupied) stays small.
    #[inline(never)]
    fn occupied_in_any_plane(&self, node: NodeId) -> Leaf {
        self.planes(node).occupied()
    }
}
