//! Activity and places, on patterns whose parts are known.

use super::*;
use crate::geometry::Point;
use crate::symmetry::Transform;

const GLIDER: &str = "bo$2bo$3o!";
const LIGHTWEIGHT_SHIP: &str = "o2bo$4bo$o3bo$b4o!";
const BLOCK: &str = "2o$2o!";

fn at(cells: &str, x: i64, y: i64) -> Pattern {
    cells.parse::<Pattern>().unwrap().translated(x, y).unwrap()
}

fn built_in(name: &str) -> Pattern {
    Pattern::open(format!("{}/patterns/{name}.rle", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn summary_of(pattern: &Pattern) -> survey::Summary {
    let survey = Activity::of(pattern).unwrap().survey;
    survey.summary(survey.trees.roots(), survey.trees.level()).unwrap()
}

/// A ship that lies across the corner of four blocks may show none of them enough of itself.
#[test]
fn a_ship_is_never_busy_and_has_its_true_direction_nearly_wherever_it_lies() {
    for cells in [GLIDER, LIGHTWEIGHT_SHIP] {
        let (mut ship, mut wrong) = (at(cells, 0, 0), 0);
        for place in 0..32 * 32 {
            ship = ship.advanced(u8::from(place % 7 == 0)).unwrap().transformed(Transform::RotateClockwise).unwrap();
            ship = ship.at_origin().unwrap().translated(place % 32, place / 32).unwrap();
            let moved = &ship.advanced(4u8).unwrap().bounds().unwrap().corner() - &ship.bounds().unwrap().corner();
            let expected = [moved.x, moved.y].map(|along| i32::try_from(along).unwrap().signum());
            let summary = summary_of(&ship);
            assert!(summary.busy_cells == 0.0 && !summary.has_core, "{cells} at {place}");
            wrong +=
                u32::from(summary.ship_cells == 0.0 || block::DIRECTIONS[usize::from(summary.direction)] != expected);
        }
        assert!(wrong < 20, "{cells} was misread at {wrong} places");
    }
}

#[test]
fn ash_is_still_and_a_reaction_or_a_signal_is_not_under_any_kind_of_rule() {
    for (cells, stirs) in [
        ("2o$2o5b3o!", false),
        ("b2o$2o$bo!", true),
        ("x = 3, y = 3, rule = LifeHistory\nB.B$.2A$.2A!", false),
        ("x = 20, y = 1, rule = WireWorld\n20C!", false),
        ("x = 20, y = 1, rule = WireWorld\nBA18C!", true),
    ] {
        let summary = summary_of(&at(cells, 9, 9));
        assert_eq!((summary.busy_cells + summary.ship_cells > 0.0, summary.has_core), (stirs, true), "{cells}");
    }
}

#[test]
fn a_guns_core_leaves_out_its_gliders_and_its_places_are_its_two_ends() {
    let gun = built_in("guns/gosper-glider-gun");
    let later = gun.advanced(3_000_000_000_000u64).unwrap();
    let (core, start) = (Activity::of(&later).unwrap().core().unwrap(), gun.bounds().unwrap());
    assert_eq!(start.grown(10).union(&core), start.grown(10));
    assert_eq!(core.width, start.width);
    let places = later.places().unwrap();
    assert_eq!(Vec::from_iter(places.iter().map(|it| it.kind)), [PlaceKind::Busy, PlaceKind::End([1, 1])]);
    assert!(places[0].bounds.contains(&start.centre()) && places[0].bounds.width < 100u8.into());
    assert!(places[1].bounds.contains(&later.bounds().unwrap().end()));
}

#[test]
fn one_new_block_is_found_among_streams_and_blinkers_in_any_phase() {
    let scenery = built_in("guns/gosper-glider-gun").union(&at("3o!", -5000, 700)).unwrap();
    let earlier = scenery.advanced(1_000_000u32).unwrap();
    for generations in [0u32, 80_001, 80_030] {
        let later = earlier.advanced(generations).unwrap();
        let is_changed = |place: &Place| place.kind == PlaceKind::Changed;
        assert!(!later.places_since(&earlier).unwrap().iter().any(is_changed), "{generations}");
        let best = &later.union(&at(BLOCK, 100_031, 100_300)).unwrap().places_since(&earlier).unwrap()[0];
        assert!(is_changed(best) && best.bounds.contains(&Point::new(100_031, 100_300)));
        assert!(best.bounds.width < 100u8.into());
    }
}

#[test]
fn a_vast_spacefiller_has_its_four_tips_as_places() {
    let filler = built_in("showpieces/spacefiller").advanced(num_bigint::BigUint::from(10u8).pow(100)).unwrap();
    let (whole, places) = (filler.bounds().unwrap(), filler.places().unwrap());
    let middle = whole.centre();
    let Point { x: right, y: bottom } = whole.end();
    for tip in [(whole.x, middle.y.clone()), (right, middle.y), (middle.x.clone(), whole.y), (middle.x, bottom)] {
        let shows_tip = |it: &Place| it.bounds.grown(20).contains(&Point::new(tip.0.clone(), tip.1.clone()));
        assert!(places.iter().any(|it| shows_tip(it) && it.bounds.width < 1000u32.into()), "{places:?}");
    }
}

#[test]
fn differences_are_framed_exactly() {
    let both = at(BLOCK, 0, 0).union(&at(GLIDER, 1 << 40, 5)).unwrap();
    assert_eq!(both.places_unlike(&at(BLOCK, 0, 0)).unwrap(), [at(GLIDER, 1 << 40, 5).bounds().unwrap()]);
    assert_eq!(both.places_unlike(&both).unwrap(), []);
    assert_eq!(Pattern::empty().unwrap().places().unwrap(), []);
}

#[test]
fn a_part_of_the_plane_can_be_compared_with_a_generation_on_a_grid() {
    let earlier: Pattern = "x = 2, y = 2, rule = B3/S23:T90,90\n2o$2o!".parse().unwrap();
    let now = earlier.on_open_plane().translated(20, 0).unwrap().advanced(64u8).unwrap();
    let part = Activity::within(&now, &Bounds::new(-40, -40, 80u8, 80u8)).unwrap();
    let places = part.since(&Activity::of(&earlier).unwrap()).unwrap().places();
    assert!(places.iter().any(|place| place.kind == PlaceKind::Changed), "{places:?}");
}
