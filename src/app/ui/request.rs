//! What the user asks for. Panels and dialogs hand these back, and the shell carries them out.

use std::path::PathBuf;

use lifescope::workspace::Speed;
use lifescope::{Bounds, IdentifyOptions, Point, UnitCell, Velocity};
use num_bigint::BigUint;

use super::command::Command;
use super::file_purpose::FilePurpose;
use super::tab::{CloseReason, StoredTab, TabId};
use crate::document::{Action, Destination};

pub enum Request {
    Command(Command),
    Action(Action),
    Travel(Destination),
    SetSpeed(Speed),
    SetStepSize(BigUint),
    Identify(IdentifyOptions),
    /// Moves the floating paste, or else the selected cells.
    MoveBy(Point),
    SelectTab(TabId),
    CloseTab(TabId),
    CloseInspector,
    /// Flies to the place that has this index in the tab's list.
    VisitPlace(usize),
    DeclineTour,
    VisitBookmark(usize),
    /// Opens the comments, ready for a name to be typed.
    EditName,
    DismissMessages,
    UseInstalledRule(String),
    /// Opens the rule's editor, at the arrangements around a live cell or a dead one.
    EditTransitions {
        is_alive: bool,
    },
    CancelJob,
    /// Selects the pencil, with this cell state.
    DrawWith(u8),
    LookAt(Point),
    Fit(Bounds),
    Follow(Option<Velocity>),
    /// Opens a pattern's file. If the path is a folder or an archive, it is added to the library instead.
    OpenFile(PathBuf),
    /// Opens a library pattern. The next library pattern reuses its tab, unless the user works in that tab or leaves
    /// it.
    OpenFromLibrary(String),
    StampFromLibrary(String),
    TourFromLibrary(String),
    CloseWelcome,
    Metafy(Box<UnitCell>),
    /// Opens the gallery at the entry of this name.
    ShowEntry(String),
    /// Opens the glossary at the term with this index.
    ShowTerm(usize),
    /// Goes to the next object of the census entry with this index.
    VisitObject(usize),
    ShowFileDialog(FilePurpose),
    UsePath(PathBuf, FilePurpose),
    /// Asks the user to type the path that the last file dialog did not give.
    TypePath,
    /// Saves the tab, though its file has changed on disk.
    SaveOver(PathBuf),
    /// Saves the present generation, though the tour starts before it.
    SaveThisGeneration(PathBuf),
    CloseWithoutSaving(CloseReason),
    SaveAndClose(FilePurpose, CloseReason),
    Recover(Vec<StoredTab>),
    DiscardRecovery(Vec<StoredTab>),
    RunScript(PathBuf),
    /// Answers the running script's question.
    Answer(String),
}

impl Request {
    /// Whether the request may go ahead while a script runs. Commands and paths pass here, and are checked individually
    /// when they are carried out.
    pub fn is_allowed_during_script(&self) -> bool {
        use Request::*;
        matches!(
            self,
            Command(_)
                | UsePath(..)
                | Answer(_)
                | LookAt(_)
                | Fit(_)
                | VisitPlace(_)
                | CloseInspector
                | DismissMessages
                | CancelJob
        )
    }
}
