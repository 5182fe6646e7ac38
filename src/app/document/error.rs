//! Why an action can fail.

use std::path::PathBuf;

use lifescope::Error;
use lifescope::analysis::{MAX_CONNECTED_CELLS, WATCHED_GENERATIONS};
use lifescope::number::abbreviated;
use num_bigint::BigUint;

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
    #[error("{}", message!("too-large-for-forum"))]
    TooLargeForForum,
    #[error("{}", message!("nothing-to-undo"))]
    NothingToUndo,
    #[error("{}", message!("nothing-to-redo"))]
    NothingToRedo,
    #[error("{}", message!("too-large-to-select", most = abbreviated(&MAX_CONNECTED_CELLS)))]
    ObjectTooLarge,
    #[error("{}", message!("selection-does-not-repeat", watched_generations = abbreviated(&WATCHED_GENERATIONS), generation = abbreviated(.0)))]
    NeverRepeats(BigUint),
    #[error("{}", message!("no-repeat-before-edit", generation = abbreviated(.0)))]
    EditBeforeRepeat(BigUint),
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
}
