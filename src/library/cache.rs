//! The index as the last run left it, so that only new and changed files are read.
//!
//! The cache file is only ever replaced whole, and an entry is found by the fingerprint of all that it was made from.
//! So whichever process writes last, no reader gets a wrong entry.

use std::collections::HashMap;
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::fingerprint::{self, Fingerprint};
use crate::error::Result;
use crate::folders::default_rule_folders;
use crate::format::{read_json, write_atomically};

const VERSION: u32 = 1;

/// The entries of one file. Each is paired with its search text, which an entry's own JSON leaves out.
type StoredEntries = Vec<(Entry, String)>;

#[derive(Serialize, Deserialize)]
struct StoredIndex {
    version: u32,
    /// The fingerprint of what every entry depends on: the program, whose readers may change, and the rules folders.
    #[serde(rename = "stamp")]
    fingerprint: Option<Fingerprint>,
    files: HashMap<Fingerprint, StoredEntries>,
    /// A checksum of `files`, because damage can leave the JSON valid.
    checksum: Fingerprint,
}

fn checksum(files: &HashMap<Fingerprint, StoredEntries>) -> Fingerprint {
    files.iter().map(fingerprint::of).fold(0, Fingerprint::wrapping_add)
}

pub struct Cache<'a> {
    path: Option<&'a Path>,
    /// The stored entries that this run has not asked for yet. Any that remain at its end belong to files that have
    /// changed or gone.
    unused: HashMap<Fingerprint, StoredEntries>,
    index: StoredIndex,
    has_new_files: bool,
}

impl<'a> Cache<'a> {
    /// Reads the cache at `path`. A cache that is missing, damaged or of another version counts as empty.
    pub fn open(path: Option<&'a Path>) -> Self {
        let program = std::env::current_exe().and_then(fs::metadata).ok();
        let program = (env!("CARGO_PKG_VERSION"), program.map(|file| (file.len(), file.modified().ok())));
        let rules: Option<Vec<_>> =
            default_rule_folders().iter().map(|folder| fingerprint::of_rules_in(folder)).collect();
        let fingerprint = rules.map(|rules| fingerprint::of((program, rules)));
        let path = if fingerprint.is_some() { path } else { None };
        let stored = path.and_then(|path| read_json::<StoredIndex>(path).ok()?);
        let stored = stored.filter(|stored| (stored.version, stored.fingerprint) == (VERSION, fingerprint));
        let stored = stored.filter(|stored| stored.checksum == checksum(&stored.files));
        let index = StoredIndex { version: VERSION, fingerprint, files: HashMap::new(), checksum: 0 };
        Self { path, unused: stored.map(|stored| stored.files).unwrap_or_default(), index, has_new_files: false }
    }

    /// The cached entries of the file or archive that has this fingerprint.
    pub fn get(&mut self, fingerprint: Fingerprint) -> Option<impl Iterator<Item = Entry>> {
        self.index.files.extend(self.unused.remove_entry(&fingerprint));
        let entries = self.index.files.get(&fingerprint)?.iter().cloned();
        Some(entries.map(|(entry, search_text)| Entry { search_text, ..entry }))
    }

    pub fn insert(&mut self, fingerprint: Fingerprint, entries: Vec<Entry>) {
        let stored = |mut entry: Entry| {
            let search_text = std::mem::take(&mut entry.search_text);
            (entry, search_text)
        };
        self.index.files.insert(fingerprint, entries.into_iter().map(stored).collect());
        self.has_new_files = true;
    }

    /// Writes the cache if it has changed. Call it only after every collection has been listed, because it drops the
    /// entries that were not asked for.
    pub fn save(mut self) -> Result<()> {
        let Some(path) = self.path else { return Ok(()) };
        if !self.has_new_files && self.unused.is_empty() {
            return Ok(());
        }
        self.index.checksum = checksum(&self.index.files);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        write_atomically(path, |file| {
            let mut output = BufWriter::new(file);
            serde_json::to_writer(&mut output, &self.index).map_err(io::Error::from)?;
            Ok(output.flush()?)
        })
    }
}
