//! Running, jumping and rewinding, and what is said about the pattern on the way.

use super::*;
use crate::document::Edit;

#[test]
fn the_buttons_step_jump_rewind_and_reset() {
    let mut user = User::with_glider(None);
    assert!(user.sees("Stopped"));
    user.keys("+ + + + +");
    assert!(user.sees("steps of 4"));
    user.click("Step 4");
    assert!(user.cells() == glider_at(1, 1) && user.sees("Paused"));
    user.keys("Ctrl+G");
    user.enter("1e12");
    user.click("Back 4");
    assert!(user.sees("999,999,999,996"));
    user.keys("Ctrl+G");
    user.enter("soon");
    assert!(user.sees("Expected a whole number"));
    user.enter("+8");
    assert_eq!(user.generation(), "1000000000004");
    user.click("Reset");
    assert_eq!(user.cells(), glider_at(0, 0));
}

#[test]
fn the_timeline_and_the_chart_go_where_they_are_clicked() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+G");
    user.enter("1e100");
    user.click("Timeline");
    assert_eq!(user.generation(), format!("5{}", "0".repeat(99)));
    user.click("log x");
    user.click("Population chart");
    assert_eq!(user.generation(), format!("1{}", "0".repeat(50)));
}

#[test]
fn a_run_can_be_drawn_on_and_reports_dying_out() {
    let mut user = User::with_glider(None);
    user.keys("Enter");
    user.wait_until(|app| app.tab.document.status.snapshot.pattern.generation().bits() > 1);
    user.drag(&[(-9, -9), (-7, -9)]);
    user.wait_until(|app| app.tab.document.status.snapshot.population == 8u8.into());
    assert!(user.sees("Running"));
    user.click("Survives with 2 live neighbours");
    user.click("Born with 3 live neighbours");
    user.wait_until(|app| app.tab.document.status.playing.is_none());
    assert!(user.sees("Died out"));
}

#[test]
fn a_long_jump_shows_how_far_it_has_come_and_can_be_stopped_there() {
    let mut user = User::start(None);
    user.drag(&[(0, 0), (1, 0), (1, 1), (3, 1)]);
    let document = &mut user.harness.state_mut().tab.document;
    document.edit(crate::document::Edit::Rule("B2/S0".parse().unwrap()));
    document.send(crate::document::Action::Travel(crate::document::Destination::By(1_000_000_000.into()), None));
    user.wait_until(|app| {
        app.tab.document.status.job.as_ref().is_some_and(|job| job.has_moved && job.started.elapsed().as_millis() > 600)
    });
    assert!(user.sees("Reached generation"));
    user.click("Stop here");
    assert!(user.generation() != "0" && !user.sees("Reached generation"));
    user.keys("Ctrl+Z");
    assert_eq!(user.generation(), "0");
}

#[test]
fn the_charts_buttons_do_not_change_the_generation() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+G");
    user.enter("1000");
    user.keys("Ctrl+R");
    user.harness.set_size(vec2(1280.0, 800.0));
    user.settle();
    let pos = user.harness.get_by_label("log y").rect().center();
    user.button_at(pos, true);
    user.send(Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, modifiers: Modifiers::NONE });
    assert!(user.app().settings.log_population);
    assert_eq!(user.generation(), "0");
}

#[test]
fn a_pattern_that_has_settled_says_so_and_identify_looks_back_for_when() {
    let mut user = User::start(None);
    // Three cells of a block, which gain the fourth at once.
    [(0, 0), (1, 0), (0, 1)].into_iter().for_each(|cell| user.drag(&[cell]));
    user.keys("Space");
    assert!(!user.sees("Settled"));
    user.keys("Space Space");
    user.click("Settled: identify");
    assert!(user.sees("at generation 1"));
    user.click("Go to that generation");
    assert_eq!(user.generation(), "1");
}

#[test]
fn a_pattern_can_be_run_while_it_is_identified() {
    let mut user = User::start(None);
    user.harness.state_mut().tab.document.edit(Edit::Rule("B2/S".parse().unwrap()));
    user.drag(&[(0, 0), (1, 0), (1, 1), (3, 2)]);
    // An explosion cannot be followed so far, so the search goes on until it is cancelled.
    user.harness.state_mut().tab.identify(lifescope::IdentifyOptions::new().period(u64::MAX));
    user.wait_until(|app| app.tab.is_identifying());
    assert!(user.sees("Identifying"));
    user.harness.state_mut().perform(Command::NextGeneration);
    user.wait_until(|app| *app.tab.document.snapshot().pattern.generation() == 1u8.into());
    assert!(user.app().tab.is_identifying());
    user.keys("Escape");
    assert!(!user.app().tab.is_identifying() && !user.sees("Identifying"));
}
