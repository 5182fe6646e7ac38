//! What real collections, forums and other programs hold: each is read as its author meant, or refused.

mod support;

use std::fs;
use std::io::{Cursor, Write};

use assert_cmd::cargo::cargo_bin_cmd;
use image::{ImageFormat, Rgb, RgbImage};
use lifescope::{Options, Pattern, Rule};
use support::*;
use tempfile::TempDir;

const TABLE: &str = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
/// State 2 appears below state 1.
const DRIP: &str = "0,1,0,0,0,2\n";
const LIFE_TABLE: &str = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";

fn glider() -> Cells {
    oracle::drawn(".o. ..o ooo")
}

#[track_caller]
fn read(text: &str) -> Pattern {
    text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_read(text: &str, rule: &str, cells: &Cells) {
    let pattern = read(text);
    assert_eq!((pattern.rule().to_string().as_str(), &cells_of(&pattern)), (rule, cells), "{text:?}");
}

#[track_caller]
fn assert_refused(text: &str, message: &str) {
    let error = text.parse::<Pattern>().expect_err(text).to_string();
    assert!(error.contains(message), "{text:?} gave {error:?}");
}

fn after(text: &str, generations: u8) -> Pattern {
    let mut pattern = read(text);
    pattern.advance(generations).unwrap();
    pattern
}

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, bytes)).unwrap();
    }
    folder
}

/// Standard output and standard error. `folder` is also the home.
fn lifescope(folder: &TempDir, arguments: &str) -> [String; 2] {
    let mut command = cargo_bin_cmd!("lifescope");
    command.envs(["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, folder.path())));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn warnings(bytes: impl AsRef<[u8]>) -> String {
    let [printed, said] = lifescope(&folder_with(&[("input", bytes.as_ref())]), "convert input -");
    assert!(printed.contains("rule = "), "{said}");
    said
}

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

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
fn a_timeline_opens_at_the_frame_that_its_header_names() {
    let frames = "*$\n4 0 0 0 1\n#FRAME 0 2\n.*$\n4 0 0 0 3\n#FRAME 1 4\n#FRAME 2 0\n..*$\n4 0 0 0 5\n#FRAME 3 6\n";
    for (header, generation, x) in [
        ("#FRAMES 4 0 2^0", 0u8, Some(0)),
        ("#G 13\n#FRAMES 4 5 2^3", 13, Some(1)),
        ("#G 21\n#FRAMES 4 5 2^3", 21, None),
        ("#G 30\n#FRAMES 4 0 10^1", 30, Some(2)),
        ("#FRAMES 4 5 2^3", 5, Some(0)),
    ] {
        let text = format!("[M2]\n{header}\n{frames}");
        assert_read(&text, "B3/S23", &x.map(|x| (x, 1)).into_iter().collect());
        assert_eq!((read(&text).generation().to_string(), warnings(&text)), (generation.to_string(), String::new()));
    }
    assert!(warnings(format!("[M2]\n#FRAMES 5 0 2^0\n{frames}")).contains("cut short"));
    assert!(warnings(format!("[M2]\n#G 3\n#FRAMES 4 0 2^1\n{frames}")).contains("the first was opened"));
    assert_refused("[M2]\n#FRAMES 1 0 2^0\n#FRAME 0 9\n", "line 3: node 9 is used before it is defined");
    assert_refused("[M2]\n#FRAMES 1 0 0^1\n", "line 2: expected one #FRAMES");
}

/// The places are those that Golly gives.
#[test]
fn mcell_is_placed_as_in_golly_and_its_colours_are_live_cells() {
    for (board, rows, corner) in [
        ("#BOARD 11x11\n", "2A$2A", (0, 0)),
        ("#BOARD 10x10\n", "2A$2A", (-1, -1)),
        ("#BOARD 10x11\n", "2B$2B", (-1, 0)),
        ("#BOARD 21x20\n", "2$3.AC$3.aAO4.3$", (3, 1)),
        ("", "2$3.2I$3.2I", (3, 2)),
    ] {
        for rule in ["#RULE 23/3", "#RULE Life", "#GAME Generations\n#RULE 23/3/2"] {
            let pattern = read(&format!("#MCell 4.20\n{rule}\n{board}#L {rows}\n"));
            assert_cells(&pattern, &oracle::moved(&oracle::drawn("oo oo"), corner.0, corner.1));
        }
    }
    assert_eq!(read("#MCell 4\n#BOARD 9x9\n#WRAP 0 (no)\n#L A").rule().to_string(), "B3/S23:P9,9");
    assert_refused("#MCell 4\n#BOARD 9x9\n#WRAP no\n#L A", "line 3: expected #WRAP");
    let chosen = Options::new().rule("/2/4".parse().unwrap());
    assert_eq!(chosen.read(&b"#MCell 4\n#RULE 23/3\n#L C"[..]).unwrap().cell(0, 0), 1);
    assert_eq!(read("#MCell 4\n#L C\n#RULE /2/4").cell(0, 0), 3);
}

#[test]
fn tags_need_no_space_and_a_rule_needs_no_equals_sign() {
    for text in [
        "[M2]\n#RB36/S23\n$$$$$$$.*$\n4 0 0 1 0\n..*$***$\n4 3 0 0 0\n5 0 2 0 4\n",
        "#Life 1.05\n#R23/36\n#P1 0\n*\n#P+0,1\n..*\n***\n",
        "#GLF 1.1\n#RHighLife\n#Pattern of five cells\n#P-3,0\n....*\n.....*\n...***\n",
        "#MCell 4.20\n#GAMELife\n#RULE23/36\n#L.A$2.A$3A\n",
        "#r23/36\n#Rake\n#README\nbo$2bo$3o!",
        "#R B36/S23\n#R -1 -1\nx = 3, y = 3\nbo$2bo$3o!",
        "x = 3, y = 3, rule B36/S23\nbo$2bo$3o!",
        "x = 3, y = 3 Rule: HighLife\nbo$2bo$3o!",
        "x = 3, y = 3,\nrule B36/S23\nbo$2bo$3o!",
        "x = 3, y = 3, B36/S23\nbo$2bo$3o!",
        "x = 3, y = 3 (a glider), rule B36/S23\nbo$2bo$3o!",
        "Rule: B36/S23\n.O\n..O\nOOO\n",
    ] {
        assert_read(text, "B36/S23", &glider());
    }
    let macrocell = read("[M2]\n#G7\n#Glider\n#Rotated by hand\n*$\n");
    assert_eq!((macrocell.generation().to_string(), macrocell.comments().count()), ("7".into(), 2));
    assert_refused("[M2]\n#RB39/S23\n*$\n", "line 2: rule \"B39/S23\"");
    assert_refused("[M2]\n#Rmine\n*$\n", "line 2: rule \"mine\"");
    assert_refused("#Life 1.05\n#P3 3 4\n*\n", "line 2: expected #P");
    assert_refused("#Life 1.05\n#P3\n*\n", "line 2: expected #P");
}

#[test]
fn the_first_rule_and_the_first_pattern_win() {
    for (text, rule, warning) in [
        ("x = 3, y = 3, rule = B36/S23\n#r 23/3\nbo$2bo$3o!", "B36/S23", "line 2: this rule was ignored"),
        ("#r 23/36\n#r 23/3\nbo$2bo$3o!", "B36/S23", "line 2: this rule was ignored"),
        ("#Life 1.05\n#R 23/36\n#R 23/3\n.*\n..*\n***", "B36/S23", "line 3: this rule was ignored"),
        ("#MCell 4\n#RULE 23/36\n#RULE 23/3\n#L .A$2.A$3A", "B36/S23", "line 3: this rule was ignored"),
        ("#r 23/3\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!", "B36/S23", "line 1: this rule was ignored"),
        ("bo$2bo$3o!\nx = 2, y = 2, rule = B36/S23\n2o$2o!", "B3/S23", "another pattern starts at line 2"),
        ("bo$2bo$3o!\n#Life 1.06\n7 7", "B3/S23", "another pattern starts at line 2"),
        ("bo\n$2bo$3o!\nrule = B36/S23\n", "B3/S23", "line 3: this rule was ignored"),
        ("#r /2/3\n.A$2.B$3A!\nx = 1, y = 1\no!", "/2/3", "another pattern starts at line 3"),
    ] {
        assert_read(text, rule, &glider());
        assert!(warnings(text).contains(warning), "{text:?}");
    }
    assert_eq!(warnings("#r 23/36\nx = 1, y = 1, rule = HighLife\no!"), "");
    assert_read("3o! a blinker\nx = 2, y = 2\n2o$2o!", "B3/S23", &oracle::drawn("ooo"));
    assert_refused("bo$2bo$3o\nx = 2, y = 2\n2o$2o!", "line 2: another pattern starts here");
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
fn a_rule_line_is_read_wherever_the_cells_do_not_depend_on_it() {
    for text in [
        ".O\n..O\nOOO\nrule = B36/S23",
        ".#.\n..#\n###\nrule = B36/S23",
        ".O\n..O\nOOO\n#r 23/36",
        "#Life 1.05\n.*\n..*\n***\nrule = B36/S23",
        "#Life 1.05\n#R:23/36\n.*\n..*\n***",
        "#U 23/36\n#A\n1 0\n2 1\n0 2\n1 2\n2 2",
        "#MCell 4\n#R 23/36\n#L .A$2.A$3A",
        "x: 3, y: 3, rule: B36/S23\nbo$2bo$3o!",
        "x = 3, y = 3, rules B36/S23\nbo$2bo$3o!",
    ] {
        assert_read(text, "B36/S23", &glider());
    }
    for late in ["\n#R 23/36", "\n#r B39/S23", "\nrule = Frob", " rule = B36/S23"] {
        assert!(warnings(format!("bo$2bo$3o!{late}")).contains("this rule was ignored"), "{late}");
    }
    assert!(warnings("x = 3, y = 1 3o! x = 1, y = 1 o!").contains("another pattern starts at line 1"));
    assert_read("#r /2/3\n2B!\nx = 1, y = 1\no!", "/2/3", &oracle::drawn("oo"));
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
fn a_word_that_may_or_may_not_be_a_remark_gives_a_warning() {
    for (rule, warning) in [
        ("B2/S 3 ships", "\"B2/S 3\" was read as one rule"),
        ("B3/S23 history of it", "\"B3/S23 history\" was read as one rule"),
        ("B3/S23 bob", "read as cells"),
        ("B3/S23 12", "read as a remark"),
    ] {
        assert!(warnings(format!("x = 30, y = 1, rule = {rule}\no!")).contains(warning), "{rule}");
    }
    for rule in ["B3 / S23", "23 / 3", "B3/S23 1970", "B3/S23:T40, 40", "B3/S23 2b"] {
        assert_eq!(warnings(format!("x = 30, y = 1, rule = {rule}\no!")), "", "{rule}");
    }
}

#[test]
fn blocks_may_have_any_live_symbol() {
    for header in ["", "#Life 1.05\n"] {
        for alive in ["#", "@"] {
            let [glider_rows, pair] = [".*.\n..*\n***", "**"].map(|rows| rows.replace('*', alive));
            let mut cells = oracle::moved(&glider(), 3, 4);
            cells.extend([(-9, 0), (-8, 0)]);
            assert_read(&format!("{header}#P 3 4\n{glider_rows}\n#P-9,0\n{pair}\n"), "B3/S23", &cells);
        }
    }
    assert_read("#Life 1.05\n####\n#P 0 0\n***\n####\n", "B3/S23", &oracle::drawn("ooo"));
    for position in ["#P(3,3)", "#P\u{2212}3 3"] {
        assert_refused(&format!("#Life 1.05\n{position}\n*"), "line 2: expected #P");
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
fn cells_may_share_the_headers_line() {
    for text in [
        "x = 3, y = 3, rule = B36/S23 bo$2bo$3o!",
        "x = 3, y = 3, rule = B36/S23 b o$2 bo$ 3o ! Nice, n = 5",
        "x=3,y=3,rule=HighLife bo\n$2bo$3o!",
        "x = 3, y = 3, rule B36/S23 (HighLife) bo$2b\no$3o!",
        "#r 23/36\nx = 3, y = 3 .A$2.A$3A!",
        "#N Glider #C It flies. x = 3, y = 3, rule = B36/S23 bo$2bo$3o!",
        "#N Glider x = 3, y = 3, rule = B36/S23 bo$2bo\n$3o!",
        "x = 3, y = 3, rule = B36/S23 .A\n$2.A$3A!",
        "x = 3, y = 3, rule = B36/S23 Bob\nbo$2bo$3o!",
        "Try this: x = 3, y = 3, rule = B36/S23 bo$2bo$3o!",
        "#C not x = 1, y = 1 o!\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!",
    ] {
        assert_read(text, "B36/S23", &glider());
    }
    assert_read("#CXRLE Pos=4,5 x = 2, y = 1, rule = /2/3:T20,20 AB!", "/2/3:T20,20", &Cells::from([(4, 5), (5, 5)]));
    assert_eq!(read(&GOSPER_GUN.replace('\n', " ")).population(), 36u8.into());
    assert_eq!(
        read(&format!("x = 1, y = 1, rule = Life {}!", "12bo$".repeat(300_000))).population(),
        300_000u32.into()
    );
    for joined in ["#Life 1.05 #P 0 0 ***", "#Life 1.06 0 0 1 0", "[M2] *$ 4 0 0 0 1", "#MCell 4 #L 3A"] {
        assert_refused(joined, "line 1: the lines have been joined");
    }
    assert_refused("x = 3, y = 3, rule = B3/S232bo$3o!", "line 1: it is not clear where the header ends");
    assert_refused("x = 9, y = 9, rule = B3/S23 gun bo$3o!", "line 1: words come before the cells");
}

#[test]
fn a_remark_may_follow_the_rule_in_any_format() {
    for rule in [
        "B36/S23 (HighLife)",
        "23/36(HighLife)",
        "B36/S23 # found 1994",
        "B36 / S23; nice",
        "B36/S23 4 gliders",
        "High Life, by Nathan",
        "B36/S23: a glider",
        "B36/S23 /* HighLife */",
        "B36/S23. A glider",
    ] {
        for text in [
            format!("x = 3, y = 3, rule = {rule}\nbo$2bo$3o!"),
            format!("#r {rule}\nbo$2bo$3o!"),
            format!("#Life 1.05\n#R {rule}\n.*\n..*\n***"),
            format!("[M2]\n#R {rule}\n$$$$$$$.*$\n4 0 0 1 0\n..*$***$\n4 3 0 0 0\n5 0 2 0 4\n"),
            format!("#MCell 4\n#RULE {rule}\n#L .A$2.A$3A"),
        ] {
            assert_read(&text, "B36/S23", &glider());
        }
    }
    assert!(warnings("x = 1, y = 1, rule = Star Wars Deluxe\no!").contains("read as \"Star Wars\""));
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
fn old_and_informal_formats_give_the_same_glider() {
    for text in [
        "! a glider\n.O\n2.O\n3O\n",
        "1.O\n2.O\n3O\n",
        "#C listed\n#A\n1 0\n2 1\n0 2\n1 2\n2 2\n",
        "#R\n1 0\n#R 2 2\n0 -1\n-2 0\n-1 0\n0 0\n",
        "#Life 1.03\n1 0\n2 1\n0 2\n1 2\n2 2\n",
        "#Life 1.05\n#N\n1 0\n2 1\n#P 0 2\n***\n",
        ".#.\n..#\n###\n",
        "#####\n# A glider\n. # .\n. . #\n# # #\n",
        ".@.\n..@\n@@@\n",
        "###\n# A glider\n###\n.O\n..O\nOOO\n",
        "#Life 1.05\r\n.*\r\n..*\r\n***\r\n\u{1a}",
        ".O\n..O\nOOO\u{1a}\u{1a}\0",
        "#MCell 4.20\n#D a long\nremark\n\nby Bob\n#L .A$2\n.A$3A\n\u{1a}",
    ] {
        assert_read(text, "B3/S23", &glider());
    }
    assert_read("! \"test\"\n1k6h@!\n10.O\n11.O\n9.3O\n", "B3/S23", &oracle::moved(&glider(), 9, 1));
    for rows in ["ooo o.. .o.", "oo oo", "... ooo ...", "o.o o.o"] {
        let text = rows.replace('o', "#").replace(' ', "\n");
        assert_read(&text, "B3/S23", &oracle::drawn(rows));
    }
    for (text, message) in [
        ("# A glider\n#\n.#.\n..#\n###\n", "line 2: this may be a comment or a row"),
        (".#.\n#.%\n", "line 2: unexpected '%'"),
        ("#Life 1.05\n#..\n", "line 2: unexpected '#'"),
        ("#.%\n.#.\n", "unknown format"),
        (".#.\n..O\n", "line 2: unexpected 'O'"),
        ("#####\n# A title\n#####\n", "unknown format"),
        ("! counted\n2.O\n3\n", "line 3: the row ends in a number"),
        ("! counted\n99999999999999999999O\n", "line 2: a count is"),
        ("#P\n*\n#I :gun 4 5\n", "line 3: lifescope does not read Xlife's"),
        ("#MCell 4\n#L 3A\nthanks\n", "line 3: expected a keyword"),
    ] {
        assert_refused(text, message);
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
fn pictures_are_read_in_three_formats() {
    let picture =
        RgbImage::from_fn(5, 4, |x, y| Rgb([if glider().contains(&(x.into(), y.into())) { 0 } else { 255 }; 3]));
    for (format, name) in [(ImageFormat::Png, "PNG"), (ImageFormat::Gif, "GIF"), (ImageFormat::Bmp, "BMP")] {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        let bytes = bytes.into_inner();
        assert_cells(&Options::new().read(&bytes[..]).unwrap(), &glider());
        assert!(Options::new().read(&bytes[..24]).unwrap_err().to_string().contains(name));
        assert_eq!(warnings(&bytes), "");
    }
    let mut film = gif::Encoder::new(Vec::new(), 2, 1, &[255, 255, 255, 0, 0, 0]).unwrap();
    for pixels in [[0, 1], [1, 0]] {
        film.write_frame(&gif::Frame::from_indexed_pixels(2, 1, pixels, None)).unwrap();
    }
    let mut film = film.into_inner().unwrap();
    assert!(warnings(&film).contains("first frame"));
    film[6..10].fill(0xff);
    assert!(Options::new().read(&film[..]).unwrap_err().to_string().contains("2^26 pixels"));
    assert_read("BMW's glider, in a picture\n.O\n..O\nOOO", "B3/S23", &glider());
}

#[test]
fn a_zip_of_one_pattern_opens_as_that_pattern() {
    let (rule, glider_bytes) = (format!("@RULE Drip\n{TABLE}{DRIP}"), GLIDER.as_bytes());
    let with_rule = zipped(&[
        ("a/p.rle", b"x = 1, y = 1, rule = Drip\nA!"),
        ("__MACOSX/a/._p.rle", b"?"),
        ("notes.txt", b"Hello"),
        ("Drip.rule", rule.as_bytes()),
    ]);
    let folder = folder_with(&[("one.zip", &with_rule)]);
    assert!(lifescope(&folder, "run one.zip --gens 1 -o -")[0].contains("A$B!"));
    assert_eq!(Pattern::open(folder.path().join("one.zip")).unwrap().rule().state_count(), 3);
    let as_text = zipped(&[("glider.txt", glider_bytes), ("README.txt", b"Hello")]);
    assert_cells(&Options::new().read(&as_text[..]).unwrap(), &glider());

    for (bytes, message) in [
        (zipped(&[("a.rle", glider_bytes), ("b.rle", glider_bytes)]), "name a pattern in it"),
        (zipped(&[]), "no pattern in it"),
        (zipped(&[("bad.rle", b"x = 1, y = 1\n%!")]), "bad.rle: line 2"),
        (zipped(&[("inner.rle", &with_rule)]), "within another"),
        (with_rule[..100].to_vec(), "invalid Zip"),
    ] {
        let error = Options::new().read(&bytes[..]).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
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

#[cfg(unix)]
#[test]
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
        ("#GAME Weighted Life\n#RULE NW1,NN1,NE1,WW1,ME0,EE1,SW1,SS1,SE1,HI0,RS2,RB3", "MCell's Weighted Life game"),
        ("#GAME Vote for Life\n#RULE 46789", "MCell's Vote for Life game"),
        ("#GAME Rules table\n#RULE 1,0,0,0,3,2,1", "Rules table game only where"),
        ("#GAME Special rules\n#RULE Frobnicate", "Special rules game"),
        ("#RULE NW1,NN1,NE1,WW1,ME0,EE1,SW1,SS1,SE1,HI0,RS2,RB3", "Weighted Life"),
    ] {
        let text = format!("#MCell 4.20\n{lines}\n#L .A$2.A$3A\n");
        assert_refused(&text, message);
        assert_cells(&Options::new().rule(Rule::default()).read(text.as_bytes()).unwrap(), &glider());
    }
    for (rule, family) in [
        ("Critters", "Margolus"),
        ("M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15", "Margolus"),
        ("R2,C2,S6-9,B7-8", "Larger than Life"),
        ("g4r2b7t8s6t9", "Larger than Life"),
        ("MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15", "Margolus"),
        ("C0,NN,S3babbabbabba3b,B7ab3aba3b", "General binary"),
        ("R1,W6E", "MCell's one-dimensional"),
        ("B3/S23|B2/S", "alternating"),
        ("B45/S34L", "triangular"),
        ("B2o/S2m34H", "isotropic hexagonal"),
    ] {
        assert_refused(&format!("x = 1, y = 1, rule = {rule}\no!"), &format!("does not run {family}"));
    }
}
