//! Saving when the world goes wrong, and printing what a hostile file holds.

#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::io::{self, Write};
use std::process::Stdio;

use lifescope::Pattern;
use support::home::{Home, Process, eventually, shell};
use support::*;
use wait4::Wait4;

/// A macrocell file of 2^`level` cells a side, a quarter of them alive.
fn lattice(level: u32) -> String {
    let branches: String = (4..=level).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    format!("[M2]\n{}\n{branches}", "*.*.*.*$$".repeat(4))
}

/// With a pattern whose RLE is 16 MB, one whose RLE is 2 GB, and a file to replace.
fn home() -> Home {
    let home = Home::new();
    fs::write(home.path("large.mc"), lattice(12)).unwrap();
    fs::write(home.path("vast.mc"), lattice(16)).unwrap();
    assert_eq!(shell(&home, "echo old > out.rle").0, 0);
    home
}

fn drafts(home: &Home) -> Vec<u64> {
    let files = fs::read_dir(home.path("")).unwrap().flatten();
    let drafts = files.filter(|file| file.file_name().to_string_lossy().starts_with(".out.rle."));
    drafts.filter_map(|file| Some(file.metadata().ok()?.len())).collect()
}

fn is_untouched(home: &Home) -> bool {
    fs::read(home.path("out.rle")).unwrap() == b"old\n"
}

#[test]
fn a_signal_during_a_save_keeps_the_old_file() {
    for (signal, status, drafts_left) in [("INT", Some(130), 0), ("TERM", Some(130), 0), ("KILL", None, 1)] {
        let (home, arguments) = (home(), ["convert", "vast.mc", "out.rle"]);
        let mut saver = Process(home.command(home.program()).args(arguments).stderr(Stdio::null()).spawn().unwrap());
        eventually("the draft", || drafts(&home).into_iter().find(|&size| size > 0));
        shell(&home, &format!("kill -{signal} {}", saver.0.id()));
        assert_eq!(saver.0.wait().unwrap().code(), status);
        assert_eq!((is_untouched(&home), drafts(&home).len()), (true, drafts_left), "{signal}");
    }
}

#[test]
fn a_save_that_cannot_be_made_says_why_and_changes_nothing() {
    for (script, message) in [
        ("trap '' XFSZ; ulimit -f 64; $LIFESCOPE convert large.mc out.rle", "out.rle: File too large"),
        ("$LIFESCOPE convert large.mc - > /dev/full", "standard output: No space left"),
        ("$LIFESCOPE info large.mc > /dev/full", "standard output: No space left"),
        ("chmod a-w out.rle; $LIFESCOPE convert glider out.rle", "out.rle: the file is read-only"),
        ("chmod a-w .; $LIFESCOPE convert glider out.rle", "out.rle: its folder cannot be written to"),
        ("chmod a-w .; $LIFESCOPE render glider -o out.gif", "out.gif: its folder cannot be written to"),
    ] {
        let home = home();
        let (status, printed) = shell(&home, script);
        shell(&home, "chmod u+w .");
        assert!(status == 1 && printed.contains(message), "{script}: {printed}");
        assert!(is_untouched(&home) && drafts(&home).is_empty(), "{script}");
    }
}

#[test]
fn two_copies_that_save_to_one_name_leave_one_whole_pattern() {
    let home = home();
    let script = "$LIFESCOPE convert large.mc out.rle & $LIFESCOPE convert large.mc --rule B2/S out.rle && wait $!";
    assert_eq!(shell(&home, script), (0, String::new()));
    assert_eq!(Pattern::open(home.path("out.rle")).unwrap().population(), (1u32 << 22).into());
}

#[test]
fn a_closed_pipe_ends_the_output_with_a_warning() {
    let (_, printed) = shell(&home(), "{ $LIFESCOPE run vast.mc --gens 0 -o -; echo $? >&2; } | head -c 0");
    assert_eq!(printed, "warning: standard output was closed before the whole pattern was written\n0\n");
}

#[test]
fn a_closed_pipe_neither_hides_a_failure_nor_loses_the_output_file() {
    let home = home();
    for (arguments, status) in [
        ("info out.rle glider", 1),
        ("info glider out.rle", 1),
        ("info glider acorn", 0),
        ("run gosper-glider-gun --gens 1e12 -o wide.rle", 1),
        ("run glider --gens 8 --every 1 -o later.rle", 0),
    ] {
        let (_, closed) = io::pipe().unwrap();
        let output = home.command(home.program()).args(arguments.split(' ')).stdout(closed).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}");
    }
    assert_eq!(*Pattern::open(home.path("later.rle")).unwrap().generation(), 8u8.into());
}

#[test]
fn text_from_a_file_cannot_reorder_or_break_a_line() {
    const UNSEEN: &str = "\u{202e}\u{2066}\u{200f}\u{61c}\u{2028}\u{2029}\u{e0001}";
    const PERSIAN: &str = "می\u{200c}رود";
    let (home, name) = (Home::new(), format!("a{UNSEEN}.rle"));
    fs::write(home.path(&name), format!("#N x{UNSEEN}y {PERSIAN}\n{GLIDER}")).unwrap();
    fs::write(home.path(&format!("b{UNSEEN}.rle")), format!("x = 1, y = 1, rule = a{UNSEEN}b\no!")).unwrap();
    let commands =
        "library --add .,library home,library home --json,info [ab]*.rle,convert a*.rle -,info a*.rle --json";
    let printed: String = commands.split(',').map(|line| shell(&home, &format!("$LIFESCOPE {line}")).1).collect();
    assert!(printed.contains(&format!("xy {PERSIAN}")) && !printed.contains(|c| UNSEEN.contains(c)), "{printed:?}");
    let report: serde_json::Value = serde_json::from_str(printed.lines().last().unwrap()).unwrap();
    assert_eq!(report["file"], name);
}

#[test]
fn a_json_board_is_read_in_less_memory_than_its_text() {
    let (home, row) = (Home::new(), format!("[{}1]", "0,      ".repeat(999)));
    let rows = gzipped(&format!("{row},").repeat(100)).repeat(160);
    let end = gzipped(&format!("{row}], \"width\": 1000, \"height\": 16001}}"));
    fs::write(home.path("board.gz"), [gzipped("{\"cells\": ["), rows, end].concat()).unwrap();
    let mut command = home.command(home.program());
    command.args(["convert", "board.gz", "out.mc", "--memory", "16M"]);
    let ended = command.spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success() && ended.rusage.maxrss < 100 << 20, "{} bytes", ended.rusage.maxrss);
    assert_eq!(Pattern::open(home.path("out.mc")).unwrap().population(), 16_001u32.into());
}

#[test]
fn a_very_wide_json_board_is_written_in_little_memory() {
    let home = Home::new();
    fs::write(home.path("wide.rle"), "x = 1, y = 1, rule = B3/S23:T20000000,1\no!").unwrap();
    let ended =
        home.command(home.program()).args(["convert", "wide.rle", "out.json"]).spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success() && ended.rusage.maxrss < 60 << 20, "{} bytes", ended.rusage.maxrss);
    assert!(fs::metadata(home.path("out.json")).unwrap().len() > 40_000_000);
}

/// Each node's population has thousands of digits, so keeping them all would take several times the limit.
#[test]
fn a_huge_generation_is_counted_near_the_memory_limit() {
    let home = Home::new();
    let mut command = home.command(home.program());
    command.args(["run", "gosper-glider-gun", "--gens", "1e4800", "--memory", "128M", "--threads", "1"]);
    let ended = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
    assert!(ended.status.success() && ended.rusage.maxrss < 300 << 20, "{} bytes", ended.rusage.maxrss);
}

#[test]
fn nothing_in_a_file_or_its_name_reaches_the_terminal_as_a_control_code() {
    const CODES: &str = "\u{1b}[2J\u{7}\u{9b}1m\u{7f}";
    let home = Home::new();
    let cases = ["pattern/escapes-in-comments", "workspace/lines-in-a-comment"];
    let [rle, workspace] = cases.map(|case| fs::read_to_string(format!("tests/fuzz/cases/{case}")).unwrap());
    let mut zip = zip::ZipWriter::new(fs::File::create(home.path("all.zip")).unwrap());
    for (name, text) in [(format!("{CODES}.rle"), &rle), (format!("bad{CODES}.rle"), &format!("x = 1\n{CODES}"))] {
        zip.start_file(&name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
        fs::write(home.path(&name), text).unwrap();
    }
    zip.finish().unwrap();
    fs::write(home.path("work.lifescope"), workspace).unwrap();
    let commands = "library --add all.zip,library all.zip,library all.zip --json,info all.zip,info *.rle,\
        info *.rle --json,convert ?[!a]*.rle -,info work.lifescope,convert work.lifescope -";
    let printed: String = commands.split(',').map(|line| shell(&home, &format!("$LIFESCOPE {line}")).1).collect();
    assert!(printed.contains("]0;title") && printed.contains("#C [2Jx = 3, y = 13o!\n"), "{printed}");
    assert_eq!(printed.chars().find(|&c| c.is_control() && c != '\n'), None, "{printed:?}");
}

#[test]
fn a_comment_never_turns_into_cells() {
    let (home, long) = (Home::new(), "O".repeat((1 << 20) - 4));
    let comments = ["3o$3o!", "OOO", "x = 3, y = 1", "#L 3A", "5 5", "**$", "4 1 1 1 1", "[M2]", "#P 0 0", &long];
    let text: String = comments.iter().map(|comment| format!("#C {comment}\n")).collect();
    let mut pattern: Pattern = (text + GLIDER).parse().unwrap();
    for name in ["a.cells", "a.mcl", "a.mc", "a.rle", "a.lif", "a.json"] {
        pattern.save(home.path(name)).unwrap();
        pattern = Pattern::open(home.path(name)).unwrap();
        assert_cells(&pattern, &oracle::drawn(".o. ..o ooo"));
        // Golly would start a new line after 10,000 bytes.
        assert!(fs::read_to_string(home.path(name)).unwrap().lines().all(|line| line.len() < 10_000), "{name}");
    }
}
