//! Bounded grids against the oracle, and jumps on them against known periods.

mod support;

use lifescope::{BigUint, Error, Format, Options, Pattern};
use proptest::prelude::*;
use support::*;

fn under(rule: &str) -> Options {
    Options::new().rule(rule.parse().unwrap()).memory_limit(64 << 20)
}

fn glider() -> Cells {
    oracle::drawn(".o. ..o ooo")
}

fn power_of_ten(exponent: u32) -> BigUint {
    BigUint::from(10u8).pow(exponent)
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_topology_and_rule_family_matches_the_oracle((rule, cells) in any_filled_grid(), steps in [0u64..8, 1u64..12]) {
        let mut pattern = pattern_of(&cells, &under(&rule));
        steps.iter().for_each(|&step| pattern.advance(step).unwrap());
        assert_cells(&pattern, &oracle::advance(&cells, &rule, steps.iter().sum()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn skipping_laps_lands_where_stepping_does(rule in any_rule(), grid in "[PTKC][3-5],[3-5]|S[3-5]", seed: u64, generations in 300u64..900) {
        let (rule, cells) = (format!("{rule}:{grid}"), oracle::moved(&soup(3, seed), -1, -1));
        let rule = rule.parse::<lifescope::Rule>().unwrap().to_string();
        let mut pattern = pattern_of(&cells, &under(&rule));
        pattern.advance(generations).unwrap();
        assert_cells(&pattern, &oracle::advance(&cells, &rule, generations));
    }

    /// The grid is large enough for jumps between the crossings.
    #[test]
    fn a_glider_crosses_any_edge_of_a_large_grid(grid in "T1500\\+77,1400|K1500\\*\\+1,1400|K1500,1400\\*|C1500,1400|S1450|P1500,1400", x in -90i64..90) {
        let (rule, cells) = (format!("B3/S23:{grid}"), oracle::moved(&glider(), x, 0));
        let mut pattern = pattern_of(&cells, &under(&rule));
        pattern.advance(6001u32).unwrap();
        let mut stepped = pattern_of(&cells, &under(&rule));
        (0..353).for_each(|_| stepped.advance(17u8).unwrap());
        prop_assert_eq!((pattern.bounds(), pattern.population()), (stepped.bounds(), stepped.population()));
    }
}

#[test]
fn a_glider_laps_a_torus_of_any_size_for_ever() {
    for (width, height) in [(7u64, 5u64), (101, 99), (2_000_000_000, 2_000_000_000)] {
        let mut pattern = pattern_of(&oracle::moved(&glider(), -2, -2), &under(&format!("B3/S23:T{width},{height}")));
        pattern.advance(power_of_ten(30) * 4u8 * width * height + 4u8).unwrap();
        assert_cells(&pattern, &oracle::moved(&glider(), -1, -1));
    }
}

#[test]
fn a_glider_that_meets_the_edge_of_a_plane_becomes_a_block() {
    let mut pattern = pattern_of(&glider(), &under("B3/S23:P2000000000,2000000000"));
    pattern.advance(power_of_ten(100)).unwrap();
    assert_cells(&pattern, &oracle::moved(&oracle::drawn("oo oo"), 999_999_998, 999_999_998));
}

#[test]
fn a_tube_is_exact_far_along_its_infinite_side() {
    let (far, rule) = (power_of_ten(30), "B3/S23:T0,9");
    let mut pattern: Pattern = format!("#CXRLE Pos={far},0\nx = 3, y = 3, rule = {rule}\nbo$2bo$3o!").parse().unwrap();
    pattern.advance(36u8).unwrap();
    assert!(glider().iter().all(|&(x, y)| pattern.cell(&far + 9u8 + x.unsigned_abs(), y) == 1));
}

#[test]
fn an_agar_of_2_to_the_57_cells_on_a_torus_is_seen_to_be_still() {
    // Stripes are still only if the edges are joined.
    let branches: String = (4..=30).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let text = format!("[M2]\n#R B3/S23:T536870912,536870912\n{}\n{branches}", "********$$".repeat(4));
    let mut agar = Options::new().memory_limit(64 << 20).read(text.as_bytes()).unwrap();
    let before = (agar.population(), agar.bounds());
    agar.advance(power_of_ten(40)).unwrap();
    assert_eq!((agar.population(), agar.bounds()), before);
}

#[test]
fn no_cell_is_ever_outside_the_grid() {
    let mut pattern: Pattern = "x = 6, y = 1, rule = B3/S23:P4,4\n6o!".parse().unwrap();
    assert_cells(&pattern, &oracle::moved(&oracle::drawn("oooo"), -2, -2));
    assert!(matches!(pattern.set_cell(2, 0, 1), Err(Error::OutsideGrid)));
    pattern.set_rule("B3/S23:T2,0".parse().unwrap()).unwrap();
    assert_cells(&pattern, &oracle::moved(&oracle::drawn("oo"), -1, -2));
}

#[test]
fn rle_is_centred_on_a_grid_unless_it_gives_a_position() {
    assert_cells(&"x = 3, y = 1, rule = B3/S23:T5,5\n3o!".parse().unwrap(), &Cells::from([(-1, 0), (0, 0), (1, 0)]));
    let mut bytes = Vec::new();
    pattern_of(&glider(), &under("B3/S23:T9,9")).write(&mut bytes, Format::Rle).unwrap();
    assert_cells(&Options::new().read(&bytes[..]).unwrap(), &glider());
}
