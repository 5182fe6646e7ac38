//! What the window holds.

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use crate::app::browser::Browser;
use crate::app::dialogs::{Dialog, ExportChoices};
use crate::app::file_purpose::{ChosenPath, FilePurpose, ShowFileDialog};
use crate::app::keymap::{Focus, Keymap};
use crate::app::messages::Messages;
use crate::app::panels::{ControlPanel, Scrubber, SpeedMeter};
use crate::app::settings::{Settings, SettingsFile};
use crate::app::tab::Tab;
use crate::document::{Action, Clipboard, Document};
use crate::error::Result;
use crate::folders::Folders;
use crate::options::Options;
use crate::rule::RuleResolver;

pub struct App {
    pub tab: Tab,
    pub browser: Browser,
    pub messages: Messages,
    pub settings: Settings,
    pub keymap: Keymap,
    pub is_full_screen: bool,
    pub has_quit: bool,
    pub(super) settings_file: SettingsFile,
    pub(super) resolver: RuleResolver,
    pub(super) controls: ControlPanel,
    pub(super) scrubber: Scrubber,
    pub(super) speed_meter: SpeedMeter,
    pub(super) dialog: Option<Dialog>,
    pub(super) export: ExportChoices,
    pub(super) show_file_dialog: ShowFileDialog,
    /// The system's file dialog, while it is open.
    pub(super) file_dialog: Option<(ChosenPath, FilePurpose)>,
    /// The seed of the next random fill.
    pub(super) seed: u64,
    /// What had the keyboard when the last frame ended.
    pub(super) focus: Focus,
    /// Text for the clipboard.
    pub(super) to_copy: Option<String>,
    #[cfg(test)]
    pub performed: Vec<crate::app::command::Command>,
}

impl App {
    /// With no `folders`, nothing is kept from one start to the next.
    pub fn new(
        options: &Options,
        path: Option<PathBuf>,
        folders: Option<&Folders>,
        clipboard: Box<dyn Clipboard>,
        show_file_dialog: ShowFileDialog,
    ) -> Result<Self> {
        let (empty, mut messages) = (options.empty()?, Messages::default());
        let limit_bytes = empty.tree.store().budget().limit_bytes();
        let (settings_file, settings) = SettingsFile::open(folders, &mut messages);
        let document = Document::new(empty, clipboard).with_resolver(options.resolver.clone());
        let mut tab = Tab::new(document, folders.map(Folders::recovery).as_deref(), &mut messages)?;
        if let Some(path) = path {
            tab.document.send(Action::Open { path, rule: options.chosen_rule().cloned() });
        }
        Ok(Self {
            dialog: tab.find_orphan().map(Dialog::Recover),
            tab,
            browser: Browser::new(folders, limit_bytes)?,
            messages,
            settings,
            keymap: Keymap::default(),
            is_full_screen: false,
            has_quit: false,
            settings_file,
            resolver: options.resolver.clone(),
            controls: ControlPanel::default(),
            scrubber: Scrubber::default(),
            speed_meter: SpeedMeter::default(),
            export: ExportChoices::default(),
            show_file_dialog,
            file_dialog: None,
            seed: fresh_seed(),
            focus: Focus::Canvas,
            to_copy: None,
            #[cfg(test)]
            performed: Vec::new(),
        })
    }
}

/// Short enough to remember and type.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000
}
