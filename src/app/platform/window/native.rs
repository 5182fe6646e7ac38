//! What the frame loop asks of the system's window.

use std::path::PathBuf;

use egui::Key;
use macroquad::miniquad::{KeyMods, window};

/// A key that has been through an input method, or the text that the method has composed.
pub struct Typed {
    pub key: Option<Key>,
    pub modifiers: KeyMods,
    pub text: String,
}

/// The defaults are for a system on which miniquad's own way serves.
pub trait NativeWindow {
    /// What one notch of the wheel reports.
    fn wheel_notch(&self) -> f32;

    /// The pixels in one unit of the size that a new window is given.
    fn size_unit(&self) -> f32;

    /// Whether a click comes with the place where it happened, and not the pointer's latest.
    fn has_click_positions(&self) -> bool {
        true
    }

    fn set_title(&mut self, title: &str);

    fn take_dropped_paths(&mut self) -> Vec<PathBuf>;

    fn set_full_screen(&mut self, is_full: bool) {
        window::set_fullscreen(is_full);
    }

    /// Whether it fills the screen, on a system where the user can change that without us.
    fn is_full_screen(&self) -> Option<bool> {
        None
    }

    /// Called in every frame with the text cursor's top left corner, in pixels. An input method is on only while
    /// there is one, since it would take the keys that are commands.
    fn set_caret(&mut self, _caret: Option<[i32; 2]>) {}

    /// What was typed without miniquad's seeing it.
    fn take_typed(&mut self) -> Vec<Typed> {
        Vec::new()
    }
}
