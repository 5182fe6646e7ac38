//! The window under X11 or Wayland.

mod drops;
mod x11;

use std::path::PathBuf;

use macroquad::miniquad::conf::LinuxBackend;
use macroquad::miniquad::window;

use drops::DropTarget;
use x11::X11Window;

/// `None` if there is no display. X11 is preferred, because miniquad's Wayland support is younger.
pub fn backend() -> Option<LinuxBackend> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let wayland = is_set("WAYLAND_DISPLAY").then_some(LinuxBackend::WaylandOnly);
    is_set("DISPLAY").then_some(LinuxBackend::X11Only).or(wayland)
}

/// Runs a dialog that blocks, without stopping the window.
pub fn run_dialog(dialog: impl FnOnce() + Send + 'static) {
    let _ = std::thread::Builder::new().name("dialog".into()).spawn(dialog);
}

/// Under Wayland only the window's own connection can reach it, and miniquad keeps that to itself.
pub struct NativeWindow {
    is_x11: bool,
    x11: Option<(X11Window, DropTarget)>,
}

impl NativeWindow {
    pub fn attach() -> Self {
        Self { is_x11: matches!(backend(), Some(LinuxBackend::X11Only)), x11: None }
    }

    /// What one notch of the wheel reports.
    pub fn wheel_notch(&self) -> f32 {
        if self.is_x11 { 1.0 } else { 10.0 }
    }

    /// The pixels in one unit of the size that a new window is given.
    pub fn size_unit(&self) -> f32 {
        if self.is_x11 { 1.0 } else { window::dpi_scale() }
    }

    pub fn set_title(&mut self, title: &str) {
        if self.is_x11 && self.x11.is_none() {
            self.x11 = X11Window::find().and_then(|window| DropTarget::new(&window).ok().map(|drops| (window, drops)));
        }
        // A title is a convenience, so a failure is passed over.
        let _ = self.x11.as_ref().map(|(window, _)| window.set_title(title));
    }

    pub fn set_full_screen(&mut self, is_full: bool) {
        window::set_fullscreen(is_full);
    }

    /// Whether it fills the screen, on a system that tells us.
    pub fn is_full_screen(&self) -> Option<bool> {
        None
    }

    pub fn take_dropped_paths(&mut self) -> Vec<PathBuf> {
        self.x11.as_mut().and_then(|(window, drops)| drops.poll(window).ok()).unwrap_or_default()
    }
}
