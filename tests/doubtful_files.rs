//! Files that are cut short, that draw a warning, or that add cells in their comments.

mod support;

use lifescope::{Format, Options, Pattern};
use support::reading::*;
use support::*;

fn text_of(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    pattern.write(&mut bytes, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_file_that_lacks_its_last_lines_is_refused() {
    let pattern = after(GOSPER_GUN, 250);
    for (format, first_of_cells) in [(Format::Rle, 3), (Format::Macrocell, 4), (Format::MCell, 2)] {
        let text = text_of(&pattern, format);
        let lines = Vec::from_iter(text.split_inclusive('\n'));
        (first_of_cells..lines.len()).for_each(|count| assert_refused(&lines[..count].concat(), "cut short"));
    }
    // Other writers do not say how large the pattern is.
    let text = text_of(&pattern, Format::Macrocell);
    let (nodes, _) = text.split_once('\n').unwrap().1.trim_end().rsplit_once('\n').unwrap();
    for writer in ["golly 4.3", "lifescope 0.1.0"] {
        assert_refused(&format!("[M2] ({writer})\n{nodes}\n"), "cut short");
    }
}

#[test]
fn a_file_that_is_cut_at_any_byte_is_refused() {
    let pattern = after(GOSPER_GUN, 250);
    let options = Options::new().universe(pattern.universe());
    for format in [Format::Rle, Format::Macrocell, Format::MCell] {
        let text = text_of(&pattern, format);
        // Only an RLE's closing mark can go without a loss.
        for length in 1..text.trim_end().trim_end_matches('!').len() {
            assert!(options.read(&text.as_bytes()[..length]).is_err(), "{}", &text[..length]);
        }
    }
    for start in ["[M2] (golly 4.3)\n#R B3/S2", "#MCell 4.20\n#GAME Life\n", "#Life 1.05\n#D A gun", "#N Gun\nx"] {
        assert_refused(start, "cut short");
    }
}

#[test]
fn a_paste_is_advanced_under_the_files_own_rule() {
    let text = "x = 1, y = 1, rule = B3/S23\n!\n#C [[ RLE g bo$2bo$3o! PASTE g[4] 0 0 ]]";
    let pattern = Options::new().rule("B2/S".parse().unwrap()).read(text.as_bytes()).unwrap();
    assert_eq!(cells_of(&pattern), cells_of(&after(GLIDER, 4)));
}

#[test]
fn an_rle_that_stops_in_its_rule_file_is_refused() {
    let table = "@RULE Two\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n1,0,0,0,0,0\n";
    let text = text_of(&read(&format!("x = 1, y = 1, rule = Two\no!\n{table}")), Format::Rle);
    assert_eq!(text_of(&read(&text), Format::Rle), text);
    let lines = Vec::from_iter(text.split_inclusive('\n'));
    (4..lines.len()).for_each(|count| assert_refused(&lines[..count].concat(), "cut short"));
}

#[test]
fn plaintext_that_stops_in_a_padded_row_is_refused() {
    let padded = "O...O.\n".repeat(8);
    assert_refused(&format!("{padded}.O"), "cut short");
    for whole in [format!("{padded}.O\n"), format!("{padded}.O...."), format!("{}.O", "O...O\n".repeat(8))] {
        assert_eq!(read(&whole).population(), 17u8.into(), "{whole}");
    }
}

#[test]
fn a_paste_of_marked_cells_is_converted_with_the_rest() {
    let text = "x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!\n#C [[ PASTE 2C$2C! 5 0 ]]";
    let pattern = Options::new().rule("Life".parse().unwrap()).read(text.as_bytes()).unwrap();
    assert_cells(&pattern, &oracle::drawn(".o...oo ..o..oo ooo...."));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_pattern_finds_the_rule_file_beside_the_pattern() {
    let rule = b"@RULE Keep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n2,0,0,0,0,1\n";
    let folder = folder_with(&[("real/Keep.rule", rule), ("real/a.rle", b"x = 1, y = 1, rule = Keep\nB!")]);
    let link = folder.path().join("link.rle");
    std::os::unix::fs::symlink(folder.path().join("real/a.rle"), &link).unwrap();
    assert_eq!(Pattern::open(link).unwrap().rule().to_string(), "Keep");
}

#[test]
fn a_whole_pattern_opens_without_its_last_mark_or_with_spare_nodes() {
    for text in ["x = 3, y = 3\nbo$2bo$3o", "[M2] (golly 4.3)\n**$\n.*$..*$***$\n4 0 0 0 2\n"] {
        let pattern = read(text);
        assert_eq!((cells_of(&pattern.at_origin().unwrap()), pattern.warnings().len()), (glider(), 1), "{text}");
    }
}

#[test]
fn saving_returns_its_warnings() {
    let (near, folder) = (read(GLIDER), folder_with(&[]));
    assert!(near.warnings().is_empty() && near.save(folder.path().join("a.rle")).unwrap().is_empty());
    let far = near.translated(1u64 << 40, 0).unwrap();
    for warnings in [far.save(folder.path().join("a.rle")), far.write(Vec::new(), Format::Rle)] {
        assert!(warnings.unwrap()[0].to_string().contains("Golly"));
    }
}

#[test]
fn a_viewers_pastes_are_made_once() {
    for (commands, picture) in [
        ("PASTE 2o! 0 1", "ooo oo."),
        ("RLE a 2o! 1 0\n#C PASTE a 0 0 RCW", "ooo o.. o.."),
        ("PASTEMODE XOR PASTE 2o! 2 0", "oo.o"),
        ("PASTEMODE COPY PASTE obo! 0 0", "o.o"),
    ] {
        let pattern = read(&format!("x = 3, y = 1\n3o!\n#C [[ ZOOM 4 {commands} ]]"));
        assert_cells(&pattern, &oracle::drawn(picture));
        let saved = text_of(&pattern, Format::Rle);
        assert!(saved.contains("ZOOM 4") && !saved.contains("PASTE") && read(&saved) == pattern, "{saved}");
    }
}

#[test]
fn a_viewers_commands_that_change_cells_later_or_at_random_are_refused_by_name() {
    for commands in ["PASTET 5 PASTE o! 0 0", "PASTET EVERY 30 PASTE o!", "RANDOMIZE", "KILLGLIDERS"] {
        assert_refused(&format!("x = 3, y = 1\n3o!\n#C [[ {commands} ]]"), commands.split(' ').next().unwrap());
    }
}
