//! The generations that are kept only to save computing them again.

use std::sync::{Arc, Weak};

use num_bigint::BigUint;

use crate::number::log2;
use crate::pattern::Pattern;

const MAX_CACHED: usize = 200;

/// States that were visited, in order of generation: close together near the latest visit, and ever
/// further apart away from it.
#[derive(Default)]
pub struct GenerationCache {
    visited: Vec<Arc<Pattern>>,
    /// States that others hold weakly, so that they can be dropped when memory is short.
    lent: Vec<Arc<Pattern>>,
}

impl GenerationCache {
    /// The states.
    pub fn to_vec(&self) -> Vec<Arc<Pattern>> {
        self.visited.clone()
    }

    /// The states as they are now, without keeping them in memory.
    pub fn downgrade(&self) -> Arc<[Weak<Pattern>]> {
        self.visited.iter().map(Arc::downgrade).collect()
    }

    /// Adds a state, and drops another if there are too many.
    pub fn insert(&mut self, pattern: &Pattern) {
        let Err(place) = self.visited.binary_search_by_key(&pattern.generation(), |known| known.generation()) else {
            return;
        };
        self.visited.insert(place, Arc::new(pattern.clone()));
        if self.visited.len() <= MAX_CACHED {
            return;
        }
        // Drop the state whose loss leaves the smallest gap, relative to its distance from the new one.
        let loss = |index: usize| {
            let [before, this, after] = [index - 1, index, index + 1].map(|index| self.visited[index].generation());
            log2(&(after - before)) - log2(&(this.max(pattern.generation()) - this.min(pattern.generation())))
        };
        let losses = (1..self.visited.len() - 1).map(|index| (loss(index), index));
        if let Some((_, index)) = losses.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.visited.remove(index);
        }
    }

    /// Keeps a state for as long as the weak reference lasts, unless it is [thinned](Self::thin) out sooner.
    pub fn lend(&mut self, pattern: &Pattern) -> Weak<Pattern> {
        Arc::downgrade(self.lent.push_mut(Arc::new(pattern.clone())))
    }

    /// Drops the [lent](Self::lend) states that nothing refers to any more.
    pub fn drop_unused(&mut self) {
        self.lent.retain(|pattern| Arc::weak_count(pattern) > 0);
    }

    /// Keeps one state in `keep_every`, or none for 0. Returns whether there were any.
    pub fn thin(&mut self, keep_every: usize) -> bool {
        let had_any = self.visited.len() + self.lent.len() > 0;
        for states in [&mut self.visited, &mut self.lent] {
            let mut counts = 1usize..;
            states.retain(|_| counts.next().is_some_and(|count| count.is_multiple_of(keep_every)));
        }
        had_any
    }

    /// Drops the states of this generation and later ones.
    pub fn forget_from(&mut self, generation: &BigUint) {
        self.visited.retain(|pattern| pattern.generation() < generation);
    }
}
