//! Patterns as collections, forums and other programs hold them: each is read as its author meant, or refused.

mod support;

use lifescope::Options;
use support::reading::*;
use support::*;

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
fn spaces_and_dots_in_a_ranged_rule_do_not_start_a_remark() {
    for (typed, rule) in [
        ("R5, C0, M1, S34..58, B34..45, NN", "R5,C0,M1,S34..58,B34..45,NN"),
        ("r5, c0, m1, s34..58, b34..45, nc (round)", "R5,C0,M1,S34..58,B34..45,NC"),
        ("R2, C0, S6-9, B7-8, 11", "R2,C0,S6-9,B7-8,11"),
        ("R2,C0,S2-4,B3 , N+", "R2,C0,S2-4,B3,N+"),
        ("R2,C0,S6-9,B7-8, Nice", "R2,C0,S6-9,B7-8"),
        ("R2,C0,M1,S6,B7..8,NN", "R2,C0,M1,S6..6,B7..8,NN"),
    ] {
        for text in [format!("x = 3, y = 3, rule = {typed}\nbo$2bo$3o!"), format!("#r {typed}\nbo$2bo$3o!")] {
            assert_read(&text, rule, &glider());
        }
    }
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
