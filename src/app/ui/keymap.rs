//! Key presses become commands, unless they are meant for a field, a menu or a dialog.

use std::collections::BTreeMap;

use egui::{Event, FocusDirection, Key, Modifiers};

use super::command::{Command, Situation};
use crate::platform::IS_MAC;

/// The keys of the commands that the user has changed, by the commands' ids.
pub type ChosenKeys = BTreeMap<String, Vec<String>>;

/// Each key with its command. A command's first key is the one that menus show.
pub struct Keymap(Vec<(String, Command)>);

impl Keymap {
    /// Builds the keymap from the default keys and the user's choices. If two commands share a key, the key performs
    /// the command for which the user chose it.
    pub fn new(chosen: &ChosenKeys) -> Self {
        let keys_of = |command: Command| match chosen.get(command.id()) {
            Some(keys) => keys.clone(),
            None => default_keys(command).iter().map(|&key| key.into()).collect(),
        };
        let mut keys = Vec::from_iter(
            Command::all().flat_map(|command| keys_of(command).into_iter().map(move |key| (key, command))),
        );
        keys.sort_by_key(|(key, command)| default_keys(*command).contains(&key.as_str()));
        Self(keys)
    }

    /// Moves the saved keys of commands that no longer exist to those that took over their work.
    pub fn migrate(chosen: &mut ChosenKeys) {
        for (old, command) in [("OpenPath", Command::Open), ("SavePath", Command::Save)] {
            if let Some(keys) = chosen.remove(old) {
                let own = Vec::from_iter(Self::new(chosen).keys(command).map(String::from));
                Self::choose(chosen, command, [own, keys].concat());
            }
        }
    }

    /// Gives a command these keys in place of its present ones. Only a choice that differs from the default is stored.
    pub fn choose(chosen: &mut ChosenKeys, command: Command, keys: Vec<String>) {
        let name = command.id().to_string();
        if keys == default_keys(command) {
            chosen.remove(&name)
        } else {
            chosen.insert(name, keys)
        };
    }

    /// Lists the keys of `command` that are also bound to another command, each with that other command.
    pub fn clashes(&self, command: Command) -> impl Iterator<Item = (&str, Command)> {
        self.keys(command).flat_map(move |key| {
            self.0
                .iter()
                .filter(move |(bound, other)| bound == key && *other != command)
                .map(move |&(_, other)| (key, other))
        })
    }

    pub fn keys(&self, command: Command) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, bound)| *bound == command).map(|(key, _)| key.as_str())
    }

    pub fn command(&self, key: &str) -> Option<Command> {
        self.0.iter().find(|(bound, _)| bound == key).map(|&(_, command)| command)
    }

    /// The command's keys as they are shown to the user.
    pub fn labels(&self, command: Command) -> impl Iterator<Item = String> {
        self.keys(command).map(label_of)
    }

    /// Describes a command's keys, such as "Ctrl+R or Home". The text is empty for a command with no key.
    pub fn describe(&self, command: Command) -> String {
        self.labels(command).collect::<Vec<_>>().join(tr!("or-between-items"))
    }

    /// Removes the key events that are bound to commands from this frame's input, and returns those commands.
    pub fn take_commands(&self, ctx: &egui::Context, focus: Focus) -> Vec<Command> {
        let mut commands = Vec::new();
        ctx.input_mut(|input| {
            input.events.retain(|event| {
                // Whatever they are bound to, keys without Ctrl belong to a field while it is being typed in.
                let name = name_of(event).filter(|name| focus == Focus::Canvas || name.starts_with("Ctrl+"));
                let command = name.and_then(|name| self.command(&name)).filter(|&command| focus.allows(command));
                commands.extend(command);
                command.is_none()
            });
        });
        if focus == Focus::Canvas {
            // Otherwise Tab would also move the keyboard to a button.
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        commands
    }
}

fn default_keys(command: Command) -> &'static [&'static str] {
    command.default_keys(IS_MAC)
}

pub fn label_of(key: &str) -> String {
    label_on(IS_MAC, key)
}

fn label_on(is_mac: bool, key: &str) -> String {
    match key.as_bytes() {
        [b'A'..=b'Z'] => format!("Shift+{key}"),
        _ if is_mac => key.replace("Ctrl", "Cmd").replace("Alt", "Option"),
        _ => key.into(),
    }
}

/// What receives the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Canvas,
    Field,
    Menu,
    Dialog,
}

impl Focus {
    pub fn of(ctx: &egui::Context, has_dialog: bool) -> Self {
        match () {
            () if has_dialog => Self::Dialog,
            () if egui::Popup::is_any_open(ctx) => Self::Menu,
            () if ctx.egui_wants_keyboard_input() => Self::Field,
            () => Self::Canvas,
        }
    }

    fn allows(self, command: Command) -> bool {
        match self {
            Self::Canvas => true,
            Self::Field | Self::Menu => command.works_in(Situation::InFields),
            Self::Dialog => false,
        }
    }
}

/// Names a key event as the command table would, such as "Ctrl+R" or "f". Other events have no name.
pub fn name_of(event: &Event) -> Option<String> {
    match *event {
        Event::Text(ref character) if character != " " => Some(character.clone()),
        Event::Key { key, pressed: true, modifiers: Modifiers { command, shift, alt, .. }, .. } => {
            // A key that types a character is matched by its `Text` event, so that any layout works.
            let is_arrow = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
            let types = !is_arrow && key.symbol_or_name().chars().count() == 1;
            let held = [(command, "Ctrl+"), (alt, "Alt+"), (shift, "Shift+")]
                .map(|(is_held, name)| if is_held { name } else { "" });
            (command || !types).then(|| held.concat() + key.name())
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings() {
        for is_mac in [false, true] {
            let mut seen = std::collections::BTreeSet::new();
            for key in Command::all().flat_map(|command| command.default_keys(is_mac)) {
                assert!(seen.insert(key), "{key}");
            }
        }
    }

    #[test]
    fn every_command_that_a_saved_binding_may_name_is_known() {
        let saved = include_str!("../../../tests/samples/settings-version-1-command-ids.txt");
        let chosen =
            ChosenKeys::from_iter(saved.split_whitespace().map(|id| (id.into(), vec![format!("key of {id}")])));
        let mut migrated = chosen.clone();
        Keymap::migrate(&mut migrated);
        let keymap = Keymap::new(&migrated);
        let lost = Vec::from_iter(chosen.iter().filter(|(_, keys)| keymap.command(&keys[0]).is_none()).map(|it| it.0));
        // The TypePaths switch was removed, and no command took over its work.
        assert_eq!(lost, ["TypePaths"]);
    }

    #[test]
    fn the_manual_lists_every_key() {
        let manual = include_str!("../../../docs/keys.md");
        let keys = |is_mac, command: Command| {
            let labels = command.default_keys(is_mac).iter().map(|key| label_on(is_mac, key));
            Vec::from_iter(labels.map(|key| format!("`{key}`"))).join(", ")
        };
        let rows = Command::all()
            .filter(|it| !it.default_keys(false).is_empty())
            .map(|it| format!("| {} | {} |", it.name(), keys(false, it)));
        let mac_rows = Command::all()
            .filter(|it| it.default_keys(true) != it.default_keys(false))
            .map(|it| format!("| {} | {} |", it.name(), keys(true, it)));
        let missing = Vec::from_iter(rows.chain(mac_rows).filter(|row| !manual.contains(row)));
        assert!(missing.is_empty(), "docs/keys.md lacks:\n{}", missing.join("\n"));
    }
}
