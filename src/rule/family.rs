//! The families of rules, and the facts that differ between them.
//!
//! Each match here lists every family, so that a new family has to state each fact.

use std::sync::Arc;

use super::file::{Icons, RuleFile};
use super::life_like::{LifeLike, WithoutB0};
use super::transition::Neighbourhood;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    LifeLike(LifeLike),
    /// From 3 to 256 states. A cell that does not survive passes through each state above 1 before it is dead.
    Generations {
        base: WithoutB0,
        states: u16,
    },
    /// A two-state pattern with annotations. The odd states are alive.
    History(WithoutB0),
    File(Arc<RuleFile>),
}

const HISTORY_STATES: [&str; 7] =
    ["dead", "alive", "once alive", "marked, alive", "marked, dead", "alive since the start", "boundary"];

/// The only History state that is more than an annotation: it kills its neighbours.
pub const HISTORY_BOUNDARY: u8 = 6;

impl Family {
    /// The two-state rule that decides births and survivals, if there is one.
    pub fn base(&self) -> Option<&LifeLike> {
        match self {
            Self::LifeLike(base) => Some(base),
            Self::Generations { base, .. } | Self::History(base) => Some(base),
            Self::File(_) => None,
        }
    }

    /// The same family on another two-state rule, if the two can be combined.
    pub(super) fn with_base(&self, base: LifeLike) -> Option<Self> {
        match *self {
            Self::LifeLike(_) => Some(Self::LifeLike(base)),
            Self::Generations { states, .. } => WithoutB0::new(base).map(|base| Self::Generations { base, states }),
            Self::History(_) => WithoutB0::new(base).map(Self::History),
            Self::File(_) => None,
        }
    }

    pub(super) fn range(&self) -> u32 {
        match self {
            Self::LifeLike(_) | Self::Generations { .. } | Self::History(_) | Self::File(_) => 1,
        }
    }

    pub(super) fn state_count(&self) -> usize {
        match self {
            Self::LifeLike(_) => 2,
            Self::Generations { states, .. } => usize::from(*states),
            Self::History(_) => HISTORY_STATES.len(),
            Self::File(file) => file.state_count(),
        }
    }

    pub(super) fn time_period(&self) -> u32 {
        match self {
            Self::LifeLike(rule) if rule.background_alternates() => 2,
            Self::LifeLike(_) | Self::Generations { .. } | Self::History(_) | Self::File(_) => 1,
        }
    }

    pub(super) fn space_period(&self) -> [u32; 2] {
        match self {
            Self::LifeLike(_) | Self::Generations { .. } | Self::History(_) | Self::File(_) => [1, 1],
        }
    }

    pub(super) fn is_hexagonal(&self) -> bool {
        match self {
            Self::LifeLike(_) | Self::Generations { .. } | Self::History(_) => {
                self.base().is_some_and(|base| base.neighbour_mask() == Neighbourhood::Hexagonal.mask())
            }
            Self::File(file) => file.inputs().len() == 7 || matches!(file.icons, Some(Icons::Hexagons)),
        }
    }

    pub(super) fn state_name(&self, state: u8) -> Option<&str> {
        let state = usize::from(state);
        match self {
            Self::LifeLike(_) | Self::Generations { .. } => Some(["dead", "alive", "dying"][state.min(2)]),
            Self::History(_) => HISTORY_STATES.get(state).copied(),
            Self::File(file) => file.names.get(state)?.as_deref(),
        }
    }
}
