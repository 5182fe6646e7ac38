//! A tab's data, and keeping it safe from loss.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigUint;

use super::canvas::Canvas;
use super::document_handle::DocumentHandle;
use super::orphans::{Orphan, TabFiles, TabRecord};
use super::recovery::Recovery;
use crate::analysis::{Identity, Search};
use crate::app::messages::{Messages, Severity};
use crate::document::{Action, Document, Speed, View};
use crate::library::field;
use crate::number::parse_natural;
use crate::pattern::CommentKind;

/// What the user wants that would lose unsaved edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Tab,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

/// The last question that Identify was asked, and its answer once that has come.
pub struct Identification {
    pub search: Search,
    pub is_of_selection: bool,
    pub generation: BigUint,
    pub identity: Option<Box<Identity>>,
}

pub struct Tab {
    pub id: TabId,
    /// Tabs are shown in the order of these.
    pub place: u64,
    pub document: DocumentHandle,
    pub canvas: Canvas,
    /// The text of the "Go to" field, which a pattern's comments may suggest.
    pub jump_text: String,
    pub identification: Option<Identification>,
    /// What to do once the save in progress has succeeded.
    pub after_saving: Option<CloseReason>,
    /// It was made for a pattern that is still being opened, and is closed if that fails.
    pub is_opening: bool,
    /// It shows a library pattern that has only been looked at, so the next may take its place.
    pub is_browsing: bool,
    /// The user has chosen to quit without saving it.
    pub is_abandoned: bool,
    /// It was made by duplicating another, whose name it would otherwise have.
    pub is_copy: bool,
    recovery: Option<Recovery>,
    /// The earlier tab that is being opened. Its files become this tab's only once that has succeeded.
    restoring: Option<Orphan>,
}

impl Tab {
    pub fn new(document: Document) -> io::Result<Self> {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let (jump_text, identification, after_saving, recovery, restoring) = Default::default();
        let place = OPENED.fetch_add(1, Relaxed);
        Ok(Self {
            id: TabId(place),
            place,
            document: DocumentHandle::spawn(document)?,
            canvas: Canvas::new()?,
            jump_text,
            identification,
            after_saving,
            is_opening: false,
            is_browsing: false,
            is_abandoned: false,
            is_copy: false,
            recovery,
            restoring,
        })
    }

    /// Its file's name, or else the name in its comments.
    pub fn name(&self) -> String {
        let snapshot = self.document.snapshot();
        let file = snapshot.path.as_deref().and_then(Path::file_name).map(|name| name.to_string_lossy());
        let title = snapshot.pattern.comments.iter().find(|it| it.kind == CommentKind::Name && !it.text().is_empty());
        let name = file.as_deref().or(title.map(|title| title.text())).unwrap_or(tr!("untitled"));
        let ending = if self.is_copy && file.is_none() { tr!("copy-suffix") } else { "" };
        crate::text::printable(name).chars().take(60).chain(ending.chars()).collect()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.document.snapshot().is_unsaved || self.document.status.is_editing
    }

    /// Whether a pattern can be opened in it, with nothing lost.
    pub fn is_free(&self) -> bool {
        let snapshot = self.document.snapshot();
        let is_blank = snapshot.timeline.is_blank() && snapshot.floating.is_none();
        let is_only_looked_at = self.is_browsing && self.document.selection.is_none() && snapshot.floating.is_none();
        !self.has_unsaved_edits() && self.restoring.is_none() && (is_blank && !self.is_opening || is_only_looked_at)
    }

    pub fn view(&self) -> View {
        let status = &self.document.status;
        View { camera: self.canvas.viewport.camera.clone(), speed: status.speed, step_size: status.step_size.clone() }
    }

    pub fn set_view(&mut self, View { camera, speed, step_size }: View) {
        self.canvas.viewport.jump_to(camera);
        self.document.worker.set_step_size(step_size);
        self.document.set_speed(speed);
    }

    pub fn open(&mut self, action: Action) {
        self.is_opening = self.document.snapshot().timeline.is_blank();
        self.document.send(action);
    }

    pub fn restore(&mut self, orphan: Orphan) {
        self.open(orphan.action());
        self.restoring = Some(orphan);
    }

    pub fn is_restoring(&self) -> bool {
        self.restoring.is_some()
    }

    /// Shows a newly opened pattern in its saved view, or else fitted.
    pub fn on_opened(&mut self, view: Option<View>, messages: &mut Messages) {
        (self.identification, self.is_opening) = (None, false);
        self.canvas.forget_pattern();
        self.jump_text = field(&self.document.snapshot().pattern, tr!("jump")).unwrap_or_default().into();
        let restored = self.restoring.take();
        match restored.as_ref().and_then(|orphan| orphan.record.view.clone()).or(view) {
            Some(view) => self.set_view(view),
            None => {
                self.canvas.viewport.fit(self.document.snapshot().area_to_show().as_ref());
                self.use_suggested_speed();
            }
        }
        if let Some(orphan) = restored {
            // Edits may have been made while it was opening.
            let is_saved = orphan.has_workspace() && self.document.snapshot().undo_label.is_none();
            self.finish_recovery(false);
            self.start_recovery(Ok(orphan.files), messages);
            self.recovery.iter_mut().filter(|_| is_saved).for_each(|it| it.assume_saved(self.document.snapshot()));
        }
    }

    /// Returns whether the tab was made for a pattern that never came, and has not been used since.
    /// An earlier tab's workspace is kept, and is asked about at the next start.
    pub fn give_up_opening(&mut self) -> bool {
        match self.restoring.take() {
            Some(orphan) if orphan.has_workspace() => _ = std::fs::remove_file(orphan.files.record()),
            orphan => orphan.into_iter().for_each(Orphan::discard),
        }
        let snapshot = self.document.snapshot();
        std::mem::take(&mut self.is_opening) && snapshot.undo_label.is_none() && snapshot.redo_label.is_none()
    }

    /// Uses the speed that a pattern's comments suggest.
    fn use_suggested_speed(&mut self) {
        self.document.worker.set_step_size(1u8.into());
        let pattern = &self.document.status.snapshot.pattern;
        match field(pattern, tr!("step")).and_then(|step| parse_natural(step).ok()) {
            Some(step) => {
                self.document.set_speed(Speed::StepLog2(step.bits().saturating_sub(1) as u32).nearest_allowed())
            }
            // The last pattern's long steps would make this one a blur.
            None if !matches!(self.document.status.speed, Speed::PerSecond(_)) => {
                self.document.set_speed(Speed::default())
            }
            None => {}
        }
    }
}

/// # Automatic saves
impl Tab {
    pub fn save_automatically_in(&mut self, folder: &Path, messages: &mut Messages) {
        self.start_recovery(TabFiles::create(folder), messages);
    }

    fn start_recovery(&mut self, files: io::Result<TabFiles>, messages: &mut Messages) {
        let warn = |error: &_| messages.post(Severity::Warning, tr!("work-will-not-be-saved-automatically", error));
        self.recovery = files.and_then(Recovery::start).inspect_err(warn).ok();
    }

    pub fn autosave_if_due(&mut self, is_current: bool, messages: &mut Messages) {
        if self.recovery.as_ref().is_some_and(|recovery| recovery.is_due(self.document.snapshot(), is_current)) {
            self.autosave(is_current, false);
        }
        if let Some(error) = self.recovery.as_mut().and_then(Recovery::take_failure) {
            messages.post(Severity::Warning, tr!("work-could-not-be-saved-automatically", error));
        }
    }

    /// `was_closed` says that the window is closing as it should.
    pub fn autosave(&mut self, is_current: bool, was_closed: bool) {
        let (snapshot, view) = (self.document.snapshot(), self.view());
        let is_abandoned = was_closed && self.is_abandoned;
        let mut record = TabRecord::new(snapshot.path.as_deref(), snapshot.is_unsaved && !is_abandoned, is_current);
        record.was_closed = was_closed;
        match &mut self.recovery {
            Some(recovery) if is_abandoned => recovery.drop_edits(record),
            Some(recovery) => recovery.save(snapshot, record, view),
            None => {}
        }
    }

    /// Stops saving automatically. With `keep`, the tab comes back at the next start.
    pub fn finish_recovery(&mut self, keep: bool) {
        if let Some(recovery) = self.recovery.take() {
            recovery.finish(keep);
        }
    }
}
