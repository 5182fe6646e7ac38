//! Guns and puffers, which never repeat, but gain the same number of cells in every period.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use crate::cycle::series;
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// How many generations to observe, tried in order. A window must hold three periods.
const WINDOWS: [usize; 4] = [256, 1024, 4096, 16_384];
/// One jump of at least this many periods confirms what a window suggests.
const CONFIRMING_PERIODS: usize = 64;

/// The population's gain in each period.
pub struct Gain {
    pub period: usize,
    /// The least gain of any phase. The output may swell and shrink, so each phase has a gain of its own.
    pub cells: BigUint,
    /// The generation at which a long jump confirmed the gain.
    pub confirmed_at: BigUint,
    /// The generations from the first that was watched to a phase that is the same however the pattern was started.
    pub to_standard_phase: usize,
}

/// How a population changes over time.
pub enum Trend {
    Steady(Gain),
    /// The growth looks steady, but has stopped being so by this later generation, as when a stream meets an eater.
    EndsBy(Pattern),
    Irregular,
}

impl Trend {
    /// Finds the trend of the population from `now` on. `now` is a much later generation of `start`.
    pub fn of(start: &Pattern, now: &Pattern, progress: &Progress) -> Result<Self> {
        // A stream may yet run into some distant part of the pattern.
        let crossing_time = start.bounds().map_or(BigUint::ZERO, |bounds| (bounds.width + bounds.height) * 16u8);
        let mut engine = now.engine();
        let mut counts = Vec::new();
        let mut trend = Self::Irregular;
        for window in WINDOWS {
            while counts.len() < window {
                counts.push(BigInt::from(engine.population()));
                engine.advance(1u8, progress)?;
            }
            let gain = |at: usize, period: usize| &counts[at + period] - &counts[at];
            let is_steady = |&period: &usize| series::gain_has_period::<BigInt>(&counts, period, period);
            let Some(period) = (1..=window / 3).find(is_steady) else { continue };
            let cells = (0..period).map(|at| gain(at, period)).min().unwrap_or_default();
            let periods = Integer::div_ceil(&crossing_time, &period.into()) + CONFIRMING_PERIODS;
            let Some(cells) = cells.to_biguint().filter(|cells| cells.bits() > 0) else { continue };
            let later = now.after(&periods * period, progress)?;
            if BigInt::from(later.population()) == &counts[0] + gain(0, period) * BigInt::from(periods) {
                let changes = Vec::from_iter(counts.windows(2).take(2 * period).map(|two| &two[1] - &two[0]));
                let to_standard_phase = (0..period).min_by_key(|&at| &changes[at..at + period]).unwrap_or(0);
                return Ok(Self::Steady(Gain { period, cells, confirmed_at: later.generation, to_standard_phase }));
            }
            trend = Self::EndsBy(later);
        }
        Ok(trend)
    }
}
