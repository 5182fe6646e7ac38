//! Opening and saving patterns and settings, and the library.

use super::*;

#[test]
fn a_dialog_that_gives_no_path_says_so_and_a_typed_one_takes_its_place() {
    let (mut user, folder) = (User::with_glider(None), tempfile::tempdir().unwrap());
    user.keys("Ctrl+O");
    assert!(user.sees("nothing was opened"));
    user.keys("Ctrl+Q");
    user.click("Save pattern…");
    assert!(user.sees("nothing was saved") && !user.app().has_quit && user.app().tab.after_saving.is_none());
    user.type_path(&folder.path().join("glider"));
    user.wait_until(|app| app.has_quit);
    assert!(folder.path().join("glider.rle").exists());
}

#[test]
fn without_a_file_dialog_any_path_can_be_typed() {
    let (mut user, folder) = (User::with_glider(None), tempfile::tempdir().unwrap());
    user.palette("Export chart");
    user.type_path(&folder.path().join("chart.csv"));
    assert_eq!(std::fs::read_to_string(folder.path().join("chart.csv")).unwrap(), "generation,population\n0,5\n");
}

#[test]
fn unsaved_edits_are_asked_about_until_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_glider(None);
    user.keys("Ctrl+Q");
    user.click("Cancel");
    assert!(!user.app().has_quit);

    user.keys("8 a");
    user.keys("Ctrl+S");
    user.click("Type a path…");
    let path = folder.path().join("滑翔机.lifescope").display().to_string();
    user.enter(&path);
    let view = user.app().tab.view();
    user.keys("a Ctrl+N");
    assert!(user.cells().is_empty() && user.app().tab.view() != view);
    user.keys("Ctrl+O");
    user.click("Type a path…");
    user.enter(&path);
    assert_eq!((user.cells(), user.app().tab.view()), (glider_at(0, 0), view));

    user.keys("F2");
    user.drag(&[(9, 9)]);
    user.keys("Ctrl+Q");
    user.click("Don't save");
    assert!(user.app().has_quit);
}

#[test]
fn settings_persist_and_damaged_ones_are_set_aside() {
    let (_home, folders) = temporary_folders();
    User::start(Some(&folders)).palette("next theme");
    assert_eq!(User::start(Some(&folders)).app().settings.theme, Theme::Light);

    fs::write(folders.config.join("settings.json"), "{\"theme\": ").unwrap();
    assert!(User::start(Some(&folders)).sees("set aside"));
    assert_eq!(fs::read_to_string(folders.config.join("settings.damaged-1.json")).unwrap(), "{\"theme\": ");
}

/// The sample is as the first release wrote it, and must load for ever.
#[test]
fn version_1_settings_load_whole() {
    let (_home, folders) = temporary_folders();
    let sample = include_str!("../../../../tests/samples/settings-version-1.json");
    fs::create_dir(&folders.config).and_then(|()| fs::write(folders.config.join("settings.json"), sample)).unwrap();
    let loaded = serde_json::to_value(&User::start(Some(&folders)).app().settings).unwrap();
    for (key, value) in serde_json::from_str::<serde_json::Map<_, _>>(sample).unwrap() {
        assert_eq!(loaded[key], value);
    }
}

#[test]
fn a_library_pattern_is_found_opened_stamped_and_a_selection_is_kept() {
    let (_home, folders) = temporary_folders();
    let mut user = User::start(Some(&folders));
    user.wait_until(|app| !app.browser.catalogue.is_listing());
    user.keys("Ctrl+F");
    user.enter("acorn");
    assert_eq!(
        (user.cells().len(), user.app().tab.document.status.speed, user.app().tab.jump_text.as_str()),
        (7, Speed::Watch, "5206")
    );

    user.keys("Ctrl+A Ctrl+D");
    user.enter("My seed: 1/2");
    assert!(folders.data.join("patterns/my-seed-1-2.rle").exists());
    user.wait_until(|app| !app.browser.catalogue.is_listing());
    user.keys("Ctrl+K Ctrl+F");
    user.send(Event::Text("my seed".into()));
    user.click("My seed: 1/2");
    user.click("Stamp");
    user.drag(&[(3, 5)]);
    assert_eq!(user.cells().len(), 14);
}

#[test]
fn a_file_with_an_unknown_rule_is_offered_under_another() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("odd.rle"), "x = 1, y = 1, rule = Frob\no!").unwrap();
    let mut user = User::start(None);
    user.keys("Ctrl+O");
    user.click("Type a path…");
    user.enter(&folder.path().join("odd.rle").display().to_string());
    assert!(user.sees("rule \"Frob\"") && user.cells().is_empty());
    user.enter("HighLife");
    assert_eq!(
        (user.cells().len(), user.app().tab.document.status.snapshot.pattern.rule().to_string()),
        (1, "B36/S23".into())
    );
}

#[test]
fn quitting_waits_for_an_export() {
    let (mut user, folder) = (User::start(None), tempfile::tempdir().unwrap());
    let app = user.harness.state_mut();
    app.tab.document.send(crate::document::Action::ExportChart(folder.path().join("chart.csv")));
    // As the last frame would have seen it, had the export been slow.
    app.tab.document.status.is_saving = true;
    app.perform(Command::Quit);
    assert!(!app.has_quit);
    user.wait_until(|app| app.has_quit);
    assert!(folder.path().join("chart.csv").exists());
}
