//! Asking for a script to be run, and answering it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::App;
use crate::ui::messages::Severity;
use crate::ui::scripts::{ActiveScript, scripts_in};

impl App {
    pub(super) fn run_script(&mut self, path: PathBuf) {
        if self.refuse_if_script_runs() {
            return;
        }
        self.finish_typing();
        self.tab.canvas.tools.finish_drag(&mut self.tab.document);
        for tab in self.tabs_mut() {
            tab.document.worker.pause();
            tab.document.refresh();
        }
        self.settings.remember_script(&path);
        self.messages.clear();
        self.script_output.text.clear();
        self.script =
            Some(ActiveScript { path, run: None, users_tabs: Vec::new(), own_tabs: Vec::new(), is_asking: false });
    }

    /// The recent scripts, those that have keys, and those in the user's folder.
    pub(super) fn known_scripts(&self) -> BTreeSet<PathBuf> {
        let known = self.settings.recent_scripts.iter().chain(self.settings.script_keys.values()).cloned();
        known.chain(self.script_folder.as_deref().into_iter().flat_map(scripts_in)).collect()
    }

    /// Returns whether a script is running, and if so tells the user to stop it first.
    pub(super) fn refuse_if_script_runs(&mut self) -> bool {
        if self.script.is_some() {
            self.messages.post(Severity::Note, tr!("stop-the-script-first"));
        }
        self.script.is_some()
    }

    pub(super) fn answer_script(&mut self, answer: Option<String>) {
        if let Some(ActiveScript { run: Some(run), is_asking: is_asking @ true, .. }) = &mut self.script {
            *is_asking = false;
            run.answer(answer);
        }
    }
}
