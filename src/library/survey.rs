//! Finding the facts of many entries, within a budget for each, and keeping them between runs.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::archive;
use super::cache::Cache;
use super::collections::Collections;
use super::entry::Entry;
use super::facts::Facts;
use super::fingerprint::Fingerprint;
use super::open::open;
use crate::error::Result;
use crate::format::{Archive, Loader};
use crate::options::Options;
use crate::pattern::Pattern;
use crate::pool::Pool;
use crate::progress::Progress;
use crate::universe::Universe;

/// Every file gets the first time before any gets the second, so that a few hard ones do not hold up the rest.
const TIME_LIMITS: [Duration; 2] = [Duration::from_millis(60), Duration::from_millis(1500)];
const MOST_BYTES_A_THREAD: u64 = 128 << 20;
const LEAST_BYTES_A_THREAD: u64 = 16 << 20;
/// What has been found is saved this often, so that little is lost if the program is killed.
const SAVE_INTERVAL: Duration = Duration::from_secs(20);

/// The entries whose facts are to be found. It holds little of them, so the list can go on being used meanwhile.
pub struct Survey(Vec<Subject>);

struct Subject {
    name: String,
    fingerprint: Option<Fingerprint>,
    is_wanted: bool,
}

impl Survey {
    /// A survey of a whole index. The entries that are not wanted get only the facts that an earlier run has kept.
    pub fn new(entries: &[Entry], is_wanted: impl Fn(usize) -> bool) -> Self {
        let subject = |(index, entry): (usize, &Entry)| Subject {
            name: entry.name.clone(),
            fingerprint: entry.fingerprint,
            is_wanted: entry.error.is_none() && entry.facts.is_none() && is_wanted(index),
        };
        Self(entries.iter().enumerate().map(subject).collect())
    }

    /// Calls `found` with each entry's index and facts, using the threads and the memory that `options` allow.
    /// A hard entry is reported twice: first with what a short run tells, and later with more.
    pub fn run(
        &self,
        collections: Option<&Collections>,
        options: &Options,
        progress: &Progress,
        found: &(dyn Fn(usize, Facts) + Sync),
    ) -> Result<()> {
        let mut cache = Cache::<Facts>::open(collections.map(|it| &*it.facts_file));
        let mut waiting = Vec::new();
        for (index, subject) in self.0.iter().enumerate() {
            match subject.fingerprint.and_then(|fingerprint| cache.get(fingerprint)) {
                Some(facts) => found(index, facts.clone()),
                None if subject.is_wanted => waiting.push(index),
                None => {}
            }
        }
        let (limit_bytes, threads) = options.limits();
        let threads = threads.get().min((limit_bytes / LEAST_BYTES_A_THREAD) as usize).min(waiting.len()).max(1);
        let bytes = (limit_bytes / threads as u64).min(MOST_BYTES_A_THREAD);
        let (pool, total) = (Pool::new(threads), waiting.len());
        let state = Mutex::new((cache, Instant::now(), 0u32));
        let mut outcome = Ok(());
        for time_limit in TIME_LIMITS {
            let (queue, hard) = (Mutex::new(waiting.into_iter()), Mutex::new(Vec::new()));
            let work = || -> Result<()> {
                // A small store is quicker to collect, and most patterns need no more.
                let is_last_try = time_limit == TIME_LIMITS[1];
                let fresh =
                    || Universe::on_one_thread(if is_last_try { bytes } else { bytes.min(LEAST_BYTES_A_THREAD) });
                let mut reader = Reader { universe: fresh()?, archive: None };
                let next = || queue.lock().next();
                while let Some(index) = next() {
                    let limited = progress.within(time_limit);
                    let facts = match reader.read(&self.0[index].name, &limited) {
                        Ok(pattern) => Facts::of(&pattern, &limited, progress)?,
                        Err(_) => progress.check().map(|()| Facts::default())?,
                    };
                    if is_last_try || limited.is_cancelled() {
                        // The next file must not pay for clearing this one away.
                        reader.universe = fresh()?;
                    }
                    if !is_last_try && (limited.is_cancelled() || facts.is_undecided()) {
                        hard.lock().push(index);
                        found(index, facts);
                        continue;
                    }
                    let (cache, saved_at, done) = &mut *state.lock();
                    if let Some(fingerprint) = self.0[index].fingerprint {
                        cache.insert(fingerprint, facts.clone());
                    }
                    if saved_at.elapsed() > SAVE_INTERVAL {
                        cache.save();
                        *saved_at = Instant::now();
                    }
                    *done += 1;
                    progress.report(f64::from(*done) / total as f64);
                    found(index, facts);
                }
                Ok(())
            };
            let outcomes = Mutex::new(Vec::new());
            pool.for_each(0..threads, |_| {
                let outcome = work();
                outcomes.lock().push(outcome);
            });
            outcome = outcome.and(outcomes.into_inner().into_iter().collect());
            waiting = hard.into_inner();
        }
        state.into_inner().0.save();
        outcome
    }
}

/// Reads entries, and keeps the last archive open, since listing a large one takes longer than most patterns do.
struct Reader {
    universe: Universe,
    archive: Option<(PathBuf, Archive)>,
}

impl Reader {
    fn read(&mut self, name: &str, progress: &Progress) -> Result<Pattern> {
        let loader = Loader::new(&self.universe, progress);
        let Some((path, member)) = archive::split(Path::new(name)) else {
            return Ok(open(&loader, Path::new(name))?.pattern);
        };
        let archive = match self.archive.take().filter(|(open, _)| open == path) {
            Some((_, archive)) => archive,
            None => Archive::open(path)?,
        };
        let (_, archive) = self.archive.insert((path.into(), archive));
        Ok(loader.for_file(path).read_member(archive, &member)?.pattern)
    }
}
