//! Taking over what a script has made.

use super::state::SourceFile;
use super::{Document, Gesture, ScriptedState};

impl Document {
    /// All that comes with one gesture is one step to undo.
    pub(super) fn adopt(&mut self, state: &ScriptedState, gesture: Gesture) {
        let ScriptedState { now, timeline, selection, path, saved } = state.clone();
        if self.gesture != Some(gesture) {
            self.push_undo(message!("undo-script"));
            self.gesture = Some(gesture);
        }
        let source = &self.sources[self.source];
        if source.path != path || saved.is_some_and(|_| saved != source.saved) {
            self.source = self.sources.len();
            self.sources.push(SourceFile { path, saved, holds_start: false });
        }
        if timeline.revision() != self.timeline.revision() {
            self.replaced.clear();
        }
        self.floating = None;
        self.select(selection);
        self.switch_timeline(timeline);
        self.set_current(now);
    }
}
