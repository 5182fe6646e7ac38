//! Why an action can fail.

use num_bigint::BigUint;

use crate::error::Error;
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
    #[error("the chart is exported as numbers, so end its name in .csv")]
    ChartAsPicture,
    #[error("that failed because of a fault in lifescope")]
    Fault,
}
