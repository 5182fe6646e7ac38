//! Catagolue's codes for what never settles. They come from the population alone.

use md5::{Digest, Md5};
use num_traits::ToPrimitive;

use crate::cycle::series;
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;

pub const EXPLOSIVE: &str = "zz_EXPLOSIVE";
/// The code for a soup that neither repeats nor grows.
const PATHOLOGICAL: &str = "PATHOLOGICAL";
/// Linear growth is looked for with periods below this, over three times as many generations.
const PERIOD_LIMIT: usize = 4800;
/// The generation that a pattern is taken to have reached, when its growth is fitted.
pub const ASSUMED_AGE: u32 = 4800;
/// Below this population, quick growth may be a passing phase.
const LARGE_POPULATION: u64 = 1 << 16;
/// A larger population is too slow to follow.
const MOST_POPULATION: u64 = 1 << 20;

pub fn md5_in_hex(text: &str) -> String {
    format!("{:032x}", u128::from_be_bytes(Md5::digest(text).into()))
}

/// Whether a population has outgrown any line of debris or replicators, and is either still growing fast or too large to follow.
pub fn is_explosion(generation: u64, at_half_time: u64, population: u64) -> bool {
    population > LARGE_POPULATION.max(4 * generation) && population > MOST_POPULATION.min(3 * at_half_time)
}

/// The populations at `count` generations that are `step` apart, beginning with the present one. Returns `None` if the
/// pattern explodes.
fn populations(pattern: &Pattern, step: u32, count: usize, progress: &Progress) -> Result<Option<Vec<i64>>> {
    let mut engine = pattern.engine();
    let mut populations = Vec::<i64>::new();
    for index in 0..count {
        populations.push(engine.population().to_i64().unwrap_or(i64::MAX));
        let generation = engine.generation().to_u64().unwrap_or_default();
        if is_explosion(generation, populations[index / 2] as u64, populations[index] as u64) {
            return Ok(None);
        }
        engine.advance(step, progress)?;
    }
    Ok(Some(populations))
}

/// A code such as `yl144_1_16_afb5…`, if the population gains the same in every period.
pub fn linear_growth(pattern: &Pattern, progress: &Progress) -> Result<Option<String>> {
    let Some(counts) = populations(pattern, 1, 3 * PERIOD_LIMIT, progress)? else { return Ok(None) };
    let gain = |at: usize, generations: usize| counts[at + generations] - counts[at];
    let repeats = |span: usize, period: usize| {
        series::gain_has_period::<i64>(&counts[..PERIOD_LIMIT + span + period], span, period)
    };
    let Some(period) = (1..PERIOD_LIMIT).find(|&period| repeats(period, period)) else { return Ok(None) };
    let output_period = (1..period).find(|&shift| repeats(period, shift)).unwrap_or(period);
    let moment = |power| (0..period).map(|at| i128::from(gain(at, output_period)).pow(power)).sum::<i128>();
    let hash = md5_in_hex(&format!("{}#{}", moment(2), moment(3)));
    Ok((moment(1) != 0).then(|| format!("yl{period}_{output_period}_{}_{hash}", moment(1))))
}

/// The code for growth that is not steady, chosen by the power of time that best fits the population.
pub fn other_growth(pattern: &Pattern, progress: &Progress) -> Result<&'static str> {
    const STEP: u32 = 128;
    let Some(counts) = populations(pattern, STEP, 8001, progress)? else { return Ok(EXPLOSIVE) };
    let sums = counts[1..].iter().scan(1.0, |sum, &count| {
        *sum += count as f64;
        Some(*sum)
    });
    let logarithms = Vec::from_iter(sums.map(f64::ln));
    let slope_against = |time: fn(f64) -> f64| slope((0..).map(|step| time(f64::from(step)).ln()), &logarithms);
    Ok(match slope_against(|step| step * f64::from(STEP) + f64::from(ASSUMED_AGE)) {
        _ if slope_against(|step| step + 1.0) < 1.15 => PATHOLOGICAL,
        ..1.65 => "zz_REPLICATOR",
        ..2.1 => "zz_LINEAR",
        ..2.9 => EXPLOSIVE,
        _ => "zz_QUADRATIC",
    })
}

/// The slope of the least-squares line through the points.
fn slope(xs: impl Iterator<Item = f64> + Clone, ys: &[f64]) -> f64 {
    let mean = xs.clone().take(ys.len()).sum::<f64>() / ys.len() as f64;
    let deviations = xs.map(|x| x - mean).zip(ys);
    deviations.clone().map(|(x, y)| x * y).sum::<f64>() / deviations.map(|(x, _)| x * x).sum::<f64>()
}
