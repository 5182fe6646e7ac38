//! The counts and samples from a series of soups.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use ahash::AHashMap;

const MOST_SAMPLES: usize = 10;
/// How many long-lived soups are kept. This is more than are reported, because a soup is seen to settle only some time
/// after it does, so the true order is not yet known.
const LONG_LIVED_CANDIDATES: usize = 100;

/// The count of one kind of object.
#[derive(Default)]
pub struct Entry {
    pub count: u64,
    /// The numbers of the first soups that left this object.
    pub samples: Vec<u64>,
}

/// A soup that had settled by some generation. The longest-lived sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SettledSoup {
    pub by: Reverse<u64>,
    pub soup: u64,
}

/// The objects that a range of consecutive soups has left.
#[derive(Default)]
pub struct Census {
    pub soups: Range<u64>,
    pub entries: AHashMap<Arc<str>, Entry>,
    /// The soups that took longest to settle, the longest first.
    pub long_lived: Vec<SettledSoup>,
    /// How many soups neither settled nor grew steadily.
    pub unsettled: u64,
    /// About how much memory the entries take.
    pub bytes: u64,
}

impl Census {
    pub fn from_soup(first: u64) -> Self {
        Self { soups: first..first, ..Self::default() }
    }

    /// Counts objects of the current soup, which is the first that has not been ended.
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
            self.add_long_lived(SettledSoup { by: Reverse(generation), soup: self.soups.end });
        }
        self.soups.end += 1;
    }

    pub fn add_long_lived(&mut self, settled: SettledSoup) {
        if self.long_lived.get(LONG_LIVED_CANDIDATES - 1).is_none_or(|last| settled < *last) {
            self.long_lived.truncate(LONG_LIVED_CANDIDATES - 1);
            self.long_lived.insert(self.long_lived.partition_point(|other| *other < settled), settled);
        }
    }

    /// Adds the census of the soups that come directly after these.
    pub fn append(&mut self, next: Self) {
        for (code, entry) in &next.entries {
            self.add_entry(code, entry.count, &entry.samples);
        }
        for settled in next.long_lived {
            self.add_long_lived(settled);
        }
        self.soups.end = next.soups.end;
        self.unsettled += next.unsettled;
    }
}
