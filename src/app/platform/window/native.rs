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

/// The system's own window. The default methods suit a system on which miniquad already does the job correctly.
pub trait NativeWindow {
    /// The scroll distance that miniquad reports for one notch of the wheel.
    fn wheel_notch(&self) -> f32;

    /// The number of pixels in one unit of the size with which a window is created.
    fn size_unit(&self) -> f32;

    /// Whether a click is reported with the position where it happened, rather than the pointer's latest position.
    fn has_click_positions(&self) -> bool {
        true
    }

    fn set_title(&mut self, title: &str);

    fn take_dropped_paths(&mut self) -> Vec<PathBuf>;

    fn set_full_screen(&mut self, is_full: bool) {
        window::set_fullscreen(is_full);
    }

    /// Whether the window fills the screen. Only systems on which the user can change that directly give an answer.
    fn is_full_screen(&self) -> Option<bool> {
        None
    }

    /// Tells the input method where the text cursor's top left corner is, in pixels. Call this in every frame. The
    /// input method is on only while there is a cursor, since otherwise it would swallow the keys of commands.
    fn set_caret(&mut self, _caret: Option<[i32; 2]>) {}

    /// Takes the keys and text that went through the input method, and so bypassed miniquad.
    fn take_typed(&mut self) -> Vec<Typed> {
        Vec::new()
    }
}
