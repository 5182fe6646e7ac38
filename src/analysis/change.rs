//! Finding the first generation at which an area stops repeating.
//!
//! The area's period comes from watching its first generations. Bisecting would then miss a change that heals,
//! such as a glider that passes through, so every generation is checked, in the way that HashLife steps. What
//! the area does in the next n generations depends only on the cells within n of it. A span is checked as its two
//! halves, and cells that are known to leave the area unchanged for some span are never checked again.

use std::ops::Range;
use std::time::Duration;

use ahash::AHashMap;
use num_bigint::BigUint;
use num_integer::Integer;

use crate::cycle::series;
use crate::error::{Error, Result};
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::{Level, NodeId};
use crate::tree::{Blend, Tree};
use crate::universe::MemoryGauge;

/// How many generations are watched for an area to start repeating.
pub const WATCHED_GENERATIONS: usize = 4096;
/// To count as repeating, an area must go through this many cycles, and at least `SHORTEST_STRETCH` generations.
const LEAST_CYCLES: usize = 3;
const SHORTEST_STRETCH: usize = 16;
/// The search ends after 2 to this power periods, or after `TIME_LIMIT`.
const LAST_DOUBLING: u32 = 48;
const TIME_LIMIT: Duration = Duration::from_secs(15);
const MOST_REMEMBERED: usize = 1 << 14;

/// A stretch of generations in which an area repeats.
#[derive(Clone, Debug, PartialEq)]
pub struct Repetition {
    /// The area's period in the stretch.
    pub period: usize,
    /// The first generation of the stretch.
    pub start: BigUint,
    /// The first generation that does not fit, or else the first that was not checked.
    pub end: BigUint,
    /// Whether the stretch is known to stop at `end`.
    pub has_changed: bool,
    /// Whether the area behaved differently before `start`.
    pub starts_late: bool,
}

/// # Finding a change
impl Pattern {
    /// The first stretch of generations in which `area` repeats, if one begins within [`WATCHED_GENERATIONS`].
    /// The search for its end gives up after 15 seconds.
    pub fn first_repetition(&self, area: &Bounds) -> Result<Option<Repetition>> {
        first_repetition(self, area, &Progress::current())
    }
}

fn first_repetition(start: &Pattern, area: &Bounds, progress: &Progress) -> Result<Option<Repetition>> {
    let seen = area_history(start, area, WATCHED_GENERATIONS, &progress.child()).collect::<Result<Vec<_>>>()?;
    let least_length = |period: usize| (LEAST_CYCLES * period).max(SHORTEST_STRETCH);
    let stretch = series::first_stretch(&Vec::from_iter(seen.iter().map(key)), least_length);
    let Some((Range { start: first, end }, period)) = stretch else { return Ok(None) };
    // A change may come so early that the cycles before it are too few to count as a stretch, and may then heal. So the
    // generations before the stretch are checked against its cycle too.
    let fits = |generation: usize| seen[generation] == seen[first + (generation + first * (period - 1)) % period];
    let (first, end) = match (0..first).find(|&generation| !fits(generation)) {
        Some(misfit @ 1..) => (0, misfit),
        _ => (first, end),
    };
    let has_changed = end < WATCHED_GENERATIONS;
    let mut found = Repetition {
        period,
        start: &start.generation + first,
        end: &start.generation + end,
        has_changed,
        starts_late: first > 0,
    };
    if has_changed {
        return Ok(Some(found));
    }

    let span = period.lcm(&(start.rule.time_period() as usize));
    let mut search = ChangeSearch {
        area,
        cycle: &seen[first..first + span],
        unchanged: AHashMap::new(),
        memory: MemoryGauge::default(),
    };
    let from = start.after(first, &progress.child())?;
    let limited = progress.within(TIME_LIMIT);
    for doublings in 0..=LAST_DOUBLING {
        match search.first_change(&from, doublings, &limited) {
            Ok(None) => found.end = (&found.start + (BigUint::from(span) << doublings)).max(found.end),
            Ok(Some(end)) => return Ok(Some(Repetition { end, has_changed: true, ..found })),
            Err(Error::Cancelled) if !progress.is_cancelled() => break,
            Err(error) => return Err(error),
        }
    }
    Ok(Some(found))
}

/// The cells in `area` at each of this many generations, beginning with `start`.
pub fn area_history(
    start: &Pattern,
    area: &Bounds,
    generations: usize,
    progress: &Progress,
) -> impl Iterator<Item = Result<Tree>> {
    const TRIMMING_INTERVAL: usize = 256;
    let mut now = start.clone();
    (0..generations).map(move |elapsed| {
        if elapsed > 0 {
            now.advance_with(1u8, progress)?;
        }
        if elapsed.is_multiple_of(TRIMMING_INTERVAL) {
            now = near(&now, area, &(generations - elapsed).into(), progress)?;
        }
        now.tree.blend_rectangle(area, Blend::And, progress)
    })
}

/// A key that tells trees of one store apart, for as long as they are kept.
fn key(tree: &Tree) -> (NodeId, Level) {
    (tree.node(), tree.level())
}

/// The pattern without the cells that cannot affect `area` within this many generations. On a grid all cells
/// stay, because its edges may be joined.
fn near(pattern: &Pattern, area: &Bounds, generations: &BigUint, progress: &Progress) -> Result<Pattern> {
    if pattern.rule.grid().is_some() {
        return Ok(pattern.clone());
    }
    let tree = pattern.tree.blend_rectangle(&area.grown(generations * pattern.rule.range()), Blend::And, progress)?;
    Ok(Pattern { tree, ..pattern.clone() })
}

struct ChangeSearch<'a> {
    area: &'a Bounds,
    /// What the area holds in each generation of a cycle.
    cycle: &'a [Tree],
    /// The surroundings that are known to leave the area in its cycle, keyed with the `doublings` that were checked.
    /// The value pins the tree, so that its key stays valid.
    unchanged: AHashMap<((NodeId, Level), u32), Tree>,
    memory: MemoryGauge,
}

impl ChangeSearch<'_> {
    /// The first generation at which the area leaves its cycle, within 2^`doublings` cycles. `from` must be at the
    /// start of a cycle.
    fn first_change(&mut self, from: &Pattern, doublings: u32, progress: &Progress) -> Result<Option<BigUint>> {
        let span = BigUint::from(self.cycle.len()) << doublings;
        let from = near(from, self.area, &span, progress)?;
        if self.unchanged.contains_key(&(key(&from.tree), doublings)) {
            return Ok(None);
        }
        let change = match doublings.checked_sub(1) {
            None => self.first_change_in_a_cycle(from.clone(), progress)?,
            Some(fewer) => match self.first_change(&from, fewer, progress)? {
                None => self.first_change(&from.after(span / 2u8, progress)?, fewer, progress)?,
                change => change,
            },
        };
        // These trees are pinned, so they must not come to fill the memory.
        if self.unchanged.len() == MOST_REMEMBERED || self.memory.has_found_over(0.5, from.universe()) {
            self.unchanged.clear();
        }
        if change.is_none() {
            self.unchanged.insert((key(&from.tree), doublings), from.tree);
        }
        Ok(change)
    }

    fn first_change_in_a_cycle(&self, mut now: Pattern, progress: &Progress) -> Result<Option<BigUint>> {
        for expected in self.cycle {
            if now.tree.blend_rectangle(self.area, Blend::And, progress)? != *expected {
                return Ok(Some(now.generation));
            }
            now.advance_with(1u8, progress)?;
        }
        Ok(None)
    }
}
