//! The machines do what they are for, as running them shows.

mod support;

use std::process::Command;

use lifescope::render::{Camera, Scene, Theme};
use lifescope::{BigInt, BigUint, Bounds, Options, Pattern, UnitCell};
use support::*;

const SIDE: i64 = 1 << 13;
const PERIOD: u32 = 1 << 20;

fn built_in(name: &str) -> Pattern {
    Options::new().load(|loader| lifescope::library::open(loader, name.as_ref())).unwrap().pattern
}

/// Runs the metafied cells, and compares every cell of every machine near them with what the oracle's generation gives.
fn assert_runs_as_life(mut cells: Cells, generations: u32) {
    let near = Bounds::new(-300 * SIDE, -300 * SIDE, 600 * SIDE as u64, 600 * SIDE as u64);
    let mut running = pattern_of(&cells, &Options::new()).metafied().unwrap();
    let (options, cell) = (Options::new().universe(running.universe()), UnitCell::of_life(running.universe()).unwrap());
    for generation in 1..=generations {
        running.advance(PERIOD).unwrap();
        cells = oracle::advance(&cells, "B3/S23", 1);
        let expected = pattern_of(&cells, &options).metafied_with(&cell, 1000u32).unwrap();
        assert!(running.cropped(&near).unwrap() == expected.cropped(&near).unwrap(), "generation {generation}");
    }
}

#[test]
fn the_unit_cell_computes_life_in_all_512_neighbourhoods() {
    let neighbourhood = |bits: i64| {
        let alive = (0..9).filter(move |bit| bits >> bit & 1 == 1);
        alive.map(move |bit| (bits % 32 * 5 + bit % 3 - 80, bits / 32 * 5 + bit / 3 - 40))
    };
    assert_runs_as_life((0..512).flat_map(neighbourhood).collect(), 1);
}

#[test]
fn a_metafied_r_pentomino_is_the_plain_one_for_100_generations() {
    assert_runs_as_life(oracle::drawn(".oo oo. .o."), 100);
}

#[test]
fn any_unit_cell_is_copied_to_each_cell_even_where_its_copies_overlap() {
    let options = Options::new();
    let (dark, lit) = (oracle::moved(&soup(20, 1), -7, 3), oracle::moved(&soup(45, 2), -20, -9));
    let cell = UnitCell::new(&pattern_of(&dark, &options), &pattern_of(&lit, &options), &32u8.into(), None).unwrap();
    let cells = oracle::moved(&oracle::drawn("o..o .o.. ooo."), -2, 15);
    let field = (-3..3).flat_map(|x| (14..19).map(move |y| (x, y)));
    let copy = |(x, y)| oracle::moved(if cells.contains(&(x, y)) { &lit } else { &dark }, 32 * x, 32 * y);
    assert_cells(&pattern_of(&cells, &options).metafied_with(&cell, 1u8).unwrap(), &field.flat_map(copy).collect());
}

#[test]
fn what_cannot_be_metafied_is_refused_with_the_reason() {
    let read = |text: &str| text.parse::<Pattern>().unwrap();
    for (rule, reason) in [("B36/S23", "only Life"), ("B3/S23:T9,9", "open plane"), ("/2/3", "two states")] {
        let error = read(&format!("x = 3, y = 1, rule = {rule}\n3o!")).metafied().unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
    for (lit, side, reason) in
        [("3o!", 500u32, "power of two"), ("2o!", 16, "different cells"), ("99o!", 16, "too many")]
    {
        let error = UnitCell::new(&read("2o!"), &read(lit), &side.into(), None).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}

#[test]
fn from_afar_only_the_lit_cells_stand_out_however_often_a_glider_is_metafied() {
    for (name, level) in [("metafied-glider", 13), ("life-in-life", 26)] {
        let pattern = built_in(name);
        let subject = pattern.subject().unwrap();
        assert!(subject.width > BigUint::from(2u8) << level && subject.width < BigUint::from(6u8) << level);
        assert_eq!(pattern.places().unwrap()[0].bounds, subject);
        for cell_log2 in [0, 2, 4] {
            // Pixel (0, 0) is the corner of the machine at (-8, -8).
            let (size, pixels) = (16usize << cell_log2, 1usize << cell_log2);
            let camera = Camera::new(&lifescope::Point::new(0, 1), [0.0; 2], f64::from(cell_log2 - level));
            let image = Scene::new(&pattern, Theme::Dark).image(&camera, [size; 2]);
            let colours = Vec::from_iter(image.pixels());
            let is_bright = |&(x, y): &(i64, i64)| {
                let [x, y] = [x, y].map(|along| (along + 8) as usize * pixels + pixels / 2);
                colours[y * size + x][1] > 100
            };
            let lit = Cells::from_iter((-8..8).flat_map(|x| (-8..8).map(move |y| (x, y))).filter(is_bright));
            let glider = cells_of(&built_in("glider"));
            // Cells that are one pixel wide are thickened.
            assert!(lit == glider || cell_log2 == 0 && lit.is_superset(&glider) && lit.len() < 16, "{name} {lit:?}");
        }
    }
}

/// The bits whose beams have a glider just beyond their feet.
fn reading(counter: &Pattern) -> u64 {
    let mut x = BigInt::from(150 + 4096);
    let shines = |bit: &u32| {
        x -= BigInt::from(4096) << (bit / 8 * 8);
        !counter.cropped(&Bounds::new(x.clone(), -1064, 250u8, 64u8)).unwrap().is_empty()
    };
    (0..64).filter(shines).map(|bit| 1 << bit).sum()
}

#[test]
fn the_counter_reads_right_at_any_generation() {
    let counter = built_in("binary-counter");
    let generations =
        ["2^20-9", "2^20+256", "2^28-9", "2^28+256", "1e15", "1234567890123456789012345", "2^84-9", "3^100"];
    for text in generations {
        let generation = lifescope::number::parse_natural(text).unwrap();
        let ticks = (&generation / PERIOD).iter_u64_digits().next().unwrap_or(0);
        assert_eq!(reading(&counter.advanced(generation).unwrap()), ticks, "{text}");
    }
}

#[test]
#[ignore = "needs bgolly"]
fn golly_agrees_on_the_machines() {
    let folder = tempfile::tempdir().unwrap();
    let pentomino: Pattern = "b2o$2o$bo!".parse().unwrap();
    let metafied = pentomino.metafied_with(&UnitCell::of_life(pentomino.universe()).unwrap(), 6u8).unwrap();
    let runs = [
        (metafied, 3 * u64::from(PERIOD)),
        (built_in("binary-counter"), 1 << 50),
        (built_in("rileys-breeder"), 10_000),
    ];
    for (pattern, generations) in runs {
        pattern.save(folder.path().join("start.mc")).unwrap();
        let goal = generations.to_string();
        let arguments = ["-a", "HashLife", "-q", "-q", "-m", &goal, "-i", &goal, "-o", "end.mc", "start.mc"];
        assert!(Command::new("bgolly").current_dir(&folder).args(arguments).output().unwrap().status.success());
        let theirs = Pattern::open(folder.path().join("end.mc")).unwrap();
        assert!(theirs == pattern.advanced(generations).unwrap(), "{goal}");
    }
}

#[test]
fn a_jump_whose_results_overflow_the_memory_is_made_in_shorter_steps() {
    let options = Options::new().memory_limit(1 << 20).threads(std::num::NonZeroUsize::MIN);
    let cramped = options.load(|loader| lifescope::library::open(loader, "life-in-life".as_ref())).unwrap().pattern;
    let later = cramped.advanced(1u32 << 15).unwrap();
    assert_eq!(later.population(), built_in("life-in-life").advanced(1u32 << 15).unwrap().population());
    let collections = lifescope::internals::collections(&later);
    assert!((48..8000).contains(&collections), "{collections}");
}
