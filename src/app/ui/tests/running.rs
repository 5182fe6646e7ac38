//! Running, jumping and rewinding, and what is said about the pattern on the way.

use super::*;
use crate::document::Edit;

#[test]
fn the_buttons_step_jump_rewind_and_reset() {
    let mut user = User::with_glider(None);
    assert!(user.sees("Stopped"));
    user.keys("+ + + + +");
    assert!(user.sees("steps of 4"));
    user.click("Next step");
    assert!(user.cells() == glider_at(1, 1) && user.sees("Paused"));
    user.keys("Ctrl+G");
    user.enter("1e12");
    user.click("Previous step");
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
fn the_timeline_goes_where_it_is_clicked_on_either_scale() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+G");
    user.enter("1e100");
    user.click("Timeline");
    assert_eq!(user.generation(), format!("5{}", "0".repeat(99)));
    user.click("Timeline options");
    user.click("Logarithmic generations");
    user.click("Timeline");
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
    user.open("Rule");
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
fn the_population_and_its_chart_leave_out_a_history_rules_trail() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+H Ctrl+G");
    user.enter("400");
    let snapshot = user.app().tab.document.snapshot();
    assert!(snapshot.pattern.population() > 300u32.into() && user.sees("5 cells"));
    assert!(snapshot.samples.as_slice().iter().all(|sample| sample.population == 5u8.into()));
}

#[test]
fn a_pattern_that_has_settled_says_so_and_identify_looks_back_for_when() {
    let mut user = User::start(None);
    // Three cells of a block, which gain the fourth at once.
    [(0, 0), (1, 0), (0, 1)].into_iter().for_each(|cell| user.drag(&[cell]));
    user.keys("Space");
    assert!(!user.sees("Settled"));
    user.keys("Space Space");
    assert!(user.sees("Settled"));
    user.click("Identify");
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
