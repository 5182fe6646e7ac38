//! What the program has to tell the user.

use std::time::{Duration, Instant};

use super::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

pub struct Message {
    pub severity: Severity,
    pub text: String,
    /// Commands that the user may want now, with the labels of their buttons.
    pub offers: &'static [(Command, &'static str)],
    expires: Instant,
}

#[derive(Default)]
pub struct Messages(Vec<Message>);

impl Messages {
    pub fn post(&mut self, severity: Severity, text: impl Into<String>) {
        self.offer(severity, text, &[]);
    }

    pub fn offer(&mut self, severity: Severity, text: impl Into<String>, offers: &'static [(Command, &'static str)]) {
        const MAX_SHOWN: usize = 3;
        let text = text.into();
        // A message stays longer the more there is to read or to decide.
        let seconds = match severity {
            _ if !offers.is_empty() => 120,
            Severity::Note => 1 + text.len() as u64 / 16,
            Severity::Warning | Severity::Error => 3 + text.len() as u64 / 6,
        };
        self.0.retain(|message| message.severity != Severity::Note && message.text != text);
        if self.0.len() == MAX_SHOWN {
            self.0.remove(0);
        }
        self.0.push(Message { severity, text, offers, expires: Instant::now() + Duration::from_secs(seconds.max(2)) });
    }

    pub fn current(&mut self) -> &[Message] {
        self.0.retain(|message| message.expires > Instant::now());
        &self.0
    }

    /// Removes the messages that offer a command that is no longer of use.
    pub fn withdraw(&mut self, is_spent: impl Fn(Command) -> bool) {
        self.0.retain(|message| !message.offers.iter().any(|&(command, _)| is_spent(command)));
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
