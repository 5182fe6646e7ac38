//! Keys and clicks in Golly's words, such as `key a ctrlshift` and `click 3 -4 left none`.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use lifescope::Point;

use crate::ui::keymap::name_of;

/// Golly's names for the keys where those differ from egui's names in lower case.
const KEY_NAMES: [(Key, &str); 3] = [(Key::Enter, "return"), (Key::Delete, "delete"), (Key::Backspace, "delete")];

/// Describes an event in Golly's words, or returns `None` if scripts do not get it. `cell_at` gives the cell at a
/// position on the canvas, and `None` for a position outside it.
pub fn golly_event(event: &Event, cell_at: impl Fn(Pos2) -> Option<Point>) -> Option<String> {
    Some(match *event {
        Event::Text(ref text) if text != " " => {
            let is_capital = text.bytes().all(|byte| byte.is_ascii_uppercase());
            format!("key {} {}", text.to_ascii_lowercase(), if is_capital { "shift" } else { "none" })
        }
        Event::Key { key, pressed: false, .. } => format!("kup {}", key_name(key)),
        Event::Key { key, modifiers, .. } => {
            name_of(event).map(|_| format!("key {} {}", key_name(key), held(modifiers)))?
        }
        Event::PointerButton { button, pressed: false, .. } => format!("mup {}", button_name(button)),
        Event::PointerButton { pos, button, modifiers, .. } => {
            let Point { x, y } = cell_at(pos)?;
            format!("click {x} {y} {} {}", button_name(button), held(modifiers))
        }
        _ => return None,
    })
}

fn key_name(key: Key) -> String {
    let symbol = Some(key.symbol_or_name()).filter(|symbol| symbol.is_ascii());
    let special = KEY_NAMES.iter().find(|(known, _)| *known == key).map(|&(_, name)| name);
    special.or(symbol).unwrap_or(key.name()).to_lowercase()
}

fn button_name(button: PointerButton) -> &'static str {
    match button {
        PointerButton::Secondary => "right",
        PointerButton::Middle => "middle",
        _ => "left",
    }
}

fn held(Modifiers { alt, mac_cmd, ctrl, shift, command }: Modifiers) -> String {
    let all = [(alt, "alt"), (mac_cmd, "cmd"), (ctrl || command && !mac_cmd, "ctrl"), (shift, "shift")];
    let names: String = all.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect();
    if names.is_empty() { "none".into() } else { names }
}

/// An event that a script has passed back for the window to handle.
#[derive(Debug, PartialEq)]
pub enum PassedEvent {
    /// A key, named as in the command table.
    Key(String),
    Click,
}

impl PassedEvent {
    pub fn parse(event: &str) -> Option<Self> {
        let (name, held) = match event.split(' ').collect::<Vec<_>>()[..] {
            ["click", ..] => return Some(Self::Click),
            ["key", name, held] => (name, held),
            _ => return None,
        };
        let command = held.contains("ctrl") || held.contains("cmd");
        let shift = held.contains("shift");
        if name.chars().count() == 1 && !command {
            return Some(Self::Key(if shift { name.to_uppercase() } else { name.into() }));
        }
        let key = *Key::ALL.iter().find(|&&key| key_name(key) == name)?;
        let modifiers = Modifiers { command, shift, alt: held.contains("alt"), ..Modifiers::NONE };
        name_of(&Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }).map(Self::Key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_a_script_passes_back_is_the_key_that_was_pressed() {
        let key = |key, modifiers| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        for (event, words) in [
            (Event::Text("f".into()), "key f none"),
            (Event::Text("F".into()), "key f shift"),
            (Event::Text(">".into()), "key > none"),
            (key(Key::Space, Modifiers::NONE), "key space none"),
            (key(Key::Enter, Modifiers::SHIFT), "key return shift"),
            (key(Key::ArrowLeft, Modifiers::ALT), "key left alt"),
            (key(Key::Z, Modifiers::COMMAND | Modifiers::SHIFT), "key z ctrlshift"),
            (key(Key::F5, Modifiers::NONE), "key f5 none"),
        ] {
            assert_eq!(golly_event(&event, |_| None).as_deref(), Some(words));
            assert_eq!(PassedEvent::parse(words), name_of(&event).map(PassedEvent::Key));
        }
    }
}
