//! Comparing rules by what they do, and not by how they are written.
//!
//! A rule file is compared with another rule by trying neighbourhoods. There are far too many to try them all, but most
//! rules treat many states alike. Life's History form, for one, has seven states and only three kinds of neighbour.
//! So one state of each kind is tried at each place.

use super::definition::Rule;
use super::family::Family;
use super::file::{CENTRE, Cells3x3};
use super::life_like::LifeLike;
use super::marks::{BOUNDARY, Marks, after_death};
use super::transition::Neighbours;
use crate::symmetry::Isometry;

/// Rules that would need more tries than this are taken to differ, unless they have the same transitions.
const MOST_NEIGHBOURHOODS: u64 = 1 << 20;

impl Rule {
    /// Whether every pattern has the same future under both rules, whatever their names and notations.
    pub fn acts_like(&self, other: &Self) -> bool {
        (self.grid, self.lattice_origin) == (other.grid, other.lattice_origin) && self.family.acts_like(&other.family)
    }

    /// Whether live cells evolve alike under both rules, whatever their notations, grids and marks.
    pub fn evolves_like(&self, other: &Self) -> bool {
        let plain = |rule: &Self| rule.family.with_marks(None).unwrap_or_else(|| rule.family.clone());
        plain(self).acts_like(&plain(other))
    }

    /// Whether a pattern that is turned or flipped like this has its own future, turned or flipped alike.
    /// Under a Margolus rule the centre of the turn is that of a block.
    pub(crate) fn is_unchanged_by(&self, isometry: Isometry) -> bool {
        let leaves_unchanged = |family: &Family| match family {
            Family::Ranged(rule) => rule.neighbourhood.is_unchanged_by(isometry),
            Family::Margolus(rule) => rule.is_unchanged_by(isometry),
            Family::File(file) => file.symmetries.get_or_init(|| symmetries_by_trial(family)).contains(&isometry),
            _ => family.base().is_some_and(|base| base.is_unchanged_by(isometry)),
        };
        isometry == Isometry::IDENTITY || self.family.phases().into_iter().all(leaves_unchanged)
    }
}

impl Family {
    pub(super) fn acts_like(&self, other: &Self) -> bool {
        let are_alike = |(first, second): (&Self, &Self)| match (first, second) {
            (Self::Ranged(first), Self::Ranged(second)) => first.evolves_like(second),
            (Self::File(first), Self::File(second)) if first.has_transitions_of(second) => true,
            (Self::File(_) | Self::Ranged(_), _) | (_, Self::File(_) | Self::Ranged(_)) => {
                agree(first, second, std::array::from_fn(|place| place))
            }
            _ => first.base().zip(second.base()).is_some_and(|(a, b)| {
                // A boundary cell acts on all its neighbours, even those that the transition ignores.
                let marks = |family: &Self, base: &LifeLike| family.marks().zip(Some(base.neighbour_mask()));
                a.phases() == b.phases() && marks(first, a) == marks(second, b)
            }),
        };
        self == other
            || self.state_count() == other.state_count() && self.phases().into_iter().zip(other.phases()).all(are_alike)
    }

    /// A cell's next state, for the families that people also write as rule files or in another notation.
    fn next_state(&self, cells: Cells3x3) -> Option<u8> {
        let own = cells[CENTRE];
        let places_of =
            |is_counted: fn(u8) -> bool| cells.iter().fold(0, |bits, &it| bits << 1 | u16::from(is_counted(it)));
        let lives = |base: &LifeLike, is_alive| base.transition.lives(Neighbours(places_of(is_alive)));
        let ageing = |lives: bool, states: u16| match own {
            0 | 1 if lives => 1,
            0 => 0,
            _ => ((u16::from(own) + 1) % states) as u8,
        };
        match self {
            Self::File(file) => Some(file.next_state(cells)),
            Self::LifeLike(base) if !base.has_b0() => Some(lives(base, |state| state == 1).into()),
            Self::Generations { base, states } => Some(ageing(lives(base, |state| state == 1), *states)),
            Self::Ranged(rule) => Some(ageing(rule.lives_among(cells.map(|state| state == 1))?, rule.states)),
            Self::Marked { base, marks: Marks::History } if !base.has_b0() => {
                let is_killed = own % 2 == 1 && places_of(|state| state == BOUNDARY) & base.neighbour_mask() != 0;
                Some(match own {
                    _ if is_killed || !lives(base, |state| state % 2 == 1) => after_death(own),
                    0 | 2 => 1,
                    4 => 3,
                    _ => own,
                })
            }
            _ => None,
        }
    }

    /// A number for the kind of `state`. States of one kind have the same effect at this place of a [`Cells3x3`].
    fn kind_of(&self, state: u8, place: usize) -> u64 {
        match self {
            _ if place == CENTRE => state.into(),
            Self::File(file) => file.kind_of(state, place),
            Self::Marked { .. } if state != BOUNDARY => (state % 2).into(),
            Self::Marked { .. } => BOUNDARY.into(),
            _ => (state == 1).into(),
        }
    }
}

fn symmetries_by_trial(family: &Family) -> Vec<Isometry> {
    let is_symmetry = |isometry: &Isometry| {
        let images = std::array::from_fn(|place| isometry.apply([place as i64 % 3 - 1, place as i64 / 3 - 1]));
        agree(family, family, images.map(|[x, y]| (3 * y + x + 4) as usize))
    };
    Isometry::of_square().into_iter().filter(is_symmetry).collect()
}

/// Whether two families always give the same next state, when the second sees at `moves[place]` what the first sees at
/// `place`.
fn agree(first: &Family, second: &Family, moves: [usize; 9]) -> bool {
    let choices: [Vec<u8>; 9] = std::array::from_fn(|place| {
        let mut kinds = ahash::AHashSet::new();
        let states = (0..first.state_count()).map(|state| state as u8);
        states.filter(|&it| kinds.insert([first.kind_of(it, place), second.kind_of(it, moves[place])])).collect()
    });
    let count = choices.iter().fold(1, |count: u64, states| count.saturating_mul(states.len() as u64));
    let agrees_on = |mut number: u32| {
        let (mut cells, mut moved) = ([0; 9], [0; 9]);
        for (place, states) in choices.iter().enumerate() {
            cells[place] = states[(number % states.len() as u32) as usize];
            moved[moves[place]] = cells[place];
            number /= states.len() as u32;
        }
        first.next_state(cells).is_some_and(|next| second.next_state(moved) == Some(next))
    };
    count <= MOST_NEIGHBOURHOODS && (0..count as u32).all(agrees_on)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn larger_than_life_at_range_1_is_the_rule_that_it_spells() {
        let acts_like = |a: &str, b: &str| a.parse::<Rule>().unwrap().acts_like(&b.parse().unwrap());
        assert!(acts_like("R1,C0,S2-3,B3", "B3/S23") && acts_like("B3/S23", "R1,C0,M1,S3..4,B3..3,NM"));
        assert!(acts_like("R1,C4,S3-5,B2", "345/2/4") && acts_like("R1,C0,S1,B2,NN", "B2/S1V"));
        assert!(!acts_like("R1,C0,S2-3,B3", "B36/S23") && !acts_like("R2,C0,S2-3,B3", "B3/S23"));
    }

    fn file(table: &str) -> Rule {
        Rule::from_file("Own", &format!("@RULE Own\n@TABLE\n{table}")).unwrap()
    }

    fn named(text: &str) -> Rule {
        Rule::built_in(text).unwrap()
    }

    #[test]
    fn a_table_acts_like_the_rule_that_it_spells() {
        let start = "n_states:3\nneighborhood:vonNeumann\nsymmetries:permute\nvar a={0,2}\nvar b=a\nvar c=a\n\
                     var p={0,1,2}\nvar q=p\nvar r=p\nvar s=p\n1,p,q,r,s,2\n2,p,q,r,s,0\n";
        let (one, two) = (file(&format!("{start}0,1,a,b,c,1")), file(&format!("{start}0,1,1,a,b,1")));
        assert!(one.acts_like(&named("/1/3V")) && two.acts_like(&named("/2/3V")));
        assert!(!one.acts_like(&two) && !one.acts_like(&named("/1/3")) && !one.acts_like(&named("/1/3V:T9,9")));
        assert!(one.acts_like(&file(&format!("{start}0,a,b,1,c,1 # the same\n0,1,0,0,0,1"))));
    }

    #[test]
    fn a_notation_makes_no_difference() {
        assert!(named("R2,C0,M1,S6..9,B7..8,NM").acts_like(&named("R2,C0,S5-8,B7-8")));
        assert!(named("Life|Life").acts_like(&named("Life")) && !named("Life").acts_like(&named("LifeHistory")));
    }

    #[test]
    fn a_file_has_only_the_symmetries_of_its_transitions() {
        let falling = file("n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2");
        let kept = Isometry::of_square().into_iter().filter(|&isometry| falling.is_unchanged_by(isometry));
        assert_eq!(Vec::from_iter(kept.map(|isometry| isometry.apply([1, 2]))), [[1, 2], [-1, 2]]);
        assert!(Isometry::of_square().into_iter().all(|isometry| named("WireWorld").is_unchanged_by(isometry)));
    }
}
