//! miniquad's events, translated for egui.

use std::collections::VecDeque;
use std::time::Instant;

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, Vec2, ViewportId, pos2, vec2};
use macroquad::miniquad::window::screen_size;
use macroquad::miniquad::{KeyCode, KeyMods, MouseButton};

use super::scale::pixels_per_point;
use crate::document::Clipboard;
use crate::platform::IS_MAC;
use crate::platform::window::{NativeWindow, Typed};

/// In points. A smaller window shows the top left of this layout, since the panels would have no room left.
const CROPPED_BELOW: Vec2 = vec2(600.0, 360.0);

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Primary),
    (MouseButton::Right, PointerButton::Secondary),
    (MouseButton::Middle, PointerButton::Middle),
];

pub struct Input {
    started: Instant,
    /// The scroll distance that miniquad reports for one notch of the wheel.
    notch: f32,
    has_click_positions: bool,
    /// Each event, with the modifiers that were held at the time.
    queue: VecDeque<(Event, Modifiers)>,
    held: Modifiers,
    held_in_batch: Modifiers,
    /// The modifiers that egui was last told of.
    reported: Modifiers,
    pointer: Pos2,
    /// Whether each of `BUTTONS` is held down.
    is_down: [bool; 3],
}

impl Input {
    pub fn new(native: &dyn NativeWindow) -> Self {
        Self {
            started: Instant::now(),
            notch: native.wheel_notch(),
            has_click_positions: native.has_click_positions(),
            queue: VecDeque::new(),
            held: Modifiers::NONE,
            held_in_batch: Modifiers::NONE,
            reported: Modifiers::NONE,
            pointer: Pos2::ZERO,
            is_down: [false; 3],
        }
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn add_typed(&mut self, Typed { key, modifiers: mods, text }: Typed) {
        // These modifiers apply only to this key, because their releases will not be reported.
        let held = std::mem::replace(&mut self.held, modifiers(mods));
        if let Some(key) = key {
            for pressed in [true, false] {
                self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: self.held });
            }
        }
        for character in text.chars() {
            self.character(character, mods);
        }
        self.held = held;
    }

    /// Takes the next batch of events: a run of pointer and wheel movements, or else one press, release or character.
    pub fn next_batch(&mut self, is_typing: bool, clipboard: &mut impl Clipboard) -> Option<Vec<Event>> {
        self.held_in_batch = self.queue.front().map_or(self.held, |&(_, held)| held);
        let is_movement = |(event, held): &(Event, Modifiers)| {
            matches!(event, Event::PointerMoved(_) | Event::MouseWheel { .. }) && *held == self.held_in_batch
        };
        let length = self.queue.iter().take_while(|queued| is_movement(queued)).count().max(1);
        if self.queue.is_empty() {
            return None;
        }
        let batch = self.queue.drain(..length);
        let for_field = |event| match event {
            Event::Key { key, pressed: true, modifiers, .. } if is_typing && modifiers.command => match key {
                Key::C => Event::Copy,
                Key::X => Event::Cut,
                Key::V => Event::Paste(clipboard.text().unwrap_or_default().trim().chars().take(20_000).collect()),
                _ => event,
            },
            _ => event,
        };
        Some(batch.map(|(event, _)| event).map(for_field).collect())
    }

    pub fn raw(&mut self, mut events: Vec<Event>) -> RawInput {
        if std::mem::replace(&mut self.reported, self.held_in_batch) != self.reported {
            events.insert(0, Event::ModifiersChanged(self.reported));
        }
        let mut raw = RawInput {
            screen_rect: Some(Rect::from_min_size(
                Pos2::ZERO,
                (Vec2::from(screen_size()) / pixels_per_point()).max(CROPPED_BELOW),
            )),
            time: Some(self.started.elapsed().as_secs_f64()),
            events,
            ..RawInput::default()
        };
        raw.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(pixels_per_point());
        raw
    }

    fn push(&mut self, event: Event) {
        self.queue.push_back((event, self.held));
    }

    pub fn key(&mut self, code: KeyCode, mut mods: KeyMods, pressed: bool) {
        // X11 gives the modifiers as they were before this key changed them.
        match code {
            KeyCode::LeftShift | KeyCode::RightShift => mods.shift = pressed,
            KeyCode::LeftControl | KeyCode::RightControl => mods.ctrl = pressed,
            KeyCode::LeftAlt | KeyCode::RightAlt => mods.alt = pressed,
            KeyCode::LeftSuper | KeyCode::RightSuper => mods.logo = pressed,
            _ => {}
        }
        self.held = modifiers(mods);
        if let Some(key) = key(code) {
            self.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: self.held });
        }
    }

    pub fn click(&mut self, button: MouseButton, pressed: bool, x: f32, y: f32) {
        if self.has_click_positions {
            self.move_pointer(x, y);
        }
        if let Some(index) = BUTTONS.iter().position(|&(known, _)| known == button) {
            self.button(index, pressed);
        }
    }

    /// Handles the pointer's return to the window. If no button is held, any drag must have ended outside.
    pub fn enter(&mut self, held: MouseButton, x: f32, y: f32) {
        if held == MouseButton::Unknown {
            for index in 0..BUTTONS.len() {
                self.button(index, false);
            }
        }
        self.move_pointer(x, y);
    }

    fn button(&mut self, index: usize, pressed: bool) {
        if std::mem::replace(&mut self.is_down[index], pressed) != pressed {
            self.push(Event::PointerButton {
                pos: self.pointer,
                button: BUTTONS[index].1,
                pressed,
                modifiers: self.held,
            });
        }
    }

    pub fn move_pointer(&mut self, x: f32, y: f32) {
        let position = pos2(x, y) / pixels_per_point();
        if std::mem::replace(&mut self.pointer, position) != position {
            self.push(Event::PointerMoved(position));
        }
    }

    pub fn turn_wheel(&mut self, x: f32, y: f32) {
        self.push(Event::MouseWheel {
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            unit: MouseWheelUnit::Line,
            delta: vec2(x, y) / self.notch,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn character(&mut self, character: char, mods: KeyMods) {
        if IS_MAC
            && mods.logo
            && let Some((event, _)) = self.queue.back_mut()
        {
            follow_layout(event, character);
        }
        // Ctrl with Alt is AltGr on Windows, and a Mac reports its function keys as private characters.
        let is_shortcut = mods.logo || mods.ctrl && !mods.alt;
        if !is_shortcut && !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            self.push(Event::Text(character.into()));
        }
    }

    /// Forgets the held modifiers when the window loses the keyboard, since their releases will not be reported.
    pub fn lose_keyboard(&mut self) {
        self.held = Modifiers::NONE;
    }
}

fn modifiers(KeyMods { shift, ctrl, alt, logo }: KeyMods) -> Modifiers {
    let mac_cmd = logo && IS_MAC;
    Modifiers { alt, ctrl, shift, mac_cmd, command: if IS_MAC { logo } else { ctrl && !alt } }
}

/// Converts miniquad's key to egui's by name, since the two spell most keys alike: `A`, `F1`, `Left`, `PageUp`.
fn key(code: KeyCode) -> Option<Key> {
    let name = format!("{code:?}");
    Key::from_name(name.strip_prefix("Key").or_else(|| name.strip_prefix("Kp")).unwrap_or(&name))
}

/// Corrects a key press to match the keyboard layout. On a Mac, miniquad names a key by its position, and only the
/// character that follows says what the layout has there.
fn follow_layout(event: &mut Event, character: char) {
    if let Event::Key { key, pressed: true, .. } = event {
        let is_letter = |key: Key| matches!(key.name().as_bytes(), [b'A'..=b'Z']);
        // A digit keeps its position, since AZERTY types digits only with Shift.
        let typed = Key::from_name(character.encode_utf8(&mut [0; 4]));
        *key = typed.filter(|&typed| is_letter(typed) || is_letter(*key)).unwrap_or(*key);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_is_the_letter_that_the_layout_has() {
        let press =
            |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::MAC_CMD };
        let azerty = [(Key::Q, 'a', Key::A), (Key::Semicolon, 'm', Key::M), (Key::M, ',', Key::Comma)];
        let others = [(Key::Y, 'Z', Key::Z), (Key::Num5, '(', Key::Num5), (Key::H, '˙', Key::H)];
        for (position, character, meant) in azerty.into_iter().chain(others) {
            let mut event = press(position);
            follow_layout(&mut event, character);
            assert_eq!(event, press(meant));
        }
    }
}
