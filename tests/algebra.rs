//! Patterns as values, held equal to plain maps of cells.

mod support;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use lifescope::{BigInt, Bounds, Engine, Error, Options, Pattern, Transform};
use proptest::prelude::*;
use support::seeded;

type Map = BTreeMap<(i64, i64), u8>;

fn options(states: u8) -> Options {
    Options::new().memory_limit(32 << 20).rule(format!("23/3/{states}").parse().unwrap())
}

fn pattern(map: &Map, states: u8) -> Pattern {
    options(states).empty().unwrap().with_cells(map.iter().map(|(&(x, y), &state)| (x, y, state))).unwrap()
}

fn map(pattern: Result<Pattern, Error>) -> Map {
    pattern.unwrap().cells().map(|(x, y, state)| ((x.try_into().unwrap(), y.try_into().unwrap()), state)).collect()
}

fn moved(cells: &Map, to: impl Fn(i64, i64) -> (i64, i64)) -> Map {
    cells.iter().map(|(&(x, y), &state)| (to(x, y), state)).collect()
}

fn kept(cells: &Map, is_kept: impl Fn(&(i64, i64)) -> bool) -> Map {
    cells.clone().into_iter().filter(|(place, _)| is_kept(place)).collect()
}

fn joined(first: Map, second: Map) -> Map {
    first.into_iter().chain(second).collect()
}

fn any_map(reach: i64, most: usize, states: u8) -> impl Strategy<Value = Map> {
    prop::collection::btree_map((-reach..reach, -reach..reach), 1..states, 1..most)
}

/// A number of states, a large pattern and two small ones.
fn any_maps() -> impl Strategy<Value = (u8, Map, Map, Map)> {
    (prop::sample::select(vec![2u8, 2, 3, 6]), prop::sample::select(vec![2i64, 20])).prop_flat_map(|(states, reach)| {
        (Just(states), any_map(24, 900, states), any_map(reach, 4, states), any_map(reach, 4, states))
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn sets_moves_and_rectangles_agree_with_maps((states, a, small, _) in any_maps(), (dx, dy) in (-40..40i64, -9..9i64)) {
        let b = joined(moved(&a, |x, y| (x + dx, y + dy)), small.clone());
        let (p, q) = (pattern(&a, states), pattern(&b, states));
        prop_assert_eq!(&map(p.translated(dx, dy).and_then(|it| it.union(&pattern(&small, states)))), &b);
        prop_assert_eq!(map(p.intersection(&q)), kept(&a, |it| b.contains_key(it)));
        let [only_a, only_b] = [(&a, &b), (&b, &a)].map(|(own, other)| kept(own, |it| !other.contains_key(it)));
        prop_assert_eq!(&map(p.difference(&q)), &only_a);
        prop_assert_eq!(map(p.symmetric_difference(&q)), joined(only_a, only_b));

        let (area, places) = (Bounds::new(dx, dy, 19u8, 3u8), (0..57).map(|at| (dx + at % 19, dy + at / 19)));
        let full: Map = places.map(|place| (place, states - 1)).collect();
        prop_assert_eq!(map(p.cropped(&area)), kept(&a, |it| full.contains_key(it)));
        prop_assert_eq!(map(p.filled(&area, 0)), kept(&a, |it| !full.contains_key(it)));
        prop_assert_eq!(map(p.filled(&area, states - 1)), joined(a.clone(), full));

        let matrices = [[1, 0, 0, 1], [0, -1, 1, 0], [-1, 0, 0, -1], [0, 1, -1, 0], [-1, 0, 0, 1], [1, 0, 0, -1], [0, 1, 1, 0], [0, -1, -1, 0]];
        let mut shapes = HashSet::new();
        for (transform, [xx, xy, yx, yy]) in Transform::ALL.into_iter().zip(matrices) {
            let image = moved(&a, |x, y| (xx * x + xy * y, yx * x + yy * y));
            prop_assert_eq!(&map(p.transformed(transform)), &image);
            shapes.insert(pattern(&image, states).translated(dx, 1i64 << 62).unwrap().canonical().unwrap());
        }
        prop_assert_eq!(shapes.len(), 1);
        prop_assert_eq!(shapes.contains(&p.difference(&p.cropped(&area).unwrap()).unwrap().canonical().unwrap()), map(p.cropped(&area)).is_empty());
    }

    #[test]
    fn matches_are_found_and_replaced((states, a, live, dead) in any_maps()) {
        let a = joined(a, moved(&live, |x, y| (x + 70, y - 33)));
        let (first_x, first_y) = *live.keys().next().unwrap();
        let is_match = |&(dx, dy): &(i64, i64)| {
            let places = live.keys().chain(dead.keys());
            places.into_iter().all(|&(x, y)| a.get(&(x + dx, y + dy)) == live.get(&(x, y)))
        };
        let found = kept(&a.keys().map(|(x, y)| ((x - first_x, y - first_y), 1)).collect(), is_match);
        let [p, live_pattern, dead_pattern] = [&a, &live, &dead].map(|cells| pattern(cells, states));
        prop_assert_eq!(&map(p.matches(&live_pattern, &dead_pattern)), &found);

        let copies = |stamp: &Map| Map::from_iter(found.keys().flat_map(|(dx, dy)| moved(stamp, |x, y| (x + dx, y + dy))));
        let (new, removed) = (Map::from([((0, 0), states - 1), ((-17, 5), states - 1)]), copies(&live));
        let expected = joined(kept(&a, |it| !removed.contains_key(it)), copies(&new));
        prop_assert_eq!(map(p.replaced(&live_pattern, &dead_pattern, &pattern(&new, states))), expected);
    }

    #[test]
    fn components_are_connected_and_apart(a in any_map(90, 120, 3), reach in prop::sample::select(vec![1u32, 2, 9, 16, 17])) {
        let is_near = |a: &(i64, i64), b: &(i64, i64)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) <= reach.into();
        let mut expected: Vec<Map> = Vec::new();
        for (&place, &state) in &a {
            let near: Vec<Map> = expected.extract_if(.., |part| part.keys().any(|other| is_near(&place, other))).collect();
            expected.push(near.into_iter().fold(Map::from([(place, state)]), joined));
        }
        let found = pattern(&a, 3).components(reach).unwrap().into_iter().map(|part| map(Ok(part)));
        prop_assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(expected));
    }
}

#[test]
fn distance_and_area_cost_nothing() {
    let (far, empty) = (BigInt::from(10).pow(30), Pattern::empty().unwrap());
    let full = empty.filled(&Bounds::new(-3, 5, 1u128 << 100, 1u128 << 90), 1).unwrap();
    let both = full.union(&full.translated(0, far.clone()).unwrap()).unwrap();
    assert_eq!(both.population(), full.population() * 2u8);
    assert_eq!(both.cells().take(1000).count(), 1000);
    assert!(matches!(both.components(1), Err(Error::Argument { .. })));

    let cells = [(far.clone(), -&far, 1), (0.into(), 0.into(), 1), (&far + 1, -&far, 1), (0.into(), 0.into(), 0)];
    let domino = empty.with_cells(cells).unwrap();
    assert_eq!(domino.bounds(), Some(Bounds::new(far.clone(), -&far, 2u8, 1u8)));
    let parts = domino.with_cells([(7, 7, 1)]).unwrap().components(u32::MAX).unwrap();
    assert_eq!((parts.len(), &parts[0]), (2, &domino));
}

#[test]
fn a_grid_drops_moved_cells_and_refuses_new_ones() {
    let row: Pattern = "x = 3, y = 1, rule = B3/S23:P5,5\n3o!".parse().unwrap();
    assert_eq!(row.translated(2, 0).unwrap().population(), 2u8.into());
    assert!(matches!(row.with_cells([(0, 0, 1), (3, 0, 1)]), Err(Error::OutsideGrid)));
    assert!(matches!(row.with_cells([(0, 0, 2)]), Err(Error::NoSuchState(2))));
}

/// The populations are those of lifelib's soups.
#[test]
fn soups_are_catagolues() {
    for (symmetry, population) in
        [("C1", 131u32), ("D2_x", 136), ("C4_1", 504), ("D4_+1", 492), ("D8_1", 520), ("iC1", 524)]
    {
        assert_eq!(Options::new().soup("k_test0", symmetry).unwrap().population(), population.into(), "{symmetry}");
    }
    assert!(Options::new().soup("k_test0", "C3").unwrap_err().to_string().contains("expected C1"));
}

#[test]
fn a_gun_has_its_growth_and_an_engine_keeps_step() {
    let gun = Pattern::open("patterns/guns/gosper-glider-gun.rle").unwrap();
    let growth = gun.identify().unwrap().growth.unwrap();
    assert_eq!((growth.cells, growth.generations), (5u8.into(), 30u8.into()));

    let (mut engine, mut later) = (Engine::new(&gun), gun.clone());
    (0..90).for_each(|_| engine.advance(1u8).unwrap());
    later.advance(90u8).unwrap();
    assert_eq!((engine.population(), engine.pattern().unwrap()), (gun.population() + 15u8, later));
}
