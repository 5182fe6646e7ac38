//! The generations that are kept only to save computing them again.

use std::sync::{Arc, Weak};

use num_bigint::BigUint;

use crate::number::log2;
use crate::pattern::Pattern;

const MAX_CACHED: usize = 200;

/// States that were visited, in order of generation: close together near the latest visit, and ever
/// further apart away from it.
#[derive(Default)]
pub struct GenerationCache(Vec<Arc<Pattern>>);

impl GenerationCache {
    /// The states.
    pub fn to_vec(&self) -> Vec<Arc<Pattern>> {
        self.0.clone()
    }

    /// The states as they are now, without keeping them in memory.
    pub fn downgrade(&self) -> Arc<[Weak<Pattern>]> {
        self.0.iter().map(Arc::downgrade).collect()
    }

    /// Adds a state, and drops another if there are too many.
    pub fn insert(&mut self, pattern: &Pattern) {
        let Err(place) = self.0.binary_search_by_key(&pattern.generation(), |known| known.generation()) else { return };
        self.0.insert(place, Arc::new(pattern.clone()));
        if self.0.len() <= MAX_CACHED {
            return;
        }
        // Drop the state whose loss leaves the smallest gap, relative to its distance from the new one.
        let loss = |index: usize| {
            let [before, this, after] = [index - 1, index, index + 1].map(|index| self.0[index].generation());
            log2(&(after - before)) - log2(&(this.max(pattern.generation()) - this.min(pattern.generation())))
        };
        let losses = (1..self.0.len() - 1).map(|index| (loss(index), index));
        if let Some((_, index)) = losses.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.0.remove(index);
        }
    }

    /// Keeps one state in `keep_every`, or none for 0. Returns whether there were any.
    pub fn thin(&mut self, keep_every: usize) -> bool {
        let mut count = 0usize;
        self.0.retain(|_| {
            count += 1;
            count.is_multiple_of(keep_every)
        });
        count > 0
    }

    /// Drops the states of this generation and later ones.
    pub fn forget_from(&mut self, generation: &BigUint) {
        self.0.retain(|pattern| pattern.generation() < generation);
    }
}
