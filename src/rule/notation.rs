//! Rules as text.

use std::fmt;
use std::str::FromStr;

use super::{Counts, Rule};
use crate::error::Error;

/// Rules that are known by a name.
pub const NAMED: &[(&str, &str)] = &[
    ("Life", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Day & Night", "B3678/S34678"),
    ("Seeds", "B2/S"),
    ("Life without Death", "B3/S012345678"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Anneal", "B4678/S35678"),
    ("Coral", "B3/S45678"),
    ("Diamoeba", "B35678/S5678"),
    ("DryLife", "B37/S23"),
    ("Maze", "B3/S12345"),
    ("Morley", "B368/S245"),
    ("Pedestrian Life", "B38/S23"),
    ("Replicator", "B1357/S1357"),
];

const EXPECTED: &str = "expected birth and survival counts such as B3/S23, or a name such as HighLife";

impl FromStr for Rule {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let key = simplified(text);
        let named = NAMED.iter().find(|(name, _)| simplified(name) == key);
        parse(&named.map_or(key, |(_, rule)| simplified(rule)))
            .map_err(|cause| Error::Rule { text: text.trim().chars().take(100).collect(), cause: cause.into() })
    }
}

fn simplified(text: &str) -> String {
    text.to_lowercase().replace('&', "and").split_whitespace().collect()
}

fn parse(text: &str) -> Result<Rule, &'static str> {
    if text.contains(':') {
        return Err("bounded grids are not supported");
    }
    let (birth, survival) = if let Some(rest) = text.strip_prefix('b') {
        rest.split_once('s').or_else(|| rest.split_once('/')).unwrap_or((rest, ""))
    } else {
        // Without letters, survival comes first.
        let halves = match text.strip_prefix('s') {
            Some(rest) => rest.split_once('b'),
            None => text.split_once('/'),
        };
        halves.map(|(survival, birth)| (birth, survival)).ok_or(EXPECTED)?
    };
    let rule = Rule { birth: counts(birth)?, survival: counts(survival)? };
    if rule.birth.contains(0) {
        return Err("birth with no neighbours (B0) is not supported");
    }
    Ok(rule)
}

fn counts(text: &str) -> Result<Counts, &'static str> {
    let digits = text.strip_suffix(['/', '_']).unwrap_or(text);
    digits.bytes().try_fold(Counts(0), |Counts(bits), byte| match byte {
        b'0'..=b'8' => Ok(Counts(bits | 1 << (byte - b'0'))),
        b'9' => Err("a cell has only 8 neighbours"),
        _ => Err(EXPECTED),
    })
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "B{}/S{}", self.birth, self.survival)
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..=8).filter(|&count| self.contains(count)).try_for_each(|count| write!(f, "{count}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canonical(text: &str) -> String {
        text.parse::<Rule>().map_or_else(|error| error.to_string(), |rule| rule.to_string())
    }

    #[test]
    fn every_spelling_of_highlife_prints_the_same() {
        for text in ["B36/S23", "b36s23", "23/36", "S23/B36", "s23b36", "B63/S32", "B36/23", "b36_s23", " high life "] {
            assert_eq!(canonical(text), "B36/S23", "{text}");
        }
    }

    #[test]
    fn either_half_may_be_empty() {
        assert_eq!(["B2/S", "/2", "B2", "B/S01"].map(canonical), ["B2/S", "B2/S", "B2/S", "B/S01"]);
    }

    #[test]
    fn names_stand_for_canonical_rules() {
        for (name, rule) in NAMED {
            assert_eq!(canonical(name), *rule);
        }
        assert_eq!(canonical("DayAndNight"), "B3678/S34678");
    }

    #[test]
    fn a_bad_rule_is_quoted_with_its_fault() {
        assert_eq!(canonical("B39/S23"), "rule \"B39/S23\": a cell has only 8 neighbours");
        assert!(canonical("B03/S23").contains("B0"));
        for text in ["", "Frobnicate", "3", "B3/S23/x"] {
            assert!(canonical(text).ends_with(EXPECTED), "{text}");
        }
    }
}
