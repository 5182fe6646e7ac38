//! Each method alone, and the engine from step to step, against the oracle.

mod chooser;
mod cycles;
mod families;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;

use super::flat::{FlatStepper, Stuck};
use super::hashlife::{HashLife, Outcome, StepRequest};
use super::plan::JumpPlan;
use super::state::Form;
use super::*;
use crate::error::{Error, Result};
use crate::geometry::{Bounds, Point};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::rule::Rule;
use crate::store::tests::PLANNED_PANIC;
use crate::testing::{cells_of, oracle, seeded, soup_in, store, store_with, strategies, tree_of};
use crate::tree::{Blend, Cell, Tree};
use crate::universe::Universe;

fn hashed_by(
    hashlife: &mut HashLife,
    tree: &Tree,
    generations: impl Into<BigUint>,
    progress: &Progress,
) -> Result<Tree> {
    let outcome = hashlife.step(&StepRequest::new(tree, &generations.into(), progress), &mut |_, _| false)?;
    let Outcome::Finished { tree, .. } = outcome else { unreachable!() };
    Ok(tree)
}

fn hashed(tree: &Tree, rule: &str, generations: impl Into<BigUint>) -> Tree {
    hashed_by(&mut HashLife::new(&rule.parse().unwrap()), tree, generations, &Progress::new()).unwrap()
}

fn engine_for(tree: &Tree, rule: &str) -> Engine {
    Engine::new(tree, &rule.parse().unwrap(), &BigUint::ZERO)
}

/// An engine that steps flat for its first 4,096 generations, unless it jumps further than that.
fn flat_engine_for(tree: &Tree, rule: &str) -> Engine {
    let mut engine = engine_for(tree, rule);
    engine.switch_to_tiles(true, &mut JumpPlan::new(&BigUint::ZERO, 4096u32.into()), &Progress::new()).unwrap();
    assert_eq!(engine.tile_bytes() == 0, tree.is_empty());
    engine
}

fn tree_after(engine: &mut Engine, generations: impl Into<BigUint>) -> Tree {
    engine.advance(generations, &Progress::new()).and_then(|()| engine.tree(&Progress::new())).unwrap()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn flat_stepping_equals_hashlife(
        cells in strategies::any_soup(),
        rule in strategies::any_rule(),
        generations in prop_oneof![1u32..40, 250u32..600],
        is_far: bool,
    ) {
        let origin = if is_far { Point::new(-BigInt::from(10).pow(30), 7) } else { Point::default() };
        let tree = tree_of(&cells, &origin, &store());
        prop_assert_eq!(tree_after(&mut flat_engine_for(&tree, &rule), generations), hashed(&tree, &rule, generations));
    }

    #[test]
    fn a_grid_stepped_as_a_tree_matches_the_oracle(
        (rule, cells) in strategies::any_filled_grid(),
        generations in 1u64..5,
    ) {
        let mut tree = tree_of(&cells, &Point::default(), &store());
        let (mut engine, progress) = (engine_for(&tree, &rule), Progress::new());
        let grid = *engine.rule.grid().unwrap();
        for _ in 0..generations {
            bounded::step_as_tree(&mut engine, &tree, &grid, &progress).unwrap();
            tree = engine.tree(&progress).unwrap();
        }
        prop_assert_eq!(cells_of(&tree, &Point::default()), oracle::advance(&cells, &rule, generations));
    }

    /// The answers come from what the tiles remember. They must be right whatever was asked before, and across
    /// collections.
    #[test]
    fn tiles_give_the_oracles_population_bounds_and_tree_at_any_time(
        (rule, cells) in prop_oneof![(strategies::any_rule(), strategies::any_soup()), strategies::any_filled_grid()],
        steps in prop::collection::vec((0u64..4, any::<[bool; 3]>()), 1..12),
    ) {
        let (store, progress, mut generation) = (store(), Progress::new(), 0);
        let mut engine = flat_engine_for(&tree_of(&cells, &Point::default(), &store), &rule);
        for (step, [counts, packs, collects]) in steps {
            engine.advance(step, &progress).unwrap();
            generation += step;
            let expected = tree_of(&oracle::advance(&cells, &rule, generation), &Point::default(), &store);
            if counts {
                prop_assert_eq!((engine.population(), engine.bounds()), (expected.population(), expected.bounds()));
            }
            if packs {
                prop_assert_eq!(&engine.tree(&progress).unwrap(), &expected);
            }
            drop(expected);
            if collects {
                store.write(&progress).unwrap().collect().unwrap();
            }
        }
    }

    /// A small store loses the results that the populations are read from.
    #[test]
    fn the_populations_on_the_way_are_those_of_single_jumps(
        cells in strategies::any_soup(),
        rule in prop_oneof![strategies::any_rule(), Just("345/2/4".into())],
        (interval, count) in prop::sample::select(&[(1u32, 8), (1, 64), (1, 5), (2, 16), (8, 1), (8, 8), (32, 4)]),
        start in 0u32..2,
        limit in prop::sample::select(&[150_000, 64 << 20]),
    ) {
        let engine_in = |store| Engine::new(&tree_of(&cells, &Point::default(), &store), &rule.parse().unwrap(), &start.into());
        let (mut together, mut singly) = (engine_in(store_with(limit, 1)), engine_in(store()));
        let expected = Vec::<u64>::from_iter((0..count).map(|_| tree_after(&mut singly, interval).population().try_into().unwrap()));
        prop_assert_eq!(together.populations(interval, count, &Progress::new()).unwrap(), expected);
        prop_assert_eq!(tree_after(&mut together, 1u8), tree_after(&mut singly, 1u8));
    }

    /// A rule may be run as if signals were faster than they are.
    #[test]
    fn a_longer_range_changes_only_the_schedule(
        cells in strategies::any_soup(),
        rule in strategies::any_rule(),
        range in 2u32..=4,
        generations in 1u64..60,
    ) {
        let mut hashlife = HashLife::new(&rule.parse().unwrap());
        hashlife.range = range;
        let tree = tree_of(&cells, &Point::default(), &store());
        let later = hashed_by(&mut hashlife, &tree, generations, &Progress::new());
        prop_assert_eq!(cells_of(&later.unwrap(), &Point::default()), oracle::advance(&cells, &rule, generations));
    }
}

/// HashLife leaves many nodes in the store, and flat stepping few.
#[test]
fn a_soup_is_stepped_flat_until_it_burns_out_and_then_jumps() {
    let [chosen, only_hashed] = [(); 2].map(|()| soup_in(&store_with(1 << 30, 1), 900, 5));
    // Flat stepping alone would never get this far.
    let goal = BigUint::from(10u8).pow(18);
    assert_eq!(tree_after(&mut engine_for(&chosen, "Life"), goal.clone()), hashed(&only_hashed, "Life", goal));
    let nodes = [chosen, only_hashed].map(|tree| crate::store::tests::used_slots(tree.store()));
    assert!(nodes[0] * 4 < nodes[1] * 3, "{nodes:?}");
}

/// Both patterns grow from a few cells, so at first flat stepping is far cheaper for either.
#[test]
fn growth_is_left_to_hashlife_if_it_is_regular_and_stepped_flat_if_it_is_chaotic() {
    let share_stepped_flat = |tree: Tree, rule: &str, generations: u32| {
        let (mut engine, goal) = (engine_for(&tree, rule), BigUint::from(generations));
        let (mut plan, mut flat) = (JumpPlan::new(&BigUint::ZERO, goal.clone()), BigUint::ZERO);
        while engine.generation < goal {
            let (before, method) = (engine.generation.clone(), engine.method());
            open::advance(&mut engine, &goal, &mut plan, &Progress::new()).unwrap();
            if method == Method::Flat {
                flat += &engine.generation - before;
            }
        }
        crate::number::ratio(&flat, &goal)
    };
    let block = tree_of(&[(0, 0), (1, 0), (0, 1), (1, 1)].into(), &Point::default(), &store_with(1 << 30, 1));
    assert!(share_stepped_flat(block, "B2ae/S1e", 8192) < 0.1);
    assert!(share_stepped_flat(soup_in(&store_with(1 << 30, 1), 32, 1), "B2/S", 1024) > 0.75);
}

#[test]
fn single_steps_turn_flat_on_a_soup_and_a_long_jump_turns_back() {
    let soup = soup_in(&store(), 300, 1);
    let mut engine = engine_for(&soup, "Life");
    (0..20).for_each(|_| engine.advance(1u8, &Progress::new()).unwrap());
    let used = soup.store().budget().used_bytes() - engine.tile_bytes();
    let had_tiles = engine.tile_bytes() > 0;
    (20..300).for_each(|_| engine.advance(1u8, &Progress::new()).unwrap());
    assert!(had_tiles && soup.store().budget().used_bytes() - engine.tile_bytes() == used, "nodes were made");
    assert_eq!(tree_after(&mut engine, (1u64 << 40) - 300), hashed(&soup, "Life", 1u64 << 40));
    assert_eq!(engine.tile_bytes(), 0);
}

#[test]
fn single_steps_stay_hashed_on_a_pattern_that_repeats_in_space() {
    let (store, progress) = (store(), Progress::new());
    let gliders = |x: u64, y: u64| [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].contains(&(x % 16, y % 16));
    let tree =
        Tree::empty(&store).edit(&progress, |writer, _| writer.cell_by_cell(&Point::default(), [2048; 2], &gliders));
    let mut engine = engine_for(&tree.unwrap(), "Life");
    for _ in 0..500 {
        engine.advance(1u8, &progress).unwrap();
        assert_eq!((engine.tile_bytes(), engine.population()), (0, (5u32 * 128 * 128).into()));
    }
}

#[test]
fn patterns_that_take_turns_each_get_their_own_engine_back() {
    let universe = Universe::on_one_thread(256 << 20).unwrap();
    let starts = [(1, "Life"), (2, "Life"), (3, "HighLife")].map(|(seed, rule)| Pattern {
        tree: soup_in(universe.store(), 200, seed),
        ..Pattern::empty_in(&universe, rule.parse().unwrap())
    });
    let mut patterns = starts.clone();
    for _ in 0..60 {
        patterns.iter_mut().for_each(|pattern| pattern.advance(1u8).unwrap());
    }
    for (start, pattern) in starts.iter().zip(&mut patterns) {
        assert!(pattern.engine().tile_bytes() > 0);
        assert_eq!(pattern.tree, hashed(&start.tree, &start.rule.to_string(), 60u8));
        // Tiles from before an edit must not be used after it.
        pattern.set_cell(0, 0, 1 - pattern.cell(0, 0)).unwrap();
        assert_eq!(
            pattern.after(9u8, &Progress::new()).unwrap().tree,
            hashed(&pattern.tree, &start.rule.to_string(), 9u8)
        );
    }
}

#[test]
fn tiles_that_fill_the_memory_are_left_at_an_exact_generation() {
    let (cells, progress) = (oracle::moved(&strategies::soup(8, 1), 30, 30), Progress::new());
    let tree = tree_of(&cells, &Point::default(), &store_with(200_000, 1));
    let kernel = Kernel::new(&"B1/S".parse().unwrap());
    let mut flat = FlatStepper::unpack(&tree, None, 0, &kernel, &progress).unwrap().unwrap();
    let reached = flat.advance(999, &progress);
    assert!(flat.stuck() == Some(Stuck::Full) && reached > 0);
    let packed = flat.pack(&mut tree.store().write(&progress).unwrap()).unwrap();
    assert_eq!(cells_of(&packed, &Point::default()), oracle::advance(&cells, "B1/S", reached));
}

#[test]
fn every_stage_of_a_jump_is_exact_and_later_than_the_last() {
    let gun: Pattern =
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
            .parse()
            .unwrap();
    let soup = |side| soup_in(&store_with(256 << 20, 2), side, 3);
    for (tree, rule, goal, is_slow) in [
        (soup(200), "Life", BigUint::from(10u8).pow(30), true),
        (soup(300), "345/2/4", 801u32.into(), true),
        (soup(300), "B3/S23:T300,300", BigUint::from(10u8).pow(12), true),
        (soup(60), "B013/S0124", 1001u32.into(), false),
        (gun.tree, "Life", BigUint::from(3u8).pow(900), false),
    ] {
        let (mut engine, progress) = (engine_for(&tree, rule), Progress::new());
        let mut jump = Jump::new(&engine, goal.clone()).unwrap().in_stages(Duration::from_micros(100));
        let mut stages = 0;
        let mut beside = engine_for(&Tree::empty(&store()).blend(&tree, Blend::Or, &progress).unwrap(), rule);
        while engine.generation < goal {
            jump.run(&mut engine, &progress).unwrap();
            let further = &engine.generation - &beside.generation;
            assert!(further > BigUint::ZERO);
            assert_eq!(engine.tree(&progress).unwrap(), tree_after(&mut beside, further), "{rule}");
            stages += 1;
        }
        assert!(engine.generation == goal && (stages > 2 || !is_slow), "{rule} took {stages} stages");
    }
}

#[test]
fn a_step_after_a_panic_in_a_collection_is_right() {
    let expected = hashed(&soup_in(&store(), 200, 1), "Life", 300u32);
    for parts_until_panic in [0, 7, 40, 130] {
        let (soup, mut hashlife) = (soup_in(&store_with(400_000, 1), 200, 1), HashLife::new(&Rule::default()));
        PLANNED_PANIC.set(Some(parts_until_panic));
        let panicked = catch_unwind(AssertUnwindSafe(|| hashed_by(&mut hashlife, &soup, 777u32, &Progress::new())));
        assert!(panicked.is_err());
        let later = hashed_by(&mut hashlife, &soup, 300u32, &Progress::new()).unwrap();
        assert_eq!(later, expected);
        // In one store, this compares handles, so it also shows that the index lost no node.
        assert_eq!(Tree::empty(soup.store()).blend(&expected, Blend::Or, &Progress::new()).unwrap(), later);
    }
}

/// The long step would not end for days. It is HashLife's alone, so without turns it would keep the store all that time.
#[test]
fn a_long_step_takes_turns_with_the_other_patterns_of_its_store() {
    let store = store_with(256 << 20, 2);
    let (storm, soup) = (soup_in(&store, 64, 1), soup_in(&store, 32, 2));
    let (progress, (working, has_begun)) = (Progress::new(), mpsc::channel());
    thread::scope(|scope| {
        let long_step = scope.spawn(|| {
            let mut hashlife = HashLife::new(&"B2/S".parse().unwrap());
            hashlife.step(&StepRequest::new(&storm, &u32::MAX.into(), &progress), &mut |_, _| working.send(()).is_err())
        });
        has_begun.recv().unwrap();
        let stepped = (0..20).fold(soup, |soup, _| hashed(&soup, "B36/S23", 3u8));
        progress.cancel();
        assert!(matches!(long_step.join().unwrap(), Err(Error::Cancelled)));
        assert_eq!(stepped, hashed(&soup_in(&store_with(64 << 20, 1), 32, 2), "B36/S23", 60u8));
    });
}

/// Tries `work` with more and more time before it is cancelled.
fn despite_cancelling(mut work: impl FnMut(&Progress) -> Result<Tree>) -> Tree {
    let attempt = |attempt: u64| {
        let progress = &Progress::new();
        let (working, done) = mpsc::channel::<()>();
        thread::scope(|scope| {
            scope
                .spawn(move || done.recv_timeout(Duration::from_micros(100 << attempt)).map_err(|_| progress.cancel()));
            let outcome = work(progress);
            drop(working);
            outcome.inspect_err(|error| assert!(matches!(error, Error::Cancelled), "{error}")).ok()
        })
    };
    (0..).find_map(attempt).unwrap()
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A run makes many times the nodes that the limit allows.
    #[test]
    fn threads_change_nothing_under_constant_collection_and_cancelling(
        seed: u64,
        threads in 2usize..13,
        limit in 1_200_000u64..1_600_000,
        generations in 1500u32..2500,
    ) {
        let (start, mut hashlife) = (soup_in(&store_with(limit, threads), 500, seed), HashLife::new(&Rule::default()));
        let result = despite_cancelling(|progress| hashed_by(&mut hashlife, &start, generations, progress));
        prop_assert!(start.store().pool().threads() == threads && start.store().collections() > 2);

        let alone = hashed(&soup_in(&store(), 500, seed), "Life", generations);
        let Bounds { x, y, width, height } = alone.bounds().unwrap();
        let (cells, corner) = (cells_of(&alone, &Point::new(x.clone(), y.clone())), Point { x, y });
        let size = [width, height].map(|side| side.try_into().unwrap());
        let is_alive = |x, y| cells.contains(&(x as i64, y as i64));
        // Equal handles also show that no two threads made the same node.
        let copy = start.edit(&Progress::new(), |writer, _| writer.cell_by_cell(&corner, size, &is_alive)).unwrap();
        prop_assert_eq!(result, copy);
    }

    /// A cancelled engine is at some generation on the way, and goes on from there.
    #[test]
    fn threads_change_nothing_in_flat_stepping(
        seed: u64,
        threads in 2usize..7,
        rule in "B36?/S23(:[TPC]1100,1100|:K1100\\*,1100|:S1100)?",
        generations in 20u32..60,
    ) {
        let [alone, shared] = [1, threads].map(|threads| {
            let mut engine = flat_engine_for(&soup_in(&store_with(256 << 20, threads), 1100, seed), &rule);
            despite_cancelling(|progress| {
                engine.advance(generations - &engine.generation, progress)?;
                engine.tree(progress)
            })
        });
        prop_assert!(alone == shared && !alone.is_empty());
    }
}

#[test]
fn threads_and_collection_change_nothing_with_more_states() {
    // A lopsided rule under which nothing ever settles.
    let transition = |case: u32| {
        let [centre, north, east, south, west] = [1, 3, 9, 27, 81].map(|place| case / place % 3);
        format!("{centre},{north},{east},{south},{west},{}\n", (centre + north + 2 * east + south * west) % 3)
    };
    let table: String = (0..243).map(transition).collect();
    let file = format!("@RULE Sum\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n{table}");
    let [generations, history] = ["345/2/4", "B36/S23History"].map(|rule| rule.parse().unwrap());
    let sum = Rule::from_file("Sum", &file).unwrap();
    for (rule, threads, step) in [(sum, 3, 192u32), (generations, 2, 192), (history, 3, 1024)] {
        let (mut random, progress) = (fastrand::Rng::with_seed(1), Progress::new());
        let places = (0..200).flat_map(|y| (0..200).map(move |x| [x, y]));
        let cells: Vec<_> = places.map(|place| Cell { place, state: random.u8(..3) }).collect();
        let mut trees = [(64 << 20, 1), (1_000_000, threads)].map(|(limit, threads)| {
            Tree::from_cells(&store_with(limit, threads), cells.clone(), &Point::default(), &progress).unwrap()
        });
        // A rule that thins out takes more steps to fill the small store.
        for _ in 0..8 {
            trees = trees.map(|tree| hashed_by(&mut HashLife::new(&rule), &tree, step, &progress).unwrap());
            if trees[1].store().collections() > 0 && trees[1].store().pool().is_started() {
                break;
            }
        }
        let [alone, shared] = trees;
        assert!(shared.store().collections() > 0 && shared.store().pool().is_started(), "{rule}");
        assert!(alone == shared && !alone.is_empty(), "{rule}");
    }
}
