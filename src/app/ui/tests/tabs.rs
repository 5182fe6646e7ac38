//! Several patterns at once, and getting them back at the next start.

use egui_kittest::kittest::Queryable;

use super::*;
use crate::document::{Action, Destination, Edit};

fn cells_of_each_tab(user: &mut User) -> Vec<Cells> {
    user.wait_until(|app| app.tabs().iter().all(|tab| !tab.document.status.is_behind && !tab.is_restoring()));
    let tabs = user.app().tabs();
    tabs.iter().map(|tab| crate::testing::cells_of(&tab.document.snapshot().pattern, &Point::default())).collect()
}

#[test]
fn each_tab_has_its_own_rule_and_history_and_they_share_the_clipboard() {
    let mut user = User::with_glider(None);
    user.keys("Space Space Space Space Ctrl+A Ctrl+C Ctrl+N");
    user.open("Rule");
    user.click("Born with 6 live neighbours");
    user.keys("Escape Ctrl+V");
    assert!(user.sees("made for the rule B3/S23"));
    user.drag(&[(-5, 1)]);
    user.keys("Ctrl+Tab Ctrl+R");
    assert_eq!(cells_of_each_tab(&mut user), [glider_at(0, 0), glider_at(-6, 0)]);
    assert_eq!(
        Vec::from_iter(user.app().tabs().iter().map(|tab| tab.document.rule().to_string())),
        ["B3/S23", "B36/S23"]
    );

    user.keys("Ctrl+W");
    user.click("Don't save");
    assert_eq!(cells_of_each_tab(&mut user), [glider_at(-6, 0)]);
}

#[test]
fn opening_leaves_unsaved_work_in_its_tab_and_a_failure_leaves_no_new_one() {
    let mut user = User::with_glider(None);
    user.wait_until(|app| !app.browser.catalogue.is_listing());
    for name in ["acorn", "diehard"] {
        user.keys("Ctrl+F Ctrl+A");
        user.enter(name);
    }
    assert_eq!(user.app().title(), "Diehard - lifescope");
    user.harness.state_mut().open_file("nothing.rle".into());
    user.wait_until(|app| app.tabs().len() == 2);
    assert_eq!(Vec::from_iter(cells_of_each_tab(&mut user).iter().map(Cells::len)), [5, 7]);
}

#[test]
fn an_endless_jump_in_one_tab_leaves_the_others_free() {
    let mut user = User::start(None);
    user.drag(&[(0, 0), (1, 0), (1, 1), (3, 1)]);
    let document = &mut user.harness.state_mut().tab.document;
    document.edit(Edit::Rule("B2/S0".parse().unwrap()));
    document.send(Action::Travel(Destination::By(1_000_000_000.into()), None));
    user.wait_until(|app| *app.tab.document.rule() != Default::default());
    user.harness.state_mut().perform(Command::New);
    user.settle();
    user.drag(&[(0, 0), (1, 0)]);
    user.keys("Space Space Space");
    assert_eq!(user.cells(), oracle::advance(&oracle::drawn("oo"), "B2/S0", 3));
    assert!(user.app().background[0].document.status.is_behind);
}

#[test]
fn two_tabs_step_together_and_an_overlay_tells_whether_they_differ() {
    let mut user = User::with_glider(None);
    user.palette("duplicate tab");
    user.keys("Space Space");
    user.palette("overlay");
    assert_eq!(*user.app().background[0].document.snapshot().pattern.generation(), 0u8.into());
    user.click("Step together");
    user.keys("Space Space");
    user.wait_until(|app| *app.background[0].document.snapshot().pattern.generation() == 4u8.into());
    user.wait_until(|app| !app.background[0].document.status.is_behind);
    assert!(user.sees("No cell differs"));
    user.drag(&[(9, 9)]);
    assert!(!user.sees("No cell differs"));
    assert!(matches!(&user.app().tab.places.bounds()[..], [place] if place.centre() == Point::new(9, 9)));

    user.palette("side by side");
    user.keys("F3 Ctrl+R");
    assert_eq!(user.app().canvases().count(), 2);
    assert_eq!(cells_of_each_tab(&mut user), [glider_at(0, 0), &glider_at(1, 1) | &Cells::from([(9, 9)])]);
}

#[test]
fn two_views_have_their_own_cameras_and_edit_one_pattern() {
    let mut user = User::start(None);
    user.palette("two views");
    // An automatic camera would go to the cell that the other view draws.
    user.keys("F3 t F3 Ctrl+L");
    user.enter("1000");
    user.drag(&[(1000, 0)]);
    user.keys("F3");
    user.drag(&[(0, 1)]);
    assert_eq!(user.cells(), Cells::from([(0, 1), (1000, 0)]));
}

#[test]
fn every_tab_is_offered_after_a_crash_but_not_while_its_program_runs() {
    let (_home, folders) = temporary_folders();
    let mut first = User::with_glider(Some(&folders));
    first.keys("Space Space Space Space Ctrl+N");
    first.drag(&[(3, 3)]);
    first.harness.state_mut().open_file("acorn".into());
    first.settle();
    first.keys("Ctrl+Tab");
    let before = cells_of_each_tab(&mut first);
    first.wait_until(|_| fs::read_dir(folders.recovery()).unwrap().count() == 8);
    assert!(!User::start(Some(&folders)).sees("Recover"));
    first.harness.state_mut().finish();

    let mut second = User::start(Some(&folders));
    second.click("Recover");
    assert_eq!(cells_of_each_tab(&mut second), before);
    assert!(second.cells() == glider_at(1, 1) && second.app().tab.has_unsaved_edits());
    second.keys("Ctrl+Z Ctrl+R");
    assert_eq!(second.cells(), glider_at(0, 0));
}

#[test]
fn after_quitting_the_tabs_come_back_without_the_edits_that_were_declined() {
    let (_home, folders) = temporary_folders();
    let mut first = User::with_glider(Some(&folders));
    first.harness.state_mut().open_file("acorn".into());
    first.settle();
    first.keys("Space Space Ctrl+Q");
    first.click("Don't save");
    first.harness.state_mut().finish();

    let mut second = User::start(Some(&folders));
    assert_eq!(cells_of_each_tab(&mut second).len(), 1);
    assert_eq!((second.app().tab.name(), second.generation()), ("Acorn".into(), "2".into()));
}

/// The samples must load for ever. Before there were tabs, a recovery file had no record beside it.
#[test]
fn a_version_1_record_and_a_lone_recovery_file_are_restored() {
    let (_home, folders) = temporary_folders();
    fs::create_dir_all(folders.recovery()).unwrap();
    fs::write(folders.recovery().join("1.tab"), include_str!("../../../../tests/samples/version-1.tab")).unwrap();
    fs::write(folders.recovery().join("2.lifescope"), include_str!("../../../../tests/samples/version-1.lifescope"))
        .unwrap();
    let mut user = User::start(Some(&folders));
    user.click("Recover");
    assert_eq!(Vec::from_iter(cells_of_each_tab(&mut user).iter().map(Cells::len)), [36, 9]);
    assert_eq!((user.app().tab.view().step_size, user.app().tab.view().camera.zoom()), (30u8.into(), 3.0));
}

#[test]
fn a_tab_comes_back_as_it_was_and_not_as_its_file_is() {
    let (home, folders) = temporary_folders();
    let mut first = User::with_glider(Some(&folders));
    first.keys("Space Space Space Space");
    first.keys("Ctrl+S");
    first.click("Type a path…");
    first.enter(&home.path().join("later.rle").display().to_string());
    first.keys("Ctrl+R Ctrl+Q");
    first.harness.state_mut().finish();
    assert_eq!(cells_of_each_tab(&mut User::start(Some(&folders))), [glider_at(0, 0)]);
}

#[test]
fn edits_are_asked_about_again_after_a_quit_that_came_to_nothing() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+N");
    user.drag(&[(0, 0)]);
    user.keys("Ctrl+Q");
    user.click("Don't save");
    user.click("Save pattern…");
    user.keys("Ctrl+Tab Ctrl+W");
    assert!(user.sees("Don't save") && user.app().tabs().len() == 2);
}

#[test]
fn a_typed_name_that_is_taken_needs_a_second_enter() {
    let (mut user, folder) = (User::with_glider(None), tempfile::tempdir().unwrap());
    let path = folder.path().join("kept.rle");
    std::fs::write(&path, "3o!").unwrap();
    user.keys("Ctrl+S");
    user.click("Type a path…");
    user.enter(&folder.path().join("absent/kept.rle").to_string_lossy());
    assert!(user.sees("no such folder"));
    user.keys("Ctrl+A");
    user.enter(&path.to_string_lossy());
    assert!(user.sees("Press Enter again") && std::fs::read_to_string(&path).unwrap() == "3o!");
    user.keys("Enter");
    user.wait_until(|app| !app.tab.has_unsaved_edits());
    assert_eq!(lifescope::Pattern::open(&path).unwrap().population(), 5u8.into());
}

#[test]
fn what_is_typed_after_a_double_click_on_a_tab_is_its_name() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+N");
    let pos = user.harness.get_by_label("Untitled (edited)").rect().center();
    let button = |pressed| egui::Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: egui::Modifiers::NONE,
    };
    user.harness.input_mut().events.extend([true, false, true, false].map(button));
    user.settle();
    user.enter("my ship");
    user.wait_until(|app| app.tab.name() == "my ship");
    assert_eq!(user.generation(), "0");
}

#[test]
fn closing_a_pattern_that_has_died_warns_that_its_file_would_be_empty() {
    let mut user = User::start(None);
    user.drag(&[(0, 0)]);
    user.keys("Space Ctrl+W");
    assert!(user.sees("a pattern file would be empty"));
}
