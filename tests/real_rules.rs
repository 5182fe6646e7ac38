//! Rules and rule files as people write them: each is read as its author meant, or refused.

mod support;

use lifescope::{Options, Pattern, Rule};
use support::reading::*;
use support::*;

const LIFE_TABLE: &str = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";

#[test]
fn hexagonal_map_bits_have_one_order_for_two_states_and_another_for_more() {
    // Each rule has one birth, from the neighbour whose bit has this value.
    let born = |value: usize, ending: &str| {
        let mut digits = [b'A'; 22];
        digits[value / 6] = b"gQIECB"[value % 6];
        let rule = format!("MAP{}{ending}", str::from_utf8(&digits).unwrap());
        let pattern = after(&format!("x = 1, y = 1, rule = {rule}\no!"), 1);
        assert_eq!(pattern.rule().to_string(), rule);
        cells_of(&pattern).into_iter().find(|&(x, y)| pattern.cell(x, y) == 1).map(|(x, y)| (-x, -y)).unwrap()
    };
    let values = [64, 32, 16, 4, 2, 1];
    assert_eq!(values.map(|value| born(value, "")), [(0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1)]);
    for ending in ["/3", "History"] {
        assert_eq!(values.map(|value| born(value, ending)), [(-1, -1), (0, -1), (-1, 0), (1, 0), (0, 1), (1, 1)]);
    }
}

#[test]
fn a_rule_that_comes_with_the_pattern_wins_over_a_name() {
    for name in ["Maze", "Life", "LeapLife", "Bugs"] {
        let (pattern, rule) = (format!("x = 2, y = 1, rule = {name}\nAB!\n"), format!("@RULE {name}\n{TABLE}{DRIP}"));
        let macrocell =
            format!("[M2]\n#R {name}\n{}1 0 0 1 2\n", rule.lines().map(|it| format!("#@{it}\n")).collect::<String>());
        assert_eq!(after(&format!("{pattern}{rule}"), 1).cell(0, 1), 2, "{name}");
        assert_eq!(after(&macrocell, 1).cell(-1, 2), 2, "{name}");

        let file = format!("rules/{name}.rule");
        let folder = folder_with(&[("p.rle", pattern.as_bytes()), (&file, rule.as_bytes())]);
        let [printed, _] = lifescope(&folder, "run p.rle --gens 1 --rules rules -o -");
        assert!(printed.contains("AB$B!"), "{printed}");
        // Saved without its file, the rule would come back as the named one.
        assert_eq!(read(&printed).rule().state_count(), 3, "{name}");
    }
    assert_read("x = 3, y = 3, rule = Maze\nBO$2BO$3O!", "B3/S12345", &glider());
    assert_refused("x = 3, y = 3, rule = Maze\n.A$2.B!", "line 2: state 2 in a two-state pattern");
}

#[test]
fn a_faulty_or_unknown_rule_never_runs_as_life() {
    for (line, rule) in [
        ("#R B39/S23", "B39/S23"),
        ("#Rb39s23", "b39s23"),
        ("#R/29", "/29"),
        ("#RW111", "W111"),
        ("#R Frob", "Frob"),
        ("#U 23/39", "23/39"),
        ("#RULE 23/39", "23/39"),
        ("rule B39/S23", "B39/S23"),
        ("Rule: Frob", "Frob"),
    ] {
        for cells in ["bo$2bo$3o!", "x = 3, y = 3\nbo$2bo$3o!", ".O\n..O\nOOO", "#Life 1.06\n0 0", "[M2]\n*$"] {
            assert_refused(&format!("{line}\n{cells}"), &format!("line 1: rule \"{rule}\""));
        }
    }
    assert_refused("x = 3, y = 3, B39/S23\nbo$2bo$3o!", "line 1: rule \"B39/S23\"");
    assert_refused("#Life 1.05 #R 23/36\n***", "line 1: the lines have been joined");
    for title in ["Rule Breaker\nx = 3, y = 3", "Rules of Life", "#R -1 -1", "x = 3, y = 3, 3c/7 ship"] {
        assert_read(&format!("{title}\nbo$2bo$3o!"), "B3/S23", &glider());
    }
}

#[test]
fn a_patterns_own_rule_file_is_used_or_mentioned() {
    let rule = format!("@RULE Maze\n{TABLE}{DRIP}");
    for text in [
        format!("{rule}x = 1, y = 1, rule = Maze\no!"),
        format!("x = 1, y = 1, rule = Maze\no!{rule}"),
        format!("#R Maze\no!\n{rule}"),
        format!("rule Maze\no!\n{rule}"),
    ] {
        assert_eq!(after(&text, 1).cell(0, 1), 2, "{text}");
    }
    for header in ["x = 1, y = 1", "x = 1, y = 1, rule = Star Wars"] {
        assert!(warnings(format!("{header}\no!\n{rule}")).contains("line 3: this rule file was not used"));
    }
    for damaged in [rule.replace("@TABLE", "@table"), rule.replace('\n', " ")] {
        assert_refused(&format!("x = 1, y = 1, rule = Maze\no!\n{damaged}"), "line 3: the rule has no @TABLE");
    }
}

#[test]
fn a_table_refuses_braces_and_warns_where_golly_differs() {
    let with = |lines: &str| format!("x = 1, y = 1, rule = Drip\nA!\n@RULE Drip\n{TABLE}{lines}\n");
    for transition in ["0,{1,2},0,0,0,2", "0,{1,2},0,0,2", "{0},1,0,0,0,2", "0,1,0,0,0,{2}"] {
        assert_refused(&with(transition), "line 8: a set in braces");
    }
    assert!(warnings(with(&format!("{DRIP}symmetries:rotate4\n0,2,0,0,0,1"))).contains("line 9: these symmetries"));
    assert_eq!(warnings(with(DRIP)), "");
}

#[test]
fn rules_are_read_in_other_notations_and_by_their_names() {
    for (text, printed) in [
        ("S23", "B/S23"),
        ("23/B36", "B36/S23"),
        ("3/S23", "B3/S23"),
        ("g3b2s", "/2/3"),
        ("g4b2s345", "345/2/4"),
        ("g4w110", "W110/4"),
        ("W110/4", "W110/4"),
        ("LeapLife", "B2n3/S23-q"),
        ("leap-life:T9,9", "B2n3/S23-q:T9,9"),
        ("FISHING NET", "W110"),
        ("pascals triangle", "W18"),
        ("day-night", "B3678/S34678"),
        ("Ebb & Flow", "012478/36/18"),
    ] {
        assert_eq!(text.parse::<Rule>().unwrap().to_string(), printed);
        assert_eq!(read(&format!("x = 1, y = 1, rule = {text}\no!")).rule().to_string(), printed);
    }
}

#[test]
fn mcell_games_are_read_where_they_name_or_equal_a_rule() {
    for (lines, rule) in [
        ("Special rules\n#RULE WireWorld", "WireWorld"),
        (&format!("Rules table\n#RULE {LIFE_TABLE}"), "B3/S23"),
        (&format!("Rules table\n#RULE {LIFE_TABLE} (Life)"), "B3/S23"),
        ("Rules table\n#RULE 1,0,0,0,0,1,0,0,0,0,0,0,0,\n#RULE 2,2,2,2,2,2,2,2,2", "/2/3"),
        (
            "Rules table\n#RULE 1,0,0,0,0,0,0,0,0,0,0,0,0,2,2,2,2,2,2,2,2,2,0,3,3,3,3,3,3,3,3,3,\n0,3,1,1,3,3,3,3,3,3",
            "WireWorld",
        ),
        ("Rules table\n#RULE 1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2", "LifeHistory"),
    ] {
        assert_read(&format!("#MCell 4.20\n#GAME {lines}\n#L .A$2.A$3A\n"), rule, &glider());
    }
}

#[test]
fn rule_files_may_have_remarks_and_punctuated_names() {
    for transition in
        ["010002 grows down", "0,1,0,0,0,2;", "0,1,0,0,0,2 ; see: {above}", "0,1,0,0,0,2 note: down", "010002// down"]
    {
        for name in ["Drip", "Drip(2)", "Bob's_Drip!", "Drip[a,b]", "Tr\u{f6}pfeln"] {
            let pattern = after(&format!("x = 1, y = 1, rule = {name}\nA!\n@RULE {name}\n{TABLE}{transition}\n"), 1);
            assert_eq!((pattern.rule().to_string().as_str(), pattern.cell(0, 1)), (name, 2), "{transition}");
        }
    }
}

#[test]
#[cfg(unix)]
fn colours_come_from_other_files_and_gollys_user_folder_is_searched() {
    let (rule, colours) = (format!("@RULE Drip-slow\n{TABLE}{DRIP}"), b"@RULE Drip\n@COLORS\n1 201 102 3\n");
    for file in ["Drip-slow.rule", "Drip-shared.rule", ".golly/Rules/Drip-shared.rule"] {
        let folder = folder_with(&[
            ("p.rle", b"x = 1, y = 1, rule = Drip-slow\nA!"),
            (".golly/Rules/Drip-slow.rule", rule.as_bytes()),
            (file, colours),
        ]);
        let [_, said] = lifescope(&folder, "render p.rle -o p.png");
        let picture = image::open(folder.path().join("p.png")).expect(&said).into_rgb8();
        assert!(picture.pixels().any(|pixel| pixel.0 == [201, 102, 3]), "{file}");
    }
    assert_refused("x = 1, y = 1, rule = Drip\nA!\n@RULE Drip\n@COLORS\n1 0 0 0\n", "no @TABLE or @TREE");
}

#[test]
fn a_family_that_is_not_run_is_named() {
    for (lines, message) in [
        ("#GAME Rules table\n#RULE 1,0,0,0,3,2,1", "Rules table game only where"),
        ("#GAME Special rules\n#RULE Frobnicate", "Special rules game"),
    ] {
        let text = format!("#MCell 4.20\n{lines}\n#L .A$2.A$3A\n");
        assert_refused(&text, message);
        assert_cells(&Options::new().rule(Rule::default()).read(text.as_bytes()).unwrap(), &glider());
    }
    for (rule, family) in [
        ("C0,NN,S3babbabbabba3b,B7ab3aba3b", "General binary"),
        ("R1,W6E", "MCell's one-dimensional"),
        ("PCA_4", "partitioned"),
        ("B45/S34L", "triangular"),
        ("B2/S1HT", "hexagonal tripod"),
    ] {
        assert_refused(&format!("x = 1, y = 1, rule = {rule}\no!"), &format!("does not run {family}"));
    }
}

#[test]
fn other_programs_spellings_of_a_rule_are_read() {
    let four_later = oracle::moved(&glider(), 1, 1);
    for lines in ["#GAME Weighted Life\n", ""] {
        let text =
            format!("#MCell 4.20\n{lines}#RULE NW1,NN1,NE1,WW1,ME0,EE1,SW1,SS1,SE1,HI0,RS2,RS3,RB3\n#L .A$2.A$3A\n");
        let (start, end) = (read(&text), after(&text, 4));
        assert_eq!(start.translated(1, 1).unwrap(), end);
        assert_eq!(cells_of(&end.at_origin().unwrap().translated(1, 1).unwrap()), four_later);
    }
    // A vote counts the cell itself.
    assert!(
        read("#MCell 4.20\n#GAME Vote for Life\n#RULE 46789\n#L A\n")
            .rule()
            .acts_like(&"B4678/S35678".parse().unwrap())
    );
    for (spelling, rule) in [("History", "LifeHistory"), ("r2b000060s000170", "R2,C0,S5-7,9,B6-7")] {
        assert!(spelling.parse::<Rule>().unwrap().acts_like(&rule.parse().unwrap()), "{spelling}");
    }
    assert_eq!(
        after(&format!("x = 1, y = 1, rule = Slip\nA!\n@RULE Slip\n{TABLE}var a={{1]\n0,a,0,0,0,2\n"), 1).cell(0, 1),
        2
    );
}

/// A rule under which state 2 appears on one side of state 1: below it for 0, and then clockwise.
fn dripping(name: &str, side: usize) -> String {
    let mut neighbours = ["0"; 4];
    neighbours[side] = "1";
    format!("@RULE {name}\n{TABLE}0,{},2\n", neighbours.join(","))
}

fn side_of(mut pattern: Pattern) -> Option<usize> {
    pattern.advance(1u8).unwrap();
    [(0, 1), (-1, 0), (0, -1), (1, 0)].iter().position(|&(x, y)| pattern.cell(x, y) == 2)
}

#[test]
fn the_nearest_rule_file_wins_and_names_come_last() {
    for name in ["Maze", "Life", "WireWorld", "Drip"] {
        let cell = format!("x = 1, y = 1, rule = {name}\nA!\n");
        let places = ["a/b/NAME.rule", "a/NAME.rule", "a/Rules/NAME.rule", "lifescope/rules/NAME.rule"];
        let folder = folder_with(&[
            ("a/b/p.rle", cell.as_bytes()),
            ("a/b/own.rle", format!("{cell}{}", dripping(name, 3)).as_bytes()),
        ]);
        let side = |arguments: &str| side_of(read(&lifescope(&folder, &format!("convert {arguments} -"))[0]));
        // Only on Linux can a test choose the user's folder.
        for (index, place) in places.iter().enumerate().rev().skip(usize::from(!cfg!(target_os = "linux"))) {
            let path =
                folder.path().join(place.replace("NAME", &if index == 1 { name.to_uppercase() } else { name.into() }));
            std::fs::create_dir_all(path.parent().unwrap())
                .and_then(|()| std::fs::write(path, dripping(name, index % 3)))
                .unwrap();
            if index == 3 {
                // The user's own rule is left out of what is printed, since this machine has it.
                assert!(lifescope(&folder, "run a/b/p.rle --gens 1 -o -")[0].contains("A$B!"), "{name}");
            } else {
                assert_eq!(side("a/b/p.rle"), Some(index), "{name} in {place}");
            }
        }
        assert_eq!([side("a/b/own.rle"), side(&format!("a/b/own.rle --rule {name}"))], [Some(3); 2], "{name}");
    }
}

#[test]
fn what_is_saved_beside_another_rule_file_of_its_name_reopens_under_its_own() {
    for rule in ["WireWorld", "LifeHistory", "JvN29"] {
        let folder = folder_with(&[(&format!("{rule}.rule"), dripping(rule, 0).as_bytes())]);
        let pattern = read(&format!("x = 3, y = 1, rule = {rule}\nABC!"));
        for path in ["p.rle", "p.mc"].map(|name| folder.path().join(name)) {
            pattern.save(&path).unwrap();
            assert_eq!(Pattern::open(path).unwrap(), pattern, "{rule}");
        }
    }
}
