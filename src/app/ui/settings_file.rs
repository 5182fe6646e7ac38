//! Keeping the settings in a file that several windows share.

use std::path::{Path, PathBuf};

use lifescope::folders::Folders;
use lifescope::format::{lock_beside, read_json, set_aside, write_json};
use lifescope::{Error, Message};
use serde_json::{Value, json};

use super::keymap::Keymap;
use super::messages::{Messages, Severity};
use super::settings::{MAX_RECENT_FILES, Settings, VERSION};

pub struct SettingsFile {
    path: Option<PathBuf>,
    saved: Settings,
}

impl SettingsFile {
    pub fn open(folders: Option<&Folders>, messages: &mut Messages) -> (Self, Settings) {
        let mut path = folders.map(|folders| folders.config.join("settings.json"));
        let settings = path.as_deref().map_or(Ok(Settings::default()), read).unwrap_or_else(|cause| {
            let kept = path.as_deref().and_then(|path| set_aside(path).ok());
            let fate = kept
                .as_ref()
                .map_or(message!("file-left-alone"), |kept| message!("file-set-aside", kept = kept.display()));
            messages.post(Severity::Warning, message!("settings-unreadable", cause, fate));
            if kept.is_none() {
                path = None;
            }
            Settings::default()
        });
        (Self { path, saved: settings.clone() }, settings)
    }

    pub fn save_if_changed(&mut self, settings: &Settings, messages: &mut Messages) {
        let Some(path) = &self.path else { return };
        if *settings == self.saved {
            return;
        }
        let before = std::mem::replace(&mut self.saved, settings.clone());
        if let Err(error) = write_changes(path, &before, settings) {
            messages.post(Severity::Warning, tr!("settings-will-not-be-kept", path = error.in_file(path.display())));
            self.path = None;
        }
    }
}

fn read(path: &Path) -> Result<Settings, Message> {
    match read_json(path).map_err(Message::of)?.unwrap_or_default() {
        mut settings @ Settings { version: VERSION, .. } => {
            Keymap::migrate(&mut settings.keys);
            Ok(settings)
        }
        _ => Err(message!("settings-too-new")),
    }
}

/// Merges this window's changes into the file, so that changes made by other windows are kept.
fn write_changes(path: &Path, before: &Settings, now: &Settings) -> Result<(), Error> {
    let _lock = lock_beside(path)?;
    let stored = read(path).map_err(std::io::Error::other)?;
    let mut merged = json!(stored);
    apply_changes(&mut merged, &json!(before), &json!(now));
    let mut merged: Settings = serde_json::from_value(merged).map_err(std::io::Error::from)?;
    merged.recent_files = merge_recent(&stored.recent_files, &before.recent_files, &now.recent_files);
    merged.recent_scripts = merge_recent(&stored.recent_scripts, &before.recent_scripts, &now.recent_scripts);
    write_json(path, &merged)
}

fn apply_changes(stored: &mut Value, before: &Value, now: &Value) {
    match (stored, before, now) {
        _ if before == now => {}
        (Value::Object(stored), Value::Object(before), Value::Object(now)) => {
            stored.retain(|key, _| now.contains_key(key) || !before.contains_key(key));
            for (key, value) in now.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
                apply_changes(stored.entry(key).or_insert(Value::Null), before.get(key).unwrap_or(&Value::Null), value);
            }
        }
        (stored, ..) => *stored = now.clone(),
    }
}

/// Merges a list of recent files: first the files that this window has used since it last saved, and then the rest of
/// the stored list.
fn merge_recent(stored: &[PathBuf], before: &[PathBuf], now: &[PathBuf]) -> Vec<PathBuf> {
    let is_unused_from = |place: &usize| {
        let (used, rest) = now.split_at(*place);
        rest.iter().eq(before.iter().filter(|path| !used.contains(path)).take(rest.len()))
    };
    let used = &now[..(0..now.len()).find(is_unused_from).unwrap_or(now.len())];
    used.iter().chain(stored.iter().filter(|path| !used.contains(path))).take(MAX_RECENT_FILES).cloned().collect()
}
