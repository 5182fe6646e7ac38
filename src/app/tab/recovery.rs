//! Automatic saving, for after a crash or a kill.
//!
//! Each tab locks a file of its own, and saves a workspace beside it. A workspace whose
//! lock is free was left by a program that did not end properly.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use num_bigint::BigUint;

use crate::document::{Revision, Snapshot, Workspace};
use crate::error::Error;
use crate::format::remove_temporary_files;
use crate::progress::Progress;

const DELAY_AFTER_EDIT: Duration = Duration::from_secs(2);
const DELAY_AFTER_RUN: Duration = Duration::from_secs(30);

/// An automatically saved workspace, locked so that no other program offers or writes it.
pub struct RecoveryFile {
    pub path: PathBuf,
    lock: File,
}

impl RecoveryFile {
    fn lock(path: PathBuf) -> io::Result<Self> {
        let lock = File::options().append(true).read(true).create(true).open(path.with_extension("lock"))?;
        lock.try_lock()?;
        remove_temporary_files(&path);
        Ok(Self { path, lock })
    }

    pub fn age(&self) -> Option<Duration> {
        fs::metadata(&self.path).ok()?.modified().ok()?.elapsed().ok()
    }

    pub fn discard(self) {
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

enum SaverTask {
    /// With no workspace, there is nothing worth recovering.
    Save(Option<Box<Workspace>>),
    /// Discards an earlier program's workspace, provided that ours is safely saved.
    Replace(RecoveryFile),
    Finish {
        keep: bool,
    },
}

/// Identifies what a save contains. It is `None` for a pattern that is just as it was opened or saved.
type SavedVersion = Option<(Revision, BigUint)>;

fn version_of(snapshot: &Snapshot) -> SavedVersion {
    let generation = snapshot.pattern.generation();
    let has_run = generation != snapshot.timeline.start() && !snapshot.timeline.is_blank();
    (snapshot.is_unsaved || has_run).then(|| (snapshot.timeline.revision(), generation.clone()))
}

pub struct Recovery {
    folder: PathBuf,
    tasks: Sender<SaverTask>,
    outcomes: Receiver<Result<(), Error>>,
    saver: JoinHandle<()>,
    progress: Progress,
    saved: SavedVersion,
    last_save: Instant,
    /// The least time between saves. It grows with their duration, so that a large pattern is saved less often.
    cooldown: Duration,
    is_saving: bool,
    is_failing: bool,
}

impl Recovery {
    pub fn start(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let file =
            RecoveryFile::lock(folder.join(format!("{started}-{}.{}", std::process::id(), Workspace::EXTENSION)))?;
        let ((tasks, incoming), (sender, outcomes), progress) = (mpsc::channel(), mpsc::channel(), Progress::new());
        let handle = progress.clone();
        let saver =
            thread::Builder::new().name("autosave".into()).spawn(move || save(file, &incoming, &sender, &handle))?;
        let (last_save, cooldown) = (Instant::now(), Duration::ZERO);
        Ok(Self {
            folder: folder.into(),
            tasks,
            outcomes,
            saver,
            progress,
            saved: None,
            last_save,
            cooldown,
            is_saving: false,
            is_failing: false,
        })
    }

    /// The newest orphan: a workspace left by a program that did not end properly.
    pub fn find_orphan(&self) -> Option<RecoveryFile> {
        let files = fs::read_dir(&self.folder).ok()?.flatten().map(|file| file.path());
        let ours =
            files.filter(|path| Workspace::is_named_by(path) || path.extension().is_some_and(|end| end == "lock"));
        let mut paths: Vec<PathBuf> = ours.map(|path| path.with_extension(Workspace::EXTENSION)).collect();
        paths.sort();
        let mut files = paths.into_iter().rev().filter_map(|path| RecoveryFile::lock(path).ok());
        loop {
            match files.next()? {
                file if file.path.exists() => return Some(file),
                bare_lock => bare_lock.discard(),
            }
        }
    }

    pub fn is_due(&self, snapshot: &Snapshot) -> bool {
        let delay = match (&self.saved, &version_of(snapshot)) {
            _ if self.is_failing => DELAY_AFTER_EDIT,
            (saved, now) if saved == now => return false,
            (Some((saved, _)), Some((now, _))) if saved == now => DELAY_AFTER_RUN,
            (None, _) if !snapshot.is_unsaved => DELAY_AFTER_RUN,
            _ => DELAY_AFTER_EDIT,
        };
        !self.is_saving && self.last_save.elapsed() >= delay.max(self.cooldown)
    }

    pub fn save(&mut self, snapshot: &Snapshot, workspace: Workspace) {
        (self.saved, self.last_save, self.is_saving) = (version_of(snapshot), Instant::now(), true);
        let _ = self.tasks.send(SaverTask::Save(self.saved.is_some().then(|| workspace.into())));
    }

    pub fn replace(&self, orphan: RecoveryFile) {
        let _ = self.tasks.send(SaverTask::Replace(orphan));
    }

    /// Collects the last save's outcome. Of a series of failures, only the first is returned.
    pub fn take_failure(&mut self) -> Option<Error> {
        let outcome = self.outcomes.try_recv().ok()?;
        (self.is_saving, self.cooldown) = (false, (self.last_save.elapsed() * 10).min(10 * DELAY_AFTER_RUN));
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing)
    }

    /// Waits for the last save if it is to be kept, and otherwise removes it.
    pub fn finish(self, keep: bool) {
        if !keep {
            self.progress.cancel();
        }
        let _ = self.tasks.send(SaverTask::Finish { keep });
        let _ = self.saver.join();
    }
}

fn save(file: RecoveryFile, tasks: &Receiver<SaverTask>, outcomes: &Sender<Result<(), Error>>, progress: &Progress) {
    let mut is_saved = false;
    for task in tasks {
        match task {
            SaverTask::Save(Some(workspace)) => {
                let outcome = workspace.save(&file.path, progress);
                is_saved = outcome.is_ok();
                let _ = outcomes.send(outcome);
            }
            SaverTask::Save(None) => {
                is_saved = false;
                let _ = fs::remove_file(&file.path);
                let _ = outcomes.send(Ok(()));
            }
            SaverTask::Replace(orphan) if is_saved => orphan.discard(),
            SaverTask::Replace(_) => {}
            SaverTask::Finish { keep: true } => return,
            SaverTask::Finish { keep: false } => return file.discard(),
        }
    }
}
