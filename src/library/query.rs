//! Understanding what people type: `p46 gun`, `c/5 diagonal`, `still life 12 cells`, `Gosper`.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use num_bigint::BigUint;

use super::entry::Entry;
use crate::analysis::{Direction, Kind, Pace};
use crate::number::{grouped, parse_natural};
use crate::rule::{Rule, RuleResolver};

/// One thing that a query asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Filter {
    /// It is of this kind.
    Kind(Kind),
    /// It is small, and takes long to settle or die.
    Methuselah,
    /// It has this period, or its output has.
    Period(BigUint),
    /// It has this speed. One that is not oblique stands for both orthogonal and diagonal.
    Speed(Pace),
    /// It moves in this direction.
    Direction(Direction),
    /// It has this many cells.
    Population(RangeInclusive<u64>),
    /// It fits in a rectangle with these sides, the shorter first.
    Size([u64; 2]),
    /// It was found in this year.
    Year(u16),
    /// It has this code.
    Apgcode(String),
    /// It has this rule, whatever its grid.
    Rule(String),
    /// Its name, its author or its comments have a word that starts so.
    Word(String),
}

/// A filter, with the words that it was read from.
#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// What they mean.
    pub filter: Filter,
    /// Where they are in the query's text.
    pub bytes: Range<usize>,
    /// The words themselves, in lower case.
    pub(super) typed: String,
}

/// A query, as it was understood.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// All of these must hold.
    pub terms: Vec<Term>,
    /// The whole text, in lower case.
    pub(super) phrase: String,
}

/// Words that mean nothing by themselves.
const FILLERS: [&str; 12] = ["a", "an", "the", "by", "of", "with", "in", "from", "and", "speed", "rule", "patterns"];

impl Query {
    /// Reads a query. A word that none of `entries` has is taken for a slip, if one letter would mend it.
    pub fn new(text: &str, entries: &[Entry]) -> Self {
        let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let spans = Vec::from_iter(text.split_whitespace().map(|word| place(word)..place(word) + word.len()));
        let words =
            Vec::from_iter(spans.iter().map(|span| text[span.clone()].trim_end_matches([',', '，']).to_lowercase()));
        let (mut terms, mut first) = (Vec::new(), 0);
        while first < words.len() {
            let understood = |count: usize| Some((count, filter_of(&words.get(first..first + count)?.join(" "))?));
            let (count, filter) =
                (1..=3).rev().find_map(understood).unwrap_or_else(|| (1, word_filter(&words[first], entries)));
            if !FILLERS.contains(&&*words[first]) || count > 1 || words.len() == 1 {
                let (bytes, typed) =
                    (spans[first].start..spans[first + count - 1].end, words[first..first + count].join(" "));
                terms.push(Term { filter, bytes, typed });
            }
            first += count;
        }
        Self { terms, phrase: words.join(" ") }
    }
}

fn kind_names() -> [(Filter, [&'static str; 3]); 9] {
    [
        (Filter::Kind(Kind::StillLife), ["still life", "stilllife", tr!("still-life")]),
        (Filter::Kind(Kind::Oscillator), ["oscillator", "osc", tr!("oscillator")]),
        (Filter::Kind(Kind::Spaceship), ["spaceship", "ship", tr!("spaceship")]),
        (Filter::Kind(Kind::Gun), ["gun", "gun", tr!("gun")]),
        (Filter::Kind(Kind::Puffer), ["puffer", "puffer", tr!("puffer")]),
        (Filter::Kind(Kind::Rake), ["rake", "rake", tr!("rake")]),
        (Filter::Kind(Kind::Dies), ["dies", "dying", tr!("dies")]),
        (Filter::Kind(Kind::Settles), ["settles", "settling", tr!("settles")]),
        (Filter::Methuselah, ["methuselah", "methuselah", tr!("methuselah")]),
    ]
}

/// What one to three words in lower case mean together, if anything.
fn filter_of(phrase: &str) -> Option<Filter> {
    let spaced = phrase.replace(['-', ':', '='], " ");
    let spaced = Vec::from_iter(spaced.split_whitespace()).join(" ");
    let singular = spaced.replace("lives", "life").replace("space ship", "spaceship");
    let is_named =
        |names: &[&str; 3]| names.iter().any(|&name| singular == name || singular.strip_suffix('s') == Some(name));
    let number = |text: &str| parse_natural(text).ok().filter(|_| !text.trim().contains(' '));
    let small = |text: &str| u64::try_from(number(text)?).ok();
    let after = |starts: &[&str]| starts.iter().find_map(|start| spaced.strip_prefix(start));
    if let Some((kind, _)) = kind_names().into_iter().find(|(_, names)| is_named(names)) {
        return Some(kind);
    }
    if let Some(period) = after(&["period", "p", "周期"]).or(spaced.strip_suffix("周期")).and_then(number) {
        return Some(Filter::Period(period));
    }
    let count = ["cells", "cell", "bits", "bit", "个细胞", "细胞"].iter().find_map(|end| spaced.strip_suffix(end));
    if let Some(count) = count.or(after(&["population", "pop"])).map(str::trim) {
        let bound = |starts: [&str; 2]| small(starts.iter().find_map(|start| count.strip_prefix(start))?);
        let fewer = bound(["<", "under"]).map(|most| 0..=most.saturating_sub(1));
        let more = bound([">", "over"]).map(|least| least.saturating_add(1)..=u64::MAX);
        return fewer.or(more).or(small(count).map(|count| count..=count)).map(Filter::Population);
    }
    if let Some([width, height]) = phrase.split_once(['x', '×']).and_then(|(x, y)| Some([small(x)?, small(y)?])) {
        return Some(Filter::Size([width.min(height), width.max(height)]));
    }
    let is_apgcode =
        phrase.split_once('_').is_some_and(|(start, _)| ["xs", "xp", "xq"].iter().any(|it| start.starts_with(it)));
    match phrase {
        "orthogonal" | "正交" => Some(Filter::Direction(Direction::Orthogonal)),
        "diagonal" | "对角" => Some(Filter::Direction(Direction::Diagonal)),
        "oblique" | "knightship" | "knightships" | "斜向" => Some(Filter::Direction(Direction::Oblique)),
        _ if is_apgcode && !phrase.contains(' ') => Some(Filter::Apgcode(phrase.into())),
        _ if let Ok(year @ 1940..=2099) = phrase.parse() => Some(Filter::Year(year)),
        _ if let Some(pace) = Pace::parse(phrase) => Some(Filter::Speed(pace)),
        _ => rule_of(phrase).map(|rule| Filter::Rule(rule.without_grid().to_string())),
    }
}

/// The rule that a phrase spells out or names. Notations that could be plain numbers or words do not count.
fn rule_of(phrase: &str) -> Option<Rule> {
    let is_rule = match RuleResolver::is_spelled_out(phrase) && !phrase.starts_with(char::is_alphabetic) {
        true => phrase.contains('/'),
        false => phrase.len() > 3 && RuleResolver::is_known(phrase),
    };
    Rule::built_in(if is_rule { phrase } else { return None }).ok()
}

fn word_filter(word: &str, entries: &[Entry]) -> Filter {
    const SHORTEST_MENDED: usize = 4;
    let length = word.chars().count();
    if length < SHORTEST_MENDED || entries.iter().any(Entry::word_finder(word)) {
        return Filter::Word(word.into());
    }
    let is_near = |other: &str| other.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(word, other) == 1;
    let is_kind = |names: &[&str; 3]| length > 5 && (is_near(names[0]) || is_near(&format!("{}s", names[0])));
    if let Some((kind, _)) = kind_names().into_iter().find(|(_, names)| is_kind(names)) {
        return kind;
    }
    // A slip leaves the first or the last letter alone, which rules out most words at once.
    let shares_end =
        |other: &&str| other.bytes().next() == word.bytes().next() || other.bytes().last() == word.bytes().last();
    let mut known = entries.iter().flat_map(|entry| entry.names_text().split(|c: char| !c.is_alphanumeric()));
    Filter::Word(known.find(|other| shares_end(other) && is_near(other)).unwrap_or(word).into())
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = |count: u64| message!("count-of-cells", count = grouped(&count));
        f.write_str(&match self {
            Self::Kind(kind) => kind.to_string(),
            Self::Methuselah => tr!("methuselah").into(),
            Self::Period(period) => tr!("of-period", period = grouped(period)),
            Self::Speed(pace) => pace.speed(),
            Self::Direction(direction) => direction.to_string(),
            Self::Population(range) if range.start() == range.end() => cells(*range.start()).to_string(),
            Self::Population(range) if *range.start() == 0 => tr!("cells-at-most", count = cells(*range.end())),
            Self::Population(range) => tr!("cells-at-least", count = cells(*range.start())),
            Self::Size([width, height]) => tr!("within-size", width, height),
            Self::Year(year) => tr!("found-in-year", year),
            Self::Apgcode(code) => code.clone(),
            Self::Rule(rule) => tr!("under-rule", rule),
            Self::Word(word) => format!("“{word}”"),
        })
    }
}
