//! The window under Windows. Its messages pass through [`filter`] on their way to miniquad.

#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use macroquad::miniquad::conf::LinuxBackend;
use macroquad::miniquad::window;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    ReleaseCapture, SetCapture, VK_OEM_1, VK_OEM_8, VK_OEM_COMMA, VK_OEM_MINUS, VK_OEM_PERIOD, VK_OEM_PLUS,
    VK_PROCESSKEY,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::native::NativeWindow;
use crate::task::Task;

const SET_FULL_SCREEN: u32 = WM_APP;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
    /// The style and placement to restore when the window leaves full screen.
    static WINDOWED: Cell<Option<(i32, WINDOWPLACEMENT)>> = const { Cell::new(None) };
}

/// Returns a placeholder: Windows always has a display, and miniquad ignores the Linux backend there.
pub fn backend() -> Option<LinuxBackend> {
    Some(LinuxBackend::default())
}

/// Runs a dialog that blocks, without stopping the window.
pub fn run_dialog(dialog: impl FnOnce() + Send + 'static) {
    let _ = Task::try_spawn("dialog", dialog).map(Task::detach);
}

struct Win32Window {
    handle: HWND,
    caret: Option<[i32; 2]>,
}

pub fn attach() -> impl NativeWindow {
    // SAFETY: this thread made the window and its OpenGL context, and the process list has room for two ids.
    unsafe {
        let handle = WindowFromDC(wglGetCurrentDC());
        SetWindowSubclass(handle, Some(filter), 0, 0);
        // The program also has a command line, so Explorer gives it a console. Close that unless a shell shares it.
        if GetConsoleProcessList([0; 2].as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
        window::set_ime_enabled(false);
        Win32Window { handle, caret: None }
    }
}

impl NativeWindow for Win32Window {
    fn wheel_notch(&self) -> f32 {
        WHEEL_DELTA as f32
    }

    fn size_unit(&self) -> f32 {
        1.0
    }

    fn set_title(&mut self, title: &str) {
        let title = Vec::from_iter(title.encode_utf16().chain([0]));
        // SAFETY: the text ends with a zero. The message goes past miniquad, which is in the middle of a frame.
        unsafe { DefWindowProcW(self.handle, WM_SETTEXT, 0, title.as_ptr() as LPARAM) };
    }

    /// Replaces miniquad's full screen, which always uses the first monitor and leaves the window at that monitor's
    /// size afterwards.
    fn set_full_screen(&mut self, is_full: bool) {
        // SAFETY: the call only queues a message. Resizing calls back into miniquad, so it must wait for the frame's
        // end.
        unsafe { PostMessageW(self.handle, SET_FULL_SCREEN, is_full.into(), 0) };
    }

    fn set_caret(&mut self, caret: Option<[i32; 2]>) {
        if std::mem::replace(&mut self.caret, caret) != caret {
            window::set_ime_enabled(caret.is_some());
            caret.inspect(|&[x, y]| window::set_ime_position(x, y));
        }
    }

    fn take_dropped_paths(&mut self) -> Vec<PathBuf> {
        DROPPED.take()
    }
}

/// # Safety
/// Only the system may call this function, with the arguments of a real message.
unsafe extern "system" fn filter(handle: HWND, message: u32, w: WPARAM, l: LPARAM, _: usize, _: usize) -> LRESULT {
    /// The bits of a mouse message that say that the left, right or middle button is down.
    const BUTTONS: WPARAM = 0x13;
    // SAFETY: every call gets this window, and arguments that suit the message.
    unsafe {
        let pass_on = |message, w, l| DefSubclassProc(handle, message, w, l);
        match message {
            // miniquad would read each file, and abort on a folder.
            WM_DROPFILES => DROPPED.with_borrow_mut(|dropped| dropped.extend(dropped_paths(w as HDROP))),
            WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP => {
                let position = us_position(w as u16).map_or(l, |code| l & !0x01ff_0000 | LPARAM::from(code) << 16);
                return pass_on(message, w, position);
            }
            // With the pointer captured, a drag goes on outside the window, and its end is reported.
            WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN => {
                SetCapture(handle);
                return pass_on(message, w, l);
            }
            WM_LBUTTONUP | WM_RBUTTONUP | WM_MBUTTONUP => {
                pass_on(message, w, l);
                if w & BUTTONS == 0 {
                    ReleaseCapture();
                }
            }
            WM_CAPTURECHANGED if l != handle as LPARAM => {
                _ = [WM_LBUTTONUP, WM_RBUTTONUP, WM_MBUTTONUP].map(|release| pass_on(release, 0, 0))
            }
            // miniquad would put an input method's list in the window's corner, and never let the user turn it off.
            WM_IME_STARTCOMPOSITION | WM_IME_NOTIFY => return DefWindowProcW(handle, message, w, l),
            SET_FULL_SCREEN => set_full_screen(handle, w != 0),
            _ => return pass_on(message, w, l),
        }
    }
    0
}

/// Returns the scan code that a key with this meaning has on the American layout, or 0 for a key that is not a
/// shortcut. miniquad names keys by position as if every layout were American, so it is given this code instead of the
/// real one. Keys that type nothing give `None`, and keep their own code.
fn us_position(virtual_key: u16) -> Option<u8> {
    const ROWS: [(u8, &[u8]); 4] =
        [(0x02, b"1234567890"), (0x10, b"QWERTYUIOP"), (0x1e, b"ASDFGHJKL"), (0x2c, b"ZXCVBNM")];
    match virtual_key {
        VK_OEM_MINUS => Some(0x0c),
        VK_OEM_PLUS => Some(0x0d),
        VK_OEM_COMMA => Some(0x33),
        VK_OEM_PERIOD => Some(0x34),
        // `VK_PROCESSKEY` is any key that an input method has taken, such as the Enter that ends a composition.
        VK_OEM_1..=VK_OEM_8 | VK_PROCESSKEY => Some(0),
        _ => ROWS.iter().find_map(|(first, row)| {
            (*first..).zip(*row).find(|&(_, &key)| u16::from(key) == virtual_key).map(|(position, _)| position)
        }),
    }
}

/// # Safety
/// `drop` must be the handle from a `WM_DROPFILES` message. This function frees it.
unsafe fn dropped_paths(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: each buffer has the length that is passed with it.
    unsafe {
        let path = |index| {
            let mut units = vec![0; DragQueryFileW(drop, index, null_mut(), 0) as usize + 1];
            let length = DragQueryFileW(drop, index, units.as_mut_ptr(), units.len() as u32);
            OsString::from_wide(&units[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}

fn set_full_screen(handle: HWND, is_full: bool) {
    let mut place = WINDOWPLACEMENT { length: size_of::<WINDOWPLACEMENT>() as u32, ..Default::default() };
    let mut monitor = MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..Default::default() };
    // SAFETY: each structure states its size, and a handle that is not a window's is refused.
    unsafe {
        if is_full {
            let style = GetWindowLongW(handle, GWL_STYLE);
            GetWindowPlacement(handle, &mut place);
            GetMonitorInfoW(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &mut monitor);
            WINDOWED.set(Some((style, place)));
            SetWindowLongW(handle, GWL_STYLE, style & !(WS_OVERLAPPEDWINDOW as i32));
            let area = monitor.rcMonitor;
            let [width, height] = [area.right - area.left, area.bottom - area.top];
            SetWindowPos(handle, HWND_TOP, area.left, area.top, width, height, SWP_FRAMECHANGED);
        } else if let Some((style, place)) = WINDOWED.take() {
            SetWindowLongW(handle, GWL_STYLE, style);
            SetWindowPlacement(handle, &place);
            SetWindowPos(handle, null_mut(), 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_gets_its_american_position() {
        let positions = [b'A', b'Q', b'Z', b'M', b'5', b'\r'].map(|key| us_position(key.into()));
        assert_eq!(positions, [Some(0x1e), Some(0x10), Some(0x2c), Some(0x32), Some(0x06), None]);
    }
}
