//! What a running script can reach, and the choice among its calls.

use std::path::PathBuf;
use std::sync::Arc;

use lifescope::rule::RuleResolver;
use lifescope::{Pattern, Progress, Rule};
use serde_json::Value;

use super::call::{Arguments, CallError, CallResult, refused};
use super::layer::Content;
use super::{Frontend, Layer, Layers};
use crate::document::DocumentGroup;

pub struct Session<'a> {
    pub layers: &'a mut Layers,
    pub frontend: &'a mut dyn Frontend,
    pub group: &'a Arc<DocumentGroup>,
    pub resolver: RuleResolver,
    /// The rules whose files came with a pattern, from the latest.
    pub patterns_rules: Vec<Rule>,
    /// The rules whose files `setrule` found near the script.
    pub rules_beside_script: Vec<Rule>,
    pub progress: Progress,
    /// What `getdir` answers.
    pub folders: Vec<(&'static str, PathBuf)>,
    pub next_id: u64,
}

impl Session<'_> {
    pub fn layer(&mut self) -> &mut Layer {
        &mut self.layers.list[self.layers.current]
    }

    pub fn content(&self) -> &Content {
        &self.layers.list[self.layers.current].content
    }

    pub fn blank(&self) -> Pattern {
        self.content().now.blank()
    }

    /// The current layer's content, for a change that the window must show.
    pub fn changing(&mut self) -> &mut Content {
        let content = &mut self.layer().content;
        content.version += 1;
        content
    }

    /// Gives the current layer's clones its content. They need it only before one becomes current, or is shown.
    pub fn update_clones(&mut self) {
        let Layer { clone_group, content, .. } = self.layer().clone();
        let clones = self.layers.list.iter_mut().filter(|layer| layer.clone_group == clone_group);
        clones.for_each(|layer| layer.content = content.clone());
    }

    pub fn call(&mut self, name: &str, arguments: &mut Arguments) -> CallResult {
        let kinds = [Self::editing_call, Self::view_call, Self::user_call, Self::file_call];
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
