//! How fast a pattern plays: one scale, from a generation a second to vast steps.

use std::time::Duration;

use num_bigint::BigUint;
use num_traits::One;
use serde::{Deserialize, Serialize};

use crate::number::brief;

const RATES: [u32; 8] = [1, 2, 3, 5, 10, 20, 30, 60];
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// How fast a pattern plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    /// Single steps, which are single generations unless the user sets another size.
    PerSecond(u32),
    /// 2^k such steps a frame.
    StepLog2(u32),
    /// The longest steps that still update the picture several times a second.
    #[serde(rename = "automatic")]
    Fastest,
    /// Steps at which what is in view visibly changes.
    Watch,
}

impl Default for Speed {
    fn default() -> Self {
        Self::PerSecond(10)
    }
}

impl Speed {
    /// The base-2 logarithm of the longest step. It is so far below the limit on generations that a run never reaches
    /// that limit.
    pub const LONGEST_STEP_LOG2: u32 = 1000;

    /// The speed at a notch of the speed slider, counted from 0.
    pub fn at_notch(notch: u32) -> Self {
        match RATES.get(notch as usize) {
            Some(&rate) => Self::PerSecond(rate),
            None => Self::StepLog2((notch + 1 - RATES.len() as u32).min(Self::LONGEST_STEP_LOG2)),
        }
    }

    /// The base-2 logarithm of the generations in a second at which ships can be seen to move at this zoom.
    pub fn watching_rate_log2(zoom: f64) -> f64 {
        // With this many for each cell in a pixel, a glider crosses 60 pixels in a second.
        const GENERATIONS_A_SECOND: f64 = 240.0;
        const SLOWEST: f64 = 8.0;
        (GENERATIONS_A_SECOND.log2() - zoom).max(SLOWEST.log2())
    }

    /// Whether the program chooses the steps.
    pub fn is_automatic(self) -> bool {
        matches!(self, Self::Fastest | Self::Watch)
    }

    /// The nearest notch of the speed slider. An automatic speed has the last one of single steps.
    pub fn notch(self) -> u32 {
        match self {
            Self::PerSecond(rate) => RATES[..RATES.len() - 1].partition_point(|&slower| slower < rate) as u32,
            _ => RATES.len() as u32 - 1 + self.step_log2(),
        }
    }

    /// The nearest speed that is within the scale.
    pub fn nearest_allowed(self) -> Self {
        match self {
            Self::PerSecond(1..=60) | Self::Fastest | Self::Watch => self,
            _ => Self::at_notch(self.notch()),
        }
    }

    /// The base-2 logarithm of how many single steps a fixed speed takes at once.
    pub fn step_log2(self) -> u32 {
        if let Self::StepLog2(log2) = self { log2.min(Self::LONGEST_STEP_LOG2) } else { 0 }
    }

    /// The time from one step to the next.
    pub fn interval(self) -> Duration {
        if let Self::PerSecond(rate) = self { Duration::from_secs(1) / rate.max(1) } else { FRAME }
    }

    /// Describes the speed in words, given that every step is a multiple of `size` generations.
    pub fn describe(self, size: &BigUint) -> String {
        let times = if size.is_one() { String::new() } else { format!("{} × ", brief(size)) };
        let steps = match self.step_log2() {
            log2 @ ..=13 => tr!("steps-of-size", size = brief(&(size << log2))),
            log2 => tr!("steps-of-a-power", times, log2),
        };
        match self {
            Self::PerSecond(1) if size.is_one() => tr!("one-generation-a-second").into(),
            Self::PerSecond(rate) if size.is_one() => tr!("generations-a-second", rate),
            Self::PerSecond(rate) => tr!("steps-a-second", steps, rate),
            Self::StepLog2(_) => steps,
            Self::Fastest => tr!("speed-fastest").into(),
            Self::Watch => tr!("speed-watch").into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_runs_from_rates_into_steps() {
        let speeds = [0, 4, 7, 8, 5000].map(Speed::at_notch);
        assert_eq!(
            speeds,
            [Speed::PerSecond(1), Speed::default(), Speed::PerSecond(60), Speed::StepLog2(1), Speed::StepLog2(1000)]
        );
        assert!((0..100).all(|notch| Speed::at_notch(notch).notch() == notch));
        assert_eq!([Speed::PerSecond(0), Speed::PerSecond(999)].map(Speed::nearest_allowed), [speeds[0], speeds[2]]);
    }
}
