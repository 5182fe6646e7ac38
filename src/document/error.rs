//! Why an action can fail.

use std::path::PathBuf;

use num_bigint::BigUint;

use crate::analysis::{MAX_CONNECTED_CELLS, WATCHED_GENERATIONS};
use crate::error::Error;
use crate::geometry::Point;
use crate::number::abbreviated;

pub type ActionResult<T = ()> = Result<T, ActionError>;

/// Why an action did nothing.
#[derive(Debug, thiserror::Error)]
pub enum ActionError {
    #[error(transparent)]
    Library(#[from] Error),
    #[error("select some cells first")]
    NoSelection,
    #[error("there are no live cells there")]
    NoCells,
    #[error("that area is outside the grid")]
    OutsideGrid,
    #[error("the clipboard holds no pattern")]
    NothingToPaste,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("history starts at generation {}", abbreviated(.0))]
    BeforeStart(BigUint),
    #[error("a random fill covers at most {} cells; select less", abbreviated(.most_cells))]
    FillTooLarge { most_cells: u64 },
    #[error("more than {} cells lie around that object, so drag a rectangle to select it", abbreviated(&MAX_CONNECTED_CELLS))]
    ObjectTooLarge,
    #[error("only objects that repeat, such as ships and oscillators, can go backward, and {} do not", described(.0.as_ref()))]
    NoPast(Option<Point>),
    #[error("these objects cannot go back that far, because some of them would have met")]
    WouldHaveMet,
    #[error("the selection does not start to repeat within {} generations of generation {}", abbreviated(&WATCHED_GENERATIONS), abbreviated(.0))]
    NeverRepeats(BigUint),
    #[error("the selection does not repeat before the edit at generation {}, so search from there", abbreviated(.0))]
    EditBeforeRepeat(BigUint),
    #[error("these objects cannot go back that far, because some of them would have met the grid's edge")]
    WouldHaveMetEdge,
    #[error("this rule changes with time, so the generation can move only by a multiple of {0}")]
    OtherPhase(u32),
    #[error("no later edits have been replaced")]
    NothingToReplay,
    #[error("there is no folder to install rules in")]
    NoRuleFolder,
    #[error("{} exists already, so choose another name for the sequence", .0.display())]
    SequenceExists(PathBuf),
    #[error("the chart is exported as numbers, so end its name in .csv")]
    ChartAsPicture,
    #[error("that failed because of a fault in lifescope")]
    Fault,
}

fn described(place: Option<&Point>) -> String {
    place.map_or("some of these cells".into(), |Point { x, y }| {
        format!("the cells near {}, {}", abbreviated(x), abbreviated(y))
    })
}
