//! Printing rules, in Golly's canonical form.

use std::fmt;

use base64::Engine;

use super::parse::{BASE64, HISTORY, map_cases};
use super::{Neighbourhood, Neighbours, Notation, Rule, States, Transition, hensel};

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.states, self.family) {
            (States::File(file), _) => f.write_str(&file.name)?,
            (States::History, _) if self.transition == Transition::life() => write!(f, "Life{HISTORY}")?,
            (States::History, _) => write!(f, "{}{HISTORY}", self.two_state_text())?,
            (States::Generations(count), Notation::BirthSurvival(neighbourhood)) => {
                let [birth, survival] = self.counts(neighbourhood);
                write!(f, "{survival}/{birth}/{count}{}", suffix(neighbourhood))?;
            }
            (States::Generations(count), _) => write!(f, "{}/{count}", self.two_state_text())?,
            (States::Two, _) => f.write_str(&self.two_state_text())?,
        }
        self.grid.iter().try_for_each(|grid| write!(f, ":{grid}"))
    }
}

fn suffix(neighbourhood: Neighbourhood) -> &'static str {
    ["", "H", "V"][neighbourhood as usize]
}

impl Rule {
    fn counts(&self, neighbourhood: Neighbourhood) -> [String; 2] {
        [false, true].map(|alive| terms(&self.transition, alive, neighbourhood))
    }

    fn two_state_text(&self) -> String {
        match self.family {
            Notation::Wolfram(number) => format!("W{number}"),
            Notation::Map(neighbourhood) => {
                let bits: Vec<u8> =
                    map_cases(neighbourhood).map(|cells| u8::from(self.transition.lives(cells))).collect();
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

    /// MCell's game and rule string, if it has this rule.
    pub(crate) fn as_mcell(&self) -> Option<(&'static str, String)> {
        let [birth, survival] = self.counts(Neighbourhood::Moore);
        self.transition.by_count().filter(|_| self.family == Notation::BirthSurvival(Neighbourhood::Moore))?;
        match self.states {
            States::Two => Some(("Life", format!("{survival}/{birth}"))),
            States::Generations(count) => Some(("Generations", format!("{survival}/{birth}/{count}"))),
            States::History | States::File(_) => None,
        }
    }
}

/// Each count in its shortest form, preferring the one without a minus.
fn terms(transition: &Transition, alive: bool, neighbourhood: Neighbourhood) -> String {
    let living: Vec<Neighbours> =
        Neighbours::all().filter(|&cells| cells.is_alive() == alive && transition.lives(cells)).collect();
    let term = |count| {
        let seen: Vec<_> = living
            .iter()
            .filter(|&&cells| neighbourhood.count(cells) == count)
            .map(|&cells| hensel::letter(cells))
            .collect();
        let (with, without): (String, String) =
            hensel::letters(count).partition(|&letter| seen.contains(&Some(letter)));
        match () {
            () if seen.is_empty() => String::new(),
            () if without.is_empty() || neighbourhood != Neighbourhood::Moore => count.to_string(),
            () if without.len() + 1 < with.len() => format!("{count}-{without}"),
            () => format!("{count}{with}"),
        }
    };
    (0..=neighbourhood.size()).map(term).collect()
}
