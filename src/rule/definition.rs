//! The public rule type: a family and a grid.

use std::sync::Arc;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use super::family::Family;
use super::file::{Icons, RuleFile};
use super::grid::{Grid, Topology};
use super::life_like::{Coverage, LifeLike};
use super::marks::Marks;
use crate::locale::Message;
use crate::symmetry::Isometry;

/// A rule, on the unbounded plane or a bounded grid. The default is Conway's Life.
///
/// It parses from any of Golly's notations, and prints in Golly's canonical form: `B36/S23`,
/// `B2-a/S12`, `B2/S34H`, `MAP…`, `W110`, `345/2/4`, `LifeHistory`, `LifeSuper`, `R2,C0,S6-9,B7-8`, `JvN29`, or a name
/// such as `HighLife`, each with an optional grid such as `:T100,80`. It also reads LifeViewer's isotropic hexagonal,
/// alternating and Margolus rules. Any other name is that of a `.rule` file, in the user's
/// rules folder or in Golly's; [`Options::parse_rule`](crate::Options::parse_rule) looks further.
///
/// Two rules are equal if they print alike and do the same. [`acts_like`](Self::acts_like) asks only for the second.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    pub(super) family: Family,
    pub(super) grid: Option<Grid>,
    /// Where the rule's period in space starts: at the grid's corner, or else at (0, 0).
    pub(super) lattice_origin: [u32; 2],
}

impl Default for Rule {
    fn default() -> Self {
        Self::new(Family::LifeLike(LifeLike::life()), None)
    }
}

impl Rule {
    /// Makes a rule. If the family cannot run on `grid`, the rule gets the nearest grid that it can run on.
    pub(super) fn new(family: Family, grid: Option<Grid>) -> Self {
        let grid = grid.map(|grid| nearest_grid(&family, grid));
        let corner = |axis| grid.and_then(|grid| grid.range(axis)).map_or(0, |range| range.start);
        let lattice_origin = [0, 1].map(|axis| corner(axis).rem_euclid(family.space_period().into()) as u32);
        Self { family, grid, lattice_origin }
    }

    /// How many states a cell can have, from 2 to 256.
    pub fn state_count(&self) -> usize {
        self.family.state_count()
    }

    /// The highest state.
    pub fn last_state(&self) -> u8 {
        (self.state_count() - 1) as u8
    }

    /// The algorithm that Golly needs for this rule, or `None` if several of Golly's algorithms run it.
    pub fn golly_algorithm(&self) -> Option<&'static str> {
        match self.family {
            Family::LifeLike(_) => None,
            Family::Generations { .. } => Some("Generations"),
            Family::Ranged(_) => Some("Larger than Life"),
            Family::Constructor(_) => Some("JvN"),
            Family::Marked { .. } => Some("Super"),
            Family::File(_) | Family::Margolus(_) | Family::Alternating(_) => Some("RuleLoader"),
        }
    }

    /// Whether the rule has births and survivals by the count of neighbours, which [`with_count`](Self::with_count) can
    /// switch.
    pub fn has_counts(&self) -> bool {
        self.family.base().is_some()
    }

    pub(crate) fn family(&self) -> &Family {
        &self.family
    }

    /// The distance to a cell's furthest neighbour along either axis. Nothing travels further in a generation.
    pub(crate) fn range(&self) -> u32 {
        self.family.range()
    }

    /// The number of generations after which the rule applies the same transition again.
    pub fn time_period(&self) -> u32 {
        self.family.time_period()
    }

    /// `generation` modulo the time period. Equal cells have the same future only in the same phase.
    pub fn phase_at(&self, generation: &BigUint) -> u32 {
        (generation % self.time_period()).iter_u32_digits().next().unwrap_or(0)
    }

    /// Rounds `generations` away from 0 to a multiple of the rule's time period.
    pub fn whole_periods(&self, generations: &BigInt) -> BigInt {
        BigInt::from_biguint(generations.sign(), generations.magnitude().next_multiple_of(&self.time_period().into()))
    }

    /// The rotations and reflections of squares or hexagons that leave the rule unchanged. It is `None` unless the rule
    /// [has only life and death](Self::has_only_life_and_death) and is the same at every place.
    pub(crate) fn symmetries(&self) -> Option<Vec<Isometry>> {
        let all = if self.is_hexagonal() { Isometry::of_hexagon() } else { Isometry::of_square() };
        (self.has_only_life_and_death() && self.family.space_period() == 1)
            .then(|| all.into_iter().filter(|&isometry| self.is_unchanged_by(isometry)).collect())
    }

    /// The rule's bounded grid, if it has one.
    pub fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    /// The same rule on the unbounded plane.
    pub fn without_grid(&self) -> Self {
        self.on_grid(None)
    }

    /// The same rule on another grid, or on the nearest that it can run on.
    pub fn on_grid(&self, grid: Option<Grid>) -> Self {
        Self::new(self.family.clone(), grid)
    }

    /// Like [`on_grid`](Self::on_grid), but it says why if the rule cannot have that kind of grid.
    pub fn checked_on_grid(&self, grid: Option<Grid>) -> Result<Self, Message> {
        let rule = self.on_grid(grid);
        match (grid.zip(rule.grid), self.family.phases()[0]) {
            (Some((asked, given)), _) if asked.topology != given.topology => Err(message!("rule-needs-plane-or-torus")),
            (Some((asked, given)), Family::Margolus(_)) if asked != given => Err(message!("margolus-needs-even-torus")),
            _ => Ok(rule),
        }
    }

    /// The rule as it acts on cells that are far from the edges.
    pub(crate) fn without_edges(&self) -> Self {
        Self { grid: None, ..self.clone() }
    }

    /// Whether the rule is of the Life-like family. A rule file never is, even if it has two states.
    pub(crate) fn is_life_like(&self) -> bool {
        matches!(self.family, Family::LifeLike(_))
    }

    /// Whether the rule's cells are simply dead or alive, and are written as in Life.
    pub(crate) fn has_plain_cells(&self) -> bool {
        self.state_count() == 2 && self.file().is_none()
    }

    /// Whether the rule has plain cells, or its only further states are those of dying cells, as in Generations.
    pub(crate) fn has_only_life_and_death(&self) -> bool {
        self.has_plain_cells() || matches!(self.family.phases()[0], Family::Generations { .. } | Family::Ranged(_))
    }

    /// Whether some of the rule's states have a direction, as in von Neumann's rules.
    pub(crate) fn has_arrows(&self) -> bool {
        matches!(self.family, Family::Constructor(_))
    }

    pub(crate) fn icons(&self) -> Option<&Icons> {
        if self.has_arrows() { Some(&Icons::Arrows) } else { self.file()?.icons.as_ref() }
    }

    /// The rule that takes a pattern back, if it is run from a generation of the other parity.
    pub(crate) fn inverse(&self) -> Option<Self> {
        let Family::Margolus(rule) = self.family else { return None };
        Some(Self { family: Family::Margolus(rule.inverse()?), ..self.clone() })
    }

    /// The rule file that this rule comes from, if any.
    pub fn file(&self) -> Option<&Arc<RuleFile>> {
        if let Family::File(file) = &self.family { Some(file) } else { None }
    }

    pub(crate) fn is_hexagonal(&self) -> bool {
        self.family.is_hexagonal()
    }

    /// Whether a cell in this state is part of the pattern, and not empty or only a note.
    pub fn is_alive(&self, state: u8) -> bool {
        self.marks().map_or(state != 0, |marks| marks.is_alive(state))
    }

    /// What a state is called, if it has a name.
    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.family.state_name(state)
    }

    /// Whether a dead or live cell with `count` live neighbours is alive next. It is `None` where
    /// [`with_count`](Self::with_count) could not change that.
    pub fn coverage(&self, alive: bool, count: u32) -> Option<Coverage> {
        let is_forbidden_b0 = (alive, count) == (false, 0) && !self.is_life_like();
        if is_forbidden_b0 {
            return None;
        }
        self.family.base()?.coverage(alive, count)
    }

    /// The same rule, except that a dead or live cell with `count` live neighbours is alive next in all their
    /// arrangements, or in none. If that change cannot be made, the rule is returned as it is.
    pub fn with_count(&self, alive: bool, count: u32, lives: bool) -> Self {
        let changed = self.family.base().and_then(|base| self.family.with_base(base.with_count(alive, count, lives)?));
        changed.map_or_else(|| self.clone(), |family| Self::new(family, self.grid))
    }

    pub(crate) fn marks(&self) -> Option<Marks> {
        self.family.marks()
    }

    /// The History, Super, Investigator or plain form of a rule that is in one of those forms.
    pub fn with_marks(&self, marks: Option<Marks>) -> Option<Self> {
        Some(Self::new(self.family.with_marks(marks)?, self.grid))
    }

    /// The plain form of a History or Super rule, whose other states are only notes, apart from boundaries.
    pub(crate) fn without_notes(&self) -> Option<Self> {
        if self.marks()? == Marks::Investigator { None } else { self.with_marks(None) }
    }

    /// What a state of the rule `from` becomes under this one. A rule that has no use for marks, or for dying cells,
    /// keeps only whether the cell is alive.
    pub(crate) fn convert_state(&self, from: &Self, state: u8) -> u8 {
        let is_dying = state > 1 && from.has_only_life_and_death();
        if is_dying && (self.state_count() == 2 || self.marks().is_some()) {
            return 0;
        }
        let marks = if self.file().is_none() || self.state_count() == 2 { from.marks() } else { None };
        marks.map_or(state, |marks| marks.convert(state, self.marks())).min(self.last_state())
    }

    /// Reinterprets an alternating rule so that the half that is written first runs first, which is what older files
    /// mean by its text. Any other rule is returned as it is.
    pub(crate) fn with_halves_in_written_order(&self) -> Self {
        let Family::Alternating(pair) = &self.family else { return self.clone() };
        Self {
            family: Family::Alternating(Family::in_other_order(pair.each_ref()).map(Family::clone).into()),
            ..self.clone()
        }
    }
}

/// The grid nearest to `grid` that the family can run on. A ranged rule needs a plane or torus that is twice as wide as
/// its range, and Margolus's blocks must fit a torus.
fn nearest_grid(family: &Family, grid: Grid) -> Grid {
    let topology = if grid.topology == Topology::Plane { grid.topology } else { Topology::Torus { shift: [0; 2] } };
    match family.phases()[0] {
        Family::Ranged(rule) => Grid { size: grid.size.map(|side| side.max(2 * i64::from(rule.reach()[1]))), topology },
        Family::Margolus(_) if topology != Topology::Plane => {
            Grid { size: grid.size.map(|side| side + side % 2), topology }
        }
        _ => grid,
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
        assert_eq!(rule("B03/S23").with_marks(Some(Marks::History)), None);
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
