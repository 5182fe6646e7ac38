//! Sorting a list of nodes into those whose results are known and those that need work.

use std::hint::select_unpredictable;

use crate::tree::{Arena, Memo, NodeId, Stride, ones};

/// One thread's lists. `waiting` and `deferred` are stacks, with a stretch for each level in progress.
#[derive(Default)]
pub struct Worklist {
    seat: u8,
    /// From the last sifting, each node once.
    pub unsolved: Vec<NodeId>,
    /// The place of a sifted node, and its place among the unsolved.
    pub waiting: Vec<[u32; 2]>,
    /// The places of nodes that another thread has taken on.
    pub deferred: Vec<u32>,
}

impl Worklist {
    pub fn new(seat: usize) -> Self {
        Self { seat: seat as u8, ..Self::default() }
    }

    /// Replaces the nodes whose results are remembered, and lists the rest.
    #[inline(never)]
    pub fn sift(&mut self, arena: &Arena, nodes: &mut [NodeId], stride: Stride, may_defer: bool) {
        self.unsolved.clear();
        for (first, nodes) in (0..).step_by(64).zip(nodes.chunks_mut(64)) {
            // Which results are known is unpredictable, so this loop does not branch.
            let mut unknown = 0;
            for node in nodes.iter_mut().rev() {
                let result = arena.memo(*node, stride).result();
                unknown = 2 * unknown + u64::from(result.is_none());
                *node = select_unpredictable(result.is_none(), *node, result.unwrap_or(NodeId::EMPTY));
            }
            for bit in ones(unknown) {
                let (node, place, memo) = (nodes[bit], first + bit as u32, arena.memo(nodes[bit], stride));
                if may_defer && memo.is_in_other_hands(self.seat) {
                    self.deferred.push(place);
                } else if self.unsolved.get(memo.place()) == Some(&node) {
                    self.waiting.push([place, memo.place() as u32]);
                } else {
                    arena.set_memo(node, stride, Memo::pending(self.seat, self.unsolved.len()));
                    arena.children(node).iter().for_each(|&child| arena.prefetch(child));
                    self.waiting.push([place, self.unsolved.len() as u32]);
                    self.unsolved.push(node);
                }
            }
        }
    }
}
