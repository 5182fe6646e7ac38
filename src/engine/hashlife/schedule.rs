//! How a step of N generations divides among the levels of the tree.
//!
//! A *full step* at level L is 2^(L-2) generations, and is two full steps of the level below. A *part step*
//! is N modulo that. On the way down from the root, each level takes one bit of N. If the bit is set, it makes
//! a full step of the level below, and it leaves the lower bits to a part step there. For N = 100, level 9 makes
//! 64 + 36 and level 8 makes 32 + 4. Levels 7 and 6 pass the 4 down, and the kernel runs it.
//!
//! So any N takes one descent. The full step comes first, so that N and N - 1 share nearly all their work,
//! which makes rewinding cheap.
//!
//! That is for rules in which a signal crosses one cell a generation. Each doubling of a rule's range
//! halves how far ahead every level can see.

use num_bigint::BigUint;

use crate::engine::kernel::MAX_GENERATIONS;
use crate::store::{Level, StepTag, Stride};

pub struct Schedule<'a> {
    generations: &'a BigUint,
    low_bits: u64,
    lowest_set_bit: u64,
    long_step_tag: StepTag,
    /// The rule's range is at most 2 to this power.
    range_log2: u32,
    /// Where the step starts in the rule's period in time. A step from any phase but 0 is one generation long. In a
    /// longer step, every part starts at phase 0 too, since a full step is a whole number of periods.
    pub phase: u32,
}

/// The two parts of a step, as strides of the level below. If there is no late part, the early part is the whole step.
pub struct Substeps {
    pub early: Stride,
    pub late: Option<Stride>,
}

impl<'a> Schedule<'a> {
    /// `generations` must not be 0, and `long_step_tag` must stand for no other length of step.
    pub fn new(generations: &'a BigUint, phase: u32, range: u32, long_step_tag: StepTag) -> Self {
        let low_bits = generations.iter_u64_digits().next().unwrap_or(0);
        let lowest_set_bit = generations.trailing_zeros().unwrap_or(0);
        let range_log2 = range.next_power_of_two().ilog2();
        Self { generations, low_bits, lowest_set_bit, long_step_tag, range_log2, phase }
    }

    /// A full step at `level` is 2 to this power generations.
    #[inline]
    fn full_step_log2(&self, level: Level) -> u64 {
        (level - 2 - self.range_log2).into()
    }

    /// A level at which the pattern lies in the middle quarter, and cannot outgrow the middle half in this step.
    pub fn root_level(&self, pattern_level: Level) -> Level {
        (pattern_level + 2).max(self.generations.bits() as Level + self.range_log2 + 3)
    }

    /// The stride at `level` for what is left of N after dividing it by a full step.
    pub fn part(&self, level: Level) -> Stride {
        Stride::Part(match self.full_step_log2(level).min(self.generations.bits()) {
            _ if self.phase != 0 => StepTag::single(self.phase),
            bits @ ..=StepTag::SHORT_BITS => StepTag::short((self.low_bits % (1 << bits)) as u32),
            _ => self.long_step_tag,
        })
    }

    #[inline]
    pub fn substeps(&self, level: Level, stride: Stride) -> Substeps {
        if stride == Stride::Full {
            return Substeps { early: Stride::Full, late: Some(Stride::Full) };
        }
        let bit = self.full_step_log2(level - 1);
        let rest = (self.lowest_set_bit < bit).then(|| self.part(level - 1));
        match rest {
            Some(rest) if !self.generations.bit(bit) => Substeps { early: rest, late: None },
            _ => Substeps { early: Stride::Full, late: rest },
        }
    }

    /// The length of a stride at the lowest level, where the kernel takes over.
    pub fn in_kernel(&self, stride: Stride) -> u32 {
        let full = MAX_GENERATIONS >> self.range_log2;
        if stride == Stride::Full { full } else { self.low_bits as u32 & (full - 1) }
    }
}
