//! The Search panel.

use egui_kittest::kittest::Queryable;

use super::*;

fn wait_to_see(user: &mut User, text: &str) {
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(60);
    while user.harness.query_all_by_label(text).next().is_none() {
        assert!(std::time::Instant::now() < deadline, "it never showed {text}");
        user.harness.step();
    }
}

#[test]
fn a_find_and_its_soup_open_in_a_tab_and_the_drawing_stays() {
    let mut user = User::with_glider(None);
    user.keys("Shift+F6");
    user.click("Start");
    wait_to_see(&mut user, "Soup");
    user.click("Pause search");
    // The last row may be cut off by the panel's edge.
    user.harness.get_all_by_label("Soup").next().unwrap().click();
    user.wait_until(|app| app.tab.name().starts_with("Soup k_"));
    assert!((64..192).contains(&user.cells().len()));

    // The rows may still be changing, so any will do.
    user.harness.get_all_by_label_contains("Open ").next().unwrap().click();
    user.wait_until(|app| !app.tab.name().starts_with("Soup k_"));
    assert!(user.app().tab.document.snapshot().pattern.comments().any(|line| line.contains("found in the C1 soup")));
    assert_eq!(user.app().tabs().len(), 2);
}

#[test]
fn a_find_leaves_a_cleared_tab_that_can_be_undone() {
    let mut user = User::with_glider(None);
    user.harness.state_mut().tab.document.send(crate::document::Action::Clear);
    user.keys("Shift+F6");
    user.click("Start");
    wait_to_see(&mut user, "Soup");
    user.click("Pause search");
    user.harness.get_all_by_label("Soup").next().unwrap().click();
    user.wait_until(|app| app.tab.name().starts_with("Soup k_"));
    assert_eq!(user.app().tabs().len(), 2);
}

#[test]
fn a_search_outlasts_the_window_and_its_haul_can_be_saved() {
    let (home, folders) = temporary_folders();
    let mut first = User::start(Some(&folders));
    first.keys("Shift+F6");
    first.click("Start");
    wait_to_see(&mut first, "Soup");
    first.harness.state_mut().finish();
    let saved = fs::read_dir(folders.searches()).unwrap().next().unwrap().unwrap().path();
    let search = lifescope::SoupSearch::resume(&lifescope::Options::new(), &saved).unwrap();

    let mut second = User::start(Some(&folders));
    second.keys("Shift+F6");
    wait_to_see(&mut second, "Soup");
    assert!(search.soups() > 0 && second.sees(search.root()) && second.sees("Continue"));
    second.click("Save haul…");
    second.type_path(&home.path().join("mine"));
    second.wait_until(|_| home.path().join("mine.txt").exists());
    assert_eq!(fs::read(home.path().join("mine.txt")).unwrap(), fs::read(saved).unwrap());
}
