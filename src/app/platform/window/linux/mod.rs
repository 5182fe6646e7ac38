//! The window under X11 or Wayland.

mod drops;
mod input_method;
mod x11;

use std::path::PathBuf;

use macroquad::miniquad::conf::LinuxBackend;
use macroquad::miniquad::window;

use super::native::{NativeWindow, Typed};
use crate::task::Task;
use drops::DropTarget;
use input_method::InputMethod;
use x11::X11Window;

/// Chooses X11 or Wayland, or returns `None` if there is no display. X11 is preferred, because miniquad's Wayland
/// support is less mature.
pub fn backend() -> Option<LinuxBackend> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let wayland = is_set("WAYLAND_DISPLAY").then_some(LinuxBackend::WaylandOnly);
    is_set("DISPLAY").then_some(LinuxBackend::X11Only).or(wayland)
}

/// Runs a dialog that blocks, without stopping the window.
pub fn run_dialog(dialog: impl FnOnce() + Send + 'static) {
    let _ = Task::try_spawn("dialog", dialog).map(Task::detach);
}

pub fn attach() -> impl NativeWindow {
    LinuxWindow { is_x11: matches!(backend(), Some(LinuxBackend::X11Only)), x11: None }
}

/// The native window on Linux. It can do little under Wayland, where a window can be reached only through its own
/// connection, which miniquad keeps private.
struct LinuxWindow {
    is_x11: bool,
    x11: Option<X11Parts>,
}

/// The features that need X11. Each is only a convenience, so its failures are ignored.
struct X11Parts {
    input_method: Option<InputMethod>,
    drops: Option<DropTarget>,
    window: X11Window,
}

impl NativeWindow for LinuxWindow {
    fn wheel_notch(&self) -> f32 {
        if self.is_x11 { 1.0 } else { 10.0 }
    }

    fn size_unit(&self) -> f32 {
        if self.is_x11 { 1.0 } else { window::dpi_scale() }
    }

    fn has_click_positions(&self) -> bool {
        self.is_x11
    }

    fn set_title(&mut self, title: &str) {
        // The search can miss our window while the window manager is framing it, so each new title tries again.
        if self.is_x11 && self.x11.is_none() {
            self.x11 = X11Window::find().map(|window| X11Parts {
                input_method: InputMethod::open(&window),
                drops: DropTarget::new(&window).ok(),
                window,
            });
        }
        if let Some(x11) = &self.x11 {
            let _ = x11.window.set_title(title);
        }
    }

    fn take_dropped_paths(&mut self) -> Vec<PathBuf> {
        self.x11.as_mut().and_then(|x11| x11.drops.as_mut()?.poll(&x11.window).ok()).unwrap_or_default()
    }

    fn set_caret(&mut self, caret: Option<[i32; 2]>) {
        if let Some(X11Parts { input_method: Some(input_method), window, .. }) = &mut self.x11 {
            let _ = input_method.set_caret(window, caret);
        }
    }

    fn take_typed(&mut self) -> Vec<Typed> {
        self.x11.as_mut().and_then(|x11| x11.input_method.as_mut()).map(InputMethod::take_typed).unwrap_or_default()
    }
}
