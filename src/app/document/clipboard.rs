//! What a document needs of a clipboard.

/// The system's clipboard.
pub trait Clipboard: Send {
    fn text(&mut self) -> Option<String>;
    /// Puts text on the clipboard, and returns whether the system accepted it.
    fn set_text(&mut self, text: &str) -> bool;

    /// The most text that a copy may make. Clipboard managers and the programs that paste begin to fail above this.
    fn most_bytes(&self) -> usize {
        15_000_000
    }
}

/// A clipboard that no other program shares.
impl Clipboard for Option<String> {
    fn text(&mut self) -> Option<String> {
        self.clone()
    }

    fn set_text(&mut self, text: &str) -> bool {
        *self = Some(text.into());
        true
    }
}
