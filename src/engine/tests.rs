//! Each method alone, against the oracle and so against the others.

use num_bigint::BigInt;
use proptest::prelude::*;

use super::flat::Until;
use super::*;
use crate::geometry::Point;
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
    let (cells, life, progress) = (strategies::soup(400, 5), Rule::default(), Progress::new());
    let [chosen, hashed] = [(); 2].map(|()| {
        let is_alive = |x, y| cells.contains(&(x as i64, y as i64));
        Store::new(1 << 30)
            .unwrap()
            .empty_tree()
            .edit(&progress, |writer, _| writer.cell_by_cell(&Point::default(), [400; 2], &is_alive))
            .unwrap()
    });
    // Flat stepping alone would never get this far.
    let goal = BigUint::from(10u8).pow(18);
    let (ours, mut theirs) =
        (advance(&chosen, &life, false, &goal, &progress).unwrap(), Run::new(&hashed, &life, false, &goal, &progress));
    step::advance(&mut theirs, &goal, None).unwrap();
    assert_eq!((ours.population(), ours.bounds()), (theirs.tree.population(), theirs.tree.bounds()));
    assert!(chosen.store().used_bytes() * 3 < hashed.store().used_bytes());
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
