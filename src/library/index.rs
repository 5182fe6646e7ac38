//! Reading every collection, to list what is in it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::archive::is_archive;
use super::built_in;
use super::cache::Cache;
use super::collections::Collections;
use super::entry::Entry;
use super::fingerprint::{self, Fingerprint};
use crate::error::{Error, Result};
use crate::format::{Archive, Loaded, Loader, is_pattern_name};
use crate::progress::Progress;
use crate::rule::folders_near;
use crate::universe::Universe;

/// A larger file is listed by its name alone, and read only when it is previewed or opened.
const MAX_INDEXED_BYTES: u64 = 1 << 19;
const STORE_LIMIT_BYTES: u64 = 16 << 20;

/// Lists the built-in patterns and every collection, calling `found` with each entry as it is read. A bad file or
/// collection becomes an entry that says what is wrong.
pub fn index(collections: Option<&Collections>, progress: &Progress, found: &mut dyn FnMut(Entry)) -> Result<()> {
    let universe = Universe::on_one_thread(STORE_LIMIT_BYTES)?;
    let cache = Cache::open(collections.map(|collections| &*collections.cache_file));
    let loader = Loader::new(&universe, progress);
    let mut indexer = Indexer { loader, found, cache, rule_fingerprints: HashMap::new(), entries_to_cache: None };
    for (folder, name, text) in built_in::all() {
        let category = folder[..1].to_uppercase() + &folder[1..].replace('-', " ");
        let fingerprint = fingerprint::of((folder, name));
        indexer.cached(Some(fingerprint), |indexer| {
            indexer.add(name.into(), &category, 0, |loader| loader.read_built_in(text))
        })?;
    }
    let Some(collections) = collections else { return Ok(()) };
    let added = collections.added();
    let titled = added
        .iter()
        .flatten()
        .map(|path| (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), path.clone()));
    let mut all: Vec<_> = titled.chain(collections.defaults()).collect();
    all.sort_by_key(|(_, path)| *path != collections.own_folder);
    for (title, path) in all {
        indexer.collection(&title, &path)?;
    }
    // A failure to save the cache is ignored, since it only makes the next listing slower.
    let _ = indexer.cache.save();
    added.map(drop)
}

struct Indexer<'a> {
    loader: Loader<'a>,
    found: &'a mut dyn FnMut(Entry),
    cache: Cache<'a>,
    /// For each folder of patterns, the fingerprint of the rule files near it.
    rule_fingerprints: HashMap<PathBuf, Option<Fingerprint>>,
    /// The entries so far of the file that is being read, if they are to be cached.
    entries_to_cache: Option<Vec<Entry>>,
}

impl Indexer<'_> {
    /// Lists what the cache has under `fingerprint`, or else calls `read` and caches what that adds.
    fn cached(&mut self, fingerprint: Option<Fingerprint>, read: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if let Some(entries) = fingerprint.and_then(|fingerprint| self.cache.get(fingerprint)) {
            entries.for_each(&mut self.found);
            return self.loader.progress.check();
        }
        self.entries_to_cache = Some(Vec::new());
        read(self)?;
        if let Some((fingerprint, entries)) = fingerprint.zip(self.entries_to_cache.take()) {
            self.cache.insert(fingerprint, entries);
        }
        Ok(())
    }

    fn rule_fingerprint(&mut self, folder: &Path) -> Option<Fingerprint> {
        let fingerprints =
            || folders_near(folder).iter().map(|near| fingerprint::of_rules_in(near)).collect::<Option<Vec<_>>>();
        *self.rule_fingerprints.entry(folder.into()).or_insert_with(|| fingerprints().map(fingerprint::of))
    }

    fn add(
        &mut self,
        name: String,
        category: &str,
        size: u64,
        load: impl FnOnce(&Loader) -> Result<Loaded>,
    ) -> Result<()> {
        let read = (size <= MAX_INDEXED_BYTES).then(|| load(&self.loader).map(|loaded| loaded.pattern));
        self.loader.progress.check()?;
        // Do not cache an error from the operating system, because it may go away while the file stays the same.
        if matches!(&read, Some(Err(Error::Io(error))) if error.raw_os_error().is_some()) {
            self.entries_to_cache = None;
        }
        let entry = Entry::new(name, category, read.filter(|read| !read.as_ref().is_err_and(Error::is_out_of_memory)));
        if let Some(entries_to_cache) = &mut self.entries_to_cache {
            entries_to_cache.push(entry.clone());
        }
        (self.found)(entry);
        Ok(())
    }

    fn collection(&mut self, title: &str, root: &Path) -> Result<()> {
        let is_visible =
            |file: &walkdir::DirEntry| file.depth() == 0 || !file.file_name().as_encoded_bytes().starts_with(b".");
        // A folder's own files come before its subfolders, so that each category is in one piece.
        let order = |file: &walkdir::DirEntry| {
            (file.file_type().is_dir() || is_archive(file.path()), file.file_name().to_ascii_lowercase())
        };
        for file in WalkDir::new(root).follow_links(true).sort_by_key(order).into_iter().filter_entry(is_visible) {
            let path =
                file.as_ref().map_or_else(|error| error.path().unwrap_or(root), |file| file.path()).to_path_buf();
            let name = path.to_string_lossy().into_owned();
            let within = path.strip_prefix(root).unwrap_or(&path);
            match file {
                Err(error) => self.add(name, title, 0, |_| Err(std::io::Error::other(error).into()))?,
                Ok(_) if is_archive(&path) => {
                    let category = category(title, within);
                    let fingerprint = fs::metadata(&path).ok().as_ref().and_then(fingerprint::of_file);
                    let fingerprints = fingerprint.zip(self.rule_fingerprint(path.parent().unwrap_or(root)));
                    let fingerprint =
                        fingerprints.map(|fingerprints| fingerprint::of((&name, &category, fingerprints)));
                    self.cached(fingerprint, |indexer| indexer.archive(&category, &path))?;
                }
                Ok(file) if file.file_type().is_file() && is_pattern_name(&name) => {
                    let file = fs::metadata(&path).ok();
                    let category = category(title, within.parent().unwrap_or(within));
                    let fingerprints = file
                        .as_ref()
                        .and_then(fingerprint::of_file)
                        .zip(self.rule_fingerprint(path.parent().unwrap_or(root)));
                    let fingerprint =
                        fingerprints.map(|fingerprints| fingerprint::of((&name, &category, fingerprints)));
                    let load = |loader: &Loader| loader.for_file(&path).read(File::open(&path)?);
                    self.cached(fingerprint, |indexer| {
                        indexer.add(name, &category, file.map_or(0, |file| file.len()), load)
                    })?;
                }
                Ok(_) => {}
            }
        }
        Ok(())
    }

    fn archive(&mut self, title: &str, path: &Path) -> Result<()> {
        let mut archive = match Archive::open(path) {
            Ok(archive) => archive,
            Err(error) => return self.add(path.display().to_string(), title, 0, |_| Err(error)),
        };
        for member in archive.patterns() {
            let name = format!("{}/{member}", path.display());
            let folder = Path::new(&member).parent().unwrap_or(Path::new(""));
            self.add(name, &category(title, folder), archive.size_of(&member), |loader| {
                loader.for_file(path).read_member(&mut archive, &member)
            })?;
        }
        Ok(())
    }
}

fn category(title: &str, folder: &Path) -> String {
    folder.iter().fold(title.into(), |category, part| format!("{category} / {}", part.to_string_lossy()))
}
