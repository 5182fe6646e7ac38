//! Bookmarks, labels, tours, and a file's own commands.

use lifescope::Pattern;
use lifescope::locale::Language;

use super::*;
use crate::ui::languages::Languages;

fn glider_with(script: &str) -> User {
    User::with_file(&format!("#C [[ {script} ]]\nx = 3, y = 3\nbo$2bo$3o!"))
}

fn centre(user: &User) -> Point {
    user.app().tab.canvas.viewport.camera.centre().0
}

/// The cells under the points of each annotation.
fn annotated(user: &User) -> Vec<Vec<Point>> {
    user.app().tab.script().annotations.iter().map(|it| it.points.iter().map(|point| point.cell()).collect()).collect()
}

#[test]
fn a_file_opens_as_it_says_and_stops_exactly_unless_its_commands_are_off() {
    let script = "X 10 Y -5 STEP 7 AUTOSTART STOP 100 TRACK 1 0 THEME Inverse STARS";
    let mut user = glider_with(script);
    user.wait_until(|app| app.tab.document.snapshot().pattern.generation().bits() > 0 && !app.tab.is_playing());
    assert_eq!((user.generation(), centre(&user)), ("100".into(), Point::new(111, -4)));
    assert_eq!(user.app().canvas_colour(), egui::Color32::WHITE);
    user.keys("i");
    assert!(user.sees("Skipped: STARS"));
    user.click("Obey the file's commands");
    assert_ne!(user.app().canvas_colour(), egui::Color32::WHITE);
    user.keys("Home Enter");
    user.wait_until(|app| *app.tab.document.snapshot().pattern.generation() > 100u8.into());
}

#[test]
fn a_loop_and_waypoints_play_round_until_the_user_takes_over() {
    for script in ["AUTOSTART LOOP 6", "AUTOSTART X 0 Y 0 T 5 X 40 \"Going\" LOOP 6"] {
        let mut user = glider_with(script);
        for is_at_start in [false, true, false] {
            user.wait_until(|app| (app.tab.document.snapshot().pattern.generation().bits() == 0) == is_at_start);
        }
        assert_eq!(*user.app().tab.document.snapshot().timeline.end(), 6u8.into());
        user.keys("Left");
        let taken_to = centre(&user);
        user.harness.run_steps(20);
        assert!(centre(&user) == taken_to && user.app().tab.is_playing() && !user.sees("Going"));
    }
}

#[test]
fn a_tour_is_made_played_and_saved_from_its_start() {
    let (mut user, folder) = (User::with_glider(None), tempfile::tempdir().unwrap());
    user.keys("b Escape Ctrl+G");
    let first = centre(&user);
    user.enter("4e20");
    user.keys("a + b");
    let (second, speed) = (centre(&user), user.app().tab.view().speed);
    user.enter("Far away");
    user.enter("It has flown");
    user.keys("j");
    assert_eq!((centre(&user), user.generation()), (first.clone(), "0".into()));
    user.click("Go to Far away");
    assert_eq!((centre(&user), user.generation().len(), user.app().tab.view().speed), (second.clone(), 21, speed));

    user.keys("Ctrl+S");
    user.type_path(&folder.path().join("tour.mc.gz"));
    user.click("Save generation 0");
    assert!(!user.app().tab.has_unsaved_edits());
    assert_eq!(Pattern::open(folder.path().join("tour.mc.gz")).unwrap().script(), user.app().tab.script());

    user.keys("T");
    user.wait_until(|app| app.tab.narration().is_some_and(|it| it.caption.text == "It has flown"));
    assert!(user.sees("2 of 2"));
    user.wait_until(|app| !app.tab.is_playing());
    assert_eq!(centre(&user), second);
    while user.app().tab.script().bookmarks.len() == 2 {
        user.keys("Ctrl+Z");
    }
    assert_eq!(user.app().tab.script().bookmarks.len(), 1);
}

#[test]
fn labels_and_arrows_are_added_moved_and_deleted_with_undo_and_go_with_their_cells() {
    let mut user = User::with_glider(None);
    user.keys("L");
    user.click_cell((1, -4));
    user.enter("Glider");
    user.drag(&[(9, 9), (6, 6), (2, 2)]);
    let arrow = vec![Point::new(9, 9), Point::new(2, 2)];
    assert_eq!(annotated(&user), [vec![Point::new(1, -4)], arrow.clone()]);
    user.drag(&[(1, -4), (3, -4), (5, -6)]);
    assert_eq!(annotated(&user), [vec![Point::new(5, -6)], arrow.clone()]);

    user.keys("Ctrl+A > Alt+Right");
    assert_eq!(annotated(&user), [vec![Point::new(9, 5)], vec![Point::new(-6, 9), Point::new(1, 2)]]);
    user.keys("Ctrl+Z Ctrl+Z Ctrl+K");
    user.click_cell((5, 5));
    user.keys("Delete");
    assert_eq!(annotated(&user).len(), 1);
    user.click_cell((5, -6));
    user.click("Delete");
    assert_eq!((annotated(&user), user.cells()), (vec![], glider_at(0, 0)));
    user.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(annotated(&user), [vec![Point::new(5, -6)], arrow]);
}

#[test]
fn a_copy_for_the_forum_opens_in_the_same_view_of_the_cells() {
    let mut user = glider_with("LABEL 1 0 16 \"Tail\" STARTFROM 0");
    user.keys("Ctrl+G");
    user.enter("4e9");
    user.keys("8 Left Up");
    let seen = &centre(&user) - &user.app().tab.document.snapshot().bounds.as_ref().unwrap().corner();
    user.palette("Copy for the forum");
    user.keys("Ctrl+Shift+O");
    user.harness.run_steps(3);
    assert_eq!(
        (user.cells(), centre(&user), user.app().tab.canvas.viewport.camera.zoom()),
        (glider_at(0, 0), seen, 3.0)
    );
}

#[test]
fn each_pattern_of_a_pasted_post_opens_in_a_tab() {
    let post = "Try these!\n[code]#N One\nx = 3, y = 1\n3o!\n[/code]\nand\n> #N Two\n> x = 2, y = 2\n> 2o$2o!\nx = 1, y = 1\n0o!";
    for keys in ["Ctrl+V", "Ctrl+Shift+O"] {
        let mut user = User::with_clipboard(None, Languages::new(Language::English, || true), post);
        user.keys(keys);
        user.wait_until(|app| app.tabs().iter().map(|tab| tab.name()).eq(["One", "Two"]));
        assert!(user.app().tab.document.snapshot().pattern.comments().eq(["One"]));
        assert!(user.cells().len() == 3 && user.sees("line 11"), "{keys}");
    }
}

#[test]
fn a_tour_is_offered_and_the_arrow_keys_go_through_its_stops() {
    let mut user = glider_with("POI X 0 \"First\" POI X 50 \"Second\" POI X 90 \"Third\"");
    user.harness.get_by_label_contains("Play the tour of 3 stops").click();
    user.wait_until(|app| app.tab.guide.is_touring());
    user.harness.key_press(egui::Key::ArrowRight);
    user.harness.run_steps(2);
    assert!(user.app().tab.guide.is_touring() && user.app().tab.guide.bookmark == Some(1));
}

#[test]
fn a_rule_that_a_post_names_above_a_pattern_is_that_patterns() {
    let post = "Rule: B36/S23\nx = 3, y = 1\n3o!\nand\nRule: B2/S\nx = 2, y = 1\n2o!";
    let mut user = User::with_clipboard(None, Languages::new(Language::English, || true), post);
    user.keys("Ctrl+Shift+O");
    user.wait_until(|app| app.tabs().iter().map(|tab| tab.document.rule().to_string()).eq(["B36/S23", "B2/S"]));
}
