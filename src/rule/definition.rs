//! The public rule type: a family and a grid.

use std::sync::Arc;

use num_bigint::BigUint;

use super::family::Family;
use super::file::RuleFile;
use super::grid::Grid;
use super::life_like::{Coverage, Isometry, LifeLike, WithoutB0};

/// A rule, on the unbounded plane or a bounded grid. The default is Conway's Life.
///
/// It parses from any of Golly's notations, and prints in Golly's canonical form: `B36/S23`,
/// `B2-a/S12`, `B2/S34H`, `MAP…`, `W110`, `345/2/4`, `LifeHistory`, or a name such as `HighLife`, each
/// with an optional grid such as `:T100,80`. Any other name is that of a `.rule` file, in the user's
/// rules folder or in Golly's; [`Options::parse_rule`](crate::Options::parse_rule) looks further.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(super) family: Family,
    pub(super) grid: Option<Grid>,
}

impl Default for Rule {
    fn default() -> Self {
        Self { family: Family::LifeLike(LifeLike::life()), grid: None }
    }
}

impl Rule {
    /// How many states a cell can have, from 2 to 256.
    pub fn state_count(&self) -> usize {
        self.family.state_count()
    }

    pub(crate) fn last_state(&self) -> u8 {
        (self.state_count() - 1) as u8
    }

    pub(crate) fn family(&self) -> &Family {
        &self.family
    }

    /// The distance to a cell's furthest neighbour along either axis. Nothing travels further in a generation.
    pub(crate) fn range(&self) -> u32 {
        self.family.range()
    }

    /// The rule applies the same transition again after this many generations.
    pub(crate) fn time_period(&self) -> u32 {
        self.family.time_period()
    }

    /// `generation` modulo the time period. Equal cells have the same future only in the same phase.
    pub(crate) fn phase_at(&self, generation: &BigUint) -> u32 {
        (generation % self.time_period()).iter_u32_digits().next().unwrap_or(0)
    }

    /// Cells that are moved by multiples of these distances, in x and y, evolve as before.
    pub(crate) fn space_period(&self) -> [u32; 2] {
        self.family.space_period()
    }

    /// The rotations and reflections that leave the rule unchanged, if it is Life-like.
    pub(crate) fn symmetries(&self) -> Option<Vec<Isometry>> {
        self.family.base().filter(|_| self.is_life_like()).map(LifeLike::symmetries)
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    pub(crate) fn on_grid(&self, grid: Option<Grid>) -> Self {
        Self { grid, ..self.clone() }
    }

    /// A rule file is never Life-like, even if it has two states.
    pub(crate) fn is_life_like(&self) -> bool {
        matches!(self.family, Family::LifeLike(_))
    }

    pub(crate) fn file(&self) -> Option<&Arc<RuleFile>> {
        if let Family::File(file) = &self.family { Some(file) } else { None }
    }

    pub(crate) fn is_hexagonal(&self) -> bool {
        self.family.is_hexagonal()
    }

    /// Whether a cell in this state is part of the pattern, and not empty or only one of History's notes.
    pub(crate) fn is_alive(&self, state: u8) -> bool {
        if matches!(self.family, Family::History(_)) { state % 2 == 1 } else { state != 0 }
    }

    pub(crate) fn state_name(&self, state: u8) -> Option<&str> {
        self.family.state_name(state)
    }

    /// Whether a dead or live cell with `count` live neighbours is alive next. It is `None` where
    /// [`with_count`](Self::with_count) could not change that.
    pub(crate) fn coverage(&self, alive: bool, count: u32) -> Option<Coverage> {
        let is_forbidden_b0 = (alive, count) == (false, 0) && !self.is_life_like();
        self.family.base().filter(|_| !is_forbidden_b0)?.coverage(alive, count)
    }

    /// The rule in which such a cell lives in all arrangements of `count` neighbours, or in none.
    pub(crate) fn with_count(&self, alive: bool, count: u32, lives: bool) -> Self {
        let changed = self.family.base().and_then(|base| self.family.with_base(base.with_count(alive, count, lives)?));
        changed.map_or_else(|| self.clone(), |family| Self { family, grid: self.grid })
    }

    /// The History form of a Life-like rule.
    pub(crate) fn with_history(&self) -> Option<Self> {
        let Family::LifeLike(base) = self.family else { return None };
        Some(Self { family: Family::History(WithoutB0::new(base)?), grid: self.grid })
    }

    /// The Life-like form of a History rule.
    pub(crate) fn without_history(&self) -> Option<Self> {
        let Family::History(base) = self.family else { return None };
        Some(Self { family: Family::LifeLike(*base), grid: self.grid })
    }

    /// Whether live cells evolve alike under both rules, whatever their notations, grids and History forms.
    pub(crate) fn evolves_like(&self, other: &Self) -> bool {
        let behaviour = |rule: &Self| {
            let plain = rule.without_history().unwrap_or_else(|| rule.clone());
            (plain.family.base().map(LifeLike::phases), plain.state_count(), plain.file().cloned())
        };
        behaviour(self) == behaviour(other)
    }

    /// What a state of the rule `from` becomes under this one. Families that have no use for History's
    /// annotations keep only whether the cell is alive.
    pub(crate) fn convert_state(&self, from: &Self, state: u8) -> u8 {
        match (&from.family, &self.family) {
            (Family::History(_), Family::LifeLike(_) | Family::Generations { .. }) => state % 2,
            _ => state.min(self.last_state()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(text: &str) -> Rule {
        text.parse().unwrap()
    }

    #[test]
    fn only_b0_without_s8_has_two_phases() {
        let odd = (BigUint::from(1u8) << 100) + 1u8;
        for (text, period) in [("B3/S23", 1), ("B03/S23", 2), ("B03/S238", 1), ("/2/3", 1), ("WireWorld", 1)] {
            assert_eq!(rule(text).time_period(), period, "{text}");
            assert_eq!([&odd, &(&odd + 1u8)].map(|at| rule(text).phase_at(at)), [period - 1, 0], "{text}");
        }
    }

    #[test]
    fn no_edit_combines_b0_with_more_states() {
        assert_eq!(rule("B3/S23").with_count(false, 0, true), rule("B03/S23"));
        assert_eq!(rule("B03/S23").with_history(), None);
        assert_eq!(rule("/2/3:T9,9").with_count(false, 1, true), rule("/12/3:T9,9"));
        for text in ["/2/3", "LifeHistory", "WireWorld"] {
            assert_eq!((rule(text).coverage(false, 0), rule(text).with_count(false, 0, true)), (None, rule(text)));
        }
    }

    #[test]
    fn life_evolves_like_its_history_form_and_like_no_other_family() {
        assert!(rule("Life").evolves_like(&rule("LifeHistory:T9,9")));
        for text in ["HighLife", "23/3/7", "WireWorld"] {
            assert!(!rule("LifeHistory").evolves_like(&rule(text)) && rule(text).evolves_like(&rule(text)), "{text}");
        }
    }
}
