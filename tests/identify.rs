//! Identify, on patterns that are easy to misjudge.

mod support;

use lifescope::{IdentifyOptions, Kind, Pattern, Progress};
use support::reading::read;
use support::*;

fn array(of: &str, side: i64, pitch: i64) -> Pattern {
    let places = (0..side * side).map(|index| (index % side * pitch, index / side * pitch, 1));
    Pattern::empty().unwrap().with_cells(places).unwrap().convolved(&read(of)).unwrap()
}

#[test]
fn a_gun_with_a_far_eater_becomes_an_oscillator() {
    let eater = read("2o$obo$2bo$2b2o!").translated(1_000_058, 1_000_044).unwrap();
    let found = read(GOSPER_GUN).union(&eater).unwrap().identify().unwrap();
    assert_eq!((found.kind, found.period), (Kind::Oscillator, Some(30u8.into())));
}

#[test]
fn growth_says_how_far_it_was_watched() {
    let found = read("x = 4, y = 4, rule = B36/S23\nb3o$o$o$o!").identify().unwrap();
    assert_eq!(found.kind, Kind::Growth);
    assert!(found.note.unwrap().to_string().contains("still growing at generation"));
}

#[test]
fn a_period_that_is_checked_is_reduced_to_the_least() {
    for side in [1, 400] {
        let found =
            array("3o!", side, 8).identify_with(&IdentifyOptions::new().period(1000u32), &Progress::new()).unwrap();
        assert_eq!(found.period, Some(2u8.into()));
    }
}

#[test]
fn a_glider_that_leaves_a_dense_field_of_blocks_is_counted_with_them() {
    let pattern = array("2o$2o!", 23, 4).union(&read(GLIDER).translated(120, 120).unwrap()).unwrap();
    let census = pattern.identify().unwrap().census;
    assert_eq!(Vec::from_iter(census.iter().map(|it| format!("{} {}", it.count, it.name))), ["529 Block", "1 Glider"]);
}

#[test]
fn a_period_of_hundreds_of_thousands_is_found_unaided() {
    let open =
        |name: &str| Pattern::open(format!("{}/patterns/oscillators/{name}.rle", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let parts = [("beluchenkos-p37", 0), ("beluchenkos-p51", 100), ("tanners-p46", 200), ("fumarole", 300)];
    let whole = parts.iter().fold(Pattern::empty().unwrap(), |whole, (name, x)| {
        whole.union(&open(name).translated(*x, 0).unwrap()).unwrap()
    });
    let found = whole.identify().unwrap();
    assert_eq!((found.kind, found.period), (Kind::Oscillator, Some((37u32 * 51 * 46 * 5).into())));
}
