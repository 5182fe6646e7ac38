//! What a system records about a file, and whether it has any.

use std::fs::Metadata;
use std::hash::Hash;

use tempfile::SpooledTempFile;

/// A buffer that moves to a temporary file once it has `most_bytes`, except in a browser, which has no files.
pub fn spooled(most_bytes: usize) -> SpooledTempFile {
    SpooledTempFile::new(if cfg!(target_family = "wasm") { usize::MAX } else { most_bytes })
}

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
