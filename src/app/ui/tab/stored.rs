//! The files in which tabs are kept from one start to the next.
//!
//! Each tab holds a lock on a file of its own. Beside that file are a small record and, unless the pattern is just as
//! it was opened, a workspace. Files whose lock is free belong to no running program, and can be opened again.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use lifescope::format::{FileStamp, read_json, remove_temporary_files};
use lifescope::workspace::{View, Workspace};
use serde::{Deserialize, Serialize};

use crate::document::Action;

const VERSION: u32 = 1;
const EXTENSIONS: [&str; 3] = [Workspace::EXTENSION, "tab", "lock"];

/// The facts about a tab that its workspace does not hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabRecord {
    version: u32,
    /// The file or library pattern that the tab was opened from or saved to.
    pub path: Option<PathBuf>,
    pub is_unsaved: bool,
    pub is_current: bool,
    /// Whether the window was closed, and not ended by a crash or a kill.
    pub was_closed: bool,
    pub view: Option<View>,
    /// The size and time that `path` had when it was opened or saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file_stamp: Option<FileStamp>,
}

impl TabRecord {
    pub fn new(path: Option<&Path>, is_unsaved: bool, is_current: bool) -> Self {
        // Only real files are made absolute, since a library pattern's name is not a path. A path that is not Unicode
        // is dropped, because JSON cannot hold it.
        let whole = |path: &Path| if path.exists() { std::path::absolute(path).ok() } else { Some(path.into()) };
        let path = path.and_then(whole).filter(|path| path.to_str().is_some());
        Self { version: VERSION, path, is_unsaved, is_current, was_closed: false, view: None, file_stamp: None }
    }
}

/// One tab's files, locked so that no other program offers or writes them.
pub struct TabFiles {
    pub workspace: PathBuf,
    lock: File,
}

impl TabFiles {
    /// Creates and locks a new set of files in `folder`. Their names sort in the order in which the tabs were opened.
    pub fn create(folder: &Path) -> io::Result<Self> {
        static CREATED: AtomicU32 = AtomicU32::new(0);
        fs::create_dir_all(folder)?;
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let name = format!("{time}-{}-{:04}", std::process::id(), CREATED.fetch_add(1, Relaxed));
        Self::lock(folder.join(name).with_extension(Workspace::EXTENSION))
    }

    fn lock(workspace: PathBuf) -> io::Result<Self> {
        let lock = File::options().append(true).read(true).create(true).open(workspace.with_extension("lock"))?;
        lock.try_lock()?;
        let files = Self { workspace, lock };
        for path in [&files.workspace, &files.record()] {
            remove_temporary_files(path);
        }
        Ok(files)
    }

    pub fn record(&self) -> PathBuf {
        self.workspace.with_extension("tab")
    }

    /// Renames the files to the names of `moved`, which must be newly created.
    pub fn move_to(self, moved: Self) -> io::Result<Self> {
        if self.workspace.exists() {
            fs::rename(&self.workspace, &moved.workspace)?;
        }
        if self.record().exists() {
            fs::rename(self.record(), moved.record())?;
        }
        self.discard();
        Ok(moved)
    }

    pub fn discard(self) {
        let _ = [fs::remove_file(&self.workspace), fs::remove_file(self.record())];
        drop(self.lock);
        let _ = fs::remove_file(self.workspace.with_extension("lock"));
    }
}

/// A tab that an earlier run left, or that was closed.
pub struct StoredTab {
    pub(super) files: TabFiles,
    pub record: TabRecord,
}

impl StoredTab {
    /// Locks and returns every tab in `folder` that no running program holds, in the order in which they were opened.
    pub fn all(folder: &Path) -> Vec<Self> {
        let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
        let ours =
            files.filter(|path| path.extension().is_some_and(|end| EXTENSIONS.iter().any(|known| end == *known)));
        let mut paths: Vec<PathBuf> = ours.map(|path| path.with_extension(Workspace::EXTENSION)).collect();
        paths.sort();
        paths.dedup();
        paths.into_iter().filter_map(|path| Self::of(TabFiles::lock(path).ok()?)).collect()
    }

    /// Reads the tab that these files hold, or deletes them if there is nothing to restore. A workspace with no
    /// readable record counts as unsaved work.
    fn of(files: TabFiles) -> Option<Self> {
        let record: Option<TabRecord> = read_json(&files.record()).ok().flatten();
        let record = match record.filter(|record| record.version == VERSION) {
            Some(record) if record.path.is_some() || files.workspace.exists() => record,
            None if files.workspace.exists() => TabRecord::new(None, true, false),
            _ => {
                files.discard();
                return None;
            }
        };
        Some(Self { files, record })
    }

    pub fn has_workspace(&self) -> bool {
        self.files.workspace.exists()
    }

    pub fn age(&self) -> Option<Duration> {
        fs::metadata(&self.files.workspace)
            .or_else(|_| fs::metadata(self.files.record()))
            .ok()?
            .modified()
            .ok()?
            .elapsed()
            .ok()
    }

    /// Returns the action that opens the tab's pattern again.
    pub(super) fn action(&self) -> Action {
        match self.record.path.clone() {
            Some(path) if !self.has_workspace() => Action::Open { path, rule: None },
            path => Action::Recover {
                workspace: self.files.workspace.clone(),
                path,
                is_unsaved: self.record.is_unsaved,
                stamp: self.record.file_stamp,
            },
        }
    }

    pub fn discard(self) {
        self.files.discard();
    }
}
