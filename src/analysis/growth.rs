//! Guns and puffers, which never repeat, but gain the same number of cells in every period.

use num_bigint::{BigInt, BigUint};

use crate::error::Result;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::tree::Blend;

/// How many generations to observe, tried in order. A window must hold three periods.
const WINDOWS: [usize; 3] = [256, 1024, 4096];
/// One jump of this many periods confirms what a window suggests.
const CONFIRMING_PERIODS: usize = 64;

/// Steady growth: the same number of cells in every period.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// The gain in one period. If that differs between phases, it is the least.
    pub cells: BigUint,
    /// The period of the gain.
    pub generations: BigUint,
    /// If the growth comes from where the pattern started, the period of that area.
    pub gun_period: Option<BigUint>,
}

impl Growth {
    /// `now` is a much later generation of `start`.
    pub(super) fn of(start: &Pattern, now: &Pattern, progress: &Progress) -> Result<Option<Self>> {
        let Some(start_area) = start.bounds() else { return Ok(None) };
        let in_start_area = |pattern: &Pattern| pattern.tree.blend_rectangle(&start_area, Blend::And, progress);
        let (mut engine, mut counts, mut start_areas, mut growth) = (now.engine(), Vec::new(), Vec::new(), None);
        let is_gun = needs_start_area_to_grow(&start_area, start, now, progress)?;
        for window in WINDOWS {
            while counts.len() < window {
                counts.push(BigInt::from(engine.population()));
                start_areas.extend(is_gun.then(|| in_start_area(&now.reached_by(&mut engine, progress)?)).transpose()?);
                engine.advance(1u8, progress)?;
            }
            // What it emits may swell and shrink, so each phase has a gain of its own.
            let gain = |at: usize, period: usize| &counts[at + period] - &counts[at];
            let is_steady =
                |&period: &usize| (0..window - 2 * period).all(|at| gain(at, period) == gain(at + period, period));
            let Some(generations) = (1..=window / 3).find(is_steady) else { continue };
            let cells = (0..generations).map(|at| gain(at, generations)).min().unwrap_or_default();
            let far = now.after(generations * CONFIRMING_PERIODS, progress)?;
            if cells <= BigInt::ZERO
                || BigInt::from(far.population()) != &counts[0] + gain(0, generations) * CONFIRMING_PERIODS
            {
                continue;
            }
            let gun_period = match (1..=start_areas.len() / 3)
                .find(|&period| start_areas[period..] == start_areas[..window - period])
            {
                Some(period)
                    if in_start_area(&now.after(period * CONFIRMING_PERIODS, progress)?)? == start_areas[0] =>
                {
                    Some(period)
                }
                _ => None,
            };
            growth = Some(Self {
                cells: cells.into_parts().1,
                generations: generations.into(),
                gun_period: gun_period.map(BigUint::from),
            });
            if gun_period.is_some() == is_gun {
                break;
            }
        }
        Ok(growth)
    }
}

/// Whether the cells outside `start_area` keep about the same population when run alone. A gun's output
/// does, while a puffer, which has left the area, would double.
fn needs_start_area_to_grow(start_area: &Bounds, start: &Pattern, now: &Pattern, progress: &Progress) -> Result<bool> {
    let away = Pattern { tree: now.tree.blend_rectangle(start_area, Blend::Minus, progress)?, ..now.clone() };
    let (before, after) = (away.population(), away.after(&now.generation - &start.generation, progress)?.population());
    Ok(&after * 4u8 < &before * 5u8 && before * 3u8 < after * 4u8)
}
