//! The desktop's clipboard.
//!
//! In every frame in which Ctrl+C or Ctrl+X is down, macroquad's own interface, which cannot be switched
//! off, puts an empty text there. So the text is remembered, whoever put it there, and is put back afterwards.

use std::sync::Arc;

use macroquad::input::{KeyCode, is_key_down, is_key_pressed};
use parking_lot::Mutex;

use crate::document::Clipboard;

/// On X11, the notice that we lost the clipboard may arrive after the first attempt, and undo it.
const ATTEMPTS: u8 = 2;

/// miniquad has a clipboard too, but it works only on the main thread and crashes on large texts.
pub struct SystemClipboard {
    system: Option<arboard::Clipboard>,
    shared: Arc<Mutex<LastCopy>>,
}

#[derive(Default)]
struct LastCopy {
    text: String,
    /// While any are left, macroquad owns the system's clipboard, and reading it would wait on our own main thread.
    attempts_left: u8,
    /// How often this program has set the text.
    copies: u64,
    is_reading: bool,
}

impl SystemClipboard {
    /// One for the window's thread and one for the worker's.
    pub fn pair() -> [Self; 2] {
        let shared = Arc::default();
        [(); 2].map(|()| Self { system: arboard::Clipboard::new().ok(), shared: Arc::clone(&shared) })
    }

    /// Reads what another program may have copied. That program may be slow to answer, so it is asked on another thread.
    pub fn remember_in_background(&self) {
        let (shared, mut last) = (Arc::clone(&self.shared), self.shared.lock());
        let copies = last.copies;
        let read = move || {
            let text = arboard::Clipboard::new().and_then(|mut system| system.get_text());
            let mut last = shared.lock();
            last.is_reading = false;
            // An empty text is macroquad's.
            if let Some(text) = text.ok().filter(|text| !text.is_empty() && last.copies == copies) {
                last.text = text;
            }
        };
        if !last.is_reading && last.attempts_left == 0 {
            last.is_reading = std::thread::Builder::new().name("clipboard".into()).spawn(read).is_ok();
        }
    }

    /// To be called at the start of each frame.
    pub fn restore_if_overwritten(&mut self) {
        let is_overwritten = [KeyCode::LeftControl, KeyCode::RightControl].into_iter().any(is_key_down)
            && [KeyCode::C, KeyCode::X].into_iter().any(|key| is_key_down(key) || is_key_pressed(key));
        let mut shared = self.shared.lock();
        if is_overwritten {
            shared.attempts_left = ATTEMPTS;
        } else if let Some((system, left)) = self.system.as_mut().zip(shared.attempts_left.checked_sub(1)) {
            shared.attempts_left = left;
            let _ = system.set_text(&shared.text);
        }
    }
}

impl Clipboard for SystemClipboard {
    fn text(&mut self) -> Option<String> {
        let own = Some(self.shared.lock()).filter(|shared| shared.attempts_left > 0).map(|it| it.text.clone());
        own.or_else(|| self.system.as_mut()?.get_text().ok())
    }

    fn set_text(&mut self, text: &str) -> bool {
        let mut last = self.shared.lock();
        (last.text, last.copies) = (text.into(), last.copies + 1);
        drop(last);
        self.system.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}
