//! Where the program keeps its own files.

use std::path::PathBuf;

use directories::ProjectDirs;

pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn of_this_user() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "lifescope")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_local_dir().into() })
    }

    pub fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }
}
