//! The result of identifying a pattern.

use num_bigint::{BigInt, BigUint};

use crate::locale::Message;

/// What becomes of a pattern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// Its title in the built-in library.
    pub name: Option<String>,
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
    /// Its title in the built-in library, or else a description.
    pub name: Message,
    /// Its code in the Catagolue census.
    pub apgcode: Option<String>,
}
