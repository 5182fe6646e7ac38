//! A document's data, and the basic operations that every action is built from.

use std::path::PathBuf;
use std::sync::Arc;

use num_bigint::BigUint;

use super::history::GenerationCache;
use super::patch::LiftedSelection;
use super::{
    ActionError, ActionResult, CellPatch, Clipboard, DocumentEvent, Gesture, Revision, Sample, Samples, Timeline,
    Workspace,
};
use crate::engine::Method;
use crate::format::Loader;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::{Rule, RuleResolver};

const MAX_UNDO_ENTRIES: usize = 10_000;

pub struct Document {
    /// The present generation.
    pub(super) now: Pattern,
    /// What computed it, unless it was loaded, edited or remembered.
    pub(super) method: Option<Method>,
    pub(super) timeline: Timeline,
    pub(super) cache: GenerationCache,
    pub(super) samples: Arc<Samples>,
    pub(super) selection: Option<Bounds>,
    /// A paste that is not yet placed.
    pub(super) floating: Option<CellPatch>,
    /// By how many generations the paste, or else the selection, has been advanced alone.
    pub(super) advanced_alone: u32,
    pub(super) lifted: Option<LiftedSelection>,
    /// Every file that has been open, since undo can bring any of them back.
    pub(super) sources: Vec<SourceFile>,
    /// An index into `sources`.
    pub(super) source: usize,
    pub(super) undo: Vec<UndoEntry>,
    pub(super) redo: Vec<UndoEntry>,
    /// The gesture that made the last undo entry, and may still add to it.
    pub(super) gesture: Option<Gesture>,
    pub(super) resolver: RuleResolver,
    pub(super) clipboard: Box<dyn Clipboard>,
    /// The last copy, with its rule and the text that was put on the system's clipboard.
    pub(super) copied: Option<(CellPatch, Rule, String)>,
    pub(super) events: Vec<DocumentEvent>,
}

#[derive(Default)]
pub(super) struct SourceFile {
    pub(super) path: Option<PathBuf>,
    pub(super) saved: Option<Revision>,
}

/// A timeline and a generation on it, from which the cells can be recomputed.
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
            method: None,
            cache: GenerationCache::default(),
            samples: Arc::default(),
            selection: None,
            floating: None,
            advanced_alone: 0,
            lifted: None,
            sources: vec![SourceFile::default()],
            source: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
            resolver: RuleResolver::default(),
            clipboard,
            copied: None,
            events: Vec::new(),
        };
        document.sample_population();
        document
    }

    /// Where to look for the rules of the files that it opens.
    pub fn with_resolver(self, resolver: RuleResolver) -> Self {
        Self { resolver, ..self }
    }

    pub fn take_events(&mut self) -> Vec<DocumentEvent> {
        std::mem::take(&mut self.events)
    }

    /// Makes `pattern`, which is of the present generation, an edit. Later edits are discarded.
    pub(super) fn commit(&mut self, label: &'static str, mut pattern: Pattern, progress: &Progress) -> ActionResult {
        self.events.extend(pattern.clip(progress)?.map(|clipped| DocumentEvent::Warning(clipped.to_string())));
        if pattern.tree != self.now.tree || pattern.rule != self.now.rule {
            self.push_undo(label);
            self.switch_timeline(self.timeline.with_edit(&pattern));
            self.set_current(pattern);
        }
        Ok(())
    }

    pub(super) fn blank(&self) -> Pattern {
        Pattern::empty_in(self.now.universe(), self.now.rule.clone())
    }

    pub(super) fn select(&mut self, selection: Option<Bounds>) {
        (self.selection, self.advanced_alone) = (selection, 0);
    }

    pub(super) fn replace_pattern(&mut self, label: &'static str, workspace: Workspace, source: SourceFile) {
        self.push_undo(label);
        self.select(None);
        (self.source, self.floating) = (self.sources.len(), None);
        self.sources.push(source);
        self.switch_timeline(workspace.timeline);
        self.set_current(workspace.now);
    }

    pub(super) fn switch_timeline(&mut self, timeline: Timeline) {
        if let Some(generation) = self.timeline.first_difference(&timeline) {
            self.cache.forget_from(&generation);
            Arc::make_mut(&mut self.samples).forget_from(&generation);
            // The edits' own populations are known without any stepping.
            for edit in timeline.edits().filter(|edit| edit.generation >= generation) {
                Arc::make_mut(&mut self.samples).insert(Sample::of(edit));
            }
        }
        self.timeline = timeline;
    }

    pub(super) fn set_current(&mut self, pattern: Pattern) {
        self.cache.insert(&pattern);
        (self.now, self.method) = (pattern, None);
        self.sample_population();
    }

    fn sample_population(&mut self) {
        Arc::make_mut(&mut self.samples).insert(Sample::of(&self.now));
    }

    pub(super) fn selection(&self) -> ActionResult<&Bounds> {
        self.selection.as_ref().ok_or(ActionError::NoSelection)
    }

    pub(super) fn within_grid(&self, area: &Bounds) -> ActionResult<Bounds> {
        self.now.rule.grid().map_or(Ok(area.clone()), |grid| grid.clip(area).ok_or(ActionError::OutsideGrid))
    }

    pub(super) fn selected(&self, progress: &Progress) -> ActionResult<CellPatch> {
        Ok(CellPatch::cut_from(&self.now.tree, self.selection()?, progress)?)
    }

    pub(super) fn loader<'a>(&'a self, rule: Option<&'a Rule>, progress: &'a Progress) -> Loader<'a> {
        let resolver = RuleResolver { current_rule: Some(self.now.rule.clone()), ..self.resolver.clone() };
        Loader { universe: self.now.universe(), rule, resolver, progress }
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

    /// Call this just before the state changes.
    pub(super) fn push_undo(&mut self, label: &'static str) {
        if self.undo.len() == MAX_UNDO_ENTRIES {
            self.undo.remove(0);
        }
        self.undo.push(self.undo_entry(label));
        self.redo.clear();
        self.gesture = None;
    }
}
