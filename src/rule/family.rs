//! The families of rules, and the facts that differ between them.
//!
//! Each match on a fact that the engine relies on lists every family, so that a new family has to state it.

use std::sync::Arc;

use super::colours::Rgb;
use super::constructors::Constructor;
use super::file::{Icons, RuleFile};
use super::life_like::{LifeLike, WithoutB0};
use super::margolus::Margolus;
use super::marks::Marks;
use super::ranged::Ranged;
use super::transition::Neighbourhood;
use crate::locale::Message;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    LifeLike(LifeLike),
    /// From 3 to 256 states. A cell that does not survive passes through each state above 1 before it is dead.
    Generations {
        base: WithoutB0,
        states: u16,
    },
    /// A two-state rule whose background does not alternate, with more states for building and studying patterns.
    Marked {
        base: LifeLike,
        marks: Marks,
    },
    Ranged(Arc<Ranged>),
    Margolus(Margolus),
    Constructor(Constructor),
    File(Arc<RuleFile>),
    /// The rules for even and odd generations. They differ only in their births and survivals, and have no B0.
    Alternating(Arc<[Family; 2]>),
}

impl Family {
    pub(super) fn marked(base: LifeLike, marks: Marks) -> Result<Self, Message> {
        match base.background_alternates() {
            true => Err(message!("b0-needs-full-survival", marks = format!("{:?}", marks))),
            false => Ok(Self::Marked { base, marks }),
        }
    }

    pub(super) fn alternating(pair: [Self; 2]) -> Result<Self, Message> {
        let is_alike = match &pair {
            [Self::Ranged(even), Self::Ranged(odd)] => even.counts_like(odd),
            [even, odd] => {
                let (first, second) = even.base().zip(odd.base()).ok_or_else(|| message!("family-cannot-alternate"))?;
                first.neighbour_mask() == second.neighbour_mask() && even.with_base(*second).as_ref() == Some(odd)
            }
        };
        let has_b0 = |family: &Self| match family {
            Self::Ranged(rule) => rule.has_b0(),
            _ => family.base().is_some_and(LifeLike::has_b0),
        };
        match (is_alike, pair.iter().any(has_b0)) {
            (_, true) => Err(message!("alternating-rules-cannot-have-b0")),
            (false, _) => Err(message!("alternating-rules-must-match")),
            (true, false) => Ok(Self::Alternating(pair.into())),
        }
    }

    /// Converts the halves of an alternating rule from their written order to the order of even and odd generations, or
    /// back. The notation is LifeViewer's, which starts with the second half for ranged rules, and for Investigator
    /// rules on the von Neumann neighbourhood.
    pub(super) fn in_other_order([first, second]: [&Self; 2]) -> [&Self; 2] {
        let starts_with_second = match first {
            Self::Ranged(_) => true,
            Self::Marked { base, marks: Marks::Investigator } => {
                base.neighbour_mask() == Neighbourhood::VonNeumann.mask()
            }
            _ => false,
        };
        if starts_with_second { [second, first] } else { [first, second] }
    }

    /// The rules for even generations and for odd ones. Neither is itself an alternating rule.
    pub fn phases(&self) -> [&Self; 2] {
        if let Self::Alternating(pair) = self { pair.each_ref() } else { [self; 2] }
    }

    /// The two-state rule that decides births and survivals at every generation, if there is one.
    pub fn base(&self) -> Option<&LifeLike> {
        match self {
            Self::LifeLike(base) | Self::Marked { base, .. } => Some(base),
            Self::Generations { base, .. } => Some(base),
            Self::Ranged(_) | Self::Margolus(_) | Self::Constructor(_) | Self::File(_) | Self::Alternating(_) => None,
        }
    }

    /// The same family on another two-state rule, if the two can be combined.
    pub(super) fn with_base(&self, base: LifeLike) -> Option<Self> {
        match *self {
            Self::LifeLike(_) => Some(Self::LifeLike(base)),
            Self::Generations { states, .. } => WithoutB0::new(base).map(|base| Self::Generations { base, states }),
            Self::Marked { marks, .. } => Self::marked(base, marks).ok(),
            _ => None,
        }
    }

    pub(super) fn marks(&self) -> Option<Marks> {
        if let &Self::Marked { marks, .. } = self.phases()[0] { Some(marks) } else { None }
    }

    /// The same two-state rule with these marks, or with none.
    pub(super) fn with_marks(&self, marks: Option<Marks>) -> Option<Self> {
        match *self {
            Self::LifeLike(base) | Self::Marked { base, .. } => {
                marks.map_or(Some(Self::LifeLike(base)), |marks| Self::marked(base, marks).ok())
            }
            Self::Alternating(ref pair) => {
                Self::alternating([pair[0].with_marks(marks)?, pair[1].with_marks(marks)?]).ok()
            }
            _ => None,
        }
    }

    pub(super) fn range(&self) -> u32 {
        match self {
            Self::Ranged(rule) => rule.reach()[0],
            Self::Alternating(pair) => pair[0].range(),
            Self::LifeLike(_)
            | Self::Generations { .. }
            | Self::Marked { .. }
            | Self::Margolus(_)
            | Self::Constructor(_)
            | Self::File(_) => 1,
        }
    }

    pub(super) fn state_count(&self) -> usize {
        match self {
            Self::LifeLike(_) | Self::Margolus(_) => 2,
            Self::Generations { states, .. } => usize::from(*states),
            Self::Marked { marks, .. } => marks.state_count(),
            Self::Ranged(rule) => rule.states.into(),
            Self::Constructor(rule) => rule.state_count(),
            Self::File(file) => file.state_count(),
            Self::Alternating(pair) => pair[0].state_count(),
        }
    }

    pub(super) fn time_period(&self) -> u32 {
        match self {
            Self::LifeLike(rule) => 1 + u32::from(rule.background_alternates()),
            Self::Ranged(rule) => 1 + u32::from(rule.background_alternates()),
            Self::Margolus(_) | Self::Alternating(_) => 2,
            Self::Generations { .. } | Self::Marked { .. } | Self::Constructor(_) | Self::File(_) => 1,
        }
    }

    pub(super) fn space_period(&self) -> u32 {
        match self {
            Self::Margolus(_) => 2,
            Self::Ranged(rule) => 1 + u32::from(rule.neighbourhood.is_triangular()),
            Self::Alternating(pair) => pair[0].space_period(),
            Self::LifeLike(_)
            | Self::Generations { .. }
            | Self::Marked { .. }
            | Self::Constructor(_)
            | Self::File(_) => 1,
        }
    }

    pub(super) fn is_hexagonal(&self) -> bool {
        match self.phases()[0] {
            Self::Ranged(rule) => rule.neighbourhood.is_hexagonal(),
            Self::File(file) => file.inputs().len() == 7 || matches!(file.icons, Some(Icons::Hexagons)),
            other => other.base().is_some_and(|base| base.neighbour_mask() == Neighbourhood::Hexagonal.mask()),
        }
    }

    pub(super) fn state_name(&self, state: u8) -> Option<&str> {
        match self.phases()[0] {
            Self::Marked { marks, .. } => marks.state_name(state),
            Self::Constructor(_) => Some(Constructor::state_name(state)),
            Self::File(file) => file.names.get(usize::from(state))?.as_deref(),
            _ => Some([tr!("state-dead"), tr!("state-alive"), tr!("state-dying")][usize::from(state.min(2))]),
        }
    }

    /// The colour of a live state, unless the theme is to choose it.
    pub fn colour(&self, state: u8) -> Option<Rgb> {
        match self.phases()[0] {
            Self::Marked { marks, .. } => marks.colour(state),
            Self::Constructor(_) => Some(Constructor::colour(state)),
            Self::File(file) => *file.colours.get(usize::from(state))?,
            _ => None,
        }
    }
}
