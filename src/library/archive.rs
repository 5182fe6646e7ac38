//! Zip archives, read in place.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use zip::ZipArchive;

use crate::error::Result;
use crate::format::{Loaded, Loader};

pub struct Archive(ZipArchive<BufReader<File>>);

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) && path.is_file()
}

/// Splits `collection.zip/guns/a.rle` into the archive's path and the member's name.
pub fn split(path: &Path) -> Option<(&Path, String)> {
    let archive = path.ancestors().skip(1).find(|ancestor| is_archive(ancestor))?;
    let member = path.to_str()?.get(archive.to_str()?.len() + 1..)?;
    Some((archive, member.into()))
}

impl Archive {
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self(ZipArchive::new(BufReader::new(File::open(path)?)).map_err(io::Error::other)?))
    }

    pub fn members(&self) -> Vec<String> {
        // macOS adds a shadow of every file.
        let mut names: Vec<String> =
            self.0.file_names().flatten().filter(|name| !name.starts_with("__MACOSX/")).map(String::from).collect();
        names.sort_by_key(|name| name.to_lowercase());
        names
    }

    pub fn size_of(&mut self, member: &str) -> u64 {
        self.0.by_name(member).map_or(0, |file| file.size())
    }

    pub fn load(&mut self, loader: &Loader, member: &str) -> Result<Loaded> {
        loader.read_unpacked(self.0.by_name(member).map_err(io::Error::other)?)
    }
}
