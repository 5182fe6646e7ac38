//! Hash-consing: the one place where nodes are made. To *intern* some content is to find the node
//! that has it, and to make that node if there is none.

use super::content::{Content, hash, holds};
use super::index::{Address, Index};
use super::{Arena, NodeId};
use crate::bits::ones;

const CHUNK: usize = 32;

/// What one thread needs to make nodes.
#[derive(Default)]
pub(super) struct Allocator {
    /// The nodes that the thread is working on. A collection keeps them.
    pub stack: Vec<NodeId>,
    /// Free slots that no other thread will be given, with the next to use at the end.
    pub free_list: Vec<NodeId>,
}

impl Allocator {
    /// The node with this content. The free list must not be empty.
    #[inline]
    pub fn intern<C: Content>(&mut self, index: &Index, arena: &Arena, content: C) -> NodeId {
        find_or_create(index, arena, &mut self.free_list, &content, index.address(hash(&content)))
    }

    /// Pushes the node for each content on the stack. The free list must have a slot for each content.
    ///
    /// A look-up waits for memory twice, for its bucket and then for its slot. So the contents go in
    /// chunks through three stages: fetch the buckets, fetch the likely slots, and compare. Each round does
    /// one stage for each of three chunks, and the waits overlap. That is most of the engine's speed.
    #[inline(never)]
    pub fn intern_all<C: Content>(&mut self, index: &Index, arena: &Arena, contents: &[C]) {
        // A few contents are one chunk, and are spared the rounds' bookkeeping.
        if contents.len() <= 2 * CHUNK {
            let mut addresses = [Address::default(); 2 * CHUNK];
            let start = self.stack.len();
            self.stack.extend(contents.iter().zip(&mut addresses).map(|(content, address)| {
                *address = index.address(hash(content));
                NodeId::EMPTY
            }));
            let nodes = &mut self.stack[start..];
            guess::<C>(index, arena, &addresses, nodes);
            return correct(index, arena, &mut self.free_list, contents, &addresses, nodes);
        }
        let (start, count) = (self.stack.len(), contents.len());
        let chunk = |index: usize| (index * CHUNK).min(count)..((index + 1) * CHUNK).min(count);
        self.stack.resize(start + count, NodeId::EMPTY);
        let (nodes, mut addresses) = (&mut self.stack[start..], [[Address::default(); CHUNK]; 4]);
        for round in 0..count.div_ceil(CHUNK) + 2 {
            for (address, content) in addresses[round % 4].iter_mut().zip(&contents[chunk(round)]) {
                *address = index.address(hash(content));
            }
            let Some(earlier) = round.checked_sub(1) else { continue };
            guess::<C>(index, arena, &addresses[earlier % 4], &mut nodes[chunk(earlier)]);
            let Some(earliest) = round.checked_sub(2) else { continue };
            let (contents, nodes) = (&contents[chunk(earliest)], &mut nodes[chunk(earliest)]);
            correct(index, arena, &mut self.free_list, contents, &addresses[earliest % 4], nodes);
        }
    }
}

/// Sets each node to the one that is most likely to be at its address, and starts loading it.
#[inline(always)]
fn guess<C: Content>(index: &Index, arena: &Arena, addresses: &[Address], nodes: &mut [NodeId]) {
    for (node, &address) in nodes.iter_mut().zip(addresses) {
        *node = index.guess(address, C::IS_LEAF);
        arena.prefetch(*node);
    }
}

/// Replaces those of up to 64 guesses that are wrong.
#[inline(always)]
fn correct<C: Content>(
    index: &Index,
    arena: &Arena,
    free_list: &mut Vec<NodeId>,
    contents: &[C],
    addresses: &[Address],
    nodes: &mut [NodeId],
) {
    let guesses = nodes.iter().zip(contents).rev();
    let wrong = guesses.fold(0, |wrong, (&node, content)| 2 * wrong + u64::from(!holds(arena.slot(node), content)));
    for item in ones(wrong) {
        nodes[item] = find_or_create(index, arena, free_list, &contents[item], addresses[item]);
    }
}

#[inline(always)]
fn find_or_create<C: Content>(
    index: &Index,
    arena: &Arena,
    free_list: &mut Vec<NodeId>,
    content: &C,
    address: Address,
) -> NodeId {
    if content.words()[..if C::IS_LEAF { 4 } else { 2 }].iter().all(|&word| word == 0) {
        return NodeId::EMPTY;
    }
    let free = free_list[free_list.len() - 1];
    let prepare = || {
        arena.fill(free, content.words(), C::IS_LEAF);
        free
    };
    let node = index.find_or_insert(address, C::IS_LEAF, |node| holds(arena.slot(node), content), prepare);
    free_list.truncate(free_list.len() - usize::from(node == free));
    node
}
