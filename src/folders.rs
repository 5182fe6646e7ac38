//! Where the program keeps its own files.

use std::path::PathBuf;

use directories::{BaseDirs, ProjectDirs};

/// One user's folders. They may not exist yet.
pub struct Folders {
    /// The folder for settings.
    pub config: PathBuf,
    /// The folder for patterns, rules and unsaved work.
    pub data: PathBuf,
    /// The folder for files that can be made again.
    pub cache: PathBuf,
}

impl Folders {
    /// The current user's folders, or `None` if the system names no home folder.
    pub fn of_this_user() -> Option<Self> {
        let folders = ProjectDirs::from("", "", "lifescope")?;
        let [config, data, cache] =
            [folders.config_dir(), folders.data_local_dir(), folders.cache_dir()].map(PathBuf::from);
        Some(Self { config, data, cache })
    }

    /// The folder for installed rule files.
    pub fn rules(&self) -> PathBuf {
        self.data.join("rules")
    }

    /// The folder for the user's scripts.
    pub fn scripts(&self) -> PathBuf {
        self.data.join("scripts")
    }

    /// The folder for closed tabs that can be reopened.
    pub fn closed_tabs(&self) -> PathBuf {
        self.data.join("closed")
    }

    /// The folder for the hauls of the window's soup searches.
    pub fn searches(&self) -> PathBuf {
        self.data.join("searches")
    }

    /// The folder for the automatic saves of open tabs.
    pub fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }
}

/// The folders in which any pattern's rule file is looked for, in order.
pub fn default_rule_folders() -> Vec<PathBuf> {
    let own = Folders::of_this_user().map(|folders| folders.rules());
    [own, golly_user_folder("Rules"), golly_folder("Rules")].into_iter().flatten().collect()
}

/// A folder of an installed Golly.
pub fn golly_folder(name: &str) -> Option<PathBuf> {
    const HOMES: [&str; 5] =
        ["/usr/share/golly", "/usr/local/share/golly", "/Applications/Golly", r"C:\Program Files\Golly", r"C:\Golly"];
    HOMES.iter().map(|home| PathBuf::from(home).join(name)).find(|folder| folder.is_dir())
}

/// A folder in which Golly keeps this user's own files.
fn golly_user_folder(name: &str) -> Option<PathBuf> {
    let base = BaseDirs::new()?;
    let homes = [base.home_dir().join(".golly"), base.data_dir().join("Golly")];
    homes.iter().map(|home| home.join(name)).find(|folder| folder.is_dir())
}
