//! A document's data, and the basic operations that every action is built from.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use lifescope::format::{FileStamp, Loader};
use lifescope::render::StateColours;
use lifescope::rule::ChosenRule;
use lifescope::workspace::{ClaimedCycle, Computed, GenerationCache};
use lifescope::{Bounds, Cutout, MemoryGauge, Message, Method, Pattern, Point, Progress, Rule};
use num_bigint::{BigInt, BigUint};
use parking_lot::Mutex;

use super::settling::Settling;
use super::{
    ActionError, ActionResult, DocumentEvent, DocumentGroup, Gesture, Revision, Sample, Samples, Timeline, Workspace,
};

const MAX_UNDO_ENTRIES: usize = 10_000;

pub struct Document {
    /// The present generation.
    pub(super) now: Pattern,
    /// The method that computed `now`, or `None` if it was loaded, edited or taken from the cache.
    pub(super) method: Option<Method>,
    pub(super) timeline: Timeline,
    /// The timeline as it was before each edit in the past that replaced later ones, with the latest first.
    pub(super) replaced: Vec<Timeline>,
    pub(super) cache: Arc<Mutex<GenerationCache>>,
    pub(super) samples: Arc<Samples>,
    /// The cycle that a workspace came with, until a jump has checked it.
    pub(super) claimed_cycle: Option<ClaimedCycle>,
    pub(super) selection: Option<Bounds>,
    pub(super) floating: Option<FloatingPaste>,
    /// By how many generations the paste, or else the selection, has been advanced alone.
    pub(super) advanced_alone: BigInt,
    pub(super) advanced: Option<AdvancedCells>,
    pub(super) lifted: Option<LiftedSelection>,
    /// Every file that has been open, since undo can bring any of them back.
    pub(super) sources: Vec<SourceFile>,
    /// The rule that the pattern was opened with, kept so that its rule file can still be found by name after another
    /// rule is tried.
    pub(super) opened_rule: Rule,
    /// An index into `sources`.
    pub(super) source: usize,
    pub(super) undo: Vec<UndoEntry>,
    pub(super) redo: Vec<UndoEntry>,
    /// The gesture that made the last undo entry, and may still add to it.
    pub(super) gesture: Option<Gesture>,
    pub(super) script: Option<ScriptState>,
    /// The colours that a script has set, and the rule that they are for.
    pub(super) colours: Option<(Rule, StateColours)>,
    pub(super) settling: Settling,
    pub(super) group: Arc<DocumentGroup>,
    pub(super) events: Vec<DocumentEvent>,
}

/// A paste that is not yet placed.
#[derive(Clone, Debug, PartialEq)]
pub struct FloatingPaste {
    pub cutout: Cutout,
    /// The cell that is kept under the pointer. It stays the same when the paste is advanced, so a ship keeps its lane.
    pub handle: Point,
    /// Whether it stays in hand once it has been placed.
    pub is_stamp: bool,
}

impl FloatingPaste {
    pub(super) fn new(cutout: Cutout, is_stamp: bool) -> Self {
        Self { handle: cutout.frame().centre(), cutout, is_stamp }
    }
}

/// A selection that was just picked, moved or turned, kept apart from what it covers. Otherwise nudging it
/// across other cells would sweep them up.
pub(super) struct LiftedSelection {
    pub(super) cutout: Cutout,
    pub(super) beneath: Pattern,
    /// The cutout on top of `beneath`. Once the document has other cells or another rule, this record is stale.
    pub(super) combined: Pattern,
    /// Whether the selection is one connected object, so that other cells in its rectangle are not selected.
    pub(super) is_object: bool,
}

/// Cells that have been advanced alone, with their first state. Keeping that lets them be taken back as far as the
/// start, even if they do not repeat.
pub(super) struct AdvancedCells {
    pub(super) start: Pattern,
    pub(super) generations: BigInt,
    pub(super) result: Pattern,
}

/// What a document keeps while a script has it.
#[derive(Default)]
pub(super) struct ScriptState {
    /// Whether the script's one undo entry exists yet. It is made at the script's first change.
    pub(super) has_undo_entry: bool,
    /// Whether the window has yet to see the script's last action.
    pub(super) has_news: bool,
    /// The timeline that the script was given, until its later edits are set aside or the pattern is replaced.
    pub(super) users_timeline: Option<Timeline>,
    /// The selection that the script was given, which Undo brings back.
    pub(super) users_selection: Option<Bounds>,
    pub(super) memory: MemoryGauge,
}

/// The file that a pattern was opened from or saved to.
#[derive(Clone, Default)]
pub(super) struct SourceFile {
    pub(super) path: Option<PathBuf>,
    /// The name that a script has given, which is shown in place of the file's.
    pub(super) title: Option<String>,
    /// The revision of the timeline that counts as saved.
    pub(super) saved: Option<Revision>,
    /// Whether opening the file would give the start of the timeline.
    pub(super) holds_start: bool,
    /// The size and time that the file had when it was opened or saved.
    pub(super) stamp: Option<FileStamp>,
}

/// A timeline and a generation on it, from which the cells can be recomputed.
pub(super) struct UndoEntry {
    pub(super) label: Message,
    pub(super) timeline: Timeline,
    pub(super) generation: BigUint,
    /// The cells at that generation. The timeline can recompute them, so they are dropped when memory is short.
    pub(super) pattern: Weak<Pattern>,
    pub(super) replaced: Vec<Timeline>,
    pub(super) selection: Option<Bounds>,
    pub(super) advanced_alone: BigInt,
    pub(super) source: usize,
}

impl Document {
    pub fn new(Workspace { now, timeline, replaced, computed, .. }: Workspace, group: &Arc<DocumentGroup>) -> Self {
        let mut document = Self {
            now,
            method: None,
            timeline,
            replaced,
            cache: group.new_cache(),
            samples: Arc::default(),
            claimed_cycle: None,
            selection: None,
            floating: None,
            advanced_alone: BigInt::ZERO,
            advanced: None,
            lifted: None,
            sources: vec![SourceFile::default()],
            opened_rule: Rule::default(),
            source: 0,
            undo: Vec::new(),
            redo: Vec::new(),
            gesture: None,
            script: None,
            colours: None,
            settling: Settling::default(),
            group: Arc::clone(group),
            events: Vec::new(),
        };
        document.adopt(computed);
        document.set_current(document.now.clone());
        document
    }

    /// Takes over what was computed along the present timeline.
    fn adopt(&mut self, Computed { visited, samples, cycle }: Computed) {
        for pattern in &visited {
            self.cache.lock().insert(pattern);
        }
        for sample in samples.as_slice() {
            Arc::make_mut(&mut self.samples).insert(sample.clone());
        }
        self.claimed_cycle = cycle;
    }

    /// Marks the document as saved. This is for a pattern that can be had again, so that closing it loses nothing until
    /// it is edited.
    pub fn counted_as_saved(mut self) -> Self {
        self.sources[self.source].saved = Some(self.timeline.revision());
        self
    }

    /// The present generation.
    pub fn pattern(&self) -> &Pattern {
        &self.now
    }

    pub fn selected_area(&self) -> Option<&Bounds> {
        self.selection.as_ref()
    }

    /// The file that it was opened from or saved to.
    pub fn path(&self) -> Option<&Path> {
        self.sources[self.source].path.as_deref()
    }

    pub fn take_events(&mut self) -> Vec<DocumentEvent> {
        std::mem::take(&mut self.events)
    }

    /// Records `pattern` as an edit of the present generation, unless it changes nothing. Later edits are set aside.
    pub(super) fn commit(&mut self, label: Message, pattern: Pattern) {
        self.events.extend(pattern.warnings().iter().cloned().map(DocumentEvent::Warning));
        if !pattern.has_same_cells(&self.now) || pattern.rule() != self.now.rule() {
            self.record_edit(label, pattern);
        }
    }

    /// Records `pattern` as an edit of the present generation, even if it changes no cell.
    pub(super) fn record_edit(&mut self, label: Message, pattern: Pattern) {
        self.push_undo(label);
        self.set_aside_edits(pattern.generation());
        self.forget_from(pattern.generation());
        self.timeline.add_edit(&pattern);
        self.set_current(pattern);
    }

    /// Keeps the edits after `generation` for replaying, and tells the user if there are any. Edits that a running
    /// script made are not kept.
    fn set_aside_edits(&mut self, generation: &BigUint) {
        let has_later_edits = |timeline: &mut Timeline| timeline.edits_after(generation).next().is_some();
        let timeline = match &mut self.script {
            Some(script) => script.users_timeline.take_if(has_later_edits),
            None => Some(self.timeline.clone()),
        };
        let Some(timeline) = timeline else { return };
        let Some(last) = timeline.edits_after(generation).last().map(Pattern::generation) else { return };
        self.replaced.retain(|old| old.edits_after(last).next().is_some());
        self.events.push(DocumentEvent::LaterEditsReplaced(timeline.edits_after(generation).count()));
        self.replaced.insert(0, timeline);
    }

    /// Drops what was computed from this generation on, since it no longer holds.
    fn forget_from(&mut self, generation: &BigUint) {
        self.cache.lock().forget_from(generation);
        Arc::make_mut(&mut self.samples).forget_from(generation);
        self.settling = Settling::default();
        self.claimed_cycle.take_if(|cycle| cycle.start >= *generation);
    }

    pub(super) fn select(&mut self, selection: Option<Bounds>) {
        self.selection = selection;
        self.advanced_alone = BigInt::ZERO;
        self.lifted.take_if(|lifted| lifted.is_object);
    }

    pub(super) fn replace_pattern(&mut self, label: Message, workspace: Workspace, source: SourceFile) {
        self.push_undo(label);
        self.select(None);
        self.source = self.sources.len();
        self.floating = None;
        self.colours = None;
        self.replaced = workspace.replaced;
        self.forget_scripts_past();
        self.sources.push(source);
        self.opened_rule = workspace.now.rule().clone();
        self.switch_timeline(workspace.timeline);
        self.adopt(workspace.computed);
        self.set_current(workspace.now);
    }

    /// The history now has another start or other numbers, so what a running script kept of the old one no longer fits.
    pub(super) fn forget_scripts_past(&mut self) {
        if let Some(script) = &mut self.script {
            script.users_timeline = None;
        }
    }

    pub(super) fn end_paste(&mut self) {
        self.floating = None;
        self.advanced_alone = BigInt::ZERO;
    }

    pub(super) fn switch_timeline(&mut self, timeline: Timeline) {
        if let Some(generation) = self.timeline.first_difference(&timeline) {
            self.forget_from(&generation);
            // The edits' own populations are known without any stepping.
            for edit in timeline.edits().filter(|edit| *edit.generation() >= generation) {
                Arc::make_mut(&mut self.samples).insert(Sample::of(edit));
            }
        }
        self.timeline = timeline;
    }

    pub(super) fn set_current(&mut self, pattern: Pattern) {
        let pattern = pattern.with_comments(Arc::clone(self.timeline.comments()));
        if self.script.is_none() {
            self.cache.lock().insert(&pattern);
            self.settling.observe(&pattern, self.timeline.latest_edit(pattern.generation()).generation());
        }
        self.now = pattern;
        self.method = None;
        self.sample_population();
    }

    /// The cached generations. Other tabs may thin the cache meanwhile.
    pub(super) fn cached_generations(&self) -> Vec<Arc<Pattern>> {
        self.cache.lock().to_vec()
    }

    /// The state at or before `generation` from which the least has to be computed.
    pub(super) fn nearest_known(&self, generation: &BigUint) -> ActionResult<Pattern> {
        Ok(self
            .timeline
            .nearest_before(generation, self.cached_generations().iter().map(Arc::as_ref).chain([&self.now]))?)
    }

    fn sample_population(&mut self) {
        Arc::make_mut(&mut self.samples).insert(Sample::of(&self.now));
    }

    pub(super) fn selection(&self) -> ActionResult<&Bounds> {
        self.selection.as_ref().ok_or(ActionError::NoSelection)
    }

    pub(super) fn within_grid(&self, area: &Bounds) -> ActionResult<Bounds> {
        self.now.rule().grid().map_or(Ok(area.clone()), |grid| grid.clip(area).ok_or(ActionError::OutsideGrid))
    }

    pub(super) fn selected(&self) -> ActionResult<Cutout> {
        match self.lifted().filter(|lifted| lifted.is_object) {
            Some(object) => Ok(object.cutout.clone()),
            None => Ok(self.now.cutout(self.selection()?)?),
        }
    }

    pub(super) fn unselected(&self) -> ActionResult<Pattern> {
        match self.lifted().filter(|lifted| lifted.is_object) {
            Some(object) => Ok(self.now.with_cells_of(&object.beneath)?),
            None => Ok(self.now.cleared(self.selection()?)?),
        }
    }

    /// The selection as it is kept apart from the other cells, unless that is out of date.
    pub(super) fn lifted(&self) -> Option<&LiftedSelection> {
        self.lifted.as_ref().filter(|LiftedSelection { combined, cutout, .. }| {
            *combined == self.now
                && combined.rule() == self.now.rule()
                && Some(cutout.frame()) == self.selection.as_ref()
        })
    }

    pub(super) fn loader<'a>(&'a self, rule: Option<&'a ChosenRule>, progress: &'a Progress) -> Loader<'a> {
        Loader { universe: self.now.universe(), rule, resolver: self.group.resolver.clone(), progress }
    }

    pub(super) fn undo_entry(&self, label: Message) -> UndoEntry {
        UndoEntry {
            label,
            timeline: self.timeline.clone(),
            generation: self.now.generation().clone(),
            pattern: self.cache.lock().lend(&self.now),
            replaced: self.replaced.clone(),
            selection: self.selection.clone(),
            advanced_alone: self.advanced_alone.clone(),
            source: self.source,
        }
    }

    /// Adds an undo entry for the present state, so it must be called just before the state changes.
    pub(super) fn push_undo(&mut self, label: Message) {
        if self.script.as_mut().is_some_and(|script| std::mem::replace(&mut script.has_undo_entry, true)) {
            return;
        }
        let entry = match &self.script {
            Some(script) => {
                UndoEntry { selection: script.users_selection.clone(), ..self.undo_entry(message!("undo-script")) }
            }
            None => self.undo_entry(label),
        };
        if self.undo.len() == MAX_UNDO_ENTRIES {
            self.undo.remove(0);
        }
        self.undo.push(entry);
        self.redo.clear();
        self.cache.lock().drop_unused();
        self.gesture = None;
    }
}
