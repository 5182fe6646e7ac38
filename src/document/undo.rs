//! Undo and redo. An entry is a timeline and a generation on it, so it costs almost nothing.

use num_bigint::BigUint;

use super::{Document, Outcome, Refusal, Timeline};
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;

const MOST_UNDO_ENTRIES: usize = 10_000;

pub struct UndoEntry {
    pub label: &'static str,
    timeline: Timeline,
    generation: BigUint,
    /// The timeline can recompute it, so it is dropped when memory is short.
    pattern: Option<Pattern>,
    selection: Option<Bounds>,
    advanced_alone: u32,
    source: usize,
}

impl Document {
    fn undo_entry(&self, label: &'static str) -> UndoEntry {
        UndoEntry {
            label,
            timeline: self.timeline.clone(),
            generation: self.now.generation.clone(),
            pattern: Some(self.now.clone()),
            selection: self.selection.clone(),
            advanced_alone: self.advanced_alone,
            source: self.source,
        }
    }

    /// Notes the present state, just before it changes.
    pub(super) fn record(&mut self, label: &'static str) {
        if self.undo.len() == MOST_UNDO_ENTRIES {
            self.undo.remove(0);
        }
        self.undo.push(self.undo_entry(label));
        self.redo.clear();
        self.gesture = None;
    }

    pub(super) fn undo_or_redo(&mut self, is_undo: bool, progress: &Progress) -> Outcome {
        let entry = if is_undo {
            self.undo.last().ok_or(Refusal::NothingToUndo)?
        } else {
            self.redo.last().ok_or(Refusal::NothingToRedo)?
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
        self.arrive(pattern);
        Ok(())
    }

    /// Of the states that can be recomputed, keeps one in `keep_every`, or none for 0. Returns
    /// whether there were any.
    pub(super) fn shed_history(&mut self, keep_every: usize) -> bool {
        let mut had_any = self.waypoints.thin(keep_every);
        let cached = self.undo.iter_mut().chain(&mut self.redo).filter(|entry| entry.pattern.is_some());
        for (_, entry) in (1usize..).zip(cached).filter(|(count, _)| !count.is_multiple_of(keep_every)) {
            entry.pattern = None;
            had_any = true;
        }
        had_any
    }
}
