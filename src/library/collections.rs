//! The folders and archives that the library lists, kept in `library.json`.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::archive::is_archive;
use crate::error::{Error, Result};
use crate::folders::{Folders, golly_folder};
use crate::format::{read_json, write_json};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredCollections {
    version: u32,
    collections: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Collections {
    file: PathBuf,
    /// Where selections are saved.
    pub own_folder: PathBuf,
}

impl Collections {
    pub fn of(folders: &Folders) -> Self {
        Self { file: folders.config.join("library.json"), own_folder: folders.data.join("patterns") }
    }

    /// The collections that the user has added.
    pub fn added(&self) -> Result<Vec<PathBuf>> {
        let read = || match read_json(&self.file)? {
            None => Ok(Vec::new()),
            Some(StoredCollections { version: VERSION, collections }) => Ok(collections),
            Some(_) => Err(io::Error::other("it is from a newer lifescope")),
        };
        read().map_err(|error| Error::from(error).in_file(self.file.display()))
    }

    /// The user's own folder and Golly's patterns, with their titles. They are listed whenever they exist.
    pub fn defaults(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let golly = golly_folder("Patterns");
        let own = Some(self.own_folder.clone()).filter(|folder| folder.is_dir());
        [("My patterns", own), ("Golly", golly)].into_iter().filter_map(|(title, folder)| Some((title.into(), folder?)))
    }

    pub fn add(&self, path: &Path) -> Result<()> {
        if !path.is_dir() && !is_archive(path) {
            return Err(Error::from(io::Error::other("it is not a folder or a zip archive")).in_file(path.display()));
        }
        let (mut collections, path) = (self.added()?, std::path::absolute(path)?);
        collections.retain(|known| *known != path);
        collections.push(path);
        self.store(collections)
    }

    /// Stops listing a collection. Its files are not deleted.
    pub fn remove(&self, path: &Path) -> Result<()> {
        let (mut collections, path) = (self.added()?, std::path::absolute(path)?);
        if collections.extract_if(.., |known| *known == path).count() == 0 {
            return Err(Error::from(io::Error::other("it is not in the library")).in_file(path.display()));
        }
        self.store(collections)
    }

    fn store(&self, collections: Vec<PathBuf>) -> Result<()> {
        write_json(&self.file, &StoredCollections { version: VERSION, collections })
            .map_err(|error| error.in_file(self.file.display()))
    }

    /// A file in the user's own folder that is named after `title`, and does not exist yet.
    pub fn unused_path(&self, title: &str, extension: &str) -> PathBuf {
        let words: Vec<&str> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String =
            if words.is_empty() { "pattern".into() } else { words.join("-").to_lowercase().chars().take(60).collect() };
        let path = |number| {
            self.own_folder.join(if number == 1 {
                format!("{stem}.{extension}")
            } else {
                format!("{stem}-{number}.{extension}")
            })
        };
        (1..).map(path).find(|path| !path.exists()).unwrap_or_default()
    }
}
