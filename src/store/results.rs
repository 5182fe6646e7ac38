//! The results that branches remember: their centres, some generations later.
//!
//! A branch has room for two results. One is for a *full* step, whose length depends on the branch's level alone. The
//! other is for the latest *part* step, which is any shorter step, and it is tagged with that step's length.
//!
//! Both results are tagged with the rule that they were computed under. So patterns with different rules can
//! share a store: a result is replaced only when another rule needs the very same node. StreamLife's
//! results may be [pairs](super::pairs), so they are tagged as if they were another rule's.

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::NodeId;
use super::arena::{Arena, Slot};
use super::motion::Motion;

const UNKNOWN: u32 = u32::MAX;
/// This bit marks a result that some thread is computing. No handle has it.
const PENDING: u32 = 1 << 31;

/// The last two words of a new branch.
pub(super) const NO_RESULTS: [u64; 2] = [UNKNOWN as u64; 2];

/// What a step's results may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultKind {
    Nodes,
    Pairs,
}

/// Stands for a rule and a kind of result, in 8 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RuleTag(pub u8);

/// Stands for a part step, in 24 bits. Equal tags mean equal steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepTag(u32);

impl StepTag {
    /// A step whose length has no more bits than this is tagged with its length.
    pub const SHORT_BITS: u64 = 22;
    /// How many longer steps can be told apart.
    pub(super) const LONG_COUNT: u32 = 1 << 23;

    pub fn short(generations: u32) -> Self {
        Self(generations)
    }

    /// The tag for one generation of a rule that changes with time, from a phase other than 0.
    pub fn single(phase: u32) -> Self {
        Self((1 << Self::SHORT_BITS) + phase)
    }

    pub(super) fn long(serial: u32) -> Self {
        Self(Self::LONG_COUNT + serial)
    }
}

/// Which of a branch's two results is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Full,
    Part(StepTag),
}

/// What a branch knows of one result: the result, that some thread is computing it, or nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memo(u32);

impl Memo {
    pub const UNKNOWN: Self = Self(UNKNOWN);

    /// A memo that says that `thread` is computing the result, and has the node at `place` in its work list. `place` is
    /// below 2^16.
    #[inline]
    pub fn pending(thread: u8, place: usize) -> Self {
        Self(PENDING | u32::from(thread) << 16 | place as u32)
    }

    /// Where to look for the node in a work list. The node need not be there, because the memo may have been left by a
    /// step that was cancelled.
    #[inline]
    pub fn place(self) -> usize {
        usize::from(self.0 as u16)
    }

    /// For a result that is not known, whether some thread other than `thread` seems to be computing it.
    #[inline]
    pub fn is_pending_elsewhere(self, thread: u8) -> bool {
        (self != Self::UNKNOWN) & (self.0 >> 16 != Self::pending(thread, 0).0 >> 16)
    }

    #[inline]
    pub fn known(result: NodeId) -> Self {
        Self(result.0)
    }

    #[inline]
    pub fn result(self) -> Option<NodeId> {
        select_unpredictable(self.0 < PENDING, Some(NodeId(self.0)), None)
    }
}

/// The results under one rule.
#[derive(Clone, Copy)]
pub struct Results<'a> {
    pub(super) arena: &'a Arena,
    pub(super) rule: RuleTag,
    pub kind: ResultKind,
    /// Whether no other rule has been run in this store. That is usual, and saves a look at each tag.
    pub(super) is_only_rule: bool,
}

impl<'a> Results<'a> {
    /// The rule's tag and the step's tag, as they lie in the high half of a slot's `part_result`.
    #[inline]
    fn label(self, step: StepTag) -> u64 {
        u64::from(self.rule.0) << 24 | u64::from(step.0)
    }

    #[inline]
    fn is_own(self, part_result: u64) -> bool {
        (part_result >> 56) as u8 == self.rule.0
    }

    /// Replaces each of up to 64 branches with its result, where that is known. Returns a bit for each of the other
    /// branches.
    #[inline]
    pub fn replace_known(self, branches: &mut [NodeId], stride: Stride) -> u64 {
        // The usual case gets a loop of its own, with nothing to decide in it.
        match self.is_only_rule && stride == Stride::Full {
            true => replace_known(branches, |branch| Memo(self.arena.slot(branch).full_result.load(Acquire))),
            false => replace_known(branches, |branch| self.get(branch, stride)),
        }
    }

    /// What a branch knows of one result. The empty node's slot is all zeros, so its result reads as the empty node.
    #[inline]
    pub fn get(self, branch: NodeId, stride: Stride) -> Memo {
        let slot = self.arena.slot(branch);
        let part = slot.part_result.load(Acquire);
        let (is_valid, memo) = match stride {
            Stride::Full => (self.is_own(part), slot.full_result.load(Acquire)),
            Stride::Part(step) => (part >> 32 == self.label(step), part as u32),
        };
        Memo(select_unpredictable(is_valid | branch.is_empty(), memo, UNKNOWN))
    }

    #[inline]
    pub fn set(self, branch: NodeId, stride: Stride, memo: Memo) {
        let slot = self.own_slot(branch);
        match stride {
            Stride::Full => slot.full_result.store(memo.0, Release),
            Stride::Part(step) => slot.part_result.store(self.label(step) << 32 | u64::from(memo.0), Release),
        }
    }

    #[inline]
    pub fn motion(self, branch: NodeId) -> Option<Motion> {
        let slot = self.arena.slot(branch);
        let motion = select_unpredictable(self.is_own(slot.part_result.load(Acquire)), slot.motion(), None);
        select_unpredictable(branch.is_empty(), Some(Motion::OF_EMPTY), motion)
    }

    pub fn set_motion(self, branch: NodeId, motion: Motion) {
        self.own_slot(branch).set_motion(motion);
    }

    /// Returns a branch's slot, after giving it this rule's tag and dropping any other rule's results. The tag is
    /// written last, so that no thread mistakes another rule's result for this rule's.
    #[inline]
    fn own_slot(self, branch: NodeId) -> &'a Slot {
        debug_assert!(!branch.is_empty());
        let slot = self.arena.slot(branch);
        if !self.is_only_rule && !self.is_own(slot.part_result.load(Acquire)) {
            slot.full_result.store(UNKNOWN, Relaxed);
            slot.forget_motion();
            slot.part_result.store(self.label(StepTag(0)) << 32 | u64::from(UNKNOWN), Release);
        }
        slot
    }
}

/// Which results are known is unpredictable, so the loop does not branch.
#[inline(always)]
fn replace_known(nodes: &mut [NodeId], memo: impl Fn(NodeId) -> Memo) -> u64 {
    let mut unknown = 0;
    for node in nodes.iter_mut().rev() {
        let result = memo(*node).result();
        unknown = 2 * unknown + u64::from(result.is_none());
        *node = select_unpredictable(result.is_none(), *node, result.unwrap_or(NodeId::EMPTY));
    }
    unknown
}

impl Arena {
    /// Every result that a branch holds, under whatever rule.
    pub(super) fn all_results(&self, branch: NodeId) -> impl Iterator<Item = NodeId> {
        let slot = self.slot(branch);
        [slot.full_result.load(Relaxed), slot.part_result.load(Relaxed) as u32]
            .into_iter()
            .filter_map(|it| Memo(it).result())
    }

    /// Forgets a branch's results and motion, and resets its tag to the first rule's. No thread may be stepping.
    pub(super) fn clear_results(&self, branch: NodeId) {
        self.slot(branch).part_result.store(UNKNOWN.into(), Relaxed);
        self.slot(branch).full_result.store(UNKNOWN, Relaxed);
        self.slot(branch).forget_motion();
    }

    /// Forgets each of a branch's results that `keep` rejects. No thread may be stepping.
    pub(super) fn retain_results(&self, branch: NodeId, keep: impl Fn(NodeId) -> bool) {
        let slot = self.slot(branch);
        let is_dropped = |memo| Memo(memo).result().is_some_and(|result| !keep(result));
        if is_dropped(slot.full_result.load(Relaxed)) {
            slot.full_result.store(UNKNOWN, Relaxed);
        }
        let part = slot.part_result.load(Relaxed);
        if is_dropped(part as u32) {
            slot.part_result.store(part | u64::from(UNKNOWN), Relaxed);
        }
    }
}
