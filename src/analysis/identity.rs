//! The result of identifying a pattern.

use num_bigint::{BigInt, BigUint};

use crate::locale::Message;

/// What becomes of a pattern as a whole.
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
    /// None of those was found to happen. Guns and puffers never repeat, so they are of this kind.
    #[default]
    Unknown,
}

/// What a pattern does. It tells apart much that is [`Kind::Unknown`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Behaviour {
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

impl From<Kind> for Behaviour {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::StillLife => Self::StillLife,
            Kind::Oscillator => Self::Oscillator,
            Kind::Spaceship => Self::Spaceship,
            Kind::Dies => Self::Dies,
            Kind::Unknown => Self::Unknown,
        }
    }
}

/// What was found out about a pattern. Whatever does not apply, or is not known, is `None` or empty.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Identity {
    /// What becomes of the whole.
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
    /// Those objects, the commonest first.
    pub census: Vec<Tally>,
    /// Why the search ended without a full answer.
    pub remark: Option<String>,
    /// The same, for any language.
    pub(crate) note: Option<Message>,
    /// Growth is watched and not proved, so this is the last generation at which it was seen to go on.
    pub(crate) growing_at: Option<BigUint>,
    /// How a gun or a puffer gains cells.
    pub growth: Option<Growth>,
    /// What it does, in more detail than `kind`.
    pub behaviour: Behaviour,
    /// The part of a gun, puffer or rake that makes the rest.
    pub source: Option<Source>,
    /// Its mod: the generations until it has the same cells again, though perhaps turned or flipped.
    pub modulus: Option<BigUint>,
    /// The share of an oscillator's cells that ever change.
    pub volatility: Option<f64>,
    /// The share of them that have its full period.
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
    /// If the growth comes from a [`Source`] that stays in place, its period.
    pub gun_period: Option<BigUint>,
}

/// The mechanism of a gun, or the engine of a puffer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// The generations in one cycle.
    pub period: BigUint,
    /// How far it moves in one cycle, to the right and down.
    pub displacement: (BigInt, BigInt),
    /// What it makes in one cycle. It is empty if that is not separate objects.
    pub output: Vec<Tally>,
    /// The period of the output alone. It is less than `period` if, say, two streams are merged into one.
    pub output_period: BigUint,
}

/// One sort of object in a census.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How many there are.
    pub count: u64,
    /// Its title in the built-in library, or else a description.
    pub name: String,
    /// Its code in the Catagolue census.
    pub apgcode: Option<String>,
    /// What `name` says, if that is no title.
    pub(crate) description: Option<Message>,
}

impl Tally {
    pub(crate) fn described(count: u64, description: Message, apgcode: Option<String>) -> Self {
        Self { count, name: description.in_english(), apgcode, description: Some(description) }
    }
}
