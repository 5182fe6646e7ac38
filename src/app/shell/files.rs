//! Choosing files, and not losing unsaved edits on the way.

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use rfd::{AsyncFileDialog, FileHandle};

use crate::app::dialogs::{Dialog, PathEntry};
use crate::app::tab::recovery::Claim;
use crate::app::{App, Severity};
use crate::document::{Action, Speed, View, Workspace};
use crate::error::EXTENSIONS;
use crate::film::ImageFormat;
use crate::format::best_extension;
use crate::library::{field, is_archive};
use crate::number::parse_natural;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    SavePattern,
    SaveWorkspace,
    Export(ImageFormat),
    ExportChart,
    AddFolder,
    AddArchive,
}

impl Purpose {
    pub fn is_saving(self) -> bool {
        matches!(self, Self::SavePattern | Self::SaveWorkspace | Self::Export(_) | Self::ExportChart)
    }
}

/// Something that replaces the open pattern.
pub enum Plan {
    Send(Action),
    Browse,
    AskPath,
    Quit,
}

struct Browsing {
    answer: Pin<Box<dyn Future<Output = Option<FileHandle>>>>,
    purpose: Purpose,
}

#[derive(Default)]
pub struct Files {
    browsing: Option<Browsing>,
    /// What to do once the save in hand has succeeded.
    pub after_saving: Option<Plan>,
    /// The automatic save that is being opened.
    pub recovering: Option<Claim>,
}

impl Files {
    pub fn is_waiting(&self) -> bool {
        self.browsing.is_some()
    }

    pub fn forget_plan(&mut self) {
        (self.after_saving, self.recovering) = (None, None);
    }
}

impl App {
    pub(in crate::app) fn unless_unsaved(&mut self, plan: Plan) {
        if self.status.snapshot.is_unsaved || self.status.is_editing {
            self.dialog = Some(Dialog::Unsaved(plan));
        } else {
            self.follow(plan);
        }
    }

    pub(in crate::app) fn follow(&mut self, plan: Plan) {
        match plan {
            Plan::Send(action) => {
                if matches!(action, Action::Clear) {
                    self.canvas.forget_pattern();
                    self.canvas.viewport.fit(None);
                }
                self.send(action);
            }
            Plan::Browse => self.browse(Purpose::Open),
            Plan::AskPath => self.ask_path(Purpose::Open),
            // A save in hand finishes first, and then asks again.
            Plan::Quit if self.status.is_saving => self.files.after_saving = Some(plan),
            Plan::Quit => self.has_quit = true,
        }
    }

    pub(in crate::app) fn open_file(&mut self, path: PathBuf) {
        if path.is_dir() && path.is_absolute() || is_archive(&path) {
            return self.add_to_library(&path);
        }
        self.unless_unsaved(Plan::Send(Action::Open { path, rule: None }));
    }

    /// Where a dialog starts: beside the present file, or else the last one.
    fn suggestion(&self, purpose: Purpose) -> (PathBuf, String) {
        let snapshot = &self.status.snapshot;
        let known = snapshot.path.as_ref().filter(|path| path.is_file()).or(self.settings.recent_files.first());
        let folder = known.and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.into()));
        let name =
            snapshot.path.as_deref().and_then(Path::file_name).map_or("pattern".into(), |name| name.to_string_lossy());
        let name = name.trim_end_matches(".gz");
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let name = if purpose.is_saving() { format!("{stem}.{}", self.extension_for(purpose)) } else { String::new() };
        (folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default(), name)
    }

    fn extension_for(&self, purpose: Purpose) -> &'static str {
        match purpose {
            Purpose::SaveWorkspace => Workspace::EXTENSION,
            Purpose::Export(ImageFormat::Png) => "png",
            Purpose::Export(ImageFormat::Gif) => "gif",
            Purpose::ExportChart => "csv",
            _ => best_extension(&self.status.snapshot.pattern),
        }
    }

    pub(in crate::app) fn browse(&mut self, purpose: Purpose) {
        if self.files.is_waiting() {
            return;
        }
        let (folder, name) = self.suggestion(purpose);
        let dialog = AsyncFileDialog::new().set_directory(folder);
        let answer: Pin<Box<dyn Future<Output = _>>> = match purpose {
            // No filter: patterns are recognised by content, and go by many names.
            Purpose::Open => Box::pin(dialog.set_title("Open a pattern or workspace").pick_file()),
            Purpose::AddFolder => Box::pin(dialog.set_title("Add a folder to the library").pick_folder()),
            Purpose::AddArchive => Box::pin(
                dialog.set_title("Add a zip archive to the library").add_filter("Zip archives", &["zip"]).pick_file(),
            ),
            Purpose::SavePattern => {
                Box::pin(dialog.set_title(format!("Save the pattern as {EXTENSIONS}")).set_file_name(name).save_file())
            }
            Purpose::SaveWorkspace => Box::pin(dialog.set_title("Save the workspace").set_file_name(name).save_file()),
            Purpose::Export(_) | Purpose::ExportChart => {
                Box::pin(dialog.set_title("Export").set_file_name(name).save_file())
            }
        };
        self.files.browsing = Some(Browsing { answer, purpose });
    }

    pub(in crate::app) fn ask_path(&mut self, purpose: Purpose) {
        let (folder, name) = self.suggestion(purpose);
        self.dialog = Some(Dialog::Path(PathEntry::new(purpose, folder, &name)));
    }

    pub(in crate::app) fn poll_file_dialog(&mut self) {
        let Some(mut browsing) = self.files.browsing.take() else { return };
        match browsing.answer.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => self.files.browsing = Some(browsing),
            Poll::Ready(Some(file)) => {
                let path = self.completed(file.path().into(), browsing.purpose);
                if path != file.path() && path.exists() {
                    // The system's dialog asked about another name than the one that would be replaced.
                    self.dialog = Some(Dialog::Path(PathEntry::new(
                        browsing.purpose,
                        path.with_file_name(""),
                        &path.to_string_lossy(),
                    )));
                } else {
                    self.use_path(path, browsing.purpose);
                }
            }
            Poll::Ready(None) => self.files.forget_plan(),
        }
    }

    /// Gives a name to save under an extension, if it has none.
    pub(in crate::app) fn completed(&self, path: PathBuf, purpose: Purpose) -> PathBuf {
        if purpose.is_saving() && path.extension().is_none() {
            path.with_extension(self.extension_for(purpose))
        } else {
            path
        }
    }

    pub(in crate::app) fn use_path(&mut self, path: PathBuf, purpose: Purpose) {
        match purpose {
            Purpose::Open if !is_archive(&path) => self.send(Action::Open { path, rule: None }),
            Purpose::SavePattern | Purpose::SaveWorkspace => self.send(Action::Save(path, self.view())),
            Purpose::Export(_) => self.send(Action::Export(path, self.shot().into())),
            Purpose::ExportChart => self.send(Action::ExportChart(path)),
            _ => self.add_to_library(&path),
        }
    }

    /// Takes up the speed and the jump that a pattern's comments suggest.
    fn follow_suggestions(&mut self) {
        let pattern = &self.status.snapshot.pattern;
        self.panels.jump.text = field(pattern, "Jump").unwrap_or_default().into();
        match field(pattern, "Step").and_then(|step| parse_natural(step).ok()) {
            Some(step) => {
                self.worker.set_speed(Speed::StepLog2(step.bits().saturating_sub(1) as u32).nearest_allowed())
            }
            // The last pattern's long steps would make this one a blur.
            None if !matches!(self.status.speed, Speed::PerSecond(_)) => self.worker.set_speed(Speed::default()),
            None => {}
        }
    }

    pub(in crate::app) fn opened(&mut self, path: Option<PathBuf>, view: Option<View>) {
        self.messages.clear();
        self.canvas.forget_pattern();
        match view {
            Some(View { camera, speed }) => {
                self.canvas.viewport.jump_to(camera);
                self.worker.set_speed(speed);
                self.status = self.worker.status();
            }
            None => {
                self.canvas.viewport.fit(self.status.snapshot.area_to_show().as_ref());
                self.follow_suggestions();
            }
        }
        if let Some(path) = path {
            self.settings.remember(&path);
        }
        if let Some(orphan) = self.files.recovering.take() {
            self.autosave_now();
            if let Some(recovery) = &self.recovery {
                recovery.replace(orphan);
            }
        }
    }

    pub(in crate::app) fn saved(&mut self, path: &Path) {
        self.messages.post(Severity::Note, format!("Saved {}", path.display()));
        self.settings.remember(path);
        if let Some(plan) = self.files.after_saving.take() {
            self.follow(plan);
        }
    }
}
