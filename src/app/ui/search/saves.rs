//! Saving the window's searches automatically, each in a haul file of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use lifescope::format::RepeatedSave;
use lifescope::{Error, Result, SoupSearch};

pub struct SearchSaves {
    folder: PathBuf,
    file: Option<RepeatedSave>,
    /// The number of soups that the file records.
    soups: Option<u64>,
}

impl SearchSaves {
    pub fn in_folder(folder: &Path) -> Self {
        Self { folder: folder.into(), file: None, soups: None }
    }

    /// Finds the haul file in `folder` that was saved last.
    pub fn latest(folder: &Path) -> Option<PathBuf> {
        let files = fs::read_dir(folder).ok()?.flatten().filter(|file| file.path().extension() == Some("txt".as_ref()));
        files.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok()).map(|file| file.path())
    }

    pub fn resumed(folder: &Path, path: &Path, search: &SoupSearch) -> Self {
        Self { folder: folder.into(), file: RepeatedSave::new(path).ok(), soups: Some(search.soups()) }
    }

    pub fn is_due(&self) -> bool {
        self.file.as_ref().is_none_or(RepeatedSave::is_due)
    }

    pub fn save(&mut self, search: &SoupSearch) -> Result<()> {
        let is_saved =
            self.soups == Some(search.soups()) || self.file.as_mut().is_some_and(|file| search.save_to(file).is_ok());
        // Start a new file if there is none yet or the save failed, as it does when another window has continued the
        // same file.
        if !is_saved {
            search.save_to(self.file.insert(new_file(&self.folder)?))?;
        }
        self.soups = Some(search.soups());
        Ok(())
    }
}

fn new_file(folder: &Path) -> Result<RepeatedSave> {
    fs::create_dir_all(folder).map_err(|error| Error::from(error).in_file(folder.display()))?;
    let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
    RepeatedSave::new(&folder.join(format!("haul-{time}.txt")))
}
