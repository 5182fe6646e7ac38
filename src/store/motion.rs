//! How a branch moves, which StreamLife asks of many branches and finds out once for each.
//!
//! The answer is stored in the field for the branch's [population](super::population), as a value that no population
//! has. Few branches are asked for both, and either can be found again. Like a result, a motion holds only under the
//! rule that the branch is tagged with.

use std::sync::atomic::Ordering::Relaxed;

use super::arena::Slot;
use super::lanes::Lanes;

/// These bits are set in a motion, and never both in a population.
pub(super) const MOTION: u32 = 0b11 << 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Motion(u32);

impl Motion {
    /// The motion of a node that does not move as a whole, or is not known to.
    pub const NONE: Self = Self(0);
    /// The empty square moves in every direction, and occupies no lane.
    pub const OF_EMPTY: Self = Self::new(u8::MAX, Lanes::NONE);

    pub const fn new(directions: u8, lanes: Lanes) -> Self {
        Self((directions as u32) << Lanes::BITS | lanes.0)
    }

    /// A bit for each of eight directions.
    pub fn directions(self) -> u8 {
        (self.0 >> Lanes::BITS) as u8
    }

    pub fn lanes(self) -> Lanes {
        Lanes(self.0 % (1 << Lanes::BITS))
    }
}

impl Slot {
    #[inline]
    pub(super) fn motion(&self) -> Option<Motion> {
        self.population.load(Relaxed).checked_sub(MOTION).map(Motion)
    }

    pub(super) fn set_motion(&self, motion: Motion) {
        self.population.store(MOTION | motion.0, Relaxed);
    }

    #[inline]
    pub(super) fn forget_motion(&self) {
        if self.population.load(Relaxed) >= MOTION {
            self.population.store(0, Relaxed);
        }
    }
}
