//! The program's own small JSON files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Serialize, de::DeserializeOwned};

use super::atomic::write_atomically;
use crate::error::{Error, Result};

/// Reads a JSON file. Returns `None` if there is no such file yet.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> io::Result<Option<T>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        text => Ok(Some(serde_json::from_str(text?.trim_start_matches('\u{feff}'))?)),
    }
}

/// Writes `value` as indented JSON, replacing the file atomically. The file's folder is created if need be.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let text = serde_json::to_string_pretty(value).map_err(io::Error::from)?;
    write_atomically(path, |mut file| Ok(writeln!(file, "{text}")?))
}

/// Renames a damaged file, so that a new one can take its place and nothing is lost. Returns its new name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let unused = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &unused).map(|()| unused)
}

/// Locks a `.lock` file beside `path`, so that other processes wait to change `path` until the returned file is
/// dropped. The file at `path` cannot itself be locked, because each change replaces it.
pub fn lock_beside(path: &Path) -> Result<File> {
    let path = path.with_extension("lock");
    let lock = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::create(&path)?;
        file.lock().map(|()| file)
    };
    lock().map_err(|error| Error::from(error).in_file(path.display()))
}
