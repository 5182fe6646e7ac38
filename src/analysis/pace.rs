//! A speed as Life's players write it, which is the same for every orientation.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, Zero};
use serde::{Deserialize, Serialize};

use crate::number::ratio;

/// A speed in lowest terms, with whether it is along an axis, along a diagonal or neither.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pace {
    /// The cells that it goes along its main axis, and along the other.
    far: BigUint,
    near: BigUint,
    generations: BigUint,
}

/// The kinds of direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Along a row or a column.
    Orthogonal,
    /// Along a diagonal.
    Diagonal,
    /// Any other way.
    Oblique,
}

impl Pace {
    /// The pace of this move in this many generations, unless either is nothing.
    pub fn new((dx, dy): &(BigInt, BigInt), generations: &BigUint) -> Option<Self> {
        let (dx, dy) = (dx.magnitude(), dy.magnitude());
        let common = Some(dx.gcd(dy)).filter(|it| !it.is_zero() && !generations.is_zero())?.gcd(generations);
        let [far, near, generations] = [dx.max(dy), dx.min(dy), generations].map(|number| number / &common);
        Some(Self { far, near, generations })
    }

    /// Reads `c/4`, `2c/5` or `(2,1)c/6`. The first two count as orthogonal.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (cells, generations) = text.split_once("c/")?;
        let pair = cells.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')?.split_once(','));
        let (dx, dy) = pair.unwrap_or((if cells.is_empty() { "1" } else { cells }, "0"));
        Self::new(&(dx.trim().parse().ok()?, dy.trim().parse().ok()?), &generations.parse().ok()?)
    }

    /// Its kind of direction.
    pub fn direction(&self) -> Direction {
        match &self.near {
            near if near.is_zero() => Direction::Orthogonal,
            near if *near == self.far => Direction::Diagonal,
            _ => Direction::Oblique,
        }
    }

    /// The speed alone, such as `2c/5`. An oblique one has both of its distances.
    pub fn speed(&self) -> String {
        let Self { far, near, generations } = self;
        let per = if generations.is_one() { String::new() } else { format!("/{generations}") };
        match self.direction() {
            Direction::Oblique => format!("({far},{near})c{per}"),
            _ if far.is_one() => format!("c{per}"),
            _ => format!("{far}c{per}"),
        }
    }

    pub(crate) fn is_as_fast_as(&self, other: &Self) -> bool {
        &self.far * &other.generations == &other.far * &self.generations
    }

    pub(crate) fn cells_a_generation(&self) -> f64 {
        ratio(&self.far, &self.generations)
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self.direction() {
            Direction::Oblique => self.speed(),
            direction => tr!("speed-and-direction", speed = self.speed(), direction),
        })
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Orthogonal => tr!("orthogonal"),
            Self::Diagonal => tr!("diagonal"),
            Self::Oblique => tr!("oblique"),
        })
    }
}
