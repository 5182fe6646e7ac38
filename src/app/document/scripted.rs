//! What differs while a script has a document.
//!
//! All that the script does is one step to undo, and each of its edits is in the history. It may edit in every
//! generation for ever, so no other generations are cached, and a very long history loses its older half.

use std::mem;

use lifescope::{Pattern, Progress};

use super::group::MEMORY_FOR_HISTORY;
use super::state::{ScriptState, SourceFile};
use super::{Action, ActionResult, Destination, Document, DocumentEvent, Workspace};

/// The older half of the history is dropped when it has this many edits, or when memory is short.
const MOST_EDITS: usize = 100_000;

impl Document {
    pub fn begin_script(&mut self) {
        // A script's turns and flips are meant for the selection, and would go to a paste.
        let had_paste = self.floating.is_some();
        if had_paste {
            self.end_paste();
        }
        self.script = Some(ScriptState {
            has_news: had_paste,
            users_timeline: Some(self.timeline.clone()),
            users_selection: self.selection.clone(),
            ..ScriptState::default()
        });
    }

    pub fn end_script(&mut self) {
        self.script = None;
    }

    /// Undoes all that the script has done to this document, when the script is about to go on in another.
    pub fn undo_script(&mut self) -> ActionResult {
        if self.script.as_ref().is_some_and(|script| script.has_undo_entry) {
            self.undo_or_redo(true)?;
            self.script = Some(ScriptState { has_news: true, ..ScriptState::default() });
        }
        Ok(())
    }

    /// Whether the script has acted since this was last asked.
    pub(super) fn take_script_news(&mut self) -> bool {
        self.script.as_mut().is_some_and(|script| mem::take(&mut script.has_news))
    }

    /// Performs an action of the script.
    pub fn apply_for_script(&mut self, action: &Action, progress: &Progress) -> ActionResult {
        // In Golly a selection that is turned or advanced keeps nothing beneath it, and has no memory of its past.
        self.lifted = None;
        self.advanced = None;
        let earlier_events = self.events.len();
        let outcome = self.apply(action, progress);
        // Drop the action's notes and warnings. They are meant for someone who acts by hand, and a script's loop would
        // repeat them without end.
        self.events
            .extract_if(earlier_events.., |it| !matches!(it, DocumentEvent::LaterEditsReplaced(_)))
            .for_each(drop);
        self.shorten_history();
        outcome
    }

    /// Goes back to the start, even if the history no longer reaches so far.
    pub fn reset_for_script(&mut self, progress: &Progress) -> ActionResult {
        match self.script.as_mut().and_then(|script| script.dropped_start.take()) {
            Some(start) => {
                let start = start.with_comments(self.timeline.comments().clone());
                let path = self.sources[self.source].path.clone();
                self.apply_for_script(&Action::Replace(start, path), progress)?;
                self.sources[self.source].saved = None;
                Ok(())
            }
            None => self.apply_for_script(&Action::Travel(Destination::Start, None), progress),
        }
    }

    /// Drops the older half of the history if it has grown too long.
    fn shorten_history(&mut self) {
        let Some(script) = &mut self.script else { return };
        script.has_news = true;
        let count = self.timeline.edits().len();
        let is_too_long = count > MOST_EDITS || script.memory.has_found_over(MEMORY_FOR_HISTORY, self.now.universe());
        let is_past = |edit: &&Pattern| edit.generation() <= self.now.generation();
        let middle = self.timeline.edits().nth(count / 2).filter(is_past).cloned();
        if is_too_long
            && count > 2
            && script.has_undo_entry
            && let Some(middle) = middle
        {
            script.dropped_start.get_or_insert_with(|| self.timeline.latest_edit(self.timeline.start()).clone());
            self.switch_timeline(self.timeline.starting_at(&middle));
        }
    }

    /// Another document, with the same history, selection and file.
    pub fn duplicate(&self) -> Self {
        let workspace = Workspace { timeline: self.timeline.clone(), ..Workspace::of(self.now.clone()) };
        let mut copy = Self::new(workspace, &self.group);
        copy.sources = vec![SourceFile { holds_start: false, ..self.sources[self.source].clone() }];
        copy.selection.clone_from(&self.selection);
        copy
    }
}
