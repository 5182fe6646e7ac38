//! The families beyond Life-like rules and their extensions, through files and the API.

mod support;

use std::fs;

use lifescope::{Format, Kind, Options, Pattern, Rule};
use support::reading::{after, read};
use support::states::*;

const RULES: [&str; 10] = [
    "R5,C0,M1,S34..58,B34..45,NM",
    "R2,C5,S4-7,9,B4,11-12,N#:T30,26",
    "R2,C0,S2-5,B0,3,6,N@A91C37L:P26,28",
    "B36/S23Super",
    "LifeInvestigator",
    "Hutton32",
    "B2o/S2m34H",
    "B3/S23|B2/S",
    "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15:T22,24",
    "Critters",
];

fn states_of(pattern: &Pattern) -> Vec<u8> {
    (0..100 * 100).map(|index| pattern.cell(index % 100 - 50, index / 100 - 50)).collect()
}

#[test]
fn every_format_that_holds_a_rule_gives_back_the_same_future() {
    for (seed, rule) in (0..).zip(RULES) {
        let rule: Rule = rule.parse().unwrap();
        let mut pattern = pattern_with(&states_soup(19, rule.state_count(), seed), &Options::new().rule(rule.clone()));
        for format in [Format::Rle, Format::Macrocell, Format::MCell, Format::JsonBoard] {
            if format == Format::JsonBoard && rule.state_count() > 2 {
                continue;
            }
            pattern.advance(1u8).unwrap();
            let mut bytes = Vec::new();
            pattern.write(&mut bytes, format).unwrap();
            let read = Options::new().read(&bytes[..]).unwrap();
            assert_eq!((read.rule(), read.generation()), (&rule, pattern.generation()), "{format:?}");
            assert!(states_of(&read) == states_of(&pattern) && read.bounds().is_some(), "{rule} in {format:?}");
        }
    }
}

/// A lone ball flies away from its corner of the block.
#[test]
fn a_margolus_files_corner_is_a_blocks_corner() {
    let mcell = "#MCell 4\n#GAME Margolus\n#RULE MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15\n#L .A\n";
    let headers = ["", "#CXRLE Pos=3,-5\n", "#CXRLE Pos=2,1 Gen=7\n"];
    let texts = headers.iter().flat_map(|header| {
        ["", ":T30,20", ":P20,22"].map(|grid| format!("{header}x = 2, y = 1, rule = BBM{grid}\nbo!"))
    });
    for text in texts.chain([mcell.into()]) {
        let mut ball: Pattern = text.parse().unwrap();
        let start = ball.bounds().unwrap();
        ball.advance(3u8).unwrap();
        assert_eq!(ball.cell(start.x - 3, start.y + 3), 1, "{text}");
    }
}

#[test]
fn identify_counts_whole_periods_in_time_and_space() {
    let found = |text: &str| {
        let identity = text.parse::<Pattern>().unwrap().identify().unwrap();
        (identity.kind, identity.period, identity.displacement)
    };
    assert_eq!(found("x = 1, y = 1, rule = BBM\no!"), (Kind::Spaceship, Some(2u8.into()), Some((2.into(), 2.into()))));
    // The rule differs from one generation to the next, but a block does not.
    assert_eq!(read("x = 2, y = 2, rule = B3/S23|B36/S23\n2o$2o!").identify().unwrap().apgcode.unwrap(), "xs4_33");
    assert_eq!(found("x = 3, y = 3, rule = LifeSuper\n.I$2.I$3I!").1, Some(4u8.into()));
}

#[test]
fn marks_convert_among_plain_history_and_super() {
    let converted = |from: &str, to: &str| {
        let mut row: Pattern = format!("x = 21, y = 1, rule = {from}\n.ABCDEFGHIJKLMNOPQRST!").parse().unwrap();
        row.set_rule(to.parse().unwrap()).unwrap();
        (0..21).map(|x| row.cell(x, 0).to_string()).collect::<String>()
    };
    assert_eq!(converted("LifeSuper", "LifeHistory"), "012345634121210101010");
    assert_eq!(converted("LifeSuper", "Life"), "010101010101010101010");
    assert_eq!(converted("LifeInvestigator", "LifeSuper"), "011010101010100110000");
    let mut history: Pattern = "x = 6, y = 1, rule = LifeHistory\nABCDEF!".parse().unwrap();
    history.set_rule("LifeSuper".parse().unwrap()).unwrap();
    assert_eq!((0..6).map(|x| history.cell(x, 0)).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
}

/// Before these rules were built in, people ran them from files.
#[test]
fn a_users_rule_file_still_takes_the_place_of_a_name() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["JvN29", "LifeSuper", "Critters", "Langtons-Loops"] {
        let text = format!("@RULE {name}\n{}", support::reading::TABLE);
        fs::write(folder.path().join(format!("{name}.rule")), text).unwrap();
        assert_eq!(Options::new().rule_folder(folder.path()).parse_rule(name).unwrap().state_count(), 3);
    }
}

/// The first transition that matches wins, however many there are.
#[test]
fn a_large_table_finds_the_first_match() {
    let mut random = fastrand::Rng::with_seed(1);
    let lines: Vec<[u8; 6]> = (0..9000).map(|_| [(); 6].map(|()| [0, 1, 2, 16, 17, 18][random.usize(..6)])).collect();
    let lines = Vec::from_iter(lines.into_iter().filter(|line| line[..5] != [0; 5]));
    let table = String::from_iter(lines.iter().map(|line| line.map(|state| state.to_string()).join(",") + "\n"));
    let text = format!(
        "x = 0, y = 0, rule = Many\n!\n@RULE Many\n@TABLE\nn_states:19\nneighborhood:vonNeumann\nsymmetries:none\n{table}"
    );
    let mut pattern: Pattern = text.parse().unwrap();
    (0..900).for_each(|index| pattern.set_cell(index % 30, index / 30, lines[index as usize][5]).unwrap());
    let before = pattern.clone();
    pattern.advance(1u8).unwrap();
    for (x, y) in (0..900).map(|index| (index % 30, index / 30)) {
        let cells = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)].map(|(dx, dy)| before.cell(x + dx, y + dy));
        assert_eq!(pattern.cell(x, y), lines.iter().find(|line| line[..5] == cells).map_or(cells[0], |line| line[5]));
    }
}

/// As in LifeViewer, whose notation it is.
#[test]
fn an_alternating_larger_than_life_rule_starts_with_its_second_half() {
    let text = "x = 1, y = 1, rule = R2,C2,S,B1|R2,C2,S0-24,B\no!";
    assert_eq!([1, 2].map(|generations| after(text, generations).population()), [1u8, 24].map(Into::into));
    assert_eq!(after("x = 1, y = 1, rule = B1/S|B/S012345678\no!", 1).population(), 8u8.into());
}

#[test]
fn dying_cells_are_dead_under_a_rule_that_has_none() {
    for rule in ["Life", "LifeHistory", "R2,C0,S2-3,B3"] {
        let mut row = read("x = 4, y = 1, rule = 345/2/4\nABCA!");
        row.set_rule(rule.parse().unwrap()).unwrap();
        assert_eq!([0, 1, 2, 3].map(|x| row.cell(x, 0)), [1, 0, 0, 1], "{rule}");
    }
}

#[test]
fn standard_forms_keep_a_margolus_patterns_future() {
    let populations = |pattern: &Pattern| {
        let mut pattern = pattern.clone();
        [(); 9].map(|()| pattern.advance(1u8).map(|()| pattern.components(1).unwrap().len()).unwrap())
    };
    for (x, y) in [(0, 0), (1, 0), (4, -3), (7, 7)] {
        let pattern = read("x = 4, y = 4, rule = BBM\n3o$2obo$b3o$obo!").translated(x, y).unwrap();
        for form in [pattern.at_origin(), pattern.centred(), pattern.canonical()] {
            assert_eq!(populations(&form.unwrap()), populations(&pattern), "{x}, {y}");
        }
    }
}

/// Golly skips the line that gives the position, and centres the cells.
#[test]
fn a_triangular_torus_keeps_its_future_in_mcell_without_its_position() {
    for (x, y) in [(-3, -3), (-2, -3), (0, 5), (4, 0)] {
        let text = format!("#CXRLE Pos={x},{y}\nx = 4, y = 3, rule = R2,C3,S3-7,B4-5,NL:T30,30\n4A$A2.A$.3A!");
        let mut saved = Vec::new();
        read(&text).write(&mut saved, Format::MCell).unwrap();
        let saved = String::from_utf8(saved).unwrap();
        let centred = String::from_iter(saved.split_inclusive('\n').filter(|line| !line.starts_with("#CXRLE")));
        assert_eq!(read(&saved), read(&text));
        let populations = |text: &str| [1, 2, 9].map(|generations| after(text, generations).population());
        assert_eq!(populations(&centred), populations(&text), "{saved}");
    }
}
