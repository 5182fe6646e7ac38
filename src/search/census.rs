//! The counts and samples from a series of soups.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use ahash::AHashMap;

const MOST_SAMPLES: usize = 10;
/// A soup is seen to settle some time after it does. So more are kept than are reported.
const LONG_LIVED_CANDIDATES: usize = 100;

#[derive(Default)]
pub struct Entry {
    pub count: u64,
    /// The first soups that had one.
    pub samples: Vec<u64>,
}

/// A soup that had settled by some generation. The longest-lived sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Settled {
    pub by: Reverse<u64>,
    pub soup: u64,
}

#[derive(Default)]
pub struct Census {
    pub soups: Range<u64>,
    pub entries: AHashMap<Arc<str>, Entry>,
    /// In order.
    pub long_lived: Vec<Settled>,
    /// The soups that neither settled nor grew steadily.
    pub unsettled: u64,
    /// About how much memory the entries take.
    pub bytes: u64,
}

impl Census {
    pub fn from_soup(first: u64) -> Self {
        Self { soups: first..first, ..Self::default() }
    }

    /// Counts objects of the soup that comes after those so far.
    #[inline]
    pub fn count(&mut self, code: &Arc<str>, count: u64) {
        self.add_entry(code, count, &[self.soups.end]);
    }

    #[inline]
    pub fn add_entry(&mut self, code: &Arc<str>, count: u64, samples: &[u64]) {
        let entry = match self.entries.get_mut(code) {
            Some(entry) => entry,
            None => {
                self.bytes += 256 + code.len() as u64;
                self.entries.entry(code.clone()).or_default()
            }
        };
        entry.count += count;
        for sample in samples {
            if entry.samples.len() < MOST_SAMPLES && entry.samples.last() != Some(sample) {
                entry.samples.push(*sample);
            }
        }
    }

    /// Ends the soup whose objects were counted last.
    pub fn end_soup(&mut self, settled_by: Option<u64>) {
        if let Some(generation) = settled_by {
            self.add_long_lived(Settled { by: Reverse(generation), soup: self.soups.end });
        }
        self.soups.end += 1;
    }

    pub fn add_long_lived(&mut self, settled: Settled) {
        if self.long_lived.get(LONG_LIVED_CANDIDATES - 1).is_none_or(|last| settled < *last) {
            self.long_lived.truncate(LONG_LIVED_CANDIDATES - 1);
            self.long_lived.insert(self.long_lived.partition_point(|other| *other < settled), settled);
        }
    }

    /// Adds the soups that come directly after these.
    pub fn append(&mut self, next: Self) {
        next.entries.iter().for_each(|(code, entry)| self.add_entry(code, entry.count, &entry.samples));
        next.long_lived.into_iter().for_each(|settled| self.add_long_lived(settled));
        (self.soups.end, self.unsettled) = (next.soups.end, self.unsettled + next.unsettled);
    }
}
