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

fn listed(entries: &[CensusEntry]) -> Vec<(u64, &'static str)> {
    entries.iter().map(|entry| (entry.count, &*entry.name.to_string().leak())).collect()
}

fn census(identity: &Identity) -> Vec<(u64, &'static str)> {
    listed(&identity.census)
}

fn with_field(key: &str) -> Vec<Pattern> {
    let mut names = Vec::new();
    let mut note = |entry: library::Entry| names.extend(entry.description.contains(key).then_some(entry.name));
    library::index(None, &Progress::new(), &mut note).unwrap();
    names.iter().map(|name| named(name)).filter(|pattern| library::field(pattern, key).is_some()).collect()
}

#[test]
fn guns_puffers_and_rakes_have_their_periods_speeds_and_output() {
    use Kind::*;
    for (name, kind, periods, speed, output) in [
        ("gosper-glider-gun", Gun, [30u32, 30], None, &[(1, "Glider")][..]),
        ("b-52-bomber", Gun, [104, 104], None, &[(2, "Glider")]),
        ("period-44-spaceship-gun", Gun, [44, 44], None, &[(1, "Middleweight spaceship")]),
        // Its snake holds a boat after every other glider.
        ("simkin-glider-gun", Gun, [240, 120], None, &[(2, "Glider")]),
        ("blinker-puffer", Puffer, [8, 8], Some("c/2 orthogonal"), &[(1, "Blinker")]),
        ("ten-cell-infinite-growth", Puffer, [288, 288], Some("c/12 diagonal"), &[(8, "Block")]),
        ("one-row-infinite-growth", Puffer, [288, 288], Some("c/12 diagonal"), &[(16, "Block")]),
        ("space-rake", Rake, [20, 20], Some("c/2 orthogonal"), &[(1, "Glider")]),
        ("wickstretcher", Growth, [4, 4], Some("c/4 orthogonal"), &[]),
        ("tubstretcher", Growth, [4, 4], Some("c/4 diagonal"), &[]),
    ] {
        let (pattern, identity) = (named(name), named(name).identify().unwrap());
        assert_eq!((identity.kind, identity.speed().as_deref()), (kind, speed), "{name}");
        let (source, growth) = identity.source.zip(identity.growth).expect(name);
        assert_eq!([source.period, source.output_period], periods.map(BigUint::from), "{name}");
        assert_eq!(listed(&source.output), output, "{name}");
        let claim: Vec<usize> = library::field(&pattern, "Gains").unwrap().split(' ').flat_map(str::parse).collect();
        assert_eq!(growth.cells * claim[1], claim[0] * growth.generations, "{name}");
    }
    let spacefiller = named("spacefiller").identify().unwrap();
    assert_eq!((spacefiller.kind, spacefiller.growth), (Growth, None));
}

#[test]
fn a_stray_glider_is_not_taken_for_a_guns_engine() {
    let stray: Pattern = "3o$o$bo!".parse().unwrap();
    let identity =
        named("gosper-glider-gun").union(&stray.translated(-100, -100).unwrap()).unwrap().identify().unwrap();
    assert_eq!((identity.kind, identity.speed()), (Kind::Gun, None));
}

#[test]
fn edna_settles_though_it_keeps_doubling() {
    let edna = "2bo2bo2bo5bo4bo$2b2o4bo2bo2b2obo$b4ob2ob4obobobo$2obo5b2ob2o2b3o$8bo2bo2b3o$3ob2o3bo2bo2bo3bo$b4o5bo2b3o2b2o$\
        obo2bo3bo5bobo$2obob2ob3obo$2bo2b2o5bobo2bobo$2o2bobob2o3bo2b2o$4bobo3bobo4b2o$bo2bobo4bo2b2o$3o3bo3bo4b4o$\
        2ob2o6bo4bo2bo$5bo3bobo6b2o$6bo2bo5bobo$8bo2bo2bobo$2b4obo2bob2o5bo$ob2o2bo6b2ob3o!";
    let identity = edna.parse::<Pattern>().unwrap().identify().unwrap();
    assert_eq!((identity.kind, identity.settles), (Kind::Settles, Some(31_192u32.into())));
}

#[test]
fn objects_have_their_mods_and_volatilities() {
    for (name, modulus, volatilities) in [
        ("blinker", 1u8, Some([4.0 / 5.0; 2])),
        ("pulsar", 3, Some([64.0 / 88.0; 2])),
        ("pentadecathlon", 15, None),
        ("glider", 2, None),
        ("copperhead", 10, None),
    ] {
        let identity = named(name).identify().unwrap();
        assert_eq!(identity.modulus, Some(modulus.into()), "{name}");
        assert!(
            volatilities.is_none_or(|it| it.map(Some) == [identity.volatility, identity.strict_volatility]),
            "{name}"
        );
    }
    let both = named("pulsar").union(&"3o!".parse::<Pattern>().unwrap().translated(100, 50).unwrap()).unwrap();
    let identity = both.identify().unwrap();
    assert_eq!(Vec::from_iter(identity.cells_by_period()), [(1, 25), (2, 4), (3, 64)]);
    assert_eq!(identity.strict_volatility, Some(0.0));
    assert!(identity.cell_periods.contains(&(101.into(), 49.into(), 2)));
}

#[test]
fn a_cluster_splits_only_into_parts_that_work_alone() {
    let codes = |cells: &str| {
        let ash = Ash::of(&cells.parse().unwrap(), &Progress::new()).unwrap().unwrap();
        Vec::from_iter(ash.shapes().flat_map(|(object, count)| vec![object.apgcode().unwrap(); count as usize]))
    };
    assert_eq!(codes("2ob2o$2ob2o!"), ["xs4_33"; 2]);
    assert_eq!(codes("2b3o2$o5bo$o5bo$o5bo2$2b3o!"), ["xp2_7"; 4]);
    for whole in ["xs10_32qr", "xs12_g8o653z11", "xs6_39c", "xp2_318c"] {
        assert_eq!(codes(whole), [whole]);
    }
    // It comes apart in four, but not in two or three.
    assert_eq!(codes("8b2o$3b2obo2bo$3bob2obo$8b2o$3bob2o3bo$b3ob2ob2o$o7bo$b3ob2obo$3bobobo!").len(), 4);
}

#[test]
fn objects_across_the_edges_of_a_grid_are_counted_whole() {
    // A block on the corner, a beehive and a blinker across one edge each, and a tub inside.
    let cells = [(9, 9), (-10, 9), (9, -10), (-10, -10)]
        .into_iter()
        .chain([(-1, 9), (0, 8), (1, 8), (2, 9), (0, -10), (1, -10)])
        .chain([(9, 0), (-10, 0), (-9, 0), (0, -1), (-1, 0), (1, 0), (0, 1)]);
    let on = |rule: &str, cells: &mut dyn Iterator<Item = (i64, i64)>| {
        let empty = Options::new().rule(rule.parse().unwrap()).empty().unwrap();
        empty.with_cells(cells.map(|(x, y)| (x, y, 1))).unwrap().identify().unwrap()
    };
    assert_eq!(
        census(&on("B3/S23:T20,20", &mut { cells })),
        [(1, "Blinker"), (1, "Tub"), (1, "Block"), (1, "Beehive")]
    );
    // The twist joins x to -1 - x.
    assert_eq!(census(&on("B3/S23:K20*,20", &mut [(4, 9), (5, 9), (-5, -10), (-6, -10)].into_iter())), [(1, "Block")]);
}

#[test]
fn dying_cells_are_layers_of_a_code() {
    let brain = Options::new().rule("/2/3".parse().unwrap());
    let ship = brain.read(&b"2A$2B!"[..]).unwrap();
    assert_eq!(ship.identify().unwrap().apgcode.unwrap(), "xq1_03_3");
    assert_eq!(brain.read(&b"xq1_03_3"[..]).unwrap().canonical().unwrap(), ship.canonical().unwrap());
    assert!("xq1_03_3".parse::<Pattern>().unwrap_err().to_string().contains("Generations rule"));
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
    assert_eq!((identity.kind, &identity.settles), (Kind::Settles, &Some(1103u32.into())));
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
    for (grid, rle) in [("T8,8", "bo$2bo$3o!"), ("T6,6", "bo$2bo$3o!"), ("T100,20", "bo2bo$o$o3bo$4o!")] {
        let alone = on(&format!("B3/S23:{grid}"), rle);
        assert_eq!(Vec::from_iter(alone.census.iter().map(|entry| entry.count)), [1], "{grid}");
    }
    let stopped = on("B3/S23:P30,30", "bo$2bo$3o!");
    assert_eq!((stopped.kind, census(&stopped)), (Kind::StillLife, vec![(1, "Block")]));
    assert_eq!(on("B3/S23:T0,20", "bo2bo$o$o3bo$4o!").speed().unwrap(), "c/2 orthogonal");
}

#[test]
fn a_claimed_period_is_checked_and_an_explosion_is_unknown() {
    let claim = |name, period: BigUint| {
        named(name).identify_with(&IdentifyOptions::new().period(period), &Progress::new()).unwrap()
    };
    assert_eq!(claim("glider", BigUint::from(10u8).pow(50)).period, Some(4u8.into()));
    assert_eq!(claim("glider", 6u8.into()).kind, Kind::Unknown);
    for (rle, claimed, period) in [("2o$2o!", 1u16, Some(1u8)), ("2o$2o!", 1001, Some(1)), ("3o!", 3, None)] {
        let pattern = Options::new().rule("B3/S23|B36/S23".parse().unwrap()).read(rle.as_bytes()).unwrap();
        let identity = pattern.identify_with(&IdentifyOptions::new().period(claimed), &Progress::new()).unwrap();
        assert_eq!(identity.period, period.map(BigUint::from), "{rle} {claimed}");
    }
    let gun = named("gosper-glider-gun").identify().unwrap();
    assert_eq!((gun.kind, gun.settles, gun.period), (Kind::Gun, None, None));

    let hurried = IdentifyOptions::new().time_limit(Duration::ZERO);
    let explosion = Options::new().rule("Seeds".parse().unwrap()).read(&b"2o$obo$3o!"[..]).unwrap();
    assert!(explosion.identify_with(&hurried, &Progress::new()).unwrap().note.unwrap().to_string().contains("limit"));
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
