//! Typing through an input method, such as Fcitx or IBus, which miniquad never asks.
//!
//! While the user types in a field, the keyboard's focus is on an invisible child of our window. The child's key events
//! arrive on a connection of our own, where Xlib offers each to the input method. Every key therefore goes either to
//! miniquad or through the input method, and never to both.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_ulong};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use egui::Key;
use macroquad::miniquad::KeyMods;
use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, XIMCallback, XKeyEvent, XPointer, Xlib};
use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt as _, InputFocus, Window, WindowClass};

use super::x11::X11Window;
use crate::platform::window::native::Typed;

/// The input method's list of words appears just below the child, which is about as high as a line of text.
const CHILD_HEIGHT: u16 = 24;

/// Whether the input method has ended, in which case Xlib has freed its context.
static HAS_ENDED: AtomicBool = AtomicBool::new(false);

/// A connection to the user's input method. It lasts as long as the program, so its Xlib resources are never freed.
pub struct InputMethod {
    xlib: Xlib,
    display: *mut Display,
    context: XIC,
    child: Window,
    caret: Option<[i32; 2]>,
}

impl InputMethod {
    /// Connects to the user's input method. Returns `None` if there is none, or if it cannot be reached.
    pub fn open(window: &X11Window) -> Option<Self> {
        unsafe extern "C" fn note_end(_: XIM, _: XPointer, _: XPointer) {
            HAS_ENDED.store(true, Relaxed);
        }
        if std::env::var_os("XMODIFIERS").is_none_or(|name| name.is_empty() || name == "@im=none") {
            return None;
        }
        let (xlib, X11Window { connection, id, .. }) = (Xlib::open().ok()?, window);
        let child = connection.generate_id().ok()?;
        let class = WindowClass::INPUT_ONLY;
        connection.create_window(0, child, *id, 0, 0, 1, CHILD_HEIGHT, 0, class, 0, &Default::default()).ok()?;
        connection.map_window(child).ok()?.check().ok()?;
        let child_id = c_ulong::from(child);
        let end = null::<()>();
        // SAFETY: each pointer is checked before it is used, and each list of names and values ends with a null.
        unsafe {
            (xlib.XSetLocaleModifiers)(c"".as_ptr());
            let display = Some((xlib.XOpenDisplay)(null())).filter(|it| !it.is_null())?;
            let method =
                Some((xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut())).filter(|it| !it.is_null())?;
            let on_end = XIMCallback { client_data: null_mut(), callback: Some(note_end) };
            (xlib.XSetIMValues)(method, c"destroyCallback".as_ptr(), &raw const on_end, end);
            let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as c_ulong;
            let context =
                (xlib.XCreateIC)(method, c"inputStyle".as_ptr(), style, c"clientWindow".as_ptr(), child_id, end);
            (xlib.XSelectInput)(display, child_id, xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask);
            (!context.is_null()).then_some(Self { xlib, display, context, child, caret: None })
        }
    }

    pub fn set_caret(&mut self, window: &X11Window, caret: Option<[i32; 2]>) -> Result<(), ReplyError> {
        let connection = &window.connection;
        let caret = if HAS_ENDED.load(Relaxed) { None } else { caret };
        let before = std::mem::replace(&mut self.caret, caret);
        if let Some([x, y]) = caret
            && caret != before
        {
            connection.configure_window(self.child, &ConfigureWindowAux::new().x(x).y(y))?;
        }
        // A window manager gives the focus to the parent whenever the user comes back to it.
        let [from, to] = if caret.is_some() { [window.id, self.child] } else { [self.child, window.id] };
        if caret.or(before).is_some() && connection.get_input_focus()?.reply()?.focus == from {
            connection.set_input_focus(InputFocus::PARENT, to, CURRENT_TIME)?;
        }
        Ok(connection.flush()?)
    }

    pub fn take_typed(&mut self) -> Vec<Typed> {
        let xlib = &self.xlib;
        let mut event = XEvent { pad: [0; 24] };
        let mut typed = Vec::new();
        // SAFETY: the display is open, the context is used only while it exists, and a key press is an `XKeyEvent`.
        unsafe {
            while (xlib.XPending)(self.display) > 0 {
                (xlib.XNextEvent)(self.display, &mut event);
                let is_taken = (xlib.XFilterEvent)(&mut event, 0) != 0;
                match event.get_type() {
                    _ if is_taken || HAS_ENDED.load(Relaxed) => {}
                    xlib::FocusIn => (xlib.XSetICFocus)(self.context),
                    xlib::FocusOut => (xlib.XUnsetICFocus)(self.context),
                    xlib::KeyPress => typed.push(self.look_up(&mut event.key)),
                    _ => {}
                }
            }
        }
        typed
    }

    /// # Safety
    /// The context must still exist.
    unsafe fn look_up(&self, event: &mut XKeyEvent) -> Typed {
        let mut bytes = [0u8; 4096];
        let mut symbol = 0;
        let mut status = 0;
        // SAFETY: the buffer has the length that is passed, and a symbol's name is a static C string.
        let (length, name) = unsafe {
            let (buffer, room) = (bytes.as_mut_ptr().cast(), bytes.len() as i32);
            let length = (self.xlib.Xutf8LookupString)(self.context, event, buffer, room, &mut symbol, &mut status);
            let name = (self.xlib.XKeysymToString)(symbol);
            (length as usize, (!name.is_null()).then(|| CStr::from_ptr(name).to_string_lossy()))
        };
        let key = name.and_then(|name| match name.trim_start_matches("KP_") {
            "BackSpace" => Some(Key::Backspace),
            "ISO_Left_Tab" => Some(Key::Tab),
            "Prior" => Some(Key::PageUp),
            "Next" => Some(Key::PageDown),
            name => Key::from_name(name),
        });
        let masks = [xlib::ShiftMask, xlib::ControlMask, xlib::Mod1Mask, xlib::Mod4Mask];
        let [shift, ctrl, alt, logo] = masks.map(|mask| event.state & mask != 0);
        let text = String::from_utf8_lossy(bytes.get(..length).unwrap_or_default()).into();
        Typed { key, modifiers: KeyMods { shift, ctrl, alt, logo }, text }
    }
}
