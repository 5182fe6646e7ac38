//! The quick route against the general one, which shares no stepping and no bookkeeping with it.

use std::collections::BTreeMap;

use super::general::outcome;
use super::growth_codes::{ASSUMED_AGE, Replicators, other_growth, replicators};
use super::quick::{QuickOutcome, QuickRoute};
use super::soup::{SoupRecipe, Soups};
use crate::options::Options;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::testing::oracle;

type Counts = BTreeMap<String, u64>;

fn empty(rule: &str) -> Pattern {
    Options::new().memory_limit(64 << 20).rule(rule.parse().unwrap()).empty().unwrap()
}

/// `None` if the quick route gives up.
fn counted_both_ways(quick: &mut QuickRoute, template: &Pattern, places: &[[i64; 2]]) -> Option<[Counts; 2]> {
    let QuickOutcome::Settled { generation, population } = quick.run(places, &Progress::new()).unwrap() else {
        return None;
    };
    let soup = template.with_cells(places.iter().map(|&[x, y]| (x, y, 1))).unwrap();
    assert_eq!(soup.after(generation, &Progress::new()).unwrap().population(), population.into());
    let [mut quickly, mut slowly] = [Counts::new(), Counts::new()];
    quick.codes().for_each(|code| *quickly.entry(code.to_string()).or_default() += 1);
    for object in outcome(&soup, 0, &Progress::new()).unwrap().objects {
        *slowly.entry(object.code).or_default() += object.count;
    }
    Some([quickly, slowly])
}

#[test]
fn both_routes_count_alike() {
    for (rule, symmetry) in [
        ("B3/S23", "C1"),
        ("B3/S23", "D4_x1"),
        ("B3/S23", "2x128"),
        ("B368/S245", "C2_4"),
        ("B2-a/S12", "C1"),
        ("B2o/S2m34H", "C1"),
        ("B01245/S0125", "C1"),
        ("23/3/3", "D8_1"),
        ("3467/25/6", "D2_x"),
        ("B3/S23|B36/S23", "C1"),
    ] {
        let (template, soups) = (
            empty(rule),
            Soups { root: "k_test".into(), symmetry: SoupRecipe::parse(symmetry, &rule.parse().unwrap()).unwrap() },
        );
        let (mut quick, mut compared) = (QuickRoute::new(&template).unwrap(), 0);
        for number in 0..12 {
            if let Some([quickly, slowly]) = counted_both_ways(&mut quick, &template, &soups.places(number)) {
                assert_eq!(quickly, slowly, "{rule} {symmetry} {number}");
                compared += 1;
            }
        }
        assert!(compared >= 6, "{rule} {symmetry}: only {compared}");
    }
}

#[test]
fn a_lifted_glider_still_hits_what_is_in_its_way() {
    let (template, glider) = (empty("B3/S23"), oracle::drawn(".o. ..o ooo"));
    let mut quick = QuickRoute::new(&template).unwrap();
    // A block, a blinker, an opposed glider and a crossing one, each in lanes that hit and lanes that miss.
    for target in ["oo oo", "ooo", "ooo o.. .o.", ".o. o.. ooo"] {
        let down = if target.starts_with('.') { 0 } else { 400 };
        let mut outcomes = Vec::new();
        for lane in -9..10 {
            let cells = &glider | &oracle::moved(&oracle::drawn(target), 400, down + lane);
            let places = Vec::from_iter(cells.into_iter().map(|(x, y)| [x, y]));
            if let Some([quickly, slowly]) = counted_both_ways(&mut quick, &template, &places) {
                assert_eq!(quickly, slowly, "{target} in lane {lane}");
                outcomes.extend((!outcomes.contains(&quickly)).then_some(quickly));
            }
        }
        assert!(outcomes.len() > 2, "{target}: {outcomes:?}");
    }
}

/// The codes are those of the full fit, over a million generations.
#[test]
fn replicators_are_told_early_from_their_collapses() {
    let template = empty("B36/S23");
    let soups = Soups { root: "k_test".into(), symmetry: SoupRecipe::parse("C1", &template.rule).unwrap() };
    let early = |soup: &Pattern| match replicators(&soup.advanced(8191u32).unwrap(), false, &Progress::new()).unwrap() {
        Replicators::Growing(code) => Some(code),
        _ => None,
    };
    let [clean, dirty, settling] = [1443, 323, 1166].map(|number| soups.pattern(number, &template).unwrap());
    assert_eq!([&clean, &dirty, &settling].map(early), [Some("zz_REPLICATOR"), Some("zz_LINEAR"), None]);
    assert_eq!(other_growth(&clean.advanced(ASSUMED_AGE).unwrap(), &Progress::new()).unwrap(), "zz_REPLICATOR");
    let puffer_train =
        Pattern::open(concat!(env!("CARGO_MANIFEST_DIR"), "/patterns/puffers-and-rakes/puffer-train.rle"));
    assert_eq!(early(&puffer_train.unwrap()), None);
}
