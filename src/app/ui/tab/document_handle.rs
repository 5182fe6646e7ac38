//! The window's side of a document that lives on the worker thread.

use lifescope::workspace::Speed;
use lifescope::{Bounds, Rule};

use crate::document::{Action, DocumentEvent, Edit, SharedDocument, Snapshot, Status, Worker};

pub struct DocumentHandle {
    pub worker: Worker,
    pub status: Status,
    /// The document's selection, or a newer one that the worker has not applied yet.
    pub selection: Option<Bounds>,
    /// Whether actions are ignored. This is set while a script runs, since nothing else may change the document then.
    pub is_locked: bool,
    /// Whether the user has asked for another generation since this was last cleared, which a tour must give way to.
    pub was_sent_elsewhere: bool,
}

impl DocumentHandle {
    pub fn spawn(document: SharedDocument) -> lifescope::Result<Self> {
        let worker = Worker::spawn(document)?;
        Ok(Self { status: worker.status(), worker, selection: None, is_locked: false, was_sent_elsewhere: false })
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.status.snapshot
    }

    pub fn rule(&self) -> &Rule {
        self.snapshot().pattern.rule()
    }

    /// Updates the status, and returns the worker's new events. Call this at the start of each frame.
    pub fn poll(&mut self, is_in_background: bool) -> Vec<DocumentEvent> {
        let (status, events) = self.worker.poll(is_in_background);
        self.status = status;
        if !self.status.is_behind {
            self.selection.clone_from(&self.status.snapshot.selection);
        }
        events
    }

    /// Reads the worker's status again. Call this after telling the worker something, so that the rest of the frame
    /// sees the change.
    pub fn refresh(&mut self) {
        self.status = self.worker.status();
    }

    pub fn send(&mut self, action: Action) {
        if self.is_locked {
            return;
        }
        if let Action::Select(selection) = &action {
            self.selection.clone_from(selection);
        }
        self.was_sent_elsewhere |= action.changes_generation();
        self.worker.send(action);
        self.refresh();
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(Action::Edit(edit));
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.worker.set_speed(speed);
        self.refresh();
    }
}
