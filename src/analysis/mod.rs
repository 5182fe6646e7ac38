//! What a pattern is: its period and speed, and what is left when it settles.
//!
//! [`cycle`] looks for the whole pattern to repeat. A soup never does, because spaceships leave it,
//! so [`ash`] takes it apart into objects that do. Of guns and puffers, [`growth`] finds the rate.
//! [`search`] decides how far to take each.

mod ash;
mod cycle;
mod growth;
mod names;
mod object;
mod search;
#[cfg(test)]
mod tests;
mod wording;

use std::time::Duration;

use num_bigint::{BigInt, BigUint};

pub(crate) use cycle::displacement;

use crate::error::Result;
use crate::pattern::Pattern;
use crate::progress::Progress;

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
    pub(crate) growth: Option<growth::Growth>,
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

/// How hard [`Pattern::identify_with`] looks.
#[derive(Clone, Debug)]
#[must_use]
pub struct Search {
    time_limit: Duration,
    period: Option<BigUint>,
}

impl Default for Search {
    fn default() -> Self {
        Self { time_limit: Duration::from_secs(60), period: None }
    }
}

impl Search {
    /// A minute's search, for periods up to 65,536.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives up after this long, with [`Kind::Unknown`].
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Checks this period with one jump, however large it is, instead of searching.
    pub fn period(self, period: impl Into<BigUint>) -> Self {
        Self { period: Some(period.into()), ..self }
    }
}

/// # Identifying
impl Pattern {
    /// Runs a copy until it repeats, dies or settles, for up to a minute. Repeats are confirmed cell for cell.
    pub fn identify(&self) -> Result<Identity> {
        self.identify_with(&Search::new(), &Progress::new())
    }

    /// Like [`identify`](Self::identify), while another thread watches or cancels through `progress`.
    pub fn identify_with(&self, search: &Search, progress: &Progress) -> Result<Identity> {
        search::run(self, search, progress)
    }
}
