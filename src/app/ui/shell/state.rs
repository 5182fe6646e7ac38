//! What the window holds.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use lifescope::folders::Folders;
use lifescope::workspace::Workspace;
use lifescope::{Options, Result, Universe};

use super::pointing::Pointing;
use crate::document::{Action, Clipboard, Document, DocumentGroup, Post, SharedDocument};
use crate::ui::browser::Browser;
use crate::ui::dialogs::{Dialog, ExportChoices};
use crate::ui::file_purpose::{ChosenPath, FileQuestion, ShowFileDialog};
use crate::ui::keymap::{Focus, Keymap};
use crate::ui::languages::Languages;
use crate::ui::messages::Messages;
use crate::ui::panels::{Inspector, RuleBar, TimeBar};
use crate::ui::scripts::{ActiveScript, ScriptOutput};
use crate::ui::search::SearchPanel;
use crate::ui::settings::{LEAST_MEMORY_BYTES, Settings};
use crate::ui::settings_file::SettingsFile;
use crate::ui::tab::{ClosedTabs, Split, StoredTab, Tab};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PlaceWish {
    /// Go this many places on in the list.
    Go(isize),
    /// Show another place in the second of two views.
    SecondView,
}

pub struct App {
    /// The tab that commands go to.
    pub tab: Tab,
    /// The other tabs. The one that was current most recently is at the end.
    pub background: Vec<Tab>,
    pub split: Split,
    pub browser: Browser,
    pub(super) pointing: Pointing,
    pub soup_search: SearchPanel,
    pub messages: Messages,
    pub settings: Settings,
    pub keymap: Keymap,
    pub is_full_screen: bool,
    pub has_quit: bool,
    pub script: Option<ActiveScript>,
    pub script_output: ScriptOutput,
    pub(super) script_folder: Option<PathBuf>,
    pub(super) languages: Languages,
    pub(super) settings_file: SettingsFile,
    pub(super) universe: Universe,
    pub(super) group: Arc<DocumentGroup>,
    pub(super) recovery_folder: Option<PathBuf>,
    pub(super) closed_tabs: Option<ClosedTabs>,
    pub inspector: Inspector,
    pub(super) time_bar: TimeBar,
    pub(super) rule_bar: RuleBar,
    /// What is to be done with the places, once they have been found.
    pub(super) wish: Option<PlaceWish>,
    pub(super) pasted_post: Option<Post>,
    pub(super) dialog: Option<Dialog>,
    pub(super) export: ExportChoices,
    pub(super) show_file_dialog: ShowFileDialog,
    /// The system's file dialog while it is open.
    pub(super) file_dialog: Option<(ChosenPath, FileQuestion)>,
    /// The question that the last file dialog left without a path, kept so that the user can type one.
    pub(super) unanswered: Option<FileQuestion>,
    /// The seed of the next random fill.
    pub(super) seed: u64,
    /// What had the keyboard when the last frame ended.
    pub(super) focus: Focus,
    /// Text to put on the clipboard at the end of this frame.
    pub(super) to_copy: Option<String>,
}

impl App {
    /// Creates the interface, restores the last run's tabs, and opens `path` if it is given. With no `folders`, nothing
    /// is kept from one start to the next.
    pub fn new(
        options: &Options,
        path: Option<PathBuf>,
        folders: Option<&Folders>,
        clipboard: Box<dyn Clipboard>,
        show_file_dialog: ShowFileDialog,
        mut languages: Languages,
    ) -> Result<Self> {
        let mut messages = Messages::default();
        let (settings_file, settings) = SettingsFile::open(folders, &mut messages);
        languages.apply(settings.language, &mut messages);
        let limited = options.clone().or(settings.memory_bytes.map(|it| it.max(LEAST_MEMORY_BYTES)), settings.threads);
        // The first tab ignores the given rule when a file is to be opened, since only that file may define it.
        let empty = if path.is_some() { limited.without_rule() } else { limited }.empty()?;
        let universe = empty.universe().clone();
        // The library has memory of its own, for its list, its facts and its pictures. The window's part is for what the tabs keep
        // beside their cells: pictures, charts, undo lists, copied text and an automatic save.
        let library_bytes = (universe.limit_bytes() / 8).min(384 << 20);
        let window_bytes = (universe.limit_bytes() / 6).min(128 << 20);
        // The library and a soup search are universes, and each may work in a margin beyond its own limit.
        let margins = 2 * Universe::LEAST_MARGIN_BYTES;
        universe.split_off((library_bytes + window_bytes + margins).min(universe.limit_bytes() / 2))?;
        let threads = NonZeroUsize::new(universe.threads()).unwrap_or(NonZeroUsize::MIN);
        let group = DocumentGroup::new(clipboard, options.resolver().clone(), folders.map(Folders::rules));
        let recovery_folder = folders.map(Folders::recovery);
        let stored_tabs = recovery_folder.as_deref().map(StoredTab::all).unwrap_or_default();
        let mut tab = Tab::new(SharedDocument::new(Document::new(Workspace::of(empty), &group)))?;
        if let Some(folder) = &recovery_folder {
            tab.save_automatically_in(folder, &mut messages);
        }
        tab.shows_welcome = stored_tabs.is_empty();
        let mut app = Self {
            tab,
            background: Vec::new(),
            split: Split::default(),
            dialog: None,
            browser: Browser::new(folders, &Options::new().threads(threads), library_bytes)?,
            pointing: Pointing::default(),
            soup_search: SearchPanel::new(&universe, folders.map(Folders::searches)),
            messages,
            keymap: Keymap::new(&settings.keys),
            settings,
            is_full_screen: false,
            has_quit: false,
            script: None,
            script_output: ScriptOutput::default(),
            script_folder: folders.map(Folders::scripts),
            languages,
            settings_file,
            universe,
            group,
            recovery_folder,
            closed_tabs: folders.map(ClosedTabs::of),
            inspector: Inspector::default(),
            time_bar: TimeBar::default(),
            rule_bar: RuleBar::default(),
            wish: None,
            pasted_post: None,
            export: ExportChoices::default(),
            show_file_dialog,
            file_dialog: None,
            unanswered: None,
            seed: fresh_seed(),
            focus: Focus::Canvas,
            to_copy: None,
        };
        // After a crash, ask before opening the stored tabs, since one of their patterns may have caused it.
        if stored_tabs.iter().all(|stored| stored.record.was_closed) {
            app.restore(stored_tabs);
        } else {
            app.dialog = Some(Dialog::Recover(stored_tabs));
        }
        if let Some(path) = path {
            app.open(Action::Open { path, rule: options.named_rule().cloned() });
        }
        Ok(app)
    }
}

/// A seed that is short enough to remember and type.
pub(super) fn fresh_seed() -> u64 {
    fastrand::u64(..1_000_000)
}
