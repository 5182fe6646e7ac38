//! Scripts in the window. These need Python, so they run only when ignored tests are asked for.

use std::time::{Duration, Instant};

use super::*;

/// Starts a script as the user would, through the typed path.
fn start(user: &mut User, text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.py");
    fs::write(&path, format!("import golly as g\n{text}")).unwrap();
    user.palette("Run script…");
    user.type_path(&path);
    folder
}

fn wait_for(user: &mut User, text: &str) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !user.sees(text) {
        assert!(Instant::now() < deadline, "{text:?} was never shown: {}", user.app().script_output.text);
        user.settle();
    }
    user.settle();
}

fn finish(user: &mut User) {
    user.wait_until(|app| app.script.is_none() && app.tabs().iter().all(|tab| !tab.document.status.is_behind));
}

#[test]
#[ignore = "needs Python"]
fn the_manuals_script_acts_on_the_selection_as_one_step_to_undo() {
    let manual = include_str!("../../../../docs/scripting.md");
    let text = manual.split("```").find_map(|block| block.strip_prefix("python\n# phases.py")).unwrap();
    let mut user = User::with_glider(None);
    user.keys("Ctrl+A");
    let _folder = start(&mut user, text);
    wait_for(&mut user, "How many generations?");
    user.enter("8");
    finish(&mut user);
    assert!(user.sees("Added 8 generations") && user.cells().len() == 45);
    assert!(user.cells().is_superset(&glider_at(8 * 23 + 2, 2)));
    user.keys("Ctrl+Z");
    assert_eq!(user.cells(), glider_at(0, 0));

    user.keys("F12");
    wait_for(&mut user, "How many generations?");
    user.keys("Escape");
    finish(&mut user);
    assert!(user.sees("The script was stopped") && user.cells() == glider_at(0, 0));
}

#[test]
#[ignore = "needs Python"]
fn nothing_else_edits_while_a_script_loops_and_escape_stops_it() {
    let mut user = User::with_glider(None);
    let _folder = start(&mut user, "g.run(4); g.update(); g.run(4); g.show('Looping')\nwhile True: pass");
    wait_for(&mut user, "Looping");
    user.drag(&[(-3, -3)]);
    user.keys("Space Ctrl+N");
    assert!(user.cells() == glider_at(1, 1) && user.app().tabs().len() == 1);
    user.keys("Escape");
    finish(&mut user);
    assert_eq!(user.cells(), glider_at(2, 2));
    user.keys("Ctrl+Z");
    assert_eq!((user.cells(), &*user.generation()), (glider_at(0, 0), "0"));
}

#[test]
#[ignore = "needs Python"]
fn a_script_gets_keys_and_clicks_and_its_traceback_is_shown() {
    let mut user = User::with_glider(None);
    let text = "g.getevent(); g.show('Listening')
while (event := g.getevent()) != 'key q none':
    if event: print(event)
1 / 0";
    let _folder = start(&mut user, text);
    wait_for(&mut user, "Listening");
    user.drag(&[(-2, 1)]);
    user.keys("Shift+Delete q");
    finish(&mut user);
    let output = &user.app().script_output.text;
    assert!(output.contains("click -2 1 left none\nmup left\nkey delete shift\nkup delete\n"), "{output}");
    assert!(user.sees("test.py\", line 5") && user.sees("ZeroDivisionError") && user.cells() == glider_at(0, 0));
}

#[test]
#[ignore = "needs Python"]
fn layers_are_tabs_and_a_key_can_run_a_script() {
    let mut user = User::with_glider(None);
    let text = "g.addlayer(); g.setname('A'); g.setcell(0, 0, 1); g.addlayer(); g.update(); g.dellayer(); g.movelayer(g.getlayer(), 0)
g.setlayer(g.numlayers() - 1); g.dellayer()";
    let _folder = start(&mut user, text);
    finish(&mut user);
    // The deleted layer had unsaved edits.
    let names = |user: &User| Vec::from_iter(user.app().tabs().iter().map(|tab| tab.name()));
    assert_eq!(names(&user), ["Untitled", "A"]);

    user.palette("Assign keys to scripts…");
    user.click("Add a key");
    user.keys("Ctrl+J Escape Ctrl+J");
    finish(&mut user);
    assert_eq!(user.app().settings.script_keys.len(), 1);
    assert_eq!(names(&user).len(), 3);
}

#[test]
#[ignore = "needs Python"]
fn a_script_steps_as_far_as_its_tab_does() {
    let mut user = User::with_glider(None);
    user.app().tab.document.worker.set_step_size(30u8.into());
    let _folder = start(&mut user, "g.step()");
    finish(&mut user);
    assert_eq!(user.generation(), "30");
}

#[test]
#[ignore = "needs Python"]
fn a_pattern_that_a_script_opens_leaves_a_drawing_in_its_tab() {
    for text in [
        "g.store([0, 0], 'cell.rle'); g.open('cell.rle')",
        "g.setcell(9, 9, 1); g.update(); g.getstring('Go on?'); g.new('')",
    ] {
        let mut user = User::with_glider(None);
        let _folder = start(&mut user, text);
        if text.contains("Go on?") {
            wait_for(&mut user, "Go on?");
            user.enter("yes");
        }
        finish(&mut user);
        assert_ne!(user.cells(), glider_at(0, 0));
        user.keys("Ctrl+Q");
        assert!(user.sees("Don't save") && user.app().tabs().len() == 2);
        assert_eq!(user.cells(), glider_at(0, 0));
    }
}

#[test]
#[ignore = "needs Python"]
fn later_edits_that_a_script_runs_past_can_be_replayed() {
    let mut user = User::with_glider(None);
    user.keys("Space Space Space Space");
    user.drag(&[(-9, -9)]);
    user.keys("Ctrl+R");
    let _folder = start(&mut user, "import time; g.run(1); g.update(); time.sleep(0.2)");
    finish(&mut user);
    user.click("Keep by replaying");
    user.keys("End");
    assert_eq!(user.cells(), &glider_at(1, 1) | &Cells::from([(-9, -9)]));
}

#[test]
#[ignore = "needs Python"]
fn every_edit_of_a_script_is_in_the_history() {
    let mut user = User::start(None);
    let _folder = start(&mut user, "for n in range(200): g.putcells(g.parse('2o$2o!'), 4 * n, 0); g.run(1)");
    finish(&mut user);
    user.keys("Ctrl+G Ctrl+A");
    user.enter("150");
    assert_eq!(user.cells().len(), 4 * 151);
}

#[test]
#[ignore = "needs Python"]
fn quitting_ends_a_script_that_asks_a_question_as_it_stops() {
    let mut user = User::start(None);
    let _folder =
        start(&mut user, "try:\n    g.show('Looping')\n    while True: g.run(1)\nfinally:\n    g.note('Done')");
    wait_for(&mut user, "Looping");
    user.keys("Ctrl+Q");
    assert!(user.app().has_quit && user.app().script.is_none());
}

#[test]
#[ignore = "needs Python"]
fn the_palette_finds_a_script_whose_colours_stay_with_the_tab() {
    let mut user = User::with_glider(None);
    let _folder = start(&mut user, "g.setcolors([1, 9, 8, int(g.getgen())]); g.setname('tinted'); g.run(4)");
    finish(&mut user);
    user.palette("test.py");
    finish(&mut user);
    assert_eq!(user.cells(), glider_at(2, 2));
    assert_eq!(user.app().tab.document.snapshot().colours, [(1, [9, 8, 4])].into());
    assert!(user.sees("tinted"));
}
