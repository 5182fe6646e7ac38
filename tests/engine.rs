//! The engine against the definition of Life, and against facts known about it.

mod support;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use lifescope::internals::{collect, collections};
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
    fn constant_collection_changes_nothing(seed: u64, rule in "B36?/S238?", steps in [60u64..200, 1u64..200]) {
        let mut cells = soup(32, seed);
        let start = (pattern_of(&cells, &under(&rule).memory_limit(20_000)), cells.clone());
        let mut pattern = start.0.clone();
        for step in steps {
            pattern.advance(step).unwrap();
            cells = oracle::advance(&cells, &rule, step);
            assert_cells(&pattern, &cells);
        }
        assert_cells(&start.0, &start.1);
        prop_assert!(collections(&pattern) > 0);
    }

    #[test]
    fn a_step_cancelled_at_any_moment_does_all_or_nothing(seed: u64, step in 100u64..300, limit in 20_000u64..40_000) {
        let cells = soup(36, seed);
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
        prop_assert!(collections(&pattern) > 0);
    }

    /// Steps of 2^22 and more are remembered differently from shorter ones.
    #[test]
    fn long_steps_add_up(first in prop_oneof![1u64 << 20..1 << 24, 1u64 << 24..1 << 40], second in prop_oneof![1u64 << 20..1 << 24, 1u64 << 24..1 << 40]) {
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
fn a_vast_step_whose_results_cannot_be_kept_is_refused() {
    // The second step only just fits, and how threads share so small a table varies from run to run.
    let mut gun =
        under("Life").memory_limit(1 << 20).threads(std::num::NonZeroUsize::MIN).read(GOSPER_GUN.as_bytes()).unwrap();
    assert!(matches!(gun.advance(power(10, 1000)), Err(Error::OutOfMemory { .. })));
    gun.advance(power(10, 50) * 30u8).unwrap();
    assert_eq!(gun.population(), power(10, 50) * 5u8 + 36u8);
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
    let (later, has_read) = (oracle::advance(&cells, "B3/S23", 600), AtomicBool::new(false));
    thread::scope(|scope| {
        scope.spawn(|| {
            scopeguard::defer!(has_read.store(true, Relaxed));
            let end = collections(&start) + 20;
            while collections(&start) < end {
                assert_cells(&start, &cells);
            }
        });
        // The soup is run again and again, until the reader has seen enough collections.
        while !has_read.load(Relaxed) {
            let mut runner = start.clone();
            runner.advance(600u32).unwrap();
            collect(&runner).unwrap();
            assert_cells(&runner, &later);
        }
    });
}

#[test]
fn patterns_of_one_universe_share_its_limit_and_keep_their_own_rules() {
    let cells = soup(32, 3);
    let first = pattern_of(&cells, &under("Life").memory_limit(100_000));
    let others =
        ["HighLife", "B3/S238", "B0124/S01"].map(|rule| pattern_of(&cells, &under(rule).universe(first.universe())));
    thread::scope(|scope| {
        for mut pattern in others.into_iter().chain([first.clone()]) {
            let cells = &cells;
            scope.spawn(move || {
                (1..=16u8).for_each(|step| pattern.advance(step).unwrap());
                assert_cells(&pattern, &oracle::advance(cells, &pattern.rule().to_string(), 136));
            });
        }
    });
    assert!(collections(&first) > 0 && first.universe() != pattern_of(&cells, &under("Life")).universe());
}

#[test]
fn steps_that_take_turns_under_tight_memory_give_what_they_give_alone() {
    let text = |rule: &str| format!("x = 5, y = 3, rule = {rule}\n2A.A$.3A$A2.2A!");
    let advanced = |options: &Options, rule: &str| {
        let mut pattern = options.read(text(rule).as_bytes()).unwrap();
        pattern.advance(700u32).unwrap();
        (pattern.population(), pattern.bounds())
    };
    let shared = Options::new().universe(Options::new().memory_limit(16 << 20).empty().unwrap().universe());
    let (rules, shared) = (["345/2/4", "/2/3", "0345/2/5"], &shared);
    let together = thread::scope(|scope| {
        rules.map(|rule| scope.spawn(move || advanced(shared, rule))).map(|thread| thread.join().unwrap())
    });
    assert_eq!(together, rules.map(|rule| advanced(&Options::new(), rule)));
}

#[test]
fn far_generations_match_plain_hashlife() {
    for (seed, rule) in (0..).zip(["B3/S23", "B3/S23", "B36/S125", "B2/S34H", "B3/S2-i34q", "B2-a/S12"]) {
        let cells = oracle::moved(&soup(8, seed), -3, 11);
        assert_eq!(plain_hashlife::advance(&cells, rule, 45), oracle::advance(&cells, rule, 45), "{rule}");
        for generations in [1000, 987_654_321_987_654_321] {
            let mut pattern = pattern_of(&cells, &under(rule));
            pattern.advance(generations).unwrap();
            assert_cells(&pattern, &plain_hashlife::advance(&cells, rule, generations));
        }
    }
}

#[test]
fn a_jump_that_pauses_at_every_chance_still_reaches_the_same_cells() {
    let start = pattern_of(&soup(200, 5), &Options::new().threads(std::num::NonZeroUsize::MIN));
    let expected = pattern_of(&soup(200, 5), &Options::new()).advanced(100_003u32).unwrap();
    let (mut stages, mut pauses) = (start.stages(100_003u32, std::time::Duration::from_secs(60)).unwrap(), 0);
    let reached = loop {
        match stages.next_within(std::time::Duration::ZERO).unwrap() {
            Some(stage) if stage.generation() == expected.generation() => break stage,
            _ => pauses += 1,
        }
        assert!(pauses < 100_000, "it makes no headway");
    };
    assert!(reached == expected && pauses > 3, "{pauses}");
}
