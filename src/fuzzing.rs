//! What must hold for any input at all. `tests/fuzz` searches for inputs, and the test below replays
//! those that once failed.

use std::io::Cursor;

use crate::document::Workspace;
use crate::error::Result;
use crate::format::{self, Format, Loader};
use crate::number::{grouped, parse_bytes, parse_integer};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Frame, Scene, Theme};
use crate::rule::Rule;
use crate::text::printable_lines;
use crate::universe::Universe;

/// `parser` is the name of a folder in `tests/fuzz/cases`.
pub fn check(parser: &str, bytes: &[u8]) {
    let (universe, progress, text) =
        (Universe::on_one_thread(16 << 20).unwrap(), Progress::new(), String::from_utf8_lossy(bytes));
    let outcome = match parser {
        "pattern" => Loader::new(&universe, &progress).read(bytes).map(|loaded| check_pattern(&loaded.pattern)),
        "rule" => text.parse().map(|rule| check_rule(rule, &universe)),
        "rule-file" => Rule::from_file("Fuzzed", &text).map(|rule| check_rule(rule, &universe)),
        "workspace" => Workspace::read(bytes.into(), &universe, &progress).map(|workspace| check_workspace(&workspace)),
        "number" => return check_number(&text),
        _ => panic!("there is no parser called {parser}"),
    };
    if let Err(error) = outcome {
        assert_printable(error.to_string().as_bytes());
    }
}

fn assert_printable(bytes: &[u8]) {
    let text = str::from_utf8(bytes).unwrap();
    assert_eq!(text, printable_lines(text));
}

/// A few bytes of input can stand for gigabytes of output, which is then given up.
fn written(write: impl FnOnce(&mut Cursor<Box<[u8]>>) -> Result<()>) -> Option<Vec<u8>> {
    let mut buffer = Cursor::new(vec![0; 1 << 17].into_boxed_slice());
    write(&mut buffer).ok()?;
    let bytes = buffer.get_ref()[..buffer.position() as usize].to_vec();
    assert_printable(&bytes);
    Some(bytes)
}

/// Every format that takes it gives it back, and it can be run.
fn check_pattern(pattern: &Pattern) {
    use Format::*;
    let progress = Progress::new();
    for format in [Rle, Macrocell, MCell, JsonBoard, Life106, Plaintext] {
        let Some(bytes) = written(|output| format::write(pattern, format, output, &progress)) else { continue };
        let again = match Loader::new(pattern.universe(), &progress).read(&bytes[..]) {
            Err(error) if error.is_out_of_memory() => continue,
            loaded => loaded.unwrap_or_else(|error| panic!("{format:?}: {error}")).pattern,
        };
        assert_eq!(again.rule.to_string(), pattern.rule.to_string(), "{format:?}");
        assert_eq!(again.population(), pattern.population(), "{format:?}");
        assert!(again.tree == pattern.tree || format == Plaintext, "{format:?}");
        assert!(again.generation == pattern.generation || matches!(format, Life106 | Plaintext), "{format:?}");
    }
    if let Ok(later) = pattern.after(3u8, &progress) {
        let by_steps = pattern.after(1u8, &progress).and_then(|next| next.after(2u8, &progress));
        assert!(by_steps.ok().is_none_or(|by_steps| by_steps.tree == later.tree));
    }
}

fn check_rule(rule: Rule, universe: &Universe) {
    assert!(rule.file().is_some() || rule.to_string().parse::<Rule>().unwrap() == rule);
    let cells = b"x = 5, y = 3, rule = /2/256\nAB.CA$.2AyO$D.A!";
    check_pattern(
        &Loader { rule: Some(&rule), ..Loader::new(universe, &Progress::new()) }.read(&cells[..]).unwrap().pattern,
    );
}

fn check_workspace(workspace: &Workspace) {
    let (now, progress) = (&workspace.now, Progress::new());
    check_pattern(now);
    if let Some(view) = &workspace.view {
        Scene::new(now, Theme::default()).picture(Frame::covering(&view.camera, [64.0; 2]));
    }
    let Some(bytes) = written(|output| workspace.write(output, &progress)) else { return };
    let again = Workspace::read(bytes, now.universe(), &progress).unwrap();
    let moments = |workspace: &Workspace| -> Vec<_> {
        let patterns = workspace.timeline.edits().chain([&workspace.now]);
        patterns.map(|it| (it.tree.clone(), it.rule.clone(), it.generation.clone())).collect()
    };
    assert_eq!(moments(&again), moments(workspace));
}

fn check_number(text: &str) {
    if let Ok(number) = parse_integer(text) {
        assert_eq!(parse_integer(&grouped(&number)), Ok(number));
    }
    assert!(parse_bytes(text).ok().is_none_or(|bytes| bytes >= 1 << 20));
}

#[test]
fn the_kept_cases_pass() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/cases");
    for parser in ["pattern", "rule", "rule-file", "workspace", "number"] {
        for case in std::fs::read_dir(format!("{cases}/{parser}")).unwrap().map(|case| case.unwrap().path()) {
            println!("{}", case.display());
            check(parser, &std::fs::read(case).unwrap());
        }
    }
}
