//! Hash-consing: the one place where nodes are made.

use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytemuck::cast;

use super::arena::{Arena, Slot};
use super::bitset::BitSet;
use super::index::{Address, Index};
use super::results::NO_RESULTS;
use super::{Leaf, NodeId, Quad, ones};

/// What identifies a node: a leaf's cells or a branch's children.
pub trait Content: Copy {
    const IS_LEAF: bool;
    /// The four words of a new slot.
    fn words(&self) -> [u64; 4];
}

impl Content for Leaf {
    const IS_LEAF: bool = true;

    #[inline]
    fn words(&self) -> [u64; 4] {
        self.0
    }
}

impl Content for Quad {
    const IS_LEAF: bool = false;

    #[inline]
    fn words(&self) -> [u64; 4] {
        let [north, south]: [u64; 2] = cast(*self);
        [north, south, NO_RESULTS[0], NO_RESULTS[1]]
    }
}

/// Its high bits are the best mixed, and it is 0 for empty content.
#[inline]
fn hash<C: Content>(content: &C) -> u64 {
    const FACTORS: [u64; 4] =
        [0x243f_6a88_85a3_08d3, 0x9319_8a2e_c370_7345, 0xa409_3822_299f_31d1, 0x4528_21e6_38d0_1377];
    let words = content.words();
    // A handle has many bits that vary. A leaf may have only its highest, which a plain product would lose.
    let term = |index: usize| match u128::from(words[index]) * u128::from(FACTORS[index]) {
        product if C::IS_LEAF => (product as u64 ^ (product >> 64) as u64).wrapping_mul(FACTORS[3 - index]),
        product => product as u64,
    };
    (0..if C::IS_LEAF { 4 } else { 2 }).map(term).fold(0, u64::wrapping_add)
}

#[inline]
fn holds<C: Content>(slot: &Slot, content: &C) -> bool {
    let words = content.words();
    if C::IS_LEAF {
        slot.leaf().0.iter().zip(words).fold(0, |difference, (a, b)| difference | a ^ b) == 0
    } else {
        let [north, south] = slot.child_words();
        (north ^ words[0]) | (south ^ words[1]) == 0
    }
}

/// What one thread needs to make nodes.
#[derive(Default)]
pub(super) struct Desk {
    /// Nodes in flight, which a collection must spare.
    pub stack: Vec<NodeId>,
    /// Free slots that no other thread will be given, with the next to use at the end.
    spare: Vec<NodeId>,
    addresses: Vec<Address>,
}

/// The slots in a huge page.
const PAGE: usize = (2 << 20) / size_of::<Slot>();

pub(super) struct Table {
    pub index: Index,
    /// A multiple of 64.
    capacity: usize,
    /// The slots that were taken when they were last [recalled](Self::recall).
    pub taken: BitSet,
    /// Since then, the free slots in the words of `taken` before this one have gone to desks.
    next_word: AtomicUsize,
    /// Slots that are taken or on a desk.
    count: AtomicUsize,
    /// The slots before this one have their memory.
    touched: AtomicUsize,
}

impl Table {
    pub fn new(capacity: usize) -> io::Result<Self> {
        let mut taken = BitSet::default();
        taken.insert(NodeId::EMPTY);
        taken.insert(NodeId::STACK_MARK);
        Ok(Self {
            index: Index::new(capacity)?,
            capacity,
            taken,
            next_word: 0.into(),
            count: 2.into(),
            touched: PAGE.into(),
        })
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    pub fn count(&self) -> usize {
        self.count.load(Relaxed)
    }

    /// Sees that a desk has `count` free slots, unless the table is full.
    #[inline]
    pub fn supply(&self, desk: &mut Desk, count: usize) -> bool {
        while desk.spare.len() < count {
            if !self.hand_out(&mut desk.spare) {
                return false;
            }
        }
        true
    }

    /// Gives the lowest free slots, which keeps nodes that were made together close together.
    fn hand_out(&self, spare: &mut Vec<NodeId>) -> bool {
        let (at_once, before) = ((self.capacity >> 16).clamp(1, 8), spare.len());
        let first = self.next_word.fetch_add(at_once, Relaxed);
        for word in first..(first + at_once).min(self.capacity / 64) {
            let node = |bit| NodeId((word * 64 + bit) as u32);
            match self.taken.word(word) {
                0 => spare.extend((0..64).map(node)),
                taken => spare.extend(ones(!taken).map(node)),
            }
        }
        spare[before..].reverse();
        spare.rotate_left(before);
        self.count.fetch_add(spare.len() - before, Relaxed);
        first < self.capacity / 64
    }

    /// Whether the slots that will soon be handed out are yet to be given memory.
    pub fn needs_pages(&self) -> bool {
        let next = self.next_word.load(Relaxed) * 64;
        next > PAGE / 2 && self.touched.load(Relaxed) < self.capacity.min(next + 2 * PAGE)
    }

    /// The system takes up to a fifth of a run to zero new pages. One thread can see to that ahead of
    /// the others, which would otherwise all stop at the same page.
    pub fn touch_pages(&self, arena: &Arena) {
        let first = self.touched.fetch_add(PAGE, Relaxed);
        arena.touch(first..self.capacity.min(first + PAGE));
    }

    /// Takes back the free slots of every desk, and brings `taken` up to date.
    pub fn recall<'a>(&mut self, desks: impl Iterator<Item = &'a mut Desk>) {
        self.taken.fill_words(std::mem::take(self.next_word.get_mut()).min(self.capacity / 64));
        for node in desks.flat_map(|desk| desk.spare.drain(..)) {
            self.taken.set(node, false);
            *self.count.get_mut() -= 1;
        }
    }

    /// Frees all slots but `kept`. The slots must be recalled, and the index emptied.
    pub fn keep_only(&mut self, kept: BitSet, count: usize) {
        (self.taken, self.count) = (kept, count.into());
    }

    /// The new index takes no memory until it is filled, and by then the old one is gone.
    pub fn empty_index(&mut self, capacity: usize) -> io::Result<()> {
        (self.index, self.capacity) = (Index::new(capacity)?, capacity);
        Ok(())
    }

    /// Enters the nodes of some words of `taken` in a new index.
    pub fn reindex(&self, arena: &Arena, words: Range<usize>) {
        let mut entries = Vec::with_capacity(64 * words.len());
        for node in words.flat_map(|word| self.taken.members_of_word(word)).filter(|&node| node > NodeId::STACK_MARK) {
            let is_leaf = arena.is_leaf(node);
            let hash = if is_leaf { hash(&arena.leaf(node)) } else { hash(&arena.children(node)) };
            entries.push((self.index.address(hash), is_leaf, node));
        }
        for (address, is_leaf, node) in entries {
            self.index.find_or_insert(address, is_leaf, |_| false, || node);
        }
    }
}

impl Desk {
    /// The node with this content. The desk must have a free slot.
    #[inline]
    pub fn intern<C: Content>(&mut self, index: &Index, arena: &Arena, content: C) -> NodeId {
        find_or_create(index, arena, &mut self.spare, &content, index.address(hash(&content)))
    }

    /// Pushes the node for each content on the stack. The desk must have a free slot for each.
    ///
    /// A look-up waits for memory twice, for its bucket and then for its slot. So each is asked for
    /// some way ahead of its use, and the waits overlap with the work. That is most of the engine's speed.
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
                nodes[item] = find_or_create(index, arena, &mut self.spare, &contents[item], address);
            }
        }
    }
}

#[inline(always)]
fn find_or_create<C: Content>(
    index: &Index,
    arena: &Arena,
    spare: &mut Vec<NodeId>,
    content: &C,
    address: Address,
) -> NodeId {
    if content.words()[..if C::IS_LEAF { 4 } else { 2 }].iter().all(|&word| word == 0) {
        return NodeId::EMPTY;
    }
    let free = spare[spare.len() - 1];
    let prepare = || {
        arena.fill(free, content.words(), C::IS_LEAF);
        free
    };
    let node = index.find_or_insert(address, C::IS_LEAF, |node| holds(arena.slot(node), content), prepare);
    spare.truncate(spare.len() - usize::from(node == free));
    node
}
