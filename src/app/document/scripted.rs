//! Taking over what a script has made.

use lifescope::format::FileStamp;

use super::state::SourceFile;
use super::{Document, Gesture, ScriptedState, Timeline};

impl Document {
    /// All that comes with one gesture is one step to undo.
    pub(super) fn adopt(&mut self, state: &ScriptedState, gesture: Gesture) {
        let ScriptedState { now, timeline, selection, path, saved, is_new_pattern } = state.clone();
        if self.gesture != Some(gesture) {
            self.push_undo(message!("undo-script"));
            self.gesture = Some(gesture);
        }
        let source = &self.sources[self.source];
        if source.path != path || saved.is_some_and(|_| saved != source.saved) {
            let stamp = path.as_deref().and_then(FileStamp::of);
            self.source = self.sources.len();
            self.sources.push(SourceFile { path, saved, holds_start: false, stamp });
        }
        if is_new_pattern {
            self.replaced.clear();
        } else {
            self.set_aside_users_edits(&timeline);
        }
        self.floating = None;
        self.select(selection);
        self.switch_timeline(timeline);
        self.set_current(now);
    }

    /// Keeps the later edits that the timeline had before the script began, and that `scripted` lacks.
    fn set_aside_users_edits(&mut self, scripted: &Timeline) {
        let Some(before) = self.undo.last() else { return };
        let (timeline, generation) = (before.timeline.clone(), before.generation.clone());
        let was_told = self.replaced.first().is_some_and(|old| old.revision() == timeline.revision());
        self.replaced = before.replaced.clone();
        if let Some(changed) = timeline.first_difference(scripted) {
            // A script that only runs on drops the next edit, and makes none in its place.
            let news = self.set_aside_edits(&timeline, &changed.min(generation));
            self.events.extend(news.filter(|_| !was_told));
        }
    }
}
