//! The engine against the definition of Life, and against facts known about it.

mod support;

use std::thread;
use std::time::Duration;

use lifescope::{BigInt, BigUint, Error, Options, Pattern, Progress};
use proptest::prelude::*;
use support::*;

fn power(base: u32, exponent: u32) -> BigUint {
    BigUint::from(base).pow(exponent)
}

fn under(rule: &str) -> Options {
    Options::new().rule(rule.parse().unwrap()).memory_limit(64 << 20)
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_rule_in_any_steps_matches_the_oracle(
        cells in any_soup(),
        rule in any_rule(),
        steps in prop::collection::vec(0u64..24, 1..5),
    ) {
        let (mut pattern, mut generation) = (pattern_of(&cells, &under(&rule)), 0);
        for step in steps {
            pattern.advance(step).unwrap();
            generation += step;
            assert_cells(&pattern, &oracle::advance(&cells, &rule, generation));
        }
        prop_assert_eq!(pattern.generation(), &generation.into());
    }

    #[test]
    fn the_same_start_gives_right_answers_as_rule_and_step_change(
        cells in any_soup(),
        trials in prop::collection::vec((any_rule(), prop::sample::select(vec![1u64, 3, 8, 11, 16, 35])), 2..5),
    ) {
        let start = pattern_of(&cells, &under("Life"));
        for (rule, step) in trials {
            let mut pattern = start.clone();
            pattern.set_rule(rule.parse().unwrap()).unwrap();
            pattern.advance(step).unwrap();
            assert_cells(&pattern, &oracle::advance(&cells, &rule, step));
        }
    }

    /// The limit is room for about 500 nodes, and a run makes many thousands.
    #[test]
    fn constant_collection_changes_nothing(seed: u64, rule in "B36?/S238?", steps in [1u64..200, 1u64..200]) {
        let mut cells = soup(20, seed);
        let start = (pattern_of(&cells, &under(&rule).memory_limit(20_000)), cells.clone());
        let mut pattern = start.0.clone();
        for step in steps {
            pattern.advance(step).unwrap();
            cells = oracle::advance(&cells, &rule, step);
            assert_cells(&pattern, &cells);
        }
        assert_cells(&start.0, &start.1);
    }

    #[test]
    fn a_step_cancelled_at_any_moment_does_all_or_nothing(seed: u64, step in 100u64..300, limit in 20_000u64..200_000) {
        let cells = soup(24, seed);
        let mut pattern = pattern_of(&cells, &under("Life").memory_limit(limit));
        for patience in (0..).map(|attempt| Duration::from_micros(attempt * attempt * 20)) {
            let progress = Progress::new();
            let outcome = thread::scope(|scope| {
                scope.spawn(|| {
                    thread::sleep(patience);
                    progress.cancel();
                });
                pattern.advance_with(step, &progress)
            });
            if outcome.is_ok() {
                break;
            }
            prop_assert!(matches!(outcome, Err(Error::Cancelled)));
            prop_assert_eq!(pattern.generation(), &BigUint::ZERO);
            assert_cells(&pattern, &cells);
        }
        assert_cells(&pattern, &oracle::advance(&cells, "B3/S23", step));
    }

    /// Steps of 2^31 and more are remembered differently from shorter ones.
    #[test]
    fn long_steps_add_up(first in 1u64 << 28..1 << 40, second in 1u64 << 28..1 << 40) {
        let gun = under("Life").read(GOSPER_GUN.as_bytes()).unwrap();
        let (mut in_two, mut in_one, mut a_period_more) = (gun.clone(), gun.clone(), gun);
        in_two.advance(first).and_then(|()| in_two.advance(second)).unwrap();
        in_one.advance(first + second).unwrap();
        a_period_more.advance(first + second + 30).unwrap();
        prop_assert_eq!((in_two.population(), in_two.bounds()), (in_one.population(), in_one.bounds()));
        prop_assert_eq!(a_period_more.population(), in_one.population() + 5u8);
    }
}

#[test]
fn the_r_pentomino_settles_to_116_cells_at_generation_1103() {
    let mut pattern: Pattern = "b2o$2o$bo!".parse().unwrap();
    pattern.advance(1102u32).unwrap();
    assert_ne!(pattern.population(), 116u8.into());
    for step in [BigUint::from(1u8), power(10, 30)] {
        pattern.advance(step).unwrap();
        assert_eq!(pattern.population(), 116u8.into());
    }
}

#[test]
fn diehard_vanishes_at_generation_130() {
    let mut pattern: Pattern = "6bo$2o$bo3b3o!".parse().unwrap();
    pattern.advance(129u8).unwrap();
    assert!(pattern.bounds().is_some());
    pattern.advance(1u8).unwrap();
    assert_eq!(pattern.bounds(), None);
}

#[test]
fn gospers_gun_makes_a_glider_every_30_generations() {
    let mut gun: Pattern = GOSPER_GUN.parse().unwrap();
    gun.advance(power(10, 100) * 30u8).unwrap();
    assert_eq!(gun.population(), power(10, 100) * 5u8 + 36u8);
}

#[test]
fn one_cell_under_the_replicator_rule_is_eight_after_any_power_of_two() {
    let mut pattern = under("Replicator").read("o!".as_bytes()).unwrap();
    let distance = BigInt::from(power(2, 200));
    pattern.advance(power(2, 200)).unwrap();
    assert_eq!((pattern.population(), pattern.cell(-&distance, distance)), (8u8.into(), 1));
}

#[test]
fn a_glider_flies_to_the_size_limit_on_a_small_stack() {
    let fly = || {
        let mut glider: Pattern = GLIDER.parse().unwrap();
        glider.advance(power(2, 15_999)).unwrap();
        let mut saved = Vec::new();
        glider.write(&mut saved, lifescope::Format::Macrocell).unwrap();
        let mut glider = Options::new().read(&saved[..]).unwrap();
        assert_eq!(glider.bounds().unwrap().y, power(2, 15_997).into());
        assert_eq!(glider.population(), 5u8.into());

        assert!(matches!(glider.advance(power(2, 15_999)), Err(Error::TooLarge)));
        assert!(matches!(glider.set_cell(power(2, 16_001), 0, 1), Err(Error::TooLarge)));
        assert_eq!(glider.generation(), &power(2, 15_999));
    };
    thread::Builder::new().stack_size(256 << 10).spawn(fly).unwrap().join().unwrap();
}

#[test]
fn a_pattern_that_outgrows_the_limit_stays_as_it_was() {
    let cells = soup(16, 1);
    let mut pattern = pattern_of(&cells, &under("Seeds").memory_limit(50_000));
    assert!(matches!(pattern.advance(100_000u32), Err(Error::OutOfMemory { limit_bytes: 50_000, .. })));
    assert_eq!(pattern.generation(), &BigUint::ZERO);
    pattern.advance(20u8).unwrap();
    assert_cells(&pattern, &oracle::advance(&cells, "B2/S", 20));
}

#[test]
fn a_step_that_would_take_days_reports_progress_and_can_be_cancelled() {
    let mut pattern = pattern_of(&soup(16, 1), &under("Seeds").memory_limit(1 << 30));
    let progress = Progress::new();
    thread::scope(|scope| {
        let stepping = scope.spawn(|| pattern.advance_with(1_000_000u32, &progress));
        while progress.fraction() == 0.0 && !stepping.is_finished() {
            thread::yield_now();
        }
        progress.cancel();
        assert!(matches!(stepping.join().unwrap(), Err(Error::Cancelled)));
    });
    assert!(progress.fraction() > 0.0 && progress.fraction() < 1.0);
}

#[test]
fn a_clone_can_be_read_while_another_collects() {
    let cells = soup(32, 2);
    let start = pattern_of(&cells, &under("Life").memory_limit(60_000));
    let mut runner = start.clone();
    thread::scope(|scope| {
        let running = scope.spawn(|| runner.advance(600u32).unwrap());
        while !running.is_finished() {
            assert_cells(&start, &cells);
        }
    });
    assert_cells(&runner, &oracle::advance(&cells, "B3/S23", 600));
}
