//! What can be asked of a document, and how it answers.

use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::{BigInt, BigUint};

use super::{PasteMode, Soup, Transform, View};
use crate::analysis::Identity;
use crate::film::FilmOptions;
use crate::geometry::{Bounds, Point};
use crate::library::Collections;
use crate::rule::Rule;

#[derive(Clone, Debug)]
pub enum Action {
    /// Goes to another generation. Consecutive moves with the same gesture share one undo entry.
    Travel(Destination, Option<Gesture>),
    Edit(Edit),
    Select(Option<Bounds>),
    SelectAll,
    ShrinkSelection,
    Copy,
    /// Makes the clipboard's cells a floating paste, until [`Edit::Place`] puts them down.
    Paste,
    /// Makes a floating paste of a file or library pattern.
    Stamp(PathBuf),
    CancelPaste,
    /// Changes the floating paste, or else the selected cells.
    Transform(Transform),
    /// Starts again from an empty generation 0, with no name.
    Clear,
    /// Clears, and then fills the area with random cells.
    ClearAndFill(Bounds, Soup),
    /// Opens a pattern, under another rule if one is given, or a workspace.
    Open {
        path: PathBuf,
        rule: Option<Rule>,
    },
    OpenClipboard,
    /// Opens an automatically saved workspace as unsaved work.
    Recover(PathBuf),
    /// The name's extension chooses between a pattern and a workspace.
    Save(PathBuf, View),
    /// Saves the selected cells, or else all of them, under a title in the user's own library.
    SaveToLibrary(Collections, String),
    /// Finds what the selected cells are, as if they were alone, or else what the pattern is.
    Identify,
    Export(PathBuf, Box<FilmOptions>),
    /// Saves the populations that the chart shows.
    ExportChart(PathBuf),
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
    Place {
        corner: Point,
        mode: PasteMode,
    },
    Fill(Bounds, Soup),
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
#[derive(Clone, Debug, PartialEq)]
pub enum DocumentEvent {
    Note(String),
    Warning(String),
    Failed(String),
    /// Another pattern is open, to be shown in its saved view or else fitted.
    Opened {
        path: Option<PathBuf>,
        view: Option<View>,
    },
    Saved(PathBuf),
    SavedToLibrary(PathBuf),
    Identified(Box<Identity>),
    /// The file's rule is unknown, but the user may open it under another.
    UnknownRule {
        path: PathBuf,
        message: String,
    },
}
