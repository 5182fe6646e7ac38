//! Replacing a file all at once, or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::error::Result;

/// A finished temporary file, safely on the disk beside the file that it is to replace. Dropping a draft without
/// committing it removes the temporary file.
pub struct Draft {
    temporary: TempPath,
    target: PathBuf,
}

impl Draft {
    pub fn write(path: &Path, write: impl FnOnce(&File) -> Result<()>) -> Result<Self> {
        Self::write_named(path, |file, _| write(file))
    }

    /// Like [`write`](Self::write), with the temporary file's path too, so that another program can write it.
    pub fn write_named(path: &Path, write: impl FnOnce(&File, &Path) -> Result<()>) -> Result<Self> {
        let (temporary, target) = temporary_file_for(path)?;
        write(temporary.as_file(), temporary.path())?;
        temporary.as_file().sync_all()?;
        Ok(Self { temporary: temporary.into_temp_path(), target })
    }

    /// Replaces the target, by renaming the draft over it.
    pub fn commit(self) -> Result<()> {
        Ok(self.temporary.persist(self.target).map_err(|failure| failure.error)?)
    }
}

/// Replaces the file only when `write` has succeeded, and its bytes are on the disk.
pub fn write_atomically(path: &Path, write: impl FnOnce(&File) -> Result<()>) -> Result<()> {
    Draft::write(path, write)?.commit()
}

/// The folder of a file, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Like [`write_atomically`], but replaces no file: it takes the first of `names` that is unused, and returns it.
pub fn write_new(names: impl Iterator<Item = PathBuf>, write: impl FnOnce(&File) -> Result<()>) -> Result<PathBuf> {
    let mut unused = names.filter(|name| name.symlink_metadata().is_err());
    let mut next = || unused.next().ok_or_else(|| io::Error::from(ErrorKind::AlreadyExists));
    let mut path = next()?;
    let (mut temporary, _) = temporary_file_for(&path)?;
    write(temporary.as_file())?;
    temporary.as_file().sync_all()?;
    loop {
        match temporary.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => (temporary, path) = (taken.file, next()?),
            Err(failure) => return Err(failure.error.into()),
        }
    }
}

/// Checks that `path` can be written, so that a long run need not fail at its end.
pub fn check_writable(path: &Path) -> Result<()> {
    Ok(temporary_file_for(path).map(drop)?)
}

/// Removes the temporary files that a killed program left beside `path`. No process may be writing `path` now.
pub fn remove_temporary_files(path: &Path) {
    let files = path.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    for temporary in files.filter(|file| file.file_name().to_string_lossy().starts_with(&temporary_prefix(path))) {
        let _ = fs::remove_file(temporary.path());
    }
}

/// The start of the name of each temporary file for `target`. The target's name is cut short, so that the temporary
/// name fits any file system.
fn temporary_prefix(target: &Path) -> String {
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    format!(".{}.", &name[..name.floor_char_boundary(100)])
}

fn temporary_file_for(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    // If the path is a symbolic link, replace the file that it leads to, and not the link.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().filter(|folder| folder.is_dir());
    let folder = folder.ok_or_else(|| io::Error::new(ErrorKind::NotFound, message!("folder-does-not-exist")))?;
    let existing = fs::metadata(&target).ok();
    match &existing {
        Some(file) if !file.is_file() => return Err(io::Error::other(message!("not-a-regular-file"))),
        Some(file) if file.permissions().readonly() => return Err(io::Error::other(message!("file-is-read-only"))),
        _ => {}
    }
    // Create the file in the ordinary way, because `tempfile` would make it readable only by its owner.
    let prefix = temporary_prefix(&target);
    let temporary = tempfile::Builder::new()
        .prefix(&prefix)
        .suffix(".tmp")
        .make_in(folder, |temporary| File::create_new(temporary));
    let temporary = temporary.map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied => io::Error::new(error.kind(), message!("folder-cannot-be-written-to")),
        _ => error,
    })?;
    if let Some(file) = existing {
        // Some file systems have no permissions to keep.
        let _ = temporary.as_file().set_permissions(file.permissions());
    }
    Ok((temporary, target))
}
