//! What scripts mean, in each format and after each kind of move.

use proptest::prelude::*;

use super::*;
use crate::comment::{Comment, CommentKind};
use crate::format::Format;
use crate::geometry::Point;
use crate::pattern::Pattern;
use crate::symmetry::Transform;
use crate::testing::seeded;

/// The limit is small because qemu keeps a record of every page that was ever reserved.
fn read(text: &str) -> Pattern {
    crate::Options::new().memory_limit(8 << 20).read(text.as_bytes()).unwrap()
}

fn written(pattern: &Pattern, format: Format) -> String {
    let mut bytes = Vec::new();
    pattern.write(&mut bytes, format).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn script_of(text: &str) -> Script {
    Script::read(&Vec::from_iter(text.lines().map(|line| Comment::new(CommentKind::Remark, line))), &Frame::default())
}

/// The cell under the first label.
fn labelled_cell(pattern: &Pattern) -> Point {
    let label = &pattern.script().annotations[0];
    label.points[0].moved(&label.step, pattern.generation().clone()).cell()
}

fn is_alive(pattern: &Pattern, Point { x, y }: Point) -> bool {
    pattern.cell(x, y) == 1
}

#[test]
fn labels_and_the_camera_have_frames_of_their_own() {
    // The header claims 20 × 20, the live cells are 3 × 2, and the runs as written are 9 × 5.
    let cells = "2bo6b$3o3$!\n#C [[ X 1 Y -3 LABEL 2 0 8 \"a\" POI X 0 Y 0 ]]";
    for (header, label, camera, first_cell) in [
        ("x = 20, y = 20", [2, 0], [5, -1], [2, 0]),
        // A position moves the cells, but neither the labels nor the camera.
        ("#CXRLE Pos=100,-50\nx = 20, y = 20", [2, 0], [5, -1], [102, -50]),
        // On a grid, the header's size centres the cells, and the camera counts from the middle.
        ("x = 20, y = 20, rule = B3/S23:T60,40", [2, 0], [1, -3], [-8, -10]),
        ("#CXRLE Pos=0,0\nx = 20, y = 20, rule = B3/S23:T60,40", [2, 0], [1, -3], [2, 0]),
        // An offset would have moved the cells under the rest.
        ("#C [[ XOFFSET 10 YOFFSET -1 ]]\nx = 20, y = 20", [-8, 1], [-5, 0], [2, 0]),
    ] {
        let pattern = read(&format!("{header}\n{cells}"));
        let (script, point) = (pattern.script(), |[x, y]: [i32; 2]| Point::new(x, y));
        assert_eq!(script.annotations[0].points, [Position::middle_of(&point(label))], "{header}");
        assert_eq!(script.opening.centre, Position::corner_of(&point(camera)).0.map(Some), "{header}");
        assert_eq!(script.bookmarks[0].shot.middle_cell(), Some(&point(camera) - &Point::new(1, -3)), "{header}");
        assert!(is_alive(&pattern, point(first_cell)), "{header}");
    }
}

#[test]
fn generations_count_from_the_files_own() {
    let script =
        read("#CXRLE Pos=0,0 Gen=1000\n#C [[ T 5 STOP 7 POI POIRESET POI POIT 2 ]]\nx = 1, y = 1\no!").script();
    assert_eq!(script.waypoints[0].timing, Timing::Generation(1005u16.into()));
    assert_eq!(script.opening.stop_at, Some(Some(1007u16.into())));
    assert_eq!(
        Vec::from_iter(script.bookmarks.iter().flat_map(|it| it.generation.clone())),
        [1000u16.into(), 1002u16.into()]
    );
}

#[test]
fn a_script_that_means_the_same_keeps_its_text() {
    let line = "[[ THEME 6 Z 4 THUMBNAIL ]] and prose";
    let pattern = read(&format!("#C {line}\nx = 3, y = 1\n3o!")).translated(5, 5).unwrap();
    assert!(written(&pattern, Format::Rle).contains(line));
    assert_eq!(pattern.script().skipped_commands(), ["THUMBNAIL"]);
}

#[test]
fn a_label_stays_on_its_cell_in_every_format_after_any_move_and_at_any_generation() {
    let glider = read("#C Prose [[ TRACK 1/4 1/4 LABEL 1 0 8 \"tail\" STARS ]] stays.\nx = 3, y = 3\nbo$2bo$3o!");
    for transform in Transform::ALL {
        let later = glider.translated(7, -20).unwrap().transformed(transform).unwrap().advanced(400u16).unwrap();
        let [x, y] = transform.apply([108, 80]);
        assert_eq!(labelled_cell(&later), Point::new(x, y));
        for format in [Format::Rle, Format::Macrocell, Format::MCell, Format::Plaintext] {
            let text = written(&later, format);
            let again = read(&text).advanced(40u8).unwrap();
            // Only the tail is left out if the glider's cell is gone.
            let Point { x, y } = labelled_cell(&again);
            let rest = again.with_cells([(x, y, 0)]).unwrap().at_origin().unwrap();
            assert_eq!(rest, read("2bo$3o!").transformed(transform).unwrap().at_origin().unwrap(), "{text}");
            assert!(text.contains("Prose stays.") && text.contains("STARS"), "{text}");
        }
    }
}

#[test]
fn a_bookmark_in_the_past_of_a_known_cycle_is_saved_whole_periods_later() {
    let glider = read("#C [[ POI X 0 Y -1 POIT 4 ]]\nx = 3, y = 3\nbo$2bo$3o!");
    let later = glider.advanced(1001u16).unwrap();
    assert_eq!(crate::format::losses(&later, Format::Rle).len(), usize::from(later.known_cycle().is_none()));
    glider.identify().unwrap();
    let bookmark = read(&written(&later, Format::Rle)).script().bookmarks[0].clone();
    assert_eq!((bookmark.generation, bookmark.shot.middle_cell()), (Some(1004u16.into()), Some(Point::new(251, 250))));
    assert!(crate::format::losses(&later, Format::Rle).is_empty());
}

#[test]
fn commands_mean_what_they_do_in_lifeviewer() {
    let rate = |text| script_of(text).opening.rate.map(|it| (it.per_second(), it.step().to_string())).unwrap();
    assert_eq!(rate("[[ GPS 10 STEP 1 ]]"), (10, "1".into()));
    assert_eq!(rate("[[ STEP 8 GPS 10 ]]"), (60, "8".into()));
    assert_eq!(rate("[[ STEP 2^10 GPS 10 ]]"), (10, "1024".into()));
    assert_eq!(rate("[[ GPS 250 ]]"), (60, "4".into()));
    let loop_at = |text| script_of(text).opening.loop_at.flatten().map(|it| it.to_string());
    assert_eq!(loop_at("[[ TRACKLOOP 4 1/4 0 ]]").unwrap(), "40");
    assert_eq!(loop_at("[[ TRACKLOOP 4 1/4 0 THEME book ]]").unwrap(), "4");
    assert_eq!(loop_at("[[ TRACKLOOP 4 1/4 0 PAUSE 1 ]]"), None);
    assert_eq!(loop_at("[[ T 5 LOOP 9 ]]").unwrap(), "9");
    assert_eq!(script_of("[[ ZOOM -4 ]]"), script_of("{[[}\nZ 1/4 ]]"));
    assert_eq!(script_of("[[ZOOM 4]] [[ ZOOM 4"), Script::default());
    assert_eq!(script_of("[[ zoom 4 ZOOM -0.5 T 9 T 3 ]]").skipped_commands(), ["zoom", "ZOOM", "T"]);
    let colours = script_of("[[ COLOR BACKGROUND NAVY COLOR ALIVE #ff8000 COLOUR 7 1 2 3 ]]").state_colours();
    assert_eq!(colours, [(0, [0, 0, 128]), (1, [255, 128, 0]), (7, [1, 2, 3])].into());
}

#[test]
fn typed_text_cannot_become_a_command() {
    let typed = "\" ]] [[ PASTE 3o! 9 9 #G {x} \u{1b}\\";
    let mut script = Script::default();
    script.annotations.push(Annotation::label(&Point::default(), typed, 3.0));
    let again = read(&written(&read("o!").with_script(&script), Format::Rle));
    let Shape::Label(text) = &again.script().annotations[0].shape else { panic!() };
    assert_eq!(text.shown(|letter| again.value_of_code(letter)), "“ ]] [[ PASTE 3o! 9 9 #G (x) \\");
    assert_eq!(again.population(), 1u8.into());
}

/// Commands with `%` for each number.
const COMMANDS: &str = r##"X %|Y %|ZOOM %|ANGLE %|AUTOFIT|HISTORYFIT|GRID|GRID OFF|AUTOSTART|STARTFROM %|GPS %|STEP %|STOP %|LOOP %|LOOP OFF
|TRACK % %|TRACKLOOP % % %|TRACKBOX % % % %|T %|PAUSE %|LINEAR ALL|BEZIER Y|THEME %|"a \n b"|POI|POI INITIAL|POIT %|POIPLAY|ALL INITIAL
|LABEL % % % "#N ]]"|ARROW % % % % % FIXED|POLYLINE % % % % % % %|POLYFILL % % % % %|LABELSIZE % FIXED|ARROWSIZE % %|POLYALPHA %
|LABELSHADOW OFF|LABELT % % %|ARROWT % % %|LABELTRACK % %|POLYZOOMRANGE % %|LABELVIEWDIST %|ARROWANGLE %|LABELALIGN RIGHT
|COLOR LABEL % % %|COLOR % Red|WIDTH %|XOFFSET %|STARS|LAYERS %|GRIDMAJOR %|]] prose [[|%"##;

fn scripts() -> impl Strategy<Value = String> {
    let numbers = ["0", "1", "4", "12", "90", "-3", "0.25", "-1/3", "7/2", "1e30", "-10^100"];
    let command = (
        prop::sample::select(Vec::from_iter(COMMANDS.split('|'))),
        prop::collection::vec(prop::sample::select(numbers.to_vec()), 7),
    );
    let filled = command.prop_map(|(command, numbers)| {
        numbers.iter().fold(command.trim().to_string(), |text, number| text.replacen('%', number, 1))
    });
    prop::collection::vec(filled, 0..40).prop_map(|commands| format!("#C [[ {} ]]", commands.join("\n#C ")))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn reading_what_is_written_gives_the_same_script(
        script in scripts(),
        header in prop::sample::select(&["", "#CXRLE Pos=-40,7 Gen=33\n", "#CXRLE Pos=10,10\n"][..]),
        rule in prop::sample::select(&["B3/S23", "B3/S23:T100,90"][..]),
    ) {
        let pattern = read(&format!("{header}{script}\nx = 9, y = 9, rule = {rule}\n$2b2o4b$5bo2$!"));
        prop_assert_eq!(pattern.clone().with_script(&pattern.script()).script(), pattern.script());
        for format in [Format::Rle, Format::Macrocell, Format::MCell] {
            prop_assert_eq!(read(&written(&pattern, format)).script(), pattern.script());
        }
    }
}
