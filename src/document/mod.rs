//! The open pattern, with its history, selection and undo list.
//!
//! A [`Document`] is plain synchronous code: [`Document::apply`] performs an [`Action`] wholly or not
//! at all. The [`Worker`] runs one on its own thread, so that the window never waits.

mod action;
mod clipboard;
mod editing;
mod export;
mod files;
mod history;
#[cfg(test)]
mod model_test;
mod piece;
mod samples;
mod snapshot;
mod soup;
mod speed;
#[cfg(test)]
mod tests;
mod undo;
mod worker;
mod workspace;

use std::path::PathBuf;
use std::sync::Arc;

use num_bigint::{BigInt, BigUint};

pub use action::{Action, Destination, Edit, Event, Gesture, Refusal};
pub use clipboard::Clipboard;
pub use history::{Revision, Timeline};
pub use piece::{PasteMode, Piece, Transform};
pub use samples::{Sample, Samples};
pub use snapshot::Snapshot;
pub use soup::{Soup, Symmetry};
pub use speed::Speed;
pub use worker::{Direction, Status, Worker};
pub use workspace::{View, Workspace};

use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::{Rule, Shelf};
use history::Waypoints;
use undo::UndoEntry;

type Outcome<T = ()> = Result<T, Refusal>;

pub struct Document {
    now: Pattern,
    timeline: Timeline,
    waypoints: Waypoints,
    samples: Arc<Samples>,
    selection: Option<Bounds>,
    /// A paste that is not yet placed.
    floating: Option<Piece>,
    advanced_alone: u32,
    carried: Option<editing::Carried>,
    /// Every file that has been open, since undo can bring any of them back.
    sources: Vec<Source>,
    source: usize,
    undo: Vec<UndoEntry>,
    redo: Vec<UndoEntry>,
    /// The gesture that made the last undo entry, and may still add to it.
    gesture: Option<Gesture>,
    shelf: Shelf,
    clipboard: Box<dyn Clipboard>,
    /// The last copy, with its rule and the text that stands for it on the system's clipboard.
    copied: Option<(Piece, Rule, String)>,
    events: Vec<Event>,
}

#[derive(Default)]
struct Source {
    path: Option<PathBuf>,
    saved: Option<Revision>,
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

    pub fn apply(&mut self, action: &Action, progress: &Progress) -> Outcome {
        let mut outcome = self.perform(action, progress);
        // History gives way to the present.
        if matches!(&outcome, Err(Refusal::Library(error)) if error.is_out_of_memory()) && self.shed_history(0) {
            outcome = self.perform(action, progress);
        }
        if self.now.tree.store().take_pinned_share() > history::MEMORY_SHARE {
            self.shed_history(2);
        }
        outcome
    }

    fn perform(&mut self, action: &Action, progress: &Progress) -> Outcome {
        match action {
            Action::Travel(destination, gesture) => return self.travel(destination, *gesture, progress),
            Action::Edit(edit) => return self.edit(edit, progress),
            Action::Select(selection) => self.select(selection.clone()),
            Action::SelectAll => self.select(Some(self.now.bounds().ok_or(Refusal::NoCells)?)),
            Action::ShrinkSelection => {
                self.selection = Some(self.selected(progress)?.tree.bounds().ok_or(Refusal::NoCells)?)
            }
            Action::Copy => return self.copy(progress),
            Action::Paste => return self.paste(progress),
            Action::Stamp(name) => {
                return self.float(crate::library::open(&self.loader(None, progress), name)?, progress);
            }
            Action::Collect(collections, title) => return self.collect(collections, title, progress),
            Action::CancelPaste => (self.floating, self.advanced_alone) = (None, 0),
            Action::Transform(transform) => return self.transform(*transform, progress),
            Action::Clear => self.start_over("clear", Workspace::of(self.blank()), Source::default()),
            Action::ClearAndFill(frame, soup) => {
                let tree = soup.filling(&self.within_grid(frame)?, self.now.tree.store(), progress)?.tree;
                self.start_over("random fill", Workspace::of(Pattern { tree, ..self.blank() }), Source::default())
            }
            Action::Open { path, rule } => return self.open(path, rule.as_ref(), progress),
            Action::OpenClipboard => return self.open_clipboard(progress),
            Action::Recover(path) => return self.recover(path, progress),
            Action::Save(path, view) => return self.save(path, view, progress),
            Action::Identify => return self.identify(progress),
            Action::Export(path, shot) => return self.export(path, shot, progress),
            Action::ExportChart(path) => return self.export_chart(path),
            Action::Undo => return self.undo_or_redo(true, progress),
            Action::Redo => return self.undo_or_redo(false, progress),
            Action::ForgetUndo => (self.undo, self.redo, self.gesture) = Default::default(),
        }
        Ok(())
    }

    /// The generation that `destination` means from here.
    fn resolve(&self, destination: &Destination) -> BigUint {
        let start = self.timeline.start();
        match destination {
            Destination::Generation(generation) => generation.clone(),
            Destination::By(offset) => {
                let generation = BigInt::from(self.now.generation.clone()) + offset;
                generation.to_biguint().unwrap_or_default().max(start.clone())
            }
            Destination::Start => start.clone(),
            Destination::End => self.timeline.end().clone(),
        }
    }

    fn travel(&mut self, destination: &Destination, gesture: Option<Gesture>, progress: &Progress) -> Outcome {
        let generation = self.resolve(destination);
        if generation == self.now.generation {
            return Ok(());
        }
        let pattern = self.timeline.pattern_at(&generation, self.waypoints.iter().chain([&self.now]), progress)?;
        if gesture.is_none() || gesture != self.gesture {
            self.record(match destination {
                Destination::Start => "reset",
                _ if generation < self.now.generation => "rewind",
                _ => "run",
            });
            self.gesture = gesture;
        }
        self.timeline.reach(&generation);
        self.arrive(pattern);
        Ok(())
    }

    /// Makes `pattern`, which is of the present generation, the start of a new future.
    fn commit(&mut self, label: &'static str, mut pattern: Pattern, progress: &Progress) -> Outcome {
        self.events.extend(pattern.clip(progress)?.map(|clipped| Event::Warning(clipped.to_string())));
        if pattern.tree != self.now.tree || pattern.rule != self.now.rule {
            self.record(label);
            self.switch_timeline(self.timeline.with_edit(&pattern));
            self.arrive(pattern);
        }
        Ok(())
    }

    fn blank(&self) -> Pattern {
        Pattern::empty_in(self.now.tree.store(), self.now.rule.clone())
    }

    fn select(&mut self, selection: Option<Bounds>) {
        (self.selection, self.advanced_alone) = (selection, 0);
    }

    fn start_over(&mut self, label: &'static str, workspace: Workspace, source: Source) {
        self.record(label);
        self.select(None);
        (self.source, self.floating) = (self.sources.len(), None);
        self.sources.push(source);
        self.switch_timeline(workspace.timeline);
        self.arrive(workspace.now);
    }

    fn switch_timeline(&mut self, timeline: Timeline) {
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

    fn arrive(&mut self, pattern: Pattern) {
        self.waypoints.insert(&pattern);
        self.now = pattern;
        self.take_sample();
    }

    fn take_sample(&mut self) {
        Arc::make_mut(&mut self.samples).insert(Sample::of(&self.now));
    }
}
