//! The states that a document keeps only to save computing them again.

use std::sync::{Arc, Weak};

use lifescope::Pattern;
use lifescope::number::log2;
use num_bigint::BigUint;

const MAX_CACHED: usize = 200;

#[derive(Default)]
pub struct Cache {
    pub generations: GenerationCache,
    /// The patterns of undo and redo entries. The entries hold only weak references, so the cache can drop these.
    undoable: Vec<Arc<Pattern>>,
}

impl Cache {
    pub fn keep_for_undo(&mut self, pattern: &Pattern) -> Weak<Pattern> {
        let pattern = Arc::new(pattern.clone());
        self.undoable.push(Arc::clone(&pattern));
        Arc::downgrade(&pattern)
    }

    pub fn drop_unused(&mut self) {
        self.undoable.retain(|pattern| Arc::weak_count(pattern) > 0);
    }

    /// Keeps one state in `keep_every`, or none for 0. Returns whether there were any.
    pub fn thin(&mut self, keep_every: usize) -> bool {
        thin(&mut self.generations.0, keep_every) | thin(&mut self.undoable, keep_every)
    }
}

fn thin<T>(states: &mut Vec<T>, keep_every: usize) -> bool {
    let mut count = 0usize;
    states.retain(|_| {
        count += 1;
        count.is_multiple_of(keep_every)
    });
    count > 0
}

/// States that were visited, in order of generation: close together near the latest visit, and ever
/// further apart away from it.
#[derive(Default)]
pub struct GenerationCache(Vec<Arc<Pattern>>);

impl GenerationCache {
    pub fn to_vec(&self) -> Vec<Arc<Pattern>> {
        self.0.clone()
    }

    /// The states as they are now, without keeping them in memory.
    pub fn downgrade(&self) -> Arc<[Weak<Pattern>]> {
        self.0.iter().map(Arc::downgrade).collect()
    }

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

    pub fn forget_from(&mut self, generation: &BigUint) {
        self.0.retain(|pattern| pattern.generation() < generation);
    }
}
