//! What the window keeps about the script that is running.

use std::path::PathBuf;

use super::ScriptRun;
use crate::ui::tab::TabId;
use crate::ui::widgets::file_name;

/// A script that is running or about to start. Meanwhile the user can look at the patterns but not change them.
pub struct ActiveScript {
    pub path: PathBuf,
    /// The script's thread. This is `None` until every tab has finished what it was doing.
    pub run: Option<ScriptRun>,
    /// The tabs that were open when the script started, except those whose layers it has deleted.
    pub users_tabs: Vec<TabId>,
    /// The tabs that the script has added.
    pub own_tabs: Vec<TabId>,
    pub is_asking: bool,
}

impl ActiveScript {
    /// Returns the script's file name and the last status line that it showed.
    pub fn caption(&self) -> [String; 2] {
        let status = self.run.as_ref().map(|run| run.mailbox().status.0.clone());
        [file_name(&self.path), status.unwrap_or_default()]
    }
}
