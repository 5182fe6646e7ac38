//! Each method alone, against the oracle and so against the others.

use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use num_bigint::BigInt;
use proptest::prelude::*;

use super::flat::Until;
use super::*;
use crate::geometry::{Bounds, Point};
use crate::testing::{cells_of, oracle, seeded, store, strategies, tree_of};
use crate::tree::Store;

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
        let (tree, goal, progress) = (tree_of(&cells, &origin, &store()), generations.into(), Progress::new());
        let [mut flat, mut hashed] = [(); 2].map(|()| Run::new(&tree, &rule.parse().unwrap(), false, &goal, &progress));
        prop_assert_eq!(flat::advance(&mut flat, &goal, Until::Generations(u64::MAX)).unwrap(), !cells.is_empty());
        step::advance(&mut hashed, &goal, None).unwrap();
        prop_assert_eq!(flat.tree, hashed.tree);
    }

    #[test]
    fn a_grid_stepped_as_a_tree_matches_the_oracle((rule, cells) in strategies::any_filled_grid(), generations in 1u64..5) {
        let (parsed, goal, progress): (Rule, _, _) = (rule.parse().unwrap(), generations.into(), Progress::new());
        let mut run = Run::new(&tree_of(&cells, &Point::default(), &store()), &parsed, false, &goal, &progress);
        while let Some(bounds) = run.tree.bounds().filter(|_| run.done < goal) {
            bounded::step_as_tree(&mut run, parsed.grid().unwrap(), &bounds).unwrap();
        }
        prop_assert_eq!(cells_of(&run.tree, &Point::default()), oracle::advance(&cells, &rule, generations));
    }
}

/// HashLife leaves many nodes in the store, and flat stepping few.
#[test]
fn a_soup_is_stepped_flat_until_it_burns_out_and_then_jumps() {
    let (life, progress) = (Rule::default(), Progress::new());
    let [chosen, hashed] = [(); 2].map(|()| soup_in(&Store::new(1 << 30).unwrap(), 900, 5));
    // Flat stepping alone would never get this far.
    let goal = BigUint::from(10u8).pow(18);
    let (ours, mut theirs) =
        (advance(&chosen, &life, false, &goal, &progress).unwrap(), Run::new(&hashed, &life, false, &goal, &progress));
    step::advance(&mut theirs, &goal, None).unwrap();
    assert_eq!((ours.population(), ours.bounds()), (theirs.tree.population(), theirs.tree.bounds()));
    assert!(chosen.store().used_bytes() * 3 < hashed.store().used_bytes() * 2);
}

#[test]
fn a_field_that_fills_up_hands_back_an_exact_generation() {
    let cells = oracle::moved(&strategies::soup(8, 1), 30, 30);
    let (tree, goal, progress) =
        (tree_of(&cells, &Point::default(), &Store::new(200_000).unwrap()), 999u32.into(), Progress::new());
    let mut run = Run::new(&tree, &"B1/S".parse().unwrap(), false, &goal, &progress);
    assert!(flat::advance(&mut run, &goal, Until::Generations(u64::MAX)).unwrap() && run.done < goal);
    assert_eq!(cells_of(&run.tree, &Point::default()), oracle::advance(&cells, "B1/S", run.done.try_into().unwrap()));
}

fn soup_in(store: &Arc<Store>, side: u64, seed: u64) -> Tree {
    let mut random = fastrand::Rng::with_seed(seed);
    let bits: Vec<bool> = (0..side * side).map(|_| random.bool()).collect();
    let (corner, is_alive) = (Point::new(-(side as i64) / 2, -(side as i64) / 2), |x, y| bits[(y * side + x) as usize]);
    store.empty_tree().edit(&Progress::new(), |writer, _| writer.cell_by_cell(&corner, [side; 2], &is_alive)).unwrap()
}

/// Tries `work` with more and more patience before it is cancelled.
fn despite_cancelling(work: impl Fn(&Progress) -> Result<Tree>) -> Tree {
    let attempt = |attempt: u64| {
        let (progress, (working, done)) = (&Progress::new(), mpsc::channel::<()>());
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
        let (life, goal) = (Rule::default(), generations.into());
        let hashed = |tree: &Tree, progress: &Progress| {
            let mut run = Run::new(tree, &life, false, &goal, progress);
            step::advance(&mut run, &goal, None).map(|_| run.tree)
        };
        let shared = Store::with_threads(limit, threads.try_into().unwrap()).unwrap();
        let start = soup_in(&shared, 500, seed);
        let result = despite_cancelling(|progress| hashed(&start, progress));
        prop_assert!(shared.threads() == threads && shared.take_pinned_share() > 0.0);

        let alone = hashed(&soup_in(&store(), 500, seed), &Progress::new()).unwrap();
        let Bounds { x, y, width, height } = alone.bounds().unwrap();
        let (cells, corner) = (cells_of(&alone, &Point::new(x.clone(), y.clone())), Point { x, y });
        let size = [width, height].map(|side| side.try_into().unwrap());
        let is_alive = |x, y| cells.contains(&(x as i64, y as i64));
        // Equal handles also show that no two threads made the same node.
        let copy = start.edit(&Progress::new(), |writer, _| writer.cell_by_cell(&corner, size, &is_alive)).unwrap();
        prop_assert_eq!(result, copy);
    }

    #[test]
    fn threads_change_nothing_in_flat_stepping(
        seed: u64,
        threads in 2usize..7,
        rule in "B36?/S23(:[TPC]1100,1100|:K1100\\*,1100|:S1100)?",
        generations in 20u32..60,
    ) {
        let [alone, shared] = [1, threads].map(|threads| {
            let start = soup_in(&Store::with_threads(256 << 20, threads.try_into().unwrap()).unwrap(), 1100, seed);
            let (rule, goal): (Rule, _) = (rule.parse().unwrap(), generations.into());
            let until = rule.grid().map_or(Until::Generations(u64::MAX), |grid| Until::ClearOfEdges(grid, 512));
            let tree = despite_cancelling(|progress| {
                let mut run = Run::new(&start, &rule, false, &goal, progress);
                flat::advance(&mut run, &goal, until).map(|_| run.tree)
            });
            cells_of(&tree, &Point::default())
        });
        prop_assert!(alone == shared && !alone.is_empty());
    }
}
