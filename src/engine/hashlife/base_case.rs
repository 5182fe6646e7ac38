//! The bottom of the recursion: taking leaves to the kernel, and making nodes of what it gives back.

use super::streamlife::belongs_in_second_half;
use crate::engine::kernel::{Block, Kernel};
use crate::error::Result;
use crate::progress::Progress;
use crate::store::{Arena, Leaf, NodeId, Quad, ThreadWriter, multistate_children};

/// One thread's kernel, with room for its input and output.
pub struct BaseCase {
    pub kernel: Kernel,
    blocks: Vec<Block>,
    leaves: Vec<Leaf>,
    quads: Vec<Quad>,
}

impl BaseCase {
    pub fn new(kernel: &Kernel) -> Self {
        Self { kernel: kernel.clone(), blocks: Vec::new(), leaves: Vec::new(), quads: Vec::new() }
    }

    /// Pushes the central leaf of each of `quads`, whose members are leaves, `generations` later, and returns the kernel's cost.
    /// Its large locals are kept out of the frames that recur at every level.
    #[inline(never)]
    pub fn push_advanced(
        &mut self,
        writer: &mut ThreadWriter,
        arena: &Arena,
        quads: &[Quad],
        phase: u32,
        generations: u32,
        progress: &Progress,
    ) -> Result<f64> {
        self.blocks.clear();
        let planes = self.kernel.planes;
        if planes == 1 {
            self.blocks.extend(quads.iter().map(|quad| quad.map(|leaf| arena.leaf(leaf))));
        } else {
            // All the leaves are asked for before any is read, so that the waits for memory overlap.
            self.quads.clear();
            for quad in quads {
                let [a, b, c, d] = quad.map(|node| arena.plane_leaves(node));
                self.quads.extend((0..planes).map(|plane| [a[plane], b[plane], c[plane], d[plane]]));
            }
            self.quads.as_flattened().iter().for_each(|&leaf| arena.prefetch(leaf));
            self.blocks.extend(self.quads.iter().map(|quad| quad.map(|leaf| arena.leaf(leaf))));
        }
        self.leaves.resize(self.blocks.len(), Leaf::EMPTY);
        let cost = self.kernel.advance_blocks(&self.blocks, phase, generations, &mut self.leaves, progress)?;
        let base = writer.stack().len();
        writer.intern_all(&self.leaves)?;
        if planes > 1 {
            self.join_planes(writer, base, planes)?;
        }
        Ok(cost)
    }

    /// The same for the halves of pairs. Both are advanced as one block, and the leaf goes in one half.
    #[inline(never)]
    pub fn push_advanced_halves(
        &mut self,
        writer: &mut ThreadWriter,
        arena: &Arena,
        quads: &[Quad],
        generations: u32,
        progress: &Progress,
    ) -> Result<f64> {
        let (firsts, seconds) = quads.split_at(quads.len() / 2);
        let union = |first, second| arena.leaf(first).zip(arena.leaf(second), |first, second| first | second);
        self.blocks.clear();
        self.blocks.extend(firsts.iter().zip(seconds).map(|(a, b)| std::array::from_fn(|at| union(a[at], b[at]))));
        self.leaves.clear();
        self.leaves.resize(quads.len(), Leaf::EMPTY);
        let (firsts, seconds) = self.leaves.split_at_mut(self.blocks.len());
        let cost = self.kernel.advance_blocks(&self.blocks, 0, generations, firsts, progress)?;
        for ((first, second), block) in firsts.iter_mut().zip(seconds).zip(&self.blocks) {
            if *first != Leaf::EMPTY && belongs_in_second_half(&mut self.kernel, block) {
                std::mem::swap(first, second);
            }
        }
        writer.intern_all(&self.leaves).map(|()| cost)
    }

    /// Replaces each group of `planes` leaves, from `base` up, with the one node that holds them.
    fn join_planes(&mut self, writer: &mut ThreadWriter, base: usize, planes: usize) -> Result<()> {
        let end = writer.stack().len();
        // From the top pair of planes down, each multi-state node takes the place of its first plane.
        for first in (0..planes - 1).step_by(2).rev() {
            let children = |group: &[NodeId]| {
                multistate_children(group[first], group[first + 1], group.get(first + 2).copied().unwrap_or_default())
            };
            self.quads.clear();
            self.quads.extend(writer.stack()[base..].chunks(planes).map(|group| children(group).unwrap_or_default()));
            writer.intern_all(&self.quads)?;
            let (groups, joined) = writer.stack()[base..].split_at_mut(end - base);
            for (group, &mut node) in groups.chunks_mut(planes).zip(joined).filter(|(_, node)| !node.is_empty()) {
                group[first] = node;
            }
            writer.stack().truncate(end);
        }
        let (stack, count) = (writer.stack(), (end - base) / planes);
        (0..count).for_each(|group| stack[base + group] = stack[base + group * planes]);
        stack.truncate(base + count);
        Ok(())
    }
}
