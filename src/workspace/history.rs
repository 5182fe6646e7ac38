//! Every generation since the start, without storing every generation.
//!
//! Life is deterministic, so the start and the edits made since determine all the rest. Those are
//! the [`Timeline`]. A cache of other generations only shortens the recomputation.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigUint;

use crate::comment::Comment;
use crate::error::{Error, Result};
use crate::geometry::Point;
use crate::number::abbreviated;
use crate::pattern::{Comments, Pattern};
use crate::progress::Progress;
use crate::viewer::Script;

/// Identifies one version of a timeline. Equal revisions mean equal starts, edits and comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn new() -> Self {
        static REVISIONS: AtomicU64 = AtomicU64::new(0);
        Self(REVISIONS.fetch_add(1, Relaxed))
    }
}

/// The start of a pattern and its edits, from which every generation follows.
#[derive(Clone)]
pub struct Timeline {
    /// The start and then the result of each edit, in order, with at most one for each generation.
    edits: Arc<Vec<Arc<Pattern>>>,
    end: BigUint,
    /// The comments, which are the same in every generation.
    comments: Comments,
    /// The cell that the window calls (0, 0).
    pub origin: Point,
    revision: Revision,
}

impl std::fmt::Debug for Timeline {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Timeline").field("revision", &self.revision).finish_non_exhaustive()
    }
}

impl Timeline {
    /// A timeline that starts with this pattern, and has no edits yet.
    pub fn starting_with(pattern: &Pattern) -> Self {
        Self {
            edits: vec![Arc::new(pattern.clone())].into(),
            end: pattern.generation.clone(),
            comments: Arc::clone(&pattern.comments).into(),
            origin: Point::default(),
            revision: Revision::new(),
        }
    }

    fn with(&self, edits: impl Iterator<Item = Arc<Pattern>>, end: BigUint) -> Self {
        Self { edits: Arc::new(edits.collect()), end, revision: Revision::new(), ..self.clone() }
    }

    /// The same past, with `edited` in place of all edits from its generation on.
    pub fn with_edit(&self, edited: &Pattern) -> Self {
        let mut timeline = self.clone();
        timeline.add_edit(edited);
        timeline
    }

    /// Like [`with_edit`](Self::with_edit), in place. The time does not grow with the history, unless a clone shares
    /// it.
    pub fn add_edit(&mut self, edited: &Pattern) {
        let edits = Arc::make_mut(&mut self.edits);
        edits.truncate(edits.partition_point(|edit| edit.generation < edited.generation));
        edits.push(Arc::new(edited.clone()));
        self.end = edited.generation.clone();
        self.revision = Revision::new();
    }

    /// How many edits, with the start, are at or before `generation`.
    fn count_up_to(&self, generation: &BigUint) -> usize {
        self.edits.partition_point(|edit| edit.generation <= *generation)
    }

    /// The same future, with no past before `start`, which lies on this timeline.
    pub fn starting_at(&self, start: &Pattern) -> Self {
        let later = self.edits.iter().filter(|edit| edit.generation > start.generation).cloned();
        self.with([Arc::new(start.clone())].into_iter().chain(later), self.end.clone())
    }

    /// The same history, with every generation renumbered by `number`.
    pub fn renumbered(&self, number: impl Fn(&BigUint) -> BigUint) -> Self {
        let edits = self.edits().map(|edit| Arc::new(Pattern { generation: number(&edit.generation), ..edit.clone() }));
        self.with(edits, number(&self.end))
    }

    /// The comments of every generation.
    pub fn comments(&self) -> &Arc<[Comment]> {
        &self.comments
    }

    /// The bookmarks and labels that the comments hold.
    pub fn script(&self) -> Arc<Script> {
        self.comments.script()
    }

    /// The same history, with these comments.
    pub fn with_comments(&self, comments: Arc<[Comment]>) -> Self {
        Self { comments: comments.into(), revision: Revision::new(), ..self.clone() }
    }

    /// The first generation.
    pub fn start(&self) -> &BigUint {
        &self.edits[0].generation
    }

    /// The furthest generation reached.
    pub fn end(&self) -> &BigUint {
        &self.end
    }

    /// Moves the end forward to `generation`, if that is later.
    pub fn reach(&mut self, generation: &BigUint) {
        if *generation > self.end {
            self.end.clone_from(generation);
        }
    }

    /// The timeline's revision, which changes whenever the start, the edits or the comments do.
    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// The start, and then the result of each edit.
    pub fn edits(&self) -> impl DoubleEndedIterator<Item = &Pattern> + ExactSizeIterator {
        self.edits.iter().map(Arc::as_ref)
    }

    /// The start or edit from which `generation` follows.
    pub fn latest_edit(&self, generation: &BigUint) -> &Pattern {
        &self.edits[self.count_up_to(generation).saturating_sub(1)]
    }

    /// The result of each edit that is later than `generation`.
    pub fn edits_after(&self, generation: &BigUint) -> impl Iterator<Item = &Pattern> {
        self.edits[self.count_up_to(generation)..].iter().map(Arc::as_ref)
    }

    /// Whether it never has a cell or a comment.
    pub fn is_blank(&self) -> bool {
        self.edits().all(|edit| edit.tree.is_empty()) && self.comments.is_empty()
    }

    /// The first generation at which two timelines may disagree.
    pub fn first_difference(&self, other: &Self) -> Option<BigUint> {
        let shared = self.edits.iter().zip(other.edits.iter()).take_while(|(a, b)| Arc::ptr_eq(a, b)).count();
        [self, other].iter().filter_map(|timeline| Some(timeline.edits.get(shared)?.generation.clone())).min()
    }

    /// Whether two generations follow from the same start or edit.
    pub fn has_no_edit_between(&self, first: &BigUint, second: &BigUint) -> bool {
        self.count_up_to(first) == self.count_up_to(second)
    }

    /// The pattern at or before `generation` that is the fewest generations' work away from it. That is the latest among
    /// the edits and `known`, unless one of them is in a proved cycle and nearer in phase. The patterns in `known` must
    /// lie on this timeline.
    pub fn nearest_before<'a>(
        &'a self,
        generation: &BigUint,
        known: impl Iterator<Item = &'a Pattern>,
    ) -> Result<Pattern> {
        let known = known.chain([self.latest_edit(generation)]);
        let known = Vec::from_iter(known.filter(|it| self.has_no_edit_between(&it.generation, generation)));
        let latest = known.iter().filter(|it| it.generation <= *generation).max_by_key(|it| &it.generation);
        let Some(&latest) = latest else {
            return Err(Error::argument(message!("before-start-of-history", generation = abbreviated(self.start()))));
        };
        let Some(cycle) = latest.known_cycle().filter(|cycle| cycle.start <= *generation) else {
            return Ok(latest.clone());
        };
        let (orbit, distance) = (latest.orbit(), generation - &latest.generation);
        let in_cycle = known.iter().filter(|it| it.generation >= cycle.start && it.orbit() == orbit);
        let phases = in_cycle.map(|&it| (cycle.generations_between(&it.generation, generation), it));
        // A pattern that must be moved back comes last, since moving it on is part of the jump.
        let nearest = phases
            .filter(|(work, _)| *work < distance && &cycle.start + work <= *generation)
            .min_by_key(|(work, it)| (work.clone(), it.generation > *generation));
        match nearest {
            Some((work, later)) if later.generation > *generation => {
                later.moved_back_to(generation - work, &cycle, &Progress::current())
            }
            nearest => Ok(nearest.map_or(latest, |(_, earlier)| earlier).clone()),
        }
    }

    /// Computes the pattern at `generation`, by advancing from [`nearest_before`](Self::nearest_before).
    pub fn pattern_at<'a>(&'a self, generation: &BigUint, known: impl Iterator<Item = &'a Pattern>) -> Result<Pattern> {
        let nearest = self.nearest_before(generation, known)?;
        nearest.advanced(generation - &nearest.generation)
    }
}
