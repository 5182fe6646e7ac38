//! What must hold for any input at all. `tests/fuzz` searches for inputs, and the test below replays
//! its seeds, among them the inputs that once failed.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use crate::comment::{Comment, CommentKind};
use crate::error::Result;
use crate::format::{self, Archive, Format, Loader};
use crate::geometry::Point;
use crate::number::{grouped, parse_bytes, parse_integer};
use crate::pattern::Pattern;
use crate::progress::Progress;
use crate::render::{Frame, Scene, Theme};
use crate::rule::{ChosenRule, Rule};
use crate::text::printable_lines;
use crate::tour::{Framing, Overlay, Tour};
use crate::universe::Universe;
use crate::viewer::{self, Script};
use crate::workspace::Workspace;

/// `parser` is the name of a folder in `tests/fuzz/cases`. Returns its message if it refuses the input.
pub fn check(parser: &str, bytes: &[u8]) -> Result<(), String> {
    let (universe, progress, text) =
        (Universe::on_one_thread(16 << 20).unwrap(), Progress::new(), String::from_utf8_lossy(bytes));
    let outcome = match parser {
        "pattern" => Loader::new(&universe, &progress).read(bytes).map(|loaded| check_pattern(&loaded.pattern)),
        "zip" => check_zip(bytes, &Loader::new(&universe, &progress)),
        "rule" => text.parse().map(|rule| check_rule(rule, &universe)),
        "rule-file" => Rule::from_file("Fuzzed", &text).map(|rule| check_rule(rule, &universe)),
        "workspace" => Workspace::read(std::io::Cursor::new(bytes), &universe, &progress)
            .map(|workspace| check_workspace(&workspace)),
        "script" => return check_script(&text),
        "number" => return check_number(&text),
        _ => panic!("there is no parser called {parser}"),
    };
    outcome.map_err(|error| error.to_string()).inspect_err(|message| assert_printable(message.as_bytes()))
}

fn assert_printable(bytes: &[u8]) {
    let text = str::from_utf8(bytes).unwrap();
    assert_eq!(text, printable_lines(text));
}

/// A few bytes of input can stand for gigabytes of output, so writing stops at 128 KiB and gives `None`.
fn written(write: impl FnOnce(&mut Cursor<Box<[u8]>>) -> Result<()>) -> Option<Vec<u8>> {
    let mut buffer = Cursor::new(vec![0; 1 << 17].into_boxed_slice());
    write(&mut buffer).ok()?;
    let bytes = buffer.get_ref()[..buffer.position() as usize].to_vec();
    assert_printable(&bytes);
    Some(bytes)
}

/// The pattern survives a round trip through each format that can hold it, and can be run.
fn check_pattern(pattern: &Pattern) {
    use Format::*;
    let progress = Progress::new();
    for format in [Rle, Macrocell, MCell, JsonBoard, Life106, Plaintext] {
        let Some(bytes) = written(|output| format::write(pattern, format, output, &progress).map(drop)) else {
            continue;
        };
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

/// Reads the members as the library does, and then the archive as one pattern.
fn check_zip(bytes: &[u8], loader: &Loader) -> Result<()> {
    let mut archive = Archive::from_stream(bytes)?;
    for member in archive.patterns() {
        archive.size_of(&member);
        loader
            .read_member(&mut archive, &member)
            .err()
            .iter()
            .for_each(|error| assert_printable(error.to_string().as_bytes()));
    }
    loader.read_only_member(&mut archive, Path::new("all.zip")).map(|loaded| check_pattern(&loaded.pattern))
}

fn check_rule(rule: Rule, universe: &Universe) {
    assert!(rule.file().is_some() || rule.to_string().parse::<Rule>().unwrap() == rule);
    let cells = b"x = 5, y = 3, rule = /2/256\nAB.CA$.2AyO$D.A!";
    check_pattern(
        &Loader { rule: Some(&ChosenRule::Rule(rule.clone())), ..Loader::new(universe, &Progress::new()) }
            .read(&cells[..])
            .unwrap()
            .pattern,
    );
}

fn check_workspace(workspace: &Workspace) {
    let (now, progress) = (&workspace.now, Progress::new());
    check_pattern(now);
    if let Some(view) = &workspace.view {
        Scene::new(now, Theme::default()).picture(Frame::covering(&view.camera, [64.0; 2]));
    }
    let Some(bytes) = written(|output| workspace.write(output, &progress)) else { return };
    let again = Workspace::read(std::io::Cursor::new(bytes), now.universe(), &progress).unwrap();
    let moments = |workspace: &Workspace| -> Vec<_> {
        let patterns = workspace.timeline.edits().chain([&workspace.now]);
        patterns.map(|it| (it.tree.clone(), it.rule.clone(), it.generation.clone())).collect()
    };
    assert_eq!(moments(&again), moments(workspace));
}

/// A script reads the same after it is written, and can be drawn and played. It is refused if any of it is skipped.
fn check_script(text: &str) -> Result<(), String> {
    const SIZE: [f64; 2] = [320.0, 200.0];
    let comments = Vec::from_iter(text.lines().map(|line| Comment::new(CommentKind::Remark, line)));
    let frame = viewer::Frame { origin: Point::new(-7, 3), camera_offset: Point::new(5, 2), generation: 12u8.into() };
    let script = Script::read(&comments, &frame);
    // Numbers that have grown too long are rounded when they are first written.
    let written = Script::read(&script.written_into(&comments, &frame), &frame);
    assert_eq!(Script::read(&written.written_into(&comments, &frame), &frame), written);
    let counts = |it: &Script| [it.annotations.len(), it.bookmarks.len(), it.waypoints.len()];
    assert_eq!(counts(&written), counts(&script));

    let mut now = Pattern::empty_in(&Universe::on_one_thread(16 << 20).unwrap(), Rule::default());
    let script = Arc::new(script);
    let (mut tour, overlay) =
        (Tour::whole(Framing::new(Arc::clone(&script), &now), &now, SIZE), Overlay::new(Arc::clone(&script)));
    for _ in 0..12 {
        now.generation = tour.generation();
        let camera = tour.camera(&now, SIZE);
        assert!(camera.zoom().is_finite());
        overlay.marks(&now, &camera, SIZE, 0.0, Theme::Dark);
        assert_printable(tour.caption(&now).text.as_bytes());
        tour.advance(1.5, &now, SIZE);
    }
    script.skipped_commands().first().map_or(Ok(()), |name| Err(name.to_string()))
}

fn check_number(text: &str) -> Result<(), String> {
    let size = parse_bytes(text).map(|bytes| assert!(bytes >= 1 << 20));
    let integer = parse_integer(text).map(|number| assert_eq!(parse_integer(&grouped(&number)), Ok(number)));
    size.or(integer).map_err(|error| error.to_string())
}

#[test]
fn seeds_are_refused_exactly_if_their_names_start_with_bad() {
    let cases = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fuzz/cases");
    for parser in ["pattern", "zip", "rule", "rule-file", "workspace", "number", "script"] {
        let (mut accepted, mut refused) = (0, 0);
        for case in std::fs::read_dir(format!("{cases}/{parser}")).unwrap().map(Result::unwrap) {
            println!("{}", case.path().display());
            let is_bad = case.file_name().to_string_lossy().starts_with("bad-");
            let outcome = check(parser, &std::fs::read(case.path()).unwrap());
            assert_eq!(outcome.is_err(), is_bad, "{}: {outcome:?}", case.path().display());
            *(if is_bad { &mut refused } else { &mut accepted }) += 1;
        }
        assert!(accepted > 0 && refused > 0, "{parser} needs both valid and invalid seeds");
    }
}
