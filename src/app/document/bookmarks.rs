//! Changing the bookmarks and labels, which live in the comments.

use std::sync::Arc;

use lifescope::viewer::{Frame, Move, Script};
use lifescope::{Bounds, Pattern, Transform};

use super::Document;
use super::script_edit::ScriptEdit;

impl Document {
    pub(super) fn edit_script(&mut self, edit: ScriptEdit) {
        use ScriptEdit::*;
        let mut script = Script::clone(&self.timeline.script());
        let Script { bookmarks, annotations, .. } = &mut script;
        let label = match edit {
            AddAnnotation(_) | SetAnnotation(..) | RemoveAnnotation(_) => message!("undo-label"),
            _ => message!("undo-bookmark"),
        };
        match edit {
            AddBookmark(new) => bookmarks.push(new),
            SetBookmark(index, new) if index < bookmarks.len() => bookmarks[index] = new,
            SwapBookmarks(a, b) if a.max(b) < bookmarks.len() => bookmarks.swap(a, b),
            RemoveBookmark(index) if index < bookmarks.len() => _ = bookmarks.remove(index),
            AddAnnotation(new) => annotations.push(new),
            SetAnnotation(index, new) if index < annotations.len() => annotations[index] = new,
            RemoveAnnotation(index) if index < annotations.len() => _ = annotations.remove(index),
            _ => {}
        }
        if script != *self.timeline.script() {
            self.push_undo(label);
            self.set_script(&script);
        }
    }

    /// Moves the bookmarks and labels along with selected cells that have gone from one rectangle to another. If those are
    /// all the cells, labels outside the rectangle go too. It adds to the edit that moved the cells, if that changed any.
    pub(super) fn carry_script(&mut self, before: &Pattern, is_everything: bool, turn: (&Bounds, Transform, &Bounds)) {
        let ((from, transform, to), old) = (turn, self.timeline.script());
        let (script, motion) = (Script::clone(&old), Move::between(from, transform, to));
        let script = match is_everything {
            true => script.moved(&motion),
            false => script.moved_within(from, self.now.generation(), &motion),
        };
        if script != *old {
            if self.now.has_same_cells(before) {
                self.push_undo(message!("undo-label"));
            }
            self.set_script(&script);
        }
    }

    fn set_script(&mut self, script: &Script) {
        let comments: Arc<[_]> = script.written_into(self.timeline.comments(), &Frame::default()).into();
        self.timeline = self.timeline.with_comments(Arc::clone(&comments));
        self.now = self.now.clone().with_comments(comments);
    }
}
