//! What a running script can reach, and the choice among its calls.

use std::path::PathBuf;
use std::sync::Arc;

use lifescope::rule::RuleResolver;
use lifescope::workspace::Workspace;
use lifescope::{Bounds, Pattern, Progress, Rule};
use serde_json::Value;

use super::call::{Arguments, CallError, CallResult, refused};
use super::layer::LayerSettings;
use super::{Frontend, Layer, Layers};
use crate::document::{Action, ActionError, Document, DocumentGroup, Edit, SharedDocument};

pub struct Session<'a> {
    pub layers: &'a mut Layers,
    pub frontend: &'a mut dyn Frontend,
    pub group: &'a Arc<DocumentGroup>,
    pub resolver: RuleResolver,
    /// The rules whose files came with a pattern, the latest first.
    pub patterns_rules: Vec<Rule>,
    /// The rules whose files `setrule` found near the script.
    pub rules_beside_script: Vec<Rule>,
    pub progress: Progress,
    /// What `getdir` answers.
    pub folders: Vec<(&'static str, PathBuf)>,
    /// The documents that the script was given. It may delete their layers, but their tabs can outlast that.
    pub given: Vec<SharedDocument>,
}

impl Session<'_> {
    pub fn layer(&mut self) -> &mut Layer {
        &mut self.layers.list[self.layers.current]
    }

    pub fn document(&self) -> &SharedDocument {
        &self.layers.list[self.layers.current].document
    }

    /// The current layer's present generation.
    pub fn now(&self) -> Pattern {
        self.document().lock().pattern().clone()
    }

    pub fn selection(&self) -> CallResult<Bounds> {
        Ok(self.document().lock().selected_area().cloned().ok_or(ActionError::NoSelection)?)
    }

    /// Has the current layer's document perform an action.
    pub fn act(&self, action: Action) -> CallResult<()> {
        Ok(self.document().lock().apply_for_script(&action, &self.progress)?)
    }

    /// Changes the current layer and its clones.
    pub fn change_layer(&mut self, change: impl FnMut(&mut Layer)) {
        let document = self.document().clone();
        self.layers.list.iter_mut().filter(|layer| layer.document == document).for_each(change);
    }

    /// Gives the current layer these cells, and their rule.
    pub fn edit(&self, edited: Pattern) -> CallResult<()> {
        self.act(Action::Edit(Edit::Cells(edited)))
    }

    /// Reads a rectangle, which must lie within the grid.
    pub fn rectangle(&self, arguments: &mut Arguments) -> CallResult<Option<Bounds>> {
        let area = arguments.rectangle()?;
        if area.as_ref().is_some_and(|area| !self.is_within_grid(area)) {
            return refused("the rectangle is outside the grid");
        }
        Ok(area)
    }

    pub fn is_within_grid(&self, area: &Bounds) -> bool {
        self.now().rule().grid().is_none_or(|grid| grid.clip(area).as_ref() == Some(area))
    }

    pub fn rename(&mut self, name: &str) -> CallResult<()> {
        self.layer().name = name.into();
        self.act(Action::SetTitle(name.into()))
    }

    /// Starts the current layer again with this pattern.
    pub fn replace(&mut self, pattern: Pattern, path: Option<PathBuf>, settings: LayerSettings) -> CallResult<()> {
        // As with Open, a pattern that would replace unsaved edits gets a tab of its own.
        if self.layer().holds_users_work {
            self.document().lock().undo_script()?;
            let fresh = Layer::of_script(Document::new(Workspace::of(pattern.blank()), self.group)).document;
            self.change_layer(|layer| {
                layer.document = fresh.clone();
                layer.holds_users_work = false;
            });
        }
        self.change_layer(|layer| {
            layer.settings = settings.clone();
            layer.path.clone_from(&path);
            layer.start = None;
            layer.start_generation.clone_from(pattern.generation());
        });
        self.act(Action::Replace(pattern, path))
    }

    /// Every document that a tab may be showing.
    pub fn documents(&self) -> impl Iterator<Item = &SharedDocument> {
        self.given.iter().chain(self.layers.list.iter().map(|layer| &layer.document))
    }

    /// Shows what the script has done so far.
    pub fn update(&mut self) {
        self.documents().for_each(SharedDocument::publish_script_changes);
        self.frontend.update(self.layers);
    }

    pub fn call(&mut self, name: &str, arguments: &mut Arguments) -> CallResult {
        let kinds = [
            Self::editing_call,
            Self::running_call,
            Self::selection_call,
            Self::rule_call,
            Self::view_call,
            Self::colour_call,
            Self::user_call,
            Self::file_call,
        ];
        let mut results = kinds.into_iter().map(|kind| self.progress.clone().watch(|| kind(self, name, arguments)));
        match results.find_map(Result::transpose).unwrap_or_else(|| refused("lifescope has no such function")) {
            Err(CallError::Refused(cause)) => refused(format!("{name}: {cause}")),
            result => result,
        }
    }
}

/// The answer to a call, or `None` if the call is of another kind.
pub type Answer = CallResult<Option<Value>>;

pub fn answer(value: impl Into<Value>) -> Answer {
    Ok(Some(value.into()))
}
