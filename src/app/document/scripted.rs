//! What differs while a script has a document.
//!
//! All that the script does is one step to undo, and each of its edits is in the history. It may edit in every
//! generation for ever, so no other generations are cached, and a very long history loses its older half.

use std::mem;

use lifescope::render::StateColours;
use lifescope::{Pattern, Progress};

use super::group::MEMORY_FOR_HISTORY;
use super::state::{ScriptState, SourceFile};
use super::{Action, ActionResult, Document, DocumentEvent, View, Workspace};

/// The older half of the history is dropped when it has this many edits, or when memory is short.
const MOST_EDITS: usize = 100_000;

impl Document {
    pub fn begin_script(&mut self) {
        // A paste that is not yet placed would otherwise float over whatever the script makes.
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
            self.switch_timeline(self.timeline.starting_at(&middle));
        }
    }

    /// The pattern with which the history starts.
    pub fn first_pattern(&self) -> Pattern {
        self.timeline.latest_edit(self.timeline.start()).clone()
    }

    /// The colours that a script has given to the states of the present rule.
    pub fn colours(&self) -> StateColours {
        let own = self.colours.as_ref().filter(|(rule, _)| *rule == self.now.rule().without_grid());
        own.map(|(_, colours)| colours.clone()).unwrap_or_default()
    }

    pub(super) fn set_title(&mut self, title: &str) {
        self.sources[self.source].title = Some(title.into());
    }

    /// Another document, with the same history, selection and file.
    pub fn duplicate(&self) -> Self {
        let workspace = Workspace { replaced: Vec::new(), ..self.snapshot().workspace(View::default()) };
        let mut copy = Self::new(workspace, &self.group);
        copy.sources = vec![SourceFile { holds_start: false, ..self.sources[self.source].clone() }];
        copy.selection.clone_from(&self.selection);
        copy.colours.clone_from(&self.colours);
        copy
    }
}
