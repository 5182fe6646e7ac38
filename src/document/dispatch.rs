//! Performing an action: the one way in which a document changes.

use super::history;
use super::state::Source;
use super::{Action, Document, Outcome, Refusal, Workspace};
use crate::pattern::Pattern;
use crate::progress::Progress;

impl Document {
    pub fn apply(&mut self, action: &Action, progress: &Progress) -> Outcome {
        let mut outcome = self.perform(action, progress);
        // History gives way to the present.
        if matches!(&outcome, Err(Refusal::Library(error)) if error.is_out_of_memory()) && self.shed_history(0) {
            outcome = self.perform(action, progress);
        }
        if self.now.tree.store().take_pinned_share() > history::MEMORY_SHARE {
            self.shed_history(2);
        }
        outcome
    }

    fn perform(&mut self, action: &Action, progress: &Progress) -> Outcome {
        match action {
            Action::Travel(destination, gesture) => return self.travel(destination, *gesture, progress),
            Action::Edit(edit) => return self.edit(edit, progress),
            Action::Select(selection) => self.select(selection.clone()),
            Action::SelectAll => self.select(Some(self.now.bounds().ok_or(Refusal::NoCells)?)),
            Action::ShrinkSelection => {
                self.selection = Some(self.selected(progress)?.tree.bounds().ok_or(Refusal::NoCells)?)
            }
            Action::Copy => return self.copy(progress),
            Action::Paste => return self.paste(progress),
            Action::Stamp(name) => {
                return self.float(crate::library::open(&self.loader(None, progress), name)?, progress);
            }
            Action::Collect(collections, title) => return self.collect(collections, title, progress),
            Action::CancelPaste => (self.floating, self.advanced_alone) = (None, 0),
            Action::Transform(transform) => return self.transform(*transform, progress),
            Action::Clear => self.start_over("clear", Workspace::of(self.blank()), Source::default()),
            Action::ClearAndFill(frame, soup) => {
                let tree = soup.filling(&self.within_grid(frame)?, self.now.tree.store(), progress)?.tree;
                self.start_over("random fill", Workspace::of(Pattern { tree, ..self.blank() }), Source::default())
            }
            Action::Open { path, rule } => return self.open(path, rule.as_ref(), progress),
            Action::OpenClipboard => return self.open_clipboard(progress),
            Action::Recover(path) => return self.recover(path, progress),
            Action::Save(path, view) => return self.save(path, view, progress),
            Action::Identify => return self.identify(progress),
            Action::Export(path, shot) => return self.export(path, shot, progress),
            Action::ExportChart(path) => return self.export_chart(path),
            Action::Undo => return self.undo_or_redo(true, progress),
            Action::Redo => return self.undo_or_redo(false, progress),
            Action::ForgetUndo => (self.undo, self.redo, self.gesture) = Default::default(),
        }
        Ok(())
    }
}
