//! Jumps that use a cycle, against jumps that compute every generation.

use fastrand::Rng;

use super::families::tree_with;
use super::*;
use crate::orbit::Periodicity;
use crate::testing::families::{Definition, FAMILIES, Grid};

/// Seeks a cycle for so many generations. If there is one, jumps from the start and from within it must equal direct ones.
#[track_caller]
fn checked_cycle(tree: &Tree, rule: &Rule, start: u64, sought: u64, random: &mut Rng) -> Option<Periodicity> {
    let (progress, start) = (Progress::new(), BigUint::from(start));
    // A blend is a new tree, so the direct engine is in an orbit of its own.
    let apart = Tree::empty(&store()).blend(tree, Blend::Or, &progress).unwrap();
    let mut direct = Engine::new(&apart, rule, &start);
    let mut seeking = Engine::new(tree, rule, &start);
    let mut jump = Jump::new(&seeking, BigUint::from(u64::MAX)).unwrap().seeking_a_cycle(&seeking);
    jump.run_until_cycle(&mut seeking, &(&start + sought), &progress).unwrap();
    let cycle = seeking.periodicity()?;

    let reached = u64::try_from(&seeking.generation - &start).unwrap();
    let more = 3 * u64::try_from(&cycle.period).unwrap() + random.u64(..100);
    direct.advance_directly(reached + more, &progress).unwrap();
    let expected = direct.tree(&progress).unwrap();
    assert_eq!(tree_after(&mut seeking, more), expected, "{rule}, from within {cycle:?}");
    let mut again = Engine::new(tree, rule, &start);
    assert!(again.periodicity().is_some());
    assert_eq!(tree_after(&mut again, reached + more), expected, "{rule}, from before {cycle:?}");
    (!expected.is_empty()).then(|| Periodicity::clone(&cycle))
}

/// Whether a pattern stays small for a while. The others would take long, and have no cycle to find.
fn is_calm(tree: &Tree, rule: &Rule, start: u64) -> bool {
    tree_after(&mut Engine::new(tree, rule, &start.into()), 24u8).population() < 60u8.into()
}

#[test]
fn a_jump_with_a_cycle_equals_one_without_under_every_family() {
    let (mut random, mut moving) = (Rng::with_seed(31), 0);
    for family in 0..FAMILIES {
        let mut found = 0;
        for _ in 0..400 {
            let definition = Definition::random(family, &mut random);
            let side = 2 * definition.reach + 4;
            let grid =
                [Grid::Open, Grid::Open, Grid::Torus(side, side + 2), Grid::Plane(side + 2, side)][random.usize(..4)];
            let rule: Rule = format!("{}{}", definition.text, grid.suffix()).parse().unwrap();
            let tree = tree_with(&definition.soup([random.i64(1..5), random.i64(1..5)], &mut random), &store());
            let start = random.u64(..2);
            if is_calm(&tree, &rule, start)
                && let Some(cycle) = checked_cycle(&tree, &rule, start, 300, &mut random)
            {
                found += 1;
                moving += u32::from(cycle.displacement != Point::default());
            }
            if found == 12 {
                break;
            }
        }
        assert!(found >= 4, "family {family} had only {found} cycles");
    }
    assert!(moving > 0);
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_jump_with_a_cycle_equals_one_without_on_every_grid(
        (rule, cells) in strategies::any_filled_grid(),
        start in 0u64..2,
        seed: u64,
    ) {
        let cells = cells.into_iter().filter(|(x, y)| x.abs() < 3 && y.abs() < 3).collect();
        let tree = tree_of(&cells, &Point::default(), &store());
        checked_cycle(&tree, &rule.parse().unwrap(), start, 400, &mut Rng::with_seed(seed));
    }
}

#[test]
fn a_pattern_that_only_nearly_repeats_has_no_cycle_yet() {
    let (glider, block) = (oracle::drawn(".o. ..o ooo"), oracle::drawn("oo oo"));
    let mut framed = glider.clone();
    for (x, y) in [(-20, -20), (300, -20), (-20, 300), (300, 300)] {
        framed.extend(oracle::moved(&block, x, y));
    }
    // Both keep their size and population for a thousand generations. The lone glider even keeps its shape.
    for (cells, rule) in [(framed, "B3/S23"), (glider, "B3/S23:P0,600")] {
        let (tree, rule) = (tree_of(&cells, &Point::default(), &store()), rule.parse().unwrap());
        assert_eq!(checked_cycle(&tree, &rule, 0, 1000, &mut Rng::with_seed(1)), None);
        assert!(checked_cycle(&tree, &rule, 0, 1 << 16, &mut Rng::with_seed(1)).unwrap().start > 1000u32.into());
    }
}

/// A lone ball has the same shape in every generation, but only every second one has the same future.
#[test]
fn a_cycle_keeps_the_rules_parity() {
    let tree = tree_of(&oracle::drawn("o"), &Point::default(), &store());
    for start in [0, 1] {
        let cycle = checked_cycle(&tree, &"BBM".parse().unwrap(), start, 300, &mut Rng::with_seed(1)).unwrap();
        assert!(!cycle.period.bit(0) && cycle.displacement.x.magnitude() == &cycle.period);
    }
}

/// Ships that are scattered at random, all with the same velocity, which HashLife is slow to learn.
#[test]
fn a_long_jump_finds_a_cycle_unaided_whatever_was_guessed() {
    let ship = Pattern::open(concat!(env!("CARGO_MANIFEST_DIR"), "/patterns/spaceships/sir-robin.rle")).unwrap();
    let (ship, mut random) = (cells_of(&ship.tree, &Point::default()), Rng::with_seed(5));
    let later = oracle::advance(&ship, "B3/S23", 6);
    let [from, to] = [&ship, &later].map(|cells| *cells.iter().min().unwrap());
    let mut fleet = oracle::Cells::new();
    for place in 0..900 {
        fleet.extend(oracle::moved(&ship, place % 30 * 70 + random.i64(0..30), place / 30 * 120 + random.i64(0..30)));
    }
    let periods = BigInt::from(10).pow(50);
    let by = Point::new(&periods * (to.0 - from.0), &periods * (to.1 - from.1));
    for guesses in [&[][..], &[1001, 70_001]] {
        let store = store_with(1 << 30, 1);
        let mut engine = engine_for(&tree_of(&fleet, &Point::default(), &store), "B3/S23");
        engine.period_guesses = guesses.into();
        assert_eq!(tree_after(&mut engine, periods.magnitude() * 6u8), tree_of(&fleet, &by, &store));
        assert!(engine.periodicity().is_some());
    }
}
