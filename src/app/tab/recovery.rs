//! Automatic saving, for after a crash or a kill.
//!
//! Each running program locks a file of its own, and saves a workspace beside it. A workspace whose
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
use crate::format::remove_drafts;
use crate::progress::Progress;

const DELAY_AFTER_EDIT: Duration = Duration::from_secs(2);
const DELAY_AFTER_RUN: Duration = Duration::from_secs(30);

/// An automatically saved workspace, claimed so that no other program offers or writes it.
pub struct RecoveryFile {
    pub path: PathBuf,
    lock: File,
}

impl RecoveryFile {
    fn take(path: PathBuf) -> io::Result<Self> {
        let lock = File::options().append(true).read(true).create(true).open(path.with_extension("lock"))?;
        lock.try_lock()?;
        remove_drafts(&path);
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

enum Order {
    /// With no workspace, there is nothing worth recovering.
    Save(Option<Box<Workspace>>),
    /// Discards an earlier program's workspace, provided that ours is safely saved.
    Replace(RecoveryFile),
    Finish {
        keep: bool,
    },
}

/// What a save holds. It is `None` for a pattern that is just as it was opened or saved.
type Stamp = Option<(Revision, BigUint)>;

fn stamp(snapshot: &Snapshot) -> Stamp {
    let generation = snapshot.pattern.generation();
    let has_run = generation != snapshot.timeline.start() && !snapshot.timeline.is_blank();
    (snapshot.is_unsaved || has_run).then(|| (snapshot.timeline.revision(), generation.clone()))
}

pub struct Recovery {
    folder: PathBuf,
    orders: Sender<Order>,
    outcomes: Receiver<Result<(), Error>>,
    saver: JoinHandle<()>,
    progress: Progress,
    saved: Stamp,
    last_save: Instant,
    /// Keeps the saving of a large pattern to a small share of the time.
    rest: Duration,
    is_saving: bool,
    is_failing: bool,
}

impl Recovery {
    pub fn start(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let started = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let claim =
            RecoveryFile::take(folder.join(format!("{started}-{}.{}", std::process::id(), Workspace::EXTENSION)))?;
        let ((orders, inbox), (outbox, outcomes), progress) = (mpsc::channel(), mpsc::channel(), Progress::new());
        let handle = progress.clone();
        let saver =
            thread::Builder::new().name("autosave".into()).spawn(move || save(claim, &inbox, &outbox, &handle))?;
        let (last_save, rest) = (Instant::now(), Duration::ZERO);
        Ok(Self {
            folder: folder.into(),
            orders,
            outcomes,
            saver,
            progress,
            saved: None,
            last_save,
            rest,
            is_saving: false,
            is_failing: false,
        })
    }

    /// The newest workspace that a program left behind.
    pub fn find_orphan(&self) -> Option<RecoveryFile> {
        let files = fs::read_dir(&self.folder).ok()?.flatten().map(|file| file.path());
        let ours =
            files.filter(|path| Workspace::is_named_by(path) || path.extension().is_some_and(|end| end == "lock"));
        let mut paths: Vec<PathBuf> = ours.map(|path| path.with_extension(Workspace::EXTENSION)).collect();
        paths.sort();
        let mut claims = paths.into_iter().rev().filter_map(|path| RecoveryFile::take(path).ok());
        loop {
            match claims.next()? {
                claim if claim.path.exists() => return Some(claim),
                bare_lock => bare_lock.discard(),
            }
        }
    }

    pub fn is_due(&self, snapshot: &Snapshot) -> bool {
        let delay = match (&self.saved, &stamp(snapshot)) {
            _ if self.is_failing => DELAY_AFTER_EDIT,
            (saved, now) if saved == now => return false,
            (Some((saved, _)), Some((now, _))) if saved == now => DELAY_AFTER_RUN,
            (None, _) if !snapshot.is_unsaved => DELAY_AFTER_RUN,
            _ => DELAY_AFTER_EDIT,
        };
        !self.is_saving && self.last_save.elapsed() >= delay.max(self.rest)
    }

    pub fn save(&mut self, snapshot: &Snapshot, workspace: Workspace) {
        (self.saved, self.last_save, self.is_saving) = (stamp(snapshot), Instant::now(), true);
        let _ = self.orders.send(Order::Save(self.saved.is_some().then(|| workspace.into())));
    }

    pub fn replace(&self, orphan: RecoveryFile) {
        let _ = self.orders.send(Order::Replace(orphan));
    }

    /// The first error of a series.
    pub fn take_failure(&mut self) -> Option<Error> {
        let outcome = self.outcomes.try_recv().ok()?;
        (self.is_saving, self.rest) = (false, (self.last_save.elapsed() * 10).min(10 * DELAY_AFTER_RUN));
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        outcome.err().filter(|_| !was_failing)
    }

    /// Waits for the last save if it is to be kept, and otherwise removes it.
    pub fn finish(self, keep: bool) {
        if !keep {
            self.progress.cancel();
        }
        let _ = self.orders.send(Order::Finish { keep });
        let _ = self.saver.join();
    }
}

fn save(claim: RecoveryFile, orders: &Receiver<Order>, outcomes: &Sender<Result<(), Error>>, progress: &Progress) {
    let mut is_saved = false;
    for order in orders {
        match order {
            Order::Save(Some(workspace)) => {
                let outcome = workspace.save(&claim.path, progress);
                is_saved = outcome.is_ok();
                let _ = outcomes.send(outcome);
            }
            Order::Save(None) => {
                is_saved = false;
                let _ = fs::remove_file(&claim.path);
                let _ = outcomes.send(Ok(()));
            }
            Order::Replace(orphan) if is_saved => orphan.discard(),
            Order::Replace(_) => {}
            Order::Finish { keep: true } => return,
            Order::Finish { keep: false } => return claim.discard(),
        }
    }
}
