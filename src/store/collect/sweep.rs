//! The pass over the surviving nodes that fills a new index and drops the results that are gone.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::progress::Progress;
use crate::store::Arena;
use crate::store::table::NodeTable;

const WORDS_AT_ONCE: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum KeptResults {
    None,
    Surviving,
    #[default]
    All,
}

#[derive(Default)]
pub(in crate::store) struct Sweep {
    /// How far the sweep has come through the table's bit set.
    next_word: AtomicUsize,
    /// How much of the index has been given memory.
    next_part: AtomicUsize,
    results: KeptResults,
    has_panicked: AtomicBool,
}

impl Sweep {
    /// Starts the sweep again from the beginning. Results that it was already due to drop are still dropped.
    pub(super) fn restart(&mut self, results: KeptResults) {
        *self = Self { results: self.results.min(results), ..Self::default() };
    }

    pub(super) fn keep_at_most(&mut self, results: KeptResults) {
        self.results = self.results.min(results);
    }

    /// Whether a thread panicked in the sweep. If so, some nodes were skipped, and the sweep must be restarted with an
    /// empty index.
    pub(super) fn has_panicked(&self) -> bool {
        self.has_panicked.load(Relaxed)
    }

    /// Runs the sweep until it is finished or cancelled. Any number of threads may call this at once.
    pub(super) fn run(&self, arena: &Arena, table: &NodeTable, progress: &Progress) {
        scopeguard::defer_on_unwind!(self.has_panicked.store(true, Relaxed));
        while !progress.is_cancelled() && table.index.touch(self.next_part.fetch_add(1, Relaxed)) {}
        while !progress.is_cancelled() {
            let first = self.next_word.fetch_add(WORDS_AT_ONCE, Relaxed);
            if first >= table.word_count() {
                break;
            }
            #[cfg(test)]
            crate::store::tests::panic_if_planned();
            let words = first..first + WORDS_AT_ONCE;
            table.reindex(arena, words.clone());
            let branches = table.nodes_in(words).filter(|&node| !arena.is_leaf(node));
            match self.results {
                KeptResults::None => branches.for_each(|branch| arena.clear_results(branch)),
                KeptResults::Surviving => {
                    branches.for_each(|branch| arena.retain_results(branch, |it| table.is_taken(it)))
                }
                KeptResults::All => {}
            }
        }
    }
}
