//! Why a file is being chosen, and the name that suits it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use lifescope::Pattern;
use lifescope::film::ImageFormat;
use lifescope::format::best_extension;
use lifescope::workspace::Workspace;

use super::tab::{CloseReason, TabId};
use crate::document::Snapshot;
use crate::script::PathKind;

/// Receives the path that a file dialog gives. The sender hangs up if the dialog is cancelled.
pub type ChosenPath = Receiver<PathBuf>;

/// Opens a file dialog at a folder, with a suggested name.
pub type ShowFileDialog = fn(FilePurpose, PathBuf, String) -> ChosenPath;

/// What a file dialog was opened for, so that a typed path can answer it too.
pub struct FileQuestion {
    pub purpose: FilePurpose,
    pub folder: PathBuf,
    pub name: String,
    pub tab: TabId,
    pub after_saving: Option<CloseReason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilePurpose {
    Open,
    SavePattern,
    SaveWorkspace,
    Export(ImageFormat),
    ExportChart,
    SaveHaul,
    AddFolder,
    AddArchive,
    RunScript,
    /// A running script has asked for a path.
    ForScript(PathKind),
}

impl FilePurpose {
    pub fn is_saving(self) -> bool {
        matches!(self, Self::SavePattern | Self::SaveWorkspace | Self::Export(_) | Self::ExportChart | Self::SaveHaul)
    }

    /// Suggests the folder and name that a dialog starts with. The folder is that of the open file, or else that of the
    /// most recent file.
    pub fn suggestion(self, snapshot: &Snapshot, recent_files: &[PathBuf]) -> (PathBuf, String) {
        let known = snapshot.path.as_ref().filter(|path| path.is_file()).or(recent_files.first());
        let folder = known.and_then(|path| Some(std::path::absolute(path).ok()?.parent()?.into()));
        let name =
            snapshot.path.as_deref().and_then(Path::file_name).map_or("pattern".into(), |name| name.to_string_lossy());
        let is_macrocell = name.trim_end_matches(".gz").ends_with(".mc");
        let own_name = (self == Self::SavePattern && is_macrocell).then(|| name.to_string());
        let name = name.trim_end_matches(".gz");
        let stem = if self == Self::SaveHaul { "haul" } else { name.rsplit_once('.').map_or(name, |(stem, _)| stem) };
        let name =
            if self.is_saving() { format!("{stem}.{}", self.extension(&snapshot.pattern)) } else { String::new() };
        (folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default(), own_name.unwrap_or(name))
    }

    fn extension(self, pattern: &Pattern) -> &'static str {
        match self {
            Self::SaveWorkspace => Workspace::EXTENSION,
            Self::Export(ImageFormat::Png) => "png",
            Self::Export(ImageFormat::Gif) => "gif",
            Self::Export(ImageFormat::Video) => "mp4",
            Self::ExportChart => "csv",
            Self::SaveHaul => "txt",
            _ => best_extension(pattern),
        }
    }

    /// Adds the usual extension to a name that is to be saved and has none.
    pub fn with_extension(self, path: PathBuf, pattern: &Pattern) -> PathBuf {
        if self.is_saving() && path.extension().is_none() { path.with_extension(self.extension(pattern)) } else { path }
    }
}
