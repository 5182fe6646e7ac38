//! What a system records about a file.

use std::fs::Metadata;
use std::hash::Hash;

/// It changes even when a copy keeps the time of modification, and with the permissions.
#[cfg(unix)]
pub fn status_time(file: &Metadata) -> impl Hash {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
pub fn status_time(file: &Metadata) -> impl Hash {
    file.created().ok()
}
