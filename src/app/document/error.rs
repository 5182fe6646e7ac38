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
    #[error("{}", message!("no-live-cells-there"))]
    NoCells,
    #[error("{}", message!("area-outside-grid"))]
    OutsideGrid,
    #[error("{}", message!("clipboard-holds-no-pattern"))]
    NothingToPaste,
    #[error("{}", message!("nothing-to-undo"))]
    NothingToUndo,
    #[error("{}", message!("nothing-to-redo"))]
    NothingToRedo,
    #[error("{}", message!("before-start-of-history", generation = abbreviated(.0)))]
    BeforeStart(BigUint),
    #[error("{}", message!("random-fill-too-large", most_cells = abbreviated(.most_cells)))]
    FillTooLarge { most_cells: u64 },
    #[error("{}", message!("too-large-to-select", most = abbreviated(&MAX_CONNECTED_CELLS)))]
    ObjectTooLarge,
    #[error("{}", message!("rewind-needs-repeating-objects", cells = described(.0.as_ref())))]
    NoPast(Option<Point>),
    #[error("{}", message!("rewind-would-collide"))]
    WouldHaveMet,
    #[error("{}", message!("selection-does-not-repeat", watched_generations = abbreviated(&WATCHED_GENERATIONS), generation = abbreviated(.0)))]
    NeverRepeats(BigUint),
    #[error("{}", message!("no-repeat-before-edit", generation = abbreviated(.0)))]
    EditBeforeRepeat(BigUint),
    #[error("{}", message!("rewind-would-meet-edge"))]
    WouldHaveMetEdge,
    #[error("{}", message!("generation-must-keep-phase", period = _0))]
    OtherPhase(u32),
    #[error("{}", message!("no-edits-to-replay"))]
    NothingToReplay,
    #[error("{}", message!("no-rules-folder"))]
    NoRuleFolder,
    #[error("{}", message!("sequence-name-taken", path = _0.display()))]
    SequenceExists(PathBuf),
    #[error("{}", message!("chart-needs-csv-extension"))]
    ChartAsPicture,
    #[error("{}", message!("internal-fault"))]
    Fault,
}

fn described(place: Option<&Point>) -> Message {
    place.map_or(message!("some-of-these-cells"), |Point { x, y }| {
        message!("cells-near-x-y", x = abbreviated(x), y = abbreviated(y))
    })
}
