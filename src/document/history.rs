//! Every generation since the start, without storing every generation.
//!
//! Life is deterministic, so the start and the edits made since determine all the rest. Those are
//! the [`Timeline`], and are never dropped. The [`GenerationCache`] only shortens the recomputation.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigUint;

use super::{ActionError, ActionResult};
use crate::number::log2;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// The share of the memory limit that past states may hold on to, together with the present one.
pub const MEMORY_SHARE: f64 = 0.5;
const MAX_CACHED: usize = 200;

/// Equal revisions mean equal starts and edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

#[derive(Clone)]
pub struct Timeline {
    /// The start and then the result of each edit, in order, with at most one for each generation.
    edits: Arc<[Arc<Pattern>]>,
    end: BigUint,
    revision: Revision,
}

impl Timeline {
    pub fn starting_with(pattern: &Pattern) -> Self {
        Self::of(Vec::new(), pattern)
    }

    fn of(mut earlier: Vec<Arc<Pattern>>, last: &Pattern) -> Self {
        static REVISIONS: AtomicU64 = AtomicU64::new(0);
        earlier.push(Arc::new(last.clone()));
        Self {
            edits: earlier.into(),
            end: last.generation.clone(),
            revision: Revision(REVISIONS.fetch_add(1, Relaxed)),
        }
    }

    /// The same past, with `edited` in place of all edits from its generation on.
    pub fn with_edit(&self, edited: &Pattern) -> Self {
        Self::of(self.edits.iter().filter(|edit| edit.generation < edited.generation).cloned().collect(), edited)
    }

    pub fn start(&self) -> &BigUint {
        &self.edits[0].generation
    }

    /// The furthest generation reached.
    pub fn end(&self) -> &BigUint {
        &self.end
    }

    /// Moves the end forward to `generation`, if that is later.
    pub fn reach(&mut self, generation: &BigUint) {
        if *generation > self.end {
            self.end.clone_from(generation);
        }
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The start, and then the result of each edit.
    pub fn edits(&self) -> impl Iterator<Item = &Pattern> {
        self.edits.iter().map(Arc::as_ref)
    }

    /// The start or edit from which `generation` follows.
    pub fn latest_edit(&self, generation: &BigUint) -> &Pattern {
        self.edits().filter(|edit| edit.generation <= *generation).last().unwrap_or(&self.edits[0])
    }

    pub fn is_blank(&self) -> bool {
        self.edits().all(|edit| edit.tree.is_empty())
    }

    /// The first generation at which two timelines may disagree.
    pub fn first_difference(&self, other: &Self) -> Option<BigUint> {
        let shared = self.edits.iter().zip(other.edits.iter()).take_while(|(a, b)| Arc::ptr_eq(a, b)).count();
        [self, other].iter().filter_map(|timeline| Some(timeline.edits.get(shared)?.generation.clone())).min()
    }

    /// The nearest edit at or before `generation`, or a nearer one of `known`, which lie on this timeline.
    pub fn nearest_before<'a>(
        &'a self,
        generation: &BigUint,
        known: impl Iterator<Item = &'a Pattern>,
    ) -> ActionResult<&'a Pattern> {
        let earlier = known.chain(self.edits()).filter(|pattern| pattern.generation <= *generation);
        earlier.max_by_key(|pattern| &pattern.generation).ok_or_else(|| ActionError::BeforeStart(self.start().clone()))
    }

    /// Advances from [`nearest_before`](Self::nearest_before).
    pub fn pattern_at<'a>(
        &'a self,
        generation: &BigUint,
        known: impl Iterator<Item = &'a Pattern>,
        progress: &Progress,
    ) -> ActionResult<Pattern> {
        let nearest = self.nearest_before(generation, known)?;
        Ok(nearest.after(generation - &nearest.generation, progress)?)
    }
}

/// States that were visited, in order of generation: close together near the latest visit, and ever
/// further apart away from it.
#[derive(Default)]
pub struct GenerationCache(Vec<Pattern>);

impl GenerationCache {
    pub fn iter(&self) -> impl Iterator<Item = &Pattern> {
        self.0.iter()
    }

    pub fn insert(&mut self, pattern: &Pattern) {
        let Err(place) = self.0.binary_search_by_key(&&pattern.generation, |known| &known.generation) else { return };
        self.0.insert(place, pattern.clone());
        if self.0.len() <= MAX_CACHED {
            return;
        }
        // Drop the state whose loss leaves the smallest gap, relative to its distance from the new one.
        let loss = |index: usize| {
            let [before, this, after] = [index - 1, index, index + 1].map(|index| &self.0[index].generation);
            log2(&(after - before)) - log2(&(this.max(&pattern.generation) - this.min(&pattern.generation)))
        };
        let losses = (1..self.0.len() - 1).map(|index| (loss(index), index));
        if let Some((_, index)) = losses.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.0.remove(index);
        }
    }

    pub fn forget_from(&mut self, generation: &BigUint) {
        self.0.retain(|pattern| pattern.generation < *generation);
    }

    /// Keeps one in `keep_every`, or none for 0. Returns whether there were any.
    pub fn thin(&mut self, keep_every: usize) -> bool {
        let mut count = 0usize;
        self.0.retain(|_| {
            count += 1;
            count.is_multiple_of(keep_every)
        });
        count > 0
    }
}
