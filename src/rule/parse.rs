//! Reading rules, in Golly's notations and LifeViewer's.

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::constructors::Constructor;
use super::family::Family;
use super::grid::Grid;
use super::hensel;
use super::life_like::{LifeLike, Notation, WithoutB0};
use super::margolus::Margolus;
use super::marks::Marks;
use super::names::{self, Meaning};
use super::transition::{Neighbourhood, Neighbours, Transition};
use super::{ranged, unsupported};
use crate::locale::Message;

fn expected() -> Message {
    message!("expected-rule")
}

pub(super) const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_encode_padding(false)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

fn simplified(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

/// Splits `B3/S23:T10,8` at its colon, and parses the grid.
pub fn split_grid(text: &str) -> Result<(&str, Option<Grid>), Message> {
    let is_in_a_name = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit()) && names::is_name(text);
    match text.rsplit_once(':').filter(|(_, rest)| !is_in_a_name(rest)) {
        Some((rule, grid)) => Ok((rule.trim(), Grid::parse(&simplified(grid))?)),
        None => Ok((text, None)),
    }
}

/// Reads what comes before the grid: any notation, or a name. It never looks for a file.
pub(super) fn parse_family(text: &str) -> Result<Family, Message> {
    let cause = match parse_notation(text) {
        Ok(family) => return Ok(family),
        Err(cause) => cause,
    };
    if let Some(pair) = parse_alternating(text, parse_family) {
        return pair;
    }
    if let Some(rule) = Constructor::named(text) {
        return Ok(Family::Constructor(rule));
    }
    let named = |name: &str| match names::meaning(name)? {
        Some(Meaning::Notation(rule)) => Ok(Some(rule)),
        Some(Meaning::Unsupported(family)) => Err(unsupported::refusal(unsupported::family_named(family))),
        None => Ok(None),
    };
    let base_of = |name: &str| match named(name)?.map(parse_notation) {
        Some(Ok(Family::LifeLike(base))) => Ok(base),
        _ => Err(cause.clone()),
    };
    match (named(text)?, split_marks(text), split_states(text)) {
        (Some(rule), ..) if split_marks(rule).is_none() => parse_notation(rule),
        (_, Some(("", marks)), _) => Family::marked(LifeLike::life(), marks),
        (_, Some((base, marks)), _) => Family::marked(base_of(base)?, marks),
        (.., Some((base, count))) => generations(base_of(&base)?, count),
        _ => Err(cause),
    }
}

/// Whether `text` spells a rule out. A rule file cannot take the place of such a rule, as it can of a name.
pub(super) fn is_notation(text: &str) -> bool {
    parse_notation(text).is_ok()
}

/// Whether `text` is surely meant in one of the notations that hold commas or a bar, even if it is wrong.
pub(super) fn is_compound(text: &str) -> bool {
    parse_compound(text).is_some()
}

fn parse_compound(text: &str) -> Option<Result<Family, Message>> {
    parse_alternating(text, parse_notation)
        .or_else(|| Some(ranged::parse(text)?.map(|rule| Family::Ranged(rule.into()))))
        .or_else(|| Some(Margolus::parse(&simplified(text))?.map(Family::Margolus)))
}

fn parse_alternating(text: &str, parse: fn(&str) -> Result<Family, Message>) -> Option<Result<Family, Message>> {
    let (first, second) = text.split_once('|')?;
    let pair = || {
        Family::alternating(Family::in_other_order([&parse(first.trim())?, &parse(second.trim())?]).map(Family::clone))
    };
    Some(match second.contains('|') {
        true => Err(message!("only-two-rules-can-alternate")),
        false if first.contains(':') => Err(message!("grid-must-follow-both-rules")),
        false => pair(),
    })
}

pub(super) fn parse_notation(text: &str) -> Result<Family, Message> {
    if let Some(family) = parse_compound(text) {
        return family;
    }
    let life_like = parse_life_like(text, MapOrder::TwoStates).map(Family::LifeLike);
    let base_of = |base: &str| parse_life_like(base, MapOrder::MoreStates);
    match (split_marks(text), split_states(text)) {
        _ if life_like.is_ok() => life_like,
        (Some((base, marks)), _) => Family::marked(base_of(base)?, marks),
        (_, Some((base, count))) => generations(base_of(&base)?, count),
        _ => life_like,
    }
}

fn generations(base: LifeLike, count: &str) -> Result<Family, Message> {
    match count.parse() {
        Ok(2) => Ok(Family::LifeLike(base)),
        Ok(states @ 3..=256) => Ok(Family::Generations {
            base: WithoutB0::new(base).ok_or_else(|| message!("b0-needs-two-states"))?,
            states,
        }),
        _ => Err(message!("generations-bad-state-count")),
    }
}

fn split_marks(text: &str) -> Option<(&str, Marks)> {
    Marks::ALL.into_iter().find_map(|marks| {
        let suffix = format!("{marks:?}");
        let (base, ending) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
        ending.eq_ignore_ascii_case(&suffix).then_some((base, marks))
    })
}

/// Takes the number of states out of `345/2/4`, `12/34/3H`, `B2/S345/C4` or Catagolue's `g4b2s345`.
fn split_states(text: &str) -> Option<(String, &str)> {
    if let Some(rest) = text.strip_prefix(['G', 'g']) {
        let (digits, base) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        if !digits.is_empty() {
            return Some((base.strip_prefix('/').unwrap_or(base).into(), digits));
        }
    }
    let (base, last) = text.rsplit_once('/')?;
    let digits = last.trim().trim_start_matches(['C', 'c', 'G', 'g']).trim_end_matches(['H', 'h', 'V', 'v']);
    let is_count = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    // What is left must be a whole rule: both lists of counts, a Wolfram rule or a MAP rule.
    let is_whole = base.contains(['/', 'S', 's']) || base.starts_with(['W', 'w']) || base.len() > 8;
    (is_count && is_whole).then(|| (format!("{base}{}", last.trim().rsplit(digits).next().unwrap_or_default()), digits))
}

fn parse_life_like(text: &str, order: MapOrder) -> Result<LifeLike, Message> {
    let key = simplified(text);
    let (transition, notation) = match (text.split_at_checked(3), key.strip_prefix('w')) {
        (Some((prefix, table)), _) if prefix.eq_ignore_ascii_case("MAP") => parse_map(table, order)?,
        (_, Some(number)) if number.starts_with(|c: char| c.is_ascii_digit()) => parse_wolfram(number)?,
        _ => parse_birth_survival(&key)?,
    };
    Ok(LifeLike { transition, notation })
}

/// The order of the bits in a hexagonal MAP rule. Golly numbers them in one way for two states, and in another for
/// more.
#[derive(Clone, Copy)]
pub(super) enum MapOrder {
    /// S, SE, W, C, E, NW, N.
    TwoStates,
    /// Reading order, as in the other neighbourhoods.
    MoreStates,
}

/// The 3×3 arrangements that a MAP rule lists, in its order.
pub(super) fn map_cases(neighbourhood: Neighbourhood, order: MapOrder) -> impl Iterator<Item = Neighbours> {
    let cases = Neighbours::all().filter(move |cells| cells.0 & !(neighbourhood.mask() | Neighbours::CENTRE) == 0);
    cases.map(move |Neighbours(cells)| match (neighbourhood, order) {
        (Neighbourhood::Hexagonal, MapOrder::TwoStates) => {
            Neighbours(cells >> 7 | cells & 0b000_111_000 | (cells & 0b11) << 7)
        }
        _ => Neighbours(cells),
    })
}

fn parse_map(table: &str, order: MapOrder) -> Result<(Transition, Notation), Message> {
    fn expected() -> Message {
        message!("map-rule-wrong-length")
    }
    let bytes = BASE64.decode(table.trim()).map_err(|_| expected())?;
    let neighbourhood =
        Neighbourhood::ALL.into_iter().find(|kind| 2 << kind.size() == 8 * bytes.len()).ok_or_else(expected)?;
    let mut lives = [false; 512];
    for (bit, cells) in map_cases(neighbourhood, order).enumerate() {
        lives[usize::from(cells.0)] = bytes[bit / 8] << (bit % 8) >= 0x80;
    }
    let mask = neighbourhood.mask() | Neighbours::CENTRE;
    Ok((Transition::from_fn(|cells| lives[usize::from(cells.0 & mask)]), Notation::Map(neighbourhood)))
}

/// Parses the number of a one-dimensional rule. Such a rule draws its history downward: the three cells above decide a
/// birth, and nothing dies.
fn parse_wolfram(number: &str) -> Result<(Transition, Notation), Message> {
    let number = number.parse().ok().filter(|number: &u8| number.is_multiple_of(2));
    let number = number.ok_or_else(|| message!("wolfram-bad-number"))?;
    Ok((Transition::from_fn(|cells| cells.is_alive() || number >> (cells.0 >> 6) & 1 == 1), Notation::Wolfram(number)))
}

fn parse_birth_survival(text: &str) -> Result<(Transition, Notation), Message> {
    let (text, neighbourhood) = match (text.strip_suffix('h'), text.strip_suffix('v')) {
        (Some(text), _) => (text, Neighbourhood::Hexagonal),
        (_, Some(text)) => (text, Neighbourhood::VonNeumann),
        _ => (text, Neighbourhood::Moore),
    };
    let (birth, survival) = split_halves(text).ok_or_else(expected)?;
    let halves = [parse_terms(birth, neighbourhood)?, parse_terms(survival, neighbourhood)?];
    let lives =
        |cells: Neighbours| halves[usize::from(cells.is_alive())].iter().any(|term| term.covers(cells, neighbourhood));
    Ok((Transition::from_fn(lives), Notation::BirthSurvival(neighbourhood)))
}

/// Splits a rule into its birth counts and its survival counts. If only one half has its `B` or `S`, the other half is
/// of the other kind. If neither has, survival comes first.
fn split_halves(text: &str) -> Option<(&str, &str)> {
    let is_labelled = text.starts_with(['b', 's']);
    let second_label = text.char_indices().skip(1).find(|&(_, c)| is_labelled && matches!(c, 'b' | 's'));
    let (first, second) = match second_label {
        Some((place, _)) => text.split_at(place),
        None => text.split_once('/').or(is_labelled.then_some((text, "")))?,
    };
    let is_birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if is_birth_first { (first, second) } else { (second, first) };
    Some((birth.strip_prefix('b').unwrap_or(birth), survival.strip_prefix('s').unwrap_or(survival)))
}

/// A neighbour count such as `3`, `3ai` or `3-ai`. Letters select its arrangements, or after `-` exclude them.
struct CountTerm<'a> {
    count: u32,
    letters: &'a str,
    is_negated: bool,
}

impl CountTerm<'_> {
    fn covers(&self, cells: Neighbours, neighbourhood: Neighbourhood) -> bool {
        let is_named = || hensel::letter(cells, neighbourhood).is_some_and(|letter| self.letters.contains(letter));
        neighbourhood.count(cells) == self.count && (self.letters.is_empty() || is_named() != self.is_negated)
    }
}

fn parse_terms(text: &str, neighbourhood: Neighbourhood) -> Result<Vec<CountTerm<'_>>, Message> {
    let mut rest = text.strip_suffix(['/', '_']).unwrap_or(text);
    let mut terms = Vec::new();
    while let Some(first) = rest.chars().next() {
        let count = first.to_digit(10).ok_or_else(expected)?;
        if count > neighbourhood.size() {
            return Err(message!("neighbour-count-too-large", size = neighbourhood.size()));
        }
        let after = rest[1..].strip_prefix('-');
        let tail = after.unwrap_or(&rest[1..]);
        let letters;
        (letters, rest) = tail.split_at(tail.find(|c: char| !c.is_ascii_lowercase()).unwrap_or(tail.len()));
        if !letters.is_empty() && neighbourhood == Neighbourhood::VonNeumann {
            return Err(message!("letters-need-more-neighbours"));
        }
        if let Some(letter) = letters.chars().find(|letter| !hensel::letters(count, neighbourhood).contains(letter)) {
            return Err(message!("no-such-arrangement", count, letter));
        }
        terms.push(CountTerm { count, letters, is_negated: after.is_some() });
    }
    Ok(terms)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule::{Rule, presets};

    fn canonical(text: &str) -> String {
        Rule::built_in(text).map_or_else(|error| error.to_string(), |rule| rule.to_string())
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

    /// The right-hand sides are what Golly prints.
    #[test]
    fn every_family_and_grid_prints_as_in_golly() {
        for (text, printed) in [
            ("B4-qjrtwz/S", "B4aceikny/S"),
            ("B2-3/S", "B23/S"),
            ("B2cea/S2ceak", "B2ace/S2-in"),
            ("B1c/S1-c", "B1c/S1e"),
            ("B2a2c/S", "B2ac/S"),
            ("12/2-a", "B2-a/S12"),
            ("b2/s34h", "B2/S34H"),
            ("b013/s4v", "B013/S4V"),
            ("w30:t9,5", "W30:T9,5"),
            ("MAPFgFoF2gXgH5oF4B+gH4A6A==", "MAPFgFoF2gXgH5oF4B+gH4A6A"),
            ("Life:T30", "B3/S23:T30,30"),
            ("Life:P0,0", "B3/S23"),
            ("Life:T30-35,20", "B3/S23:T30-5,20"),
            ("Life:K30,20", "B3/S23:K30,20*"),
            ("Life:K30*-5,20", "B3/S23:K30*+1,20"),
            ("Life:K31*+1,20", "B3/S23:K31*,20"),
            ("Life:s43", "B3/S23:S43"),
            ("B2/S345/C4", "345/2/4"),
            ("b2s/3:t9,5", "/2/3:T9,5"),
            ("12/34/3h", "12/34/3H"),
            ("B34/S12H/G256", "12/34/256H"),
            ("23/3/2", "B3/S23"),
            ("MAPFgFoF2gXgH5oF4B+gH4A6A/7", "MAPFgFoF2gXgH5oF4B+gH4A6A/7"),
            ("b3s23history", "LifeHistory"),
            ("HighLifeHistory", "B36/S23History"),
            ("History", "LifeHistory"),
            ("r2b000060s000170", "R2,C0,S5-7,9,B6-7"),
            ("g3r2b800001s000002z", "R2,C3,S0,2,B1,24"),
            ("NW1,NN2,NE1,WW-3,ME0,EE2,SW1,SS2,SE1,HI3,RS3,RS99,RB4,RB5", "R1,C3,S3,B4-5,NW121B02121"),
            ("b3/s23super:t31,20", "LifeSuper:T31,20"),
            ("B03/S238Investigator", "B03/S238Investigator"),
            ("modJvN-32", "Hutton32"),
            ("r2,c1,m0,s3..7,b4..5,nn", "R2,C0,M0,S3..7,B4..5,NN"),
            ("5,34,45,34,58:T3,0", "R5,C0,M1,S34..58,B34..45,NM:T10,10"),
            ("5,34,45,34,58:P0", "R5,C0,M1,S34..58,B34..45,NM:P10,10"),
            ("g4r2b7t8s6t9", "R2,C4,M1,S6..9,B7..8,NM"),
            ("R2, C2, S9,4-6,7,5, B, NM", "R2,C0,S4-7,9,B"),
            ("R1,C3,S2,B3,NW121202121,011H", "R1,C3,S2,B3,NW121202121,011H"),
        ] {
            assert_eq!(canonical(text), printed);
        }
    }

    #[test]
    fn lifeviewers_families_print_in_one_form() {
        for (text, printed) in [
            ("b2o3m56/s2om4oh", "B2o3m56/S2-p4oH"),
            ("B2omp/S3-om/3H", "3p/2/3H"),
            ("Life | 23/36:T8", "B3/S23|B36/S23:T8,8"),
            ("MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"),
        ] {
            assert_eq!(canonical(text), printed);
        }
    }

    #[test]
    fn names_stand_for_canonical_rules() {
        for (name, rule) in presets() {
            assert_eq!(canonical(name), rule);
        }
        assert_eq!(canonical("DayAndNight"), "B3678/S34678");
    }

    #[test]
    fn a_bad_rule_is_quoted_with_the_cause() {
        assert_eq!(canonical("B39/S23"), "rule \"B39/S23\": a cell has only 8 neighbours");
        for (text, cause) in [
            ("B5/S2V", "only 4 neighbours"),
            ("B1a/S", "1a"),
            ("B2a/S1H", "2a"),
            ("B2o/S1V", "letters"),
            ("W31", "even"),
            ("MAPAAAA", "86"),
            ("Life:S30,20", "sphere"),
            ("Life:K30,0", "infinite"),
            ("Life:T3+1,4+1", "one pair"),
            ("Life:T2000000001", "at most"),
            ("Life:X5", "expected a grid"),
            ("23/3/257", "256 states"),
            ("B03/S23History", "B0"),
            ("B03/S23Super", "B0"),
            ("R501,C0,S1,B2", "the range R must be from 1 to 500"),
            ("R0,C0,S1,B2", "the range R"),
            ("R251,C0,S1,B2,NL", "with NL, the range R must be from 1 to 250"),
            ("R51,C0,S1,B2,NG", "from 1 to 50"),
            ("R2,C257,S1,B2", "states C must be from 0 to 256"),
            ("R2,C0,M2,S1..2,B2..3,NM", "M, which"),
            ("R2,C0,S25,B2", "S has 25, but a count in this neighbourhood is at most 24"),
            ("2,3,26,1,4", "B has 3..26"),
            ("R2,C0,S5-3,B2", "ends before it starts"),
            ("R2,C0,S5,B2x", "B has \"2x\""),
            ("R2,C0,S5,S6,B2", "S is given twice"),
            ("R2,C3,S1,B0", "B0"),
            ("R2,C0,S1,B2,NQ", "the neighbourhood N"),
            ("R2,C0,S1,B2,NM,P", "chance"),
            ("R2,C0,S1,B2,N@fff", "N@ takes 6"),
            ("R1,C0,S1,B2,NW1234", "NW takes 9"),
            ("R1,C3,S1,B2,NW111101111,01", "weights of the states"),
            ("R2,C0,S1,B2:K30*,20", "a plane (P) or a torus (T)"),
            ("M0,1,2", "16 entries"),
            ("M0,1,2,16,4,5,6,7,8,9,10,11,12,13,14,15", "entry 3"),
            ("M15,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15", "entry 0"),
            ("BBM:T31,20", "even"),
            ("B3/S23|B03/S23", "B0"),
            ("B3/S23|B2/S34H", "alike"),
            ("23/3/4|23/3/5", "alike"),
            ("R2,C0,S1,B2|R3,C0,S1,B2", "alike"),
            ("B3/S23|B2/S|B1/S", "only two"),
            ("JvN29|JvN29", "can alternate"),
            ("Frobnicate", "not a known rule, and no Frobnicate.rule was found in"),
        ] {
            assert!(canonical(text).contains(cause), "{}", canonical(text));
        }
        for text in ["", "../Rules/Codd", "/etc/passwd", "B3/S23/x"] {
            assert!(canonical(text).ends_with(&expected().to_string()), "{text}");
        }
    }
}
