//! A tab's data, and keeping it safe from loss.

use std::path::Path;

use super::canvas::Canvas;
use super::document_handle::DocumentHandle;
use super::recovery::{Recovery, RecoveryFile};
use crate::app::messages::{Messages, Severity};
use crate::document::{Action, Document, Speed, View, Workspace};
use crate::geometry::Velocity;
use crate::library::field;
use crate::number::parse_natural;

/// What the user wants that would lose unsaved edits.
pub enum CloseReason {
    /// An action that replaces the pattern.
    Action(Action),
    Open,
    OpenByPath,
    Quit,
}

pub struct Tab {
    pub document: DocumentHandle,
    pub canvas: Canvas,
    /// The text of the "Go to" field, which a pattern's comments may suggest.
    pub jump_text: String,
    /// The velocity of the last spaceship that was identified.
    pub identified_velocity: Option<Velocity>,
    /// What to do once the save in progress has succeeded.
    pub after_saving: Option<CloseReason>,
    recovery: Option<Recovery>,
    /// The automatic save that is being opened.
    recovering: Option<RecoveryFile>,
}

impl Tab {
    /// With no `recovery_folder`, work is not saved automatically.
    pub fn new(document: Document, recovery_folder: Option<&Path>, messages: &mut Messages) -> std::io::Result<Self> {
        let warn =
            |error: &_| messages.post(Severity::Warning, format!("Work will not be saved automatically: {error}"));
        Ok(Self {
            document: DocumentHandle::spawn(document)?,
            canvas: Canvas::new()?,
            jump_text: String::new(),
            identified_velocity: None,
            after_saving: None,
            recovery: recovery_folder.and_then(|folder| Recovery::start(folder).inspect_err(warn).ok()),
            recovering: None,
        })
    }

    /// Whether the next frame will differ without any input.
    pub fn is_changing(&self) -> bool {
        self.document.status.is_active() || self.canvas.is_changing()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.document.snapshot().is_unsaved || self.document.status.is_editing
    }

    pub fn view(&self) -> View {
        View { camera: self.canvas.viewport.camera.clone(), speed: self.document.status.speed }
    }

    /// For when another pattern replaces this one.
    pub fn forget_pattern(&mut self) {
        self.identified_velocity = None;
        self.canvas.forget_pattern();
    }

    /// For when the dialog or action that these were waiting for is cancelled or fails.
    pub fn forget_pending(&mut self) {
        (self.after_saving, self.recovering) = (None, None);
    }

    /// Shows a newly opened pattern in its saved view, or else fitted.
    pub fn on_opened(&mut self, view: Option<View>) {
        self.forget_pattern();
        match view {
            Some(View { camera, speed }) => {
                self.canvas.viewport.jump_to(camera);
                self.document.set_speed(speed);
            }
            None => {
                self.canvas.viewport.fit(self.document.snapshot().area_to_show().as_ref());
                self.use_suggestions();
            }
        }
        if let Some(orphan) = self.recovering.take() {
            self.autosave_now();
            if let Some(recovery) = &self.recovery {
                recovery.replace(orphan);
            }
        }
    }

    /// Uses the speed and the jump that a pattern's comments suggest.
    fn use_suggestions(&mut self) {
        let pattern = &self.document.status.snapshot.pattern;
        self.jump_text = field(pattern, "Jump").unwrap_or_default().into();
        match field(pattern, "Step").and_then(|step| parse_natural(step).ok()) {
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

    pub fn find_orphan(&self) -> Option<RecoveryFile> {
        self.recovery.as_ref()?.find_orphan()
    }

    pub fn recover(&mut self, orphan: RecoveryFile) {
        self.document.send(Action::Recover(orphan.path.clone()));
        self.recovering = Some(orphan);
    }

    pub fn autosave_if_due(&mut self, messages: &mut Messages) {
        if self.recovery.as_ref().is_some_and(|recovery| recovery.is_due(&self.document.status.snapshot)) {
            self.autosave_now();
        }
        if let Some(error) = self.recovery.as_mut().and_then(Recovery::take_failure) {
            messages.post(Severity::Warning, format!("Work could not be saved automatically: {error}"));
        }
    }

    pub fn autosave_now(&mut self) {
        let (snapshot, view) = (self.document.snapshot(), Some(self.view()));
        if let Some(recovery) = &mut self.recovery {
            recovery
                .save(snapshot, Workspace { now: snapshot.pattern.clone(), timeline: snapshot.timeline.clone(), view });
        }
    }

    /// Stops saving automatically. With `keep`, the next start offers the last save.
    pub fn finish_recovery(&mut self, keep: bool) {
        if let Some(recovery) = self.recovery.take() {
            recovery.finish(keep);
        }
    }
}
