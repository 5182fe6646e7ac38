//! A file that long work saves again and again, and telling whether someone else has written a file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use serde::{Deserialize, Serialize};

use super::atomic::{Draft, check_writable};
use crate::error::Result;

/// The wait between saves is a tenth of the time so far, within these limits.
const SHORTEST_WAIT: Duration = Duration::from_secs(2);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// The wait is also at least this many times as long as a save takes, so that saving slows the work very little.
const WAIT_PER_SAVE: u32 = 40;

/// A file's length and time of modification, which together show whether it has been written since.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileStamp {
    bytes: u64,
    modified: Duration,
}

impl FileStamp {
    /// The file's present stamp, or `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let file = fs::metadata(path).ok()?;
        let modified = file.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Some(Self { bytes: file.len(), modified })
    }
}

/// Whether both paths exist and lead to the same file.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    fs::canonicalize(first).is_ok_and(|first| fs::canonicalize(second).is_ok_and(|second| first == second))
}

/// A file that long work saves now and then, as often as that costs little.
pub struct RepeatedSave {
    path: PathBuf,
    /// The file's stamp when it was first found, or when it was last saved.
    stamp: Option<FileStamp>,
    started: Instant,
    next_save: Instant,
}

impl RepeatedSave {
    /// Prepares to save to `path`. It fails at once if the file could not be written.
    pub fn new(path: &Path) -> Result<Self> {
        check_writable(path).map_err(|error| error.in_file(path.display()))?;
        let started = Instant::now();
        Ok(Self { path: path.into(), stamp: FileStamp::of(path), started, next_save: started + SHORTEST_WAIT })
    }

    /// The file's path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file has anything in it.
    pub fn has_content(&self) -> bool {
        self.stamp.is_some_and(|stamp| stamp.bytes > 0)
    }

    /// Whether it is time for the next save.
    pub fn is_due(&self) -> bool {
        Instant::now() >= self.next_save
    }

    /// Replaces the file with what `write` produces, and schedules the next save. It fails if another program has
    /// written the file meanwhile, since that program's work may have come further.
    pub fn save(&mut self, write: impl FnOnce(&File) -> Result<()>) -> Result<()> {
        let began = Instant::now();
        let outcome = Draft::write(&self.path, write).and_then(|draft| {
            if FileStamp::of(&self.path).is_some_and(|stamp| Some(stamp) != self.stamp) {
                return Err(io::Error::other(message!("file-written-by-another")).into());
            }
            draft.commit().map(|()| self.stamp = FileStamp::of(&self.path))
        });
        let wait = (self.started.elapsed() / 10).clamp(SHORTEST_WAIT, LONGEST_WAIT);
        self.next_save = Instant::now() + wait.max(began.elapsed() * WAIT_PER_SAVE);
        outcome.map_err(|error| error.in_file(self.path.display()))
    }
}
