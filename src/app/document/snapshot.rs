//! What the window sees of a document.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use lifescope::format::{FileStamp, is_same_file};
use lifescope::render::StateColours;
use lifescope::workspace::{ClaimedCycle, Computed};
use lifescope::{Bounds, Message, Method, Pattern, Progress, Rule};
use num_bigint::{BigInt, BigUint};

use super::settling::has_settled;
use super::{Document, FloatingPaste, Samples, Timeline, View, Workspace};

/// All that the window shows of a document at one moment.
#[derive(Clone)]
pub struct Snapshot {
    pub pattern: Pattern,
    pub opened_rule: Rule,
    pub method: Option<Method>,
    pub population: BigUint,
    pub bounds: Option<Bounds>,
    /// What stands out, if the pattern is a vast field.
    pub foreground: Option<Bounds>,
    /// Whether the pattern repeats in place: the same cells occurred at an earlier generation since the last edit.
    pub has_settled: bool,
    pub timeline: Timeline,
    pub samples: Arc<Samples>,
    /// The generations that were cached, and the cycle that is yet to be checked. Both are only for saving.
    visited: Arc<[Weak<Pattern>]>,
    claimed_cycle: Option<ClaimedCycle>,
    pub selection: Option<Bounds>,
    pub selected_population: Option<BigUint>,
    /// By how many generations the paste, or else the selection, has been advanced alone.
    pub advanced_alone: BigInt,
    pub floating: Option<FloatingPaste>,
    /// The timelines whose later edits were replaced by one in the past, if any of those can be made again.
    pub replaced: Vec<Timeline>,
    pub path: Option<PathBuf>,
    /// The name and the colours that a script has given.
    pub title: Option<String>,
    pub colours: StateColours,
    /// Whether opening `path` would give the start of the timeline, as it was when it was opened.
    pub file_holds_start: bool,
    pub file_stamp: Option<FileStamp>,
    pub is_unsaved: bool,
    pub undo_label: Option<Message>,
    pub redo_label: Option<Message>,
}

impl Snapshot {
    pub fn workspace(&self, view: View) -> Workspace {
        let proved = self.pattern.known_cycle().map(|it| ClaimedCycle { start: it.start, period: it.period });
        let computed = Computed {
            visited: self.visited.iter().filter_map(Weak::upgrade).map(Arc::unwrap_or_clone).collect(),
            samples: Arc::clone(&self.samples),
            cycle: proved.or_else(|| self.claimed_cycle.clone()),
        };
        Workspace {
            computed,
            now: self.pattern.clone(),
            timeline: self.timeline.clone(),
            replaced: self.replaced.clone(),
            view: Some(view),
        }
    }

    pub fn can_replay(&self) -> bool {
        !self.replaced.is_empty()
    }

    /// Whether `path` is the document's own file, and something else has written to it since it was opened or saved.
    pub fn has_changed_on_disk(&self, path: &Path) -> bool {
        self.path.as_ref().is_some_and(|own| is_same_file(own, path)) && FileStamp::of(path) != self.file_stamp
    }
}

impl Document {
    pub fn snapshot(&self) -> Snapshot {
        let source = &self.sources[self.source];
        // The script is read now, so that the window need not wait for that.
        self.timeline.script();
        Snapshot {
            pattern: self.now.clone(),
            opened_rule: self.opened_rule.clone(),
            method: self.method,
            population: self.now.live_population(),
            bounds: self.now.bounds(),
            foreground: self.now.foreground(),
            has_settled: has_settled(&self.now),
            timeline: self.timeline.clone(),
            samples: Arc::clone(&self.samples),
            visited: self.cache.lock().downgrade(),
            claimed_cycle: self.claimed_cycle.clone(),
            selection: self.selection.clone(),
            selected_population: Progress::new()
                .watch(|| self.selected())
                .ok()
                .map(|cutout| cutout.cells().live_population()),
            advanced_alone: self.advanced_alone.clone(),
            replaced: if self.replayable().next().is_some() { self.replaced.clone() } else { Vec::new() },
            floating: self.floating.clone(),
            path: source.path.clone(),
            title: source.title.clone(),
            colours: self.colours(),
            file_holds_start: source.holds_start,
            file_stamp: source.stamp,
            is_unsaved: source.saved != Some(self.timeline.revision()) && !self.timeline.is_blank(),
            undo_label: self.undo.last().map(|entry| entry.label.clone()),
            redo_label: self.redo.last().map(|entry| entry.label.clone()),
        }
    }
}
