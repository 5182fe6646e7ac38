//! Rules with more than two states, and what those states are called and look like.

use std::sync::Arc;

use super::colours::{Rgb, gradient};
use super::{Rule, RuleFile};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum States {
    #[default]
    Two,
    /// This many. A cell that does not survive passes through each state above 1 before it is dead.
    Generations(u16),
    /// The odd states are alive, and the rest are notes on a two-state pattern.
    History,
    /// The file's transitions replace the rule's own.
    File(Arc<RuleFile>),
}

const HISTORY: [(&str, Rgb); 7] = [
    ("dead", [0, 0, 0]),
    ("alive", [0, 255, 0]),
    ("once alive", [0, 0, 128]),
    ("marked, alive", [216, 255, 216]),
    ("marked, dead", [255, 0, 0]),
    ("alive since the start", [255, 255, 0]),
    ("boundary", [96, 96, 96]),
];

impl Rule {
    /// How many states a cell can have, from 2 to 256.
    pub fn state_count(&self) -> usize {
        match &self.states {
            States::Two => 2,
            States::Generations(count) => usize::from(*count),
            States::History => HISTORY.len(),
            States::File(file) => file.states(),
        }
    }

    pub(crate) fn last_state(&self) -> u8 {
        (self.state_count() - 1) as u8
    }

    pub(crate) fn file(&self) -> Option<&Arc<RuleFile>> {
        if let States::File(file) = &self.states { Some(file) } else { None }
    }

    /// The colour of each state, if there are more than two.
    pub(crate) fn colours(&self) -> Option<Vec<Rgb>> {
        (self.state_count() > 2).then(|| match &self.states {
            States::History => HISTORY.map(|(_, colour)| colour).into(),
            States::File(file) => file.colours.clone(),
            _ => gradient(self.state_count(), None),
        })
    }

    pub(crate) fn state_name(&self, state: u8) -> Option<&str> {
        match &self.states {
            States::History => HISTORY.get(usize::from(state)).map(|(name, _)| *name),
            States::File(file) => file.names.get(usize::from(state))?.as_deref(),
            _ => Some(["dead", "alive", "dying"][usize::from(state.min(2))]),
        }
    }

    /// The History form of a two-state rule.
    pub(crate) fn with_history(&self) -> Option<Self> {
        (self.states == States::Two && !self.has_b0()).then(|| Self { states: States::History, ..self.clone() })
    }

    /// The two-state form of a History rule.
    pub(crate) fn without_history(&self) -> Option<Self> {
        (self.states == States::History).then(|| Self { states: States::Two, ..self.clone() })
    }

    /// What a state of the rule `from` becomes under this one. History's notes mean nothing elsewhere.
    pub(crate) fn adopt(&self, from: &States, state: u8) -> u8 {
        let loses_notes = *from == States::History && matches!(self.states, States::Two | States::Generations(_));
        if loses_notes { state % 2 } else { state.min(self.last_state()) }
    }
}
