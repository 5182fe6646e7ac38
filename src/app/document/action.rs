//! What can be asked of a document, and how it answers.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lifescope::analysis::Repetition;
use lifescope::film::{FilmOptions, Preview};
use lifescope::format::FileStamp;
use lifescope::library::Collections;
use lifescope::rule::ChosenRule;
use lifescope::{Bounds, Comment, Error, IdentifyOptions, Identity, Message, Pattern, Point, Rule};
use num_bigint::{BigInt, BigUint};

use super::error::ActionError;
use super::{PasteMode, RandomFill, Revision, Timeline, Transform, View};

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
    /// Makes the clipboard's cells a floating paste, until [`Edit::Place`] puts them down.
    Paste,
    /// Makes a floating paste of a file or library pattern.
    Stamp(PathBuf),
    CancelPaste,
    /// Drops the history before the present generation.
    MakeStart,
    SetGeneration(BigUint),
    /// Makes again the later edits that an edit in the past replaced.
    Replay,
    SetComments(Arc<[Comment]>),
    SetOrigin(Point),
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
    /// Opens an automatically saved workspace, as the file that it stood for.
    Recover {
        workspace: PathBuf,
        path: Option<PathBuf>,
        is_unsaved: bool,
        stamp: Option<FileStamp>,
    },
    /// The name's extension chooses between a pattern and a workspace.
    Save(PathBuf, View),
    /// Saves the selected cells, or else all of them, under a title in the user's own library.
    SaveToLibrary(Collections, String),
    /// Finds what the selected cells are, as if they were alone, or else what the pattern is.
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
    /// Shows what a script has made so far.
    Adopt(Box<ScriptedState>, Gesture),
    Undo,
    Redo,
    ForgetUndo,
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
    Saved(PathBuf),
    SavedToLibrary(PathBuf),
    Exported(Message),
    /// With the revision of the timeline that it is true of.
    Identified(Box<Identity>, Revision),
    FoundRepetition(Repetition),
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

/// What a script has made of a document.
#[derive(Clone)]
pub struct ScriptedState {
    pub now: Pattern,
    pub timeline: Timeline,
    pub selection: Option<Bounds>,
    pub path: Option<PathBuf>,
    /// The revision that the file holds.
    pub saved: Option<Revision>,
    /// Whether its history has nothing to do with the one that the script was given.
    pub is_new_pattern: bool,
}

impl std::fmt::Debug for ScriptedState {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.now.fmt(f)
    }
}
