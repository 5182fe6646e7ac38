//! A tab's data.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use lifescope::library::{shown_name, shown_title};
use lifescope::viewer::Script;
use lifescope::workspace::{Revision, View, Watch};
use lifescope::{CommentKind, IdentifyOptions, Identity, Pattern};
use num_bigint::BigUint;

use super::canvas::Canvas;
use super::document_handle::DocumentHandle;
use super::guide_state::Guide;
use super::places::PlaceList;
use super::recovery::Recovery;
use super::stored::StoredTab;
use crate::document::{Action, SharedDocument, Snapshot};
use crate::task::Task;

/// Why tabs are being closed: the user is closing one tab, or quitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    Tab,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

/// The last question that Identify was asked, and its answer once that has come.
pub struct Identification {
    pub search: IdentifyOptions,
    pub is_of_selection: bool,
    pub generation: BigUint,
    /// The running search, with the revision of the timeline that it examines.
    pub task: Option<(Task<Identity>, Revision)>,
    /// The search's result, with the revision that it examined.
    pub answer: Option<(Box<Identity>, Revision)>,
    /// The version of the library that has last named what the answer holds, or 0.
    pub named_at: u64,
    /// The census entry that was last gone to, and which of its objects.
    pub visited: Option<(usize, usize)>,
}

impl Identification {
    /// Takes the answer if it has come. A search is given up once the pattern is edited.
    pub fn poll(&mut self, snapshot: &Snapshot) -> lifescope::Result<()> {
        self.task.take_if(|(_, revision)| *revision != snapshot.timeline.revision());
        let Some((outcome, revision)) = self.task.as_ref().and_then(|(task, revision)| Some((task.take()?, *revision)))
        else {
            return Ok(());
        };
        self.task = None;
        self.answer = Some((outcome?.into(), revision));
        Ok(())
    }

    /// The answer, unless the pattern has been edited since.
    pub fn identity(&self, snapshot: &Snapshot) -> Option<&Identity> {
        let (identity, revision) = self.answer.as_ref()?;
        (*revision == snapshot.timeline.revision()).then_some(identity)
    }
}

pub struct Tab {
    pub id: TabId,
    /// The tab's sort key in the tab bar.
    pub place: u64,
    pub document: DocumentHandle,
    pub canvas: Canvas,
    /// The text of the "Go to" field, which a pattern's comments may suggest.
    pub jump_text: String,
    pub identification: Option<Identification>,
    pub places: PlaceList,
    pub guide: Guide,
    /// The generation that activity colours and places compare with, if the user has chosen one.
    pub pinned: Option<Pattern>,
    pub(super) watch: Watch,
    /// The brief search for a cycle that a run starts, with the revision of the timeline that it is for.
    pub(super) cycle_search: Option<(Revision, Task<()>)>,
    /// What to do once the save in progress has succeeded.
    pub after_saving: Option<CloseReason>,
    /// Whether the tab was made for a pattern that is still being opened. Such a tab is closed if opening fails.
    pub is_opening: bool,
    /// Whether the tab shows a library pattern that has only been looked at, so that the next pattern may replace it.
    pub is_browsing: bool,
    /// Whether the user has chosen to close the tab or quit without saving it.
    pub is_abandoned: bool,
    /// Whether the tab is a duplicate. Its name then gets a suffix, to tell it from the original.
    pub is_copy: bool,
    /// Whether the first screen's cards lie over the tab, as they do until it is first used.
    pub shows_welcome: bool,
    /// Whether the pattern that is being opened starts its tour at once.
    pub tours_on_opening: bool,
    pub(super) recovery: Option<Recovery>,
    /// The stored tab that is being reopened here. Its files become this tab's only once opening has succeeded.
    pub(super) restoring: Option<StoredTab>,
}

impl Tab {
    pub fn new(document: SharedDocument) -> lifescope::Result<Self> {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let place = OPENED.fetch_add(1, Relaxed);
        Ok(Self {
            id: TabId(place),
            place,
            document: DocumentHandle::spawn(document)?,
            canvas: Canvas::new(),
            jump_text: String::new(),
            identification: None,
            places: PlaceList::default(),
            guide: Guide::default(),
            pinned: None,
            watch: Watch::default(),
            cycle_search: None,
            after_saving: None,
            is_opening: false,
            is_browsing: false,
            is_abandoned: false,
            is_copy: false,
            shows_welcome: false,
            tours_on_opening: false,
            recovery: None,
            restoring: None,
        })
    }

    /// Returns the tab's title: the name of its file, or else the name in the pattern's comments.
    pub fn name(&self) -> String {
        let snapshot = self.document.snapshot();
        let file = snapshot.path.as_deref().and_then(Path::file_name).map(|name| shown_name(&name.to_string_lossy()));
        let title =
            snapshot.pattern.tagged_comments().iter().find(|it| it.kind == CommentKind::Name && !it.text().is_empty());
        let title = title.map(|title| match title.text().strip_prefix("Soup ") {
            Some(seed) if !seed.contains(' ') => tr!("soup-with-seed", seed),
            _ => shown_title(title.text()),
        });
        let name = snapshot.title.as_deref().or(file.as_deref()).or(title.as_deref()).unwrap_or(tr!("untitled"));
        let ending = if self.is_copy && file.is_none() { tr!("copy-suffix") } else { "" };
        lifescope::text::printable(name).chars().take(60).chain(ending.chars()).collect()
    }

    pub fn script(&self) -> Arc<Script> {
        self.document.snapshot().timeline.script()
    }

    pub fn is_identifying(&self) -> bool {
        self.identification.as_ref().is_some_and(|asked| asked.task.is_some())
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.document.snapshot().is_unsaved || self.document.status.is_editing
    }

    /// Whether another pattern can be opened in this tab without losing anything.
    pub fn can_be_replaced(&self) -> bool {
        let snapshot = self.document.snapshot();
        let is_blank = snapshot.timeline.is_blank() && snapshot.floating.is_none();
        let is_only_looked_at = self.is_browsing && self.document.selection.is_none() && snapshot.floating.is_none();
        !self.has_unsaved_edits() && self.restoring.is_none() && (is_blank && !self.is_opening || is_only_looked_at)
    }

    pub fn view(&self) -> View {
        let status = &self.document.status;
        View { camera: self.canvas.viewport.goal().clone(), speed: status.speed, step_size: status.step_size.clone() }
    }

    pub fn set_view(&mut self, View { camera, speed, step_size }: View) {
        self.canvas.viewport.jump_to(camera);
        self.document.worker.set_step_size(step_size);
        self.document.set_speed(speed);
    }

    /// Releases what is kept only for showing the tab.
    pub fn hide(&mut self) {
        self.canvas.hide();
        self.places.clear();
        self.watch = Watch::default();
    }

    pub fn open(&mut self, action: Action) {
        (self.shows_welcome, self.tours_on_opening) = (false, false);
        self.is_opening = self.document.snapshot().timeline.is_blank();
        self.document.send(action);
    }

    pub fn restore(&mut self, stored: StoredTab) {
        self.open(stored.action());
        self.restoring = Some(stored);
    }

    pub fn is_restoring(&self) -> bool {
        self.restoring.is_some()
    }
}
