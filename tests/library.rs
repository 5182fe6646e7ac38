//! The library knows what its patterns are from their cells alone.

#![cfg(all(unix, feature = "cli"))]

mod support;

use std::fs;

use lifescope::{Format, Options, Pattern};
use serde_json::Value;
use support::home::{Home, shell};
use support::*;

/// Built-in patterns, which become the files 0.rle, 1.rle and so on.
const HIDDEN: [&str; 14] = [
    "new-gun",
    "gosper-glider-gun",
    "tanners-p46",
    "58p5h1v1",
    "spider",
    "30p5h2v0",
    "pulsar",
    "glider",
    "sir-robin",
    "beehive",
    "highlife-replicator",
    "acorn",
    "simkin-glider-gun",
    "space-rake",
];

fn built_in(name: &str) -> Pattern {
    Options::new().load(|loader| lifescope::library::open(loader, name.as_ref())).unwrap().pattern
}

/// The pattern's cells as RLE with no comments, turned and in a later phase.
fn disguised(pattern: &Pattern, generations: u8) -> String {
    let cells = cells_of(&pattern.advanced(generations).unwrap());
    let turned = Pattern::empty().unwrap().with_cells(cells.iter().map(|&(x, y)| (y + 70, -x, 1))).unwrap();
    let mut bytes = Vec::new();
    turned.write(&mut bytes, Format::Rle).unwrap();
    let text = String::from_utf8(bytes).unwrap().replace("B3/S23", &pattern.rule().to_string());
    text.lines().filter(|line| !line.starts_with('#')).map(|line| format!("{line}\n")).collect()
}

fn home_with(files: impl IntoIterator<Item = (String, String)>) -> Home {
    let home = Home::new();
    fs::create_dir(home.path("mine")).unwrap();
    files.into_iter().for_each(|(name, text)| fs::write(home.path("mine").join(name), text).unwrap());
    assert_eq!(shell(&home, "$LIFESCOPE library --add mine"), (0, String::new()));
    home
}

fn json(home: &Home, arguments: &str) -> Vec<Value> {
    let (status, printed) = shell(home, &format!("$LIFESCOPE {arguments} --json 2>/dev/null"));
    assert_eq!(status, 0, "{arguments}");
    printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn own_files(home: &Home, query: &str) -> Vec<String> {
    // Naming the folder saves running all of Golly's patterns.
    let own = json(home, &format!("library mine {query}")).into_iter().filter(|entry| entry["category"] == "mine");
    own.map(|entry| entry["name"].as_str().unwrap().rsplit('/').next().unwrap().into()).collect()
}

#[test]
fn queries_find_exactly_the_right_files_with_no_help_from_names_or_comments() {
    let files = HIDDEN.iter().enumerate().map(|(index, name)| (format!("{index}.rle"), disguised(&built_in(name), 3)));
    let others = [("twelve.rle", "x = 6, y = 6\n2o$obo$b2o$3b2o$3bobo$4b2o!"), ("bad.rle", "x = 1, y = 1\n%")];
    let home = home_with(files.chain(others.map(|(name, text)| (name.into(), text.into()))));
    let expected: [(&str, &[&str]); 14] = [
        ("p46 gun", &["new-gun"]),
        ("period-46 guns", &["new-gun"]),
        ("period 46", &["new-gun", "tanners-p46"]),
        ("p120 gun", &["simkin-glider-gun"]),
        ("c/5 spaceships", &["58p5h1v1", "spider"]),
        ("c/5 diagonal", &["58p5h1v1"]),
        ("2c/5", &["30p5h2v0"]),
        ("period 3 oscilator", &["pulsar"]),
        ("xq4_153", &["glider"]),
        ("oblique", &["sir-robin"]),
        ("still life 6 cells", &["beehive"]),
        ("HighLife", &["highlife-replicator"]),
        ("methuselah", &["acorn"]),
        ("rakes", &["space-rake"]),
    ];
    for (query, names) in expected {
        let hidden = |file: String| HIDDEN[file.trim_end_matches(".rle").parse::<usize>().unwrap()];
        assert_eq!(Vec::from_iter(own_files(&home, query).into_iter().map(hidden)), names, "{query}");
    }
    assert_eq!(own_files(&home, "still life 12 cells"), ["twelve.rle"]);
    assert_eq!(json(&home, "library gopser")[0]["name"], "gosper-glider-gun");
}

#[test]
fn a_file_that_never_settles_or_is_damaged_does_not_keep_the_others_from_their_facts() {
    let files = [("a.rle", "x = 4, y = 2, rule = B2/S\nb2o$o2bo!"), ("b.mc", "[M2]\n4 9 9"), ("c.rle", GLIDER)];
    let home = home_with(files.map(|(name, text)| (name.into(), text.into())));
    assert_eq!(own_files(&home, "c/4 diagonal"), ["c.rle"]);
    assert_eq!(own_files(&home, ""), ["a.rle", "c.rle"]);
}

#[test]
fn the_comments_of_a_large_file_are_searched() {
    let rows = format!("{}$\n", "ob".repeat(30)).repeat(12_000);
    let home = home_with([("big.rle".into(), format!("#C By Zebedee Quux, 2010\nx = 60, y = 12000\n{rows}!"))]);
    assert_eq!(own_files(&home, "Zebedee Quux"), ["big.rle"]);
}

#[test]
fn identify_names_what_any_collection_holds_in_any_phase_and_orientation() {
    const OWN: &str = "x = 20, y = 3\n3o14b3o2$8b2o$8b2o!";
    let home = home_with([("own.rle".into(), format!("#N Two lights\n{OWN}"))]);
    let own = (OWN.parse().unwrap(), "Two lights");
    let known = [("acorn", "Acorn"), ("r-pentomino", "R-pentomino"), ("gosper-glider-gun", "Gosper glider gun")];
    // A methuselah has no other phases.
    for (pattern, name) in known.map(|(entry, name)| (built_in(entry), name)).into_iter().chain([own]) {
        fs::write(home.path("asked.rle"), disguised(&pattern, if name.contains(' ') { 7 } else { 0 })).unwrap();
        let identity = &json(&home, "identify asked.rle")[0];
        assert!(identity["name"] == name && identity["entry"].is_string(), "{identity}");
    }
}

#[test]
fn a_pattern_evolves_the_same_way_in_its_least_and_greatest_rule() {
    // The glider's range is well known.
    let range = built_in("glider").identify().unwrap().rule_range.unwrap();
    assert_eq!(range.least.to_string(), "B3aijn/S2ae3jnr");
    for name in ["glider", "loafer", "pulsar", "pi-heptomino", "gosper-glider-gun"] {
        let pattern = built_in(name);
        let range = pattern.identify().unwrap().rule_range.unwrap();
        let expected = oracle::advance(&cells_of(&pattern), "B3/S23", 200);
        for rule in [range.least, range.greatest] {
            assert_cells(&pattern.with_rule(rule).unwrap().advanced(200u8).unwrap(), &expected);
        }
    }
}

#[test]
fn a_stream_of_patterns_gets_one_census() {
    let home = Home::new();
    fs::write(home.path("two.rle"), "x = 3, y = 3\nb2o$2o$bo!\n#C A blinker\nx = 3, y = 1\n3o!\n").unwrap();
    let haul = &json(&home, "search - two.rle < two.rle")[0];
    let count = |name: &str| {
        let finds = haul["census"].as_array().unwrap();
        finds.iter().find(|find| find["name"] == name).unwrap()["count"].clone()
    };
    // The R-pentomino leaves 8 blocks, 6 gliders and 4 blinkers.
    assert_eq!(["Block", "Glider", "Blinker"].map(count), ["16", "12", "10"]);
}
