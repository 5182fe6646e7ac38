//! The bottom of the recursion: taking leaves to the kernel, and making nodes of what it gives back.

use super::leaf_cache::LeafCache;
use super::streamlife::second_half_of;
use crate::bits::ones;
use crate::engine::kernel::{Block, Kernel, PatchBlock};
use crate::error::Result;
use crate::progress::Progress;
use crate::store::{Arena, Leaf, NodeId, Quad, Store, ThreadWriter, multistate_children};

/// Blocks are advanced as patches 64 at a time: too few to use up the 16-bit patch numbers, and one `u64` can flag
/// them.
const PATCHED_AT_ONCE: usize = 64;

/// One thread's kernel, with room for its input and output.
pub struct BaseCase {
    pub kernel: Kernel,
    /// How many of the results were new to the store, since the caller last reset this.
    pub new_leaves: u64,
    blocks: Vec<Block>,
    leaves: Vec<Leaf>,
    quads: Vec<Quad>,
    /// Only a rule that is asked cell by cell has this cache. It is made when the first block is advanced.
    leaf_cache: Option<Box<LeafCache>>,
    patched: Vec<PatchBlock>,
}

impl BaseCase {
    pub fn new(kernel: &Kernel) -> Self {
        Self {
            kernel: kernel.clone(),
            new_leaves: 0,
            blocks: Vec::new(),
            leaves: Vec::new(),
            quads: Vec::new(),
            leaf_cache: None,
            patched: Vec::new(),
        }
    }

    pub fn begin_step(&mut self) {
        if let Some(cache) = &mut self.leaf_cache {
            cache.begin_step();
        }
    }

    /// Pushes the central leaf of each of `quads`, whose members are leaves, `generations` later. Returns the kernel's
    /// cost. This is never inlined, to keep its large locals out of the frames that recur at every level.
    #[inline(never)]
    pub fn push_advanced(
        &mut self,
        writer: &mut ThreadWriter,
        store: &Store,
        quads: &[Quad],
        phase: u32,
        generations: u32,
        progress: &Progress,
    ) -> Result<f64> {
        if self.leaf_cache.is_none()
            && let Some(patches) = self.kernel.patch_cache()
        {
            self.leaf_cache = Some(LeafCache::new(patches?)?.into());
        }
        if let Some(mut cache) = self.leaf_cache.take() {
            let pushed = quads
                .chunks(PATCHED_AT_ONCE)
                .try_for_each(|quads| self.push_patched(&mut cache, writer, store, quads, generations, progress));
            let cost = std::mem::take(&mut self.leaf_cache.insert(cache).patches.cost);
            return pushed.map(|()| cost);
        }
        self.blocks.clear();
        let (planes, arena) = (self.kernel.planes, store.arena());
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
        let cost = self.kernel.advance_blocks(&self.blocks, phase, generations, &mut self.leaves);
        self.push_leaves(writer).map(|()| cost)
    }

    fn push_patched(
        &mut self,
        cache: &mut LeafCache,
        writer: &mut ThreadWriter,
        store: &Store,
        quads: &[Quad],
        generations: u32,
        progress: &Progress,
    ) -> Result<()> {
        cache.note_collections(store.collections());
        cache.make_room(quads.len());
        quads.as_flattened().iter().for_each(|&leaf| cache.prefetch_patches_of(leaf));
        self.patched.clear();
        self.patched
            .extend(quads.iter().map(|quad| PatchBlock::new(&quad.map(|leaf| cache.patches_of(store.arena(), leaf)))));
        cache.patches.advance(&mut self.patched, generations, progress)?;
        self.patched.iter().for_each(|block| cache.prefetch_leaf_of(&block.first_leaf()));
        // The known leaves go on the stack first, since making the others may collect garbage.
        let (base, mut unknown) = (writer.stack().len(), 0u64);
        self.leaves.clear();
        for (index, centre) in self.patched.iter().map(PatchBlock::first_leaf).enumerate() {
            writer.stack().push(cache.leaf_of(&centre).unwrap_or_else(|| {
                self.leaves.extend(cache.patches.join(&centre, self.kernel.planes));
                unknown |= 1 << index;
                NodeId::EMPTY
            }));
        }
        if unknown != 0 {
            self.push_leaves(writer)?;
            cache.note_collections(store.collections());
            let (all, made) = writer.stack()[base..].split_at_mut(quads.len());
            for (index, &mut leaf) in ones(unknown).zip(made) {
                all[index] = leaf;
                cache.remember(leaf, self.patched[index].first_leaf());
            }
            writer.stack().truncate(base + quads.len());
        }
        Ok(())
    }

    /// Pushes a node for each group of planes in `leaves`.
    #[inline]
    fn push_leaves(&mut self, writer: &mut ThreadWriter) -> Result<()> {
        let base = writer.stack().len();
        writer.intern_all(&self.leaves)?;
        if self.kernel.planes > 1 {
            self.join_planes(writer, base, self.kernel.planes)?;
        }
        self.new_leaves += writer.last_made as u64;
        Ok(())
    }

    /// Like [`push_advanced`](Self::push_advanced), but for the halves of pairs. The union of both halves is advanced
    /// as one block, and the cells of the resulting leaf are dealt to the halves.
    #[inline(never)]
    pub fn push_advanced_halves(
        &mut self,
        writer: &mut ThreadWriter,
        arena: &Arena,
        quads: &[Quad],
        generations: u32,
    ) -> Result<f64> {
        let (firsts, seconds) = quads.split_at(quads.len() / 2);
        let union = |first, second| arena.leaf(first).zip(arena.leaf(second), |first, second| first | second);
        self.blocks.clear();
        self.blocks.extend(firsts.iter().zip(seconds).map(|(a, b)| std::array::from_fn(|at| union(a[at], b[at]))));
        self.leaves.clear();
        self.leaves.resize(quads.len(), Leaf::EMPTY);
        let (firsts, seconds) = self.leaves.split_at_mut(self.blocks.len());
        let cost = self.kernel.advance_blocks(&self.blocks, 0, generations, firsts);
        for ((first, second), block) in firsts.iter_mut().zip(seconds).zip(&self.blocks) {
            if *first != Leaf::EMPTY {
                *second = second_half_of(&mut self.kernel, block, *first);
                *first = first.zip(*second, |all, second| all ^ second);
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
