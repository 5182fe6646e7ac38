//! What is happening in a pattern, and where: what is still, what flies, what is busy and what has changed.
//!
//! A pattern is compared with itself a few generations on. Cells that are the same then are *still*. Cells that have only
//! moved are *ships*, and all others are *busy*. Still cells that differ from those of an earlier generation have
//! *changed*, which is how a machine's work shows: its streams differ all the time, and tell nothing.
//!
//! Equal nodes are skipped, and each pair of nodes is looked at once, so all of this costs in proportion to distinct nodes.

mod block;
mod changes;
mod overlaid;
mod places;
mod squares;
mod survey;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use block::{BLOCK_LEVEL, Doings, Rows, rows_of};
pub(crate) use changes::Changes;
pub use places::{Place, PlaceKind};
pub(crate) use survey::Survey;

use crate::error::Result;
use crate::geometry::Bounds;
use crate::pattern::Pattern;
use crate::progress::Progress;

/// What each part of one generation is doing. Clones are cheap, and are equal.
#[derive(Clone)]
pub struct Activity {
    pub(crate) survey: Arc<Survey>,
    pub(crate) changes: Option<Arc<Changes>>,
}

impl Activity {
    /// Finds the ships and the busy cells. This takes about as long as a short step.
    pub fn of(pattern: &Pattern) -> Result<Self> {
        Ok(Self { survey: Survey::of(pattern, None, &Progress::current())?.into(), changes: None })
    }

    /// Like [`of`](Self::of), for only the cells in one area. That is quicker for a small part of a large pattern.
    pub fn within(pattern: &Pattern, area: &Bounds) -> Result<Self> {
        Ok(Self { survey: Survey::of(pattern, Some(area), &Progress::current())?.into(), changes: None })
    }

    /// The area that it describes, unless that is the whole plane.
    pub fn area(&self) -> Option<&Bounds> {
        self.survey.area.as_ref()
    }

    /// Also finds what has changed since another generation.
    pub fn since(&self, earlier: &Self) -> Result<Self> {
        let changes = Changes::between(&earlier.survey, &self.survey, &Progress::current())?;
        Ok(Self { survey: Arc::clone(&self.survey), changes: Some(changes.into()) })
    }

    /// Like [`since`](Self::since), for a generation that was shown a moment ago. It finds no changes if that is too near for
    /// anything to have settled, or if the pattern is known to have repeated meanwhile.
    pub fn since_recent(&self, earlier: &Self) -> Result<Self> {
        const SHORTEST_CHANGE: u32 = 32;
        let (now, then) = (self.pattern().generation(), earlier.pattern().generation());
        let has_repeated = self.pattern().known_cycle().is_some_and(|cycle| then + cycle.period <= *now);
        if then + SHORTEST_CHANGE > *now || has_repeated { Ok(self.clone()) } else { self.since(earlier) }
    }

    /// The generation that it describes.
    pub fn pattern(&self) -> &Pattern {
        &self.survey.pattern
    }

    /// The rectangle that holds all but the ships, to within a few percent. It is `None` if there are only ships.
    pub fn core(&self) -> Option<Bounds> {
        places::core_of(&self.survey)
    }

    /// Where to look, with the best first.
    pub fn places(&self) -> Vec<Place> {
        // Every square of a vast field is as busy as the next, and its ends are only dark.
        match self.pattern().foreground() {
            Some(bounds) => vec![Place { kind: PlaceKind::Whole, bounds }],
            None => places::ranked(&self.survey, self.changes.as_deref()),
        }
    }
}

impl PartialEq for Activity {
    fn eq(&self, other: &Self) -> bool {
        let changes = |activity: &Self| activity.changes.as_ref().map(Arc::as_ptr);
        Arc::ptr_eq(&self.survey, &other.survey) && changes(self) == changes(other)
    }
}

impl std::fmt::Debug for Activity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Activity").field(self.pattern()).finish()
    }
}

/// # Where to look
impl Pattern {
    /// A short list of places to look at, with the best first: the busy spots, and the pattern's ends.
    ///
    /// ```
    /// use lifescope::{Pattern, PlaceKind};
    ///
    /// let block: Pattern = "2o$2o!".parse()?;
    /// let acorn = "bo$3bo$2o2b3o!".parse::<Pattern>()?.translated(1_000_000, 0)?;
    /// let best = &block.union(&acorn)?.places()?[0];
    /// assert_eq!(best.kind, PlaceKind::Busy);
    /// assert!(best.bounds.contains(&acorn.bounds().unwrap().centre()));
    /// # Ok::<(), lifescope::Error>(())
    /// ```
    pub fn places(&self) -> Result<Vec<Place>> {
        Ok(Activity::of(self)?.places())
    }

    /// Like [`places`](Self::places), with what has changed since another generation too.
    pub fn places_since(&self, earlier: &Self) -> Result<Vec<Place>> {
        Ok(Activity::of(self)?.since(&Activity::of(earlier)?)?.places())
    }

    /// Rectangles around the largest few groups of cells in which the two patterns differ.
    pub fn places_unlike(&self, other: &Self) -> Result<Vec<Bounds>> {
        places::unlike(&self.tree, &other.tree, &Progress::current())
    }
}
