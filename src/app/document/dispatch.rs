//! Performing an action: the one way in which a document changes.

use lifescope::{Pattern, Progress};

use super::state::SourceFile;
use super::travel::OnStage;
use super::{Action, ActionError, ActionResult, Document, DocumentEvent, Workspace};

impl Document {
    /// Performs the action wholly, or else changes nothing but the caches.
    pub fn apply(&mut self, action: &Action, progress: &Progress) -> ActionResult {
        progress.watch(|| self.retrying_if_out_of_memory(|document| document.perform(action)))
    }

    /// Like [`apply`](Self::apply), except that a long jump shows its stages, and stays at the last stage if it is
    /// stopped. The action must be [`repeatable`](Self::repeatable).
    pub(super) fn apply_in_stages(
        &mut self,
        action: &Action,
        on_stage: &mut OnStage,
        progress: &Progress,
    ) -> ActionResult {
        let Action::Travel(destination, gesture) = action else { return self.apply(action, progress) };
        progress
            .watch(|| self.retrying_if_out_of_memory(|document| document.travel(destination, *gesture, Some(on_stage))))
    }

    fn retrying_if_out_of_memory(&mut self, mut act: impl FnMut(&mut Self) -> ActionResult) -> ActionResult {
        let mut outcome = act(self);
        // Past generations can be recomputed, so they are dropped to make room for the action.
        if matches!(&outcome, Err(ActionError::Library(error)) if error.is_out_of_memory()) {
            self.settling = Default::default();
            if self.group.thin_caches(0) {
                outcome = act(self);
            }
        }
        self.group.thin_caches_if_short(self.now.universe());
        outcome
    }

    fn perform(&mut self, action: &Action) -> ActionResult {
        match action {
            Action::Travel(destination, gesture) => return self.travel(destination, *gesture, None),
            Action::Edit(edit) => return self.edit(edit),
            Action::Select(selection) => self.select(selection.clone()),
            Action::SelectObject(cell) => return self.select_object(cell),
            Action::SelectAll => self.select(Some(self.now.bounds().ok_or(ActionError::NoCells)?)),
            Action::ShrinkSelection => {
                self.selection = Some(self.selected()?.cells().bounds().ok_or(ActionError::NoCells)?)
            }
            Action::Copy => return self.copy(),
            Action::CopyCells { cells, frame, rule_text } => {
                return self.copy_cells(Pattern::clone(cells), frame, rule_text);
            }
            Action::CopyForForum(view) => return self.copy_for_forum(view),
            Action::Paste => return self.paste(),
            Action::Stamp(name) => {
                return self
                    .start_paste(lifescope::library::open(&self.loader(None, &Progress::current()), name)?, true);
            }
            Action::SaveToLibrary(collections, title) => return self.save_to_library(collections, title),
            Action::CancelPaste => {
                self.end_paste();
            }
            Action::MakeStart => self.make_start(),
            Action::SetGeneration(generation) => return self.set_generation(generation),
            Action::Replay => return self.replay(),
            Action::SetComments(comments) => self.set_comments(comments),
            Action::EditScript(edit) => self.edit_script(*edit.clone()),
            Action::SetOrigin(origin) => self.set_origin(origin),
            Action::SetTitle(title) => self.set_title(title),
            Action::SetColours(colours) => self.colours = Some((self.now.rule().without_grid(), colours.clone())),
            Action::ReturnTo(pattern) => return self.return_to(pattern),
            Action::Clear => {
                self.replace_pattern(message!("undo-clear"), Workspace::of(self.now.blank()), SourceFile::default())
            }
            Action::ClearAndFill(frame, fill) => {
                let filled = self.now.blank().randomly_filled(&self.within_grid(frame)?, fill)?;
                self.replace_pattern(message!("undo-random-fill"), Workspace::of(filled), SourceFile::default())
            }
            Action::Open { path, rule } => return self.open(path, rule.as_ref()),
            Action::OpenClipboard => return self.open_clipboard(),
            Action::OpenMetafied(pattern, cell, language) => self.open_pattern(language.during(|| match cell {
                Some(cell) => pattern.metafied_with(cell, lifescope::UnitCell::USUAL_MARGIN),
                None => pattern.metafied(),
            })?),
            Action::OpenPattern(pattern, warnings) => {
                self.open_pattern(pattern.clone());
                self.events.extend(warnings.iter().cloned().map(DocumentEvent::Warning));
            }
            Action::Recover { workspace, path, is_unsaved, stamp } => {
                return self.recover(workspace, path.as_deref(), *is_unsaved, *stamp);
            }
            Action::Save(path, view) => return self.save(path, view),
            Action::SaveLatestEdit(path) => return self.save_latest_edit(path),
            Action::Identify(search) => return self.start_identifying(search),
            Action::FindChange { is_from_now } => return self.find_change(*is_from_now),
            Action::Preview { options, is_animated } => return self.preview(options, *is_animated),
            Action::Export(path, options) => return self.export(path, options),
            Action::ExportChart(path) => return self.export_chart(path),
            Action::Replace(pattern, path) => self.replace_with(pattern, path.clone()),
            Action::DropLaterEdits => self.drop_later_edits(),
            Action::Undo => return self.undo_or_redo(true),
            Action::Redo => return self.undo_or_redo(false),
            Action::ForgetUndo => {
                self.undo = Vec::new();
                self.redo = Vec::new();
                self.gesture = None;
                self.replaced = Vec::new();
                self.cache.lock().drop_unused();
            }
        }
        Ok(())
    }
}
