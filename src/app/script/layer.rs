//! The patterns that a script works on.

use std::path::PathBuf;

use lifescope::number::LIMIT_LOG2;
use lifescope::render::Camera;
use lifescope::workspace::{Revision, Timeline};
use lifescope::{Bounds, Comment, CommentKind, Pattern};
use num_bigint::BigUint;

use super::Cursor;
use crate::document::{ScriptedState, Snapshot};

/// A script may edit in every generation, for ever. When the history has this many edits, or takes this share of the
/// memory limit, its older half is dropped.
const MOST_EDITS: usize = 100_000;
const MEMORY_FOR_HISTORY: f64 = 0.25;

#[derive(Clone)]
pub struct Layers {
    pub list: Vec<Layer>,
    pub current: usize,
    pub cursor: Cursor,
}

#[derive(Clone)]
pub struct Layer {
    pub id: u64,
    pub camera: Camera,
    /// Whether the script has moved the camera since the layer was last shown.
    pub has_new_view: bool,
    /// Clones have the same number, and share their content.
    pub(super) clone_group: u64,
    pub content: Content,
}

#[derive(Clone)]
pub struct Content {
    pub now: Pattern,
    pub selection: Option<Bounds>,
    pub(super) name: String,
    pub(super) path: Option<PathBuf>,
    /// A step is base^exponent generations.
    pub(super) base: u32,
    pub(super) exponent: i32,
    /// Counts changes, so that a layer that has none is left alone.
    pub version: u64,
    timeline: Timeline,
    /// What `reset` returns to, once the timeline no longer reaches back so far.
    dropped_start: Option<Pattern>,
    /// Whether `now` is an edit that the timeline lacks.
    is_edited: bool,
    saved: Option<Revision>,
    /// Whether the script has started its history again.
    is_restarted: bool,
    /// Whether the script has put another pattern in its place.
    pub is_replaced: bool,
}

impl Layer {
    pub fn new(id: u64, pattern: Pattern, path: Option<PathBuf>) -> Self {
        Self {
            id,
            camera: Camera::default(),
            has_new_view: false,
            clone_group: id,
            content: Content::new(pattern, path),
        }
    }

    /// A tab as it is. `step_log2` is its speed.
    pub fn of_tab(id: u64, snapshot: &Snapshot, name: String, camera: Camera, step: &BigUint) -> Self {
        let Snapshot { pattern, timeline, selection, path, is_unsaved, .. } = snapshot.clone();
        let saved = (!is_unsaved).then(|| timeline.revision());
        let (base, exponent) = match u32::try_from(step) {
            Ok(step) if !step.is_power_of_two() => (step, 1),
            _ => (2, step.bits() as i32 - 1),
        };
        let content = Content { timeline, selection, name, saved, base, exponent, ..Content::new(pattern, path) };
        Self { id, camera, has_new_view: false, clone_group: id, content }
    }
}

impl Content {
    pub(super) fn new(now: Pattern, path: Option<PathBuf>) -> Self {
        let (timeline, name) = (Timeline::starting_with(&now), path.as_ref().and_then(|path| path.file_name()));
        Self {
            name: name.map_or("untitled".into(), |name| name.to_string_lossy().into()),
            saved: path.is_some().then(|| timeline.revision()),
            now,
            selection: None,
            path,
            base: 2,
            exponent: 0,
            version: 0,
            timeline,
            dropped_start: None,
            is_edited: false,
            is_restarted: false,
            is_replaced: false,
        }
    }

    /// In generations, unless that is past the limit.
    pub fn step(&self) -> Option<BigUint> {
        let fits = f64::from(self.exponent) * f64::from(self.base).log2() <= LIMIT_LOG2 as f64;
        fits.then(|| BigUint::from(self.base).pow(self.exponent.max(0) as u32))
    }

    pub(super) fn edit(&mut self, pattern: Pattern) {
        self.is_edited |= pattern != self.now;
        self.now = pattern;
    }

    /// `later` is a later generation of the present pattern.
    pub(super) fn arrive(&mut self, later: Pattern) {
        // A script runs what it sees, so edits that were made further on are dropped.
        self.is_edited |= self.timeline.edits_after(self.now.generation()).next().is_some();
        self.record_edit();
        self.timeline.reach(later.generation());
        self.now = later;
    }

    pub(super) fn reset(&mut self) {
        self.record_edit();
        let comments = self.now.tagged_comments().clone();
        match self.dropped_start.take() {
            Some(start) => self.restart(start.with_comments(comments)),
            None => self.now = self.timeline.latest_edit(self.timeline.start()).clone().with_comments(comments),
        }
    }

    /// Forgets the history.
    pub(super) fn restart(&mut self, now: Pattern) {
        (self.timeline, self.dropped_start, self.is_edited) = (Timeline::starting_with(&now), None, false);
        (self.now, self.is_restarted) = (now, true);
    }

    pub(super) fn rename(&mut self, name: &str) {
        let others = self.now.tagged_comments().iter().filter(|comment| comment.kind != CommentKind::Name).cloned();
        let comments = Vec::from_iter([Comment::new(CommentKind::Name, name)].into_iter().chain(others));
        self.now = self.now.clone().with_comments(comments);
        (self.timeline, self.name) = (self.timeline.with_comments(self.now.tagged_comments().clone()), name.into());
    }

    fn record_edit(&mut self) {
        if !std::mem::take(&mut self.is_edited) {
            return;
        }
        self.timeline.add_edit(&self.now);
        let count = self.timeline.edits().len();
        let is_too_long = count > MOST_EDITS
            || lifescope::MemoryGauge::default().pinned_fraction(self.now.universe()) > MEMORY_FOR_HISTORY;
        let middle = self.timeline.edits().nth(count / 2);
        if let Some(middle) = middle.filter(|_| is_too_long && count > 2).cloned() {
            self.dropped_start.get_or_insert_with(|| self.timeline.latest_edit(self.timeline.start()).clone());
            self.timeline = self.timeline.starting_at(&middle);
        }
    }

    /// What a tab needs in order to show it.
    pub fn state(&mut self) -> ScriptedState {
        self.record_edit();
        let Self { now, timeline, selection, path, saved, .. } = self.clone();
        ScriptedState { now, timeline, selection, path, saved, is_new_pattern: self.is_restarted || self.is_replaced }
    }
}
