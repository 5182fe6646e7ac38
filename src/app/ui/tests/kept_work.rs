//! Work that must not go without a question.

use super::*;

fn is_restored(app: &crate::ui::shell::App) -> bool {
    app.tabs().iter().all(|tab| !tab.document.status.is_behind && !tab.is_restoring())
}

#[test]
fn closed_tabs_reopen_from_the_last_even_after_quitting() {
    let (_home, folders) = temporary_folders();
    let mut user = User::with_glider(Some(&folders));
    user.harness.state_mut().open_file("acorn".into());
    user.settle();
    user.keys("Ctrl+G Ctrl+A");
    user.enter("1000");
    let later = user.cells();
    user.keys("Ctrl+W Ctrl+W");
    user.click("Don't save");
    user.keys("Ctrl+Shift+T");
    user.wait_until(is_restored);
    assert!(user.cells() == glider_at(0, 0) && user.app().tab.has_unsaved_edits());
    user.keys("Ctrl+Q");
    user.click("Don't save");
    user.harness.state_mut().finish();

    let mut user = User::start(Some(&folders));
    user.keys("Ctrl+Shift+T");
    user.wait_until(is_restored);
    assert_eq!((user.cells(), user.generation(), user.app().tab.name()), (later, "1000".into(), "Acorn".into()));
    user.keys("Ctrl+Shift+T");
    assert!(user.sees("no closed tab"));
}

#[test]
fn discarded_later_edits_can_be_replayed_after_a_crash() {
    let (_home, folders) = temporary_folders();
    let mut first = User::with_glider(Some(&folders));
    first.keys("Space Space Space Space");
    first.drag(&[(-9, -9)]);
    first.keys("Ctrl+R");
    first.drag(&[(9, -9)]);
    first.harness.state_mut().finish();

    let mut second = User::start(Some(&folders));
    second.click("Recover");
    second.wait_until(is_restored);
    second.palette(Command::ReplayEdits.name());
    second.keys("End");
    assert_eq!(second.cells(), &glider_at(1, 1) | &Cells::from([(-9, -9)]));
}

#[test]
fn a_file_that_changed_on_disk_is_replaced_only_when_the_user_says_so() {
    let (home, folders) = temporary_folders();
    let path = home.path().join("shared.rle");
    fs::write(&path, "3o!").unwrap();
    let mut first = User::start(Some(&folders));
    first.harness.state_mut().open_file(path.clone());
    first.settle();
    first.keys("F2");
    first.drag(&[(0, 1)]);
    first.harness.state_mut().finish();
    fs::write(&path, "2o$2o!").unwrap();

    let mut user = User::start(Some(&folders));
    user.click("Recover");
    user.wait_until(is_restored);
    for is_asked in [true, false] {
        user.keys("Ctrl+S");
        user.click("Type a path…");
        user.click("Replace");
        assert_eq!(user.sees("has changed on disk"), is_asked);
        if is_asked {
            assert_eq!(fs::read_to_string(&path).unwrap(), "2o$2o!");
            user.click("Replace");
        }
        assert!(fs::read_to_string(&path).unwrap().contains("3o$o!") && !user.app().tab.has_unsaved_edits());
    }
}

#[test]
fn a_save_that_drops_something_does_not_count() {
    let folder = tempfile::tempdir().unwrap();
    for (name, lost) in [("a.cells", "their position and the generation"), ("a.lif", "the generation")] {
        let mut user = User::with_glider(None);
        user.keys("Space Space Ctrl+S");
        user.type_path(&folder.path().join(name));
        assert!(user.sees(lost) && user.app().tab.has_unsaved_edits(), "{name}");
    }
    let mut user = User::with_glider(None);
    user.keys("Ctrl+S");
    user.type_path(&folder.path().join("whole.cells"));
    assert!(!user.app().tab.has_unsaved_edits());
}

#[test]
fn two_windows_keep_each_others_settings() {
    let (home, folders) = temporary_folders();
    let mut users = [(); 2].map(|()| User::start(Some(&folders)));
    users[0].palette("next theme");
    users[1].keys("l");
    let paths = ["a.rle", "b.rle", "c.rle"].map(|name| home.path().join(name));
    for (path, index) in paths.iter().zip([0, 1, 0]) {
        fs::write(path, "3o!").unwrap();
        let app = users[index].harness.state_mut();
        app.open_file(path.clone());
        app.settings.script_keys.insert(format!("Ctrl+{index}"), path.clone());
        users[index].settle();
    }
    let user = User::start(Some(&folders));
    let settings = &user.app().settings;
    assert_eq!((settings.theme, settings.grid_lines, settings.script_keys.len()), (Theme::Light, false, 2));
    assert!(settings.recent_files.iter().eq(paths.iter().rev()));
}

#[test]
fn identify_takes_its_answer_back_after_an_edit() {
    let mut user = User::with_glider(None);
    user.keys("F6 Space");
    assert!(user.sees("xq4_153"));
    user.drag(&[(0, 0)]);
    assert!(!user.sees("xq4_153") && user.sees("edited since"));
}

#[test]
fn rle_is_not_suggested_where_golly_would_misplace_it() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+G Ctrl+A");
    user.enter("2^33");
    let snapshot = user.app().tab.document.snapshot();
    assert_eq!(crate::ui::file_purpose::FilePurpose::SavePattern.suggestion(snapshot, &[]).1, "pattern.mc");
}
