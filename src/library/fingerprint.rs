//! Telling that a file has changed, without reading it.

use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::platform::status_time;

/// A hash of what a result depends on. It is the same in every run of one build.
pub type Fingerprint = u64;

pub fn of(value: impl Hash) -> Fingerprint {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The fingerprint of a file's length and times. It is `None` if the file was modified so recently that it could change
/// again and keep the same time.
pub fn of_file(file: &Metadata) -> Option<Fingerprint> {
    let modified = file.modified().ok()?;
    // Some file systems count in seconds or pairs of them, and the rest in ticks of the system's clock.
    let has_fraction = modified.duration_since(UNIX_EPOCH).is_ok_and(|time| time.subsec_nanos() != 0);
    let tick = Duration::from_millis(if has_fraction { 20 } else { 2000 });
    let age = SystemTime::now().duration_since(modified).unwrap_or_else(|ahead| ahead.duration());
    (age > tick).then(|| of((file.len(), modified, status_time(file))))
}

/// The fingerprint of all the rule files in a folder. They decide whether a pattern can be opened.
pub fn of_rules_in(folder: &Path) -> Option<Fingerprint> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let rules = files.filter(|file| file.file_name().as_encoded_bytes().to_ascii_lowercase().ends_with(b".rule"));
    let mut fingerprints = Vec::new();
    for path in rules.map(|file| file.path()) {
        if let Ok(file) = fs::metadata(&path) {
            fingerprints.push(of((path, of_file(&file)?)));
        }
    }
    fingerprints.sort_unstable();
    Some(of(fingerprints))
}
