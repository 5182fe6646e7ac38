//! The result of identifying a pattern.

use num_bigint::{BigInt, BigUint};
use serde::{Deserialize, Serialize};

use super::keys::Key;
use crate::built_in::Named;
use crate::geometry::{Bounds, Velocity};
use crate::locale::Message;
use crate::rule::Rule;

/// What becomes of a pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// It stops changing.
    StillLife,
    /// It comes to repeat in place.
    Oscillator,
    /// It comes to repeat in another place.
    Spaceship,
    /// No cell is left.
    Dies,
    /// It becomes objects that never meet, and some of them fly off.
    Settles,
    /// It stays in place, and emits spaceships.
    Gun,
    /// It moves, and leaves debris.
    Puffer,
    /// It moves, and emits only spaceships.
    Rake,
    /// It grows in some other way, as a wickstretcher or a breeder does.
    Growth,
    /// None of those was found to happen.
    #[default]
    Unknown,
}

impl Kind {
    /// Its name in JSON and in Python, which is the same in every language.
    pub fn id(self) -> &'static str {
        match self {
            Self::StillLife => "still life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Dies => "dies",
            Self::Settles => "settles",
            Self::Gun => "gun",
            Self::Puffer => "puffer",
            Self::Rake => "rake",
            Self::Growth => "growth",
            Self::Unknown => "unknown",
        }
    }
}

/// What was found out about a pattern. Whatever does not apply, or is not known, is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Identity {
    /// What becomes of the pattern.
    pub kind: Kind,
    /// Its title in the library.
    pub name: Option<String>,
    /// The name that opens that entry of the library.
    pub entry: Option<String>,
    /// The generations in one cycle.
    pub period: Option<BigUint>,
    /// How far it moves in one cycle, to the right and down.
    pub displacement: Option<(BigInt, BigInt)>,
    /// The first generation of the cycle, or the first with no cells.
    pub start: Option<BigUint>,
    /// The least and greatest population in the cycle.
    pub population_range: Option<(BigUint, BigUint)>,
    /// How many cells change in a generation, on average.
    pub heat: Option<f64>,
    /// Its code in the Catagolue census, such as `xq4_153`.
    pub apgcode: Option<String>,
    /// The first generation at which there are only objects that repeat and never meet.
    pub settles: Option<BigUint>,
    /// The objects that the pattern settles into, the commonest first.
    pub census: Vec<CensusEntry>,
    /// Why part of the answer is missing, or how far growth was watched.
    pub note: Option<Message>,
    /// The last generation at which the pattern was seen to be growing. Growth is only observed, never proved.
    pub(crate) growing_at: Option<BigUint>,
    /// How a gun or a puffer gains cells.
    pub growth: Option<Growth>,
    /// The part of a gun, puffer or rake that makes the rest.
    pub source: Option<Mechanism>,
    /// Its mod: the generations until it has the same cells again, though perhaps turned or flipped.
    pub modulus: Option<BigUint>,
    /// The share of an oscillator's cells that ever change.
    pub volatility: Option<f64>,
    /// The share of an oscillator's cells that have its full period.
    pub strict_volatility: Option<f64>,
    /// The x, y and period of each cell that is ever alive in an oscillator.
    pub cell_periods: Vec<(BigInt, BigInt, u64)>,
    /// The isotropic rules in which it evolves the same way.
    pub rule_range: Option<RuleRange>,
    /// Whether it is small, and takes long to settle or die.
    pub is_methuselah: bool,
    /// What recognises it: the key of all its phases if it has one, and then that of its cells as they are.
    pub(crate) keys: Vec<Key>,
    /// Whether only what the library lists is wanted, and no names, census or measures.
    pub(super) is_brief: bool,
    /// Whether its name is that of the object that it becomes.
    pub(crate) is_named_for_later: bool,
}

impl Identity {
    /// Whether its name is that of its own cells, and not of what they become.
    pub fn is_named_as_it_is(&self) -> bool {
        self.name.is_some() && !self.is_named_for_later
    }

    /// What it held before the pattern was run.
    pub(super) fn without_findings(&self) -> Self {
        Self {
            name: self.name.clone(),
            entry: self.entry.clone(),
            keys: self.keys.clone(),
            is_brief: self.is_brief,
            ..Self::default()
        }
    }

    /// Takes the name of a built-in pattern, unless it has one.
    pub(super) fn take_name(&mut self, named: Option<Named>) {
        if let Some(Named { title, entry }) = named.filter(|_| self.name.is_none()) {
            (self.name, self.entry) = (Some(title), Some(entry.into()));
        }
    }

    /// Whether a pattern of so many cells that lasts so long is a methuselah.
    pub(crate) fn is_methuselahs(population: &BigUint, lifespan: &BigUint) -> bool {
        *population <= 400u16.into() && *lifespan >= 100u8.into() && *lifespan >= population * 10u8
    }
}

/// The isotropic rules in which a pattern evolves the same way: all that have each birth and survival of one rule, and
/// none that another lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleRange {
    /// The rule with the fewest births and survivals.
    pub least: Rule,
    /// The rule with the most.
    pub greatest: Rule,
    /// The arrangements that never occur. There are 2 to this power rules in the range.
    pub free_choices: u32,
}

/// Where an object is, once the pattern has settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    pub(super) bounds: Bounds,
    pub(super) generation: BigUint,
    pub(super) velocity: Velocity,
}

impl Whereabouts {
    /// About where it is in this generation.
    pub fn at(&self, generation: &BigUint) -> Bounds {
        self.bounds.moved_to(&(&self.bounds.corner() + &self.velocity.cells_between(&self.generation, generation)))
    }
}

/// Steady growth: the same number of cells in every period.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Growth {
    /// The gain in one period. If that differs between phases, it is the least.
    pub cells: BigUint,
    /// The period of the gain.
    pub generations: BigUint,
}

/// The mechanism of a gun, or the engine of a puffer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mechanism {
    /// The generations in one cycle.
    pub period: BigUint,
    /// How far it moves in one cycle, to the right and down.
    pub displacement: (BigInt, BigInt),
    /// The objects that it makes in one cycle. The list is empty if the output is not made of separate objects.
    pub output: Vec<CensusEntry>,
    /// The period of the output alone. It is less than `period` if, say, two streams are merged into one.
    pub output_period: BigUint,
}

/// One sort of object in a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CensusEntry {
    /// How many there are.
    pub count: u64,
    /// Its title in the library, or else a description.
    pub name: Message,
    /// The name that opens that entry of the library.
    pub entry: Option<String>,
    /// Where the first thousand of them are. It is empty for the output of a gun or an engine.
    pub whereabouts: Vec<Whereabouts>,
    pub(crate) key: Option<Key>,
    /// Its code in the Catagolue census.
    pub apgcode: Option<String>,
}
