//! Saving a tab automatically, so that it comes back at the next start, even after a crash or a kill.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use lifescope::format::{read_json, write_json};
use lifescope::workspace::{Revision, View, Workspace};
use lifescope::{Error, Point, Progress};
use num_bigint::BigUint;
use parking_lot::Mutex;

use super::stored::{TabFiles, TabRecord};
use crate::document::Snapshot;
use crate::task::{Task, catching_panics};

const DELAY_AFTER_EDIT: Duration = Duration::from_secs(2);
const DELAY_AFTER_RUN: Duration = Duration::from_secs(30);

enum WorkspaceChange {
    None,
    Write(Box<Workspace>),
    Remove,
}

enum SaverRequest {
    Save(TabRecord, WorkspaceChange),
    /// Moves the tab's files to these new ones, in the folder of closed tabs, and ends the thread.
    MoveTo(io::Result<TabFiles>),
    Discard,
}

/// Identifies a workspace's contents by revision, origin and generation. It is `None` if no workspace is needed,
/// because the pattern is blank or can be opened again from its file.
type SavedVersion = Option<(Revision, Point, BigUint)>;

/// Returns the pattern's path if a record can store it. A record is JSON, which cannot hold a path that is not Unicode.
fn recordable_path(snapshot: &Snapshot) -> Option<&Path> {
    snapshot.path.as_deref().filter(|path| path.to_str().is_some())
}

fn version_of(snapshot: &Snapshot) -> SavedVersion {
    let Snapshot { timeline, pattern, .. } = snapshot;
    let is_as_opened = recordable_path(snapshot).is_some()
        && snapshot.file_holds_start
        && !snapshot.is_unsaved
        && timeline.end() == timeline.start()
        && timeline.edits().len() == 1
        && timeline.origin == Point::default();
    let is_blank = timeline.is_blank() && pattern.rule().file().is_none();
    (!is_as_opened && !is_blank).then(|| (timeline.revision(), timeline.origin.clone(), pattern.generation().clone()))
}

pub struct Recovery {
    requests: Sender<SaverRequest>,
    outcomes: Receiver<Result<(), Error>>,
    saver: Task<()>,
    saved: SavedVersion,
    record: Option<TabRecord>,
    /// The path that the record was made from.
    path: Option<PathBuf>,
    /// When the workspace was last saved.
    last_save: Instant,
    /// The least time between saves. It grows with their duration, so that a large pattern is saved less often.
    cooldown: Duration,
    saving_since: Option<Instant>,
    is_failing: bool,
}

impl Recovery {
    pub fn start(files: TabFiles) -> Result<Self, Error> {
        let (requests, incoming) = mpsc::channel();
        let (sender, outcomes) = mpsc::channel();
        let saver = Task::try_spawn("autosave", move || {
            save(files, &incoming, &sender);
        })?;
        Ok(Self {
            requests,
            outcomes,
            saver,
            saved: None,
            record: None,
            path: None,
            last_save: Instant::now(),
            cooldown: Duration::ZERO,
            saving_since: None,
            is_failing: false,
        })
    }

    /// Notes that the stored workspace already holds this snapshot, because the snapshot was opened from it.
    pub fn assume_saved(&mut self, snapshot: &Snapshot) {
        self.saved = version_of(snapshot);
    }

    pub fn is_due(&self, snapshot: &Snapshot, is_current: bool) -> bool {
        let is_recorded = self.record.as_ref().is_some_and(|record| {
            (&self.path, record.file_stamp, record.is_unsaved, record.is_current)
                == (&snapshot.path, snapshot.file_stamp, snapshot.is_unsaved, is_current)
        });
        let delay = match (&self.saved, &version_of(snapshot)) {
            _ if self.is_failing => DELAY_AFTER_EDIT,
            (saved, now) if saved == now && is_recorded => return false,
            (saved, now) if saved == now => return self.saving_since.is_none(),
            _ if !is_recorded => DELAY_AFTER_EDIT,
            (Some((saved, ..)), Some((now, ..))) if saved == now => DELAY_AFTER_RUN,
            (None, _) if snapshot.path.is_some() && !snapshot.is_unsaved => DELAY_AFTER_RUN,
            _ => DELAY_AFTER_EDIT,
        };
        self.saving_since.is_none() && self.last_save.elapsed() >= delay.max(self.cooldown)
    }

    pub fn save(&mut self, snapshot: &Snapshot, mut record: TabRecord, view: View) {
        let change = match version_of(snapshot) {
            None => WorkspaceChange::Remove,
            version if version == self.saved && !self.is_failing => WorkspaceChange::None,
            Some(_) => WorkspaceChange::Write(snapshot.workspace(view.clone()).into()),
        };
        if matches!(change, WorkspaceChange::Write(_)) || self.is_failing {
            self.last_save = Instant::now();
        }
        self.saved = version_of(snapshot);
        self.record = Some(record.clone());
        self.saving_since = Some(Instant::now());
        self.path = snapshot.path.clone();
        record.view = Some(view);
        let _ = self.requests.send(SaverRequest::Save(record, change));
    }

    /// Keeps only the record, so that the tab comes back from its file without the edits.
    pub fn drop_edits(&mut self, record: TabRecord) {
        let _ = self.requests.send(SaverRequest::Save(record, WorkspaceChange::Remove));
    }

    /// Collects the last save's outcome. Of a series of failures, only the first is returned.
    pub fn take_failure(&mut self) -> Option<Error> {
        let outcome = self.outcomes.try_recv().ok()?;
        let took = self.saving_since.take().map(|since| since.elapsed()).unwrap_or_default();
        self.cooldown = (took * 10).min(10 * DELAY_AFTER_RUN);
        let was_failing = std::mem::replace(&mut self.is_failing, outcome.is_err());
        if was_failing { None } else { outcome.err() }
    }

    /// Starts to move the files to `folder`, without waiting for the last save. The returned channel gives the outcomes
    /// of the save and the move, and hangs up when both are over.
    pub fn move_to(self, folder: &Path) -> Receiver<Result<(), Error>> {
        let _ = self.requests.send(SaverRequest::MoveTo(TabFiles::create(folder)));
        self.saver.detach();
        self.outcomes
    }

    /// Ends the saving thread. With `keep`, waits for the last save. Otherwise cancels that and removes the files.
    pub fn finish(self, keep: bool) {
        if !keep {
            self.saver.cancel();
            let _ = self.requests.send(SaverRequest::Discard);
        }
        drop(self.requests);
        let _ = self.saver.join();
    }
}

fn save(files: TabFiles, requests: &Receiver<SaverRequest>, outcomes: &Sender<Result<(), Error>>) {
    for request in requests {
        let (record, change) = match request {
            SaverRequest::Save(record, change) => (record, change),
            SaverRequest::MoveTo(place) => {
                let _ = outcomes.send(place.and_then(|place| files.move_to(place)).map(drop).map_err(Error::from));
                return;
            }
            SaverRequest::Discard => return files.discard(),
        };
        let write_record =
            || write_json(&files.record(), &record).map_err(|error| error.in_file(files.record().display()));
        // The record is written before the workspace, so that a kill in between never leaves new edits marked as saved.
        let outcome = match change {
            WorkspaceChange::None => write_record(),
            WorkspaceChange::Write(workspace) => {
                write_record().and_then(|()| catching_panics(|| save_in_turn(&workspace, &files.workspace)))
            }
            WorkspaceChange::Remove => write_record().map(|()| _ = fs::remove_file(&files.workspace)),
        };
        let _ = outcomes.send(outcome);
    }
    let has_path = read_json::<TabRecord>(&files.record()).ok().flatten().is_some_and(|it| it.path.is_some());
    if !has_path && !files.workspace.exists() {
        files.discard();
    }
}

/// A save needs memory for the numbers of its nodes, so the tabs take turns.
fn save_in_turn(workspace: &Workspace, path: &Path) -> Result<(), Error> {
    static TURN: Mutex<()> = Mutex::new(());
    let progress = Progress::current();
    while !progress.is_cancelled() {
        if let Some(_turn) = TURN.try_lock_for(Duration::from_millis(20)) {
            return workspace.save(path, &progress);
        }
    }
    Err(Error::Cancelled)
}
