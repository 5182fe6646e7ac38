//! What the window keeps about the script that is running.

use std::collections::HashMap;
use std::path::PathBuf;

use num_bigint::BigUint;

use super::ScriptRun;
use crate::document::Gesture;
use crate::ui::tab::TabId;
use crate::ui::widgets::file_name;

/// While there is one, the user can look at the patterns but not change them.
pub struct ActiveScript {
    pub path: PathBuf,
    /// It starts once every tab has finished what it was doing.
    pub started: Option<(ScriptRun, ShownLayers)>,
    pub is_asking: bool,
}

impl ActiveScript {
    /// Its name, and the last line that it showed.
    pub fn caption(&self) -> [String; 2] {
        let status = self.started.as_ref().map(|(run, _)| run.exchange().status.0.clone());
        [file_name(&self.path), status.unwrap_or_default()]
    }
}

/// What the tabs show of the layers, so that only changes are passed on.
pub struct ShownLayers {
    pub by_id: HashMap<u64, ShownLayer>,
    pub gesture: Gesture,
}

pub struct ShownLayer {
    pub tab: TabId,
    pub version: Option<u64>,
    pub step: Option<BigUint>,
    /// Whether the tab was open before the script began.
    pub is_users: bool,
    /// The version that the script began with, if that had unsaved edits.
    pub unsaved_version: Option<u64>,
}
