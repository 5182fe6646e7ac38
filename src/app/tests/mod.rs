//! The interface, driven through its labels, keys and pointer with no display.

mod building;
mod languages;
mod scripts;
mod search;
mod tabs;
mod user;

use std::fs;

use egui::accesskit::Role;
use egui::{Event, Modifiers, PointerButton, vec2};
use egui_kittest::kittest::Queryable;
use num_bigint::BigInt;

use super::command::Command;
use super::keymap::Keymap;
use crate::document::Speed;
use crate::folders::Folders;
use crate::geometry::Point;
use crate::render::Theme;
use crate::testing::{Cells, oracle};
use user::User;

fn glider_at(x: i64, y: i64) -> Cells {
    oracle::moved(&oracle::drawn(".o. ..o ooo"), x, y)
}

fn temporary_folders() -> (tempfile::TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders {
        config: home.path().join("config"),
        data: home.path().join("data"),
        cache: home.path().join("cache"),
    };
    (home, folders)
}

#[test]
fn clicks_toggle_the_right_cell_far_below_zero_and_after_a_zoom() {
    let mut user = User::start(None);
    user.keys("Ctrl+L");
    user.enter("-10^30");
    user.origin = Point::new(-BigInt::from(10).pow(30), 0);
    user.drag(&[(-3, -2)]);
    user.send(Event::MouseWheel {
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
    user.harness.input_mut().modifiers = Modifiers::SHIFT;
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
fn the_rule_field_explains_a_bad_rule_and_its_keys_are_not_commands() {
    let mut user = User::with_glider(None);
    user.harness.get_all_by_role(Role::TextInput).nth(1).unwrap().click();
    user.settle();
    user.keys("Ctrl+A B 9 Enter");
    assert!(
        user.sees("only 8 neighbours")
            && user.app().tab.document.selection.is_none()
            && user.app().tab.document.status.playing.is_none()
    );
    user.keys("Backspace 2 Enter");
    assert_eq!(user.app().tab.document.status.snapshot.pattern.rule().to_string(), "B2/S");
    user.click("Presets ⏷");
    user.click("HighLife B36/S23");
    assert_eq!(user.app().tab.document.status.snapshot.pattern.rule().to_string(), "B36/S23");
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
    user.click("Random");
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
fn every_command_is_performed_by_its_name_in_the_palette_and_by_each_of_its_keys() {
    let keymap = Keymap::new(&Default::default());
    for command in Command::all() {
        let mut user = User::start(None);
        user.drag(&[(0, 0), (2, 0)]);
        user.keys("Space Ctrl+A");
        user.palette(command.name());
        let mut expected = vec![Command::NextGeneration, Command::SelectAll, Command::Palette, command];
        for key in keymap.keys(command) {
            // This closes whatever the command opened, or else is the command Cancel.
            let count = user.app().performed.len();
            user.keys("Escape");
            user.harness.state_mut().performed.truncate(count);
            user.keys(key);
            expected.push(command);
        }
        assert_eq!(user.app().performed, expected);
    }
}

#[test]
fn a_cancelled_file_dialog_leads_to_nothing_else() {
    let mut user = User::with_glider(None);
    user.keys("Ctrl+Q");
    user.click("Save pattern…");
    assert!(!user.sees("by path") && !user.app().has_quit && user.app().tab.after_saving.is_none());
}

#[test]
fn without_a_file_dialog_any_path_can_be_typed() {
    let (mut user, folder) = (User::with_glider(None), tempfile::tempdir().unwrap());
    user.palette("Always type paths");
    user.palette("Export chart");
    user.enter(&folder.path().join("chart.csv").display().to_string());
    assert_eq!(std::fs::read_to_string(folder.path().join("chart.csv")).unwrap(), "generation,population\n0,5\n");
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
fn commands_are_found_by_their_help_in_the_key_list_and_in_the_menus() {
    let mut user = User::start(None);
    user.palette("fast picture");
    assert_eq!(user.app().tab.document.status.speed, Speed::Automatic);
    user.keys("F1");
    assert!(user.sees("Ctrl+Shift+Z or Ctrl+Y"));
    user.keys("Escape");
    user.click("View");
    user.click("Grid lines  ✔ l");
    assert!(!user.app().settings.grid_lines);
}

#[test]
fn unsaved_edits_are_asked_about_until_they_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_glider(None);
    user.keys("Ctrl+Q");
    user.click("Cancel");
    assert!(!user.app().has_quit);

    user.keys("8 a");
    user.palette("save by path");
    let path = folder.path().join("滑翔机.lifescope").display().to_string();
    user.enter(&path);
    let view = user.app().tab.view();
    user.keys("a Ctrl+N");
    assert!(user.cells().is_empty() && user.app().tab.view() != view);
    user.palette("open by path");
    user.enter(&path);
    assert_eq!((user.cells(), user.app().tab.view()), (glider_at(0, 0), view));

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
    let sample = include_str!("../../../tests/samples/settings-version-1.json");
    fs::create_dir(&folders.config).and_then(|()| fs::write(folders.config.join("settings.json"), sample)).unwrap();
    let loaded = serde_json::to_value(&User::start(Some(&folders)).app().settings).unwrap();
    for (key, value) in serde_json::from_str::<serde_json::Map<_, _>>(sample).unwrap() {
        assert_eq!(loaded[key], value);
    }
}

#[test]
fn a_grid_cuts_with_a_warning_bounds_every_edit_and_is_undone() {
    let mut user = User::with_glider(None);
    user.drag(&[(-11, 0)]);
    user.click("Infinite…");
    user.click("Torus");
    for field in [3, 4] {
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
    user.click("Random");
    assert!(user.cells().iter().all(|&(x, y)| (-4..4).contains(&x) && (-4..4).contains(&y)));
    user.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
    assert!(user.sees("Infinite") && user.cells().len() == 6);
}

#[test]
fn a_library_pattern_is_found_opened_stamped_and_a_selection_is_kept() {
    let (_home, folders) = temporary_folders();
    let mut user = User::start(Some(&folders));
    user.wait_until(|app| !app.browser.is_indexing());
    user.keys("Ctrl+F");
    user.enter("acorn");
    assert_eq!(
        (user.cells().len(), user.app().tab.document.status.speed, user.app().tab.jump_text.as_str()),
        (7, Speed::StepLog2(2), "5206")
    );

    user.keys("Ctrl+A Ctrl+D");
    user.enter("My seed: 1/2");
    assert!(folders.data.join("patterns/my-seed-1-2.rle").exists());
    user.wait_until(|app| !app.browser.is_indexing());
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
    user.palette("open by path");
    user.enter(&folder.path().join("odd.rle").display().to_string());
    assert!(user.sees("rule \"Frob\"") && user.cells().is_empty());
    user.enter("HighLife");
    assert_eq!(
        (user.cells().len(), user.app().tab.document.status.snapshot.pattern.rule().to_string()),
        (1, "B36/S23".into())
    );
}

#[test]
fn an_identified_glider_is_followed_and_stands_still() {
    let mut user = User::with_glider(None);
    user.keys("F6");
    assert!(user.sees("c/4 diagonal"));
    user.click("Follow it");
    let before = user.position_of((0, 0));
    user.keys("Ctrl+G");
    user.enter("4e20");
    user.origin = Point::new(BigInt::from(10).pow(20), BigInt::from(10).pow(20));
    assert_eq!((user.cells(), user.position_of((0, 0))), (glider_at(0, 0), before));
}

#[test]
fn a_lost_pattern_is_found_by_the_minimap_or_by_zooming_to_it() {
    for is_by_map in [true, false] {
        let mut user = User::with_glider(None);
        user.keys("F8 Ctrl+L");
        user.enter("10^30");
        assert!(user.sees("Minimap"));
        if is_by_map {
            user.click("Minimap")
        } else {
            user.keys("z")
        }
        assert!(user.app().tab.canvas.viewport.visible().contains(&Point::new(1, 1)));
    }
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

#[test]
fn the_wheel_snaps_to_cells_that_the_pointer_just_misses() {
    let mut user = User::with_glider(None);
    (0..24).for_each(|_| user.keys("["));
    user.send(Event::PointerMoved(user.position_of((0, 0)) + vec2(5.0, -6.0)));
    while user.app().tab.canvas.viewport.camera.zoom() < 0.0 {
        user.send(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(0.0, 3.0),
            modifiers: Modifiers::NONE,
        });
    }
    assert!(user.app().tab.canvas.viewport.visible().contains(&Point::default()));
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
