//! What has been computed along a timeline, and is kept so that it need not be computed again.

use std::cmp::Reverse;
use std::sync::Arc;

use num_bigint::BigUint;

use super::samples::Samples;
use crate::pattern::Pattern;

/// What a [`Workspace`](super::Workspace) keeps only to save time. All of it follows from its timeline.
#[derive(Clone, Default)]
pub struct Computed {
    /// Generations that were visited. A file keeps those that are of most use, within a limit on its size.
    pub visited: Vec<Pattern>,
    /// The population chart.
    pub samples: Arc<Samples>,
    /// The cycle that the present generation was proved to lead into.
    pub cycle: Option<ClaimedCycle>,
}

/// A cycle that a file says was proved. A file can be damaged or edited, so this only tells a jump what to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClaimedCycle {
    /// A generation in the cycle.
    pub start: BigUint,
    /// Its period, or a multiple of that.
    pub period: BigUint,
}

impl Computed {
    /// The visited generations that are worth saving, with the most useful first.
    ///
    /// They are one on each side of `now` for each doubling of the distance. The nearest before it comes first, for a
    /// step back. The rest are in an order that spreads them over all distances, however few of them fit.
    pub(super) fn worth_saving(&self, now: &BigUint) -> Vec<&Pattern> {
        let distance = |it: &Pattern| (&it.generation).max(now) - (&it.generation).min(now);
        let band = |it: &Pattern| (it.generation > *now, distance(it).bits());
        let mut kept = Vec::from_iter(self.visited.iter().filter(|it| it.generation != *now));
        kept.sort_by_cached_key(|it| (it.generation > *now, distance(it)));
        kept.dedup_by_key(|it| band(it));
        let mut ranked = Vec::from_iter(kept.into_iter().enumerate());
        ranked.sort_by_key(|(place, _)| Reverse(place.trailing_zeros()));
        ranked.into_iter().map(|(_, pattern)| pattern).collect()
    }
}
