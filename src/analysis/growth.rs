//! Guns and puffers, which never repeat, but gain the same number of cells in every period.

use num_bigint::{BigInt, BigUint};

use crate::error::Result;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Blend;

/// In generations. A period must fit in one three times.
const WINDOWS: [usize; 3] = [256, 1024, 4096];
/// One jump of this many periods confirms what a window suggests.
const LAPS: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Growth {
    /// In the phase in which it gains least.
    pub cells: BigUint,
    pub generations: usize,
    /// If the growth comes from where the pattern started, the period of that place.
    pub gun_period: Option<usize>,
}

impl Growth {
    /// `now` is a much later generation of `start`.
    pub fn of(start: &Pattern, now: &Pattern, progress: &Progress) -> Result<Option<Self>> {
        let Some(home) = start.bounds() else { return Ok(None) };
        let at_home = |pattern: &Pattern| pattern.tree.blend_rectangle(&home, Blend::And, progress);
        let population = |pattern: &Pattern| BigInt::from(pattern.population());
        let (mut last, mut counts, mut homes, mut growth) = (now.clone(), Vec::new(), Vec::new(), None);
        let is_gun = stops_without(&home, start, now, progress)?;
        for window in WINDOWS {
            while counts.len() < window {
                counts.push(population(&last));
                homes.extend(is_gun.then(|| at_home(&last)).transpose()?);
                last.advance_with(1u8, progress)?;
            }
            // What it emits may swell and shrink, so each phase has a gain of its own.
            let gain = |at: usize, period: usize| &counts[at + period] - &counts[at];
            let is_steady =
                |&period: &usize| (0..window - 2 * period).all(|at| gain(at, period) == gain(at + period, period));
            let Some(generations) = (1..=window / 3).find(is_steady) else { continue };
            let cells = (0..generations).map(|at| gain(at, generations)).min().unwrap_or_default();
            let far = now.after(generations * LAPS, progress)?;
            if cells <= BigInt::ZERO || population(&far) != &counts[0] + gain(0, generations) * LAPS {
                continue;
            }
            let gun_period = match (1..=homes.len() / 3).find(|&period| homes[period..] == homes[..window - period]) {
                Some(period) if at_home(&now.after(period * LAPS, progress)?)? == homes[0] => Some(period),
                _ => None,
            };
            growth = Some(Self { cells: cells.into_parts().1, generations, gun_period });
            if gun_period.is_some() == is_gun {
                break;
            }
        }
        Ok(growth)
    }
}

/// Whether all that has left `home` keeps about its size when it runs alone. A puffer would double.
fn stops_without(home: &Bounds, start: &Pattern, now: &Pattern, progress: &Progress) -> Result<bool> {
    let away = Pattern { tree: now.tree.blend_rectangle(home, Blend::Minus, progress)?, ..now.clone() };
    let (before, after) = (away.population(), away.after(&now.generation - &start.generation, progress)?.population());
    Ok(&after * 4u8 < &before * 5u8 && before * 3u8 < after * 4u8)
}
