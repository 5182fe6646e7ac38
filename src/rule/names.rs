//! The names that people use for rules.

use crate::locale::Message;

use std::collections::HashMap;
use std::sync::LazyLock;

/// The rules that the window offers, each with its name and as it prints.
const PRESETS: &[(&str, &str)] = &[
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
    ("Just Friends", "B2-a/S12"),
    ("tlife", "B3/S2-i34q"),
    ("LifeHistory", "LifeHistory"),
    ("Brian's Brain", "/2/3"),
    ("Star Wars", "345/2/4"),
    ("WireWorld", "WireWorld"),
    ("Langton's Loops", "Langtons-Loops"),
    ("LifeSuper", "LifeSuper"),
    ("LifeInvestigator", "LifeInvestigator"),
    ("Bosco's Rule", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Factorio", "R3,C0,S2,B3,N+"),
    ("Hex Life", "B2o3m56/S2-p4oH"),
    ("Dotlesslife", "B3/S23|B/S12345678"),
    ("BBM", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"),
    ("Critters", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"),
    ("JvN29", "JvN29"),
    ("Nobili32", "Nobili32"),
    ("Hutton32", "Hutton32"),
];

/// The name of each rule that the window offers, with the rule as it prints.
pub fn presets() -> impl Iterator<Item = (&'static str, &'static str)> {
    PRESETS.iter().copied()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Notation(&'static str),
    /// The name is that of a rule in this family, which lifescope cannot run.
    Unsupported(&'static str),
}

type Entry = (&'static str, Meaning);

/// Every name, with its meaning: the presets, and then `names.txt`. Each line of that file is a notation, or a family
/// in brackets, and then `=` and its names.
fn entries() -> impl Iterator<Item = Entry> {
    let lines = include_str!("names.txt").lines().filter_map(|line| line.split_once(" = "));
    let listed = lines.flat_map(|(rule, names)| {
        let family = rule.strip_prefix('(').and_then(|rule| rule.strip_suffix(')'));
        names.split("; ").map(move |name| (name, family.map_or(Meaning::Notation(rule), Meaning::Unsupported)))
    });
    presets().map(|(name, rule)| (name, Meaning::Notation(rule))).chain(listed)
}

/// The form in which names are compared. It ignores differences in case, spacing and punctuation.
fn key(name: &str) -> String {
    name.to_lowercase().replace('&', "and").chars().filter(|c| c.is_alphanumeric()).collect()
}

fn similar(name: &str) -> &'static [Entry] {
    static BY_KEY: LazyLock<HashMap<String, Vec<Entry>>> = LazyLock::new(|| {
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for entry in entries() {
            // `&` may be spelled out, or dropped as punctuation.
            if entry.0.contains('&') {
                by_key.entry(key(&entry.0.replace('&', ""))).or_default().push(entry);
            }
            by_key.entry(key(entry.0)).or_default().push(entry);
        }
        by_key
    });
    BY_KEY.get(&key(name)).map_or(&[], Vec::as_slice)
}

pub(super) fn is_name(text: &str) -> bool {
    !similar(text).is_empty()
}

pub(super) fn are_alike(first: &str, second: &str) -> bool {
    key(first) == key(second)
}

/// Looks up a name. Case and punctuation matter only between names that differ in nothing else, such as Conway and
/// Conway++.
pub(super) fn meaning(text: &str) -> Result<Option<Meaning>, Message> {
    let all = similar(text);
    let tests: [fn(&str, &str) -> bool; 3] = [|a, b| a == b, str::eq_ignore_ascii_case, |_, _| true];
    for is_alike in tests {
        let mut alike = all.iter().filter(|(name, _)| is_alike(name, text.trim()));
        let Some(&(first, meaning)) = alike.next() else { continue };
        return match alike.find(|(_, other)| *other != meaning) {
            Some((second, _)) => Err(message!("ambiguous-rule", first, second)),
            None => Ok(Some(meaning)),
        };
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::parse::parse_family;

    #[test]
    fn every_name_stands_for_its_own_rule() {
        for (name, meaning) in entries().filter(|&(name, _)| !["WireWorld", "Langton's Loops"].contains(&name)) {
            match meaning {
                Meaning::Notation(rule) => assert_eq!(parse_family(name), Ok(parse_family(rule).expect(name))),
                Meaning::Unsupported(family) => {
                    assert!(parse_family(name).unwrap_err().to_string().contains(family), "{name}")
                }
            }
        }
    }
}
