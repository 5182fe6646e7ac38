//! The folders and archives that the library lists, kept in `library.json`.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::archive::is_archive;
use crate::error::{Error, Result};
use crate::folders::{Folders, golly_folder};
use crate::format::{self, lock_beside, read_json, set_aside, write_json};
use crate::locale::Message;
use crate::pattern::Pattern;
use crate::progress::Progress;

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct StoredVersion {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct StoredCollections {
    version: u32,
    collections: Vec<PathBuf>,
}

/// One user's list of folders and archives.
#[derive(Clone, Debug)]
pub struct Collections {
    file: PathBuf,
    pub(super) cache_file: PathBuf,
    pub(super) facts_file: PathBuf,
    /// The user's own folder of patterns, where selections are saved.
    pub own_folder: PathBuf,
}

impl Collections {
    /// The list of the user whose folders these are.
    pub fn of(folders: &Folders) -> Self {
        Self {
            file: folders.config.join("library.json"),
            cache_file: folders.cache.join("library-index.json"),
            facts_file: folders.cache.join("library-facts.json"),
            own_folder: folders.data.join("patterns"),
        }
    }

    /// The collections that the user has added.
    pub fn added(&self) -> Result<Vec<PathBuf>> {
        let explained = |error: io::Error| {
            let cause = message!("library-list-damaged", error);
            if is_damage(&error) { io::Error::other(cause) } else { error }
        };
        self.read().map_err(|error| self.error(explained(error)))
    }

    fn read(&self) -> io::Result<Vec<PathBuf>> {
        // A newer list may have another shape, and must not be taken for a damaged one.
        if read_json(&self.file)?.is_some_and(|StoredVersion { version }| version > VERSION) {
            return Err(io::Error::other(message!("library-list-too-new")));
        }
        Ok(read_json(&self.file)?.map_or_else(Vec::new, |stored: StoredCollections| stored.collections))
    }

    fn error(&self, error: impl Into<Error>) -> Error {
        error.into().in_file(self.file.display())
    }

    /// The category that an added folder or archive is listed as.
    pub fn title_of(path: &Path) -> String {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let is_gollys = golly_folder("Patterns").is_some_and(|folder| folder == path);
        if is_gollys { "Golly".into() } else { path.file_name().unwrap_or_default().to_string_lossy().into() }
    }

    /// The user's own folder and Golly's patterns, with their titles. They are listed whenever they exist.
    pub fn defaults(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let golly = golly_folder("Patterns");
        let own = Some(self.own_folder.clone()).filter(|folder| folder.is_dir());
        [("My patterns", own), ("Golly", golly)].into_iter().filter_map(|(title, folder)| Some((title.into(), folder?)))
    }

    /// Adds a folder or a zip archive to the list. Returns a warning if the list was damaged, and a new one was
    /// started.
    pub fn add(&self, path: &Path) -> Result<Option<Message>> {
        if !path.is_dir() && !is_archive(path) {
            return Err(Error::from(io::Error::other(message!("not-a-folder-or-zip"))).in_file(path.display()));
        }
        let path = std::path::absolute(path)?;
        let _lock = lock_beside(&self.file)?;
        let (mut collections, warning) = match self.read() {
            Err(cause) if is_damage(&cause) => {
                let kept = set_aside(&self.file).map_err(|error| self.error(error))?;
                let fate = message!("file-set-aside", kept = kept.display());
                (Vec::new(), Some(message!("library-list-unreadable", cause, fate)))
            }
            collections => (collections.map_err(|error| self.error(error))?, None),
        };
        collections.retain(|known| *known != path);
        collections.push(path);
        self.store(collections).map(|()| warning)
    }

    /// Stops listing a collection. Its files are not deleted.
    pub fn remove(&self, path: &Path) -> Result<()> {
        let _lock = lock_beside(&self.file)?;
        let mut collections = self.added()?;
        let path = std::path::absolute(path)?;
        if collections.extract_if(.., |known| *known == path).count() == 0 {
            return Err(Error::from(io::Error::other(message!("not-in-library"))).in_file(path.display()));
        }
        self.store(collections)
    }

    fn store(&self, collections: Vec<PathBuf>) -> Result<()> {
        write_json(&self.file, &StoredCollections { version: VERSION, collections }).map_err(|error| self.error(error))
    }

    /// Saves a pattern in the user's own folder. Returns its path, and any warning about the file.
    pub fn save(&self, pattern: &Pattern, title: &str, progress: &Progress) -> Result<(PathBuf, Option<Message>)> {
        fs::create_dir_all(&self.own_folder).map_err(|error| Error::from(error).in_file(self.own_folder.display()))?;
        format::save_new(pattern, self.paths_for(title, format::best_extension(pattern)), progress)
    }

    /// The names that a file in the user's own folder can have for `title`, from the plainest.
    fn paths_for(&self, title: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
        let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String =
            if words.is_empty() { "pattern".into() } else { words.join("-").to_lowercase().chars().take(60).collect() };
        let path = move |number| {
            self.own_folder.join(if number == 1 {
                format!("{stem}.{extension}")
            } else {
                format!("{stem}-{number}.{extension}")
            })
        };
        (1..).map(path)
    }
}

/// Whether the error means that the file could be read, but holds no valid list.
fn is_damage(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof)
}
