//! Reading every collection, to list what is in it.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

use walkdir::WalkDir;

use super::archive::is_archive;
use super::cache::Cache;
use super::collections::Collections;
use super::entry::Entry;
use super::fingerprint::{self, Fingerprint};
use crate::built_in;
use crate::error::{Error, Result};
use crate::format::{Archive, Heading, Loader, is_pattern_name};
use crate::progress::Progress;
use crate::rule::folders_near;
use crate::universe::Universe;

/// Of a file that is larger, or takes longer or more memory to read, only the comments at the start are read.
const MAX_INDEXED_BYTES: u64 = 1 << 19;
const TIME_LIMIT: Duration = Duration::from_millis(500);
const STORE_LIMIT_BYTES: u64 = 16 << 20;

/// Lists the built-in patterns and every collection, calling `found` with each entry as it is read. A bad file or
/// collection becomes an entry that says what is wrong.
pub fn index(collections: Option<&Collections>, progress: &Progress, found: &mut dyn FnMut(Entry)) -> Result<()> {
    let universe = Universe::on_one_thread(STORE_LIMIT_BYTES)?;
    let cache = Cache::open(collections.map(|collections| &*collections.cache_file));
    let loader = Loader::new(&universe, progress);
    let mut indexer =
        Indexer { loader, found, cache, rule_fingerprints: HashMap::new(), entries_to_cache: None, fingerprint: None };
    for (folder, name, text) in built_in::all() {
        let category = folder[..1].to_uppercase() + &folder[1..].replace('-', " ");
        let fingerprint = fingerprint::of((folder, name));
        indexer.cached(Some(fingerprint), |indexer| {
            indexer.add(name.into(), &category, 0, |loader, _| Ok(loader.read_built_in(text)?.into()))
        })?;
    }
    let Some(collections) = collections else { return Ok(()) };
    let added = collections.added();
    let mut all = Vec::from_iter(added.iter().flatten().map(|path| (Collections::title_of(path), path.clone())));
    // A default that the user has added too is listed once.
    let defaults = Vec::from_iter(
        collections.defaults().filter(|(_, default)| !all.iter().any(|(_, path)| default.starts_with(path))),
    );
    all.extend(defaults);
    all.sort_by_key(|(_, path)| *path != collections.own_folder);
    for (title, path) in all {
        indexer.collection(&title, &path)?;
    }
    indexer.cache.save();
    added.map(drop)
}

struct Indexer<'a> {
    loader: Loader<'a>,
    found: &'a mut dyn FnMut(Entry),
    cache: Cache<'a, Vec<Entry>>,
    /// For each folder of patterns, the fingerprint of the rule files near it.
    rule_fingerprints: HashMap<PathBuf, Option<Fingerprint>>,
    /// The entries so far of the file that is being read, if they are to be cached.
    entries_to_cache: Option<Vec<Entry>>,
    /// The fingerprint of the file that is being read.
    fingerprint: Option<Fingerprint>,
}

impl Indexer<'_> {
    /// Lists what the cache has under `fingerprint`, or else calls `read` and caches what that adds.
    fn cached(&mut self, fingerprint: Option<Fingerprint>, read: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if let Some(entries) = fingerprint.and_then(|fingerprint| self.cache.get(fingerprint)) {
            entries.iter().cloned().for_each(&mut self.found);
            return self.loader.progress.check();
        }
        (self.entries_to_cache, self.fingerprint) = (Some(Vec::new()), fingerprint);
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

    /// Lists a pattern. `read` is told whether to read all of it.
    fn add(
        &mut self,
        name: String,
        category: &str,
        size: u64,
        mut read: impl FnMut(&Loader, bool) -> Result<Heading>,
    ) -> Result<()> {
        let mut read = |is_whole| {
            read(&Loader { progress: &self.loader.progress.within(TIME_LIMIT), ..self.loader.clone() }, is_whole)
        };
        let heading = match (size <= MAX_INDEXED_BYTES).then(|| read(true)) {
            Some(Err(error)) if !error.is_out_of_memory() && !matches!(error, Error::Cancelled) => Err(error),
            Some(Ok(heading)) => Ok(heading),
            _ => Ok(read(false).unwrap_or_default()),
        };
        self.loader.progress.check()?;
        // Do not cache an error from the operating system, because it may go away while the file stays the same.
        if matches!(&heading, Err(Error::Io(error)) if error.raw_os_error().is_some()) {
            self.entries_to_cache = None;
        }
        let error = heading.as_ref().err().map(Error::to_string);
        let Heading { comments, rule } = heading.unwrap_or_default();
        let mut entry = Entry::new(name, category, &comments, rule);
        (entry.error, entry.fingerprint) = (error, self.fingerprint.map(|file| fingerprint::of((file, &entry.name))));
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
                Err(error) => self.add(name, title, 0, |_, _| Err(std::io::Error::other(error.to_string()).into()))?,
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
                    let load = |loader: &Loader, is_whole| match is_whole {
                        true => Ok(loader.for_file(&path).read(File::open(&path)?)?.into()),
                        false => Heading::read(File::open(&path)?, loader.progress),
                    };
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
            Err(error) => {
                let mut error = Some(error);
                return self.add(path.display().to_string(), title, 0, |_, _| {
                    error.take().map_or(Ok(Heading::default()), Err)
                });
            }
        };
        for member in archive.patterns() {
            let name = format!("{}/{member}", path.display());
            let folder = Path::new(&member).parent().unwrap_or(Path::new(""));
            self.add(name, &category(title, folder), archive.size_of(&member), |loader, is_whole| match is_whole {
                true => Ok(loader.for_file(path).read_member(&mut archive, &member)?.into()),
                false => Heading::read(archive.unpack(&member)?, loader.progress),
            })?;
        }
        Ok(())
    }
}

fn category(title: &str, folder: &Path) -> String {
    folder.iter().fold(title.into(), |category, part| format!("{category} / {}", part.to_string_lossy()))
}
