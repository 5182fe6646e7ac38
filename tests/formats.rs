//! Reading files as people have them, and writing files that come back the same.

mod support;

use std::fs;

use lifescope::{BigInt, BigUint, Error, Format, Options, Pattern};
use proptest::prelude::*;
use support::*;

fn glider() -> Cells {
    oracle::drawn(".o. ..o ooo")
}

fn text_of(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    pattern.write(&mut bytes, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Blocks on a lattice, 2^`level` cells a side.
fn vast_still_life(level: u32) -> Pattern {
    let branches = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n**..**$**..**$$$**..**$**..**$\n{}", branches.collect::<String>()).parse().unwrap()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_format_keeps_cells_place_rule_and_generation(
        first in any_soup(),
        gap in (-300i64..300, -300i64..300),
        rule in any_rule(),
        generations in 0u64..4,
    ) {
        let cells = &first | &oracle::moved(&first, gap.0, gap.1);
        let mut pattern = pattern_of(&cells, &Options::new().rule(rule.parse().unwrap()));
        pattern.advance(generations).unwrap();
        for format in [Format::Rle, Format::Macrocell] {
            let read: Pattern = text_of(&pattern, format).parse().unwrap();
            assert_cells(&read, &oracle::advance(&cells, &rule, generations));
            prop_assert_eq!((read.rule(), read.generation()), (pattern.rule(), pattern.generation()));
        }
    }

    #[test]
    fn damaged_files_never_panic(macrocell: bool, changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4)) {
        let format = if macrocell { Format::Macrocell } else { Format::Rle };
        let mut bytes = text_of(&GOSPER_GUN.parse().unwrap(), format).into_bytes();
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte % 128;
        }
        match Options::new().read(&bytes[..]) {
            Ok(pattern) => prop_assert_eq!(pattern.population() == BigUint::ZERO, pattern.bounds().is_none()),
            Err(error) => prop_assert!(matches!(error, Error::Syntax { .. } | Error::UnknownRule { .. } | Error::UnknownFormat), "{error}"),
        }
    }
}

#[test]
fn rle_is_written_as_other_programs_write_it() {
    assert_eq!(text_of(&GOSPER_GUN.parse().unwrap(), Format::Rle), GOSPER_GUN);
    assert_eq!(text_of(&Pattern::empty().unwrap(), Format::Rle), "x = 0, y = 0, rule = B3/S23\n!\n");
}

#[test]
fn rle_dialects_give_the_same_glider() {
    for text in [
        "bo$2bo$3o!",
        "bo\n$2bo$3o",
        "x=3,y=3,rule=b3/s23\r\nbo$2bo$3o!\r\n",
        "#C old Mac\rx = 3, y = 3\rbo$2bo$3o!\r",
        "X = 3, Y = 3, RULE = LIFE\nBO$2BO$3O!",
        "x = 1, y = 1, colour = red\n.A$2.A$3A!",
        "x = 3, y = 3\nbx$2by$3z!",
        "x\u{a0}=\u{a0}3,\u{a0}y = 3\n\u{a0} bo$2\nbo$\n#C between rows\n3o!\n3o$3o!",
        "\u{feff}bob\nMy first glider\n\n[code]\nx = 3, y = 3\nbo$2bo$3o!\n[/code]",
        "```\nx = 3, y = 3\nbo$2bo$3o\n```",
    ] {
        assert_cells(&text.parse().unwrap_or_else(|error| panic!("{text:?}: {error}")), &glider());
    }
}

#[test]
fn a_rule_is_found_wherever_it_is_written() {
    for text in ["#r 23/36\nx = 1, y = 1\no!", "x = 1, y = 1,\nrule = HighLife\no!", "x = 1 y = 1 rule = B36/S23\no!"] {
        assert_eq!(text.parse::<Pattern>().unwrap().rule().to_string(), "B36/S23", "{text}");
    }
}

#[test]
fn encodings_and_compression_are_recognised() {
    let text = format!("#O Zo\u{eb} M\u{fc}ller\n{GLIDER}");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let author = "Zo\u{eb} M\u{fc}ller";
    for (bytes, comment) in [(utf16, author), (gzipped(&text), author), (latin1, "Zo\u{fffd} M\u{fffd}ller")] {
        let pattern = Options::new().read(&bytes[..]).unwrap();
        assert_cells(&pattern, &glider());
        assert_eq!(pattern.comments().collect::<Vec<_>>(), [comment]);
    }
}

#[test]
fn bytes_that_are_not_utf_8_never_change_the_cells() {
    let read = |bytes: &[u8]| Options::new().read(bytes);
    assert_cells(&read(b"#Life 1.05\n#D \xbb\xac\xcf\xe8\n#P\xa03\xa04\n*\n").unwrap(), &Cells::from([(3, 4)]));
    assert_eq!(read(b"x = 1, y = 1, rule\xa0= B36/S23\no!").unwrap().rule().to_string(), "B36/S23");
    for damaged in [&b"x = 3, y = 1\no\xe9o!"[..], b"..\xdb..\n.O...\n", b".O...\n..\xdb..\n", b"[M2]\n*\xe9*$\n"] {
        assert!(read(damaged).is_err(), "{}", damaged.escape_ascii());
    }
}

#[test]
fn comments_and_big_numbers_survive_both_formats() {
    let far = BigInt::from(10).pow(40);
    let text = format!("#CXRLE Pos=-{far},{far} Gen={far}\n#N Glider\n#O Richard Guy\n#C\n#C  indented\n{GLIDER}");
    let through_macrocell: Pattern = text_of(&text.parse().unwrap(), Format::Macrocell).parse().unwrap();
    assert_eq!(through_macrocell.cell(1 - &far, far), 1);
    assert_eq!(text_of(&through_macrocell, Format::Rle), text);
}

#[test]
fn long_runs_and_long_lines_cost_nothing() {
    let text = "x = 2000000000, y = 2000000000, rule = B3/S23\n1999999998o1999999999$1999999999bo!\n";
    let pattern: Pattern = text.parse().unwrap();
    assert_eq!(pattern.population(), 1_999_999_999u32.into());
    assert_eq!(text_of(&pattern, Format::Rle), text);

    let one_line: Pattern = format!("x = 1, y = 1\n{}!", "12bo".repeat(600_000)).parse().unwrap();
    assert_eq!(one_line.bounds().unwrap().width, (13 * 599_999 + 1u32).into());
}

#[test]
fn a_macrocell_root_has_its_south_east_child_at_0_1() {
    for text in ["[M2]\n*$\n4 0 0 0 1\n", "[M2]\n*$\n4 1 0 0 0\n5 0 0 0 2\n", "[M2]\n$$$$....*$\n", "[M2]\n1 0 0 0 1\n"]
    {
        assert_cells(&text.parse().unwrap(), &Cells::from([(0, 1)]));
    }
}

#[test]
fn a_still_life_of_2_to_the_76_cells_runs_and_saves() {
    let mut pattern = vast_still_life(39);
    pattern.advance(1_000_000_007u32).unwrap();
    let read: Pattern = text_of(&pattern, Format::Macrocell).parse().unwrap();
    assert_eq!(read.population(), BigUint::from(1u8) << 76);
    assert!(matches!(pattern.write(Vec::new(), Format::Rle), Err(Error::UnsuitableFormat { .. })));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, message) in [
        (" \n", "it is empty"),
        ("Dear all,\nno news.", "unknown format"),
        ("| x = 3, y = 3, rule = B2/S\nbo$2bo$3o!", "line 1: this resembles a header"),
        ("x = 3, y = 3\r\nbo$\r\n2b%o!", "line 3: unexpected '%'"),
        ("x = 3, y = 3\nbo$2bo$3o\nthanks!", "line 3: unexpected 't'"),
        ("x = 3, y = 3\n.A$2.B!", "line 2: unexpected 'B'"),
        ("x = 3, y = 3\nbo$2", "line 2: the file is cut short"),
        ("x = 3, y = 3\n99999999999999999999999o!", "line 2: a run reaches past"),
        ("x = 3, y = 3bo$2bo$3o!", "line 1: it is not clear where the header ends"),
        ("#C\nx = 3, y = 3, rule = Frob\no!", "line 2: rule \"Frob\""),
        ("#CXRLE Pos=1\no!", "line 1: bad position"),
        ("[M2]\n#G -5\n", "line 2: bad generation"),
        ("[M2]\n*$\n4 0 0 0 7\n", "line 3: node 7 is used before it is defined"),
        ("[M2]\n*$\n4 0 0 0 1\n6 0 0 0 2\n", "line 4: node 2 has level 4"),
        ("[M2]\n*$\n4 0 0 1\n", "line 3: expected a level and four"),
        ("[M2]\n$$$$$$$$*$\n", "line 2: a leaf is at most"),
        ("[M2]\n4000000000 0 0 0 0\n", "line 2: level 4000000000 is outside the size limit"),
    ] {
        let error = text.parse::<Pattern>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text:?} gave {error:?}");
    }
    let cut_short = gzipped(GOSPER_GUN);
    assert!(Options::new().read(&cut_short[..cut_short.len() - 12]).is_err());
}

#[test]
fn a_failed_save_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept.RLE.gz");
    GLIDER.parse::<Pattern>().unwrap().save(&path).unwrap();
    assert!(fs::read(&path).unwrap().starts_with(&[0x1f, 0x8b]));

    let error = vast_still_life(39).save(&path).unwrap_err().to_string();
    assert!(error.contains("kept.RLE.gz") && error.contains("macrocell"), "{error}");
    assert_cells(&Pattern::open(&path).unwrap(), &glider());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file.rle"), folder.path().join("link.rle"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    GLIDER.parse::<Pattern>().unwrap().save(&link).unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), GLIDER);
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn macrocell_is_whole_when_its_writer_has_to_forget_parts() {
    // More distinct 8×8 tiles than a small limit lets the writer remember.
    let mut random = fastrand::Rng::with_seed(1);
    let row = |_| (0..4096).map(|_| if random.bool() { 'o' } else { 'b' }).chain(['$']).collect::<String>();
    let cells: String = (0..1200).map(row).collect();
    for rule in ["Life", "LifeHistory"] {
        let options = Options::new().memory_limit(32 << 20);
        let soup = options.read(format!("x = 4096, y = 1200, rule = {rule}\n{cells}!").as_bytes()).unwrap();
        let written = |pattern: &Pattern, format| {
            let mut bytes = Vec::new();
            pattern.write(&mut bytes, format).map(|_| bytes).unwrap()
        };
        let again = Options::new().read(&written(&soup, Format::Macrocell)[..]).unwrap();
        assert!(written(&again, Format::Rle) == written(&soup, Format::Rle), "{rule}");
    }
}
