//! What the window keeps about the script that is running.

use std::path::PathBuf;

use super::ScriptRun;
use crate::ui::tab::TabId;
use crate::ui::widgets::file_name;

/// While there is one, the user can look at the patterns but not change them.
pub struct ActiveScript {
    pub path: PathBuf,
    /// It starts once every tab has finished what it was doing.
    pub run: Option<ScriptRun>,
    /// The tabs that were open when it started, and whose layers it has not deleted.
    pub users_tabs: Vec<TabId>,
    /// The tabs that it has added.
    pub own_tabs: Vec<TabId>,
    pub is_asking: bool,
}

impl ActiveScript {
    /// Its name, and the last line that it showed.
    pub fn caption(&self) -> [String; 2] {
        let status = self.run.as_ref().map(|run| run.exchange().status.0.clone());
        [file_name(&self.path), status.unwrap_or_default()]
    }
}
