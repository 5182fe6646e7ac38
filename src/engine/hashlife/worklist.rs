//! Sorting a list of nodes into those whose results are known and those that need work.

use crate::bits::ones;
use crate::store::{Arena, Memo, NodeId, Results, Stride};

/// One thread's lists. `waiting` and `deferred` are stacks, with a stretch for each level in progress.
#[derive(Default)]
pub struct Worklist {
    thread: u8,
    /// The nodes that the last look-up found no result for, without repeats.
    pub unsolved: Vec<NodeId>,
    /// For each use of an unsolved node, its place on the stack and its place in `unsolved`.
    pub waiting: Vec<[u32; 2]>,
    /// The places of nodes that another thread is already computing.
    pub deferred: Vec<u32>,
}

impl Worklist {
    /// Empties the lists, since a step that ended early may have left entries in them.
    pub fn reset(&mut self, thread: usize) {
        self.thread = thread as u8;
        self.waiting.clear();
        self.deferred.clear();
    }

    /// Replaces the nodes whose results are remembered, and lists the rest.
    #[inline(never)]
    pub fn look_up(&mut self, arena: &Arena, results: Results, nodes: &mut [NodeId], stride: Stride, may_defer: bool) {
        self.unsolved.clear();
        for (first, nodes) in (0..).step_by(64).zip(nodes.chunks_mut(64)) {
            for bit in ones(results.replace_known(nodes, stride)) {
                let (node, place, memo) = (nodes[bit], first + bit as u32, results.get(nodes[bit], stride));
                if may_defer && memo.is_pending_elsewhere(self.thread) {
                    self.deferred.push(place);
                } else if self.unsolved.get(memo.place()) == Some(&node) {
                    self.waiting.push([place, memo.place() as u32]);
                } else {
                    results.set(node, stride, Memo::pending(self.thread, self.unsolved.len()));
                    arena.children(node).iter().for_each(|&child| arena.prefetch(child));
                    self.waiting.push([place, self.unsolved.len() as u32]);
                    self.unsolved.push(node);
                }
            }
        }
    }
}
