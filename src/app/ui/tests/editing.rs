//! Drawing, selecting and pasting, and changing the rule or the grid.

use super::*;

#[test]
fn clicks_toggle_the_right_cell_far_below_zero_and_after_a_zoom() {
    let mut user = User::start(None);
    user.keys("Ctrl+L");
    user.enter("-10^30");
    user.origin = Point::new(-BigInt::from(10).pow(30), 0);
    user.drag(&[(-3, -2)]);
    user.send(Event::MouseWheel {
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Unknown,
        unit: egui::MouseWheelUnit::Line,
        delta: vec2(0.0, -3.0),
        modifiers: Modifiers::NONE,
    });
    assert_eq!(user.app().tab.canvas.viewport.camera.zoom(), 2.5);
    [(-3, -2), (-17, 5), (4, -9)].into_iter().for_each(|cell| user.drag(&[cell]));
    assert_eq!(user.cells(), Cells::from([(-17, 5), (4, -9)]));
}

#[test]
fn a_drag_draws_without_gaps_erases_from_a_live_cell_and_shift_straightens_it() {
    let mut user = User::start(None);
    user.drag(&[(0, 0), (4, 0), (2, 2)]);
    assert_eq!(user.cells(), oracle::drawn("ooooo ...o. ..o.."));
    user.drag(&[(4, 0), (0, 0)]);
    assert_eq!(user.cells(), oracle::drawn("..... ...o. ..o.."));
    user.click("Clear");
    user.send(Event::ModifiersChanged(Modifiers::SHIFT));
    user.drag(&[(0, 0), (9, -7), (0, 2)]);
    assert_eq!(user.cells(), oracle::drawn("o o o"));
}

#[test]
fn a_reset_in_the_middle_of_a_drag_keeps_the_undo_list_sound() {
    let mut user = User::with_glider(None);
    user.keys("Space Space Space Space");
    user.hold(&[(8, 0), (9, 0)]);
    user.keys("Ctrl+R");
    user.button_at(user.position_of((11, 0)), false);
    assert_eq!(user.cells(), glider_at(0, 0));
    user.keys("Ctrl+Z");
    assert_eq!(user.cells(), &glider_at(1, 1) | &Cells::from([(8, 0), (9, 0)]));
    user.keys("Ctrl+Z");
    assert_eq!((user.cells(), user.generation()), (glider_at(1, 1), "4".into()));
}

#[test]
fn escape_abandons_a_drag_and_then_a_paste() {
    let mut user = User::start(None);
    user.hold(&[(0, 0), (3, 0)]);
    user.keys("Escape");
    user.button_at(user.position_of((3, 0)), false);
    user.keys("Ctrl+V");
    assert!(user.sees("Xor"));
    user.keys("Escape");
    assert!(user.cells().is_empty() && !user.sees("Xor"));
}

#[test]
fn escape_stops_slow_work_on_a_paste_before_it_drops_the_paste() {
    let mut user = User::start(None);
    user.harness.state_mut().tab.document.edit(crate::document::Edit::Rule("B23/S0".parse().unwrap()));
    user.keys("Ctrl+V");
    user.harness.state_mut().tab.document.edit(crate::document::Edit::Advance(1_000_000_000.into()));
    user.wait_until(|app| app.tab.document.status.slow_job().is_some());
    user.keys("Escape");
    assert!(user.sees("Xor") && !user.sees("memory"));
    user.keys("Escape");
    assert!(!user.sees("Xor"));
}

#[test]
fn the_rule_field_explains_a_bad_rule_and_its_keys_are_not_commands() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+U");
    user.keys("Ctrl+A B 9 Enter");
    assert!(
        user.sees("only 8 neighbours")
            && user.app().tab.document.selection.is_none()
            && user.app().tab.document.status.playing.is_none()
    );
    user.keys("Backspace 2 Enter");
    assert_eq!(user.app().tab.document.status.snapshot.pattern.rule().to_string(), "B2/S");
    user.click("HighLife B36/S23");
    assert_eq!(user.app().tab.document.status.snapshot.pattern.rule().to_string(), "B36/S23");
}

#[test]
fn the_rule_file_that_came_with_a_pattern_can_be_named_after_another_rule() {
    let (folder, mut user) = (tempfile::tempdir().unwrap(), User::start(None));
    let path = folder.path().join("own.rle");
    let table = "@RULE Fade\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n2,0,0,0,0,1\n";
    std::fs::write(&path, format!("x = 1, y = 1, rule = Fade\nA!\n{table}")).unwrap();
    user.keys("Ctrl+O");
    user.type_path(&path);
    for (keys, rule) in [("Ctrl+A B 2 Enter", "B2/S"), ("Ctrl+A F A D E Enter", "Fade")] {
        user.keys("Ctrl+U");
        user.keys(keys);
        user.keys("Escape");
        assert_eq!(user.app().tab.document.rule().to_string(), rule);
    }
}

#[test]
fn a_selection_is_dragged_flipped_cut_and_pasted() {
    let mut user = User::with_glider(None);
    user.click("Select");
    user.drag(&[(2, 2), (0, 0)]);
    user.drag(&[(1, 1), (-4, 3)]);
    user.keys("Alt+Left");
    assert_eq!(user.cells(), glider_at(-6, 2));
    user.click("Cut");
    user.keys("Ctrl+V y");
    user.drag(&[(5, 5)]);
    assert_eq!(user.cells(), oracle::moved(&oracle::drawn("ooo ..o .o."), 4, 4));
}

#[test]
fn random_fills_the_selection_or_else_the_view() {
    let mut user = User::start(None);
    user.click("Random fill");
    assert!(
        user.cells().len() > 120
            && user.cells().iter().all(|&(x, y)| user.app().tab.canvas.viewport.visible().contains(&Point::new(x, y)))
    );
    user.keys("Ctrl+Z F4");
    user.drag(&[(0, 0), (7, 7)]);
    user.keys("Ctrl+5");
    assert!(!user.cells().is_empty() && user.cells().iter().all(|&(x, y)| (0..8).contains(&x) && (0..8).contains(&y)));
}

#[test]
fn a_grid_cuts_with_a_warning_bounds_every_edit_and_is_undone() {
    let mut user = User::with_glider(None);
    user.drag(&[(-11, 0)]);
    user.open("Rule");
    user.click("Grid");
    user.click("Torus");
    for field in [0, 1] {
        user.harness.get_all_by_role(Role::TextInput).nth(field).unwrap().click();
        user.settle();
        user.keys("Ctrl+A 8");
    }
    assert!(user.sees("will be removed"));
    user.click("Apply");
    assert!(user.sees("Torus 8 × 8") && user.sees("1 cell was outside the grid"));

    user.keys("Ctrl+G");
    user.enter("32e30");
    user.drag(&[(2, -4), (6, -4)]);
    assert_eq!(user.cells(), &glider_at(0, 0) | &Cells::from([(2, -4), (3, -4)]));
    user.click("Random fill");
    assert!(user.cells().iter().all(|&(x, y)| (-4..4).contains(&x) && (-4..4).contains(&y)));
    user.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(user.sees("Infinite") && user.cells().len() == 6);
}

#[test]
fn the_pencil_draws_the_chosen_state_and_erases_it() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+H , ,");
    let state = |user: &User| user.app().tab.document.status.snapshot.pattern.cell(1, 0);
    user.drag(&[(1, 0)]);
    assert_eq!(state(&user), 5);
    user.keys("Ctrl+Shift+H");
    assert_eq!(state(&user), 1);
    user.keys("Ctrl+Z");
    user.drag(&[(1, 0)]);
    assert_eq!(state(&user), 0);
}

#[test]
fn a_soup_that_replaces_every_cell_is_a_new_start() {
    let mut user = User::with_glider(None);
    user.keys("Space Space Space Space Ctrl+5");
    let soup = user.cells();
    assert_eq!(user.generation(), "0");
    user.keys("Space Ctrl+R");
    assert_eq!(user.cells(), soup);
    user.keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!(user.cells(), glider_at(1, 1));
}

#[test]
fn advancing_a_selection_alone_is_counted() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+A Ctrl+Space Ctrl+Space Ctrl+Space Ctrl+Z");
    assert!(user.sees("2 ahead"));
    user.keys("Ctrl+A");
    assert!(!user.sees("2 ahead"));
}
