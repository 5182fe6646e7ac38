//! The tools for building circuits and rules, and the preferences.

use super::*;

#[test]
fn a_click_picks_a_glider_which_goes_back_and_moves_by_any_amount() {
    let mut user = User::with_glider(None);
    user.drag(&[(-8, 4), (-6, 4)]);
    user.keys("F4");
    user.drag(&[(1, 0)]);
    user.keys("Ctrl+Shift+Space");
    user.enter("-100");
    assert!(user.sees("100 back"));
    user.keys("Ctrl+M");
    user.enter("3, -1");
    assert_eq!(user.cells(), &glider_at(-22, -26) | &Cells::from([(-8, 4), (-7, 4), (-6, 4)]));
}

#[test]
fn the_pointer_reads_a_gliders_lane_and_a_drags_length() {
    let mut user = User::with_glider(None);
    let read_at = |user: &mut User, cell| {
        user.send(Event::PointerMoved(user.position_of(cell)));
        user.app().tab.canvas.measures.text.clone().unwrap_or_default()
    };
    assert_eq!(read_at(&mut user, (1, 1)), "Glider going south-east\nlane 0, phase 0, timing -4");
    (0..11).for_each(|_| user.keys("Space"));
    assert_eq!(read_at(&mut user, (4, 4)), "Glider going south-east\nlane 0, phase 3, timing -4");
    assert_eq!(read_at(&mut user, (-2, 3)), "");
    user.keys("0");
    assert_eq!(read_at(&mut user, (4, 4)), "Glider going south-east\nlane 5, phase 3, timing -12");
    user.keys("F4");
    user.hold(&[(-5, 2), (-1, -4)]);
    assert_eq!(read_at(&mut user, (-1, -4)), "5 × 7\ndx 4, dy -6");
}

#[test]
fn a_floating_part_shows_the_path_of_its_glider() {
    let mut user = User::start(None);
    user.harness.state_mut().tab.document.send(crate::document::Action::Stamp("snark".into()));
    user.send(Event::PointerMoved(user.position_of((0, 0))));
    assert!(user.app().tab.canvas.measures.text.as_ref().unwrap().starts_with("Glider going north-west"));
}

#[test]
fn an_edit_in_the_past_offers_to_replay_what_it_replaced() {
    let mut user = User::with_glider(None);
    user.keys("t Ctrl+G");
    user.enter("153");
    user.drag(&[(-9, 5), (-7, 5)]);
    user.keys("Home");
    user.drag(&[(9, -5)]);
    assert!(user.sees("1 later edit"));
    user.click("Keep by replaying");
    user.keys("PageDown");
    assert_eq!((user.generation(), user.cells().len()), ("153".into(), 8));
}

#[test]
fn steps_are_multiples_of_the_step_size() {
    let mut user = User::with_glider(None);
    user.keys("p");
    user.enter("46");
    user.keys("Tab Tab Tab Shift+Tab Space");
    assert_eq!(user.generation(), "93");
    user.keys("Enter");
    user.wait_until(|app| app.tab.document.snapshot().pattern.generation().bits() > 8);
    user.keys("Enter");
    assert_eq!(user.generation().parse::<u64>().unwrap() % 46, 1);
}

#[test]
fn going_back_from_the_start_says_why_nothing_happens() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+G");
    user.enter("-20");
    assert!(user.sees("History starts at generation 0"));
}

#[test]
fn comments_are_edited_beside_the_pattern_and_undone() {
    let mut user = User::with_glider(None);
    user.keys("i");
    user.click("Edit");
    user.harness.get_by_role(Role::MultilineTextInput).click();
    user.settle();
    user.send(Event::Text("On lane 0".into()));
    user.click("Next step");
    let comments = |user: &User| user.app().tab.document.snapshot().pattern.comments().collect::<String>();
    assert_eq!(comments(&user), "On lane 0");
    user.keys("Ctrl+Z Ctrl+Z");
    assert_eq!(comments(&user), "");
}

#[test]
fn arrangements_are_switched_one_by_one() {
    let mut user = User::with_glider(None);
    user.palette("rule transitions");
    user.click("B3k");
    user.click("B2e");
    user.click("A live cell survives");
    user.click("S1c");
    assert_eq!(user.app().tab.document.rule().to_string(), "B2e3-k/S1c23");
}

#[test]
fn a_key_is_rebound_with_its_clash_shown_and_is_kept() {
    let (_home, folders) = temporary_folders();
    let mut user = User::start(Some(&folders));
    user.keys("F10");
    user.harness.get_all_by_role(Role::TextInput).last().unwrap().click();
    user.settle();
    user.send(Event::Text("next theme".into()));
    user.click("Add a key");
    user.keys("f");
    assert!(user.sees("is also the key of “Fit pattern”"));
    user.click("Close");
    let mut again = User::start(Some(&folders));
    let theme = again.app().settings.theme;
    again.keys("f");
    assert_eq!(again.app().settings.theme, theme.next());
}
