//! Opening and saving.

use std::path::Path;

use super::state::SourceFile;
use super::{ActionError, ActionResult, Document, DocumentEvent, View, Workspace};
use crate::error::Error;
use crate::format::{self, Loaded};
use crate::library::{self, Collections};
use crate::pattern::{Comment, CommentKind, Pattern};
use crate::progress::Progress;
use crate::rule::Rule;

impl Document {
    pub(super) fn open(&mut self, path: &Path, rule: Option<&Rule>, progress: &Progress) -> ActionResult {
        let workspace = if Workspace::is_at(path) {
            Workspace::open(path, self.now.universe(), progress)?
        } else {
            match library::open(&self.loader(rule, progress), path) {
                Err(error) if error.is_unknown_rule() => {
                    self.events.push(DocumentEvent::UnknownRule { path: path.into(), message: error.to_string() });
                    return Ok(());
                }
                loaded => self.workspace_of(loaded?),
            }
        };
        self.finish_opening(workspace, Some(path), true);
        Ok(())
    }

    pub(super) fn open_clipboard(&mut self, progress: &Progress) -> ActionResult {
        let loaded = self.read_clipboard(progress)?;
        let workspace = self.workspace_of(loaded);
        self.finish_opening(workspace, None, true);
        Ok(())
    }

    pub(super) fn recover(&mut self, path: &Path, progress: &Progress) -> ActionResult {
        self.finish_opening(Workspace::open(path, self.now.universe(), progress)?, None, false);
        Ok(())
    }

    fn workspace_of(&mut self, loaded: Loaded) -> Workspace {
        self.events.extend(loaded.warnings.into_iter().map(DocumentEvent::Warning));
        Workspace::of(loaded.pattern)
    }

    fn finish_opening(&mut self, workspace: Workspace, path: Option<&Path>, is_saved: bool) {
        let path = path.map(Path::to_path_buf);
        self.events.insert(0, DocumentEvent::Opened { path: path.clone(), view: workspace.view.clone() });
        let saved = is_saved.then(|| workspace.timeline.revision());
        self.replace_pattern("open", workspace, SourceFile { path, saved });
    }

    pub(super) fn save_to_library(
        &mut self,
        collections: &Collections,
        title: &str,
        progress: &Progress,
    ) -> ActionResult {
        let tree = if self.selection.is_some() { self.selected(progress)?.tree } else { self.now.tree.clone() };
        // Rules with B0 alternate, so the parity of the generation is kept.
        let (generation, comments) = (&self.now.generation % 2u8, [Comment::new(CommentKind::Name, title)].into());
        let pattern = Pattern { tree, generation, comments, ..self.now.clone() };
        pattern.bounds().ok_or(ActionError::NoCells)?;
        let path = collections.unused_path(title, format::best_extension(&pattern));
        std::fs::create_dir_all(&collections.own_folder).map_err(|error| Error::from(error).in_file(path.display()))?;
        let warning = format::save(&pattern, &path, progress)?;
        self.events.push(DocumentEvent::SavedToLibrary(path));
        self.events.extend(warning.map(DocumentEvent::Warning));
        Ok(())
    }

    pub(super) fn save(&mut self, path: &Path, view: &View, progress: &Progress) -> ActionResult {
        let warning = if Workspace::is_named_by(path) {
            Workspace { now: self.now.clone(), timeline: self.timeline.clone(), view: Some(view.clone()) }
                .save(path, progress)?;
            None
        } else {
            format::save(&self.now, path, progress)?
        };
        self.sources[self.source] = SourceFile { path: Some(path.into()), saved: Some(self.timeline.revision()) };
        self.events.push(DocumentEvent::Saved(path.into()));
        self.events.extend(warning.map(DocumentEvent::Warning));
        Ok(())
    }
}
