//! Undo and redo.

use super::{ActionError, ActionResult, Document};
use crate::progress::Progress;

impl Document {
    pub(super) fn undo_or_redo(&mut self, is_undo: bool, progress: &Progress) -> ActionResult {
        let entry = if is_undo {
            self.undo.last().ok_or(ActionError::NothingToUndo)?
        } else {
            self.redo.last().ok_or(ActionError::NothingToRedo)?
        };
        let pattern = entry.timeline.pattern_at(&entry.generation, entry.pattern.iter(), progress)?;
        let opposite = self.undo_entry(entry.label);
        let (from, to) = if is_undo { (&mut self.undo, &mut self.redo) } else { (&mut self.redo, &mut self.undo) };
        to.push(opposite);
        if let Some(entry) = from.pop() {
            (self.selection, self.source, self.gesture) = (entry.selection, entry.source, None);
            self.advanced_alone = entry.advanced_alone;
            self.switch_timeline(entry.timeline);
        }
        self.set_current(pattern);
        Ok(())
    }

    /// Frees memory by dropping states that can be recomputed. Keeps one in `keep_every`, or none for 0.
    /// Returns whether there were any to drop.
    pub(super) fn thin_caches(&mut self, keep_every: usize) -> bool {
        let mut had_any = self.cache.thin(keep_every);
        let cached = self.undo.iter_mut().chain(&mut self.redo).filter(|entry| entry.pattern.is_some());
        for (_, entry) in (1usize..).zip(cached).filter(|(count, _)| !count.is_multiple_of(keep_every)) {
            entry.pattern = None;
            had_any = true;
        }
        had_any
    }
}
