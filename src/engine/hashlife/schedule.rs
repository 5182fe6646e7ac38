//! How a step of N generations divides among the levels of the tree.
//!
//! A node of level L can see 2^(L-2) generations ahead, in two halves. On the way down from the
//! root, each level takes one bit of N: if the bit is set, one half is a full step of the level
//! below. The lower bits, if any are set, are left to a part step of the level below. So any N takes
//! one descent. The full step comes first, so that N and N - 1 share nearly all their work, which
//! makes rewinding cheap.

use num_bigint::BigUint;

use super::kernel::MAX_GENERATIONS;
use crate::tree::{Level, Stride};

pub struct Schedule<'a> {
    generations: &'a BigUint,
    low_bits: u64,
    lowest_set_bit: u64,
    long_stamp: u32,
    /// The step is one generation, by the odd one of a rule's two transitions. Any other starts on
    /// an even generation, and so do all its parts, since every full step is of even length.
    pub is_odd: bool,
}

/// The two halves of a step, as strides of the level below. With no second, time stands still.
pub struct Halves {
    pub first: Stride,
    pub second: Option<Stride>,
}

impl<'a> Schedule<'a> {
    /// `generations` is not zero. `long_stamp` is at least 2^31, and stands for it alone.
    pub fn new(generations: &'a BigUint, is_odd: bool, long_stamp: u32) -> Self {
        let low_bits = generations.iter_u64_digits().next().unwrap_or(0);
        Self { generations, low_bits, lowest_set_bit: generations.trailing_zeros().unwrap_or(0), long_stamp, is_odd }
    }

    /// The stride of N mod 2^(level-2) generations.
    pub fn part(&self, level: Level) -> Stride {
        if self.is_odd {
            // No other step has length 0.
            return Stride::Part { stamp: 0 };
        }
        let bits = u64::from(level - 2).min(self.generations.bits());
        Stride::Part { stamp: if bits < 32 { (self.low_bits % (1 << bits)) as u32 } else { self.long_stamp } }
    }

    #[inline]
    pub fn halves(&self, level: Level, stride: Stride) -> Halves {
        if stride == Stride::Full {
            return Halves { first: Stride::Full, second: Some(Stride::Full) };
        }
        let bit = u64::from(level - 3);
        let rest = (self.lowest_set_bit < bit).then(|| self.part(level - 1));
        match rest {
            Some(rest) if !self.generations.bit(bit) => Halves { first: rest, second: None },
            _ => Halves { first: Stride::Full, second: rest },
        }
    }

    /// The length of a stride at the lowest level, where the kernel takes over.
    pub fn in_kernel(&self, stride: Stride) -> u32 {
        match stride {
            Stride::Full => MAX_GENERATIONS,
            Stride::Part { .. } => (self.low_bits % u64::from(MAX_GENERATIONS)) as u32,
        }
    }
}
