//! The tabs that were closed last. They are kept on disk, so they take no memory and outlast the window.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, TryRecvError};

use lifescope::Error;
use lifescope::folders::Folders;

use super::recovery::Recovery;
use super::stored::{StoredTab, TabFiles};
use crate::ui::messages::{Messages, Severity};

const MOST_KEPT: usize = 20;

pub struct ClosedTabs {
    folder: PathBuf,
    /// A channel for each closed tab whose last save is still being written.
    saving: VecDeque<Receiver<Result<(), Error>>>,
    pub has_any: bool,
}

impl ClosedTabs {
    pub fn of(folders: &Folders) -> Self {
        let folder = folders.closed_tabs();
        Self { has_any: !StoredTab::all(&folder).is_empty(), folder, saving: VecDeque::new() }
    }

    pub(super) fn add(&mut self, recovery: Recovery) {
        self.saving.push_back(recovery.move_to(&self.folder));
        self.has_any = true;
    }

    /// Reports the saves that failed, and drops the oldest tabs. With `waits`, blocks until every save has finished.
    pub fn poll(&mut self, waits: bool, messages: &mut Messages) {
        while let Some(outcomes) = self.saving.front() {
            match if waits { outcomes.recv().map_err(TryRecvError::from) } else { outcomes.try_recv() } {
                Ok(Ok(())) => {}
                Ok(Err(error)) => messages.post(Severity::Warning, tr!("closed-tab-not-kept", error)),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    self.saving.pop_front();
                    let tabs = StoredTab::all(&self.folder);
                    self.has_any = !tabs.is_empty() || !self.saving.is_empty();
                    tabs.into_iter().rev().skip(MOST_KEPT).for_each(StoredTab::discard);
                }
            }
        }
    }

    /// Takes the tab that was closed last, and moves its files back to `recovery_folder`, among the open tabs' files.
    pub fn take_last(&mut self, recovery_folder: &Path, messages: &mut Messages) -> std::io::Result<Option<StoredTab>> {
        self.poll(true, messages);
        let mut tabs = StoredTab::all(&self.folder);
        self.has_any = tabs.len() > 1;
        tabs.pop()
            .map(|StoredTab { files, record }| {
                Ok(StoredTab { files: files.move_to(TabFiles::create(recovery_folder)?)?, record })
            })
            .transpose()
    }
}
