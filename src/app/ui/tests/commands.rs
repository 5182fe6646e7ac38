//! Reaching every command by its name, its keys and its menu.

use std::collections::HashMap;

use egui_kittest::kittest::NodeT;
use lifescope::Bounds;
use lifescope::render::Camera;

use super::*;
use crate::document::{Action, Destination, Edit, Snapshot};
use crate::ui::shell::App;

/// A window in which nearly every command has something to do. It has other tabs, a past, a future and a selection.
fn busy_user() -> User {
    let mut user = User::start(None);
    for _ in 0..2 {
        user.harness.state_mut().perform(Command::New);
    }
    let cells = oracle::drawn(".oo... oo.... .o...o ....oo").into_iter().map(|(x, y)| Point::new(x, y)).collect();
    let document = &mut user.harness.state_mut().tab.document;
    document.edit(Edit::Draw { cells, state: 1 });
    for generation in [9u8, 6, 4] {
        document.send(Action::Travel(Destination::Generation(generation.into()), None));
    }
    document.send(Action::Undo);
    document.send(Action::Select(Some(Bounds::new(-3, -2, 6u8, 4u8))));
    document.worker.set_step_size(2u8.into());
    user.settle();
    // The camera is turned, and has views to go back and forward to.
    let pilot = &mut user.harness.state_mut().tab.canvas.viewport;
    for x in [1, 2, 3] {
        pilot.fly_to(&Camera::new(&Point::new(x, 1), [0.5; 2], 4.5).turned_to(90.0));
    }
    pilot.go_back();
    pilot.jump_to(pilot.goal().clone());
    user.settle();
    user
}

/// All that a user could notice, in a form that is the same from run to run.
fn appearance(user: &User) -> String {
    let App { tab, settings, has_quit, is_full_screen, .. } = user.app();
    let Snapshot { pattern, selection, floating, timeline, undo_label, .. } = tab.document.snapshot();
    let labels = user.harness.root().children_recursive().filter_map(|node| {
        let node = node.accesskit_node();
        node.label().or(node.value()).filter(|label| !label.contains("iB")).map(|label| (label, node.is_focused()))
    });
    let document =
        (pattern.digest(), pattern.generation(), pattern.rule().to_string(), timeline.start(), &timeline.origin);
    let editing = (selection, floating.is_some(), undo_label, tab.canvas.tools.tool, tab.canvas.viewport.is_automatic);
    let window = (&tab.canvas.viewport.camera, settings, has_quit, is_full_screen, Vec::from_iter(labels));
    format!("{document:?} {editing:?} {window:?} {}", user.app().tabs().iter().position(|it| it.id == tab.id).unwrap())
}

#[test]
fn every_command_has_an_effect_of_its_own_by_its_name_and_by_each_of_its_keys() {
    use Command::*;
    let keymap = Keymap::new(&Default::default());
    let mut effects = HashMap::from([(appearance(&busy_user()), None)]);
    let mut alike = Vec::new();
    for command in Command::all() {
        let mut user = busy_user();
        let is_offered = user.app().command_state(command).is_enabled;
        match command {
            Palette => user.keys("Ctrl+P"),
            _ => user.palette(command.name()),
        }
        let effect = appearance(&user);
        // These depend on chance or on the clock, as the library's list does.
        let varies =
            [Library, Search, Stamps, RandomFill, RandomOptions, RandomRule, Run, RunBackward].contains(&command);
        for key in keymap.keys(command) {
            let mut user = busy_user();
            user.keys(key);
            let by_key = appearance(&user);
            assert!(
                if varies {
                    effects.get(&by_key).is_none_or(|&other| other == Some(Library))
                } else {
                    by_key == effect
                },
                "{key}\n{by_key}\n{effect}"
            );
        }
        // These change only the clipboard, have nothing to change here, or lead to the same question or answer as another.
        let is_alike =
            [Copy, CopyCoordinates, Cancel, DrawTool, CloseTab, FindNextChange, AutoFit, PreviousPlace, Search]
                .contains(&command);
        let ends_unseen = is_alike || user.sees("Type a path…");
        if is_offered && !ends_unseen {
            alike.extend(effects.insert(effect, Some(command)).map(|other| (command, other)));
        }
    }
    assert_eq!(alike, [], "each of these does the same as another command, or as none");
}

#[test]
fn commands_are_found_by_their_help_in_the_key_list_and_in_the_menus() {
    let mut user = User::start(None);
    user.palette("fast picture");
    assert_eq!(user.app().tab.document.status.speed, Speed::Fastest);
    user.keys("F1");
    assert!(user.sees("Ctrl+Shift+Z or Ctrl+Y"));
    user.keys("Escape");
    user.click("View");
    user.harness.get_by_label_contains("Show").hover();
    user.settle();
    user.harness.get_by_label_contains("Grid lines").click();
    user.settle();
    assert!(!user.app().settings.grid_lines);
}
