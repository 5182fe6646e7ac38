//! Rules with more than two states, against their definitions, and their files.

mod support;

use std::fs;

use lifescope::{Error, Format, Kind, Options, Pattern};
use proptest::prelude::*;
use support::states::*;
use support::*;

fn under(rule: &str) -> Options {
    Options::new().rule(rule.parse().unwrap()).memory_limit(64 << 20)
}

/// The rule of a file's `text`, which follows an empty pattern.
fn under_file(name: &str, text: &str) -> Options {
    let pattern: Pattern = format!("x = 0, y = 0, rule = {name}\n!\n{text}").parse().unwrap();
    Options::new().rule(pattern.rule().clone()).memory_limit(64 << 20)
}

fn without_b0(rule: &str) -> bool {
    !rule.starts_with('W') && format!("{}/3", rule.split(':').next().unwrap()).parse::<lifescope::Rule>().is_ok()
}

#[track_caller]
fn assert_follows(mut states: States, options: &Options, steps: [u64; 2], step: impl Fn(&States) -> States) {
    let mut pattern = pattern_with(&states, options);
    for generations in steps {
        pattern.advance(generations).unwrap();
        states = (0..generations).fold(states, |states, _| step(&states));
        assert_states(&pattern, &states);
    }
}

fn any_count() -> impl Strategy<Value = usize> {
    prop_oneof![3usize..10, 15usize..18, 31usize..34, 255usize..257]
}

fn written(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    pattern.write(&mut bytes, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn generations_match_the_oracle(
        rule in any_rule().prop_filter("B0", |rule| without_b0(rule)),
        grid in "|:[PTC]21,20|:K20\\*,23|:S20|:T0,20",
        count in any_count(),
        seed: u64,
        steps in [1u64..12, 1u64..24],
    ) {
        let options = under(&format!("{rule}/{count}{grid}"));
        let step = |states: &States| generations_step(states, &format!("{rule}{grid}"), count);
        assert_follows(states_soup(20, count, seed), &options, steps, step);
    }

    #[test]
    fn history_matches_the_oracle(rule in "B3[4-8]?/S23[0-8]?|B2-a/S12", seed: u64, steps in [1u64..12, 1u64..40]) {
        let options = under(&format!("{rule}History"));
        assert_follows(states_soup(24, 7, seed), &options, steps, |states| history_step(states, &rule));
    }

    #[test]
    fn tables_match_the_oracle(kind in 0..KINDS_OF_TABLE, count in any_count(), seed: u64, steps in [1u64..10, 1u64..14]) {
        let table = RandomTable::new(kind, count, seed);
        assert_follows(states_soup(16, count, seed), &under_file("Random", &table.text), steps, |states| table.step(states));
    }

    /// The limit is room for about 20,000 nodes.
    #[test]
    fn threads_and_collection_change_nothing(seed in 0u64..1000, count in 3usize..40) {
        let (rule, states) = (format!("345/2/{count}"), states_soup(90, count, seed));
        let tight = under(&rule).memory_limit(600_000).threads(4.try_into().unwrap());
        let [ample, tight] = [under(&rule).threads(1.try_into().unwrap()), tight].map(|options| {
            let mut pattern = pattern_with(&states, &options);
            pattern.advance(150u8).unwrap();
            (written(&pattern, Format::Rle), lifescope::internals::collections(&pattern))
        });
        prop_assert_eq!(ample.0, tight.0);
        prop_assert!(tight.1 > 0);
    }

    #[test]
    fn every_state_survives_every_format_that_has_states(count in any_count(), grid in "|:[PT]50,44", side in 1i64..40, seed: u64) {
        let states = states_soup(side, count, seed);
        let pattern = pattern_with(&states, &under(&format!("23/3/{count}{grid}")));
        for format in [Format::Rle, Format::Macrocell, Format::MCell] {
            let again: Pattern = written(&pattern, format).parse().unwrap();
            assert_states(&again, &states);
            prop_assert_eq!(again.rule(), pattern.rule());
        }
        prop_assert!(pattern.write(Vec::new(), Format::JsonBoard).is_err());
    }
}

/// Each cell takes the state of its western neighbour, which is the tree's second question.
const EASTWARD: &str = "@RULE Eastward\n@TREE\nnum_states=3\nnum_neighbors=4\nnum_nodes=11\n\
    1 0 0 0\n1 1 1 1\n1 2 2 2\n2 0 0 0\n2 1 1 1\n2 2 2 2\n3 3 3 3\n3 4 4 4\n3 5 5 5\n4 6 7 8\n5 9 9 9\n";

#[test]
fn a_tree_asks_about_the_neighbours_in_its_order() {
    let states = states_soup(20, 3, 1);
    let mut pattern = pattern_with(&states, &under_file("Eastward", EASTWARD));
    assert_eq!(pattern.identify().unwrap().speed().unwrap(), "c orthogonal");
    pattern.advance(1_000_000_007u32).unwrap();
    assert_states(&pattern, &states.into_iter().map(|((x, y), state)| ((x + 1_000_000_007, y), state)).collect());
}

#[test]
fn letters_beyond_x_take_a_prefix() {
    let expected = States::from([((0, 0), 24), ((1, 0), 25), ((2, 0), 25), ((4, 0), 255)]);
    assert_states(&"x = 5, y = 1, rule = /2/256\nX2pA.yO!".parse().unwrap(), &expected);
    assert_states(&"x = 5, y = 1, rule = /2/256\nX2p\nA.y\nO!".parse().unwrap(), &expected);
    assert_states(&"#MCell 4.20\n#RULE /2/256\n#CXRLE Pos=0,0\n#L X2aA.jO".parse().unwrap(), &expected);
    let error = "x = 1, y = 2, rule = /2/3\nA$\nC!".parse::<Pattern>().unwrap_err().to_string();
    assert!(error.starts_with("line 3: state 3"), "{error}");
}

#[test]
fn history_comes_and_goes_with_the_live_cells_kept() {
    let mut glider: Pattern = GLIDER.parse().unwrap();
    glider.set_rule("LifeHistory".parse().unwrap()).unwrap();
    glider.advance(400u32).unwrap();
    assert!(glider.population() > 400u32.into() && glider.identify().unwrap().kind == Kind::Spaceship);
    let by_option = under("Life").read(written(&glider, Format::Rle).as_bytes()).unwrap();
    glider.set_rule("Life".parse().unwrap()).unwrap();
    for pattern in [&by_option, &glider] {
        assert_cells(pattern, &oracle::moved(&oracle::drawn(".o. ..o ooo"), 100, 100));
    }
    assert!(matches!(glider.set_cell(0, 0, 2), Err(Error::NoSuchState(2))));
}

#[test]
fn a_rule_is_found_in_a_named_folder_or_beside_its_pattern_and_then_stays_with_it() {
    let [rules, patterns, elsewhere] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let path = patterns.path().join("p.rle");
    fs::write(&path, "x = 2, y = 1, rule = Eastward:T9,9\nAB!").unwrap();
    let options = Options::new().rule_folder(rules.path());
    let error = options.open(&path).unwrap_err().to_string();
    assert!([&rules, &patterns].iter().all(|folder| error.contains(folder.path().to_str().unwrap())), "{error}");

    fs::write(patterns.path().join("Eastward.rule"), EASTWARD.replace('\n', "\r")).unwrap();
    for copy in ["q.rle", "q.mc", "q.mcl"].map(|name| elsewhere.path().join(name)) {
        options.open(&path).unwrap().save(&copy).unwrap();
        let again = Pattern::open(copy).unwrap();
        assert_eq!((again.rule().to_string().as_str(), again.comments().count()), ("Eastward:T9,9", 0));
    }

    fs::write(rules.path().join("Eastward.rule"), EASTWARD.replace("4 6 7 8", "4 6 7 2")).unwrap();
    let error = options.open(&path).unwrap_err().to_string();
    assert!(error.contains("Eastward.rule: line 15: node 2"), "{error}");
    let name = patterns.path().join("Eastward").display().to_string();
    assert!(options.parse_rule(&name).is_err() && options.parse_rule(&format!("../..{name}")).is_err());
}

#[test]
fn a_bad_table_names_its_line() {
    let start =
        "x = 0, y = 0, rule = Bad\n!\n@RULE Bad\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
    for (rest, fault) in [
        ("0,1,0,0,3,1", "line 8: \"3\" is neither"),
        ("0,1,0,0", "line 8: a transition has 6"),
        ("var a={1,2}\n0,1,0,0,0,a", "line 9: the outcome a"),
        ("symmetries:rotate8", "line 8: this neighborhood has no"),
        ("000001", "line 4: empty space"),
    ] {
        let error = format!("{start}{rest}").parse::<Pattern>().unwrap_err().to_string();
        assert!(error.starts_with(fault), "{error}");
    }
}
