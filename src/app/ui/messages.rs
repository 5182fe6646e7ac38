//! What the program has to tell the user.

use std::fmt::Display;
use std::time::{Duration, Instant};

use lifescope::Message;

use super::command::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Note,
    Warning,
    Error,
}

pub struct Notice {
    pub severity: Severity,
    pub text: Message,
    /// Commands that the user may want now, with the labels of their buttons.
    pub offers: Vec<(Command, &'static str)>,
    /// Whether the notice has a button for typing a path, which is offered when a file dialog gives none.
    pub offers_typing: bool,
    expires: Instant,
}

impl Notice {
    pub fn has_buttons(&self) -> bool {
        !self.offers.is_empty() || self.offers_typing
    }
}

#[derive(Default)]
pub struct Messages(Vec<Notice>);

impl Messages {
    pub fn post(&mut self, severity: Severity, text: impl Display) {
        self.offer(severity, text, &[]);
    }

    pub fn offer(&mut self, severity: Severity, text: impl Display, offers: &[(Command, &'static str)]) {
        const MAX_SHOWN: usize = 3;
        let length = text.to_string().len() as u64;
        let text = Message::of(text);
        // A message stays longer the more there is to read or to decide.
        let seconds = match severity {
            _ if !offers.is_empty() => 120,
            Severity::Note => 1 + length / 16,
            Severity::Warning | Severity::Error => 3 + length / 6,
        };
        self.0.retain(|message| message.severity != Severity::Note && message.text != text);
        if self.0.len() == MAX_SHOWN {
            self.0.remove(0);
        }
        self.0.push(Notice {
            severity,
            text,
            offers: offers.into(),
            offers_typing: false,
            expires: Instant::now() + Duration::from_secs(seconds.max(2)),
        });
    }

    pub fn offer_typing(&mut self, text: &str) {
        self.post(Severity::Note, text);
        if let Some(notice) = self.0.last_mut() {
            notice.offers_typing = true;
            notice.expires = Instant::now() + Duration::from_secs(20);
        }
    }

    pub fn withdraw_typing(&mut self) {
        self.0.retain(|message| !message.offers_typing);
    }

    pub fn current(&mut self) -> &[Notice] {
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
