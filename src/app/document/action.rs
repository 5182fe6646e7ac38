//! What can be asked of a document, and how it answers.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lifescope::analysis::Repetition;
use lifescope::film::{FilmOptions, Preview};
use lifescope::format::FileStamp;
use lifescope::library::Collections;
use lifescope::locale::Language;
use lifescope::render::StateColours;
use lifescope::rule::ChosenRule;
use lifescope::viewer::Shot;
use lifescope::{Bounds, Comment, Error, IdentifyOptions, Identity, Message, Pattern, Point, Rule, UnitCell};
use num_bigint::{BigInt, BigUint};

use super::error::ActionError;
use super::script_edit::ScriptEdit;
use super::{PasteMode, RandomFill, Revision, Transform, View};
use crate::task::Task;

#[derive(Clone, Debug)]
pub enum Action {
    /// Goes to another generation. Consecutive moves with the same gesture share one undo entry.
    Travel(Destination, Option<Gesture>),
    Edit(Edit),
    Select(Option<Bounds>),
    /// Selects the live cells that are connected to this one.
    SelectObject(Point),
    SelectAll,
    ShrinkSelection,
    Copy,
    /// Copies these cells, with a rectangle around them, whatever is selected.
    CopyCells {
        cells: Box<Pattern>,
        frame: Bounds,
        rule_text: String,
    },
    /// Copies the whole pattern with its comments, to open in this view.
    CopyForForum(Box<Shot>),
    /// Makes the clipboard's cells a floating paste, until [`Edit::Place`] puts them down.
    Paste,
    /// Makes a floating paste of a file or library pattern, which can be placed again and again.
    Stamp(PathBuf),
    CancelPaste,
    /// Drops the history before the present generation.
    MakeStart,
    SetGeneration(BigUint),
    /// Reapplies the later edits that an edit in the past replaced.
    Replay,
    SetComments(Arc<[Comment]>),
    EditScript(Box<ScriptEdit>),
    SetOrigin(Point),
    /// Names the document, until it is saved or another pattern is opened.
    SetTitle(String),
    /// Gives some states colours of their own, until the rule changes or another pattern is opened.
    SetColours(StateColours),
    /// Starts again from an empty generation 0, with no name.
    Clear,
    /// Clears, and then fills the area with random cells.
    ClearAndFill(Bounds, RandomFill),
    /// Opens a pattern, under another rule if one is given, or a workspace. A rule file is installed.
    Open {
        path: PathBuf,
        rule: Option<ChosenRule>,
    },
    OpenClipboard,
    /// Opens a pattern that has been read already, and then gives these warnings.
    OpenPattern(Pattern, Vec<Message>),
    /// Opens this pattern as made of unit cells: the given one, or else the built-in one. Its comments are in that language.
    OpenMetafied(Pattern, Option<Box<UnitCell>>, Language),
    /// Opens an automatically saved workspace, as the file that it stood for.
    Recover {
        workspace: PathBuf,
        path: Option<PathBuf>,
        is_unsaved: bool,
        stamp: Option<FileStamp>,
    },
    /// Saves the document. The name's extension chooses between a pattern and a workspace.
    Save(PathBuf, View),
    /// Saves the generation that the present one follows from, which is the start or the latest edit.
    SaveLatestEdit(PathBuf),
    /// Saves the selected cells, or else all of them, under a title in the user's own library.
    SaveToLibrary(Collections, String),
    /// Starts finding what the selected cells are, as if they were alone, or else what the pattern is.
    Identify(IdentifyOptions),
    /// Goes to the first generation at which the selected area stops repeating. The search starts at the present
    /// generation, or else at the last edit.
    FindChange {
        is_from_now: bool,
    },
    /// Draws the first frame of a picture, or of an animation.
    Preview {
        options: Box<FilmOptions>,
        is_animated: bool,
    },
    Export(PathBuf, Box<FilmOptions>),
    /// Saves the populations that the chart shows.
    ExportChart(PathBuf),
    /// Starts again with this pattern, which is what the file holds if one is given.
    Replace(Pattern, Option<PathBuf>),
    /// Goes back to this pattern if it is in the history. Otherwise the history starts again with it.
    ReturnTo(Pattern),
    /// Sets aside the edits that were made at later generations, so that running on follows from the present cells.
    DropLaterEdits,
    Undo,
    Redo,
    ForgetUndo,
}

/// What an action does to a document, as far as its worker and the window need to know beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// It changes nothing that would be saved.
    Looks,
    /// It changes nothing that would be saved, but it may take long, and a newer request can take its place.
    Previews,
    /// It goes to another generation, which may take long.
    Travels,
    /// It changes the cells, the comments or the history, and stays at the present generation.
    Edits,
    /// It changes the generation as well as the cells, the comments or the history.
    Rewrites,
    /// It puts another pattern in the document, which has no unsaved edits.
    Opens,
    /// It writes a file.
    Saves,
}

impl Action {
    pub fn changes_generation(&self) -> bool {
        self.effect().changes_generation()
    }

    pub(super) fn effect(&self) -> Effect {
        use Action::*;
        match self {
            Select(_) | SelectObject(_) | SelectAll | ShrinkSelection | SetOrigin(_) => Effect::Looks,
            Copy | Paste | Stamp(_) | CancelPaste | Identify(_) | ForgetUndo => Effect::Looks,
            CopyCells { .. } | CopyForForum(_) | SetTitle(_) | SetColours(_) => Effect::Looks,
            Preview { .. } => Effect::Previews,
            Travel(..) | FindChange { .. } => Effect::Travels,
            Edit(_) | SetComments(_) | EditScript(_) | Replay | MakeStart | DropLaterEdits => Effect::Edits,
            ClearAndFill(..) | SetGeneration(_) | Replace(..) | ReturnTo(_) | Undo | Redo => Effect::Rewrites,
            Clear | Open { .. } | OpenClipboard | OpenPattern(..) | OpenMetafied(..) | Recover { .. } => Effect::Opens,
            Save(..) | SaveLatestEdit(_) | SaveToLibrary(..) | Export(..) | ExportChart(_) => Effect::Saves,
        }
    }
}

impl Effect {
    /// Whether the action may change the generation, and so ends a run or a jump.
    pub(super) fn changes_generation(self) -> bool {
        matches!(self, Self::Travels | Self::Rewrites | Self::Opens)
    }

    /// Whether the action may leave the document with unsaved edits.
    pub(super) fn changes_work(self) -> bool {
        matches!(self, Self::Edits | Self::Rewrites)
    }

    /// Whether the action is cancelled when it keeps another waiting.
    pub(super) fn can_be_interrupted(self) -> bool {
        matches!(self, Self::Travels | Self::Previews)
    }
}

#[derive(Clone, Debug)]
pub enum Destination {
    Generation(BigUint),
    /// Relative to the present generation. Going backward stops at the start.
    By(BigInt),
    Start,
    /// The furthest generation reached.
    End,
    PreviousEdit,
    NextEdit,
}

/// A change to the cells or the rule of the present generation.
#[derive(Clone, Debug)]
pub enum Edit {
    Draw {
        cells: Vec<Point>,
        state: u8,
    },
    Cut,
    ClearInside,
    ClearOutside,
    Invert,
    /// Moves the selection and its cells.
    Move(Point),
    /// Changes the floating paste, or else the selected cells.
    Transform(Transform),
    /// Advances the floating paste, or else the selected cells, as if they were alone. It may go backward.
    Advance(BigInt),
    AdvanceOutside(BigInt),
    Place {
        corner: Point,
        mode: PasteMode,
    },
    Fill(Bounds, RandomFill),
    Rule(Rule),
    /// Takes the cells and the rule of a pattern that was made from the present one.
    Cells(Pattern),
}

/// The patterns of a text that has several, and what is wrong with any that are left out.
#[derive(Debug)]
pub struct Post {
    pub patterns: Vec<Pattern>,
    pub warnings: Vec<Message>,
}

/// Identifies one run, or one drag along the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture(u64);

impl Gesture {
    pub fn begin() -> Self {
        static BEGUN: AtomicU64 = AtomicU64::new(0);
        Self(BEGUN.fetch_add(1, Relaxed))
    }
}

/// Something that happened and that a snapshot does not show.
#[derive(Debug)]
pub enum DocumentEvent {
    Note(Message),
    Warning(Message),
    Failed(ActionError),
    /// Another pattern is open, to be shown in its saved view or else fitted.
    Opened {
        path: Option<PathBuf>,
        view: Option<View>,
    },
    /// The clipboard holds several patterns, which are each to have a tab.
    FoundPatterns(Post),
    Saved(PathBuf),
    SavedToLibrary(PathBuf),
    Exported(Message),
    /// Identify has begun, at this generation. Its answer will be true of this revision of the timeline.
    Identifying(Task<Identity>, BigUint, Revision),
    FoundRepetition(Repetition),
    /// The cells that broke a repetition, at the generation where they did.
    FoundChange(Vec<Bounds>, BigUint),
    Previewed(Box<Preview>),
    /// An edit in the past has replaced this many later ones.
    LaterEditsReplaced(usize),
    /// The floating paste was made for this rule, which evolves unlike the document's.
    PastedFrom(Rule),
    /// The file's rule is unknown, but the user may open it under another.
    UnknownRule {
        path: PathBuf,
        error: Error,
    },
}
