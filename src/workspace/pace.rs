//! The steps of the speed called Watch.

use std::time::Duration;

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

use super::speed::Speed;
use crate::pattern::Pattern;

/// How fast the view wants the pattern to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// The base-2 logarithm of a step.
    pub step_log2: u32,
    /// The time from one step to the next.
    pub interval: Duration,
}

impl Default for Pace {
    fn default() -> Self {
        Self::of_rate(3.0)
    }
}

impl Pace {
    /// The shortest steps that give 2 to this power generations a second.
    pub fn of_rate(rate_log2: f64) -> Self {
        const MOST_A_SECOND: f64 = 60.0;
        let step_log2 = (rate_log2 - MOST_A_SECOND.log2()).ceil().max(0.0);
        let interval = Duration::from_secs_f64((step_log2 - rate_log2).exp2());
        Self { step_log2: (step_log2 as u32).min(Speed::LONGEST_STEP_LOG2), interval }
    }

    /// The same rate in longer and rarer steps, if a step takes too long for this one. Most of a large pattern's step
    /// takes as long however short it is. The steps are at most four times as long, or things would be seen to leap.
    pub fn for_steps_of(self, took: Duration) -> Self {
        let doublings = took.div_duration_f64(self.interval).log2().round().clamp(0.0, 2.0) as u32;
        Self { step_log2: self.step_log2 + doublings, interval: self.interval * (1 << doublings) }
    }

    /// The generations of the next step from `pattern`. They are a multiple of `size`, and at most 2^`affordable_log2`.
    ///
    /// In a known cycle they are a multiple of the period, or else a divisor if one is near. Any other step would show the
    /// phases in an order that the pattern does not have. Whole periods cost nothing, so they are always affordable.
    pub fn step(self, pattern: &Pattern, size: &BigUint, affordable_log2: u32) -> BigUint {
        const LONGEST_DIVISOR: u64 = 1 << 16;
        let multiple = |unit: &BigUint, log2: u32| unit << (u64::from(log2) + 1).saturating_sub(unit.bits());
        let step_log2 = self.step_log2.min(affordable_log2);
        let cycle = pattern.known_cycle().filter(|cycle| size.is_one() && cycle.start <= *pattern.generation());
        let Some(period) = cycle.map(|cycle| cycle.period) else { return multiple(size, step_log2) };
        if period.bits() <= u64::from(self.step_log2) + 1 {
            return multiple(&period, self.step_log2);
        }
        let step = BigUint::one() << step_log2;
        let mut near =
            step.to_u64().filter(|&it| it <= LONGEST_DIVISOR).into_iter().flat_map(|it| (it / 2 + 1..=it).rev());
        near.find(|&divisor| (&period % divisor).is_zero()).map_or(step, BigUint::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_keep_to_a_known_period() {
        let pentadecathlon: Pattern = "2bo4bo$2ob4ob2o$2bo4bo!".parse().unwrap();
        let steps = |size: u8, affordable_log2| {
            [0, 2, 3, 6].map(|step_log2| {
                Pace { step_log2, ..Pace::default() }.step(&pentadecathlon, &size.into(), affordable_log2)
            })
        };
        assert_eq!(steps(1, 4), [1u8, 4, 8, 16].map(BigUint::from));
        pentadecathlon.identify().unwrap();
        assert_eq!(steps(1, 4), [1u8, 3, 15, 120].map(BigUint::from));
        assert_eq!(steps(7, 9), [7u8, 7, 14, 112].map(BigUint::from));
    }
}
