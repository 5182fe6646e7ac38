//! Changing an isotropic rule one arrangement of neighbours at a time.

use std::collections::BTreeSet;

use super::definition::Rule;
use super::hensel;
use super::life_like::{LifeLike, Notation};
use super::transition::{Neighbourhood, Neighbours, Transition};

/// The chance that a random rule has an arrangement, by the number of live neighbours, for a dead cell and
/// for a live one. With even chances, nearly every rule would explode.
const CHANCES: [[f32; 9]; 2] =
    [[0.0, 0.0, 0.1, 0.7, 0.15, 0.15, 0.2, 0.2, 0.2], [0.15, 0.2, 0.7, 0.7, 0.2, 0.15, 0.2, 0.2, 0.2]];

/// A cell and its neighbours, which stand for all their rotations and reflections.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrangement(pub Neighbours);

impl Arrangement {
    /// The arrangements of `count` live neighbours around a dead or live cell, in the order of their letters.
    pub fn all(is_alive: bool, count: u32) -> Vec<Self> {
        let fits = |cells: &Neighbours| cells.is_alive() == is_alive && Neighbourhood::Moore.count(*cells) == count;
        let mut all: Vec<Self> = (0..512).rev().map(Neighbours).filter(fits).map(Self).collect();
        all.sort_by_key(|arrangement| arrangement.letter());
        all.dedup_by_key(|arrangement| arrangement.letter());
        all
    }

    /// The arrangement's letter in Hensel's notation. There is no letter for zero or eight live neighbours.
    pub fn letter(self) -> Option<char> {
        hensel::letter(self.0, Neighbourhood::Moore)
    }

    fn class(self) -> (bool, u32, Option<char>) {
        (self.0.is_alive(), Neighbourhood::Moore.count(self.0), self.letter())
    }

    fn includes(self, cells: Neighbours) -> bool {
        self.class() == Self(cells).class()
    }
}

impl Rule {
    fn isotropic_base(&self) -> Option<&LifeLike> {
        self.family.base().filter(|base| base.notation == Notation::BirthSurvival(Neighbourhood::Moore))
    }

    /// Whether the rule is written as births and survivals among eight neighbours, and so has arrangements to change.
    pub fn has_arrangements(&self) -> bool {
        self.isotropic_base().is_some()
    }

    /// Whether a cell in this arrangement is alive in the next generation.
    pub fn lives_in(&self, arrangement: Arrangement) -> bool {
        self.isotropic_base().is_some_and(|base| base.transition.lives(arrangement.0))
    }

    /// The same rule, except that `lives` decides whether a cell in this arrangement is alive next. It is `None` if the
    /// rule has no arrangements, or if its family does not allow the change.
    pub fn with_arrangement(&self, arrangement: Arrangement, lives: bool) -> Option<Self> {
        let base = self.isotropic_base()?;
        let transition =
            Transition::from_fn(|cells| if arrangement.includes(cells) { lives } else { base.transition.lives(cells) });
        Some(Self::new(self.family.with_base(LifeLike { transition, ..*base })?, self.grid))
    }

    /// Whether it is an isotropic rule of two states on the open plane, under which empty space stays empty.
    pub(crate) fn has_rule_range(&self) -> bool {
        self.isotropic_base().is_some_and(|base| !base.has_b0()) && self.is_life_like() && self.grid.is_none()
    }

    /// The least and the greatest isotropic rule that agree with this one wherever `occurs` is true, and the number of
    /// arrangements in which they differ. `occurs` is indexed by [`Neighbours`].
    pub(crate) fn range_for(&self, occurs: &[bool; 512]) -> Option<([Self; 2], u32)> {
        let (base, class) = (self.isotropic_base()?, |cells| Arrangement(cells).class());
        let fixed = BTreeSet::from_iter(Neighbours::all().filter(|cells| occurs[usize::from(cells.0)]).map(class));
        let free = BTreeSet::from_iter(Neighbours::all().map(class)).len() - fixed.len();
        let [least, greatest] = [false, true].map(|when_free| {
            let lives = |cells| if fixed.contains(&class(cells)) { base.transition.lives(cells) } else { when_free };
            self.family.with_base(LifeLike { transition: Transition::from_fn(lives), ..*base })
        });
        Some(([least?, greatest?].map(|family| Self::new(family, None)), free as u32))
    }

    /// A random isotropic rule on the same grid. It keeps this rule's family if this rule has arrangements. `random`
    /// gives numbers from 0 to 1.
    pub fn random_like(&self, mut random: impl FnMut() -> f32) -> Self {
        let start = if self.has_arrangements() { self.clone() } else { Self::default().on_grid(self.grid) };
        let all = [false, true].into_iter().flat_map(|is_alive| (0..=8).map(move |count| (is_alive, count)));
        all.fold(start, |rule, (is_alive, count)| {
            Arrangement::all(is_alive, count).into_iter().fold(rule, |rule, arrangement| {
                // With B2a, any edge of two cells grows at the speed of light.
                let explodes = (is_alive, count, arrangement.letter()) == (false, 2, Some('a'));
                let lives = random() < CHANCES[usize::from(is_alive)][count as usize] && !explodes;
                rule.with_arrangement(arrangement, lives).unwrap_or(rule)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_arrangement_changes_and_the_other_letters_stay() {
        let find = |is_alive, count, letter| {
            Arrangement::all(is_alive, count).into_iter().find(|it| it.letter() == Some(letter))
        };
        let rule: Rule = "B2-a/S12:T9,9".parse().unwrap();
        let changed = rule.with_arrangement(find(false, 2, 'k').unwrap(), false).unwrap();
        assert_eq!(changed.with_arrangement(find(true, 6, 'n').unwrap(), true), "B2-ak/S126n:T9,9".parse().ok());
        assert_eq!(
            (0..=8).map(|count| Arrangement::all(true, count).len()).collect::<Vec<_>>(),
            [1, 2, 6, 10, 13, 10, 6, 2, 1]
        );
    }

    #[test]
    fn a_random_rule_reads_back_and_keeps_its_family() {
        let mut random = fastrand::Rng::with_seed(1);
        for (text, states) in [("Life", 2), ("/2/5", 5), ("LifeHistory", 7), ("WireWorld", 2)] {
            let rule = text.parse::<Rule>().unwrap().random_like(|| random.f32());
            assert_eq!((rule.to_string().parse().ok(), rule.state_count()), (Some(rule.clone()), states));
            assert!(!rule.evolves_like(&text.parse().unwrap()));
        }
    }
}
