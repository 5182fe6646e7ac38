//! Finding a pattern on the plane, and keeping it in view.

use super::*;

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
        user.keys("Shift+F8 Ctrl+L");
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
fn the_wheel_snaps_to_cells_that_the_pointer_just_misses() {
    let mut user = User::with_glider(None);
    (0..24).for_each(|_| user.keys("["));
    user.send(Event::PointerMoved(user.position_of((0, 0)) + vec2(5.0, -6.0)));
    while user.app().tab.canvas.viewport.camera.zoom() < 0.0 {
        user.send(Event::MouseWheel {
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(0.0, 3.0),
            modifiers: Modifiers::NONE,
        });
    }
    assert!(user.app().tab.canvas.viewport.visible().contains(&Point::default()));
}

fn opening(name: &str) -> User {
    let mut user = User::start(None);
    user.harness.state_mut().open_file(name.into());
    user.settle();
    user
}

fn go_to(user: &mut User, generation: &str) {
    user.keys("Ctrl+G");
    user.enter(generation);
}

fn shows(user: &User, area: &lifescope::Bounds) -> bool {
    let visible = user.app().tab.canvas.viewport.visible();
    visible.union(area) == visible
}

fn shows_all(user: &User) -> bool {
    shows(user, user.app().tab.document.snapshot().bounds.as_ref().unwrap())
}

#[test]
fn an_opened_pattern_is_kept_in_view_until_the_user_takes_over_and_a_drag_does_not_draw_on_it() {
    let mut user = opening("spacefiller");
    user.keys("i");
    assert!(shows_all(&user), "a panel must not cover it");
    go_to(&mut user, "1e30");
    assert!(shows_all(&user) && user.sees("Camera: Automatic") && user.sees("Cell colours: Activity"));
    let middle = user.app().tab.canvas.viewport.rect.center();
    user.button_at(middle, true);
    user.button_at(middle + vec2(30.0, 0.0), false);
    go_to(&mut user, "1e40");
    assert!(!shows_all(&user) && user.sees("Camera: By hand") && !user.app().tab.has_unsaved_edits());
    user.keys("f");
    assert!(shows_all(&user));
    user.keys("{");
    assert!(!shows_all(&user));
    user.keys("}");
    assert!(shows_all(&user));
}

#[test]
fn the_camera_stays_with_a_gun_and_lets_its_gliders_go() {
    let mut user = opening("gosper-glider-gun");
    let gun = user.app().tab.document.snapshot().bounds.clone().unwrap();
    go_to(&mut user, "30000");
    assert!(shows(&user, &gun) && user.app().tab.canvas.viewport.camera.zoom() > 2.0);
}

#[test]
fn a_place_at_a_growing_tip_is_flown_to_and_followed() {
    let mut user = opening("spacefiller");
    go_to(&mut user, "1e12");
    user.click("Places");
    user.keys("g");
    go_to(&mut user, "2e12");
    let (tab, view) = (&user.app().tab, user.app().tab.canvas.viewport.visible());
    let whole = tab.document.snapshot().bounds.clone().unwrap();
    assert!(view.width < 2000u32.into() && view.intersection(&whole).is_some() && whole.union(&view) != whole);
}

#[test]
fn a_click_on_a_glider_follows_it_and_a_click_on_a_block_stops() {
    let mut user = User::with_glider(None);
    user.drag(&[(-8, 5), (-7, 5), (-7, 6), (-8, 6)]);
    user.keys("F5");
    user.click_cell((1, 2));
    let before = user.position_of((0, 0));
    go_to(&mut user, "8");
    assert_eq!(user.position_of((2, 2)), before);
    user.click_cell((-8, 5));
    assert_eq!(user.app().tab.canvas.viewport.velocity, None);
}

#[test]
fn a_turned_view_draws_the_cell_that_is_under_the_pointer() {
    let mut user = User::start(None);
    user.keys("r r");
    let (middle, cell) = (user.position_of((0, 0)), 16.0);
    // After a quarter turn clockwise, east is down and south is to the left.
    for pressed in [true, false] {
        user.button_at(middle + vec2(-2.0 * cell, 5.0 * cell), pressed);
    }
    assert_eq!(user.cells(), Cells::from([(5, 2)]));
}

#[test]
fn watch_takes_longer_steps_further_out() {
    let mut user = opening("acorn");
    assert_eq!(user.app().tab.document.status.step, 1u8.into());
    user.keys("1 [ [ [ [ [ [");
    assert_eq!(user.app().tab.document.status.step, 256u32.into());
}

#[test]
fn find_change_points_to_the_cells_that_differ() {
    let mut user = User::with_glider(None);
    user.keys("t F4");
    user.drag(&[(8, 8), (12, 12)]);
    user.keys("F7");
    let (cells, generation) = user.app().tab.canvas.pointed_out.clone().unwrap();
    assert_eq!((cells, generation.to_string()), (vec![lifescope::Bounds::new(8, 8, 1u8, 1u8)], user.generation()));
}

#[test]
fn the_canvas_has_four_fifths_of_the_default_window() {
    let mut user = opening("acorn");
    user.harness.set_size(vec2(1280.0, 800.0));
    user.settle();
    assert!(user.app().tab.canvas.viewport.rect.area() > 0.8 * 1280.0 * 800.0);
}

#[test]
fn following_ends_when_the_object_is_gone() {
    let mut user = User::with_glider(None);
    // The glider and this block destroy each other.
    user.drag(&[(12, 12), (13, 12), (13, 13), (12, 13)]);
    user.keys("F5");
    user.click_cell((1, 2));
    assert!(user.sees("Camera: Following"));
    go_to(&mut user, "200");
    assert!(user.sees("is gone") && !user.sees("Camera: Following"));
}
