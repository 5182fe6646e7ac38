//! The result of identifying a pattern.

use num_bigint::{BigInt, BigUint};

use super::growth::Growth;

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
    /// How a gun or a puffer gains cells.
    pub growth: Option<Growth>,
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
}
