//! The periods of a record that has one item for each generation.

use std::ops::{Range, Sub};

/// The least period of the whole series, if the series holds at least two full periods.
pub fn least_period<T: PartialEq>(series: &[T]) -> Option<usize> {
    (1..=series.len() / 2).find(|&period| series[period..] == series[..series.len() - period])
}

/// Whether the gain over `span` generations repeats with this period. A gun's population passes this test when `span`
/// is the gun's own period.
pub fn gain_has_period<T: PartialEq>(counts: &[T], span: usize, period: usize) -> bool
where
    for<'a> &'a T: Sub<Output = T>,
{
    let gain = |at: usize| &counts[at + span] - &counts[at];
    (0..counts.len() - span - period).all(|at| gain(at) == gain(at + period))
}

/// The earliest stretch that repeats, with its period. `least_length` says how long a stretch of each period must be.
/// Among stretches that start together the longest is chosen, so that the gap between two gliders of a stream is not
/// taken for a still life.
pub fn first_stretch<T: PartialEq>(
    series: &[T],
    least_length: impl Fn(usize) -> usize,
) -> Option<(Range<usize>, usize)> {
    let with_period = |period: usize| {
        let mut start = 0;
        for end in period..=series.len() {
            if series.get(end) != Some(&series[end - period]) {
                if end - start >= least_length(period) {
                    return Some((start..end, period));
                }
                start = end - period + 1;
            }
        }
        None
    };
    let periods = (1..).take_while(|&period| least_length(period) <= series.len());
    periods.filter_map(with_period).min_by_key(|(stretch, _)| (stretch.start, std::cmp::Reverse(stretch.end)))
}
