//! Other programs' notations for ranged rules. Each is read by translating it into Golly's.

use super::definition::{Counts, Ranged};
use super::neighbourhood::NeighbourhoodKind;
use crate::locale::Message;

/// The rule in Golly's notation. `text` is in lower case, with no spaces. `None` if it is in none of these notations.
pub fn translated(text: &str) -> Option<Result<String, Message>> {
    from_intervals(text).or_else(|| from_hexadecimal(text)).map(Ok).or_else(|| from_weighted_life(text))
}

/// Translates Kellie Evans's `5,34,45,34,58`, or Catagolue's `r5b34t45s34t58`.
fn from_intervals(text: &str) -> Option<String> {
    let numbers: Vec<&str> = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
    let (states, [range, b1, b2, s1, s2]) = match (&*text.replace(|c: char| c.is_ascii_digit(), ""), &numbers[..]) {
        (",,,," | "rbtst", &[range, b1, b2, s1, s2]) => ("0", [range, b1, b2, s1, s2]),
        ("grbtst", &[states, range, b1, b2, s1, s2]) => (states, [range, b1, b2, s1, s2]),
        _ => return None,
    };
    Some(format!("R{range},C{states},M1,S{s1}..{s2},B{b1}..{b2},NM"))
}

/// Translates Catagolue's `r2b000060s000170`. The lowest bit of each number stands for a count of 1, and a final `z`
/// means survival with no neighbours.
fn from_hexadecimal(text: &str) -> Option<String> {
    let (states, rest) = text.split_once('r')?;
    let states: u16 = if states.is_empty() { 0 } else { states.strip_prefix('g')?.parse().ok()? };
    let (range, rest) = rest.split_once('b')?;
    let (birth, survival) = rest.split_once('s')?;
    let range = usize::from(range.parse::<u8>().ok()?);
    let counts = |digits: &str| {
        let digits: Vec<u32> = digits.chars().rev().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        let counts = (0..4 * digits.len()).filter(|bit| digits[bit / 4] >> (bit % 4) & 1 == 1);
        (digits.len() == range * (range + 1)).then(|| listed(counts.map(|bit| bit as i64 + 1)))
    };
    let (survival, alone) = survival.strip_suffix('z').map_or((survival, ""), |digits| (digits, "0,"));
    Some(format!("R{range},C{states},S{alone}{},B{}", counts(survival)?, counts(birth)?))
}

/// Translates MCell's Weighted Life, which has a weight for each of the nine cells, `HI` states, and an `RS` or `RB`
/// for each sum.
fn from_weighted_life(text: &str) -> Option<Result<String, Message>> {
    const PLACES: [&str; 9] = ["nw", "nn", "ne", "ww", "me", "ee", "sw", "ss", "se"];
    let mut weights = [0; 9];
    let mut states = 0;
    let mut survival = Vec::new();
    let mut birth = Vec::new();
    if !text.contains(',') {
        return None;
    }
    for item in text.trim_end_matches(',').split(',') {
        let (label, number) = item.split_at_checked(2)?;
        let number = i64::from(number.parse::<i32>().ok()?);
        match label {
            "hi" => states = number,
            "rs" => survival.push(number),
            "rb" => birth.push(number),
            _ => weights[PLACES.iter().position(|&place| place == label)?] = number,
        }
    }
    let heaviest = weights.iter().map(|weight| weight.abs()).max()?;
    if heaviest > 127 || survival.iter().chain(&birth).any(|&sum| sum < 0) {
        return Some(Err(message!("weighted-life-out-of-range")));
    }
    let digits = weights.map(|weight| match heaviest {
        ..8 => format!("{:X}", weight.abs() + 8 * i64::from(weight < 0)),
        _ => format!("{:02X}", weight.abs() + 128 * i64::from(weight < 0)),
    });
    let largest_sum: i64 = weights.iter().filter(|&&weight| weight > 0).sum();
    let [survival, birth] = [survival, birth].map(|sums| listed(sums.into_iter().filter(|&sum| sum <= largest_sum)));
    Some(Ok(format!("R1,C{states},S{survival},B{birth},NW{}", digits.concat())))
}

fn listed(counts: impl Iterator<Item = i64>) -> String {
    Vec::from_iter(counts.map(|count| count.to_string())).join(",")
}

/// Catagolue's name for the rule without its number of states, if it has one.
pub fn as_catagolue(rule: &Ranged) -> Option<String> {
    let range = rule.neighbourhood.range;
    if rule.neighbourhood.kind != NeighbourhoodKind::Moore || range < 2 || rule.has_b0() {
        return None;
    }
    let own_weight = i64::from(rule.neighbourhood.counts_itself);
    if let ([birth], [survival]) = (&rule.birth[..], &rule.survival[..]) {
        let [least, most] = [survival.start(), survival.end()].map(|count| (count + 1 - own_weight).max(1));
        return Some(format!("r{range}b{}t{}s{least}t{most}", birth.start(), birth.end()));
    }
    let has = |runs: &Counts, count: i64| runs.iter().any(|run| run.contains(&count));
    let digits = |runs: &Counts, own_weight: i64| {
        let digit =
            |place: i64| (0..4).map(|bit| u8::from(has(runs, 4 * place + bit + 1 + own_weight)) << bit).sum::<u8>();
        String::from_iter((0..i64::from(range * (range + 1))).rev().map(|place| format!("{:x}", digit(place))))
    };
    let alone = if has(&rule.survival, own_weight) { "z" } else { "" };
    (range <= 5).then(|| format!("r{range}b{}s{}{alone}", digits(&rule.birth, 0), digits(&rule.survival, own_weight)))
}
