//! The entries or the facts as the last run left them, so that only new and changed files are read.
//!
//! The cache file is only ever replaced whole, and an entry is found by the fingerprint of all that it was made from.
//! So whichever process writes last, no reader gets a wrong entry.

use std::collections::HashMap;
use std::fs;
use std::hash::Hash;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fingerprint::{self, Fingerprint};
use crate::folders::default_rule_folders;
use crate::format::{read_json, write_atomically};

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct StoredIndex<T> {
    version: u32,
    /// The fingerprint of what every entry depends on: the program, whose readers may change, and the rules folders.
    #[serde(rename = "stamp")]
    fingerprint: Option<Fingerprint>,
    files: HashMap<Fingerprint, T>,
    /// A checksum of `files`, because damage can leave the JSON valid.
    checksum: Fingerprint,
}

fn checksum<T: Hash>(files: &HashMap<Fingerprint, T>) -> Fingerprint {
    files.iter().map(fingerprint::of).fold(0, Fingerprint::wrapping_add)
}

pub struct Cache<'a, T> {
    path: Option<&'a Path>,
    /// The stored entries that this run has not asked for yet. Any that remain at its end belong to files that have
    /// changed or gone.
    unused: HashMap<Fingerprint, T>,
    index: StoredIndex<T>,
    has_new_files: bool,
}

impl<'a, T: Hash + Serialize + DeserializeOwned> Cache<'a, T> {
    /// Reads the cache at `path`. A cache that is missing, damaged or of another version counts as empty.
    pub fn open(path: Option<&'a Path>) -> Self {
        let program = std::env::current_exe().and_then(fs::metadata).ok();
        let program = (env!("CARGO_PKG_VERSION"), program.map(|file| (file.len(), file.modified().ok())));
        let rules: Option<Vec<_>> =
            default_rule_folders().iter().map(|folder| fingerprint::of_rules_in(folder)).collect();
        let fingerprint = rules.map(|rules| fingerprint::of((program, rules)));
        let path = if fingerprint.is_some() { path } else { None };
        let stored = path.and_then(|path| read_json::<StoredIndex<T>>(path).ok()?);
        let stored = stored.filter(|stored| (stored.version, stored.fingerprint) == (VERSION, fingerprint));
        let stored = stored.filter(|stored| stored.checksum == checksum(&stored.files));
        let index = StoredIndex { version: VERSION, fingerprint, files: HashMap::new(), checksum: 0 };
        Self { path, unused: stored.map(|stored| stored.files).unwrap_or_default(), index, has_new_files: false }
    }

    /// What is kept under this fingerprint.
    pub fn get(&mut self, fingerprint: Fingerprint) -> Option<&T> {
        self.index.files.extend(self.unused.remove_entry(&fingerprint));
        self.index.files.get(&fingerprint)
    }

    pub fn insert(&mut self, fingerprint: Fingerprint, value: T) {
        self.index.files.insert(fingerprint, value);
        self.has_new_files = true;
    }

    /// Writes the cache if it has changed. Call it only after all that is still of use has been asked for, because it
    /// drops the rest. A failure is ignored, since it only makes the next run slower.
    pub fn save(&mut self) {
        let has_changed = std::mem::take(&mut self.has_new_files) | !std::mem::take(&mut self.unused).is_empty();
        let Some(path) = self.path.filter(|_| has_changed) else { return };
        self.index.checksum = checksum(&self.index.files);
        let _ = path.parent().map(fs::create_dir_all);
        let _ = write_atomically(path, |file| {
            let mut output = BufWriter::new(file);
            serde_json::to_writer(&mut output, &self.index).map_err(io::Error::from)?;
            Ok(output.flush()?)
        });
    }
}
