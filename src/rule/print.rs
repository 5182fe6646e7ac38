//! Printing rules, in Golly's canonical form.

use std::fmt;

use base64::Engine;

use super::definition::Rule;
use super::family::Family;
use super::hensel;
use super::life_like::{LifeLike, Notation};
use super::parse::{BASE64, MapOrder, map_cases, parse_notation};
use super::ranged;
use super::transition::{Neighbourhood, Neighbours, Transition};

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.family.fmt(f)?;
        if let Some(grid) = &self.grid {
            write!(f, ":{grid}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Family::LifeLike(rule) => f.write_str(&rule.text(MapOrder::TwoStates)),
            Family::Generations { base, states } => match base.notation {
                Notation::BirthSurvival(neighbourhood) => {
                    let [birth, survival] = base.counts(neighbourhood);
                    write!(f, "{survival}/{birth}/{states}{}", suffix(neighbourhood))
                }
                Notation::Map(_) | Notation::Wolfram(_) => write!(f, "{}/{states}", base.text(MapOrder::MoreStates)),
            },
            Family::Marked { base, marks } if base.transition == Transition::life() => write!(f, "Life{marks:?}"),
            Family::Marked { base, marks } => write!(f, "{}{marks:?}", base.text(MapOrder::MoreStates)),
            Family::Ranged(rule) => rule.fmt(f),
            Family::Margolus(rule) => rule.fmt(f),
            Family::Constructor(rule) => write!(f, "{rule:?}"),
            Family::File(file) => f.write_str(&file.name),
            Family::Alternating(pair) => {
                let [first, second] = Family::in_other_order(pair.each_ref());
                write!(f, "{first}|{second}")
            }
        }
    }
}

fn suffix(neighbourhood: Neighbourhood) -> &'static str {
    ["", "H", "V"][neighbourhood as usize]
}

impl LifeLike {
    /// The birth counts and the survival counts.
    fn counts(&self, neighbourhood: Neighbourhood) -> [String; 2] {
        [false, true].map(|alive| terms(&self.transition, alive, neighbourhood))
    }

    fn text(&self, order: MapOrder) -> String {
        match self.notation {
            Notation::Wolfram(number) => format!("W{number}"),
            Notation::Map(neighbourhood) => {
                let bits: Vec<u8> =
                    map_cases(neighbourhood, order).map(|cells| u8::from(self.transition.lives(cells))).collect();
                let bytes: Vec<u8> =
                    bits.chunks(8).map(|bits| bits.iter().fold(0, |byte, bit| byte << 1 | bit)).collect();
                format!("MAP{}", BASE64.encode(bytes))
            }
            Notation::BirthSurvival(neighbourhood) => {
                let [birth, survival] = self.counts(neighbourhood);
                format!("B{birth}/S{survival}{}", suffix(neighbourhood))
            }
        }
    }
}

impl Rule {
    /// MCell's game and rule string, if it has this rule.
    pub(crate) fn as_mcell(&self) -> Option<(&'static str, String)> {
        let counts = |base: &LifeLike| {
            if base.transition.by_count().is_none() || base.notation != Notation::BirthSurvival(Neighbourhood::Moore) {
                return None;
            }
            let [birth, survival] = base.counts(Neighbourhood::Moore);
            Some(format!("{survival}/{birth}"))
        };
        match &self.family {
            Family::LifeLike(base) => Some(("Life", counts(base)?)),
            Family::Generations { base, states } => Some(("Generations", format!("{}/{states}", counts(base)?))),
            Family::Ranged(rule) => Some(("Larger than Life", ranged::as_mcell(rule)?)),
            Family::Margolus(rule) => Some(("Margolus", format!("MS,D{}", rule.entries(";")))),
            _ => None,
        }
    }

    /// The rule's name in Catagolue, such as `b3s23` or `g4b2s345`. A rule that has no such name is printed as usual.
    pub(crate) fn as_catagolue(&self) -> String {
        let states = if self.state_count() > 2 { format!("g{}", self.state_count()) } else { String::new() };
        let name = match &self.family {
            Family::File(file) => return catagolue_file_name(&file.name),
            Family::Ranged(rule) => ranged::as_catagolue(rule),
            Family::Marked { .. } => None,
            // Catagolue has no von Neumann or MAP rules, but it has those that equal an isotropic one.
            family => family.base().and_then(|base| {
                [Neighbourhood::Moore, Neighbourhood::Hexagonal].into_iter().find_map(|neighbourhood| {
                    let [birth, survival] = base.counts(neighbourhood);
                    let name = format!("b{birth}s{survival}{}", suffix(neighbourhood).to_lowercase());
                    let spelled = parse_notation(&name).ok()?;
                    (spelled.base()?.transition == base.transition).then_some(name)
                })
            }),
        };
        name.map_or_else(|| self.to_string(), |name| states + &name)
    }
}

/// Catagolue's name for a rule file. It is in lower case, so the position of each capital after the first letter goes
/// in front: WireWorld is `x4xwireworld`.
fn catagolue_file_name(name: &str) -> String {
    let capitals = name.char_indices().skip(1).filter(|(_, letter)| letter.is_uppercase());
    capitals.fold(format!("x{}", name.to_lowercase()), |rest, (place, _)| format!("x{place}{rest}"))
}

/// The birth counts or the survival counts as text. Each count takes its shortest form. In a tie the form without a
/// minus wins, except on hexagons.
fn terms(transition: &Transition, alive: bool, neighbourhood: Neighbourhood) -> String {
    let living: Vec<Neighbours> =
        Neighbours::all().filter(|&cells| cells.is_alive() == alive && transition.lives(cells)).collect();
    let term = |count| {
        let seen: Vec<_> = living
            .iter()
            .filter(|&&cells| neighbourhood.count(cells) == count)
            .map(|&cells| hensel::letter(cells, neighbourhood))
            .collect();
        let (with, without): (String, String) =
            hensel::letters(count, neighbourhood).into_iter().partition(|&letter| seen.contains(&Some(letter)));
        match () {
            () if seen.is_empty() => String::new(),
            () if without.is_empty() => count.to_string(),
            () if neighbourhood == Neighbourhood::Hexagonal && without.len() == 1 => format!("{count}-{without}"),
            () if without.len() + 1 < with.len() => format!("{count}-{without}"),
            () => format!("{count}{with}"),
        }
    };
    (0..=neighbourhood.size()).map(term).collect()
}
