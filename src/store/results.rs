//! The futures that branches remember.
//!
//! A branch has room for two: the result of a full step, which depends on its level alone and so
//! never goes out of date, and that of the last shorter step, stamped with the step's length.

use std::hint::select_unpredictable;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::NodeId;
use super::arena::Arena;

const UNKNOWN: u32 = u32::MAX;
/// No handle has this bit.
const PENDING: u32 = 1 << 31;

/// The last two words of a new branch.
pub(super) const NO_RESULTS: [u64; 2] = [UNKNOWN as u64; 2];

/// Which of a branch's results is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// 2^(level-2) generations.
    Full,
    /// Fewer. Equal stamps stand for equal numbers of generations.
    Part { stamp: u32 },
}

/// What a branch knows of one result. It is an enum packed by hand, to fit beside a handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memo(u32);

impl Memo {
    pub const UNKNOWN: Self = Self(UNKNOWN);

    /// The node is at this place, below 2^16, in the list of work of the thread in `seat`.
    #[inline]
    pub fn pending(seat: u8, place: usize) -> Self {
        Self(PENDING | u32::from(seat) << 16 | place as u32)
    }

    /// Where to look for the node in a list of work. It need not be there: the mark may have been left
    /// by a step that was cancelled.
    #[inline]
    pub fn place(self) -> usize {
        usize::from(self.0 as u16)
    }

    /// Whether some other thread than the one in `seat` seems to have taken the node on.
    #[inline]
    pub fn is_in_other_hands(self, seat: u8) -> bool {
        (self != Self::UNKNOWN) & (self.0 >> 16 != Self::pending(seat, 0).0 >> 16)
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

impl Arena {
    #[inline]
    pub fn memo(&self, branch: NodeId, stride: Stride) -> Memo {
        let slot = self.slot(branch);
        match stride {
            Stride::Full => Memo(slot.full_result.load(Acquire)),
            Stride::Part { stamp } => {
                let word = slot.part_result.load(Acquire);
                let is_valid = ((word >> 32) as u32 == stamp) | branch.is_empty();
                Memo(if is_valid { word as u32 } else { UNKNOWN })
            }
        }
    }

    #[inline]
    pub fn set_memo(&self, branch: NodeId, stride: Stride, memo: Memo) {
        debug_assert!(!branch.is_empty());
        let slot = self.slot(branch);
        match stride {
            Stride::Full => slot.full_result.store(memo.0, Release),
            Stride::Part { stamp } => slot.part_result.store(u64::from(stamp) << 32 | u64::from(memo.0), Release),
        }
    }

    /// Every result that a branch holds.
    pub(super) fn results(&self, branch: NodeId) -> impl Iterator<Item = (Stride, NodeId)> {
        let stamp = (self.slot(branch).part_result.load(Relaxed) >> 32) as u32;
        [Stride::Full, Stride::Part { stamp }]
            .into_iter()
            .filter_map(move |stride| Some((stride, self.memo(branch, stride).result()?)))
    }
}
