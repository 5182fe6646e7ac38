//! The formats besides RLE and macrocell, and telling them all apart.

mod support;

use lifescope::{Error, Format, Options, Pattern};
use proptest::prelude::*;
use support::*;

/// The same glider, with its corner at the origin.
const GLIDERS: [&str; 13] = [
    GLIDER,
    "bo\n$2bo$3o!\n",
    "[M2]\n$$$$$$$.*$\n4 0 0 1 0\n..*$***$\n4 3 0 0 0\n5 0 2 0 4\n",
    "#Life 1.05\n#D A glider\n#N\n#P 0 2\n***\n#P 1 0\n*\n.*\n",
    "#P 0 0\n.*\n..*\n***\n",
    "#Life 1.06\n2 2\n1 0\n2 1\n0 2\n1 2\n",
    "!Name: Glider\n!\n.O\n..O\nOOO\n",
    ". * .\n. . *\n* * *\n",
    "010\n001\n111\n",
    "0 1 0\n0 0 1\n1 1 1\n",
    "[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]\n",
    "xq4_456\n",
    "{\"rule\": \"Life\", \"x\": 0, \"y\": 0,\n\"cells\": [[0,1,0],[0,0,1],[1,1,1]]}\n",
];

fn written(pattern: &Pattern, format: Format) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    pattern.write(&mut bytes, format).inspect_err(|_| assert!(bytes.is_empty())).map(|_| bytes)
}

#[test]
fn every_format_survives_the_ways_that_people_save_and_send_text() {
    for text in GLIDERS.map(String::from) {
        let variants = [
            text.clone(),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace(' ', "\u{a0}"),
            format!("\u{feff}{text}"),
            format!("My first glider\n\n{text}"),
            format!("[code]{}[/code]\n", text.trim()),
            format!("```\n{text}```\n"),
            text.lines().map(|line| format!("> > {line}\n")).collect(),
            text.lines().map(|line| format!("    {line}  \n")).collect(),
        ];
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
        let latin1 = format!("Zo\u{eb}'s glider\n{}", text.replace(' ', "\u{a0}")).chars().map(|c| c as u8).collect();
        for bytes in variants.map(String::into_bytes).into_iter().chain([utf16, latin1]) {
            let read = Options::new().read(&bytes[..]);
            assert_cells(
                &read.unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(&bytes))),
                &oracle::drawn(".o. ..o ooo"),
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_writable_format_reads_back(cells in any_soup(), (grid_rule, grid_cells) in any_filled_grid()) {
        let back = |pattern: &Pattern, format| Options::new().read(&written(pattern, format).unwrap()[..]).unwrap();
        let pattern = pattern_of(&cells, &Options::new());
        assert_cells(&back(&pattern, Format::Life106), &cells);
        assert_cells(&back(&pattern, Format::JsonBoard), &cells);
        let (left, top) = (cells.iter().map(|cell| cell.0).min(), cells.iter().map(|cell| cell.1).min());
        assert_cells(&back(&pattern, Format::Plaintext), &oracle::moved(&cells, -left.unwrap_or(0), -top.unwrap_or(0)));

        let mut bounded = pattern_of(&grid_cells, &Options::new().rule(grid_rule.parse().unwrap()));
        bounded.advance(1u8).unwrap();
        for format in [Format::Rle, Format::Macrocell, Format::JsonBoard] {
            let read = back(&bounded, format);
            assert_cells(&read, &oracle::advance(&grid_cells, &grid_rule, 1));
            prop_assert_eq!((read.rule(), read.generation()), (bounded.rule(), bounded.generation()));
        }
    }
}

#[test]
fn a_json_board_is_a_bounded_plane_and_is_written_with_no_extra_keys() {
    let text = "{\"generation\":7,\"width\":3,\"height\":2,\"cells\":[\n[0,1,0],\n[1,1,0]\n]}\n";
    let board: Pattern = text.parse().unwrap();
    assert_cells(&board, &Cells::from([(0, -1), (-1, 0), (0, 0)]));
    assert_eq!(
        (board.rule().to_string(), written(&board, Format::JsonBoard).unwrap()),
        ("B3/S23:P3,2".into(), text.into())
    );
}

#[test]
fn mcell_is_centred_on_its_board() {
    let pattern: Pattern =
        "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#BOARD 6x8\n#WRAP 1\n#D Hello\n#L 3\n#L A\n".parse().unwrap();
    assert_cells(&pattern, &Cells::from([(-1, 0), (0, 0), (1, 0)]));
    assert_eq!((pattern.rule().to_string(), pattern.comments().collect()), ("B36/S23:T6,8".into(), vec!["Hello"]));
}

#[test]
fn apgcodes_skip_columns_and_start_strips() {
    assert_cells(&"xs5_1w1x1y01z2".parse().unwrap(), &Cells::from([(0, 0), (3, 0), (7, 0), (12, 0), (0, 6)]));
}

#[test]
fn dark_opaque_pixels_are_alive() {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 2, 2);
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&[255, 255, 255, 255, 0, 0, 90, 255, 0, 0, 0, 0, 20, 20, 20, 200])
        .unwrap();
    assert_cells(&Options::new().read(&bytes[..]).unwrap(), &Cells::from([(1, 0), (1, 1)]));
    assert!(Options::new().read(&bytes[..40]).unwrap_err().to_string().contains("PNG"));
}

#[test]
fn what_is_ambiguous_or_damaged_is_an_error() {
    for (text, message) in [
        (" O\n  O\nOOO\n", "line 2: spaces may or may not"),
        (".O\n.%O\n", "line 2: unexpected '%'"),
        (".O%.\n..O\n", "line 1: this resembles a header or cells"),
        ("0 1 0\n0 0\n", "line 2: this row has 2 cells"),
        ("0 2 0\n0 1 0\n", "line 1: this resembles a header or cells"),
        ("Title\nNaN,1,0\n0,1,0\n", "line 2: this resembles a header or cells"),
        ("#N/A,1,0\n0,1,0\n", "line 1: this resembles a header or cells"),
        ("0,1,0\n#DIV/0!,1,0\n", "line 2: unexpected '#'"),
        ("1,,0\n0,,1\n", "line 1: a cell has no value"),
        ("#Life 1.06\n1 2\n3\n", "line 3: expected a cell's x and y"),
        ("#Life 1.05\n#P 1\n*\n", "line 2: expected #P"),
        ("#MCell 4\n#GAME Margolus\n#L A\n", "line 2: rule \"Margolus\""),
        ("\n{\"width\": 2, \"height\": 1,\n\"cells\": [[1, oops]]}", "line 3: not a JSON board"),
        ("{\"width\": 3, \"height\": 1, \"cells\": [[1, 0]]}", "line 1: row 1 of the board"),
        ("xs4_33\nxs4_33\n", "line 2: expected one apgcode"),
        ("x = 3, y =\n3\nbo$2bo$3o!", "line 1: the header has nothing after"),
    ] {
        let error = text.parse::<Pattern>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error:?}");
    }
}

#[test]
fn a_format_that_cannot_hold_a_pattern_names_one_that_can() {
    let (other_rule, wide): (Pattern, Pattern) =
        ("#r 23/36\no!".parse().unwrap(), "o2000000000000000000bo!".parse().unwrap());
    let refusal = |pattern, format| written(pattern, format).unwrap_err().to_string();
    assert!(
        [Format::Plaintext, Format::Life106].iter().all(|&format| refusal(&other_rule, format).contains("RLE (.rle)"))
    );
    assert!(
        [Format::Rle, Format::Plaintext, Format::Life106, Format::JsonBoard]
            .iter()
            .all(|&format| refusal(&wide, format).contains("(.mc)"))
    );
}

#[test]
fn a_json_board_has_its_keys_in_any_order() {
    let cells = "\"cells\": [[0, 1, 0],\n[1, 1, 0]]";
    let centred = (vec![cells, "\"width\": 3", "\"note\": {\"cells\": [2]}", "\"height\": 2"], [-1, -1]);
    let placed = (vec![cells, "\"x\": 37", "\"rule\": \"B36/S23\"", "\"y\": \"-5\"", "\"width\": null"], [37, -5]);
    for (mut keys, [x, y]) in [centred, placed] {
        for _ in 0..keys.len() {
            keys.rotate_left(1);
            let board: Pattern = format!("```json\n{{{}}}\n```\n", keys.join(", ")).parse().unwrap();
            assert_cells(&board, &oracle::moved(&oracle::drawn(".o. oo."), x, y));
        }
    }
    for (text, message) in [
        ("{\"cells\": [\n[1, 0],\n[1]], \"width\": 2}", "line 3: row 2 of the board must have 2 cells"),
        ("{\"cells\": [\n[1],\n[1, 0]], \"width\": 2}", "line 2: row 1 of the board must have 2 cells"),
        ("{\"cells\": [[1, 2]]}", "line 1: row 1 of the board"),
        ("{\"cells\": [[1]], \"height\": 2}", "but has 1 rows"),
        ("{\"cells\": [[1]], \"cells\": [[1]]}", "duplicate field `cells`"),
        ("{\"cells\": [[1]]} 1", "trailing characters"),
        ("{\"width\": 1}", "missing field `cells`"),
        (&format!("{{\"x\": [{}0]}}", "0,".repeat(1 << 20)), "longer than 1 MiB"),
        (include_str!("samples/version-1.lifescope"), "this is a workspace"),
    ] {
        let error = text.parse::<Pattern>().unwrap_err().to_string();
        assert!(error.contains(message), "{message}: {error}");
    }
}

#[test]
fn long_comments_above_a_pattern_hide_neither_its_format_nor_its_rule() {
    let many = format!("#C {}\n\n", "remark ".repeat(8)).repeat(360_000);
    for (comments, text) in [
        (&many, "#r 23/36\nbo$2bo$3o!"),
        (&many, "#Life 1.05\n#R 23/36\n.*\n..*\n***"),
        (&format!("#C {}\n", "long".repeat(6 << 20)), "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!"),
    ] {
        let pattern: Pattern = format!("{comments}{text}").parse().unwrap();
        assert_cells(&pattern, &oracle::drawn(".o. ..o ooo"));
        assert_eq!(pattern.rule().to_string(), "B36/S23");
    }
    let error = format!("{many}x = 1, y = 1\n%").parse::<Pattern>().unwrap_err();
    assert!(error.to_string().starts_with("line 720002"), "{error}");
}

#[test]
fn a_compression_bomb_is_refused() {
    let bomb = [gzipped("[M2]\n#C"), gzipped(&" ".repeat(1 << 20)).repeat(1100)].concat();
    let error = Options::new().read(&bomb[..]).unwrap_err();
    assert!(error.to_string().contains("more than 1 GiB"), "{error}");
    let error = Options::new().read(std::io::repeat(b'#')).unwrap_err();
    assert!(error.to_string().contains("at most 256 MiB"), "{error}");
}
