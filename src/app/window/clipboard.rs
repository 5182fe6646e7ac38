//! The desktop's clipboard.

use crate::document::Clipboard;

/// The system's clipboard, through arboard. miniquad's works only on the main thread and crashes on large texts.
pub struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    pub fn connect() -> Self {
        Self(arboard::Clipboard::new().ok())
    }
}

impl Clipboard for SystemClipboard {
    fn text(&mut self) -> Option<String> {
        self.0.as_mut()?.get_text().ok()
    }

    fn set_text(&mut self, text: &str) -> bool {
        self.0.as_mut().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}
