//! Reaching every command by its name, its keys and its menu.

use super::*;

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
