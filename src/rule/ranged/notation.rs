//! Reading and printing ranged rules.
//!
//! Larger than Life has one interval for each of S and B: `R5,C0,M1,S34..58,B34..45,NM`. HROT has
//! lists: `R2,C2,S4-7,9,B4,11-12,NB`.

use std::fmt;

use super::definition::{Counts, Ranged, joined};
use super::dialects;
use super::neighbourhood::{Neighbourhood, NeighbourhoodKind};
use crate::locale::Message;

const LONGEST_TEXT: usize = 1999;
fn expected() -> Message {
    message!("expected-ltl-rule")
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` starts as `R5,` does.
pub fn starts_as_ranged(text: &str) -> bool {
    text.strip_prefix(['R', 'r']).and_then(|rest| rest.split_once(',')).is_some_and(|(range, _)| is_number(range))
}

/// Whether `text` could stand between two commas of such a rule.
pub fn is_ranged_item(text: &str) -> bool {
    let Some(neighbourhood) = text.strip_prefix(['N', 'n']) else {
        let counts = text.strip_prefix(|c: char| "CMSB".contains(c.to_ascii_uppercase())).unwrap_or(text);
        return counts.chars().all(|c| c.is_ascii_digit() || c == '.' || c == '-');
    };
    let mut rest = neighbourhood.chars();
    match rest.next().and_then(NeighbourhoodKind::of_letter) {
        Some(NeighbourhoodKind::Custom | NeighbourhoodKind::Weighted) => {
            rest.all(|c| c.is_ascii_hexdigit() || "HhLl".contains(c))
        }
        kind => kind.is_some() && rest.next().is_none(),
    }
}

/// Parses a ranged rule in any of its notations. Returns `None` if `text` is not meant as such a rule.
pub fn parse(text: &str) -> Option<Result<Ranged, Message>> {
    let text: String = text.split_whitespace().collect();
    let lower = text.to_ascii_lowercase();
    let has_labels = lower
        .strip_prefix('r')
        .and_then(|rest| rest.split_once(','))
        .is_some_and(|(range, rest)| is_number(range) && rest.starts_with(['c', 'm', 's', 'b']));
    if has_labels {
        return Some(parse_labelled(&text));
    }
    Some(dialects::translated(&lower)?.and_then(|text| parse_labelled(&text)))
}

/// What follows each of the labels R, C, M, S and B, with the items after it that have no label.
fn labelled_lists(text: &str) -> Result<[Option<Vec<&str>>; 5], Message> {
    let mut lists: [Option<Vec<&str>>; 5] = Default::default();
    let mut last = 0;
    for item in text.split(',') {
        match item.get(..1).and_then(|label| "RCMSB".find(&label.to_ascii_uppercase())) {
            Some(index) if lists[index].is_some() => return Err(message!("item-is-given-twice", item = &item[..1])),
            Some(index) => {
                lists[index] = Some(vec![&item[1..]]);
                last = index;
            }
            None if item.eq_ignore_ascii_case("P") => return Err(message!("stochastic-rules-unsupported")),
            None => lists[last].get_or_insert_default().push(item),
        }
    }
    Ok(lists)
}

fn parse_labelled(text: &str) -> Result<Ranged, Message> {
    if text.len() > LONGEST_TEXT {
        return Err(message!("rule-too-long", longest_text = LONGEST_TEXT));
    }
    let (text, kind) = text.split_once(",N").or(text.split_once(",n")).unwrap_or((text, "M"));
    let mut after_n = kind.chars();
    let kind = after_n.next().and_then(NeighbourhoodKind::of_letter);
    let kind = kind.ok_or(message!("ltl-unknown-neighbourhood", letters = NeighbourhoodKind::LETTERS))?;

    let [range, states, middle, survival, birth] = labelled_lists(text)?;
    let number = |list: Option<Vec<&str>>, what: Message, least, most| match list.as_deref().unwrap_or(&["0"]) {
        [text] if text.parse().is_ok_and(|number: u32| (least..=most).contains(&number)) => {
            Ok(text.parse().unwrap_or(0))
        }
        _ => Err(message!("ltl-value-out-of-range", what, least, most)),
    };
    let with_shape = if kind.longest_range() < 500 {
        message!("with-neighbourhood", letter = kind.letter())
    } else {
        Message::of("")
    };
    let range = number(range, message!("ltl-range-label", with_shape), 1, kind.longest_range())?;
    let states = number(states, message!("ltl-states-label"), 0, 256)?.max(2) as u16;
    let (survival, birth) = survival.zip(birth).ok_or_else(expected)?;
    let has_intervals = middle.is_some() || survival[0].contains("..");
    let counts_itself = number(middle, message!("ltl-middle-label"), 0, 1)? == 1;

    let mut neighbourhood =
        Neighbourhood { kind, range, listed: Vec::new(), tiling: NeighbourhoodKind::Moore, counts_itself };
    let state_weights = parse_digits(after_n.as_str(), &mut neighbourhood, states)?;
    let weight_sums = neighbourhood.places().fold([0; 2], |[negative, positive], [x, y]| {
        let weight = i64::from(neighbourhood.weight(x, y));
        [negative + weight.min(0), positive + weight.max(0)]
    });
    let digits = after_n.as_str().into();
    let mut rule = Ranged {
        neighbourhood,
        states,
        state_weights,
        birth: Counts::new(),
        survival: Counts::new(),
        weight_sums,
        has_intervals,
        digits,
    };
    rule.survival = parse_counts('S', &survival, &rule)?;
    rule.birth = parse_counts('B', &birth, &rule)?;
    if rule.has_b0() && states > 2 { Err(message!("b0-needs-two-states")) } else { Ok(rule) }
}

fn parse_counts(label: char, items: &[&str], rule: &Ranged) -> Result<Counts, Message> {
    if rule.has_intervals && (items.len() > 1 || items == [""]) {
        return Err(message!("ltl-expected-one-interval", label));
    }
    let run = |item: &&str| {
        let (first, last) = item.split_once("..").or(item.split_once('-')).unwrap_or((item, item));
        if !is_number(first) || !is_number(last) {
            return Err(message!("ltl-bad-count", label, item = format!("{:?}", item)));
        }
        match [first, last].map(|count| count.parse().unwrap_or(i64::MAX)) {
            [first, last] if first.max(last) > rule.largest_count() => {
                Err(message!("ltl-count-too-large", label, item, largest_count = rule.largest_count()))
            }
            [first, last] if first > last => Err(message!("ltl-backward-interval", label, item)),
            [first, last] => Ok(first..=last),
        }
    };
    let runs: Counts = items.iter().filter(|item| !item.is_empty()).map(run).collect::<Result<_, _>>()?;
    Ok(joined(runs.into_iter()))
}

/// Reads the digits after a neighbourhood's letter into `neighbourhood`. Returns the weights of the states, if there
/// are any.
fn parse_digits(text: &str, neighbourhood: &mut Neighbourhood, states: u16) -> Result<Vec<u8>, Message> {
    let kind = neighbourhood.kind;
    let cells = (2 * neighbourhood.range as usize + 1).pow(2);
    match (kind, text) {
        (.., ",P" | ",p") => return Err(message!("stochastic-rules-unsupported")),
        (NeighbourhoodKind::Custom | NeighbourhoodKind::Weighted, _) => {}
        (_, "") => return Ok(Vec::new()),
        _ => return Err(message!("ltl-text-after-neighbourhood", letter = kind.letter())),
    }
    let mut tilings = text.matches(['H', 'h', 'L', 'l']).flat_map(str::chars).filter_map(NeighbourhoodKind::of_letter);
    neighbourhood.tiling = tilings.next_back().unwrap_or(NeighbourhoodKind::Moore);
    let digits = |text: &str| -> Option<Vec<u8>> {
        let text = text.strip_suffix(['H', 'h', 'L', 'l']).unwrap_or(text);
        text.chars().map(|c| Some(c.to_digit(16)? as u8)).collect()
    };
    let (of_cells, of_states) = text.split_once(',').map_or((text, None), |(cells, states)| (cells, Some(states)));
    let signed = |number: u8, sign: u8| if number & sign == 0 { number as i8 } else { -((number - sign) as i8) };
    neighbourhood.listed = match (kind, digits(of_cells).unwrap_or_default()) {
        (NeighbourhoodKind::Custom, digits) if digits.len() == cells / 4 && of_states.is_none() => {
            let mut bits: Vec<i8> =
                digits.iter().flat_map(|digit| [3, 2, 1, 0].map(|bit| (digit >> bit & 1) as i8)).collect();
            bits.insert(cells / 2, 0);
            bits
        }
        (NeighbourhoodKind::Custom, _) => return Err(message!("ltl-wrong-mask-length", digits = cells / 4)),
        (_, digits) if digits.len() == cells => digits.iter().map(|&digit| signed(digit, 8)).collect(),
        (_, digits) if digits.len() == 2 * cells => {
            digits.chunks(2).map(|it| signed(it[0] << 4 | it[1], 0x80)).collect()
        }
        _ => return Err(message!("ltl-wrong-weights-length", digits = cells, twice = 2 * cells)),
    };
    let state_weights =
        of_states.map_or(Some(Vec::new()), |text| digits(text).filter(|it| it.len() == usize::from(states)));
    state_weights.ok_or(message!("ltl-wrong-state-weights", states))
}

/// The rule as MCell's Larger than Life game writes it, if that game has the rule.
pub fn as_mcell(rule: &Ranged) -> Option<String> {
    let Neighbourhood { kind, range, .. } = rule.neighbourhood;
    (rule.has_intervals && range <= 10 && matches!(kind, NeighbourhoodKind::Moore | NeighbourhoodKind::VonNeumann))
        .then(|| rule.to_string())
}

impl fmt::Display for Ranged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Neighbourhood { kind, range, counts_itself, .. } = self.neighbourhood;
        write!(f, "R{range},C{}", if self.states == 2 { 0 } else { self.states })?;
        if self.has_intervals {
            write!(f, ",M{}", u8::from(counts_itself))?;
        }
        for (label, runs) in [('S', &self.survival), ('B', &self.birth)] {
            let runs = runs.iter().map(|run| match (run.start(), run.end()) {
                (first, last) if self.has_intervals => format!("{first}..{last}"),
                (first, last) if first == last => first.to_string(),
                (first, last) => format!("{first}-{last}"),
            });
            write!(f, ",{label}{}", runs.collect::<Vec<_>>().join(","))?;
        }
        if self.has_intervals || kind != NeighbourhoodKind::Moore {
            write!(f, ",N{}{}", kind.letter(), self.digits)?;
        }
        Ok(())
    }
}
