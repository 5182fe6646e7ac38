//! StreamLife, forced on, against plain HashLife and the oracle.

use std::sync::Arc;

use num_bigint::BigUint;
use proptest::prelude::*;

use crate::engine::hashlife::{HashLife, Outcome, StepRequest};
use crate::engine::{Engine, Method};
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::store::Store;
use crate::testing::streams::*;
use crate::testing::{Cells, cells_of, oracle, seeded, store, store_with, strategies, tree_of};
use crate::tree::{Blend, Tree};
use crate::universe::Universe;

/// Still lifes, oscillators, sparks, a seed of chaos, and the loafer, which is a slower ship.
const OTHERS: [&str; 7] = [
    "oo/oo",
    "oo../o.o./..o./..oo",
    "ooo",
    "o",
    "oo",
    ".oo/oo./.o.",
    ".oo..o.oo/o..o..oo./.o.o...../..o....../........o/......ooo/.....o.../......o../.......oo",
];

/// Returns the halves after some steps, and how many pairs were apart. Given one half, this runs HashLife alone.
fn stepped(mut halves: Vec<Tree>, rule: &str, steps: &[u32]) -> (Vec<Tree>, u64) {
    let mut hashlife = HashLife::new(&rule.parse().unwrap());
    let progress = Progress::new();
    let mut pairs_apart = 0;
    for generations in steps.iter().map(|&step| BigUint::from(step)) {
        let request =
            StepRequest { second_half: halves.get(1), ..StepRequest::new(&halves[0], &generations, &progress) };
        let Outcome::Finished { tree, second_half, work } = hashlife.step(&request, &mut |_, _| false).unwrap() else {
            unreachable!()
        };
        halves = [tree].into_iter().chain(second_half).collect();
        pairs_apart += work.pairs_apart;
    }
    (halves, pairs_apart)
}

/// Steps two sets of cells by both methods, and returns how many pairs were apart.
fn compare(halves: [&Cells; 2], rule: &str, steps: &[u32], store: &Arc<Store>, plain_store: &Arc<Store>) -> u64 {
    let (origin, progress) = (Point::default(), Progress::new());
    let trees = [halves[0], &(halves[1] - halves[0])].map(|cells| tree_of(cells, &origin, store));
    let (later, pairs_apart) = stepped(trees.into(), rule, steps);
    let whole = tree_of(&(halves[0] | halves[1]), &origin, plain_store);
    let expected = stepped(vec![whole], rule, &[steps.iter().sum()]).0.remove(0);
    assert_eq!(later[0].blend(&later[1], Blend::Or, &progress).unwrap(), expected, "{halves:?}");
    assert_eq!(later[0].population() + later[1].population(), expected.population());
    pairs_apart
}

/// Two ships meet head on, from far enough to be taken for streams, at every offset that could matter.
#[test]
fn every_near_miss_of_two_ships_is_exact() {
    let (store, plain_store, mut random) =
        (store_with(1 << 30, 1), store_with(1 << 30, 1), fastrand::Rng::with_seed(1));
    let standard = STANDARD_SHIPS.into_iter().flat_map(|first| STANDARD_SHIPS.map(|second| [first, second]));
    for [first, second] in standard.chain([[GLIDER; 2]]) {
        let (mut near_and_apart, mut collisions) = (0, 0);
        for (across, phase, gap) in
            (-10..=18).flat_map(|across| (0..8).map(move |it| (across, it % 4, 24 + it as i64 / 4)))
        {
            let far =
                oracle::moved(&turned(&ship(second, phase), 2), gap, across + if first == GLIDER { gap } else { 0 });
            let (quarters, x, y) = (random.u8(..4), random.i64(..) % 64, random.i64(..) % 64);
            let mut halves = [ship(first, 0), far].map(|cells| oracle::moved(&turned(&cells, quarters), x, y));
            // Once turned, the first ship may be the one that belongs in the second half.
            halves.rotate_left(usize::from(if first == GLIDER { quarters >= 2 } else { quarters % 3 == 0 }));
            let pairs_apart = compare(halves.each_ref(), "Life", &[128], &store, &plain_store);
            let whole = tree_of(&(&halves[0] | &halves[1]), &Point::default(), &plain_store);
            let has_collided = stepped(vec![whole.clone()], "Life", &[128]).0[0].population() != whole.population();
            collisions += u32::from(has_collided);
            near_and_apart += u32::from(!has_collided && pairs_apart > 0);
        }
        assert!(collisions > 30 && near_and_apart > 30, "{first} {second}: {collisions}, {near_and_apart}");
    }
}

/// Two streams on lanes that nearly touch, or do, with other things among them.
fn streams_among_others(seed: u64, ships: usize, others: usize) -> Cells {
    let mut random = fastrand::Rng::with_seed(seed);
    let (is_diagonal, mut cells) = (random.bool(), Cells::new());
    let mut lane = 0;
    for turns in [0, 2, 0, 2].into_iter().take(random.usize(2..5)) {
        cells.extend(oracle::moved(&turned(&stream(is_diagonal, ships, &mut random), turns), 0, lane));
        lane += if random.u8(..4) == 0 { random.i64(4..16) } else { random.i64(16..80) };
    }
    for _ in 0..others {
        let picture = if random.u8(..4) == 0 { GLIDER } else { OTHERS[random.usize(..OTHERS.len())] };
        let (along, across) = (random.i64(-200..200), random.i64(-20..lane + 20));
        let y = across + if is_diagonal { along } else { 0 };
        cells.extend(oracle::moved(&turned(&drawn(picture), random.u8(..4)), along, y));
    }
    oracle::moved(&turned(&cells, random.u8(..4)), random.i64(-99..99), random.i64(-99..99))
}

#[test]
fn random_opposed_streams_equal_hashlife() {
    let (mut random, mut with_pairs_apart) = (fastrand::Rng::with_seed(2), 0);
    for seed in 0..150 {
        let cells = streams_among_others(seed, 8, seed as usize % 4);
        let rule = ["Life", "Life", "B36/S23", "B38/S238", "B3-k/S234c"][random.usize(..5)];
        let steps = [random.u32(1..100), 256, random.u32(1..700)];
        // Both methods run in one store here, so each meets the other's nodes.
        let store = store();
        with_pairs_apart += u32::from(compare([&cells, &Cells::new()], rule, &steps, &store, &store) > 0);
    }
    assert!(with_pairs_apart > 100, "{with_pairs_apart}");
}

#[test]
fn threads_and_collections_change_nothing() {
    let mut collections = 0;
    for seed in 0..8 {
        let (cells, tight) = (streams_among_others(seed, 60, 2), store_with(2_500_000, 1 + seed as usize % 4));
        assert!(compare([&cells, &Cells::new()], "Life", &[1000, 4096, 3333], &tight, &store()) > 0);
        collections += tight.collections();
    }
    assert!(collections > 8);
}

/// Under this rule, stripes along the diagonal stand still, and so move both ways at once.
#[test]
fn cells_that_move_both_ways_are_kept() {
    let stripe = |across: i64| Cells::from_iter((-300..300).map(|along| (along, along + across)));
    let store = store();
    compare([&stripe(0), &stripe(40)], "B3/S23", &[64, 37], &store, &store);
}

proptest! {
    #![proptest_config(seeded(100))]

    /// The proof holds for any such rule, whichever half a cell is in.
    #[test]
    fn any_halves_under_any_rule_match_the_oracle(
        rule in strategies::any_rule(),
        seeds: [u64; 2],
        side in 1i64..7,
        (x, y) in (-40i64..40, -40i64..40),
        generations in 1u32..50,
    ) {
        prop_assume!(rule.parse::<crate::rule::Rule>().unwrap().time_period() == 1);
        let (first, store) = (strategies::soup(side, seeds[0]), store());
        let second = &oracle::moved(&strategies::soup(side, seeds[1]), x, y) - &first;
        let trees = [&first, &second].map(|cells| tree_of(cells, &Point::default(), &store));
        let later = stepped(trees.into(), &rule, &[generations]).0;
        let cells = &cells_of(&later[0], &Point::default()) | &cells_of(&later[1], &Point::default());
        prop_assert_eq!(cells, oracle::advance(&(&first | &second), &rule, generations.into()));
    }
}

#[test]
fn the_engine_takes_up_streamlife_keeps_it_between_steps_and_leaves_it() {
    let universe = Universe::on_one_thread(1 << 30).unwrap();
    let tree = tree_of(&passing_streams(1500, 70), &Point::default(), universe.store());
    let (start, progress) = (Pattern { tree, ..Pattern::empty_in(&universe, Default::default()) }, Progress::new());
    let mut pattern = start.clone();
    let mut method_after = |generations: u32| {
        let mut engine = pattern.engine();
        engine.advance(generations, &progress).unwrap();
        pattern = pattern.reached_by(&mut engine, &progress).unwrap();
        assert_eq!((engine.population(), engine.bounds()), (pattern.population(), pattern.bounds()));
        let method = engine.method();
        drop(engine);
        if generations == 4000 {
            universe.store().write(&progress).unwrap().collect().unwrap();
        }
        method
    };
    let methods = [70_000, 4000, 4001, 1].map(&mut method_after);
    assert_eq!(methods[..2], [Method::StreamLife; 2]);
    assert_ne!(methods[3], Method::StreamLife);
    assert_eq!(pattern.tree, stepped(vec![start.tree], "Life", &[78_002]).0[0]);
}

/// Nearly every block that holds a glider of one stream also holds part of the other stream.
#[test]
fn streams_in_close_lanes_are_sorted_into_halves() {
    let (cells, store) = (passing_streams(200, 20), store());
    let tree = tree_of(&cells, &Point::default(), &store);
    let (halves, _) = stepped(vec![tree, Tree::empty(&store)], "Life", &[64]);
    assert_eq!(Vec::from_iter(halves.iter().map(Tree::population)), [1000u32.into(), 1000u32.into()]);
    assert_eq!(
        &cells_of(&halves[0], &Point::default()) | &cells_of(&halves[1], &Point::default()),
        oracle::advance(&cells, "B3/S23", 64)
    );
}

#[test]
fn a_stream_that_nothing_opposes_is_left_to_hashlife() {
    let cells = stream(true, 6000, &mut fastrand::Rng::with_seed(4));
    let mut engine = Engine::new(&tree_of(&cells, &Point::default(), &store()), &Default::default(), &BigUint::ZERO);
    engine.advance(1u32 << 20, &Progress::new()).unwrap();
    assert_eq!(engine.method(), Method::HashLife);
    let moved = cells_of(&engine.tree(&Progress::new()).unwrap(), &Point::new(1 << 18, 1 << 18));
    assert_eq!(moved, cells);
}

#[test]
fn a_jump_far_past_the_streams_ends_with_hashlife() {
    let (cells, far) = (passing_streams(1500, 70), BigUint::from(1u8) << 200u32);
    let tree = tree_of(&cells, &Point::default(), &store_with(1 << 30, 2));
    let mut engine = Engine::new(&tree, &Default::default(), &BigUint::ZERO);
    engine.advance(70_000u32, &Progress::new()).unwrap();
    assert_eq!(engine.method(), Method::StreamLife);
    engine.advance(&far - 70_000u32, &Progress::new()).unwrap();
    assert_eq!((engine.method(), engine.population()), (Method::HashLife, cells.len().into()));
    // The two streams have each gone a quarter of that far, from about the same place.
    assert_eq!((engine.bounds().unwrap().width - (far >> 1u8)) >> 17u8, BigUint::ZERO);
}
