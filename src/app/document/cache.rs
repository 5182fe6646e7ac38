//! The states that a document keeps only to save computing them again.

use std::sync::{Arc, Weak};

use lifescope::Pattern;
use lifescope::workspace::GenerationCache;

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
        let had_any = !self.undoable.is_empty();
        self.undoable = std::mem::take(&mut self.undoable)
            .into_iter()
            .zip(1usize..)
            .filter(|(_, count)| count.is_multiple_of(keep_every))
            .map(|(pattern, _)| pattern)
            .collect();
        self.generations.thin(keep_every) || had_any
    }
}
