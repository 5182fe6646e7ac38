//! Cells with more than two states.
//!
//! A state is a binary number, and each of its bits lies in a *plane*, which is an ordinary [`Leaf`].
//! Where only the first plane has any cells, that leaf is the node. Elsewhere the node of level 4 is
//! a *stack*: a branch that holds two planes, a node for the planes above those, and a mark that no
//! other branch has. So two-state patterns pay nothing, and the store, the collector and everything
//! above level 4 are the same for any number of states.

use std::sync::atomic::Ordering::Relaxed;

use super::{Arena, Leaf, NodeId, Quad, Tree, Writer};
use crate::error::Result;
use crate::progress::Progress;

/// The states of 16×16 cells.
#[derive(Clone, Copy, Default)]
pub struct Planes {
    pub leaves: [Leaf; Self::MOST],
    /// The leaves from this one on are empty.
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

/// The children of the stack for these planes, unless the first stands alone.
pub fn stack_of(first: NodeId, second: NodeId, above: NodeId) -> Option<Quad> {
    (!second.is_empty() || !above.is_empty()).then_some([first, second, above, NodeId::STACK_MARK])
}

impl Arena {
    /// Whether a node of level 4 has states above 1.
    #[inline]
    pub fn is_stack(&self, node: NodeId) -> bool {
        !self.is_leaf(node) && !node.is_empty()
    }

    #[inline]
    pub fn planes(&self, mut node: NodeId) -> Planes {
        let mut planes = Planes::default();
        while self.is_stack(node) {
            let [first, second, above, _] = self.children(node);
            planes.leaves[planes.count..][..2].copy_from_slice(&[self.leaf(first), self.leaf(second)]);
            (planes.count, node) = (planes.count + 2, above);
        }
        if !node.is_empty() {
            planes.leaves[planes.count] = self.leaf(node);
            planes.count += 1;
        }
        planes
    }

    #[inline]
    pub fn occupied(&self, node: NodeId) -> Leaf {
        if self.is_stack(node) { self.planes(node).occupied() } else { self.leaf(node) }
    }
}

impl Writer<'_> {
    /// The node of level 4 with these states, safe from collection until this writer is dropped.
    pub fn planes(&mut self, planes: &Planes) -> Result<NodeId> {
        if planes.count <= 1 {
            return self.leaf(planes.leaves[0]);
        }
        self.store.has_stacks.store(true, Relaxed);
        let pairs = &planes.leaves.as_chunks().0[..planes.count.div_ceil(2)];
        pairs.iter().try_rfold(NodeId::EMPTY, |above, &[first, second]| {
            let (first, second) = (self.leaf(first)?, self.leaf(second)?);
            stack_of(first, second, above).map_or(Ok(first), |stack| self.branch(stack))
        })
    }
}

impl Tree {
    /// Any higher state becomes `last`.
    pub fn with_states_up_to(&self, last: u8, progress: &Progress) -> Result<Self> {
        self.map_states(|state| state.min(last), progress)
    }

    /// `change` leaves the states 0 and 1 as they are.
    pub fn map_states(&self, change: impl Fn(u8) -> u8 + Sync, progress: &Progress) -> Result<Self> {
        if !self.store().has_stacks.load(Relaxed) {
            return Ok(self.clone());
        }
        let changed =
            |planes: &Planes| (planes.count > 1).then(|| Planes::from_states(|x, y| change(planes.state(x, y))));
        self.edit(progress, |writer, square| writer.rebuild(square, [0, 1, 2, 3], changed))
    }
}
