//! Dialogs. One is open at a time, and Escape or a click outside closes it.

mod bindings;
mod coordinates;
mod export;
mod fill;
mod follow;
mod number;
mod palette;
mod path;
mod preferences;
mod prompt;
mod question;
mod reference;
mod script_keys;
mod transitions;
mod unit_cell;
mod unsaved;

use std::path::PathBuf;

use egui::{Frame, Modal, Ui};
use lifescope::film::ImageFormat;
use lifescope::library::Collections;
use lifescope::rule::RuleResolver;

pub use coordinates::CellEntry;
pub use export::ExportChoices;
pub use follow::VelocityEntry;
pub use number::{NumberEntry, NumberPurpose};
pub use palette::CommandPalette;
pub use path::PathEntry;
pub use preferences::Preferences;
pub use prompt::Prompt;
pub use question::QuestionEntry;
pub use script_keys::ScriptKeys;
pub use unit_cell::UnitCellEntry;

use super::file_purpose::FilePurpose;
use super::help::Help;
use super::keymap::Keymap;
use super::request::Request;
use super::settings::Settings;
use super::tab::{CloseReason, StoredTab, Tab};
use crate::ui::languages::Languages;
use crate::ui::theme::UiTheme;

pub enum Dialog {
    Unsaved(CloseReason),
    Recover(Vec<StoredTab>),
    ChangedOnDisk(PathBuf, FilePurpose),
    TourStartsEarlier(PathBuf),
    Path(PathEntry),
    Cell(CellEntry),
    Number(NumberEntry),
    Prompt(Prompt),
    RandomFill,
    Palette(CommandPalette),
    Transitions { is_alive: bool },
    Preferences(Preferences),
    Follow(VelocityEntry),
    Export(ImageFormat),
    Keys,
    Help(Box<Help>),
    Question(QuestionEntry),
    ScriptKeys(ScriptKeys),
    UnitCell(UnitCellEntry),
}

/// Everything that any dialog shows or changes. Each dialog is passed only the parts that it needs.
pub struct DialogContext<'a> {
    pub tab: &'a Tab,
    pub keymap: &'a Keymap,
    pub languages: &'a Languages,
    pub resolver: &'a RuleResolver,
    pub collections: Option<&'a Collections>,
    pub settings: &'a mut Settings,
    pub export: &'a mut ExportChoices,
    pub seed: &'a mut u64,
}

impl Dialog {
    /// Shows the dialog for one frame, and hands it back if it is to stay open.
    pub fn show(self, ctx: &egui::Context, requests: &mut Vec<Request>, context: DialogContext) -> Option<Self> {
        let (title, width) = self.title_and_width();
        // A stray click must not call off a save.
        let needs_answer = matches!(self, Self::ChangedOnDisk(..) | Self::TourStartsEarlier(_));
        let modal = Modal::new(egui::Id::unique(title)).frame(Frame::popup(&ctx.global_style()).inner_margin(16)).show(
            ctx,
            |ui| {
                ui.set_width(f32::min(width, ctx.content_rect().width() - 60.0).max(100.0));
                ui.heading(title);
                ui.add_space(4.0);
                self.contents(ui, requests, context)
            },
        );
        if modal.should_close() && !(needs_answer && modal.backdrop_response.clicked()) {
            return None;
        }
        modal.inner
    }

    fn title_and_width(&self) -> (&'static str, f32) {
        match self {
            Self::Unsaved(_) => (tr!("save-your-edits"), 480.0),
            Self::ChangedOnDisk(..) => (tr!("replace-changed-file"), 440.0),
            Self::TourStartsEarlier(_) => (tr!("which-generation-to-save"), 520.0),
            Self::Recover(_) => (tr!("recover-unsaved-work"), 380.0),
            Self::Path(entry) if entry.purpose == FilePurpose::Open => (tr!("open-by-path"), 520.0),
            Self::Path(entry) if entry.purpose == FilePurpose::RunScript => (tr!("run-a-script"), 520.0),
            Self::Path(PathEntry { purpose: FilePurpose::ForScript(_), .. }) | Self::Question(_) => {
                (tr!("script"), 520.0)
            }
            Self::ScriptKeys(_) => (tr!("keys-for-scripts"), 520.0),
            Self::Path(entry) if !entry.purpose.is_saving() => (tr!("add-to-the-library"), 520.0),
            Self::Path(_) => (tr!("save-by-path"), 520.0),
            Self::Prompt(prompt) => {
                (if prompt.unopened.is_some() { tr!("open-under-another-rule") } else { tr!("save-to-library") }, 460.0)
            }
            Self::Cell(entry) => {
                (if entry.origin.is_some() { tr!("go-to-coordinates") } else { tr!("move-by") }, 380.0)
            }
            Self::Number(entry) => (entry.texts()[0], 380.0),
            Self::RandomFill => (tr!("random-fill"), 340.0),
            Self::Palette(_) => (tr!("commands"), 440.0),
            Self::Transitions { .. } => (tr!("rule-transitions"), 650.0),
            Self::Preferences(_) => (tr!("preferences"), 560.0),
            Self::Follow(_) => (tr!("follow"), 380.0),
            Self::Export(ImageFormat::Png) => (tr!("export-a-picture"), 460.0),
            Self::Export(_) => (tr!("export-an-animation"), 460.0),
            Self::Help(_) => (tr!("help"), 860.0),
            Self::UnitCell(_) => (tr!("metafy-with-another-cell"), 420.0),
            Self::Keys => (tr!("keys"), 800.0),
        }
    }

    fn contents(self, ui: &mut Ui, requests: &mut Vec<Request>, context: DialogContext) -> Option<Self> {
        let DialogContext { tab, keymap, languages, resolver, collections, settings, export, seed } = context;
        let snapshot = tab.document.snapshot();
        let has_selection = tab.document.selection.is_some();
        match self {
            Self::Unsaved(reason) => unsaved::ask_to_save(ui, requests, reason, tab).map(Self::Unsaved),
            Self::ChangedOnDisk(ref path, purpose) => {
                unsaved::ask_to_replace(ui, requests, path, purpose).then_some(self)
            }
            Self::TourStartsEarlier(ref path) => unsaved::ask_which_generation(ui, requests, path, tab).then_some(self),
            Self::Recover(stored_tabs) => unsaved::ask_to_recover(ui, requests, stored_tabs).map(Self::Recover),
            Self::Path(entry) => entry.show(ui, requests, &snapshot.pattern).map(Self::Path),
            Self::Cell(entry) => entry.show(ui, requests).map(Self::Cell),
            Self::Number(entry) => entry.show(ui, requests).map(Self::Number),
            Self::Prompt(prompt) => prompt.show(ui, requests, resolver, collections).map(Self::Prompt),
            Self::RandomFill => fill::show(ui, requests, settings, seed, has_selection).then_some(self),
            Self::Palette(palette) => palette.show(ui, requests, keymap).map(Self::Palette),
            Self::Transitions { mut is_alive } => {
                transitions::show(ui, requests, snapshot.pattern.rule(), &mut is_alive, settings.theme.ui_colours())
                    .then_some(Self::Transitions { is_alive })
            }
            Self::Preferences(dialog) => {
                dialog.show(ui, settings, keymap, languages, snapshot.pattern.universe()).map(Self::Preferences)
            }
            Self::Follow(entry) => entry.show(ui, requests).map(Self::Follow),
            Self::Export(_) => export.show(ui, requests, tab, settings).then_some(self),
            Self::Question(entry) => entry.show(ui, requests).map(Self::Question),
            Self::ScriptKeys(dialog) => dialog.show(ui, keymap, settings).map(Self::ScriptKeys),
            Self::Help(mut help) => help.show(ui, requests, settings.theme).then_some(Self::Help(help)),
            Self::UnitCell(entry) => entry.show(ui, requests).map(Self::UnitCell),
            Self::Keys => reference::keys(ui, keymap).then_some(self),
        }
    }
}
