//! What the program has to tell the user.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

pub struct Message {
    pub severity: Severity,
    pub text: String,
    expires: Instant,
}

#[derive(Default)]
pub struct Messages(Vec<Message>);

impl Messages {
    pub fn post(&mut self, severity: Severity, text: impl Into<String>) {
        const MAX_SHOWN: usize = 3;
        let text = text.into();
        // A warning or an error stays longer the more there is to read.
        let seconds = if severity == Severity::Note { 2 } else { 3 + text.len() as u64 / 6 };
        self.0.retain(|message| message.severity != Severity::Note && message.text != text);
        if self.0.len() == MAX_SHOWN {
            self.0.remove(0);
        }
        self.0.push(Message { severity, text, expires: Instant::now() + Duration::from_secs(seconds) });
    }

    pub fn current(&mut self) -> &[Message] {
        self.0.retain(|message| message.expires > Instant::now());
        &self.0
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
