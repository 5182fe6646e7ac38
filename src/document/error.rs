//! Why an action can fail.

use std::path::PathBuf;

use num_bigint::BigUint;

use crate::analysis::{MAX_CONNECTED_CELLS, WATCHED_GENERATIONS};
use crate::error::Error;
use crate::geometry::Point;
use crate::locale::Message;
use crate::number::abbreviated;

pub type ActionResult<T = ()> = Result<T, ActionError>;

/// Why an action did nothing.
#[derive(Debug, thiserror::Error)]
pub enum ActionError {
    #[error(transparent)]
    Library(#[from] Error),
    #[error("{}", message!("no-selection"))]
    NoSelection,
    #[error("{}", message!("there-no-live-cells-there"))]
    NoCells,
    #[error("{}", message!("that-area-outside-grid"))]
    OutsideGrid,
    #[error("{}", message!("clipboard-holds-no-pattern"))]
    NothingToPaste,
    #[error("{}", message!("there-nothing-to-undo"))]
    NothingToUndo,
    #[error("{}", message!("there-nothing-to-redo"))]
    NothingToRedo,
    #[error("{}", message!("history-starts-at-generation-generation", generation = abbreviated(.0)))]
    BeforeStart(BigUint),
    #[error("{}", message!("random-fill-covers-at-most-most", most_cells = abbreviated(.most_cells)))]
    FillTooLarge { most_cells: u64 },
    #[error("{}", message!("more-than-most-cells-lie-around", most = abbreviated(&MAX_CONNECTED_CELLS)))]
    ObjectTooLarge,
    #[error("{}", message!("only-objects-that-repeat-such-as", cells = described(.0.as_ref())))]
    NoPast(Option<Point>),
    #[error("{}", message!("these-objects-cannot-go-back-that"))]
    WouldHaveMet,
    #[error("{}", message!("selection-does-not-start-to-repeat", watched_generations = abbreviated(&WATCHED_GENERATIONS), generation = abbreviated(.0)))]
    NeverRepeats(BigUint),
    #[error("{}", message!("selection-does-not-repeat-before-edit", generation = abbreviated(.0)))]
    EditBeforeRepeat(BigUint),
    #[error("{}", message!("these-objects-cannot-go-back-that-far"))]
    WouldHaveMetEdge,
    #[error("{}", message!("this-rule-changes-with-time-so", period = _0))]
    OtherPhase(u32),
    #[error("{}", message!("no-later-edits-have-been-replaced"))]
    NothingToReplay,
    #[error("{}", message!("there-no-folder-to-install-rules"))]
    NoRuleFolder,
    #[error("{}", message!("path-exists-already-so-choose-another", path = _0.display()))]
    SequenceExists(PathBuf),
    #[error("{}", message!("chart-exported-as-numbers-so-end"))]
    ChartAsPicture,
    #[error("{}", message!("that-failed-because-of-fault-in"))]
    Fault,
}

fn described(place: Option<&Point>) -> Message {
    place.map_or(message!("some-of-these-cells"), |Point { x, y }| {
        message!("cells-near-x-y", x = abbreviated(x), y = abbreviated(y))
    })
}
