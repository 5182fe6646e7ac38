//! Comments that keep their bookmarks and labels on the cells as those move.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use crate::comment::Comment;
use crate::viewer::{Frame, Move, Script};

/// Comments whose script follows the cells. It is written anew only when it is next asked for, because analysis moves
/// patterns thousands of times and never looks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Comments(Arc<Lazy>);

#[derive(Debug, Default)]
struct Lazy {
    source: Arc<[Comment]>,
    /// What has happened to the cells since `source` was true of them.
    motion: Option<Move>,
    moved: OnceLock<Arc<[Comment]>>,
    script: OnceLock<Arc<Script>>,
}

impl<T: Into<Arc<[Comment]>>> From<T> for Comments {
    fn from(lines: T) -> Self {
        Self(Arc::new(Lazy { source: lines.into(), ..Lazy::default() }))
    }
}

impl Deref for Comments {
    type Target = Arc<[Comment]>;

    fn deref(&self) -> &Arc<[Comment]> {
        let Lazy { source, motion, moved, .. } = &*self.0;
        let Some(motion) = motion else { return source };
        moved.get_or_init(|| {
            let before = Script::read(source, &Frame::default());
            let after = before.clone().moved(motion);
            if after == before { Arc::clone(source) } else { after.written_into(source, &Frame::default()).into() }
        })
    }
}

impl Comments {
    pub(crate) fn script(&self) -> Arc<Script> {
        Arc::clone(self.0.script.get_or_init(|| Script::read(self, &Frame::default()).into()))
    }

    /// Whether they are these very lines, unmoved.
    pub(super) fn are(&self, lines: &Arc<[Comment]>) -> bool {
        self.0.motion.is_none() && Arc::ptr_eq(&self.0.source, lines)
    }

    /// The comments for cells that have made the move that `motion` gives.
    pub(crate) fn moved(&self, motion: impl FnOnce() -> Move) -> Self {
        let Lazy { source, motion: earlier, .. } = &*self.0;
        if source.is_empty() {
            return self.clone();
        }
        let next = motion();
        let motion = Some(earlier.as_ref().map_or_else(|| next.clone(), |earlier| earlier.then(&next)));
        Self(Arc::new(Lazy { source: Arc::clone(source), motion, ..Lazy::default() }))
    }
}
