//! Undo and redo.

use super::{ActionError, ActionResult, Document};

impl Document {
    pub(super) fn undo_or_redo(&mut self, is_undo: bool) -> ActionResult {
        let entry = if is_undo {
            self.undo.last().ok_or(ActionError::NothingToUndo)?
        } else {
            self.redo.last().ok_or(ActionError::NothingToRedo)?
        };
        let pattern = entry.timeline.pattern_at(&entry.generation, entry.pattern.upgrade().as_deref().into_iter())?;
        let opposite = self.undo_entry(entry.label.clone());
        let (from, to) = if is_undo { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        to.push(opposite);
        if let Some(entry) = from.pop() {
            self.selection = entry.selection;
            self.source = entry.source;
            self.gesture = None;
            self.advanced_alone = entry.advanced_alone;
            self.replaced = entry.replaced;
            self.switch_timeline(entry.timeline);
        }
        self.set_current(pattern);
        Ok(())
    }
}
