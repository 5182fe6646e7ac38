//! Catagolue's codes for what never settles. They come from the population alone.

use std::mem;

use md5::{Digest, Md5};
use num_traits::ToPrimitive;

use crate::cycle::series;
use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;

pub const EXPLOSIVE: &str = "zz_EXPLOSIVE";
pub const REPLICATOR: &str = "zz_REPLICATOR";
const LINEAR: &str = "zz_LINEAR";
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
/// The generations between two populations of a pattern that grows irregularly.
const STEP: u32 = 128;
/// No puffer or passing chaos loses this many cells in one such step.
const LEAST_COLLAPSE: u64 = 1000;
/// The most populations that are asked for at once.
const LONGEST_STRETCH: usize = 2048;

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
    let start = engine.generation().to_u64().unwrap_or_default();
    let mut populations = vec![engine.population().to_u64().unwrap_or(u64::MAX)];
    let mut checked = 0;
    while populations.len() < count {
        // The stretches double, so that an explosion is not followed far.
        let stretch = (populations.len() - 1).clamp(16, LONGEST_STRETCH);
        populations.extend(engine.populations(step, stretch, progress)?);
        populations.truncate(count);
        let explodes =
            |at: usize| is_explosion(start + u64::from(step) * at as u64, populations[at / 2], populations[at]);
        if (mem::replace(&mut checked, populations.len())..checked).any(explodes) {
            return Ok(None);
        }
    }
    Ok(Some(populations.into_iter().map(|count| count.try_into().unwrap_or(i64::MAX)).collect()))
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

/// What the population shows of replicators.
pub enum Replicators {
    None,
    /// The code that [`other_growth`] would give, if they go on as they do.
    Growing(&'static str),
    /// They may be at work, but the population has not found its pace.
    Unclear,
}

/// Looks for a line of replicators, from a soup at generation 2^k - 1 until four times that.
///
/// Their population collapses again and again, by twice as much whenever the time doubles. Between collapses it grows as
/// the time to the power of 0.58. If they leave debris, that grows as the time itself, and soon outweighs them.
/// `is_last` says that there will be no later look.
pub fn replicators(pattern: &Pattern, is_last: bool, progress: &Progress) -> Result<Replicators> {
    let count = (pattern.generation.to_usize().unwrap_or_default() + 1) / STEP as usize;
    let mut engine = pattern.engine();
    let doublings = [engine.populations(STEP, count, progress)?, engine.populations(STEP, 2 * count, progress)?];
    let collapses =
        doublings.each_ref().map(|it| it.windows(2).map(|pair| pair[0].saturating_sub(pair[1])).max().unwrap_or(0));
    if collapses[1] < LEAST_COLLAPSE {
        return Ok(Replicators::None);
    }
    if collapses[1] < collapses[0] / 4 * 5 {
        return Ok(Replicators::Unclear);
    }
    let least = doublings.each_ref().map(|it| it.iter().copied().min().unwrap_or(0));
    let means = doublings.map(|it| it.iter().map(|&count| count as f64).sum::<f64>() / it.len() as f64);
    let leaves_debris = least[1] != least[0];
    let lasting = if leaves_debris { 0.0 } else { least[0] as f64 };
    Ok(match (leaves_debris, (means[1] - lasting) / (means[0] - lasting)) {
        (false, 1.3..1.7) => Replicators::Growing(REPLICATOR),
        (true, 1.62..2.3) => Replicators::Growing(LINEAR),
        // Replicators that make more lines of them are far too slow to follow.
        (_, 2.3..) if is_last => Replicators::Growing(EXPLOSIVE),
        (true, _) if is_last => Replicators::Growing(LINEAR),
        _ => Replicators::Unclear,
    })
}

/// The code for growth that is not steady, chosen by the power of time that best fits the population.
pub fn other_growth(pattern: &Pattern, progress: &Progress) -> Result<&'static str> {
    let Some(counts) = populations(pattern, STEP, 8001, progress)? else { return Ok(EXPLOSIVE) };
    let sums = counts[1..].iter().scan(1.0, |sum, &count| {
        *sum += count as f64;
        Some(*sum)
    });
    let logarithms = Vec::from_iter(sums.map(f64::ln));
    let slope_against = |time: fn(f64) -> f64| slope((0..).map(|step| time(f64::from(step)).ln()), &logarithms);
    Ok(match slope_against(|step| step * f64::from(STEP) + f64::from(ASSUMED_AGE)) {
        _ if slope_against(|step| step + 1.0) < 1.15 => PATHOLOGICAL,
        ..1.65 => REPLICATOR,
        ..2.1 => LINEAR,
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
