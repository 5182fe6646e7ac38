//! Two-state rules on a cell and its eight neighbours. Generations and marked rules are built on them.

use std::ops::Deref;

use super::transition::{Neighbourhood, Neighbours, Transition};
use crate::bits::ones;
use crate::symmetry::Isometry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LifeLike {
    pub(super) transition: Transition,
    pub(super) notation: Notation,
}

/// How a rule is written. Some transitions can be written in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    BirthSurvival(Neighbourhood),
    Map(Neighbourhood),
    Wolfram(u8),
}

/// In how many of the arrangements of some number of live neighbours a cell is alive next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// The cell is alive next in none of the arrangements.
    None,
    /// The cell is alive next in some arrangements, but not in all.
    Some,
    /// The cell is alive next in every arrangement.
    All,
}

impl LifeLike {
    pub fn life() -> Self {
        Self { transition: Transition::life(), notation: Notation::BirthSurvival(Neighbourhood::Moore) }
    }

    /// The transitions to apply to even generations and to odd ones.
    ///
    /// With B0, empty space comes alive. So a pattern holds the cells that differ from the
    /// background, which either stays alive or is alive at every odd generation.
    pub fn phases(&self) -> [Transition; 2] {
        let rule = self.transition;
        let inverted = |input: bool, output: bool| {
            Transition::from_fn(|cells| rule.lives(if input { cells.inverted() } else { cells }) ^ output)
        };
        match (self.has_b0(), self.background_alternates()) {
            (false, _) => [rule; 2],
            (true, false) => [inverted(true, true); 2],
            (true, true) => [inverted(false, true), inverted(true, false)],
        }
    }

    pub(super) fn has_b0(&self) -> bool {
        self.transition.lives(Neighbours::NONE)
    }

    pub(super) fn background_alternates(&self) -> bool {
        self.has_b0() && !self.transition.lives(Neighbours::NONE.inverted())
    }

    /// The neighbours that count, as bits in the order of [`Neighbours`].
    pub fn neighbour_mask(&self) -> u16 {
        match self.notation {
            Notation::BirthSurvival(neighbourhood) | Notation::Map(neighbourhood) => neighbourhood.mask(),
            Notation::Wolfram(_) => Neighbourhood::Moore.mask(),
        }
    }

    /// Whether the rule is written as a MAP on square cells.
    pub fn is_square_map(&self) -> bool {
        matches!(self.notation, Notation::Map(Neighbourhood::Moore | Neighbourhood::VonNeumann))
    }

    pub(super) fn is_unchanged_by(&self, isometry: Isometry) -> bool {
        let mask = self.neighbour_mask() | Neighbours::CENTRE;
        let mut images = [0; 9];
        for bit in ones(mask.into()) {
            let [x, y] = isometry.apply([bit as i64 % 3 - 1, bit as i64 / 3 - 1]);
            if x.abs().max(y.abs()) > 1 || mask >> (3 * y + x + 4) & 1 == 0 {
                return false;
            }
            images[bit] = 1 << (3 * y + x + 4);
        }
        // Counts and their letters are the same under every symmetry of their neighbourhood.
        if matches!(self.notation, Notation::BirthSurvival(_)) {
            return true;
        }
        let image = |cells: Neighbours| Neighbours(ones(cells.0.into()).map(|bit| images[bit]).sum());
        Neighbours::all().all(|cells| self.transition.lives(cells) == self.transition.lives(image(cells)))
    }

    /// In how many arrangements of `count` live neighbours a dead or live cell is alive next. It is `None` unless the
    /// rule is written as birth and survival counts, and a cell can have that many neighbours.
    pub(super) fn coverage(&self, alive: bool, count: u32) -> Option<Coverage> {
        let Notation::BirthSurvival(neighbourhood) = self.notation else { return None };
        let cases = Neighbours::all().filter(|cells| cells.is_alive() == alive && neighbourhood.count(*cells) == count);
        cases
            .map(|cells| if self.transition.lives(cells) { Coverage::All } else { Coverage::None })
            .reduce(|a, b| if a == b { a } else { Coverage::Some })
    }

    pub(super) fn with_count(&self, alive: bool, count: u32, lives: bool) -> Option<Self> {
        let Notation::BirthSurvival(neighbourhood) = self.notation else { return None };
        let is_changed = |cells: Neighbours| cells.is_alive() == alive && neighbourhood.count(cells) == count;
        let transition =
            Transition::from_fn(|cells| if is_changed(cells) { lives } else { self.transition.lives(cells) });
        Some(Self { transition, ..*self })
    }
}

/// A rule under which empty space stays empty. Only such a rule can have dying states, because B0
/// is emulated by swapping dead and alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WithoutB0(LifeLike);

impl WithoutB0 {
    pub fn new(rule: LifeLike) -> Option<Self> {
        (!rule.has_b0()).then_some(Self(rule))
    }
}

impl Deref for WithoutB0 {
    type Target = LifeLike;

    fn deref(&self) -> &LifeLike {
        &self.0
    }
}
