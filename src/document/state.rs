//! A document's data, and the basic operations that every action is built from.

use std::path::PathBuf;
use std::sync::Arc;

use num_bigint::BigUint;

use super::history::Waypoints;
use super::piece::Carried;
use super::{Clipboard, Event, Gesture, Outcome, Piece, Refusal, Revision, Sample, Samples, Timeline, Workspace};
use crate::format::Loader;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::{Rule, Shelf};

const MOST_UNDO_ENTRIES: usize = 10_000;

pub struct Document {
    pub(super) now: Pattern,
    pub(super) timeline: Timeline,
    pub(super) waypoints: Waypoints,
    pub(super) samples: Arc<Samples>,
    pub(super) selection: Option<Bounds>,
    /// A paste that is not yet placed.
    pub(super) floating: Option<Piece>,
    pub(super) advanced_alone: u32,
    pub(super) carried: Option<Carried>,
    /// Every file that has been open, since undo can bring any of them back.
    pub(super) sources: Vec<Source>,
    pub(super) source: usize,
    pub(super) undo: Vec<UndoEntry>,
    pub(super) redo: Vec<UndoEntry>,
    /// The gesture that made the last undo entry, and may still add to it.
    pub(super) gesture: Option<Gesture>,
    pub(super) shelf: Shelf,
    pub(super) clipboard: Box<dyn Clipboard>,
    /// The last copy, with its rule and the text that stands for it on the system's clipboard.
    pub(super) copied: Option<(Piece, Rule, String)>,
    pub(super) events: Vec<Event>,
}

#[derive(Default)]
pub(super) struct Source {
    pub(super) path: Option<PathBuf>,
    pub(super) saved: Option<Revision>,
}

/// A timeline and a generation on it, so an entry costs almost nothing.
pub(super) struct UndoEntry {
    pub(super) label: &'static str,
    pub(super) timeline: Timeline,
    pub(super) generation: BigUint,
    /// The timeline can recompute it, so it is dropped when memory is short.
    pub(super) pattern: Option<Pattern>,
    pub(super) selection: Option<Bounds>,
    pub(super) advanced_alone: u32,
    pub(super) source: usize,
}

impl Document {
    pub fn new(pattern: Pattern, clipboard: Box<dyn Clipboard>) -> Self {
        let mut document = Self {
            timeline: Timeline::starting_with(&pattern),
            now: pattern,
            waypoints: Waypoints::default(),
            samples: Arc::default(),
            selection: None,
            floating: None,
            advanced_alone: 0,
            carried: None,
            sources: vec![Source::default()],
            source: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
            shelf: Shelf::default(),
            clipboard,
            copied: None,
            events: Vec::new(),
        };
        document.take_sample();
        document
    }

    /// Where to look for the rules of the files that it opens.
    pub fn with_shelf(self, shelf: Shelf) -> Self {
        Self { shelf, ..self }
    }

    /// What has happened that a snapshot does not show.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Makes `pattern`, which is of the present generation, the start of a new future.
    pub(super) fn commit(&mut self, label: &'static str, mut pattern: Pattern, progress: &Progress) -> Outcome {
        self.events.extend(pattern.clip(progress)?.map(|clipped| Event::Warning(clipped.to_string())));
        if pattern.tree != self.now.tree || pattern.rule != self.now.rule {
            self.record(label);
            self.switch_timeline(self.timeline.with_edit(&pattern));
            self.arrive(pattern);
        }
        Ok(())
    }

    pub(super) fn blank(&self) -> Pattern {
        Pattern::empty_in(self.now.tree.store(), self.now.rule.clone())
    }

    pub(super) fn select(&mut self, selection: Option<Bounds>) {
        (self.selection, self.advanced_alone) = (selection, 0);
    }

    pub(super) fn start_over(&mut self, label: &'static str, workspace: Workspace, source: Source) {
        self.record(label);
        self.select(None);
        (self.source, self.floating) = (self.sources.len(), None);
        self.sources.push(source);
        self.switch_timeline(workspace.timeline);
        self.arrive(workspace.now);
    }

    pub(super) fn switch_timeline(&mut self, timeline: Timeline) {
        if let Some(generation) = self.timeline.first_difference(&timeline) {
            self.waypoints.forget_from(&generation);
            Arc::make_mut(&mut self.samples).forget_from(&generation);
            // The edits' own populations are known without any stepping.
            for edit in timeline.edits().filter(|edit| edit.generation >= generation) {
                Arc::make_mut(&mut self.samples).insert(Sample::of(edit));
            }
        }
        self.timeline = timeline;
    }

    pub(super) fn arrive(&mut self, pattern: Pattern) {
        self.waypoints.insert(&pattern);
        self.now = pattern;
        self.take_sample();
    }

    fn take_sample(&mut self) {
        Arc::make_mut(&mut self.samples).insert(Sample::of(&self.now));
    }

    pub(super) fn selection(&self) -> Outcome<&Bounds> {
        self.selection.as_ref().ok_or(Refusal::NoSelection)
    }

    pub(super) fn within_grid(&self, area: &Bounds) -> Outcome<Bounds> {
        self.now.rule.grid().map_or(Ok(area.clone()), |grid| grid.clip(area).ok_or(Refusal::OutsideGrid))
    }

    pub(super) fn selected(&self, progress: &Progress) -> Outcome<Piece> {
        Ok(Piece::cut_from(&self.now.tree, self.selection()?, progress)?)
    }

    pub(super) fn loader<'a>(&'a self, rule: Option<&'a Rule>, progress: &'a Progress) -> Loader<'a> {
        let shelf = Shelf { at_hand: Some(self.now.rule.clone()), ..self.shelf.clone() };
        Loader { store: self.now.tree.store(), rule, shelf, progress }
    }

    pub(super) fn undo_entry(&self, label: &'static str) -> UndoEntry {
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
}
