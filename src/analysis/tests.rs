//! Identification against facts known about Life, and against the oracle.

use std::path::Path;
use std::time::Duration;

use num_bigint::BigUint;
use proptest::prelude::*;

use super::*;
use crate::library;
use crate::options::Options;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::testing::{cells_of, oracle, seeded, strategies, tree_of};

fn named(name: &str) -> Pattern {
    Options::new().load(|loader| library::open(loader, Path::new(name))).unwrap().pattern
}

fn census(identity: &Identity) -> Vec<(u64, &str)> {
    identity.census.iter().map(|tally| (tally.count, tally.name.as_str())).collect()
}

fn with_field(key: &str) -> Vec<Pattern> {
    let mut names = Vec::new();
    let mut note = |entry: library::Entry| names.extend(entry.description.contains(key).then_some(entry.name));
    library::index(None, &Progress::new(), &mut note).unwrap();
    names.iter().map(|name| named(name)).filter(|pattern| library::field(pattern, key).is_some()).collect()
}

#[test]
fn guns_have_periods_and_puffers_only_rates() {
    for (name, gun_period) in [
        ("gosper-glider-gun", Some(30)),
        ("b-52-bomber", Some(104)),
        ("period-44-spaceship-gun", Some(44)),
        ("period-184-gun", Some(184)),
        ("blinker-puffer", None),
        ("space-rake", None),
        ("wickstretcher", None),
        ("tubstretcher", None),
    ] {
        let (pattern, identity) = (named(name), named(name).identify().unwrap());
        let growth = identity.growth.expect(name);
        assert_eq!((identity.kind, growth.gun_period), (Kind::Unknown, gun_period.map(u32::into)), "{name}");
        let claim: Vec<usize> = library::field(&pattern, "Gains").unwrap().split(' ').flat_map(str::parse).collect();
        assert_eq!(growth.cells * claim[1], claim[0] * growth.generations, "{name}");
    }
    assert_eq!(named("spacefiller").identify().unwrap().growth, None);
}

#[test]
fn well_known_objects_have_their_codes_speeds_and_heat() {
    for (name, apgcode, speed, heat) in [
        ("block", "xs4_33", None, 0.0),
        ("blinker", "xp2_7", None, 4.0),
        ("glider", "xq4_153", Some("c/4 diagonal"), 4.0),
        ("lightweight-spaceship", "xq4_6frc", Some("c/2 orthogonal"), 11.0),
        ("pentadecathlon", "xp15_4r4z4r4", None, 22.4),
        ("pulsar", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", None, 128.0 / 3.0),
    ] {
        let identity = named(name).identify().unwrap();
        assert_eq!((identity.apgcode.as_deref(), identity.speed().as_deref()), (Some(apgcode), speed));
        assert!((identity.heat.unwrap() - heat).abs() < 1e-9, "{name}: {:?}", identity.heat);
    }
    assert_eq!(named("sir-robin").identify().unwrap().speed().unwrap(), "(2,1)c/6");
}

#[test]
fn every_periodic_library_pattern_is_what_its_entry_says() {
    let patterns = with_field("Period");
    assert!(patterns.len() > 100);
    for pattern in patterns {
        let (identity, title) = (pattern.identify().unwrap(), pattern.comments().next().unwrap());
        assert_eq!(
            identity.period.map(|period| period.to_string()).as_deref(),
            library::field(&pattern, "Period"),
            "{title}"
        );
        let moves = identity.displacement.map(|(dx, dy)| format!("({dx}, {dy})"));
        assert_eq!(moves.unwrap(), library::field(&pattern, "Moves").unwrap_or("(0, 0)"), "{title}");
        assert_eq!(identity.start.as_ref(), Some(pattern.generation()), "{title}");
        if let Some(apgcode) = identity.apgcode.filter(|_| pattern.rule.grid().is_none()) {
            assert_eq!(identity.name.as_deref(), Some(title));
            let decoded = Options::new().rule(pattern.rule.clone()).read(apgcode.as_bytes()).unwrap();
            assert_eq!(decoded.identify().unwrap().apgcode, Some(apgcode), "{title}");
        }
    }
}

#[test]
fn methuselahs_settle_when_the_books_say_and_leave_what_they_say() {
    let identity = named("r-pentomino").identify().unwrap();
    assert_eq!((identity.kind, &identity.settles), (Kind::Unknown, &Some(1103u32.into())));
    let left = [(8, "Block"), (6, "Glider"), (4, "Blinker"), (4, "Beehive"), (1, "Boat"), (1, "Ship"), (1, "Loaf")];
    assert_eq!(census(&identity), left);

    let identity = named("acorn").identify().unwrap();
    assert_eq!(identity.settles, Some(5206u32.into()));
    assert_eq!(census(&identity)[..4], [(41, "Blinker"), (34, "Block"), (30, "Beehive"), (13, "Glider")]);

    let identity = named("diehard").identify().unwrap();
    assert_eq!((identity.kind, identity.start), (Kind::Dies, Some(130u8.into())));
}

#[test]
fn a_glider_that_will_hit_a_block_has_not_settled() {
    // They are too far apart to meet in the first rounds.
    let glider = oracle::drawn(".o. ..o ooo");
    let cells = &glider | &oracle::moved(&oracle::drawn("oo oo"), 3000, 3000);
    let pattern =
        Pattern { tree: tree_of(&cells, &Default::default(), &crate::testing::store()), ..Pattern::empty().unwrap() };
    let identity = pattern.identify().unwrap();
    assert!(identity.settles.or(identity.start).unwrap() > 11_900u32.into());
}

#[test]
fn a_glider_on_a_bounded_grid_is_no_spaceship_unless_the_grid_is_a_tube() {
    let on = |rule: &str, rle: &str| {
        Options::new().rule(rule.parse().unwrap()).read(rle.as_bytes()).unwrap().identify().unwrap()
    };
    let torus = on("B3/S23:T30,20", "bo$2bo$3o!");
    assert_eq!((torus.kind, torus.period), (Kind::Oscillator, Some(240u8.into())));
    assert_eq!(on("B3/S23:T8,8", "bo$2bo$3o!").apgcode, None);
    let stopped = on("B3/S23:P30,30", "bo$2bo$3o!");
    assert_eq!((stopped.kind, census(&stopped)), (Kind::StillLife, vec![(1, "Block")]));
    assert_eq!(on("B3/S23:T0,20", "bo2bo$o$o3bo$4o!").speed().unwrap(), "c/2 orthogonal");
}

#[test]
fn a_claimed_period_is_checked_and_growth_is_unknown() {
    let claim =
        |name, period: BigUint| named(name).identify_with(&Search::new().period(period), &Progress::new()).unwrap();
    assert_eq!(claim("glider", BigUint::from(10u8).pow(50)).period, Some(4u8.into()));
    assert_eq!(claim("glider", 6u8.into()).kind, Kind::Unknown);
    let gun = named("gosper-glider-gun").identify().unwrap();
    assert_eq!((gun.kind, gun.settles, gun.remark.unwrap().contains("growing")), (Kind::Unknown, None, true));

    let hurried = Search::new().time_limit(Duration::ZERO);
    let explosion = Options::new().rule("Seeds".parse().unwrap()).read(&b"2o$obo$3o!"[..]).unwrap();
    assert!(explosion.identify_with(&hurried, &Progress::new()).unwrap().remark.unwrap().contains("limit"));
    let cancelled = Progress::new();
    cancelled.cancel();
    assert!(matches!(explosion.identify_with(&hurried, &cancelled), Err(crate::Error::Cancelled)));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn on_a_small_torus_the_cycle_is_the_oracles(rule in strategies::any_rule(), seed: u64) {
        let (rule, cells) = (format!("{rule}:T4,3"), oracle::moved(&strategies::soup(3, seed), -1, -1));
        let mut pattern = Options::new().rule(rule.parse().unwrap()).memory_limit(64 << 20).empty().unwrap();
        pattern.tree = tree_of(&cells, &Default::default(), pattern.tree.store());
        let identity = pattern.identify().unwrap();
        let [start, period] = [identity.start, identity.period].map(|number| number.map_or(0, |n| n.try_into().unwrap()));
        let at = |generation: u64| oracle::advance(&cells, &rule, generation);
        prop_assert_eq!(cells_of(&pattern.after(start, &Progress::new()).unwrap().tree, &Default::default()), at(start));
        prop_assert_eq!(identity.kind == Kind::Dies, at(start).is_empty());
        prop_assert_eq!(at(start), at(start + period));
        prop_assert!(start == 0 || at(start - 1) != at(start - 1 + period.max(1)));
        let stride = u64::from(pattern.rule.time_period());
        prop_assert!((stride..period.min(40)).step_by(stride as usize).all(|part| at(start + part) != at(start)));
    }
}
