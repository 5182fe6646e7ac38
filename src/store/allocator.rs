//! Hash-consing: the one place where nodes are made. To *intern* some content is to find the node
//! that has it, and to make that node if there is none.

use super::content::{Content, hash, holds};
use super::index::{Address, Index};
use super::{Arena, NodeId};
use crate::bits::ones;

/// What one thread needs to make nodes.
#[derive(Default)]
pub(super) struct Allocator {
    /// The nodes that the thread is working on. A collection keeps them.
    pub stack: Vec<NodeId>,
    /// Free slots that no other thread will be given, with the next to use at the end.
    pub free_list: Vec<NodeId>,
    addresses: Vec<Address>,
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
        const CHUNK: usize = 32;
        let (start, count) = (self.stack.len(), contents.len());
        let chunk = |index: usize| (index * CHUNK).min(count)..((index + 1) * CHUNK).min(count);
        self.addresses.clear();
        for round in 0..count.div_ceil(CHUNK) + 2 {
            self.addresses.extend(contents[chunk(round)].iter().map(|content| index.address(hash(content))));
            let Some(earlier) = round.checked_sub(1).map(chunk) else { continue };
            self.stack.extend(self.addresses[earlier].iter().map(|&address| {
                let guess = index.guess(address, C::IS_LEAF);
                arena.prefetch(guess);
                guess
            }));
            let Some(earliest) = round.checked_sub(2).map(chunk) else { continue };
            let (nodes, contents) = (&mut self.stack[start..][earliest.clone()], &contents[earliest.clone()]);
            let guesses = nodes.iter().zip(contents).rev();
            let wrong =
                guesses.fold(0, |wrong, (&node, content)| 2 * wrong + u64::from(!holds(arena.slot(node), content)));
            for item in ones(wrong) {
                let address = self.addresses[earliest.start + item];
                nodes[item] = find_or_create(index, arena, &mut self.free_list, &contents[item], address);
            }
        }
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
