//! What the documents of one window share, besides their universe.

use std::path::PathBuf;
use std::sync::{Arc, Weak};

use lifescope::rule::RuleResolver;
use lifescope::workspace::GenerationCache;
use lifescope::{Bounds, MemoryGauge, Pattern, Universe};
use parking_lot::Mutex;

use super::clipboard::Clipboard;

/// The share of the memory limit that past states may hold on to, together with the present ones.
pub(super) const MEMORY_FOR_HISTORY: f64 = 0.5;

pub struct DocumentGroup {
    /// Where to look for the rules of the files that are opened.
    pub resolver: RuleResolver,
    /// Where rule files are installed.
    pub rule_folder: Option<PathBuf>,
    pub clipboard: Mutex<Box<dyn Clipboard>>,
    /// The cells of the last copy, their rectangle, and the text that was put on the system's clipboard.
    pub(super) copied: Mutex<Option<(Pattern, Bounds, String)>>,
    caches: Mutex<Vec<Weak<Mutex<GenerationCache>>>>,
    memory: Mutex<MemoryGauge>,
}

impl DocumentGroup {
    pub fn new(clipboard: Box<dyn Clipboard>, resolver: RuleResolver, rule_folder: Option<PathBuf>) -> Arc<Self> {
        Arc::new(Self {
            resolver,
            rule_folder,
            clipboard: clipboard.into(),
            copied: Mutex::default(),
            caches: Mutex::default(),
            memory: Mutex::default(),
        })
    }

    pub(super) fn new_cache(&self) -> Arc<Mutex<GenerationCache>> {
        let cache = Arc::default();
        let mut caches = self.caches.lock();
        caches.retain(|cache| cache.strong_count() > 0);
        caches.push(Arc::downgrade(&cache));
        cache
    }

    pub(super) fn thin_caches_if_short(&self, universe: &Universe) {
        if self.memory.lock().has_found_over(MEMORY_FOR_HISTORY, universe) {
            self.thin_caches(2);
        }
    }

    /// Frees memory by dropping states that can be recomputed, in every document, since they share one limit.
    /// It keeps one in `keep_every`, or none for 0. Returns whether there were any to drop.
    pub(super) fn thin_caches(&self, keep_every: usize) -> bool {
        let caches: Vec<_> = self.caches.lock().iter().filter_map(Weak::upgrade).collect();
        caches.iter().fold(false, |had_any, cache| cache.lock().thin(keep_every) | had_any)
    }
}
