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
