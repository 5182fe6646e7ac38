//! Rules: which cells are alive in the next generation, and on what grid.

mod colours;
mod file;
mod grid;
mod hensel;
mod parse;
mod print;
mod resolver;
mod states;
mod transition;

pub use colours::Rgb;
pub(crate) use colours::mix;
pub(crate) use file::{RuleFile, declared_rule_name};
pub(crate) use grid::{Grid, Side, Topology};
pub(crate) use parse::NAMED;
pub(crate) use resolver::{MAX_RULE_FILE_BYTES, RuleResolver, RuleText};
pub(crate) use states::States;
pub(crate) use transition::{Neighbours, Transition};

use transition::Neighbourhood;

/// A rule, on the unbounded plane or a bounded grid. The default is Conway's Life.
///
/// It parses from any of Golly's notations, and prints in Golly's canonical form: `B36/S23`,
/// `B2-a/S12`, `B2/S34H`, `MAP…`, `W110`, `345/2/4`, `LifeHistory`, or a name such as `HighLife`, each
/// with an optional grid such as `:T100,80`. Any other name is that of a `.rule` file, in the user's
/// rules folder or in Golly's; [`Options::parse_rule`](crate::Options::parse_rule) looks further.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    transition: Transition,
    family: Notation,
    pub(crate) states: States,
    grid: Option<Grid>,
}

pub(crate) type Isometry = fn([i64; 2]) -> [i64; 2];

/// How a rule is written. Some transitions can be written in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Notation {
    BirthSurvival(Neighbourhood),
    Map(Neighbourhood),
    Wolfram(u8),
}

/// In how many arrangements of some number of neighbours a cell lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    None,
    Some,
    All,
}

impl Rule {
    /// What is applied to even generations, and what to odd ones.
    ///
    /// With B0, empty space comes alive. So a pattern holds the cells that differ from the
    /// background, which either stays alive or is alive at every odd generation.
    pub(crate) fn phases(&self) -> [Transition; 2] {
        let rule = self.transition;
        let inverted = |input: bool, output: bool| {
            Transition::from_fn(|cells| rule.lives(if input { cells.inverted() } else { cells }) ^ output)
        };
        match (rule.lives(Neighbours::NONE), rule.lives(Neighbours::NONE.inverted())) {
            (false, _) => [rule; 2],
            (true, true) => [inverted(true, true); 2],
            (true, false) => [inverted(false, true), inverted(true, false)],
        }
    }

    pub(crate) fn range(&self) -> u32 {
        1
    }

    pub(crate) fn phase_at(&self, generation: &num_bigint::BigUint) -> u32 {
        u32::from(self.alternates() && generation.bit(0))
    }

    fn has_b0(&self) -> bool {
        self.transition.lives(Neighbours::NONE)
    }

    /// The neighbours that count, in the order of [`Neighbours`].
    pub(crate) fn reach(&self) -> u16 {
        match self.family {
            Notation::BirthSurvival(neighbourhood) | Notation::Map(neighbourhood) => neighbourhood.mask(),
            Notation::Wolfram(_) => Neighbourhood::Moore.mask(),
        }
    }

    /// A rule on the grid that `text` names, with every state, to stand in until its file is found.
    pub(crate) fn placeholder(text: &str) -> Self {
        let grid = parse::split_grid(text).ok().and_then(|(_, grid)| grid);
        Self { states: States::Generations(256), grid, ..Self::default() }
    }

    /// The states of the rule that `text` spells out, if it does.
    pub(crate) fn states_in(text: &str) -> Option<States> {
        Some(parse::parse(text.split(':').next()?.trim()).ok()?.states)
    }

    /// Whether odd generations follow another transition than even ones.
    pub(crate) fn alternates(&self) -> bool {
        self.has_b0() && !self.transition.lives(Neighbours::NONE.inverted())
    }

    /// The rotations and reflections that change nothing in the rule, if it has two states.
    pub(crate) fn symmetries(&self) -> Option<Vec<Isometry>> {
        const ISOMETRIES: [Isometry; 8] = [
            |[x, y]| [x, y],
            |[x, y]| [-x, y],
            |[x, y]| [x, -y],
            |[x, y]| [-x, -y],
            |[x, y]| [y, x],
            |[x, y]| [-y, x],
            |[x, y]| [y, -x],
            |[x, y]| [-y, -x],
        ];
        let is_symmetry = |turn: &Isometry| {
            let images =
                [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|bit| turn([bit % 3 - 1, bit / 3 - 1])).map(|[x, y]| 3 * y + x + 4);
            let turned = |cells: Neighbours| Neighbours((0..9).map(|bit| (cells.0 >> bit & 1) << images[bit]).sum());
            Neighbours::all().all(|cells| self.transition.lives(cells) == self.transition.lives(turned(cells)))
        };
        (self.states == States::Two).then(|| ISOMETRIES.into_iter().filter(is_symmetry).collect())
    }

    pub(crate) fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    pub(crate) fn on_grid(&self, grid: Option<Grid>) -> Self {
        Self { grid, ..self.clone() }
    }

    /// Whether a cell lives with `count` neighbours, for a rule that is written in those terms.
    pub(crate) fn coverage(&self, alive: bool, count: u32) -> Option<Coverage> {
        let (Notation::BirthSurvival(neighbourhood), None) = (self.family, self.file()) else { return None };
        if (alive, count) == (false, 0) && self.states != States::Two {
            return None;
        }
        let cases = Neighbours::all().filter(|cells| cells.is_alive() == alive && neighbourhood.count(*cells) == count);
        cases
            .map(|cells| if self.transition.lives(cells) { Coverage::All } else { Coverage::None })
            .reduce(|a, b| if a == b { a } else { Coverage::Some })
    }

    /// The rule in which a cell lives in all arrangements of `count` neighbours, or in none.
    pub(crate) fn with_count(&self, alive: bool, count: u32, lives: bool) -> Self {
        let Notation::BirthSurvival(neighbourhood) = self.family else { return self.clone() };
        let is_changed = |cells: Neighbours| cells.is_alive() == alive && neighbourhood.count(cells) == count;
        let transition =
            Transition::from_fn(|cells| if is_changed(cells) { lives } else { self.transition.lives(cells) });
        Self { transition, ..self.clone() }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self {
            transition: Transition::life(),
            family: Notation::BirthSurvival(Neighbourhood::Moore),
            states: States::Two,
            grid: None,
        }
    }
}
