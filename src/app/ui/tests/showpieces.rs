//! The first screen, and Metafy.

use lifescope::locale::Language;

use super::*;
use crate::ui::languages::Languages;

fn arriving(folders: Option<&Folders>) -> User {
    User::at_first_screen(folders, Languages::new(Language::English, || true), "")
}

#[test]
fn one_click_on_the_first_screen_starts_a_tour_of_billions_of_cells() {
    let (_home, folders) = temporary_folders();
    let mut user = arriving(Some(&folders));
    user.settle();
    user.harness.get_by_label("Life in Life").click();
    user.wait_until(|app| app.tab.guide.is_touring() && app.tab.document.snapshot().pattern.generation().bits() > 1);
    assert!(user.sees("A glider") && !user.sees("Open a file…"));
    assert!(user.app().tab.document.snapshot().population.bits() > 64 && user.app().tabs().len() == 1);

    user.harness.key_press(egui::Key::ArrowRight);
    user.wait_until(|app| app.tab.guide.rate().is_some_and(|rate| rate.per_second() != 4));
    assert!(user.sees("60 gen/s"));

    // Someone who has a tab to restore goes back to that.
    user.keys("Ctrl+Q");
    user.harness.state_mut().finish();
    drop(user);
    let mut user = arriving(Some(&folders));
    user.harness.run_steps(2);
    assert!(!user.sees("Open a file…"));
}

#[test]
fn drawing_needs_no_click_on_the_first_screen_and_puts_it_away() {
    let mut user = arriving(None);
    user.settle();
    assert!(user.sees("Open a file…"));
    user.drag(&[(0, 0)]);
    user.keys("Ctrl+Z");
    assert!(!user.sees("Open a file…"));
    user.palette("showpieces");
    user.click("Draw your own");
    assert!(!user.sees("Open a file…") && user.app().tab.document.snapshot().redo_label.is_some());
}

#[test]
fn metafy_opens_a_tab_that_shows_the_lit_cells_and_steps_by_their_generations() {
    let mut user = User::with_glider(None);
    user.palette("Metafy");
    let visible = user.app().tab.canvas.viewport.visible();
    assert!((15..19).contains(&visible.height.bits()) && visible.contains(&Point::new(12_000, 12_000)));
    user.keys("Tab");
    assert_eq!((user.generation().as_str(), user.app().tabs().len()), ("1048576", 2));
}

#[test]
fn two_tabs_can_be_the_unit_cell() {
    let mut user = User::with_file("x = 16, y = 1\n2o13bo!");
    user.keys("Ctrl+N");
    user.drag(&[(0, 0), (3, 0)]);
    user.keys("Ctrl+N");
    user.drag(&[(1, 1)]);
    user.palette("Metafy with another cell");
    user.click("Metafy");
    let pattern = &user.app().tab.document.snapshot().pattern;
    let row = |y: i32| Vec::from_iter((16..32).filter(|&x| pattern.cell(x, y) == 1));
    assert_eq!([row(0), row(16)], [vec![16, 17, 31], vec![16, 17, 18, 19]]);
}
